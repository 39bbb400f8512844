"""The "Shop" view: the settings on disk, with the page's edits laid over them. Nothing is written back."""

from typing import Any

import tomlkit
from msgspec import field
from tomlkit.exceptions import TOMLKitError

from printables._sheets.building import lay_out, make_sheet
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.settings import FILE_NAME, LINKS, Settings
from printables._shop.settings_file import settings_text
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.archives import zipped
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem
from printables._web.actions import previews
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, file_reply


class EditFields(Fields):
    edits: dict[str, str] = field(default_factory=dict)
    locale: str = "en"
    edition: str = "standard"
    view: previews.View = field(default_factory=previews.View)


def editable_values(settings: Settings) -> dict[str, str]:
    """Every setting that the page may change. None of them is a path."""
    return {
        **{f"links.{name}": settings.links[name] for name in LINKS},
        **{f"captions.{name}": settings.captions.get(name, "") for name in LINKS},
        "shop.name": settings.shop_name,
        "shop.accent": settings.accent.hex,
        "paper": settings.paper,
    }


def preview(session: Session, asked: EditFields) -> Reply:
    shop = _edited(session, asked)[1]
    layout = lay_out(Request("cards", asked.edition), shop, shop.catalogs.for_tag(asked.locale))
    return {
        "standIns": shop.stand_in_links,
        **previews.view_reply(layout, asked.view, layout.warnings, shop, session),
    }


def scan(session: Session, asked: EditFields) -> Reply:
    from printables._pdf_check.inspection import scanned_addresses  # its PDF reader would slow every start

    shop = _edited(session, asked)[1]
    cards = make_sheet(Request("cards", asked.edition), shop, shop.catalogs.for_tag(asked.locale))
    return {"addresses": list(dict.fromkeys(scanned_addresses(cards.pdf)))}


def settings_file(session: Session, asked: EditFields) -> Reply:
    return file_reply(_edited(session, asked)[0].encode(), FILE_NAME, "application/toml")


def zipped_set(session: Session, asked: EditFields) -> Reply:
    text, shop = _edited(session, asked)
    catalog = shop.catalogs.for_tag(asked.locale)
    sheets = [make_sheet(Request(name, asked.edition), shop, catalog) for name in MAIN_SHEETS]
    files = {sheet.file_name: sheet.pdf for sheet in sheets} | {FILE_NAME: text.encode()}
    warnings = (warning for sheet in sheets for warning in sheet.layout.warnings)
    return file_reply(zipped(files), "penny-drop-set.zip", "application/zip", warnings)


def _edited(session: Session, asked: EditFields) -> tuple[str, Shop]:
    """The settings file as it would be with the edits, and what it would then mean."""
    saved = session.shop()
    file = settings_text(saved.settings.path)
    if asked.edits:
        file = file._replace(text=_with_edits(file.text, asked.edits, saved.settings))
    return file.text, saved.with_settings_text(file, saved.settings.path)


def _with_edits(text: str, edits: dict[str, str], saved: Settings) -> str:
    label = str(saved.path or FILE_NAME)
    try:
        document = tomlkit.parse(text)
    except TOMLKitError as error:  # our own reader forgives no-break spaces
        problem = f"{label} cannot be edited here ({error}). Retype the spaces on that line."
        raise PrintablesError(problem) from None
    editable = editable_values(saved)
    for key, value in edits.items():
        if key not in editable:
            raise PrintablesError(f"{quote(key)} cannot be set here. {suggest(key, editable)}")
        if len(value) > limits.TEXT_FILE_BYTES // len(editable):
            raise PrintablesError(
                Problem("it is far too long. Shorten it.", Place(label, part=key, option=key))
            )
        heading, _, name = key.rpartition(".")
        if heading and heading not in document:
            document[heading] = tomlkit.table()
        table: Any = document[heading] if heading else document
        if value.strip() or heading == "links":  # an empty link is a mistake, to be reported
            table[name] = value.strip()
        elif name in table:
            del table[name]
    return document.as_string()

"""The "Shop" view: previewing and saving the page's edits."""

import hashlib
from dataclasses import replace

from msgspec import field

from printables._sheets.building import lay_out, make_sheet
from printables._sheets.request import Request
from printables._shop.editing import ShopFiles, Value
from printables._support.problems import Problems
from printables._support.web_addresses import scannable
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH
from printables._web.actions import previews
from printables._web.actions.fields import Fields
from printables._web.actions.messages import described, messages_reply
from printables._web.actions.session import Reply, Session


class EditFields(Fields):
    edits: dict[str, Value] = field(default_factory=dict)
    logo: bytes | None = None


class PreviewFields(EditFields):
    sheet: str = "cards"
    locale: str = "en"
    edition: str = "standard"
    view: previews.View = field(default_factory=previews.View)


class SaveFields(EditFields):
    bases: dict[str, Value | None] = field(default_factory=dict)


def open_files(session: Session, asked: Fields) -> Reply:
    files = ShopFiles(session.settings_file)
    shop, path = files.saved, files.path.resolve()
    ours = [replace(message, shop_english=None) for message in shop.messages]
    return {
        "id": hashlib.sha256(bytes(path)).hexdigest()[:16],
        "file": str(path),
        "values": files.values,
        "sections": shop.settings.language_tags,
        "english": described(Catalog(ENGLISH)),
        "messages": messages_reply(ours, Catalog(ENGLISH)),
    }


def preview(session: Session, asked: PreviewFields) -> Reply:
    problems = Problems()
    shop = ShopFiles(session.settings_file).edited(asked.edits, asked.logo, problems)
    with problems.gathering():
        layout = lay_out(
            Request(asked.sheet, edition=asked.edition), shop, shop.catalogs.for_tag(asked.locale)
        )
    problems.raise_any()
    return {
        "standIns": shop.stand_in_links,
        **previews.view_reply(layout, asked.view, layout.warnings, shop, session),
    }


def scan(session: Session, asked: PreviewFields) -> Reply:
    from printables._pdf_check.inspection import scanned_addresses  # its PDF reader would slow every start

    shop = ShopFiles(session.settings_file).edited(asked.edits, asked.logo, Problems())
    catalog = shop.catalogs.for_tag(asked.locale)
    found = scanned_addresses(make_sheet(Request("cards", edition=asked.edition), shop, catalog).pdf)
    links = {name: scannable(link) for name, link in shop.settings.links_in(catalog).items()}
    names = ([name for name, link in links.items() if link == address] for address in dict.fromkeys(found))
    return {"codes": list(zip(names, dict.fromkeys(found), strict=True))}


def save(session: Session, asked: SaveFields) -> Reply:
    files = ShopFiles(session.settings_file)
    files.require_unchanged(asked.bases, asked.edits)
    files.save(asked.edits, asked.logo)
    return open_files(session, asked)

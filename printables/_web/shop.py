"""The "Shop" view: the settings on disk, with the page's edits laid over them. Nothing is written back."""

import io
import zipfile
from typing import Any

import tomlkit
from flask import Blueprint, Response
from tomlkit.exceptions import TOMLKitError

from printables._sheets import make_sheet
from printables._sheets.request import DEFAULT_SET, Request
from printables._shop.settings import DEFAULTS, FILE_NAME, LINKS, Settings, default_settings, parse_settings
from printables._support import limits
from printables._support.decoding import decode_text
from printables._support.files import read_file
from printables._support.problems import PrintablesError, quote, suggest
from printables._web import proofs
from printables._web.disk import current_settings, current_settings_path
from printables._web.downloads import download
from printables._web.fields import Fields, Kind, read_fields
from printables._web.options import catalog_from

routes = Blueprint("shop", __name__)

_EDITS: dict[str, Kind] = {"edits": {str: str}, "locale": str, "edition": str}


def editable_values(settings: Settings) -> dict[str, str]:
    """Every setting that the page may change. None of them is a path."""
    return {
        **{f"links.{name}": settings.links[name] for name in LINKS},
        **{f"captions.{name}": settings.captions.get(name, "") for name in LINKS},
        "shop.name": settings.shop_name,
        "shop.accent": settings.accent.hex,
        "paper": settings.paper,
    }


@routes.post("/shop/cards")
def preview() -> dict[str, Any]:
    fields = read_fields({**_EDITS, **proofs.VIEW})
    warnings: list[str] = []
    with proofs.turn_to_work():
        settings = _edited(fields)[1]
        request = Request("cards", fields.get("edition", "standard"))
        sheet = make_sheet(request, settings, catalog_from(fields, settings), warnings.append)
        return {"standIns": settings.stand_in_links, **proofs.proof(sheet, fields, warnings)}


@routes.post("/shop/scan")
def scan() -> dict[str, Any]:
    from printables._pdf_check import scanned_addresses  # its PDF reader would slow every start

    fields = read_fields(proofs.HELD_PDF, *proofs.HELD_PDF)
    with proofs.turn_to_work():
        return {"addresses": list(dict.fromkeys(scanned_addresses(proofs.held_pdf(fields))))}


@routes.post("/shop/settings")
def settings_file() -> Response:
    return download(_edited(read_fields(_EDITS))[0], FILE_NAME, "application/toml")


@routes.post("/shop/set")
def zipped_set() -> Response:
    fields = read_fields(_EDITS)
    text, settings = _edited(fields)
    catalog, edition = catalog_from(fields, settings), fields.get("edition", "standard")
    warnings: list[str] = []
    sheets = [make_sheet(Request(name, edition), settings, catalog, warnings.append) for name in DEFAULT_SET]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in [*((sheet.file_name, sheet.pdf) for sheet in sheets), (FILE_NAME, text)]:
            member = zipfile.ZipInfo(name)  # undated, so the same set is the same zip
            member.external_attr = 0o644 << 16
            archive.writestr(member, data)
    return download(packed.getvalue(), "penny-drop-set.zip", "application/zip", warnings)


def _edited(fields: Fields) -> tuple[bytes, Settings]:
    """The settings file as it would be with the edits, and what it would then mean."""
    path, saved = current_settings_path(), current_settings()
    data = read_file(path or DEFAULTS, limits.TEXT_FILE_BYTES, "settings")
    if edits := fields.get("edits"):
        data = _with_edits(decode_text(data, saved.label), edits, saved.label).encode()
    return data, parse_settings(data, saved.label, path.parent if path else None)


def _with_edits(text: str, edits: dict[str, str], label: str) -> str:
    try:
        document = tomlkit.parse(text)
    except TOMLKitError as error:  # our own reader forgives no-break spaces
        problem = f"{label} cannot be edited here ({error}). Retype the spaces on that line."
        raise PrintablesError(problem) from None
    editable = editable_values(default_settings())
    for key, value in edits.items():
        if key not in editable:
            raise PrintablesError(f"{quote(key)} cannot be set here. {suggest(key, editable)}")
        if len(value) > limits.TEXT_FILE_BYTES // len(editable):
            raise PrintablesError(f"{label}, {key}: it is far too long. Shorten it.", option=key)
        heading, _, name = key.rpartition(".")
        if heading and heading not in document:
            document[heading] = tomlkit.table()
        table: Any = document[heading] if heading else document
        if value.strip() or heading == "links":  # an empty link is a mistake, to be reported
            table[name] = value.strip()
        elif name in table:
            del table[name]
    return document.as_string()

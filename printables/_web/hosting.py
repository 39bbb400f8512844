"""The "Print a sheet" view: reading a guest list, and previewing the sheet."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from printables._guests import Guest, Table, seat
from printables._guests.reading import read_guest_list
from printables._guests.roster import too_many_names
from printables._sheets import make_sheet, seats_in
from printables._sheets.drafting import Drafter
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._support import limits
from printables._support.problems import PrintablesError
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog
from printables._web import proofs
from printables._web.disk import current_settings
from printables._web.fields import Fields, from_base64, read_fields
from printables._web.options import SHEET_OPTIONS, catalog_from, request_from

routes = Blueprint("hosting", __name__)

_TABLES_ON_FIRST_PAGE = 2


@routes.post("/guests")
def read_guests() -> dict[str, Any]:
    """The page keeps the answer, so that a workbook is not opened again for each keystroke in a title."""
    fields = read_fields({"text": str, "file": str, "label": str, "column": str, "encoding": str}, "label")
    data = from_base64(fields, "file") if "file" in fields else fields.get("text", "").encode()
    with proofs.turn_to_work():
        guest_list = read_guest_list(
            data,
            tidy(fields["label"][: limits.NAME_CHARACTERS]),
            column=fields.get("column") or None,
            encoding=fields.get("encoding") or None,
        )
    return {
        "guests": [(guest.name, guest.table or "") for guest in guest_list.guests],
        "leftOut": [(absent.name, absent.reason) for absent in guest_list.left_out],
        # The page lists everybody who was left out, where the note names only the first few.
        "notes": [note for note in guest_list.notes if not note.startswith("Left out ")],
    }


@routes.post("/sheet")
def preview() -> dict[str, Any]:
    """With "glimpse", only the first page is made, which takes no longer for a long list than a short one."""
    fields = read_fields(
        {**SHEET_OPTIONS, **proofs.VIEW, "locale": str, "guests": [(str, str)], "glimpse": bool}, "sheet"
    )
    warnings: list[str] = []
    with proofs.turn_to_work():
        settings = current_settings()
        request, catalog = request_from(fields, _guests(fields)), catalog_from(fields, settings)
        if fields.get("glimpse") and (tables := _seating(request, settings, catalog)):
            first = [
                Guest(name, table.label) for table in tables[:_TABLES_ON_FIRST_PAGE] for name in table.names
            ]
            sheet = make_sheet(
                replace(request, guests=tuple(first), seating_list=False), settings, catalog, warnings.append
            )
            return {"title": sheet.title, **proofs.picture(sheet.pdf, 1, fields)}
        sheet = make_sheet(request, settings, catalog, warnings.append, proofs.stop_if_abandoned)
        seating = [(table.label, table.names) for table in sheet.tables]
        return {"tables": seating, **proofs.proof(sheet, fields, warnings)}


def _guests(fields: Fields) -> tuple[Guest, ...]:
    """They were read by `read_guests`, but a file's and the typed ones may pass the limit together."""
    pairs = fields.get("guests", [])
    if len(pairs) > limits.NAMES:
        raise too_many_names("the list and the typed names")
    if any(len(text) > limits.NAME_CHARACTERS for pair in pairs for text in pair):
        raise PrintablesError(f"A name is longer than {limits.NAME_CHARACTERS} characters.", option="names")
    return tuple(Guest(tidy(name), tidy(table) or None) for name, table in pairs)


def _seating(request: Request, settings: Settings, catalog: Catalog) -> tuple[Table, ...]:
    blank = Drafter(request, settings, catalog, warn=lambda _: None).sheet()
    seats = seats_in(blank)
    return seat(request.guests, len(seats), request.table_size, warn=lambda _: None) if seats else ()

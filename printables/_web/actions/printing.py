"""The "Print a sheet" view: reading a guest list, and previewing the sheet."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, field

from printables._engine.layout.sheet import copies_per_page
from printables._guests import Guest, seat
from printables._guests.reading import read_guest_list, read_guest_text
from printables._guests.roster import too_many_names
from printables._sheets.building import lay_out
from printables._sheets.drafting import Drafter, seats_in
from printables._sheets.request import Request
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.problems import Kind, Problems
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog
from printables._web.actions import previews
from printables._web.actions.fields import Fields, SheetFields, request_from
from printables._web.actions.session import Reply, Session, problems_reply

_Name = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]


class ListFields(Fields):
    label: str
    text: str = ""
    file: bytes | None = None
    column: str = ""
    encoding: str = ""


class PreviewFields(SheetFields):
    guests: tuple[tuple[_Name, _Name], ...] = ()  # each name, with its table
    view: previews.View = field(default_factory=previews.View)


def read_guests(_: Session, asked: ListFields) -> Reply:
    """The page keeps the answer, so that a workbook is not opened again for each keystroke in a title."""
    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    if asked.file is None:
        found = read_guest_text(asked.text, label, column=asked.column)
    else:
        found = read_guest_list(asked.file, label, column=asked.column, encoding=asked.encoding)
    return {
        "guests": [(guest.name, guest.table or "") for guest in found.guests],
        "leftOut": [(absent.name, absent.reason) for absent in found.left_out],
        # The page lists everybody who was left out, where the note names only the first few.
        "notes": problems_reply(note for note in found.notes if note.kind is not Kind.GUESTS_LEFT_OUT),
    }


def preview(session: Session, asked: PreviewFields) -> Reply:
    shop, view = session.shop(), asked.view
    request, catalog = request_from(asked, _guests(asked)), shop.catalogs.for_tag(asked.locale or "en")
    if view.glimpse and (one_page := _one_page(request, view.page, shop, catalog)):
        return previews.picture(lay_out(one_page, shop, catalog), 0, shop) | {"page": view.page}
    layout = lay_out(request, shop, catalog, session.progress)
    seating = [(table.label, table.names) for table in layout.tables]
    return {"tables": seating, **previews.view_reply(layout, view, layout.warnings, shop, session)}


def _guests(asked: PreviewFields) -> tuple[Guest, ...]:
    """They were read by `read_guests`, but a file's and the typed ones may pass the limit together."""
    if len(asked.guests) > limits.NAMES:
        raise too_many_names("the list and the typed names")
    return tuple(Guest(tidy(name), tidy(table) or None) for name, table in asked.guests)


def _one_page(request: Request, page: int, shop: Shop, catalog: Catalog) -> Request | None:
    """Just the tables on that page, which take no longer for a long list than for a short one."""
    Problems(request.problems()).raise_any()
    sheet = Drafter(request, shop, catalog).sheet()
    seats, layout = seats_in(sheet), sheet.attributes.get("layout")
    tables = seat(request.guests, len(seats), request.table_size, warn=lambda _: None) if seats else ()
    on_page = copies_per_page(sheet)
    shown = tables[page * on_page : (page + 1) * on_page]
    if len(tables) < 2 or not shown or page < 0 or layout == "flow":
        return None
    guests = (Guest(name, table.label) for table in shown for name in table.names)
    return replace(request, guests=tuple(guests), seating_list=False)

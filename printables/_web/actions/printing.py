"""The "Print a sheet" view: previewing the sheet, and saving its seats."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, field

from printables._engine.layout.frames import text_on
from printables._engine.layout.sheet import copies_per_page
from printables._guests.roster import Guest, namesakes, too_many_names
from printables._guests.seating.night import meetings
from printables._sheets.building import LaidOutSheet, Part, lay_out
from printables._sheets.composing import Composer, seats_in
from printables._sheets.request import Request
from printables._sheets.request_checks import request_problems
from printables._sheets.saved_options import options_to_save
from printables._sheets.seating import seat_guests, seating_of
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.checksum import sha256
from printables._support.problems import Problems
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog
from printables._web.actions import previews
from printables._web.actions.fields import Fields, SheetFields, request_from
from printables._web.actions.session import Reply, Session, file_reply

_Text = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]
_Cell = Annotated[str, Meta(max_length=limits.CELL_CHARACTERS)]


class _GuestFields(Fields):
    name: _Text
    tables: tuple[_Text | None, ...] = ()  # in each game
    together: _Cell = ""
    apart: _Cell = ""
    held: bool = False


class PreviewFields(SheetFields):
    guests: tuple[_GuestFields, ...] = ()
    held_table_size: int | None = None
    unused_options: dict[str, str | bool] = field(default_factory=dict)  # to be saved for the other sheets
    view: previews.View = field(default_factory=previews.View)


def preview(session: Session, asked: PreviewFields) -> Reply:
    shop, view = session.shop(), asked.view
    request, catalog = _request(asked), shop.catalogs.for_tag(asked.locale or "en")
    if view.glimpse and (one_page := _one_page(request, view.page, shop, catalog)):
        return previews.picture(lay_out(one_page, shop, catalog), 0, shop) | {"page": view.page}
    layout = lay_out(request, shop, catalog, session.progress)
    met = meetings(request.guests, layout.games if request.game_count > 1 else ())
    rules = next((layout.pages[part.pages[0]] for part in layout.parts if part.is_rules), None)
    rules_mark = _mark(f"{rules.height} {text_on(rules)}") if rules else ""
    return {
        "games": [[(table.label, table.guests) for table in game] for game in layout.games if game],
        "room": request.table_size or layout.capacity,
        "look": _look(layout, request),
        "parts": [_part(part, layout, rules_mark) for part in layout.parts],
        "namesakes": list(namesakes(request.guests)),
        "pairsMeetingAgain": met.pairs_meeting_again,
        "mostMeetings": met.most,
        **previews.view_reply(layout, view, layout.warnings, shop, session),
    }


def _look(layout: LaidOutSheet, request: Request) -> str:
    """Return a mark that changes when every copy would be printed differently."""
    first = layout.pages[0]
    return _mark(f"{first.width} {first.height} {request.variant} {request.edition} {layout.wording}")


def _part(part: Part, layout: LaidOutSheet, rules_mark: str) -> Reply:
    """Describe a part. The page knows who is at a table, and for the rest gets a mark of the whole text."""
    if part.table and part.is_rules:
        return {"pages": list(part.pages), "table": part.table[1], "rulesMark": rules_mark}
    if part.table:
        return {"pages": list(part.pages), "game": part.table[0], "table": part.table[1]}
    mark = _mark(text_on(layout.pages[part.pages[0]]))
    return {"pages": list(part.pages), "mark": mark, "isSeatingList": part.is_seating_list}


def _mark(text: str) -> str:
    return sha256(text.encode())[:12]


def saved_seating(session: Session, asked: PreviewFields) -> Reply:
    from printables._guests.saved_seating import night_csv  # a blank sheet need not load the reader

    request = _request(asked)
    games = seating_of(request, session.shop(), warn=lambda _: None)
    options = options_to_save(request, asked.locale, asked.unused_options)
    return file_reply(night_csv(games, request.guests, options), "penny-drop-seating.csv", "text/csv")


def _request(asked: PreviewFields) -> Request:
    return replace(request_from(asked, _guests(asked)), held_table_size=asked.held_table_size)


def _guests(asked: PreviewFields) -> tuple[Guest, ...]:
    """Check the guests against the limit, which a file's and the typed ones may pass together."""
    if len(asked.guests) > limits.NAMES:
        raise too_many_names("the list and the typed names")
    return tuple(map(_guest, asked.guests))


def _guest(fields: _GuestFields) -> Guest:
    tables = [table and tidy(table) for table in fields.tables]
    first_table = tables[0] if tables else None
    return Guest(
        tidy(fields.name), first_table, tuple(tables[1:]), fields.together, fields.apart, fields.held
    )


def _one_page(request: Request, page: int, shop: Shop, catalog: Catalog) -> Request | None:
    """Ask for just the tables on that page, which is as quick for a long list as for a short one."""
    Problems(request_problems(request)).raise_any()
    sheet = Composer(request, shop, catalog).sheet()
    if not seats_in(sheet) or request.game_count > 1 or sheet.attributes.get("layout") == "flow":
        return None
    (tables,) = seat_guests(request, sheet, shop, warn=lambda _: None)
    on_page = copies_per_page(sheet)
    if len(tables) < 2 or page < 0 or not (shown := tables[page * on_page : (page + 1) * on_page]):
        return None
    guests = (Guest(name, table.label) for table in shown for name in table.names)
    return replace(request, guests=tuple(guests), seating_list=False, with_rules=False, shuffle=False)

"""One request in, one PDF out."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from printables._engine.layout import pictures, qr
from printables._engine.layout.context import DoesNotFit, Pass, Unprintable
from printables._engine.layout.frames import Page
from printables._engine.layout.pages import Arrangement, Faults, Filled, arrange
from printables._engine.markup.elements import Element
from printables._engine.pdf.paint import paint
from printables._guests import Table, alphabetical_key, seat
from printables._sheets import diagnosis as blame
from printables._sheets.drafting import Drafter
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._support.cache import Cache
from printables._support.problems import PrintablesError, Warn, quote
from printables._support.web_addresses import scannable
from printables._translation.catalog import Catalog

Progress = Callable[[float], None]  # the share of the work that is done


class Sheet(NamedTuple):
    pdf: bytes
    file_name: str
    title: str
    page_count: int
    fullness: float  # of the page, at `scale`; 0 for a sheet that flows onto more pages
    scale: float
    tables: tuple[Table, ...]


def _unwatched(_: float) -> None:
    pass


def make_sheet(
    request: Request, settings: Settings, catalog: Catalog, warn: Warn, progress: Progress = _unwatched
) -> Sheet:
    drafter = Drafter(request, settings, catalog, warn)
    try:
        return _Job(drafter, progress).run()
    except (DoesNotFit, Unprintable) as fault:
        raise blame.explain(fault, drafter) from None


def fullness_of(request: Request, settings: Settings, catalog: Catalog) -> tuple[float, float]:
    """How full the blank sheet's page is, and the scale that its type was shrunk to, without painting it."""
    drafter = Drafter(request, settings, catalog, warn=lambda _: None)
    try:
        arranged = arrange(drafter.sheet(), drafter.paper, drafter.surroundings)
        arranged.fill({}, {})
    except (DoesNotFit, Unprintable) as fault:
        raise blame.explain(fault, drafter) from None
    return arranged.fullness, arranged.attempt.scale


class _Job:
    def __init__(self, drafter: Drafter, progress: Progress) -> None:
        self._drafter, self._request, self._progress = drafter, drafter.request, progress
        self._unprintable: list[blame.PlayerFault] = []

    def run(self) -> Sheet:
        drafter, request = self._drafter, self._request
        sheet = drafter.sheet()
        seats = seats_in(sheet)
        _require_support(drafter, sheet, seats)
        tables = seat(request.guests, len(seats), request.table_size, drafter.warn) if seats else ()
        drafter.has_tables = len(tables) > 1 or any(guest.table for guest in request.guests)
        sheet = drafter.sheet() if drafter.has_tables else sheet
        arranged = arrange(sheet, drafter.paper, drafter.surroundings)
        copies = self._fill_in(arranged, seats, tables)
        pages = [*arranged.pages(copies or [arranged.fill({}, {})]), *self._seating_list(tables)]
        self._warn_about(sheet, arranged.attempt)
        title = (sheet.child("title") or sheet).plain_text
        pdf = paint(
            pages, title, drafter.language.tag, Cache(256), lambda share: self._progress((1 + share) / 2)
        )
        file_name = request.file_name(drafter.paper_name, drafter.language)
        return Sheet(pdf, file_name, title, len(pages), arranged.fullness, arranged.attempt.scale, tables)

    def _fill_in(
        self, arranged: Arrangement[Filled], seats: list[str], tables: tuple[Table, ...]
    ) -> list[Filled]:
        drafter, request = self._drafter, self._request
        copies = []
        for done, table in enumerate(tables):
            faults: Faults = {}
            names = dict(zip(seats, table.names, strict=False))
            values = {seat: drafter.isolated(name) for seat, name in names.items()}
            copies.append(arranged.fill(values | {"table": self._label(table)}, faults))
            self._note_faults(faults, names, table)
            self._progress(done / len(tables) / 2)
        if self._unprintable:
            message = blame.unprintable_players(self._unprintable, request.blank_unprintable)
            if not request.blank_unprintable:
                raise PrintablesError(message, option="names")
            drafter.warn(message)
        return copies

    def _label(self, table: Table) -> str:
        label = table.label
        is_number = label.isascii() and label.isdigit() and len(label) < 10 and not label.startswith("0")
        return self._drafter.language.number(int(label)) if is_number else self._drafter.isolated(label)

    def _note_faults(self, faults: Faults, names: dict[str, str], table: Table) -> None:
        for value, fault in faults.items():
            if value in names:
                self._unprintable.append(blame.PlayerFault(names[value], table.label, fault))
            elif isinstance(fault, Unprintable) and fault.clusters[0] in table.label:
                problem = f"no font has {blame.describe_characters(fault.clusters)}"
                raise PrintablesError(
                    f"The table {quote(table.label)}: {problem}. Rename it in the list.", option="names"
                )
            elif isinstance(fault, DoesNotFit) and not table.label.isdigit():
                raise PrintablesError(
                    f"The table's name {quote(table.label)} is too long. Shorten it in the list.",
                    option="names",
                )
            else:
                raise fault

    def _seating_list(self, tables: tuple[Table, ...]) -> list[Page]:
        drafter = self._drafter
        if not self._request.seating_list:
            return []
        if len(tables) < 2:
            drafter.warn("There is no find-your-table page, since that needs names at two tables or more.")
            return []
        blank = {fault.name for fault in self._unprintable}
        guests = [
            ("" if name in blank else name, label)
            for table in tables
            for label in [self._label(table)]
            for name in table.names
        ]
        guests.sort(key=lambda guest: (not guest[0], alphabetical_key(guest[0], drafter.language.tag)))
        arranged = arrange(drafter.seating_list(guests), drafter.paper, drafter.surroundings)
        return list(arranged.pages([arranged.fill({}, {})]))

    def _warn_about(self, sheet: Element, attempt: Pass) -> None:
        drafter = self._drafter
        cut = (blame.cut_word(element, word, drafter) for element, word in attempt.cut_words.items())
        dense = (
            qr.density_warning(scannable(code.attributes["href"]), pictures.natural_width(code, attempt))
            for code in sheet.walk()
            if code.tag == "qr"
        )
        shortfall = drafter.translator.shortfall(self._request.sheet)
        for warning in filter(None, [*drafter.settings.warnings, *dense, *cut, shortfall]):
            drafter.warn(warning)


def seats_in(sheet: Element) -> list[str]:
    """The names of the sheet's places for players, in order."""
    seats = {name for name in sheet.value_names if name.startswith("player-")}
    return sorted(seats, key=lambda name: int(name.removeprefix("player-")))


def _require_support(drafter: Drafter, sheet: Element, seats: list[str]) -> None:
    """An option that the template ignores is refused, so that nobody thinks it was applied."""
    request = drafter.request

    def shows(without: Request) -> bool:
        return without == request or drafter.asking(without).sheet().plain_text != sheet.plain_text

    supported = {
        "names": bool(seats) or not request.guests,
        "title": shows(replace(request, title="")),
        "date": shows(replace(request, date="")),
        "pennies": shows(replace(request, pennies=None)),
        "large-print": not request.large_print or sheet.attributes.get("layout") == "flow",
        "fillable": not request.fillable or any(element.tag == "field" for element in sheet.walk()),
    }
    for option, is_supported in supported.items():
        if not is_supported:
            raise PrintablesError(
                f"The {request.sheet} sheet does not take --{option}. Leave that out.", option=option
            )

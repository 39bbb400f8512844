"""One request in, one PDF out."""

import re
from collections.abc import Callable
from typing import NamedTuple

from printables._engine.layout.context import Unprintable
from printables._engine.layout.frames import Page
from printables._engine.layout.pages import Arrangement, arrange, on_pages
from printables._engine.layout.sheet import Faults, Filled, Values, copies_per_page
from printables._engine.markup.elements import Element
from printables._guests import Table, alphabetical_order, seat
from printables._sheets import diagnosis
from printables._sheets.drafting import Drafter, seats_in
from printables._sheets.features import unsupported_features
from printables._sheets.request import Request
from printables._sheets.seating_list import Entry, range_key
from printables._shop.shop import Shop
from printables._support.problems import Place, Problem, Problems
from printables._translation.catalog import Catalog

Progress = Callable[[float], None]  # takes the share of the work that is done

_SHORT_CODE = re.compile(r"[^\W\d]?\d*[^\W\d]?(?<!\D\D)")
_BLANK_LABEL = "___"


class LaidOutSheet(NamedTuple):
    pages: list[Page]
    title: str
    language: str
    file_name: str
    fullness: float  # of the page, at `scale`; 0 for a sheet that flows onto more pages
    scale: float
    tables: tuple[Table, ...]
    warnings: list[Problem]


class FinishedSheet(NamedTuple):
    pdf: bytes
    layout: LaidOutSheet

    @property
    def file_name(self) -> str:
        return self.layout.file_name


def unwatched(_: float) -> None:
    pass


def make_sheet(
    request: Request, shop: Shop, catalog: Catalog, progress: Progress = unwatched
) -> FinishedSheet:
    layout = lay_out(request, shop, catalog, lambda share: progress(share / 2))
    return finish(layout, shop, lambda share: progress((1 + share) / 2))


def finish(layout: LaidOutSheet, shop: Shop, progress: Progress) -> FinishedSheet:
    from printables._engine.pdf.paint import paint  # a preview can start without reportlab

    return FinishedSheet(
        paint(layout.pages, layout.title, layout.language, shop.caches.pdf_art, progress), layout
    )


def lay_out(request: Request, shop: Shop, catalog: Catalog, progress: Progress = unwatched) -> LaidOutSheet:
    """Whatever is at fault is set aside and the rest tried again, so that all the problems come at once."""
    problems = Problems()
    while True:
        with problems.gathering():
            layout = _Job(request, shop, catalog, progress).run()
            break
        at_fault = {problem.option for problem in problems}
        rest = request.without(at_fault), shop.settings.without(at_fault, shop.defaults)
        if rest == (request, shop.settings):
            break
        request, shop = rest[0], shop.with_settings(rest[1])
    problems.raise_any()
    return layout


class _Arrangements:
    """One for all the copies, unless the template asks who is seated: then one for each number of players."""

    def __init__(self, drafter: Drafter, plain_sheet: Element, has_tables: bool) -> None:
        self._drafter, self._has_tables = drafter, has_tables
        self._sheet = drafter.sheet(has_tables) if has_tables else plain_sheet
        self._made: dict[int | None, tuple[Element, Arrangement]] = {}

    @property
    def tightest(self) -> Arrangement:
        return min((arranged for _, arranged in self._made.values()), key=lambda one: one.attempt.scale)

    def fill(self, seated: int, values: Values, faults: Faults, is_last: bool) -> Filled:
        drafter = self._drafter
        if (key := seated if drafter.asks_who_is_seated else None) not in self._made:
            sheet = self._sheet if key is None else drafter.sheet(self._has_tables, key)
            with diagnosis.explaining_faults(sheet, drafter):
                self._made[key] = sheet, arrange(sheet, drafter.paper, drafter.context)
        sheet, arranged = self._made[key]
        with diagnosis.explaining_faults(sheet, drafter):
            if key and len(missing := set(values).difference(seats_in(sheet), ["table", "numbered"])):
                raise sheet.error(f"it leaves out {min(missing)} at a table of {key}. Print every player.")
            filled = arranged.fill(values, faults, is_last)
            for value, fault in faults.items():
                is_around_it = isinstance(fault, Unprintable) and fault.origin
                if is_around_it or value == "numbered" or (value == "table" and values[value].isdigit()):
                    raise fault  # no name or label is to blame
            return filled


class _Job:
    def __init__(self, request: Request, shop: Shop, catalog: Catalog, progress: Progress) -> None:
        Problems(request.problems()).raise_any()
        Problems(
            Problem(f"the {request.sheet} sheet does not take this. Leave it out.", Place(option=feature))
            for feature in unsupported_features(request, shop)
        ).raise_any()
        self._drafter, self._request, self._progress = Drafter(request, shop, catalog), request, progress
        self._warn = self._drafter.warnings.append
        self._unprintable: list[diagnosis.PlayerFault] = []

    def run(self) -> LaidOutSheet:
        drafter, request = self._drafter, self._request
        sheet = drafter.sheet()
        seats = seats_in(sheet)
        tables = seat(request.guests, len(seats), request.table_size, self._warn) if seats else ()
        has_tables = len(tables) > 1 or any(guest.table for guest in request.guests)
        self._arrangements = _Arrangements(drafter, sheet, has_tables)
        copies = self._fill_in(seats, tables)
        blank = {"table": _BLANK_LABEL, "numbered": ""} if has_tables else {}
        while not copies or len(copies) % copies_per_page(sheet):
            copies.append(self._arrangements.fill(0, blank, {}, is_last=True))
        pages = on_pages(copies, sheet, drafter.paper, drafter.context) + self._seating_list(tables)
        arranged = self._arrangements.tightest
        warnings = [
            *drafter.warnings,
            *drafter.shop.settings.warnings,
            *drafter.shop.templates.warnings,
            *arranged.attempt.warnings.values(),
            *drafter.translator.shortfall(request.sheet),
        ]
        return LaidOutSheet(
            pages,
            title=(sheet.child("title") or sheet).plain_text,
            language=drafter.language.tag,
            file_name=request.file_name(drafter.shop.settings.paper, drafter.language.tag),
            fullness=arranged.fullness,
            scale=arranged.attempt.scale,
            tables=tables,
            warnings=list(dict.fromkeys(warnings)),
        )

    def _fill_in(self, seats: list[str], tables: tuple[Table, ...]) -> list[Filled]:
        copies, problems = [], Problems()
        for done, table in enumerate(tables):
            faults: Faults = {}
            names = dict(zip(seats, table.names, strict=False))
            values = {seat: self._drafter.isolated(name) for seat, name in names.items()}
            values["table"] = self._label(table)
            if _SHORT_CODE.fullmatch(table.label):  # "Table 3" and "Table B", but "Head Table" alone
                values["numbered"] = ""
            copies.append(self._arrangements.fill(len(names), values, faults, table is tables[-1]))
            for value, fault in faults.items():
                if value in names:
                    self._unprintable.append(diagnosis.PlayerFault(names[value], table.label, fault))
                else:
                    problems.append(diagnosis.unprintable_table(table.label, fault))
            self._progress(done / len(tables))
        if self._unprintable:
            left_blank = self._request.blank_unprintable
            note = self._warn if left_blank else problems.append
            note(diagnosis.unprintable_players(self._unprintable, left_blank))
        problems.raise_any()
        return copies

    def _label(self, table: Table) -> str:
        drafter, label = self._drafter, table.label
        return drafter.language.number(int(label)) if _is_number(label) else drafter.isolated(label)

    def _seating_list(self, tables: tuple[Table, ...]) -> list[Page]:
        drafter = self._drafter
        if not self._request.seating_list:
            return []
        if len(tables) < 2:
            fault = "There is no find-your-table page, since that needs names at two tables or more."
            self._warn(Problem(fault, option="seating-list"))
            return []
        blank = {fault.name for fault in self._unprintable}
        count, order = len(self._request.guests), alphabetical_order(drafter.language.tag)
        entries = [
            Entry("", label, "") if name in blank else Entry(name, label, range_key(name, count))
            for table in tables
            for label in [self._label(table)]
            for name in table.names
        ]
        entries.sort(key=lambda entry: (not entry.name, order(entry.name)))
        sheet = drafter.seating_list(entries)
        with diagnosis.explaining_faults(sheet, drafter):
            copies = [arrange(sheet, drafter.paper, drafter.context).fill({}, {})] * copies_per_page(sheet)
        return on_pages(copies, sheet, drafter.paper, drafter.context)


def _is_number(label: str) -> bool:
    return label.isascii() and label.isdigit() and len(label) < 10 and not label.startswith("0")

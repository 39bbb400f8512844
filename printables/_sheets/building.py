"""One request in, one PDF out."""

from collections.abc import Callable
from typing import NamedTuple

from printables._engine.layout.context import Unprintable
from printables._engine.layout.frames import Page
from printables._engine.layout.pages import Arrangement, Faults, Filled, arrange
from printables._guests import Table, alphabetical_order, seat
from printables._sheets import diagnosis
from printables._sheets.drafting import Drafter, seats_in
from printables._sheets.features import unsupported_features
from printables._sheets.request import Request
from printables._shop.shop import Shop
from printables._support.problems import Place, Problem, Problems
from printables._translation.catalog import Catalog

Progress = Callable[[float], None]  # takes the share of the work that is done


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
        if len(tables) > 1 or any(guest.table for guest in request.guests):
            sheet = drafter.sheet(has_tables=True)
        with diagnosis.explaining_faults(sheet, drafter):
            arranged = arrange(sheet, drafter.paper, drafter.context)
            pages = list(arranged.pages(self._fill_in(arranged, seats, tables) or [arranged.fill({}, {})]))
        pages += self._seating_list(tables)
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

    def _fill_in(
        self, arranged: Arrangement[Filled], seats: list[str], tables: tuple[Table, ...]
    ) -> list[Filled]:
        copies, problems = [], Problems()
        for done, table in enumerate(tables):
            faults: Faults = {}
            names = dict(zip(seats, table.names, strict=False))
            values = {seat: self._drafter.isolated(name) for seat, name in names.items()}
            copies.append(arranged.fill(values | {"table": self._label(table)}, faults))
            for value, fault in faults.items():
                if isinstance(fault, Unprintable) and fault.origin:  # in the sentence around the value
                    raise fault
                if value in names:
                    self._unprintable.append(diagnosis.PlayerFault(names[value], table.label, fault))
                elif _is_number(table.label):
                    raise fault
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
        guests = [
            ("" if name in blank else name, label)
            for table in tables
            for label in [self._label(table)]
            for name in table.names
        ]
        order = alphabetical_order(drafter.language.tag)
        guests.sort(key=lambda guest: (not guest[0], order(guest[0])))
        sheet = drafter.seating_list(guests)
        with diagnosis.explaining_faults(sheet, drafter):
            arranged = arrange(sheet, drafter.paper, drafter.context)
            return list(arranged.pages([arranged.fill({}, {})]))


def _is_number(label: str) -> bool:
    return label.isascii() and label.isdigit() and len(label) < 10 and not label.startswith("0")

"""One request in, one PDF out."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from printables._engine.layout.frames import Page
from printables._engine.layout.pages import arrange, on_pages
from printables._engine.layout.panels import fold_count
from printables._engine.layout.sheet import Faults, Filled, Values, copies_per_page
from printables._guests.alphabet import alphabetical_order
from printables._guests.seating.night import Seating, in_order, tables_by_guest
from printables._sheets import diagnosis
from printables._sheets.arrangements import Arrangements, with_lines_that_fit
from printables._sheets.composing import Composer, goes_by_table, lines_in, seats_in
from printables._sheets.features import refusals
from printables._sheets.file_names import file_name_for
from printables._sheets.request import Request
from printables._sheets.request_checks import request_problems
from printables._sheets.seating import seat_guests
from printables._sheets.seating_list import ListedGuest, range_key
from printables._shop.shop import Shop
from printables._support.phrasing import phrase
from printables._support.problems import Problem, Problems
from printables._translation.catalog import Catalog

Progress = Callable[[float], None]  # takes the share of the work that is done

_LETTER = r"[^\W\d]"
# A table's label that needs the word "Table" before it: "B", "3", "A3" or "12b".
_SHORT_CODE = re.compile(rf"{_LETTER}?|{_LETTER}?\d+{_LETTER}?")
_BLANK_LABEL = "___"


class Part(NamedTuple):
    """One table's copy of the sheet or of the rules, or one page of a list of everyone."""

    pages: range
    table: tuple[int, str] | None = None  # its game, from 0, and its label
    is_seating_list: bool = False
    is_rules: bool = False  # for that table


class LaidOutSheet(NamedTuple):
    pages: list[Page]
    title: str
    language: str
    file_name: str
    is_named: bool
    fullness: float  # of the page, at `scale`; 0 for a sheet that flows onto more pages
    scale: float
    games: tuple[Seating, ...]  # none for a sheet that seats nobody
    capacity: int  # how many one copy seats
    warnings: list[Problem]
    size: str  # of a piece, as its template gives it
    folds: int
    parts: list[Part]
    wording: str  # what all the copies say


class _Copy(NamedTuple):
    names: dict[str, str]  # by their places on the sheet
    values: Values
    table: str = ""
    game: int = 0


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
    from printables._engine.pdf.paint import About, paint  # a preview can start without reportlab

    about = About(layout.title, layout.language, layout.is_named)
    return FinishedSheet(paint(layout.pages, about, shop.caches.pdf_art, progress), layout)


def lay_out(
    request: Request, shop: Shop, catalog: Catalog, progress: Progress = unwatched, advises: bool = True
) -> LaidOutSheet:
    """Lay a sheet out. Set aside what is at fault and try again, so that all problems come at once."""
    problems = Problems()
    while True:
        with problems.gathering():
            layout = _Job(request, shop, catalog, progress, advises).run()
            break
        at_fault = {problem.option for problem in problems}
        sound_request = request.without(at_fault)
        sound_settings = shop.settings.without(at_fault)
        if sound_request == request and sound_settings == shop.settings:
            break
        request = sound_request
        shop = shop.with_settings(sound_settings)
    problems.raise_any()
    return layout


class _Job:
    def __init__(
        self, request: Request, shop: Shop, catalog: Catalog, progress: Progress, advises: bool
    ) -> None:
        Problems(request_problems(request)).raise_any()
        Problems(refusals(request, shop)).raise_any()
        self._composer, self._request, self._progress = Composer(request, shop, catalog), request, progress
        self._composer.advises = advises
        self._warn = self._composer.warnings.append
        self._unprintable: dict[str, diagnosis.PlayerFault] = {}

    def run(self) -> LaidOutSheet:
        composer, request = self._composer, self._request
        sheet = with_lines_that_fit(composer)
        seats, lines = seats_in(sheet), lines_in(sheet)
        is_by_table = goes_by_table(request) and _table_of("guest-1") in sheet.value_names
        is_seated = seats or (lines and request.seating_list) or (is_by_table and request.has_known_tables)
        games = seat_guests(request, sheet, composer.shop, self._warn) if is_seated else ()
        # One table is left unnumbered, unless a list names it.
        is_listed = any(
            guest.table and not (guest.is_held and guest.table == "1") for guest in request.guests
        )
        has_tables = is_listed or any(len(game) > 1 for game in games)
        self._arrangements = Arrangements(composer, sheet, has_tables and bool(seats))
        wanted = self._tables(seats, games) if seats else self._lists(lines, games, is_by_table)
        copies = self._fill_in(wanted)
        parts = list(_parts(wanted, copies, copies_per_page(sheet)))
        blank = {"table": _BLANK_LABEL, "numbered": ""} if has_tables else {}
        while not copies or len(copies) % copies_per_page(sheet):
            copies.append(
                self._arrangements.fill(0, {**blank, "game-number": _BLANK_LABEL}, {}, is_last=True)
            )
        pages = on_pages(copies, sheet, composer.paper, composer.context)
        for page in self._seating_list(games):
            parts.append(Part(range(len(pages), len(pages) + 1), is_seating_list=True))
            pages.append(page)
        if request.with_rules:
            self._add_rules(games, pages, parts)
        arranged = self._arrangements.tightest
        warnings = [
            *composer.warnings,
            *composer.shop.warnings(composer.catalog),
            *diagnosis.missing_footer(sheet, composer),
            *arranged.attempt.warnings.values(),
            *composer.translator.shortfall(request.sheet, composer.shop.where_to_translate(composer.catalog)),
        ]
        return LaidOutSheet(
            pages,
            title=(sheet.child("title") or sheet).plain_text,
            language=composer.language.tag,
            file_name=file_name_for(request, composer.shop, composer.catalog),
            is_named=request.is_named,
            fullness=arranged.fullness,
            scale=arranged.attempt.scale,
            games=games,
            capacity=len(seats),
            size=sheet.attributes.get("size", ""),
            warnings=list(dict.fromkeys(warnings)),
            folds=fold_count(sheet),
            parts=parts,
            wording=sheet.plain_text,
        )

    def _tables(self, seats: list[str], games: Sequence[Seating]) -> list[_Copy]:
        copies = []
        for number, game in enumerate(games, 1):
            sign = {"game-number": self._composer.language.number(number)}
            copies += [_Copy({}, sign)] if len(games) > 1 and not game else []
            for table in game:
                values = {**sign, "table": self._label(table.label)}
                if _SHORT_CODE.fullmatch(table.label):
                    values["numbered"] = ""
                names = dict(zip(seats, table.names, strict=False))
                copies.append(_Copy(names, values, table.label, number - 1))
        return copies

    def _lists(self, lines: list[str], games: Sequence[Seating], is_by_table: bool) -> list[_Copy]:
        """List everyone over as many copies as that takes: by table, or else in alphabetical order."""
        if not lines:
            return []
        language, guests = self._composer.language, self._request.guests
        if is_by_table:
            listed = self._by_table(games)
        else:
            names = sorted((guest.name for guest in guests), key=alphabetical_order(language.tag))
            listed = [(name, "") for name in names]
        starts = range(0, len(listed), len(lines))
        copies = []
        for page, start in enumerate(starts, 1):
            copy = _Copy({}, {"page": language.number(page)})
            if len(starts) > 1:
                copy.values["pages"] = language.number(len(starts))
            for line, (name, table) in zip(lines, listed[start : start + len(lines)], strict=False):
                copy.names[line] = name
                if table:
                    copy.values[_table_of(line)] = self._label(table)
            copies.append(copy)
        return copies

    def _by_table(self, games: Sequence[Seating]) -> list[tuple[str, str]]:
        """Pair each name with its table. A latecomer whose seat is not known comes last, with none."""
        if games:
            return [(name, table.label) for table in games[0] for name in table.names]
        guests = self._request.guests
        labels = in_order([guest.table for guest in guests if guest.table])
        places = {label.casefold(): place for place, label in enumerate(labels)}
        ordered = sorted(guests, key=lambda guest: places.get((guest.table or "").casefold(), len(places)))
        return [(guest.name, guest.table or "") for guest in ordered]

    def _fill_in(self, wanted: Sequence[_Copy]) -> list[Filled]:
        copies, problems = [], Problems()
        for done, (names, values, table, _) in enumerate(wanted, 1):
            faults: Faults = {}
            values = values | {seat: self._composer.isolated(name) for seat, name in names.items()}
            copies.append(self._arrangements.fill(len(names), values, faults, done == len(wanted)))
            for value, fault in faults.items():
                if value not in names:
                    problems.append(diagnosis.unprintable_table(table or values[value], fault))
                else:
                    self._unprintable.setdefault(
                        names[value], diagnosis.PlayerFault(names[value], table, fault)
                    )
            self._progress(done / len(wanted))
        if self._unprintable:
            left_blank = self._request.blank_unprintable
            note = self._warn if left_blank else problems.append
            note(diagnosis.unprintable_players(list(self._unprintable.values()), left_blank))
        problems.raise_any()
        return copies

    def _label(self, label: str) -> str:
        composer = self._composer
        return composer.language.number(int(label)) if _is_number(label) else composer.isolated(label)

    def _add_rules(self, games: Sequence[Seating], pages: list[Page], parts: list[Part]) -> None:
        """Add one layout of the rules as often as the room has tables."""
        composer = self._composer
        rules = _Job(
            self._request.for_its_rules, composer.shop, composer.catalog, unwatched, composer.advises
        ).run()
        composer.warnings += rules.warnings
        for label in [table.label for table in max(games, key=len, default=())] or ["1"]:
            parts.append(Part(range(len(pages), len(pages) + len(rules.pages)), (0, label), is_rules=True))
            pages += rules.pages

    def _seating_list(self, games: Sequence[Seating]) -> list[Page]:
        composer = self._composer
        if not self._request.seating_list:
            return []
        if all(len(game) < 2 for game in games):
            fault = phrase("There is no find-your-table page, since that needs names at two tables or more.")
            self._warn(Problem(fault, option="seating-list"))
            return []
        label = cache(self._label)
        order = alphabetical_order(composer.language.tag)
        entries = []
        for name, tables in tables_by_guest(games):
            labels = [label(table) for table in tables]
            if name in self._unprintable:
                entries.append(ListedGuest("", labels, ""))
            else:
                entries.append(ListedGuest(name, labels, range_key(name, len(self._request.guests))))
        entries.sort(key=lambda entry: (not entry.name, order(entry.name)))
        sheet = composer.seating_list(entries)
        with diagnosis.explaining_faults(sheet, composer):
            copies = [arrange(sheet, composer.paper, composer.context).fill({}, {})] * copies_per_page(sheet)
        return on_pages(copies, sheet, composer.paper, composer.context)


def _parts(wanted: Sequence[_Copy], copies: Sequence[Filled], on_a_page: int) -> Iterator[Part]:
    start = 0
    for copy, filled in zip(wanted, copies, strict=True):
        pages = range(start // on_a_page, (start + len(filled.parts) - 1) // on_a_page + 1)
        start += len(filled.parts)
        if copy.table:
            yield Part(pages, (copy.game, copy.table))
        elif copy.names:
            yield from (Part(range(page, page + 1)) for page in pages)


def _table_of(line: str) -> str:
    """Name the value that has the table of the guest on a line."""
    return line.replace("guest-", "table-of-")


def _is_number(label: str) -> bool:
    return label.isascii() and label.isdigit() and len(label) < 10 and not label.startswith("0")

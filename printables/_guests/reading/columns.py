"""Step 2, from a grid to the role of each column."""

import re
from dataclasses import dataclass, replace

from printables._guests.reading import cells
from printables._guests.reading.answers import Answer, answer_in
from printables._guests.reading.grid import Grid, Row, filled_columns
from printables._guests.reading.headed_grid import Groups, HeadedGrid, header_with
from printables._guests.reading.headings import Topic, find_header, has_name_heading, known_headings
from printables._guests.reading.lines import split_at_label
from printables._guests.reading.name_columns import find_name_columns
from printables._guests.reading.options import EVERY_CELL, NONE, WHOLE_LINES, Reading
from printables._guests.reading.words import WORDS, fold
from printables._support import limits
from printables._support.phrasing import counted, named, phrase, quote, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem, Warn

_LAST_TWO = re.compile(r"(?:(?!Mrs?\b|Dr\b)(.+) )?(?:and|und|et) (.+)|()& (.+)")
_QUESTIONS = (Topic.COMING, Topic.COMING_TO_PART, Topic.STATUS, Topic.NOT_COMING)  # the plainest first


@dataclass(frozen=True)
class Columns:
    headed: HeadedGrid
    names: Groups
    fallback: tuple[int, ...] = ()  # joined instead in a row where `names` are empty
    is_trusted: bool = False  # the host said that each line is a name
    keeps_everyone: bool = False
    blank_is_no: bool = False  # the host has chosen a column with nothing but ticks and blanks
    rsvp: int | None = None
    other_rsvps: tuple[int, ...] = ()
    tables: tuple[int, ...] = ()  # one for each group of names, or the first that is filled
    later_games: tuple[int | None, ...] = ()
    seats: int | None = None
    plus_ones: int | None = None
    together: int | None = None
    apart: int | None = None

    @property
    def is_plain_list(self) -> bool:
        return len(self.headed.filled) <= 1

    @property
    def roles(self) -> dict[int, str]:
        """By the option that names each."""
        single = {"rsvp": self.rsvp, "seats": self.seats, "plus-ones": self.plus_ones}
        single |= {"together": self.together, "apart": self.apart}
        roles = {column: role for role, column in single.items() if column is not None}
        roles |= {column: "tables" for column in (*self.tables, *self.later_games) if column is not None}
        return roles | {column: "column" for group in self.names for column in group}


def find_columns(grid: Grid, reading: Reading, note: Warn) -> Columns:
    columns = _with_names(grid, reading, note)
    headed = columns.headed

    def chosen(option: str) -> int | None:
        typed = getattr(reading, option.replace("-", "_"))
        return headed.require(typed, option)[0][0] if typed and typed.lower() != NONE else None

    free = [column for column in headed.filled if column not in columns.roles]
    rsvps = [chosen("rsvp")] if reading.rsvp else [*_rsvp_columns(headed, free), None]
    games = [] if reading.tables else _game_columns(headed)
    tables = [chosen("tables")] if reading.tables else games[:1] or headed.about(Topic.TABLE)
    return replace(
        columns,
        keeps_everyone=reading.rsvp.lower() == NONE,
        blank_is_no=bool(reading.rsvp) and rsvps[0] is not None and _has_only_ticks(headed, rsvps[0]),
        rsvp=rsvps[0],
        other_rsvps=tuple(column for column in rsvps[1:] if column is not None),
        tables=tuple(column for column in tables if column in free and column is not None),
        later_games=tuple(games[1:]),
        seats=chosen("seats"),
        plus_ones=chosen("plus-ones"),
        together=chosen("together"),
        apart=chosen("apart"),
    )


def _game_columns(headed: HeadedGrid) -> list[int | None]:
    """By the numbers in their headings, with None for a game that has no column."""
    numbered = []
    for column in headed.about(Topic.GAME):
        words = [text for text in cells.sample(headed.body, column) if not text.isdecimal()]
        answers = [text for text in words if len(text) > 1 and answer_in(text) is not Answer.OTHER]
        is_sign_up = 2 * len(answers) > len(cells.sample(headed.body, column)) or {*words} == {"Y", "N"}
        if not is_sign_up:
            numbered.append((int(re.findall(r"\d{1,9}", fold(headed.heading(column)))[0]), column))
    by_number = dict(numbered)
    if len(by_number) == len(numbered) and all(1 <= number <= limits.GAMES for number in by_number):
        return [by_number.get(number) for number in range(1, max(by_number, default=0) + 1)]
    return [column for _, column in sorted(numbered)]


def _rsvp_columns(headed: HeadedGrid, free: list[int]) -> list[int]:
    def answers(column: int) -> list[bool]:
        return [
            answer_in(text) is not Answer.OTHER for text in {row.cell(column) for row in headed.body} if text
        ]

    if not headed.header:  # "Ada, yes"
        return [
            column
            for column in free
            if len(headed.filled) == 2 and all(answers(column)) and not _has_numbers(headed, column)
        ]
    asking = [column for column in headed.about(*_QUESTIONS) if column in free]
    return [c for c in asking if headed.headings[c].topic is Topic.COMING or any(answers(c))]


def _has_only_ticks(headed: HeadedGrid, column: int) -> bool:
    texts = {row.cell(column) for row in headed.body} - {""}
    is_about_absence = headed.headings[column].topic is Topic.NOT_COMING
    return {answer_in(text) for text in texts} == {Answer.YES} and not is_about_absence


def _has_numbers(headed: HeadedGrid, column: int) -> bool:
    return any(map(str.isdecimal, cells.sample(headed.body, column)))


def _with_names(grid: Grid, reading: Reading, note: Warn) -> Columns:
    typed = reading.column
    if typed.lower() == WHOLE_LINES:
        whole = [Row(row.number, (" ".join(row.filled),)) for row in grid.rows]
        return Columns(HeadedGrid(replace(grid, rows=whole), None), ((0,),), is_trusted=True)
    chosen = (
        typed,
        reading.rsvp,
        reading.tables,
        reading.seats,
        reading.plus_ones,
        reading.together,
        reading.apart,
    )
    rows = (header_with(grid, one) for one in chosen if one.lower() not in (NONE, EVERY_CELL))
    pointed_at = next((index for index in rows if index is not None), None)
    headed = HeadedGrid(grid, find_header(grid.rows) if pointed_at is None else pointed_at)
    if typed and pointed_at is not None:  # the host has said where the list starts
        headed.guests_above = []
    if typed.lower() == EVERY_CELL or (not typed and has_labelled_lines(grid)):
        return Columns(_cell_by_cell(headed), ((0,),), is_trusted=bool(typed))
    if typed:
        groups = headed.require(typed, "column")
        if (
            not headed.header
            and len(headed.filled) > 1
            and len(groups[0]) == 1
            and (first := grid.rows[0].cell(groups[0][0]))
        ):
            as_heading = Choice("column", first, "takes it as a heading", phrase("It is a heading"))
            note(Problem(phrase("Took {name} as a guest.", name=quote(first)), choices=[as_heading]))
        return Columns(headed, groups)
    if len(everywhere := filled_columns(grid.rows)) == 1:
        return Columns(headed, (tuple(everywhere),))
    top = grid.rows[0].filled
    if not headed.header and len(grid.rows) == 1 and not any(cells.is_data(c) and len(c) > 5 for c in top):
        return Columns(_one_line(grid, note), ((0,),))
    if not headed.header and len(top) > 1 and all(map(cells.table_title, top)):  # a seating plan
        return Columns(HeadedGrid(grid, 0), tuple((column,) for column in filled_columns(grid.rows[:1])))
    if (header := headed.header) and known_headings(header) < 2 and not _is_plainly_header(header):
        text = f"Took {grid.place(header)} of {grid.label} as headings: {some_quoted(header.filled)}."
        note(
            Problem(
                phrase("These were taken as headings: {names}", names=named(header.filled)).instead_of(text)
            )
        )
    names, fallback = find_name_columns(headed, note)
    return Columns(headed, (names,), fallback)


def _is_plainly_header(row: Row) -> bool:
    return has_name_heading(row) and WORDS["heading_or_name"].isdisjoint(map(fold, row.filled))


def has_labelled_lines(grid: Grid) -> bool:
    """Such as "Table 1: Ada, Bo" and "Out: Cy"."""
    return 2 * sum(len(split_at_label(row.filled[0])) > 1 for row in grid.rows[: cells.SAMPLE_ROWS]) > len(
        grid.rows[: cells.SAMPLE_ROWS]
    )


def _cell_by_cell(headed: HeadedGrid) -> HeadedGrid:
    rows_above = headed.grid.rows[: -len(headed.body) or None]
    above = [Row(row.number, (" ".join(row.filled),)) for row in rows_above]
    single = []
    for row in headed.body:
        single += [Row(row.number, (part,)) for cell in row.filled for part in split_at_label(cell)]
    return HeadedGrid(replace(headed.grid, rows=above + single), len(above) - 1 if above else None)


def _one_line(grid: Grid, note: Warn) -> HeadedGrid:
    *names, last = grid.rows[0].filled
    last_two = _LAST_TWO.fullmatch(last) if len(last) < 200 else None
    names += [name for name in last_two.groups() if name] if last_two else [last]
    refuse_other_content(grid, [name for name in names if _is_sentence(name)] or names)
    whole = Choice(
        "column", grid.sheet_prefix + WHOLE_LINES, "takes it as one guest's name", phrase("It is one guest")
    )
    text = f"Took the one line of {grid.label} as {counted(len(names), 'name')}."
    note(Problem(phrase("The one line was taken as several names.").instead_of(text), choices=[whole]))
    return _cell_by_cell(HeadedGrid(replace(grid, rows=[Row(grid.rows[0].number, tuple(names))]), None))


def refuse_other_content(grid: Grid, names: list[str]) -> None:
    sample = [name for name in names[: cells.SAMPLE_ROWS] if name]
    kinds = {
        "email or web addresses": [name for name in sample if cells.is_address(name)],
        "dates or long numbers": [name for name in sample if cells.is_data(name) and len(name) > 5],
        "sentences": [name for name in sample if _is_sentence(name)],
    }
    for kind, found in kinds.items():
        if 2 * len(found) > len(sample):
            text = (
                f"This does not look like a guest list: {grid.label} has {kind}, such as {quote(found[0])}. "
                "Give a list of names."
            )
            anyway = Choice(
                "column",
                grid.sheet_prefix + WHOLE_LINES,
                "prints them as they are",
                phrase("Print them anyway"),
            )
            short = phrase("This does not look like a list of names: {text}", text=quote(found[0]))
            raise PrintablesError(Problem(short.instead_of(text), option="column", choices=[anyway]))


def _is_sentence(text: str) -> bool:
    terms = text.split()
    return len(terms) > 8 and 3 * sum(map(str.islower, terms)) > 2 * len(terms)

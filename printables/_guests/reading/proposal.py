"""The mapping that follows from what is certain and from the host's options. Doubts are left to `suggest`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._guests.questions import comparable
from printables._guests.reading import cells, other_columns, typed_lines
from printables._guests.reading.answers import Meaning, meaning_of
from printables._guests.reading.grid import Grid, Row, filled_columns
from printables._guests.reading.guards import unguarded
from printables._guests.reading.headed_grid import HeadedGrid, header_with
from printables._guests.reading.headings import Certainty, Topic, classify, find_header
from printables._guests.reading.list_marks import without_marks
from printables._guests.reading.mapping import NO_GUEST, Mapping, names_in
from printables._guests.reading.name_columns import NameColumns, find_name_columns
from printables._guests.reading.name_doubts import doubt_about
from printables._guests.reading.options import EVERY_CELL, NONE, READING_OPTIONS, SPLIT, WHOLE_LINES, Reading
from printables._guests.reading.row_shapes import UsualRow
from printables._guests.reading.words import fold
from printables._guests.roster import RowDoubt
from printables._support.phrasing import option_name, phrase

_ABOVE_THE_HEADINGS = RowDoubt(phrase("it stands above the headings"))


class Proposal(NamedTuple):
    headed: HeadedGrid
    mapping: Mapping
    meanings: dict[str, Meaning]  # of each answer
    is_lines: bool = False  # its grid was made from single lines
    rival_names: Sequence[str] = ()  # values of --column
    rival_answers: Sequence[int] = ()

    @property
    def roles(self) -> dict[int, str]:
        """Return the option that names each used column, but for the counts."""
        mapping = self.mapping
        single = {"rsvp": mapping.answers, "together": mapping.together, "apart": mapping.apart}
        roles = {column: role for role, column in single.items() if column is not None}
        roles |= {
            column: "tables" for column in (*mapping.tables, *mapping.later_games) if column is not None
        }
        return roles | {column: "column" for group in mapping.names for column in group}

    @property
    def unused_columns(self) -> list[int]:
        used = {*self.roles, *self.mapping.spare_names, *self.mapping.company}
        return [] if self.is_lines else [column for column in self.headed.filled if column not in used]


def propose(grid: Grid, reading: Reading) -> Proposal:
    opening, _, after_split = reading.column.partition(":")
    splits = opening.lower() == SPLIT
    reading = replace(reading, column=after_split) if splits else reading
    headed = HeadedGrid(grid, _header_index(grid, reading))
    is_one_column = len(filled_columns(grid.rows[max(headed.first_row - 1, 0) :])) == 1
    if is_one_column or reading.column.lower() in (WHOLE_LINES, EVERY_CELL):
        proposal = _of_lines(headed, reading)
    else:
        proposal = _of_a_table(headed, reading)
    mapping = proposal.mapping
    names = {name for row in proposal.headed.grid.rows for name in names_in(row, mapping)}
    respelt: dict[str, tuple[str, ...]] = {
        name: (unguarded(name),) for name in names if unguarded(name) != name
    }
    if splits:
        rows = [row for row in proposal.headed.grid.rows if not row.is_certain]
        for name in {name for row in rows for name in names_in(row, mapping)}.difference(respelt):
            if (doubt := doubt_about(name)) and doubt.parts:
                respelt[name] = tuple(doubt.parts)
    mapping = replace(
        mapping,
        respelt=respelt,
        noes=frozenset(text for text, meaning in proposal.meanings.items() if meaning is Meaning.NO),
        left_out=frozenset(map(comparable, reading.leave_out)),
    )
    return proposal._replace(mapping=mapping)


def _header_index(grid: Grid, reading: Reading) -> int | None:
    """Find the row with a heading that the host has named, or else with those that we know."""
    if reading.column.lower() == WHOLE_LINES:
        return None
    named = (getattr(reading, keyword) for keyword in READING_OPTIONS if keyword != "encoding")
    rows = (header_with(grid, typed) for typed in named if typed.lower() not in (NONE, EVERY_CELL))
    index = next((index for index in rows if index is not None), find_header(grid.rows))
    top = grid.rows[0].filled
    is_a_seating_plan = index is None and len(top) > 1 and all(map(cells.table_title, top))
    return 0 if is_a_seating_plan else index


def _chosen(headed: HeadedGrid, reading: Reading, keyword: str) -> int | None:
    typed = getattr(reading, keyword)
    return headed.require(typed, option_name(keyword))[0][0] if typed and typed.lower() != NONE else None


def _of_lines(headed: HeadedGrid, reading: Reading) -> Proposal:
    way = reading.column.lower()
    for keyword in READING_OPTIONS.keys() - {"encoding", *(["column"] * (way in (WHOLE_LINES, EVERY_CELL)))}:
        _chosen(headed, reading, keyword)  # one that is not there is refused
    titles = [Row(row.number, (" ".join(row.filled),)) for row in headed.grid.rows[: headed.first_row]]
    if way == WHOLE_LINES:
        whole = without_marks([" ".join(row.filled) for row in headed.body])
        pairs = zip(headed.body, whole, strict=True)
        rows = [Row(row.number, (text,), is_certain=True) for row, text in pairs if text]
    else:
        lines = [replace(row, cells=(text,)) for row in headed.body for text in row.filled]
        lines = [line for line in lines if not titles or fold(line.cells[0]) != fold(titles[-1].cells[0])]
        rows = typed_lines.as_rows(lines, splits_every_line=way == EVERY_CELL)
    is_plainly_headed = titles and classify(titles[-1].cells[0]).certainty is Certainty.NAME
    grid = replace(headed.grid, rows=[*titles, *rows], merged={})
    skipped = [index for index, row in enumerate(grid.rows) if index < len(titles) or row.is_section]
    answers = {row.cell(typed_lines.ANSWER) for row in rows} - {""} if reading.rsvp.lower() != NONE else set()
    tables = {row.cell(typed_lines.TABLE) for row in rows} if reading.tables.lower() != NONE else set()
    mapping = Mapping(
        names=((typed_lines.NAME,),),
        heading_rows=frozenset([len(titles) - 1] if is_plainly_headed else []),
        skipped_rows=dict.fromkeys(skipped, NO_GUEST),
        answers=typed_lines.ANSWER if answers else None,
        tables=(typed_lines.TABLE,),
        table_labels=other_columns.table_labels(tables),
    )
    meanings = {text: meaning_of(text) for text in answers} | {"": Meaning.YES}
    return Proposal(HeadedGrid(grid, len(titles) - 1 if titles else None), mapping, meanings, is_lines=True)


def _of_a_table(headed: HeadedGrid, reading: Reading) -> Proposal:
    plan = {c: table for c in headed.filled if (table := cells.table_title(headed.heading(c)))}
    found = NameColumns(())
    if reading.column:
        names = headed.require(reading.column, "column")
    elif len(plan) == len(headed.filled) > 1:
        names = tuple((column,) for column in plan)
    else:
        found = find_name_columns(headed)
        names = (found.joined,)
    chosen = {
        keyword: _chosen(headed, reading, keyword)
        for keyword in READING_OPTIONS.keys() - {"column", "encoding"}
    }
    taken = {*chosen.values(), *found.spare, *(column for group in names for column in group)}
    free = [column for column in headed.filled if column not in taken]
    asking = [chosen["rsvp"]] if reading.rsvp else other_columns.answer_columns(headed, free)
    answers = next(iter(asking), None)
    games = [] if reading.tables else other_columns.game_columns(headed)
    tables = (
        [chosen["tables"]]
        if reading.tables
        else games[:1] or [c for c in headed.about(Topic.TABLE) if c in free]
    )
    texts = [row.cell(c) for c in {*tables, *games} if c is not None for row in headed.body]
    labels = other_columns.table_labels({*texts, *headed.grid.merged.values()})
    labels = other_columns.without_seats(labels, guests=sum(bool(labels[text]) for text in texts))
    counts = {chosen["seats"]: True, chosen["plus_ones"]: False}
    mapping = Mapping(
        names=names,
        spare_names=found.spare,
        family_names=frozenset(headed.about(Topic.LAST_NAME)),
        answers=answers,
        tables=tuple(column for column in tables if column is not None),
        group_tables=tuple(plan.get(group[0]) for group in names) if plan and not reading.tables else (),
        later_games=tuple(games[1:]),
        table_labels=labels,
        company={c: other_columns.company_in(headed, c, own) for c, own in counts.items() if c is not None},
        together=chosen["together"],
        apart=chosen["apart"],
        email=next((c for c in headed.filled if any(map(_is_email, cells.sample(headed.body, c)))), None),
    )
    meanings = {}
    if answers is not None:
        left_out = set(map(comparable, reading.leave_out))
        meanings = other_columns.meanings_in(headed, answers, bool(reading.rsvp), left_out)
    headed, mapping = _with_rows(headed, mapping)
    rival_answers = [column for column in asking[1:] if column is not None]
    return Proposal(headed, mapping, meanings, False, found.rivals, rival_answers)


def _is_email(text: str) -> bool:
    return "@" in text and cells.is_address(text)


def _with_rows(headed: HeadedGrid, mapping: Mapping) -> tuple[HeadedGrid, Mapping]:
    """Set the headings aside, and what stands above them unless it is like the guests' rows."""
    rows = list(headed.grid.rows)
    header = headed.first_row - 1
    headings = [text.casefold() for text in rows[header].filled] if headed.header else None
    heading_rows = {
        index for index, row in enumerate(rows) if [text.casefold() for text in row.filled] == headings
    }
    usual = UsualRow(headed.body, ignored=mapping.tables)
    skipped: dict[int, str] = {}
    for index, row in enumerate(rows[: max(header, 0)]):
        name = names_in(row, mapping)[0]
        if (
            len(row.filled) > 1
            and not usual.lacks(row)
            and cells.could_be_name(name)
            and not doubt_about(name)
        ):
            rows[index] = replace(row, doubt=_ABOVE_THE_HEADINGS)
        else:
            skipped[index] = NO_GUEST
    first_column = min(headed.filled, default=0)
    if mapping.names[0][:1] == (first_column,):
        rows[headed.first_row :] = _without_marks(rows[headed.first_row :], first_column)
    mapping = replace(mapping, heading_rows=frozenset(heading_rows), skipped_rows=skipped)
    return HeadedGrid(replace(headed.grid, rows=rows), header if headed.header else None), mapping


def _without_marks(rows: Sequence[Row], column: int) -> Iterator[Row]:
    for row, text in zip(rows, without_marks([row.cell(column) for row in rows]), strict=True):
        cells_now = (*row.cells[:column], text, *row.cells[column + 1 :])
        yield row if text in ("", row.cell(column)) else replace(row, cells=cells_now)

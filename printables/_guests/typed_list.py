"""The guests in a plain list: one name to a line, or several with commas between them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printables._guests import cells
from printables._guests.grid import Grid, Row
from printables._guests.header_row import may_be_heading_or_guest
from printables._guests.headings import Certainty, Role, classify
from printables._guests.list_marks import without_marks
from printables._guests.roster import Roster
from printables._guests.sections import Sections, without_address
from printables._guests.text_grid import has_separator
from printables._support.phrasing import counted, quote
from printables._support.problems import Choice, PrintablesError, Problem

_LAST_TWO = re.compile(r"(?:(?!Mrs?\b|Dr\b)(.+) )?(?:and|und|et) (.+)|()& (.+)")
_MOST_WORDS_IN_A_NAME = 8


def read_lines(grid: Grid, header_index: int | None, roster: Roster, *, trusted: bool) -> None:
    """With `trusted`, the host has said that these are names, so they are not doubted."""
    rows = grid.rows
    heading = None
    if header_index is not None:
        heading = rows[header_index].filled[0]
        for title in rows[:header_index]:
            roster.skip(title.filled[0], grid.place(title))
        if not trusted and classify(heading).certainty < Certainty.NAME:
            roster.skip(heading, grid.place(rows[header_index]))
        rows = rows[header_index + 1 :]
    lines = [row.filled[0] for row in rows]
    names = without_marks(lines)
    if not trusted:
        _refuse_other_content(grid, names)
    sections = Sections(names, roster)
    for index, (row, name) in enumerate(zip(rows, names, strict=True)):
        place = grid.place(row)
        if not name or (heading and name.casefold() == heading.casefold()) or sections.starts_at(name, place):
            continue
        at_top = index == 0 and heading is None and not trusted and len(rows) > 1
        if (
            cells.is_spreadsheet_error(name)
            or (not trusted and index > 0 and (cells.is_total(name) or cells.is_footer(name)))
            or (at_top and _is_title(grid, names, roster))
        ):
            roster.skip(name, place)
            continue
        if row.wrapped:
            roster.remark(
                f"Took each cell of several lines in {grid.label} as one name", f"{quote(name)} ({place})"
            )
        name = without_address(name)
        if not trusted and grid.separator == "" and has_separator(name):
            opening = f"Took each of these in {grid.label} as one name"
            roster.remark(opening, f"{quote(name)} ({place})", Choice("column", "all", "would split them"))
        sections.add(name, place)


def read_every_cell(grid: Grid, rows: Sequence[Row], roster: Roster) -> None:
    single = [
        Row(row.number, (part,))
        for row in rows
        for cell in row.filled
        for part in _split_at_title(cell)
        if part
    ]
    read_lines(replace(grid, rows=single), None, roster, trusted=True)


def read_one_line(grid: Grid, roster: Roster) -> None:
    *names, last = grid.rows[0].filled
    last_two = _LAST_TWO.fullmatch(last) if len(last) < 200 else None
    names += [name for name in last_two.groups() if name] if last_two else [last]
    _refuse_other_content(grid, [name for name in names if _is_sentence(name)] or names)
    read_every_cell(grid, [Row(grid.rows[0].number, tuple(names))], roster)
    roster.note(
        f"Took the one line of {grid.label} as {counted(len(roster.guests), 'name')}.",
        Choice("column", f"{grid.sheet_prefix}lines", "takes it as one guest's name"),
    )


def starts_with_table(row: Row) -> bool:
    """Such as "Table 1: Ada, Bo, Cy"."""
    title, *names = _split_at_title(row.filled[0])
    return bool(names and cells.table_title(title))


def _split_at_title(cell: str) -> list[str]:
    title, colon, name = cell.partition(": ")
    is_title = colon and (cells.table_title(f"{title}:") or classify(title).is_name)
    return [f"{title}:", name] if is_title else [cell]


def _is_title(grid: Grid, names: Sequence[str], roster: Roster) -> bool:
    """Whether the first line is no guest. Where it only might not be, it stays, with a note."""
    first, second = grid.rows[:2]
    gaps = [below.number - above.number > 1 for above, below in zip(grid.rows, grid.rows[1:9], strict=False)]
    set_apart = gaps[0] and not all(gaps)
    above_marks = names[0] == first.filled[0] and names[1] != second.filled[0]
    if classify(names[0]).role is Role.DECOY and names[0].lower().endswith((" name", " names")):
        return True
    titled = cells.is_title(names[0])
    if titled and (
        set_apart or above_marks or len(names[0].split()) > 2 or names[0].lower().endswith("list")
    ):
        return True
    if titled or above_marks or (set_apart and " " in names[0]) or may_be_heading_or_guest(names):
        roster.note(
            f"Took {quote(names[0])}, at the top of {grid.label}, as a guest.",
            Choice("column", grid.sheet_prefix + names[0][:200], "takes it as a heading"),
        )
    return False


def _refuse_other_content(grid: Grid, names: Sequence[str]) -> None:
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
            choice = Choice("column", f"{grid.sheet_prefix}lines", "prints them as they are")
            raise PrintablesError(Problem(text, option="column", choices=[choice]))


def _is_sentence(text: str) -> bool:
    terms = text.split()
    return len(terms) > _MOST_WORDS_IN_A_NAME and 3 * sum(map(str.islower, terms)) > 2 * len(terms)

"""The guests in a table, once its name columns are known."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printables._guests import cells
from printables._guests.attendance import Attendance
from printables._guests.grid import Grid, Row, filled_columns
from printables._guests.header_row import SEARCHED_COLUMNS, is_plainly_header
from printables._guests.headings import Role, classify
from printables._guests.list_marks import without_marks
from printables._guests.name_columns import NameColumns, split_at_header
from printables._guests.roster import Roster
from printables._guests.sections import Sections, without_address
from printables._support.phrasing import quote, some_quoted

_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]+")


def read_table(grid: Grid, columns: NameColumns, roster: Roster) -> None:
    header, body = split_at_header(grid.rows, columns.header_index)
    for title in grid.rows[: columns.header_index or 0]:
        roster.skip(" ".join(title.filled), grid.place(title))
    if header and not is_plainly_header(header):
        roster.note(f"Took {grid.place(header)} of {grid.label} as headings: {some_quoted(header.filled)}.")
    used = {column for group in (*columns.groups, columns.fallback) for column in group}
    if 0 in used:
        body = _without_marks(body)
    others = [column for column in filled_columns(body) if column not in used]
    attendance = Attendance(grid, header, others, roster)
    table_columns = _table_columns(header, others)
    sections = Sections([row.filled[0] for row in body if len(row.filled) == 1], roster)
    family_first = _is_first_and_last(header, columns.groups[0])
    headings = [heading.casefold() for heading in header.filled] if header else []
    for row in body:
        place, filled = grid.place(row), row.filled
        if len(filled) == len(headings) and [cell.casefold() for cell in filled] == headings:
            continue
        if len(filled) == 1 and sections.starts_at(filled[0], place):
            continue
        names = [_join(row, group, family_first) for group in columns.groups]
        names = names if any(names) else [_join(row, columns.fallback, False)]
        if _is_total(row, names[0]) or _is_title_or_footer(grid, row):
            roster.skip(" ".join(filled), place)
            continue
        if not any(names):
            if len(filled) > 1 or not filled[0].rstrip(".").isdecimal():  # A numbered row may be spare.
                roster.remark(
                    f"Skipped in {grid.label}, for want of a name", f"{quote(' '.join(filled), 30)} ({place})"
                )
            continue
        _remark_on_shape(grid, header, row, used, roster)
        for name, table in zip(names, _tables(grid, header, row, columns, table_columns), strict=False):
            if name:
                sections.add(name, place, table, attendance.reason_to_leave_out(row, name))


def _without_marks(rows: Sequence[Row]) -> list[Row]:
    firsts = without_marks([row.cells[0] for row in rows])
    return [
        replace(row, cells=(first, *row.cells[1:])) if first and first != row.cells[0] else row
        for row, first in zip(rows, firsts, strict=True)
    ]


def _table_columns(header: Row | None, others: list[int]) -> list[int]:
    return [c for c in others[:SEARCHED_COLUMNS] if header and classify(header.cell(c)).role is Role.TABLE]


def _tables(
    grid: Grid, header: Row | None, row: Row, columns: NameColumns, table_columns: list[int]
) -> list[str | None]:
    """The table of each guest in a row."""
    if not table_columns:
        return [cells.table_title(header.cell(group[0])) if header else None for group in columns.groups]
    labels = [cells.table_label(grid.shared_cell(row, column)) for column in table_columns]
    # Lists side by side each have their own Table column.
    if len(labels) == len(columns.groups):
        return labels
    return [next(filter(None, labels), None)] * len(columns.groups)


def _is_first_and_last(header: Row | None, group: Sequence[int]) -> bool:
    roles = [classify(header.cell(column)).role for column in group] if header else []
    return len(roles) == 2 and roles[1] is Role.LAST_NAME


def _join(row: Row, group: Sequence[int], first_and_last: bool) -> str:
    parts = [part for column in group if (part := row.cell(column)) and not cells.is_spreadsheet_error(part)]
    if first_and_last and len(parts) == 2 and all(map(_EAST_ASIAN.fullmatch, parts)):
        return parts[1] + parts[0]
    return without_address(" ".join(part for part in parts if part not in ("-", "–", "—")))


def _is_total(row: Row, name: str) -> bool:
    first, *rest = row.filled
    if not cells.is_total(first, beside_number=any(map(cells.is_data, rest))):
        return False
    # "Total" may be a guest's employer, and Suma a guest with a table number.
    if name.startswith(first):
        return cells.is_total(name) or (cells.is_total(first) and name[len(first) :].strip().isdecimal())
    return not cells.could_be_name(name) or cells.is_total(name)


def _is_title_or_footer(grid: Grid, row: Row) -> bool:
    first, *rest = row.filled
    return not rest and (
        cells.is_footer(first) or (row.number == grid.rows[0].number and cells.is_title(first))
    )


def _remark_on_shape(grid: Grid, header: Row | None, row: Row, used: set[int], roster: Roster) -> None:
    shown = f"{quote(row.cell(min(used)))} ({grid.place(row)})" if row.wrapped or header else ""
    if used.intersection(row.wrapped):
        roster.remark(f"Took each cell of several lines in {grid.label} as one name", shown)
    if header and grid.separator and len(row.cells) > len(header.cells):
        roster.remark(f"Check these names, whose lines in {grid.label} have more cells than headings", shown)

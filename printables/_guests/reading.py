"""From a file's bytes, or from typed names, to a guest list."""

import re
from collections.abc import Iterable
from dataclasses import replace

from printables._guests import cells
from printables._guests.column_option import EVERY_CELL, WHOLE_LINES, chosen_columns, find_heading_row
from printables._guests.encodings import codec_name, how_accents_were_read
from printables._guests.file_kinds import COMPOUND_FILE, ZIP, refuse_program_data
from printables._guests.grid import Grid, Row, filled_columns, tidy_cell
from printables._guests.header_row import find_header
from printables._guests.name_columns import NameColumns, find_name_columns, split_at_header
from printables._guests.roster import GuestList, Roster
from printables._guests.table_rows import read_table
from printables._guests.text_grid import text_grid
from printables._guests.typed_list import read_every_cell, read_lines, read_one_line, starts_with_table
from printables._support import limits
from printables._support.phrasing import quote
from printables._support.problems import Choice, PrintablesError
from printables._support.text_files import decode

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")  # with a word processor's


def read_guest_list(
    data: bytes, label: str, *, column: str | None = None, encoding: str | None = None
) -> GuestList:
    """Tell the kind of file from its content. `label` is only what messages call it."""
    if len(data) > limits.GUEST_LIST_BYTES:
        raise PrintablesError(
            f"Cannot read {label}: it is larger than {limits.GUEST_LIST_BYTES // limits.MEGABYTE} MB. "
            "Copy just the guests into a new file.",
            option="names",
        )
    if data.startswith((*ZIP, COMPOUND_FILE)):
        roster = Roster(label)
        return _guests_in(*_workbook_grid(data, label, tidy_cell(column or ""), roster), roster)
    decoded = decode(
        data, label, codec_name(encoding) if encoding else None, "encoding" if encoding else "names"
    )
    found = read_guest_text(decoded.text, label, column=column)
    doubt = how_accents_were_read((guest.name for guest in found.guests), decoded.encoding, label)
    return replace(found, notes=(doubt, *found.notes)) if doubt and not encoding else found


def read_guest_text(text: str, label: str, *, column: str | None = None) -> GuestList:
    refuse_program_data(text, label)
    option = tidy_cell(column or "")
    return _guests_in(_text_grid(_LINE_END.sub("\n", text), label, option), option, Roster(label))


def _guests_in(grid: Grid, option: str, roster: Roster) -> GuestList:
    if grid.rows:
        _read_grid(grid, option, roster)
    if not roster.guests:
        why = " ".join(roster.absences()) or "Add the guests, one on each line, and save it again."
        raise PrintablesError(f"There are no names to print in {grid.label}. {why}", option="names")
    return roster.finish()


def guests_from_names(names: Iterable[str]) -> GuestList:
    roster = Roster("the names given")
    for number, typed in enumerate(names, 1):
        if name := tidy_cell(typed):
            roster.add(name, f"number {number:,}")
    return roster.finish()


def _workbook_grid(data: bytes, label: str, option: str, roster: Roster) -> tuple[Grid, str]:
    # Imported here: zipfile and subprocess would slow every other start.
    from printables._guests.sheet_choice import choose_sheet
    from printables._guests.workbook import read_workbook

    sheets = read_workbook(data, label, roster)
    return choose_sheet(sheets, label, option, roster) if sheets else (Grid(label, ()), option)


def _text_grid(text: str, label: str, option: str) -> Grid:
    if option.lower() == WHOLE_LINES:
        return text_grid(text, label, whole_lines=True)
    grid = text_grid(text, label)
    wants_cells = (
        find_heading_row(grid.rows, option) is None if option else all(map(starts_with_table, grid.rows))
    )
    if wants_cells and not grid.separator:
        # Few lines have a separator, but here it is meant.
        return text_grid(text, label, split_all=True)
    return grid


def _read_grid(grid: Grid, option: str, roster: Roster) -> None:
    one_column = len(filled_columns(grid.rows)) == 1
    if option.lower() == WHOLE_LINES:
        whole = [Row(row.number, (" ".join(row.filled),)) for row in grid.rows]
        read_lines(replace(grid, rows=whole), None, roster, trusted=True)
        return
    header_index = find_header(grid.rows)
    if option.lower() == EVERY_CELL or (not option and all(map(starts_with_table, grid.rows))):
        body = split_at_header(grid.rows, header_index)[1]
        for row in grid.rows[: len(grid.rows) - len(body)]:
            roster.skip(" ".join(row.filled), grid.place(row))
        read_every_cell(grid, body, roster)
    elif option:
        columns = chosen_columns(grid, option)
        if one_column:
            read_lines(grid, columns.header_index, roster, trusted=True)
        else:
            read_table(grid, columns, roster)
            first = grid.rows[0].cell(columns.groups[0][0])
            if columns.header_index is None and len(columns.groups[0]) == 1 and first:
                roster.note(
                    f"Took {quote(first)} as a guest.", Choice("column", first, "takes it as a heading")
                )
    elif one_column:
        read_lines(grid, header_index, roster, trusted=False)
    elif header_index is None and _is_one_line_of_names(grid):
        read_one_line(grid, roster)
    elif header_index is None and _is_seating_plan(grid):
        read_table(grid, NameColumns(0, tuple((column,) for column in filled_columns(grid.rows[:1]))), roster)
    else:
        read_table(grid, find_name_columns(grid, header_index, roster), roster)


def _is_seating_plan(grid: Grid) -> bool:
    """A column of names under each of "Table 1", "Table 2" and so on."""
    top = grid.rows[0].filled
    return len(top) > 1 and all(map(cells.table_title, top))


def _is_one_line_of_names(grid: Grid) -> bool:
    long_data = (cell for cell in grid.rows[0].cells if cells.is_data(cell) and len(cell) > 5)
    return len(grid.rows) == 1 and not any(long_data)

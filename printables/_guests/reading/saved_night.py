"""Knowing a saved seating by its headings, and taking out the columns that the page adds to one."""

import re
from dataclasses import replace

from printables._guests.reading.grid import Grid, Row
from printables._guests.reading.guards import unguarded
from printables._guests.roster import SavedNight

OPTION = "Option: "  # before an option's name
WISH_HEADINGS = {"together": "Keep together", "apart": "Keep apart"}

_SEATS = re.compile(r"Table|Game \d")


def split_saved_night(grid: Grid) -> tuple[Grid, SavedNight | None]:
    """Each row repeats the options, so that a host may delete or sort any."""
    headings = grid.rows[0].cells
    options = {
        column: text.removeprefix(OPTION) for column, text in enumerate(headings) if text.startswith(OPTION)
    }
    wishes = {wish: headings.index(text) for wish, text in WISH_HEADINGS.items() if text in headings}
    seats = [text for text in headings if _SEATS.fullmatch(text)]
    has_nothing_else = len(headings) == 1 + len(seats)
    if headings[0] != "Name" or not seats or not (options or has_nothing_else):
        return grid, None
    values = {}
    for column, name in options.items():
        values[name] = unguarded(next((row.cell(column) for row in grid.rows[1:] if row.cell(column)), ""))
    rows = [_without(row, set(options)) for row in grid.rows] if options else grid.rows
    return replace(grid, rows=[row for row in rows if row.cells]), SavedNight(values, wishes)


def _without(row: Row, columns: set[int]) -> Row:
    cells = ["" if column in columns else text for column, text in enumerate(row.cells)]
    while cells and not cells[-1]:
        cells.pop()
    return replace(row, cells=tuple(cells))

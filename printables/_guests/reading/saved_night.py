"""Knowing a saved night by its headings. Its names need no question, and it brings its wishes and options."""

import re
from dataclasses import replace

from printables._guests.reading.grid import Grid, Row
from printables._guests.reading.guards import unguarded
from printables._guests.reading.options import Reading

OPTION = "Option: "  # before an option's name
WISH_HEADINGS = {"together": "Keep together", "apart": "Keep apart"}

_SEATS = re.compile(r"Table|Game \d")


def split_saved_night(grid: Grid, reading: Reading) -> tuple[Grid, Reading, dict[str, str] | None]:
    """Each row repeats the options, so that a host may delete or sort any. The earliest shape has none."""
    headings = grid.rows[0].cells
    options = {at: text.removeprefix(OPTION) for at, text in enumerate(headings) if text.startswith(OPTION)}
    seats = [text for text in headings if _SEATS.fullmatch(text)]
    if headings[0] != "Name" or not seats or not (options or len(headings) == 1 + len(seats)):
        return grid, reading, None
    if not options:
        return grid, reading, {}
    values = {}
    for column, name in options.items():
        values[name] = unguarded(next((row.cell(column) for row in grid.rows[1:] if row.cell(column)), ""))
    rows = [_without(row, set(options)) for row in grid.rows]
    together, apart = (heading if heading in headings else "" for heading in WISH_HEADINGS.values())
    reading = replace(
        reading, together=reading.together or together, apart=reading.apart or apart, as_is=True
    )
    return replace(grid, rows=[row for row in rows if row.cells]), reading, values


def _without(row: Row, columns: set[int]) -> Row:
    cells = ["" if column in columns else text for column, text in enumerate(row.cells)]
    while cells and not cells[-1]:
        cells.pop()
    return replace(row, cells=tuple(cells))

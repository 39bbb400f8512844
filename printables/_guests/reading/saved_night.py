"""Knowing a saved night by its headings, and taking its options out of it."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from printables._guests.reading.grid import Grid, Row
from printables._guests.reading.guards import guarded, unguarded
from printables._guests.reading.headings import SEARCHED_ROWS
from printables._guests.reading.options import Reading

OPTION = "Option: "  # before an option's name
GROUP_HEADINGS = {"together": "Keep together", "apart": "Keep apart"}

_SEATS = re.compile(r"table|game \d")


class SavedNight(NamedTuple):
    grid: Grid  # without its options
    reading: Reading
    options: dict[str, str]  # the earliest seatings have none


def saved_night_in(grid: Grid, reading: Reading) -> SavedNight | None:
    """Find a seating that we saved, however a host has sorted it, retitled it or moved its columns."""
    header = next((at for at, row in enumerate(grid.rows[:SEARCHED_ROWS]) if _is_our_header(row, at)), None)
    if header is None:
        return None
    headings = [text.casefold() for text in grid.rows[header].cells]
    prefix = OPTION.casefold()
    columns = {at: text.removeprefix(prefix) for at, text in enumerate(headings) if text.startswith(prefix)}
    body = grid.rows[header + 1 :]
    options = {}
    for column, name in columns.items():  # each row repeats them, so that any row may be deleted
        options[name] = unguarded(next((row.cell(column) for row in body if row.cell(column)), ""))
    rows = [*grid.rows[:header], _without(grid.rows[header], columns)]
    for row in body:
        name = row.cell(headings.index("name"))
        is_as_saved = bool(columns) and all(map(row.cell, columns)) and guarded(unguarded(name)) == name
        rows.append(replace(_without(row, columns), is_certain=is_as_saved))
    for keyword, heading in GROUP_HEADINGS.items():
        if heading.casefold() in headings and not getattr(reading, keyword):
            reading = replace(reading, **{keyword: heading})  # type: ignore[arg-type]
    return SavedNight(replace(grid, rows=[row for row in rows if row.cells]), reading, options)


def _is_our_header(row: Row, index: int) -> bool:
    headings = [text.casefold() for text in row.cells]
    seats = [text for text in headings if _SEATS.fullmatch(text)]
    has_options = any(text.startswith(OPTION.casefold()) for text in headings)
    is_the_earliest_shape = index == 0 and row.cells[0] == "Name" and len(headings) == 1 + len(seats)
    return "name" in headings and (has_options or (bool(seats) and is_the_earliest_shape))


def _without(row: Row, columns: Collection[int]) -> Row:
    cells = ["" if column in columns else text for column, text in enumerate(row.cells)]
    while cells and not cells[-1]:
        cells.pop()
    return replace(row, cells=tuple(cells))

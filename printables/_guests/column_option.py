"""The host's own choice of columns, from --column."""

import re
from collections.abc import Sequence

from printables._guests.grid import Grid, Row, filled_columns
from printables._guests.header_row import SEARCHED_COLUMNS, SEARCHED_ROWS, find_header
from printables._guests.name_columns import NameColumns, describe, split_at_header
from printables._guests.vocabulary import fold
from printables._support.phrasing import quote, some
from printables._support.problems import Choice, PrintablesError, Problem

WHOLE_LINES = "lines"
EVERY_CELL = "all"


def chosen_columns(grid: Grid, option: str) -> NameColumns:
    """`+` joins columns into one name, and `/` parts columns that hold different guests."""
    index = find_heading_row(grid.rows, option)
    if index is None:
        index = find_header(grid.rows)
    header, body = split_at_header(grid.rows, index)
    filled = filled_columns(grid.rows)
    groups = _resolve(option, header)
    if groups is None or not all(column in filled for group in groups for column in group):
        offered = filled[:12]
        choices = [Choice("column", grid.sheet_prefix + str(column + 1)) for column in offered]
        choices[0] = choices[0]._replace(effect="takes the first of those")
        text = (
            f"There is no column {quote(option)} in {grid.label}. It has "
            f"{some([describe(column, header, body) for column in offered], 12)}. "
            "Give a heading, a number or a letter."
        )
        raise PrintablesError(Problem(text, option="column", choices=choices))
    return NameColumns(index, groups)


def find_heading_row(rows: Sequence[Row], option: str) -> int | None:
    """The row that has the headings which the option names, if it names any."""
    if all(_is_position(part) for group in _parts(option) for part in group):
        return None
    usual = find_header(rows)
    order = [*([] if usual is None else [usual]), *range(min(len(rows), SEARCHED_ROWS))]
    return next((index for index in order if _resolve(option, rows[index], by_heading=True)), None)


def _parts(option: str) -> list[list[str]]:
    return [[part.strip() for part in re.split("[+,]", group)] for group in option.split("/")]


def _is_position(part: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,3}|[A-Za-z]", part))


def _resolve(option: str, header: Row | None, by_heading: bool = False) -> tuple[tuple[int, ...], ...] | None:
    # A heading may itself have a comma or a slash in it.
    if not _is_position(option) and (whole := _heading_column(option, header, exactly=True)) is not None:
        return ((whole,),)
    groups = []
    for group in _parts(option):
        columns = []
        for part in group:
            column = None if _is_position(part) else _heading_column(part, header, exactly=False)
            if column is None and (_is_position(part) or not by_heading):
                column = _position(part)
            if column is None:
                return None
            columns.append(column)
        groups.append(tuple(columns))
    return tuple(groups)


def _heading_column(wanted: str, header: Row | None, exactly: bool) -> int | None:
    headings = header.cells[:SEARCHED_COLUMNS] if header else ()
    for normalise in (str.casefold,) if exactly else (str.casefold, fold):
        normal = [normalise(heading) for heading in headings]
        if normalise(wanted) and normalise(wanted) in normal:
            return normal.index(normalise(wanted))
    return None


def _position(part: str) -> int | None:
    if re.fullmatch("[0-9]{1,5}", part):
        return int(part) - 1
    if re.fullmatch("[A-Za-z]{1,2}", part):
        return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(part.upper()))) - 1
    return None

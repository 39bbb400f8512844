"""A grid parted at its headings, and the ways in which a host names its columns."""

import re
from collections.abc import Iterable
from functools import cached_property

from printables._guests.reading import cells
from printables._guests.reading.grid import Grid, column_number, filled_columns
from printables._guests.reading.headings import (
    SEARCHED_COLUMNS,
    SEARCHED_ROWS,
    Heading,
    Topic,
    classify,
    find_header,
)
from printables._guests.reading.mapping import Groups
from printables._guests.reading.words import fold
from printables._support.phrasing import phrase, quote, some
from printables._support.problems import Choice, Kind, PrintablesError, Problem


class HeadedGrid:
    def __init__(self, grid: Grid, header_index: int | None) -> None:
        self.grid = grid
        self.header = None if header_index is None else grid.rows[header_index]
        self.first_row = 0 if header_index is None else header_index + 1
        self.body = grid.rows[self.first_row :]

    @cached_property
    def filled(self) -> list[int]:
        return [column for column in filled_columns(self.body) if column < SEARCHED_COLUMNS]

    @cached_property
    def headings(self) -> dict[int, Heading]:
        texts = self.header.cells[:SEARCHED_COLUMNS] if self.header else ()
        unheaded = dict.fromkeys(self.filled, Heading(Topic.UNKNOWN))
        return dict(sorted((unheaded | dict(enumerate(map(classify, texts)))).items()))

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def about(self, *topics: Topic) -> list[int]:
        return [c for topic in topics for c in self.filled if self.headings[c].topic is topic]

    def name_of(self, columns: Iterable[int]) -> str:
        """For a phrase: each one's heading, or else its number."""
        return ", ".join(
            quote(self.heading(column)) if self.heading(column) else str(column + 1) for column in columns
        )

    def describe(self, columns: Iterable[int], most: int) -> str:
        def described(column: int) -> str:
            heading = f" {quote(self.heading(column))}" if self.heading(column) else ""
            examples = ", ".join(quote(value, 25) for value in cells.sample(self.body, column)[:2])
            return f"column {column + 1}{heading} ({examples or 'empty'})"

        return some([described(column) for column in columns], most)

    def spelling(self, column: int) -> str:
        """What a host would type for the column."""
        heading = self.heading(column)
        is_typable = re.fullmatch(r"\w[\w ?-]{3,30}", heading) and fold(heading) != "none"
        return heading if is_typable and self.resolve(heading) == ((column,),) else str(column + 1)

    def resolve(self, typed: str) -> Groups | None:
        """`+` joins columns into one name, and `/` parts columns that hold different guests."""
        if (whole := self._column(typed)) is not None:  # a heading may itself have a comma or a slash
            return ((whole,),)
        groups = [
            [self._column(part.strip()) for part in re.split("[+,]", group)] for group in typed.split("/")
        ]
        found = tuple(tuple(column for column in group if column is not None) for group in groups)
        return found if list(map(list, found)) == groups else None

    def require(self, typed: str, option: str) -> Groups:
        if groups := self.resolve(typed):
            return groups
        offered, prefix = filled_columns(self.grid.rows)[:12], self.grid.sheet_prefix * (option == "column")
        choices = [Choice(option, prefix + str(c + 1), label=self.name_of([c])) for c in offered]
        choices[0] = choices[0]._replace(effect="takes the first of those")
        text = (
            f"There is no column {quote(typed)} in {self.grid.label}. It has {self.describe(offered, 12)}. "
            "Give a heading, a number or a letter."
        )
        text = phrase("That column is not in this list. Choose another.").instead_of(text)
        raise PrintablesError(Problem(text, option=option, choices=choices, kind=Kind.NO_SUCH_COLUMN))

    def _column(self, typed: str) -> int | None:
        if not _is_position(typed):
            for normalise in (str.casefold, fold):
                normal = (
                    [normalise(text) for text in self.header.cells[:SEARCHED_COLUMNS]] if self.header else []
                )
                if normalise(typed) and normalise(typed) in normal:
                    return normal.index(normalise(typed))
        column = -1
        if re.fullmatch("[0-9]{1,5}", typed):
            column = int(typed) - 1
        elif re.fullmatch("[A-Za-z]{1,2}", typed):
            column = column_number(typed)
        return column if column in self.filled or (column >= 0 and self.heading(column)) else None


def _is_position(part: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,3}|[A-Za-z]", part.strip()))


def header_with(grid: Grid, typed: str) -> int | None:
    """The row that has the headings which the host named, if they named any."""
    if all(map(_is_position, re.split("[+,/]", typed))) or not typed:
        return None
    usual = find_header(grid.rows)
    order = [*([] if usual is None else [usual]), *range(min(len(grid.rows), SEARCHED_ROWS))]
    tops = ((index, HeadedGrid(Grid(grid.label, grid.rows[index : index + 1]), 0)) for index in order)
    return next((index for index, top in tops if top.resolve(typed)), None)

"""What nearly all of a list's rows have in common, in any language."""

from collections import Counter
from collections.abc import Collection, Sequence

from printables._guests.reading import cells
from printables._guests.reading.grid import Row

_NEARLY_ALL = 0.75


def is_nearly_all(count: int, total: int) -> bool:
    return count >= 2 and count >= min(_NEARLY_ALL * total, total - 1)


class UsualRow:
    """The columns that nearly all the rows fill, and those that they fill with figures or addresses."""

    def __init__(self, rows: Sequence[Row], ignored: Collection[int | None]) -> None:
        sample = rows[:: len(rows) // cells.SAMPLE_ROWS + 1]
        filled = Counter[int]()
        with_data = Counter[int]()
        for row in sample:
            for column, text in enumerate(row.cells):
                if text and column not in ignored:
                    filled[column] += 1
                    with_data[column] += cells.is_data(text)
        self._ignored = ignored
        self._have_cells = is_nearly_all(sum(map(self._has_cells, sample)), len(sample))
        self._filled = [column for column in filled if is_nearly_all(filled[column], len(sample))]
        self._with_data = {column for column in filled if is_nearly_all(with_data[column], len(sample))}

    def lacks(self, row: Row) -> int:
        """Count the usual cells that the row leaves empty, or has words in where the others have none."""
        if not self._filled:  # they may each fill another, as in a poll
            return int(self._have_cells and not self._has_cells(row))
        return sum(not self._is_as_usual(row.cell(column), column) for column in self._filled)

    def is_unlike(self, row: Row) -> bool:
        """Say whether the row lacks at least half of the usual cells."""
        return 2 * self.lacks(row) >= max(len(self._filled), 1)

    def _has_cells(self, row: Row) -> bool:
        return any(text for column, text in enumerate(row.cells) if column not in self._ignored)

    def _is_as_usual(self, text: str, column: int) -> bool:
        return cells.is_data(text) if column in self._with_data else bool(text)

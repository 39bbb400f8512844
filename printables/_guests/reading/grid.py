"""Rows of tidy cells, from a text file or a workbook alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from printables._guests.roster import RowDoubt, too_many_names
from printables._support import host_phrases, limits
from printables._support.problems import PrintablesError
from printables._support.typed_text import tidy

# Well above the limit on names, since rows may be left out and exports have many columns.
MOST_ROWS = 5 * limits.NAMES
MOST_CELLS = 100 * limits.NAMES
LONGEST_CELL = limits.CELL_CHARACTERS

_EMPTY = ("null", "NULL", "undefined")  # as programs write a cell that has no value
_RULE_MARKS = "-=_*+:|~`–—─ "


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[str, ...]
    wrapped: tuple[int, ...] = ()  # the columns whose cell held a line break
    doubt: RowDoubt | None = None  # why the row may be no guest's, whatever it says
    is_certain: bool = False  # its name is one guest's, however it looks
    is_section: bool = False  # it heads the lines below it

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    """Rows are never blank, and never end in an empty cell."""

    label: str
    rows: Sequence[Row]
    separator: str = ""  # of a text file's cells
    is_typed: bool = False  # as against a CSV file or a workbook
    # What a value of --column has to start with to mean this sheet.
    sheet_prefix: str = ""
    # The text of cells that are merged with the one above, by row number and column.
    merged: dict[tuple[int, int], str] = field(default_factory=dict)
    doubt: str = ""  # about the file as a whole

    def shared_cell(self, row: Row, column: int) -> str:
        return row.cell(column) or self.merged.get((row.number, column), "")


def tidy_rows(records: Iterable[tuple[int, Sequence[str]]], label: str) -> list[Row]:
    kept = []
    cells = 0
    for number, record in records:
        cells += len(record)
        kept.append((number, record))
        if len(kept) > MOST_ROWS:
            raise too_many_names(label)
        if cells > MOST_CELLS:
            raise too_many_cells(label)
    rows = (_tidy_row(number, record) for number, record in kept)
    return [row for row in rows if row.cells and not _is_rule(row)]


def tidy_cell(text: str) -> str:
    if len(text) > LONGEST_CELL:
        text = " ".join(text.split(maxsplit=LONGEST_CELL))
    # Composing a long run of accents takes quadratic time, and so long a cell is no name anyway.
    return tidy(text) if len(text) <= LONGEST_CELL else text[:LONGEST_CELL]


def too_many_cells(label: str) -> PrintablesError:
    text = (
        f"There is far more in {label} than a list of {limits.NAMES:,} names needs. "
        "Copy just the guests into a new file."
    )
    return PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    """Turn a column's letters into its index, which is 0 for A."""
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters.upper()[::-1])) - 1


def _tidy_row(number: int, record: Sequence[str]) -> Row:
    cells = [cell and tidy_cell(cell) for cell in record]
    if len(cells) > 1:
        cells = ["" if cell in _EMPTY else cell for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    wrapped = tuple(column for column, cell in enumerate(record) if "\n" in cell and "\n" in cell.strip())
    return Row(number, tuple(cells), wrapped)


def _is_rule(row: Row) -> bool:
    return not any(cell.strip(_RULE_MARKS) for cell in row.cells)

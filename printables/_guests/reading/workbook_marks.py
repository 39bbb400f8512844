"""What a workbook says and calamine does not: hidden and struck rows, and cells with no value."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse

from printables._guests.reading.file_kinds import far_off_cell
from printables._guests.reading.grid import MOST_CELLS, column_letters, too_many_cells
from printables._guests.roster import RowDoubt
from printables._support.phrasing import phrase

HIDDEN = RowDoubt(phrase("its row is hidden"))
STRUCK = RowDoubt(phrase("it is struck through"), is_unlikely=True)
NO_PART = b"<none/>"  # read in place of a part that the workbook lacks
_LARGEST_AREA = 5_000_000  # calamine allocates every cell between a sheet's corners
_LAST_ROW = 99_999


@dataclass
class Marks:
    """Of one sheet. Rows count from 1, and columns from 0."""

    doubts: dict[int, RowDoubt] = field(default_factory=dict)  # by row
    unread: dict[tuple[int, int], str] = field(default_factory=dict)  # the error or the formula in a cell
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # a row, a column, and the row above


def elements(content: bytes, label: str) -> Iterator[Element]:
    """Yield each element as it ends, and so after its children."""
    for count, (_, element) in enumerate(iterparse(io.BytesIO(content))):
        if count > 2 * MOST_CELLS:
            raise too_many_cells(label)
        yield element


def attribute(element: Element, name: str) -> str:
    """Return an attribute's value, in whichever namespace it is."""
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")


def require_near(row: int, column: int, label: str) -> None:
    if row > _LAST_ROW or row * (column + 1) > _LARGEST_AREA:
        raise far_off_cell(label, f"{column_letters(column)}{row}")

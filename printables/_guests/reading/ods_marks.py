"""The marks in an .ods workbook."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printables._guests.reading.grid import MOST_ROWS
from printables._guests.reading.workbook_marks import (
    HIDDEN,
    NO_PART,
    STRUCK,
    Marks,
    attribute,
    elements,
    require_near,
)
from printables._support.archives import Files

_MOST_COLUMNS = 16_384
_LINE = ("text-line-through-style", "text-line-through-type")  # LibreOffice may write just one


class _Struck:
    """The styles that strike text through, and those columns of the present sheet that have one."""

    def __init__(self) -> None:
        self.styles: set[str] = set()
        self.columns: list[bool] = []

    def add_style(self, style: Element) -> None:
        values = {attribute(properties, name) for properties in style for name in _LINE}
        if any(values):
            is_struck = "none" not in values
        else:
            is_struck = attribute(style, "parent-style-name") in self.styles
        if is_struck:
            self.styles.add(attribute(style, "name"))

    def add_column(self, column: Element) -> None:
        repeats = min(_repeats(column, "columns"), _MOST_COLUMNS - len(self.columns))
        self.columns += [attribute(column, "default-cell-style-name") in self.styles] * repeats

    def includes(self, cell: Element, column: int) -> bool:
        parts = cell.iterfind("{*}p//{*}span")
        if any(attribute(part, "style-name") in self.styles for part in parts):
            return True
        if own_style := attribute(cell, "style-name"):
            return own_style in self.styles
        return column < len(self.columns) and self.columns[column]


def ods_marks(parts: Files, label: str) -> Iterator[tuple[str, Marks]]:
    """Read each sheet's name and marks."""
    struck = _Struck()
    for element in elements(parts.get("styles.xml", NO_PART), label):
        if element.tag.endswith("}style"):
            struck.add_style(element)
    marks, number = Marks(), 1
    for element in elements(parts["content.xml"], label):
        if element.tag.endswith("}style"):
            struck.add_style(element)
        elif element.tag.endswith("}table-column"):
            struck.add_column(element)
        elif element.tag.endswith("}table-row"):
            repeats = _repeats(element, "rows")
            _mark_row(element, range(number, number + repeats), struck, marks, label)
            number += repeats
            element.clear()
        elif element.tag.endswith("}table"):
            yield attribute(element, "name"), marks
            marks, number = Marks(), 1
            struck.columns.clear()


def _mark_row(row: Element, numbers: range, struck: _Struck, marks: Marks, label: str) -> None:
    column = -1
    for cell in row:
        column += _repeats(cell, "columns")
        kinds = [value for name, value in cell.attrib.items() if name.endswith("}value-type")]
        formula = attribute(cell, "formula")
        if not kinds and not formula:
            continue
        require_near(numbers[-1], column, label)
        if attribute(row, "visibility") in ("collapse", "filter"):
            marks.doubts |= dict.fromkeys(numbers, HIDDEN)
        if struck.includes(cell, column):
            marks.doubts |= dict.fromkeys(numbers, STRUCK)
        top = numbers[0]
        spanned = min(int(attribute(cell, "number-rows-spanned") or 1), MOST_ROWS - len(marks.merges))
        marks.merges += [(below, column, top) for below in range(top + 1, top + spanned)]
        if "error" in kinds or not kinds:
            marks.unread[numbers[0], column] = "".join(cell.itertext()) or formula.removeprefix("of:")


def _repeats(element: Element, rows_or_columns: str) -> int:
    return int(attribute(element, f"number-{rows_or_columns}-repeated") or 1)

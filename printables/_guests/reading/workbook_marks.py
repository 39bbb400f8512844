"""What a workbook's XML says and calamine does not: hidden and struck rows, and cells with no value."""

import io
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

from printables._guests.reading.file_kinds import damaged, far_off_cell
from printables._guests.reading.grid import MOST_CELLS, column_letters, column_number, too_many_cells
from printables._support.archives import Files
from printables._support.phrasing import phrase

_HIDDEN = phrase("its row is hidden")
_STRUCK = phrase("it is struck through")
_LARGEST_AREA = 5_000_000  # calamine allocates every cell between a sheet's corners
_LAST_ROW = 99_999
_TRUE = ("1", "true")


@dataclass
class Marks:
    """Of one sheet. Rows count from 1, and columns from 0."""

    doubts: dict[int, str] = field(default_factory=dict)  # by row
    unread: dict[tuple[int, int], str] = field(default_factory=dict)  # the error or the formula in a cell


def marks_in(parts: Files, label: str) -> dict[str, Marks]:
    """By the sheets' names. It refuses a cell that lies far beyond any list."""
    try:
        return dict(
            _ods_marks(parts["content.xml"], label) if "content.xml" in parts else _xlsx_marks(parts, label)
        )
    except (ParseError, ValueError, LookupError):
        raise damaged(label) from None


def _xlsx_marks(parts: Files, label: str) -> Iterator[tuple[str, Marks]]:
    if "xl/workbook.xml" not in parts:  # a binary workbook, which calamine reads alone
        return
    targets = {
        one.get("Id"): one.get("Target", "") for one in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    fonts = [font.find("{*}strike") for font in styles.iterfind("{*}fonts/*")]
    struck_fonts = {
        str(n) for n, strike in enumerate(fonts) if strike is not None and strike.get("val", "1") in _TRUE
    }
    struck = {
        str(n)
        for n, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        if style.get("fontId") in struck_fonts
    }
    for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/*"):
        path = posixpath.normpath(posixpath.join("/xl", targets[_attribute(sheet, "id")])).lstrip("/")
        yield sheet.get("name", ""), _xlsx_sheet(parts.get(path, b"<none/>"), struck, label)


def _xlsx_sheet(content: bytes, struck: set[str], label: str) -> Marks:
    marks = Marks()
    number = 0
    for row in (element for element in _elements(content, label) if element.tag.endswith("}row")):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in _TRUE:
            marks.doubts[number] = _HIDDEN
        for position, cell in enumerate(row):
            if not len(cell):  # it has only a style
                continue
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_number(letters) if letters else position
            _require_near(number, column, label)
            if cell.get("s") in struck:
                marks.doubts[number] = _STRUCK
            if cell.get("t") == "e":
                marks.unread[number, column] = cell.findtext("{*}v") or "#N/A"
            elif cell[0].tag.endswith("}f") and not cell.findtext("{*}v") and cell.get("t") != "str":
                marks.unread[number, column] = f"={cell[0].text or '…'}"
        row.clear()
    return marks


def _ods_marks(content: bytes, label: str) -> Iterator[tuple[str, Marks]]:
    struck = set()
    marks, number = Marks(), 1
    for element in _elements(content, label):
        if element.tag.endswith("}style"):
            if any(_attribute(own, "text-line-through-style") not in ("", "none") for own in element):
                struck.add(_attribute(element, "name"))
        elif element.tag.endswith("}table-row"):
            repeats = int(_attribute(element, "number-rows-repeated") or 1)
            _mark_ods_row(element, range(number, number + repeats), struck, marks, label)
            number += repeats
            element.clear()
        elif element.tag.endswith("}table"):
            yield _attribute(element, "name"), marks
            marks, number = Marks(), 1


def _mark_ods_row(row: Element, numbers: range, struck: set[str], marks: Marks, label: str) -> None:
    column = -1
    for cell in row:
        column += int(_attribute(cell, "number-columns-repeated") or 1)
        kinds = [value for name, value in cell.attrib.items() if name.endswith("}value-type")]
        formula = _attribute(cell, "formula")
        if not kinds and not formula:
            continue
        _require_near(numbers[-1], column, label)
        if _attribute(row, "visibility") in ("collapse", "filter"):
            marks.doubts |= dict.fromkeys(numbers, _HIDDEN)
        if _attribute(cell, "style-name") in struck:
            marks.doubts |= dict.fromkeys(numbers, _STRUCK)
        if "error" in kinds or not kinds:
            marks.unread[numbers[0], column] = "".join(cell.itertext()) or formula.removeprefix("of:")


def _elements(content: bytes, label: str) -> Iterator[Element]:
    for count, (_, element) in enumerate(iterparse(io.BytesIO(content))):
        if count > 2 * MOST_CELLS:
            raise too_many_cells(label)
        yield element


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")


def _require_near(row: int, column: int, label: str) -> None:
    if row > _LAST_ROW or row * (column + 1) > _LARGEST_AREA:
        raise far_off_cell(label, f"{column_letters(column)}{row}")

"""The marks in an .xlsx workbook."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from printables._guests.reading.grid import column_number
from printables._guests.reading.workbook_archive import plain_part_name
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

_TRUE = ("1", "true")


class _Struck(NamedTuple):
    """By their numbers, as a cell refers to them."""

    styles: set[str]
    shared_strings: set[str]

    def includes(self, cell: Element) -> bool:
        if cell.get("s") in self.styles:
            return True
        if cell.get("t") == "s":
            return cell.findtext("{*}v") in self.shared_strings
        return cell.get("t") == "inlineStr" and any(map(_has_struck_part, cell))


def xlsx_marks(parts: Files, label: str) -> Iterator[tuple[str, Marks]]:
    """With each sheet's name."""
    parts = {plain_part_name(name): part for name, part in parts.items()}
    targets = {
        one.get("Id"): one.get("Target", "") for one in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    struck = _Struck(
        _struck_styles(parts.get("xl/styles.xml", NO_PART)),
        _struck_strings(parts.get("xl/sharedstrings.xml", NO_PART), label),
    )
    for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/*"):
        path = posixpath.normpath(posixpath.join("/xl", targets[attribute(sheet, "id")])).lstrip("/")
        yield sheet.get("name", ""), _sheet_marks(parts.get(plain_part_name(path), NO_PART), struck, label)


def _struck_styles(content: bytes) -> set[str]:
    root = fromstring(content)
    fonts = {str(number) for number, font in enumerate(root.iterfind("{*}fonts/*")) if _strikes(font)}
    styles = enumerate(root.iterfind("{*}cellXfs/*"))
    return {str(number) for number, style in styles if style.get("fontId") in fonts}


def _struck_strings(content: bytes, label: str) -> set[str]:
    struck = set()
    strings = (element for element in elements(content, label) if element.tag.endswith("}si"))
    for number, string in enumerate(strings):
        if _has_struck_part(string):
            struck.add(str(number))
        string.clear()
    return struck


def _has_struck_part(string: Element) -> bool:
    return any(map(_strikes, string.iterfind("{*}r/{*}rPr")))


def _strikes(font: Element) -> bool:
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val", "1") in _TRUE


def _sheet_marks(content: bytes, struck: _Struck, label: str) -> Marks:
    marks = Marks()
    number = 0
    for row in (element for element in elements(content, label) if element.tag.endswith("}row")):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in _TRUE:
            marks.doubts[number] = HIDDEN
        for position, cell in enumerate(row):
            if not len(cell):  # it has only a style
                continue
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_number(letters) if letters else position
            require_near(number, column, label)
            if struck.includes(cell):
                marks.doubts[number] = STRUCK
            if cell.get("t") == "e":
                marks.unread[number, column] = cell.findtext("{*}v") or "#N/A"
            elif cell[0].tag.endswith("}f") and not cell.findtext("{*}v") and cell.get("t") != "str":
                marks.unread[number, column] = f"={cell[0].text or '…'}"
        row.clear()
    return marks

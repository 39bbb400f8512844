"""The sheets of an .xlsx, .xls or .ods workbook."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from printables._guests.questions import without_shell_marks
from printables._guests.reading import grid
from printables._guests.reading.file_kinds import PASTE, ZIP, damaged, far_off_cell, locked, not_a_list
from printables._guests.reading.grid import Grid
from printables._guests.reading.ods_marks import ods_marks
from printables._guests.reading.workbook_archive import checked_parts, repacked
from printables._guests.reading.workbook_marks import HIDDEN, STRUCK, Marks
from printables._guests.reading.xlsx_marks import xlsx_marks
from printables._guests.roster import too_many_names
from printables._support.archives import Files
from printables._support.phrasing import phrase, quote
from printables._support.platform import platform
from printables._support.typed_text import tidy

_UNSEEN_MARKS = phrase("We cannot see whether any row is hidden or struck through. Are all of these coming?")
_SECONDS = 15
_MEMORY = 700 * 1024**2
# Older Office files share one container, and differ in the names of its streams.
_OTHER_STREAMS = (
    ("WordDocument", "a Word document"),
    ("PowerPoint Document", "a PowerPoint presentation"),
    ("__substg1.0_", "an Outlook message"),
)


@dataclass(frozen=True)
class Worksheet:
    name: str
    prefix: str  # what a host would type for it, at the start of --column
    hidden: bool
    grid: Grid


def read_workbook(data: bytes, label: str) -> list[Worksheet]:
    """Return the sheets that are not empty."""
    marks: dict[str, Marks] | None
    if data.startswith(ZIP):
        parts = checked_parts(data, label)
        marks = _xml_marks(parts, label)  # first, since it refuses a cell that lies far beyond any list
        found = _cells(repacked(parts), label)
    else:
        _refuse_other_office_files(data, label)
        marks = _xls_marks(
            data, label
        )  # first, since calamine does not tell a locked file from a damaged one
        found = _cells(data, label)
    sheets = []
    for position, one in enumerate(found, 1):
        own_marks = None if marks is None else marks.get(one["name"], Marks())
        sheets.append(_sheet(one, position, own_marks, label, alone=len(found) == 1))
    return [sheet for sheet in sheets if sheet.grid.rows]


def _refuse_other_office_files(data: bytes, label: str) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise locked(label)
    for stream, kind in _OTHER_STREAMS:
        if stream.encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
            raise not_a_list(label, kind, PASTE)


def _xml_marks(parts: Files, label: str) -> dict[str, Marks]:
    read = ods_marks if "content.xml" in parts else xlsx_marks
    try:
        return dict(read(parts, label))
    except (ParseError, ValueError, LookupError):
        raise damaged(label) from None


def _xls_marks(data: bytes, label: str) -> dict[str, Marks] | None:
    """Return None where xlrd cannot read them. calamine may still read the cells."""
    reply = _run_worker("xls_marks_worker.py", (), data, label)
    if reply.get("trouble") == "password":
        raise locked(label)
    if "sheets" not in reply:
        return None
    marks = {}
    for name, found in reply["sheets"].items():
        doubts = dict.fromkeys(found["hidden"], HIDDEN)
        doubts |= dict.fromkeys(found["struck"], STRUCK)
        unread = {(row, column): error for row, column, error in found["errors"]}
        marks[name] = Marks(doubts, unread)
    return marks


def _run_worker(name: str, arguments: Sequence[int], data: bytes, label: str) -> Any:
    try:
        answer = platform.run_apart(Path(__file__).with_name(name), arguments, data, _SECONDS, _MEMORY)
    except TimeoutError:
        raise grid.too_many_cells(label) from None
    except MemoryError:
        raise far_off_cell(label) from None
    if not answer:
        raise damaged(label)
    return json.loads(answer)


def _cells(data: bytes, label: str) -> list[dict[str, Any]]:
    limits = (grid.MOST_ROWS, grid.MOST_CELLS, grid.LONGEST_CELL)
    match _run_worker("workbook_worker.py", limits, data, label):
        case {"sheets": sheets}:
            return list(sheets)
        case {"trouble": ["far", row, column]}:
            raise far_off_cell(label, f"{grid.column_letters(column)}{row + 1}")
        case {"trouble": ["memory"]}:
            raise far_off_cell(label)
        case {"trouble": ["rows"]}:
            raise too_many_names(label)
        case {"trouble": ["cells"]}:
            raise grid.too_many_cells(label)
        case {"trouble": ["password"]}:
            raise locked(label)
    raise damaged(label)


def _sheet(found: dict[str, Any], position: int, marks: Marks | None, label: str, alone: bool) -> Worksheet:
    doubt = _UNSEEN_MARKS if marks is None else ""
    marks = marks or Marks()
    name = tidy(found["name"][:100])
    records: dict[int, list[str]] = dict(found["rows"])
    for (number, column), text in marks.unread.items():
        record = records.setdefault(number, [])
        record += [""] * (column + 1 - len(record))
        record[column] = text
    rows = grid.tidy_rows(sorted(records.items()), label)
    rows = [
        replace(row, doubt=marks.doubts[row.number]) if row.number in marks.doubts else row for row in rows
    ]
    by_number = {row.number: row for row in rows}
    merges = [*found["merges"], *marks.merges]
    merged = {(row, column): by_number[top].cell(column) for row, column, top in merges if top in by_number}
    prefix = _prefix(name, position)
    own_label = label if alone else f"{label} (sheet {quote(name)})"
    own_grid = Grid(own_label, rows, sheet_prefix="" if alone else prefix, merged=merged, doubt=doubt)
    return Worksheet(name, prefix, found["hidden"], own_grid)


def _prefix(name: str, position: int) -> str:
    """Name a sheet as --column does. Its position tells "A$" from "A", and no sheet's name has a colon."""
    plain = without_shell_marks(name)
    return f"{name}!" if plain == name else f"{plain}:{position}!"

"""Reading a reviewer's workbook, however they have rearranged it."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import openpyxl
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.xml.constants import COMMENTS_NS
from openpyxl.xml.functions import fromstring

from printables._guests.reading.workbook_archive import checked_parts, repacked
from printables._support.problems import PrintablesError
from printables._translation.language import normal_tag

HEADINGS = ("English", "Translation", "Notes", "Plural form")
# A hidden sheet with each row's English, plural form and translation.
# It tells the reviewer's edits from what has changed in the file since.
COPY_SHEET = "As exported"
# The key of that translation among a row's cells. Until 3.0 it was a column too, which the copy overrules.
EXPORTED = "before review"

_MOST_ROWS = 5_000
_MOST_COLUMNS = 100
_SEARCHED = 20  # sheets, and rows of each
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")  # a spreadsheet may curl the quotes in a cell that is edited
_THREAD_OPENING = re.compile(r"(?s)^\[Threaded comment\].*?Comment:")  # Excel's, for older readers


class ReviewRow(NamedTuple):
    number: int
    cells: Mapping[str, str]  # by our headings, in small letters
    remarks: list[str]  # in cell comments, and in the reviewer's own columns


class Review(NamedTuple):
    tag: str  # of its language, if it still says
    rows: list[ReviewRow]
    made: str  # when it was exported, which tells a workbook that is sent again from a new one


def flat(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).split())


def read_review(data: bytes, label: str) -> Review:
    unreadable = PrintablesError(f"{label} is not a whole .xlsx workbook. Save it again as Excel (.xlsx).")
    if not data.startswith(b"PK"):
        raise unreadable
    checked = repacked(checked_parts(data, label))
    try:
        with warnings.catch_warnings(action="ignore"):
            review = _review_in(checked)
    except Exception:  # on a damaged file openpyxl raises nearly every built-in kind
        raise unreadable from None
    if review is None:
        raise PrintablesError(
            f"{label} has no columns headed English and Translation. Use the workbook that was exported."
        )
    return review


def _review_in(data: bytes) -> Review | None:
    """Read whichever sheet has our headings. It is opened read-only, or a merged range can take for ever."""
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in book.worksheets[:_SEARCHED]:
        values = sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
        rows = [
            ["" if value is None else str(value).replace("_x000D_", "") for value in row] for row in values
        ]
        for top, headings in enumerate(rows[:_SEARCHED]):
            if {"english", "translation"} <= {flat(heading).lower() for heading in headings}:
                comments = _comments_by_row(data, sheet)
                numbered = enumerate(rows[top + 1 :], top + 2)
                # A spreadsheet may drop one, and a reviewer the other.
                tags = (book.properties.language, sheet.title)
                tag = next((tag for tag in tags if tag and normal_tag(tag) == tag), "")
                found = [_row(number, headings, row, comments[number]) for number, row in numbered]
                return Review(tag, _with_exported(found, book), _time_of_export(book))
    return None


def _time_of_export(book: Any) -> str:
    return str(book[COPY_SHEET]["D1"].value) if COPY_SHEET in book else ""


def _with_exported(rows: list[ReviewRow], book: Any) -> list[ReviewRow]:
    if COPY_SHEET not in book:
        return rows
    copy = book[COPY_SHEET].iter_rows(max_row=_MOST_ROWS, max_col=3, values_only=True)
    texts = ([str(value or "") for value in values] for values in copy)
    exported = {(flat(english), flat(form)): text for english, form, text in texts}
    completed = []
    for row in rows:
        key = flat(row.cells["english"]), flat(row.cells.get("plural form", ""))
        earlier = {EXPORTED: exported[key]} if key in exported else {}
        completed.append(row._replace(cells={**row.cells, **earlier}))
    return completed


def _row(number: int, headings: list[str], texts: list[str], comments: list[str]) -> ReviewRow:
    ours = [*map(str.lower, HEADINGS), EXPORTED]
    cells: dict[str, str] = {}
    remarks = []
    for heading, text in zip(headings, texts, strict=True):
        name = flat(heading).lower() if heading else ""
        if name in ours and name not in cells:
            cells[name] = text
        elif text.strip():
            remarks.append(flat(f"{heading}: {text}" if name else text))
    return ReviewRow(number, cells, [*remarks, *comments])


def _comments_by_row(data: bytes, sheet: Any) -> defaultdict[int, list[str]]:
    """Read the cells' comments from the archive, since a read-only sheet has none."""
    comments = defaultdict[int, list[str]](list)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        folder, _, name = sheet._worksheet_path.rpartition("/")
        relations = f"{folder}/_rels/{name}.rels"
        parts = (
            get_dependents(archive, relations).find(COMMENTS_NS) if relations in archive.namelist() else ()
        )
        for part in parts:
            tree: Any = fromstring(archive.read(part.target))
            found: Any = CommentSheet.from_tree(tree)
            for cell, comment in found.comments:
                comments[coordinate_to_tuple(cell)[0]].append(flat(_THREAD_OPENING.sub("", comment.text)))
    return comments

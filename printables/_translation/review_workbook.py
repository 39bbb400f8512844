"""A translation as a workbook for a reviewer, and the reviewer's edits brought back."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill

from printables._guests.reading.workbook_archive import repack
from printables._support.phrasing import quote
from printables._support.problems import Place, PrintablesError, Problem, Problems
from printables._translation.catalog import Catalog, listed_counts
from printables._translation.messages import Message
from printables._translation.po import FUZZY, Entry

# "Before review" tells the reviewer's edits from what has changed in the file since.
_WIDTHS = {"English": 55, "Translation": 55, "Notes": 60, "Plural form": 22, "Before review": 55}
_MOST_ROWS, _MOST_COLUMNS, _SEARCHED_ROWS = 5_000, 100, 20
_NOT_IN_CELLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")  # a spreadsheet may curl the quotes in a cell that is edited
_TO_REVIEW = "Marked for review: its English may have changed."
_CHARACTERS_IN_LINE, _LINE_HEIGHT = 52, 15


class Imported(NamedTuple):
    changes: list[str]  # one line for each
    warnings: list[Problem]


def workbook_of(catalog: Catalog, messages: Sequence[Message]) -> bytes:
    """The catalog must be up to date with the messages."""
    book = openpyxl.Workbook()
    sheet, direction = book.worksheets[0], 2 if catalog.language.writing.right_to_left else 1
    sheet.title, sheet.freeze_panes = catalog.language.tag, "A2"
    sheet.append(list(_WIDTHS))
    for head, letter, width in zip(sheet[1], "ABCDE", _WIDTHS.values(), strict=True):
        head.font, head.fill = Font(bold=True), PatternFill("solid", fgColor="F8EEE2")
        sheet.column_dimensions[letter].width = width
    rows = (row for message in messages for row in _rows(catalog, catalog.entries[message.source]))
    for number, texts in enumerate(rows, 2):
        for column, text in enumerate(texts, 1):
            cell = sheet.cell(number, column, _NOT_IN_CELLS.sub("", text))
            cell.data_type, cell.number_format = "s", "@"  # or a leading = would make a formula
            order = direction if column in (2, 5) else 1
            cell.alignment = Alignment(wrap_text=True, vertical="top", readingOrder=order)
        lines = max(sum(len(line) // _CHARACTERS_IN_LINE + 1 for line in text.split("\n")) for text in texts)
        sheet.row_dimensions[number].height = lines * _LINE_HEIGHT + 4
    sheet.auto_filter.ref = sheet.dimensions
    book.save(file := io.BytesIO())
    return file.getvalue()


def _rows(catalog: Catalog, entry: Entry) -> Iterator[tuple[str, ...]]:
    notes = "\n".join([*[_TO_REVIEW] * (FUZZY in entry.flags), " ".join(entry.notes), *entry.comments])
    if entry.plural is None:
        yield entry.english[0], entry.forms[0], notes, "", entry.forms[0]
        return
    for number, (form, counts) in enumerate(zip(entry.forms, catalog.counts_by_form, strict=False)):
        if counts:
            yield entry.english[counts != [1]], form, notes, f"Form {number}: {listed_counts(counts)}", form


def bring_back(data: bytes, label: str, catalog: Catalog, messages: Sequence[Message]) -> Imported:
    """Changes the catalog's entries. After an error, do not save it."""
    review = _Review(catalog)
    for number, row in _read_rows(data, label):
        review.take(row, Place(label, part=f"row {number}"))
    fixed = {message.source: message.fixed for message in messages}
    for (source, form), place in review.edited.items():
        faults = catalog.faults(catalog.entries[source], fixed.get(source, {}))
        review.problems += [Problem(fault, place) for faulty_form, fault in faults if faulty_form == form]
    review.problems.raise_any()
    return Imported(review.changes, review.warnings)


class _Review:
    """A workbook's rows, taken into a catalog one by one."""

    def __init__(self, catalog: Catalog) -> None:
        entries = catalog.entries.values()
        self._by_english = {_flat(english): entry for entry in entries for english in entry.english}
        self.edited: dict[tuple[str, int], Place] = {}  # by the English and the plural form
        self.changes: list[str] = []
        self.warnings: list[Problem] = []
        self.problems = Problems()

    def take(self, row: Mapping[str, str], place: Place) -> None:
        entry = self._by_english.get(_flat(row["english"]))
        if entry is None:
            self._note_stray(row, place)
            return
        form = _plural_form(row, entry)
        if form is None:
            self.problems.append(Problem('its "Plural form" cell is missing or changed. Put it back.', place))
            return
        if note := _new_note(row.get("notes", ""), entry):
            entry.comments.append(note)
            self.changes.append(f"{place.part.capitalize()}: a note, {quote(note)}")
        self._take_translation(row, place, entry, form)

    def _note_stray(self, row: Mapping[str, str], place: Place) -> None:
        english = row["english"]
        typed = row["translation"].strip()
        if not english and not typed:
            return
        text = f"no message has the English {quote(english)}, so this row was not used. Put its English back."
        would_lose_an_edit = english and typed and typed != row.get("before review", "").strip()
        if would_lose_an_edit:
            self.problems.append(Problem(text, place))
        else:
            self.warnings.append(Problem(text, place))

    def _take_translation(self, row: Mapping[str, str], place: Place, entry: Entry, form: int) -> None:
        typed = row["translation"].strip()
        in_file = entry.forms[form]
        exported = row.get("before review", in_file).strip()
        if typed in (exported, _NOT_IN_CELLS.sub("", in_file).strip()):
            return
        if not typed:
            self.warnings.append(Problem("the translation is empty, so the earlier one was kept.", place))
            return
        if other := self.edited.get((entry.source, form)):
            self.problems.append(Problem(f"it translates the same English as {other.part}. Keep one.", place))
            return
        if in_file and exported != in_file.strip():
            entry.comments.append(f"Earlier: {_flat(in_file)}")
            text = f"the file had changed too, to {quote(in_file)}, now a comment."
            self.warnings.append(Problem(text, place))
        self.edited[entry.source, form] = place
        entry.settle([*entry.forms[:form], typed, *entry.forms[form + 1 :]])
        self.changes.append(f"{place.part.capitalize()}: {quote(in_file)} is now {quote(typed)}")


def _plural_form(row: Mapping[str, str], entry: Entry) -> int | None:
    """None where the row no longer says which of the entry's forms it has."""
    if not entry.plural:
        return 0
    digit = re.search(r"\d", row.get("plural form", ""))
    return int(digit[0]) if digit and int(digit[0]) < len(entry.forms) else None


def _flat(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).split())


def _new_note(notes: str, entry: Entry) -> str:
    """What the reviewer added to ours."""
    rest = _flat(notes)
    for known in sorted([_TO_REVIEW, *entry.notes, *entry.comments], key=len, reverse=True):
        rest = rest.replace(_flat(known), "", 1)
    return _flat(rest)


def _read_rows(data: bytes, label: str) -> Iterator[tuple[int, Mapping[str, str]]]:
    """Each row's cells by their headings, on whichever sheet has ours."""
    for rows in _sheets(data, label):
        for top, cells in enumerate(rows[:_SEARCHED_ROWS]):
            headings = [_flat(cell).lower() for cell in cells]
            if {"english", "translation"} <= set(headings):
                for number, row in enumerate(rows[top + 1 :], top + 2):
                    yield number, dict(reversed(list(zip(headings, row, strict=True))))
                return
    raise PrintablesError(
        f"{label} has no columns headed English and Translation. Use the workbook that was exported."
    )


def _sheets(data: bytes, label: str) -> list[list[list[str]]]:
    unreadable = PrintablesError(f"{label} is not a whole .xlsx workbook. Save it again as Excel (.xlsx).")
    if not data.startswith(b"PK"):
        raise unreadable
    checked = repack(data, label, note=lambda _: None)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(checked), read_only=True, data_only=True)
            sheets = [
                [
                    ["" if value is None else str(value).replace("_x000D_", "") for value in row]
                    for row in sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
                ]
                for sheet in book.worksheets[:_SEARCHED_ROWS]
            ]
    except Exception:  # on a damaged file openpyxl raises nearly every built-in kind
        raise unreadable from None
    return sheets

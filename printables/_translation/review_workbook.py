"""A translation as a workbook for a reviewer, and the reviewer's edits brought back."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill

from printables._guests.workbook_archive import repack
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
    entries = {_flat(english): entry for entry in catalog.entries.values() for english in entry.english}
    fixed = {message.source: message.fixed for message in messages}
    imported, problems, edited = Imported([], []), Problems(), dict[tuple[str, int], Place]()
    for number, row in _read_rows(data, label):
        place, typed = Place(label, part=f"row {number}"), row["translation"].strip()
        was = row.get("before review")
        if not (entry := entries.get(_flat(row["english"]))):
            if row["english"] or typed:
                stray = f"no message has the English {quote(row['english'])}, so this row was not used."
                is_lost = row["english"] and typed and typed != (was or "").strip()
                (problems if is_lost else imported.warnings).append(
                    Problem(f"{stray} Put its English back.", place)
                )
            continue
        found = re.search(r"\d", row.get("plural form", ""))
        if (form := int(found[0]) if found and entry.plural else 0) >= len(entry.forms) or (
            entry.plural and not found
        ):
            problems.append(Problem('its "Plural form" cell is missing or changed. Put it back.', place))
            continue
        if note := _new_note(row.get("notes", ""), entry):
            entry.comments.append(note)
            imported.changes.append(f"Row {number}: a note, {quote(note)}")
        now = entry.forms[form]
        if typed in (_NOT_IN_CELLS.sub("", now).strip(), None if was is None else was.strip()):
            continue
        if not typed:
            imported.warnings.append(Problem("the translation is empty, so the earlier one was kept.", place))
        elif (entry.source, form) in edited:
            problems.append(
                Problem(
                    f"it translates the same English as {edited[entry.source, form].part}. Keep one.", place
                )
            )
        else:
            if was is not None and was.strip() != now.strip() and now:
                entry.comments.append(f"Earlier: {_flat(now)}")
                imported.warnings.append(
                    Problem(f"the file had changed too, to {quote(now)}, now a comment.", place)
                )
            edited[entry.source, form] = place
            entry.settle([*entry.forms[:form], typed, *entry.forms[form + 1 :]])
            imported.changes.append(f"Row {number}: {quote(now)} is now {quote(typed)}")
    for (source, form), place in edited.items():
        faults = catalog.faults(catalog.entries[source], fixed.get(source, {}))
        problems += [Problem(fault, place) for at, fault in faults if at == form]
    problems.raise_any()
    return imported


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

"""A translation as a workbook for a reviewer, and the reviewer's edits brought back."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import NamedTuple

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from printables._support.checksum import sha256
from printables._support.phrasing import quote
from printables._support.problems import Place, PrintablesError, Problem, Problems
from printables._support.seals import EMPTY_SEAL, sealed
from printables._translation.catalog import Catalog, listed_counts
from printables._translation.earlier_wordings import by_every_english, every_note
from printables._translation.language import language_for
from printables._translation.messages import Message
from printables._translation.phrases import from_marks
from printables._translation.po import FUZZY, Entry
from printables._translation.review_rows import COPY_SHEET, EXPORTED, HEADINGS, ReviewRow, flat, read_review

_WIDTHS = (55, 55, 60, 22)  # under each of the headings
_NOT_IN_CELLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_TO_REVIEW = "Marked for review: its English may have changed."
_CHARACTERS_IN_LINE, _LINE_HEIGHT = 52, 15
_SHOWN_WHOLE = 60  # characters
_CONTEXT = 12
_TAKEN_HEADER = "X-Review-Edits-Taken"  # a mark for each, so that one that was overruled does not return
_MOST_REMEMBERED = 1_000
_ALIKE = 0.85
_GENERATED_NOTE = re.compile(r"(?m)^On: [^.\n]*\.|Form \d is for [^.\n]*\.")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_ADVICE = {
    "B": "Correct the text here, in the Translation column. Keep each {placeholder}; <b> and <i> may move.",
    "C": "Write remarks here, in the Notes column. Cell comments and your own columns are kept too.",
    "A": "Leave the English column as it is. You may sort the rows.",
}


class Imported(NamedTuple):
    changes: list[str]  # one line for each
    warnings: list[Problem]


def workbook_of(catalog: Catalog, messages: Sequence[Message]) -> bytes:
    """Write the workbook for a catalog that is up to date with the messages."""
    book = openpyxl.Workbook()
    sheet, direction = book.worksheets[0], 2 if catalog.language.writing.right_to_left else 1
    sheet.title, sheet.freeze_panes = catalog.language.tag, "A2"
    sheet.append(list(HEADINGS))
    for head, letter, width in zip(sheet[1], "ABCD", _WIDTHS, strict=True):
        head.font, head.fill = Font(bold=True), PatternFill("solid", fgColor="F8EEE2")
        sheet.column_dimensions[letter].width = width
    rows = [row for message in messages for row in _rows(catalog, catalog.entries[message.source])]
    for number, texts in enumerate(rows, 2):
        for column, text in enumerate(texts, 1):
            cell = sheet.cell(number, column, _NOT_IN_CELLS.sub("", text))
            cell.data_type, cell.number_format = "s", "@"  # or a leading = would make a formula
            order = direction if column == 2 else 1
            cell.alignment = Alignment(wrap_text=True, vertical="top", readingOrder=order)
        lines = max(sum(len(line) // _CHARACTERS_IN_LINE + 1 for line in text.split("\n")) for text in texts)
        sheet.row_dimensions[number].height = lines * _LINE_HEIGHT + 4
    sheet.auto_filter.ref = sheet.dimensions
    book.properties.language = catalog.language.tag
    _tell_where_to_write(sheet, book.create_sheet("How to review"))
    _keep_a_copy(rows, book.create_sheet(COPY_SHEET))
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file, "a") as archive:
        archive.comment = EMPTY_SEAL.encode()
    return sealed(file.getvalue())


def _tell_where_to_write(sheet: Worksheet, guide: Worksheet) -> None:
    """Give the advice as a tip on each cell that is selected, and on a sheet of its own."""
    guide.column_dimensions["A"].width = max(map(len, _ADVICE.values()))
    for column, advice in _ADVICE.items():
        guide.append([advice.replace(" here,", "")])
        tip = DataValidation(prompt=advice, showInputMessage=True)
        tip.add(f"{column}1:{column}{sheet.max_row}")
        sheet.add_data_validation(tip)


def _keep_a_copy(rows: Sequence[tuple[str, ...]], sheet: Worksheet) -> None:
    sheet.sheet_state = "hidden"
    sheet.protection.sheet = True  # so that Replace All passes it by, even on every sheet
    for number, (english, translation, _, form) in enumerate(rows, 1):
        for column, text in enumerate((english, form, translation), 1):
            sheet.cell(number, column, _NOT_IN_CELLS.sub("", text)).data_type = "s"
    sheet["D1"] = datetime.now(UTC).isoformat()


def _rows(catalog: Catalog, entry: Entry) -> Iterator[tuple[str, ...]]:
    notes = "\n".join([*[_TO_REVIEW] * (FUZZY in entry.flags), " ".join(entry.notes), *entry.comments])
    if entry.plural is None:
        yield entry.english[0], entry.forms[0], notes, ""
        return
    for number, (form, counts) in enumerate(zip(entry.forms, catalog.counts_by_form, strict=False)):
        if counts:
            yield entry.english[counts != [1]], form, notes, f"Form {number}: {listed_counts(counts)}"


def bring_back(data: bytes, label: str, catalog: Catalog, messages: Sequence[Message]) -> Imported:
    """Change the catalog's entries. After an error, do not save it."""
    tag, rows, made = read_review(data, label)
    _require_same_language(tag, label, catalog)
    review = _Review(catalog, made)
    for row in rows:
        review.take(row, Place(label, part=f"row {row.number}"))
    fixed = {message.source: message.fixed for message in messages}
    for (source, form), place in review.edited.items():
        faults = catalog.faults(catalog.entries[source], fixed.get(source, {}))
        review.problems += [Problem(fault, place) for faulty_form, fault in faults if faulty_form == form]
    review.problems.raise_any()
    if catalog.file and review.edited:
        catalog.file.set_header(_TAKEN_HEADER, " ".join(review.taken[-_MOST_REMEMBERED:]))
    return Imported(review.changes, review.warnings)


def _require_same_language(tag: str, label: str, catalog: Catalog) -> None:
    """Refuse a review of another language. A regional version may take its parent's."""
    try:
        theirs = language_for(tag)
    except PrintablesError:
        return
    ours = catalog.language
    if (theirs.code, theirs.writing.script) != (ours.code, ours.writing.script):
        raise PrintablesError(
            f"{label} is a review of {theirs.english_name}, and this translation is {ours.english_name}. "
            f"Nothing was changed. Bring it back into the {theirs.english_name} one."
        )


class _Review:
    """A workbook's rows, taken into a catalog one by one."""

    def __init__(self, catalog: Catalog, made: str) -> None:
        self._made = made
        self.taken = catalog.file.header(_TAKEN_HEADER).split() if catalog.file else []
        entries = sorted(catalog.file.entries if catalog.file else [], key=lambda entry: not entry.obsolete)
        self._by_english = {flat(english): entry for english, entry in by_every_english(entries).items()}
        notes = every_note(entries)
        self._our_sentences = {sentence for note in notes for sentence in _SENTENCE_END.split(flat(note))}
        self.edited: dict[tuple[str, int], Place] = {}  # by the English and the plural form
        self.changes: list[str] = []
        self.warnings: list[Problem] = []
        self.problems = Problems()

    def take(self, whole_row: ReviewRow, place: Place) -> None:
        row = whole_row.cells
        entry = self._by_english.get(flat(row["english"]))
        if entry is None:
            self._note_stray(row, place)
            self.warnings += [Problem(f"a remark on no message: {text}", place) for text in whole_row.remarks]
            return
        if flat(row["english"]) not in map(flat, entry.english) or entry.obsolete:
            self._keep_as_comments(whole_row, entry, place)
            return
        form = _plural_form(row, entry)
        if form is None:
            self.problems.append(Problem('its "Plural form" cell is missing or changed. Put it back.', place))
            return
        self._add_notes([self._new_note(row.get("notes", ""), entry), *whole_row.remarks], entry, place)
        self._take_translation(row, place, entry, form)

    def _add_notes(self, notes: Sequence[str], entry: Entry, place: Place) -> None:
        for note in notes:
            if note and note not in entry.comments:
                entry.comments.append(note)
                self.changes.append(f"{place.part.capitalize()}: a note, {quote(note, len(note))}")

    def _keep_as_comments(self, row: ReviewRow, entry: Entry, place: Place) -> None:
        """Keep a row as comments, since its English has been reworded or is no longer used."""
        notes = [self._new_note(row.cells.get("notes", ""), entry), *row.remarks]
        if _is_edited(row.cells) and row.cells["translation"].strip() not in entry.forms:
            notes.append(f"The reviewer's wording of the earlier English: {flat(row.cells['translation'])}")
        self._add_notes(notes, entry, place)

    def _new_note(self, cell: str, entry: Entry) -> str:
        """Return what the reviewer added to our notes."""
        rest = flat(_GENERATED_NOTE.sub("", cell))
        for known in sorted([_TO_REVIEW, *entry.notes, *entry.comments], key=len, reverse=True):
            rest = rest.replace(flat(known), "", 1)
        return " ".join(one for one in _SENTENCE_END.split(flat(rest)) if one not in self._our_sentences)

    def _note_stray(self, row: Mapping[str, str], place: Place) -> None:
        """Report an edited row whose message is gone, or whose English the reviewer has changed."""
        if not _is_edited(row):
            return
        english = row["english"]
        text = f"no message has the English {quote(english)}, so this row was not used."
        if get_close_matches(flat(english), self._by_english, 1, _ALIKE):
            self.problems.append(Problem(f"{text} Put its English back.", place))
        else:
            self.warnings.append(Problem(f"{text} It says {quote(row['translation'], 200)}.", place))

    def _take_translation(self, row: Mapping[str, str], place: Place, entry: Entry, form: int) -> None:
        typed = row["translation"].strip()
        in_file = entry.forms[form]
        exported = row.get(EXPORTED, in_file).strip()
        if typed in (exported, _NOT_IN_CELLS.sub("", in_file).strip()):
            return
        if not typed:
            self.warnings.append(Problem("the translation is empty, so the earlier one was kept.", place))
            return
        typed = typed if "*" in exported else from_marks(typed)
        if typed == in_file.strip():
            return
        if other := self.edited.get((entry.source, form)):
            self.problems.append(Problem(f"it translates the same English as {other.part}. Keep one.", place))
            return
        mark = sha256(f"{self._made} {entry.source} {form} {exported} {typed}".encode())[:8]
        if mark in self.taken:
            text = f"{quote(typed)} was brought back before, and has been changed since. The change stays."
            self.warnings.append(Problem(text, place))
            return
        if in_file and EXPORTED not in row:
            self._add_notes([f"The workbook has: {flat(typed)}"], entry, place)
            text = "without its hidden sheet, the workbook cannot say which is newer. The translation stays."
            self.warnings.append(Problem(f"{text} If {quote(typed)} is better, type it in.", place))
            return
        self.taken.append(mark)
        if in_file and exported != in_file.strip():
            entry.comments.append(f"Earlier: {flat(in_file)}")
            text = f"the file had changed too, to {quote(in_file)}, now a comment."
            self.warnings.append(Problem(text, place))
        self.edited[entry.source, form] = place
        entry.settle([*entry.forms[:form], typed, *entry.forms[form + 1 :]])
        self.changes.append(f"{place.part.capitalize()}: {_change_in_words(in_file, typed)}")


def _plural_form(row: Mapping[str, str], entry: Entry) -> int | None:
    """Return the number of the row's plural form, or None if it no longer says."""
    if not entry.plural:
        return 0
    digit = re.search(r"\d", row.get("plural form", ""))
    return int(digit[0]) if digit and int(digit[0]) < len(entry.forms) else None


def _is_edited(row: Mapping[str, str]) -> bool:
    return row["translation"].strip() not in ("", row.get(EXPORTED, "").strip())


def _change_in_words(before: str, after: str) -> str:
    """Describe a change. A long message is cut to the part that differs, with a little on each side."""
    start = 0
    end = 0
    if max(len(before), len(after)) > _SHOWN_WHOLE:
        start = _alike_at_start(before, after)
        end = _alike_at_start(before[start:][::-1], after[start:][::-1])
        start = _back_to_a_space(before, start)
        end = _back_to_a_space(before[::-1], end)

    def part(text: str) -> str:
        return quote(f"{'…' * bool(start)}{text[start : len(text) - end]}{'…' * bool(end)}", len(text) + 2)

    return f"{part(before)} is now {part(after)}"


def _alike_at_start(one: str, other: str) -> int:
    differing = (position for position, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _back_to_a_space(text: str, position: int) -> int:
    position = max(position - _CONTEXT, 0)
    space = text.rfind(" ", max(position - _CONTEXT, 0), position)
    if space >= 0:
        return space + 1
    return 0 if position <= _CONTEXT else position

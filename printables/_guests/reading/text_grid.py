"""Text to rows: a table with some separator, or a typed list whose lines stay whole."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from printables._guests.reading import cells
from printables._guests.reading.grid import MOST_CELLS, Grid, Row, tidy_rows, too_many_cells
from printables._guests.reading.headings import find_name_header, known_headings
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError

# The rarest in names first.
_SEPARATORS = ("\t", ";", "|", ",", "，", "、", "،")
_SEPARATOR_HINT = re.compile(r'(?i)\s{0,9}"?sep=([^\w\n"])"?[,;\t]*\n')
_NO_SEPARATOR = "\x1f"
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")
_SAMPLE_CHARACTERS = 100_000
_MOST_LINES = 2_000_000


def text_grid(text: str, label: str, *, whole_lines: bool = False, split_all: bool = False) -> Grid:
    if text.count("\n") > _MOST_LINES:
        raise too_many_cells(label)
    hint = _SEPARATOR_HINT.match(text)
    if hint:
        text = "\n" * hint[0].count("\n") + text[hint.end() :]
    if whole_lines:
        separator = ""
    elif hint:
        separator = hint[1]
    else:
        separator = _find_separator(text, label, split_all)
        if not separator and (aligned := _aligned_rows(text, label)):
            return Grid(label, aligned, "  ")
    return Grid(label, tidy_rows(_records(text, separator, label), label), separator)


def _find_separator(text: str, label: str, split_all: bool) -> str:
    # The semicolon of "&eacute;" and the comma in a chat message's date part nothing.
    opening = cells.CHAT_MESSAGE.sub("-", cells.ENTITY.sub("-", text.lstrip("\n")[:_SAMPLE_CHARACTERS]))
    trials = {
        separator: _trial(opening, separator, label) for separator in _SEPARATORS if separator in opening
    }
    headed = {separator: _header_fit(rows) for separator, (rows, _) in trials.items()}
    if any(headed.values()):
        return max(headed, key=headed.__getitem__)
    shares = {separator: share for separator, (_, share) in trials.items() if share}
    best = max(shares, key=shares.__getitem__, default="")
    if not best or split_all:
        return best
    rows = trials[best][0]
    header = find_name_header(rows)
    if header is not None and best == "," and len(rows[header].cells) == 1:
        # One heading, so one column: "Moss, Ada" is a name. "Ada,3" still is not.
        below = rows[header + 1 :]
        if (
            cells.holds_names(below, 0)
            and cells.holds_names(below, 1)
            and not _is_padded(opening, rows[header])
        ):
            return ""
    return best if shares[best] > 0.5 or (shares[best] == 0.5 and best != ",") else ""


def _is_padded(text: str, row: Row) -> bool:
    return f"{row.cells[0]}," in text


def _trial(opening: str, separator: str, label: str) -> tuple[list[Row], float]:
    """The first rows as this separator would split them, and the share that it does split."""
    records: list[tuple[int, list[str]]] = []
    try:
        records += islice(_records(opening, separator, label, padded=True), cells.SAMPLE_ROWS)
    except PrintablesError:
        # The sample may end inside a quoted cell. The real reading reports real faults.
        records = records or [(1, opening.partition("\n")[0].split(separator))]
    # A tab before a name is an indent.
    split = sum(len(record) > 1 and (separator != "\t" or any(record[:-1])) for _, record in records)
    return tidy_rows(records, label), split / max(len(records), 1)


def _header_fit(rows: list[Row]) -> float:
    header = find_name_header(rows)
    if header is None or len(rows[header].filled) < 2:
        return 0
    # "Last, First" in a table with semicolons is one heading: the rows below tell.
    below = rows[header + 1 :]
    split = sum(len(row.cells) > 1 for row in below) / max(len(below), 1)
    return known_headings(rows[header]) * (split + 0.1)


def _records(text: str, separator: str, label: str, padded: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not blank, with its first line's number."""
    lines = _Lines(text, separator, label)
    reader = csv.reader(
        lines, delimiter=separator or _NO_SEPARATOR, skipinitialspace=separator != " ", strict=True
    )
    while True:
        first = lines.number + 1
        try:
            record = next(reader, None)
        except csv.Error:
            if lines.number > first:
                text = (
                    f'In {label}, line {first} opens a quotation mark (") that is not closed properly. '
                    "Close it or delete it."
                )
                short = phrase(
                    "A quotation mark in line {number} is not closed. Close it or delete it.", number=first
                )
                raise PrintablesError(short.instead_of(text), option="names") from None
            record = _split_loosely(lines.last, separator)
        if record is None:
            return
        if any(record):
            while not padded and not record[-1]:
                record.pop()
            if "'" in lines.last or '="' in lines.last:
                record = _unwrap(record)
            yield first, _rejoin_suffixes(record, lines.last) if separator == "," else record


class _Lines:
    """Feeds the CSV reader, and remembers what it was fed."""

    def __init__(self, text: str, separator: str, label: str) -> None:
        self._lines = io.StringIO(text)
        self._separator = separator
        self._label = label
        self.number = 0
        self.last = ""

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        self.last = next(self._lines)
        self.number += 1
        if len(self.last) > MOST_CELLS and self._separator and self.last.count(self._separator) > MOST_CELLS:
            raise too_many_cells(self._label)
        if not self._separator:
            padding = ", \t\n" if cells.ENTITY.search(self.last) else ",; \t\n"
            self.last = self.last.replace(_NO_SEPARATOR, " ").strip(padding) + "\n"
        return self.last


def _split_loosely(line: str, separator: str) -> list[str]:
    """For quotes that are part of a name, as in `"Ace" Moss`, or that have spaces after them."""
    if not separator:
        return [line.strip()]
    mark = re.escape(separator)
    found = re.findall(
        rf' {{0,20}}"((?:[^"]|""){{0,1000}}+)" *{mark}|([^{mark}]*){mark}', line.rstrip("\n") + separator
    )
    return [quoted.replace('""', '"') or plain for quoted, plain in found]


def _unwrap(record: list[str]) -> list[str]:
    """Some exports put all text in single quotes, or write ="007" so that Excel keeps the zeros."""
    quoted = [len(cell) > 2 and cell[0] == cell[-1] == "'" for cell in record]
    bare = [cell for is_quoted, cell in zip(quoted, record, strict=True) if cell and not is_quoted]
    if len(record) > 1 and any(quoted) and all(map(cells.is_data, bare)):
        return [cell[1:-1].replace("''", "'") if q else cell for q, cell in zip(quoted, record, strict=True)]
    return [cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell for cell in record]


def _rejoin_suffixes(record: list[str], line: str) -> list[str]:
    """Mend `Bo Chen, Jr.` where nobody put it in quotes. A column of suffixes has no space before it."""
    if ", " not in line or len(record) > 1000:
        return record
    mended = record[:1]
    for cell in record[1:]:
        if cells.is_name_suffix(cell) and f"{mended[-1]}, {cell}" in line and _is_typed(cell, line):
            mended[-1] += f", {cell}"
        else:
            mended.append(cell)
    return mended


def _is_typed(suffix: str, line: str) -> bool:
    # Where every comma has a space after it, "MD" is more likely a state and "II" a table.
    return suffix.startswith(("J", "S", "P", "E")) or line.count(",") in (1, line.count(", ") + 1)


def _aligned_rows(text: str, label: str) -> list[Row] | None:
    """Columns lined up with spaces, which only their headings tell from stray spaces in names."""
    for line in text.lstrip()[:2000].split("\n")[:10]:
        headings = list(_SPACED_CELL.finditer(line))
        row = Row(0, tuple(heading[0] for heading in headings))
        if len(headings) > 1 and known_headings(row) > 1 and find_name_header([row]) == 0:
            starts = [heading.start() for heading in headings[:30]]
            numbered = enumerate(io.StringIO(text), 1)
            return tidy_rows(((n, _cut(other, starts)) for n, other in numbered if other.strip()), label)
    return None


def _cut(line: str, starts: list[int]) -> list[str]:
    found = list(islice(_SPACED_CELL.finditer(line), 2 * len(starts)))
    if len(found) == len(starts):
        return [cell[0] for cell in found]
    record = [""] * len(starts)
    for cell in found:
        distances = [abs(start - cell.start()) for start in starts]
        record[distances.index(min(distances))] += f" {cell[0]}"
    return record

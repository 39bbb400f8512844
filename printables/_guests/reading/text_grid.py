"""Text to rows: a table with some separator, or a typed list whose lines stay whole."""

import csv
import html
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from printables._guests.reading import cells
from printables._guests.reading.grid import LONGEST_CELL, MOST_CELLS, Grid, Row, tidy_rows, too_many_cells
from printables._guests.reading.headings import find_name_header, known_headings
from printables._guests.reading.typed_lines import is_labelled
from printables._support.phrasing import phrase, quote
from printables._support.problems import PrintablesError

_SEPARATORS = ("\t", ";", "|", ",", "，", "、", "،")  # the rarest in names first
_SEPARATOR_HINT = re.compile(r'(?i)\s{0,9}"?sep=([^\w\n"])"?[,;\t]*\n')
_ALIGNING_SPACES = re.compile(r"(?<=\S) {2,}(?=\S)")
_NO_CELLS = re.compile(  # where a comma or a semicolon parts no cells
    rf"""{cells.ENTITY.pattern.replace("#", "[#]")}      # Ren&eacute;
    | ,\ {cells.SUFFIX.pattern}(?=$|[,;])                 # Bo Chen, Jr.
    | ^[^\t\n<]*<\S+@\S+>.*                               # mail recipients
    | ^\[?[\d/.,:\ -]+\d[^,;\t\n]{{0,8}}(\]|\ -)\ .*:\ .*  # a chat message, after its time""",
    re.MULTILINE | re.VERBOSE,
)
_WRAPPED_CELL = re.compile(r'="(.*)"|\'(.+)\'')  # as some exports write text
_TAB_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])\t(?=\s*[^\W\d])")
_SAMPLE_CHARACTERS = 100_000
_MOST_LINES = 2_000_000


def text_grid(text: str, label: str, is_typed: bool, wants_cells: bool = False) -> Grid:
    """Part a text into cells. With `wants_cells`, a separator counts however few lines have it."""
    if text.count("\n") > _MOST_LINES:
        raise too_many_cells(label)
    if hint := _SEPARATOR_HINT.match(text):
        text = "\n" * hint[0].count("\n") + text[hint.end() :]
    opening = _NO_CELLS.sub("-", text.lstrip("\n")[:_SAMPLE_CHARACTERS])
    separator = hint[1] if hint else _find_separator(opening, wants_cells)
    if not separator and _header_fit(_trial(_ALIGNING_SPACES.sub("\t", opening), "\t")) > 1:
        text, separator = _ALIGNING_SPACES.sub("\t", text), "\t"
    if not separator:
        return whole_lines(text, label, is_typed)
    if text.count(separator) > 5 * MOST_CELLS:
        raise too_many_cells(label)
    return Grid(label, tidy_rows(_records(text, separator), label), separator, is_typed)


def whole_lines(text: str, label: str, is_typed: bool) -> Grid:
    lines = ((number, line) for number, line in enumerate(io.StringIO(text), 1) if not line.isspace())
    records = ((number, [_bare(piece)]) for number, line in lines for piece in _short_pieces(line))
    return Grid(label, tidy_rows(records, label), "", is_typed)


def _short_pieces(line: str) -> Iterable[str]:
    """Part a very long line at its separators, before the end of any cell is cut off."""
    if len(line) <= LONGEST_CELL:
        return [_TAB_BETWEEN_WORDS.sub("\n", line)]
    separator = next((one for one in _SEPARATORS if one in line), ",")
    return (piece[0] for piece in re.finditer(rf'(?:"[^"]{{0,200}}"|[^{separator}])++', line))


def _bare(line: str) -> str:
    """Strip the separators and the quotes that a spreadsheet puts around a single cell."""
    bare = line.strip(", \t\n" if cells.ENTITY.search(line) else ",; \t\n")
    is_quoted = len(bare) > 1 and bare[0] == bare[-1] == '"' and '"' not in bare[1:-1].replace('""', "")
    return bare[1:-1].replace('""', '"') if is_quoted else bare


def _find_separator(opening: str, wants_cells: bool) -> str:
    trials = {separator: _trial(opening, separator) for separator in _SEPARATORS if separator in opening}
    fits = {separator: _header_fit(rows) for separator, rows in trials.items()}
    if any(fits.values()):
        return max(fits, key=fits.__getitem__)
    shares = {separator: _share_of_lines(opening, separator, rows) for separator, rows in trials.items()}
    best = max(shares, key=shares.__getitem__, default="")
    if not best or not shares[best] or wants_cells:
        return best if shares.get(best) else ""
    rows = trials[best]
    if (len(rows) == 1 and best != "\t") or 2 * sum(is_labelled(row.filled[0]) for row in rows) > len(rows):
        return ""  # "Ada, Bo, Cy" and "Table 1: Ada, Bo" are typed lines
    if best == "," and find_name_header(rows) == 0 and all(cells.holds_names(rows[1:], c) for c in (0, 1)):
        return ""  # under one heading, "Moss, Ada" is a name
    return best if shares[best] > 0.5 or (shares[best] == 0.5 and best != ",") else ""


def _trial(opening: str, separator: str) -> list[Row]:
    records = csv.reader(io.StringIO(opening), delimiter=separator, skipinitialspace=True)
    return tidy_rows(enumerate(islice(records, cells.SAMPLE_ROWS), 1), "")


def _share_of_lines(opening: str, separator: str, rows: list[Row]) -> float:
    """Return the share of lines with a separator. One at a line's end counts, if it parts the first."""
    if not rows or len(rows[0].filled) < 2:
        return _share_that_is_split(rows)
    lines = opening.split("\n")
    return sum(len(row.filled) > 1 or lines[row.number - 1].endswith(separator) for row in rows) / len(rows)


def _share_that_is_split(rows: list[Row]) -> float:
    return sum(len(row.filled) > 1 for row in rows) / max(len(rows), 1)


def _header_fit(rows: list[Row]) -> float:
    header = find_name_header(rows)
    if header is None or len(rows[header].filled) < 2:
        return 0
    # "Last, First" in a table with semicolons is one heading: the rows below tell.
    return known_headings(rows[header]) * (_share_that_is_split(rows[header + 1 :]) + 0.1)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each record that is not blank, with the number of its first line."""
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    has_single_quotes = text.lstrip().startswith("'")
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:  # a stray quote would swallow the guests below it
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            while record and not record[-1]:
                record.pop()
            if record:
                yield start + 1, [_unwrapped(cell, has_single_quotes) for cell in record]
            start = reader.line_num
    except csv.Error:
        fault = phrase(
            "In line {number}, a quotation mark is not closed, or a cell is far too long: {text}",
            number=start + 1,
            text=quote(lines[start]),
        )
        raise PrintablesError(fault, option="names") from None


def _unwrapped(cell: str, has_single_quotes: bool) -> str:
    if cell.startswith("'") and not has_single_quotes:
        return cell  # the apostrophe guards it
    if wrapped := _WRAPPED_CELL.fullmatch(cell):
        return wrapped[1] if wrapped[2] is None else wrapped[2].replace("''", "'")
    return cells.ENTITY.sub(lambda entity: html.unescape(entity[0]), cell) if "&" in cell else cell

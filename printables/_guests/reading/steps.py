"""From a file's bytes to a roster. Each step runs once: grid, column roles, entries."""

import re
from dataclasses import asdict, replace

from printables._guests.reading import cells
from printables._guests.reading.columns import Columns, find_columns, has_labelled_lines
from printables._guests.reading.conversation import is_conversation, senders_in
from printables._guests.reading.encodings import codec_name, how_accents_were_read
from printables._guests.reading.entries import entries_in
from printables._guests.reading.file_kinds import COMPOUND_FILE, ZIP, refuse_program_data
from printables._guests.reading.grid import Grid, tidy_cell
from printables._guests.reading.groups import with_groups
from printables._guests.reading.headed_grid import header_with
from printables._guests.reading.headings import find_name_header
from printables._guests.reading.options import WHOLE_LINES, Reading
from printables._guests.reading.passed_over import passed_over
from printables._guests.reading.saved_night import split_saved_night
from printables._guests.reading.text_grid import text_grid
from printables._guests.roster import ColumnView, Roster
from printables._support import host_phrases, limits
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError, Problem
from printables._support.text_files import Decoded, decode

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")  # with a word processor's
_SHOWN_ROWS, _SHOWN_COLUMNS = 3, 40


def read_guest_list(data: bytes, label: str, reading: Reading) -> Roster:
    """Tells the kind of file from its content. `label` is only what messages call it."""
    if len(data) > limits.GUEST_LIST_BYTES:
        text = (
            f"Cannot read {label}: it is larger than {limits.GUEST_LIST_BYTES // limits.MEGABYTE} MB. "
            "Copy just the guests into a new file."
        )
        raise PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")
    if data.startswith((*ZIP, COMPOUND_FILE)):
        # Imported here: zipfile and subprocess would slow every other start.
        from printables._guests.reading.sheet_choice import choose_sheet
        from printables._guests.reading.workbook import read_workbook

        remarks: list[Problem] = []
        sheets = read_workbook(data, label, remarks.append)
        grid, column = choose_sheet(sheets, label, tidy_cell(reading.column), remarks.append)
        return _roster(grid, replace(_tidied(reading), column=column), remarks)
    encoding = codec_name(reading.encoding) if reading.encoding else None
    decoded = _decoded(data, label, encoding)
    roster = read_guest_text(decoded.text, label, reading)
    doubt = how_accents_were_read((guest.name for guest in roster.guests), decoded.encoding, label)
    return replace(roster, remarks=[doubt, *roster.remarks]) if doubt and not encoding else roster


def _decoded(data: bytes, label: str, encoding: str | None) -> Decoded:
    try:
        return decode(data, label, encoding, "encoding" if encoding else "names")
    except PrintablesError as error:
        (problem,) = error.problems
        # Translators: An encoding is the way in which a file stores its letters.
        wrong = phrase("The file cannot be read in that encoding. Choose another.")
        for_hosts = wrong if encoding else host_phrases.NOT_A_LIST
        text = for_hosts.instead_of(problem.text, even_in_english=True)
        raise PrintablesError(replace(problem, text=text)) from None


def read_guest_text(text: str, label: str, reading: Reading) -> Roster:
    refuse_program_data(text, label)
    text, reading = _LINE_END.sub("\n", text), _tidied(reading)
    if reading.column.lower() == WHOLE_LINES:
        return _roster(text_grid(text, label, whole_lines=True), reading, [])
    grid = text_grid(text, label)
    if not reading.column and is_conversation(text) and not _is_a_table(grid):
        return Roster(label, senders_in(text))
    wants_cells = header_with(grid, reading.column) is None if reading.column else has_labelled_lines(grid)
    if wants_cells and not grid.separator:  # few lines have a separator, but here it is meant
        grid = text_grid(text, label, split_all=True)
    return _roster(grid, reading, [])


def _is_a_table(grid: Grid) -> bool:
    """A form's answers have times too, in a column of their own."""
    is_split = bool(grid.separator) and all(len(row.cells) > 1 for row in grid.rows[: cells.SAMPLE_ROWS])
    return is_split or find_name_header(grid.rows) == 0


def _tidied(reading: Reading) -> Reading:
    return Reading(**{name: tidy_cell(value) for name, value in asdict(reading).items()})


def _roster(grid: Grid, reading: Reading, remarks: list[Problem]) -> Roster:
    if not grid.rows:
        return Roster(grid.label, [])
    grid, saved = split_saved_night(grid)
    columns = find_columns(grid, reading, remarks.append)
    found = entries_in(columns)
    ours = set(saved.wish_columns.values()) if saved else set()
    remarks += passed_over(columns, found, ours, asks_tables=not reading.tables)
    entries = with_groups([entry for _, entry in found], columns, remarks.append)
    return Roster(grid.label, entries, remarks, _views(columns), columns.names, saved)


def _views(columns: Columns) -> list[ColumnView]:
    headed, roles = columns.headed, columns.roles
    count = 0 if columns.is_plain_list else min(max(headed.headings) + 1, _SHOWN_COLUMNS)
    top = headed.body[:_SHOWN_ROWS]
    return [
        ColumnView(headed.heading(c), roles.get(c, ""), [row.cell(c) for row in top]) for c in range(count)
    ]


def require_guests(roster: Roster) -> Roster:
    if roster.guests:
        return roster
    why = roster.notes or [Problem("Add the guests, one on each line, and save it again.")]
    text = " ".join([f"There are no names to print in {roster.label}.", *(note.text for note in why)])
    ways = dict.fromkeys(choice for note in why for choice in note.choices)
    raise PrintablesError(Problem(host_phrases.NO_NAMES.instead_of(text), option="names", choices=list(ways)))

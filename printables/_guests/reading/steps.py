"""From a file's bytes to a roster: first a grid, then a mapping that is suggested and applied."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from printables._guests.questions import Question, as_problem
from printables._guests.reading import cells
from printables._guests.reading.column_doubts import Way
from printables._guests.reading.encodings import codec_name, which_spelling
from printables._guests.reading.file_kinds import COMPOUND_FILE, ZIP, refuse_program_data
from printables._guests.reading.grid import LONGEST_CELL, Grid, Row, tidy_cell
from printables._guests.reading.groups import with_groups
from printables._guests.reading.headed_grid import header_with
from printables._guests.reading.options import (
    EVERY_CELL,
    EVERY_SHEET,
    READING_OPTIONS,
    SPLIT,
    WHOLE_LINES,
    Reading,
)
from printables._guests.reading.proposal import Proposal
from printables._guests.reading.saved_night import saved_night_in
from printables._guests.reading.suggest import Seats, suggest, tried
from printables._guests.reading.text_grid import text_grid, whole_lines
from printables._guests.roster import ColumnView, Guest, Roster, RosterEntry, check_limits
from printables._support import host_phrases, limits
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError, Problem
from printables._support.text_files import Decoded, likely_text

if TYPE_CHECKING:
    from printables._guests.reading.workbook import Worksheet

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")  # with a word processor's
_SHOWN_ROWS = 3
_SHOWN_COLUMNS = 60
_TELLING_CELLS = 8
_LONGEST_TITLE = 20

_Read = Callable[[Reading], Roster]


def read_guest_list(data: bytes, label: str, reading: Reading) -> Roster:
    """Read a file, whose content tells its kind. Text counts as typed, unless it is a .csv or .tsv."""
    if len(data) > limits.GUEST_LIST_BYTES:
        text = (
            f"Cannot read {label}: it is larger than {limits.GUEST_LIST_BYTES // limits.MEGABYTE} MB. "
            "Copy just the guests into a new file."
        )
        raise PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")
    if data.startswith((*ZIP, COMPOUND_FILE)):
        from printables._guests.reading.workbook import read_workbook  # zipfile would slow every other start

        return _read_sheets(read_workbook(data, label), label, _tidied(reading))
    encoding = codec_name(reading.encoding) if reading.encoding else None
    decoded = _decoded(data, label, encoding)
    roster = read_guest_text(decoded.text, label, reading)
    if encoding or reading.as_is or not decoded.rivals:
        return roster
    readings = {decoded.encoding: roster.guests}
    for rival in decoded.rivals:
        with suppress(PrintablesError):
            readings[rival] = read_guest_list(
                data, label, replace(reading, encoding=rival, as_is=True)
            ).guests
    question = which_spelling(readings)
    return replace(roster, questions=[question, *roster.questions]) if question else roster


def read_guest_text(text: str, label: str, reading: Reading) -> Roster:
    refuse_program_data(text, label)
    text = _LINE_END.sub("\n", text)
    reading = _tidied(reading)
    is_typed = not label.lower().endswith((".csv", ".tsv"))
    way = reading.column.lower().removeprefix(SPLIT).removeprefix(":")
    grid = whole_lines(text, label, is_typed) if way == WHOLE_LINES else text_grid(text, label, is_typed)
    if (
        way not in ("", "1", WHOLE_LINES, EVERY_CELL)
        and not grid.separator
        and header_with(grid, way) is None
    ):
        grid = text_grid(text, label, is_typed, wants_cells=True)
    return _roster(grid, reading, lambda other: read_guest_text(text, label, other))


def require_guests(rosters: Sequence[Roster]) -> None:
    """Raise every question at once, so that taking the lists as they are passes over none unseen."""
    questions = [
        as_problem(question, roster.label, len(roster.guests))
        for roster in rosters
        for question in _answerable(roster.questions)
    ]
    if questions:
        raise PrintablesError(*questions)
    for roster in rosters:
        if not roster.guests:
            why = [note.text for note in roster.notes] or ["Add the guests, one on each line."]
            text = " ".join([f"There are no names to print in {roster.label}.", *why])
            raise PrintablesError(host_phrases.NO_NAMES.instead_of(text), option="names")


def _answerable(questions: Sequence[Question]) -> Sequence[Question]:
    """Hold back the questions whose answers would depend on the choice of sheet, or of the names' column."""
    topics = {question.topic for question in questions}
    if "sheet" in topics:
        return [question for question in questions if question.topic in ("encoding", "sheet")]
    return [question for question in questions if question.topic != "rows" or "names" not in topics]


def _decoded(data: bytes, label: str, encoding: str | None) -> Decoded:
    try:
        return likely_text(data, label, encoding, "encoding" if encoding else "names")
    except PrintablesError as error:
        (problem,) = error.problems
        # Translators: An encoding is the way in which a file stores its letters.
        wrong = phrase("The file cannot be read in that encoding. Choose another.")
        for_hosts = wrong if encoding else host_phrases.NOT_A_LIST
        text = for_hosts.instead_of(problem.text, even_in_english=True)
        raise PrintablesError(replace(problem, text=text)) from None


def _tidied(reading: Reading) -> Reading:
    texts = {keyword: tidy_cell(getattr(reading, keyword)) for keyword in READING_OPTIONS}
    return replace(reading, **texts, leave_out=tuple(map(tidy_cell, reading.leave_out)))  # type: ignore[arg-type]


def _read_sheets(sheets: Sequence["Worksheet"], label: str, reading: Reading) -> Roster:
    from printables._guests.reading import sheet_choice

    def read(other: Reading) -> Roster:
        return _read_sheets(sheets, label, other)

    if not sheets:
        return Roster(label, [])
    names_a_sheet = any(sheet.prefix.casefold() == EVERY_SHEET for sheet in sheets)
    if reading.column.casefold().startswith(EVERY_SHEET) and not names_a_sheet:
        likely, column = sheet_choice.likely_sheets(sheets, label, reading.column[len(EVERY_SHEET) :])
        return _joined([read(replace(reading, column=sheet.prefix + column)) for sheet in likely], label)
    (sheet, *rivals), column = sheet_choice.likely_sheets(sheets, label, reading.column)
    roster = _roster(sheet_choice.split_if_pasted(sheet.grid), replace(reading, column=column), read)
    others = [other for other in sheet_choice.shown_sheets(sheets) if other is not sheet]
    if not others or column != reading.column:
        return roster
    roster = replace(roster, remarks=[sheet_choice.other_sheets_remark(sheet, others), *roster.remarks])
    if reading.as_is or not rivals:
        return roster
    ways = [Way({"column": one.prefix + column}, label=one.name) for one in (sheet, *others)]
    ways.append(Way({"column": EVERY_SHEET + column}))
    text = phrase("Which sheet of the workbook has the guests?")
    question = Question("sheet", text, tried(ways, reading, _seats(read)), offers_as_is=False)
    return replace(roster, questions=[question, *roster.questions]) if question.answers else roster


def _joined(rosters: Sequence[Roster], label: str) -> Roster:
    """Join the sheets of one workbook. Their columns cannot be chosen one by one."""
    entries = [entry for roster in rosters for entry in roster.entries]
    questions = [one._replace(answers=(), offers_as_is=True) for r in rosters for one in r.questions]
    return Roster(label, entries, questions, [remark for roster in rosters for remark in roster.remarks])


def _seats(read: _Read, sheet_prefix: str = "") -> Seats:
    def seats(reading: Reading) -> Sequence[Guest]:
        column = sheet_prefix + reading.column.removeprefix(sheet_prefix)
        return read(replace(reading, column=column)).guests

    return seats


def _roster(grid: Grid, reading: Reading, read: _Read) -> Roster:
    if not grid.rows:
        return Roster(grid.label, [])
    saved = saved_night_in(grid, reading)
    if saved:
        grid, reading = saved.grid, saved.reading
    proposal, entries, questions = suggest(grid, reading, _seats(read, grid.sheet_prefix))
    if proposal.rival_names and not reading.column:  # the first of them is the proposal
        roster = read(replace(reading, column=grid.sheet_prefix + proposal.rival_names[0]))
        about_names = [question for question in questions if question.topic == "names"]
        return replace(roster, questions=[*about_names, *roster.questions])
    if grid.doubt:
        questions.append(Question("list", grid.doubt))
    remarks = []
    if unused := [column for column in proposal.unused_columns if column not in proposal.rival_answers]:
        remarks.append(Problem(f"Columns not used: {proposal.headed.name_of(unused)}."))
    entries = with_groups(entries, proposal, remarks.append, questions.append)
    if saved and saved.options:
        entries = [entry._replace(guest=replace(entry.guest, is_held=True)) for entry in entries]
    if reading.as_is:
        questions = []
    else:
        entries = _with_other_cells(entries, proposal)
    views = _views(proposal, reading)
    options = saved.options if saved else None
    roster = Roster(grid.label, entries, questions, remarks, views, proposal.mapping.names, options)
    is_settled = not questions or len(roster.guests) > limits.NAMES
    # A long remark can still be left out, but not one that was cut off.
    cut_off = [guest for guest in roster.guests if len(guest.name) == LONGEST_CELL]
    check_limits(roster.guests if is_settled else cut_off, grid.label)
    return roster


def _with_other_cells(entries: list[RosterEntry], proposal: Proposal) -> list[RosterEntry]:
    """Give each entry the cells that may tell it from a namesake, with the most varied column first."""
    headed, roles = proposal.headed, proposal.roles
    columns = [column for column in headed.filled if roles.get(column) not in ("column", "rsvp")]
    if proposal.is_lines or not columns:
        return entries
    samples = {column: cells.sample(headed.body, column) for column in columns}
    # A column that only counts the rows says no more than their order does.
    columns = [column for column in columns if samples[column][:3] != ["1", "2", "3"] or column in roles]
    columns.sort(key=lambda column: -len(set(samples[column])))
    titles = {
        column: headed.heading(column)[:_LONGEST_TITLE] or column + 1 for column in columns[:_TELLING_CELLS]
    }

    def cells_of(row: Row) -> list[str]:
        return [f"{title}: {row.cell(column)}" for column, title in titles.items() if row.cell(column)]

    return [entry._replace(other_cells=cells_of(headed.grid.rows[entry.row])) for entry in entries]


def _views(proposal: Proposal, reading: Reading) -> list[ColumnView]:
    headed, roles = proposal.headed, proposal.roles
    if proposal.is_lines:
        return []
    for column in proposal.mapping.company:
        roles[column] = (
            "seats" if reading.seats and headed.resolve(reading.seats) == ((column,),) else "plus-ones"
        )
    columns = range(min(max(headed.headings, default=-1) + 1, _SHOWN_COLUMNS))
    return [
        ColumnView(headed.heading(c), roles.get(c, ""), cells.sample(headed.body, c)[:_SHOWN_ROWS])
        for c in columns
    ]

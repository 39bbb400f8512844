"""From a file's bytes to a roster: first a grid, then a mapping that is suggested and applied."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from printables._guests.questions import Question, as_problem
from printables._guests.reading.encodings import codec_name, how_accents_were_read, which_spelling
from printables._guests.reading.file_kinds import COMPOUND_FILE, ZIP, refuse_program_data
from printables._guests.reading.grid import LONGEST_CELL, Grid, tidy_cell
from printables._guests.reading.groups import with_groups
from printables._guests.reading.headed_grid import header_with
from printables._guests.reading.options import EVERY_CELL, READING_OPTIONS, SPLIT, WHOLE_LINES, Reading
from printables._guests.reading.proposal import Proposal
from printables._guests.reading.saved_night import split_saved_night
from printables._guests.reading.suggest import applied, suggest
from printables._guests.reading.text_grid import text_grid, whole_lines
from printables._guests.roster import ColumnView, Roster, check_limits
from printables._support import host_phrases, limits
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError, Problem
from printables._support.text_files import Decoded, decode

if TYPE_CHECKING:
    from printables._guests.reading.workbook import Worksheet

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")  # with a word processor's
_SHOWN_ROWS = 3
_SHOWN_COLUMNS = 40

_Read = Callable[[Reading], Roster]


def read_guest_list(data: bytes, label: str, reading: Reading) -> Roster:
    """Its content tells the kind of file. Text counts as typed, unless `label` ends in .csv or .tsv."""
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
    if encoding:
        return roster
    if remark := how_accents_were_read((guest.name for guest in roster.guests), decoded.encoding, label):
        roster = replace(roster, remarks=[remark, *roster.remarks])
    if reading.as_is or not decoded.rivals:
        return roster
    readings = {decoded.encoding: roster.guests}
    for rival in decoded.rivals:
        with suppress(PrintablesError):
            readings[rival] = read_guest_list(data, label, replace(reading, encoding=rival)).guests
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
    """Raises every question at once, so that taking the lists as they are passes over none unseen."""
    questions = [
        as_problem(question, roster.label, [guest.name for guest in roster.guests])
        for roster in rosters
        for question in roster.questions
    ]
    if questions:
        raise PrintablesError(*questions)
    for roster in rosters:
        if not roster.guests:
            why = [note.text for note in roster.notes] or ["Add the guests, one on each line."]
            text = " ".join([f"There are no names to print in {roster.label}.", *why])
            raise PrintablesError(host_phrases.NO_NAMES.instead_of(text), option="names")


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


def _tidied(reading: Reading) -> Reading:
    texts = {keyword: tidy_cell(getattr(reading, keyword)) for keyword in READING_OPTIONS}
    return replace(reading, **texts, leave_out=tuple(map(tidy_cell, reading.leave_out)))  # type: ignore[arg-type]


def _read_sheets(sheets: Sequence["Worksheet"], label: str, reading: Reading) -> Roster:
    from printables._guests.reading import sheet_choice

    def read(other: Reading) -> Roster:
        return _read_sheets(sheets, label, other)

    if not sheets:
        return Roster(label, [])
    (sheet, *rivals), column = sheet_choice.likely_sheets(sheets, label, reading.column)
    shown = sheet_choice.shown_sheets(sheets)
    if rivals and not reading.as_is:
        ways = [({"column": one.prefix + column}, one.name) for one in shown]
        if answers := applied(ways, reading, _seats(read)):
            text = phrase("Which sheet of the workbook has the guests?")
            return Roster(label, [], [Question("sheet", text, answers)])
    roster = _roster(sheet_choice.split_if_pasted(sheet.grid), replace(reading, column=column), read)
    others = [other for other in shown if other is not sheet]
    if others and column == reading.column:
        return replace(roster, remarks=[sheet_choice.other_sheets_remark(sheet, others), *roster.remarks])
    return roster


def _seats(read: _Read, sheet_prefix: str = "") -> Callable[[Reading], list[str]]:
    def seats(reading: Reading) -> list[str]:
        column = sheet_prefix + reading.column.removeprefix(sheet_prefix)
        return [guest.name for guest in read(replace(reading, column=column)).guests]

    return seats


def _roster(grid: Grid, reading: Reading, read: _Read) -> Roster:
    if not grid.rows:
        return Roster(grid.label, [])
    grid, reading, saved_options = split_saved_night(grid, reading)
    proposal, entries, questions = suggest(grid, reading, _seats(read, grid.sheet_prefix))
    if proposal.rival_names and not questions and not reading.column:  # the first is what was proposed
        return read(replace(reading, column=grid.sheet_prefix + proposal.rival_names[0]))
    remarks = _unused_columns(proposal)
    entries = with_groups(entries, proposal, remarks.append)
    if saved_options:
        entries = [entry._replace(guest=replace(entry.guest, is_held=True)) for entry in entries]
    views = _views(proposal, reading)
    roster = Roster(grid.label, entries, questions, remarks, views, proposal.mapping.names, saved_options)
    is_settled = not questions or len(roster.guests) > limits.NAMES
    # A long remark can still be left out, but not one that was cut off.
    cut_off = [
        guest for guest in roster.guests if len(guest.name) == LONGEST_CELL and not proposal.rival_names
    ]
    check_limits(roster.guests if is_settled else cut_off, grid.label)
    return roster


def _unused_columns(proposal: Proposal) -> list[Problem]:
    mapping, headed = proposal.mapping, proposal.headed
    used = {*proposal.roles, *mapping.spare_names, *mapping.company, *proposal.rival_answers}
    unused = [] if proposal.is_lines else [column for column in headed.filled if column not in used]
    return [Problem(phrase("Columns not used: {names}.", names=headed.name_of(unused)))] if unused else []


def _views(proposal: Proposal, reading: Reading) -> list[ColumnView]:
    headed, roles = proposal.headed, proposal.roles
    if proposal.is_lines:
        return []
    for column in proposal.mapping.company:
        roles[column] = (
            "seats" if reading.seats and headed.resolve(reading.seats) == ((column,),) else "plus-ones"
        )
    top = headed.body[:_SHOWN_ROWS]
    columns = range(min(max(headed.headings, default=-1) + 1, _SHOWN_COLUMNS))
    return [ColumnView(headed.heading(c), roles.get(c, ""), [row.cell(c) for row in top]) for c in columns]

"""Players from the command line, a file or standard input."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace

from printables._cli.console import tell, warn_of
from printables._guests.reading.joining import joined, read_each
from printables._guests.reading.lines import doubt_about
from printables._guests.reading.options import Reading
from printables._guests.reading.saved_night import WISH_HEADINGS
from printables._guests.roster import Guest, Roster, Standing, roster_of_names
from printables._sheets.request import OPTIONS
from printables._support import limits
from printables._support.files import at_home, check_size, read_file
from printables._support.phrasing import counted, quote, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem

_LIST_FILE = re.compile(r"(?i).+\.(txt|csv|tsv|xlsx?|ods)")
_LONG_DASH_FLAG = re.compile(r"[-\u2010-\u2015\u2212]*[\u2010-\u2015\u2212]-?([a-z][\w=-]*)")
_IN_THE_SEATS = ("games", "seed", "shuffle")
_COMMAS = ",;，、،"


def gather_guests(typed: list[str], files: list[str], reading: Reading) -> tuple[Guest, ...]:
    """The files' guests, then the typed ones. Notes on them all go to standard error."""
    for name in typed:
        if flag := _LONG_DASH_FLAG.fullmatch(name):
            plain = f"-{flag[1]}" if len(flag[1]) == 1 else f"--{flag[1]}"
            raise PrintablesError(
                f"{quote(name)} has a long dash, as word processors make. Retype it as {plain}."
            )
    for name in typed:
        if _LIST_FILE.fullmatch(name) or ("." in name and os.path.isfile(name)):  # noqa: PTH113 - it never raises
            raise PrintablesError(f"{name} looks like a file, not a player. Put --names before it.")
    rosters = read_each([_read(file) for file in files], reading)
    guests, notes = joined([*rosters, _typed(typed)])
    for roster in rosters:
        notes += [*_saved_options(roster), *_unread_wishes(roster)]
    warn_of(notes, "Note")
    return guests


def _saved_options(roster: Roster) -> Iterator[Problem]:
    """The command does what its own options say, whatever the page has saved with the seats."""
    saved = roster.saved.options if roster.saved else {}
    flags = [
        str(Choice(name, "" if OPTIONS[name].kind is bool else value))
        for name, value in saved.items()
        if name in OPTIONS and value and name not in _IN_THE_SEATS
    ]
    if flags:
        text = f"{roster.label} was saved on the page with {' '.join(flags)}."
        yield Problem(f"{text} Those options are not read here.")


def _unread_wishes(roster: Roster) -> Iterator[Problem]:
    """The saved seats stand without them. A further game or a late guest is seated afresh."""
    columns = roster.saved.wish_columns if roster.saved else {}
    read = {view.heading for view in roster.columns if view.role}
    for wish, heading in WISH_HEADINGS.items():
        if wish in columns and heading not in read:
            text = (
                f"The column {quote(heading)} of {roster.label} is not read here, "
                "so any seat that the file does not give is chosen without it."
            )
            yield Problem(text, choices=[Choice(wish, heading, "reads it")])


def _typed(arguments: list[str]) -> Roster:
    """Each argument is one name. A comma after it is no part of that."""
    roster = roster_of_names(argument.rstrip(_COMMAS) for argument in arguments)
    if any(argument.endswith(tuple(_COMMAS)) for argument in arguments):
        names = [guest.name for guest in roster.guests]
        text = f"These are {counted(len(names), 'player')}: {some_quoted(names, 10)}."
        roster = replace(
            roster, remarks=[Problem(f'{text} Put quotes around a name with a space: "Bo Chen".')]
        )
    doubts = [doubt_about(entry.guest.name) for entry in roster.entries]
    entries = [
        replace(entry, standing=Standing.UNSURE, reasons=(doubt,)) if doubt and doubt.proposal else entry
        for entry, doubt in zip(roster.entries, doubts, strict=True)
    ]
    return replace(roster, entries=entries)


def _read(file: str) -> tuple[bytes, str]:
    if file != "-":
        return read_file(at_home(file), limits.GUEST_LIST_BYTES), file
    if sys.stdin.isatty():
        tell(f"Type one name a line, then press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}.")
    label = "standard input"
    return check_size(
        sys.stdin.buffer.read(limits.GUEST_LIST_BYTES + 1), label, limits.GUEST_LIST_BYTES
    ), label

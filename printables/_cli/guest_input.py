"""Players from the command line, a file or standard input."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from printables._cli.console import tell, warn_of
from printables._guests.reading.joining import read_each
from printables._guests.reading.name_doubts import doubt_about
from printables._guests.reading.options import Reading
from printables._guests.roster import Guest, check_limits, guests_named, shared_names
from printables._sheets.saved_options import options_from
from printables._support import limits
from printables._support.files import at_home, check_size, read_file
from printables._support.phrasing import counted, quote, some_quoted
from printables._support.problems import PrintablesError, Problem

_LIST_FILE = re.compile(r"(?i).+\.(txt|csv|tsv|xlsx?|ods)")
_LONG_DASH_FLAG = re.compile(r"[-\u2010-\u2015\u2212]*[\u2010-\u2015\u2212]-?([a-z][\w=-]*)")
_COMMAS = ",;，、،"


class Gathered(NamedTuple):
    guests: tuple[Guest, ...]
    saved_options: dict[str, Any]  # of a saved night among the files, by their names


def gather_guests(typed: list[str], files: list[str], reading: Reading) -> Gathered:
    """Gather the files' guests, then the typed ones. Notes on them all go to standard error."""
    for name in typed:
        if flag := _LONG_DASH_FLAG.fullmatch(name):
            plain = f"-{flag[1]}" if len(flag[1]) == 1 else f"--{flag[1]}"
            raise PrintablesError(
                f"{quote(name)} has a long dash, as word processors make. Retype it as {plain}."
            )
    for name in typed:
        if _LIST_FILE.fullmatch(name) or ("." in name and os.path.isfile(name)):  # noqa: PTH113 - it never raises
            raise PrintablesError(f"{name} looks like a file, not a player. Put --names before it.")
    named = guests_named(argument.rstrip(_COMMAS) for argument in typed)
    rosters = read_each([_read(file) for file in files], reading, named)
    guests = tuple(guest for roster in rosters for guest in roster.guests)
    check_limits(guests, "the lists together")
    notes = [note for roster in rosters for note in roster.notes]
    warn_of(
        [*notes, *_on_arguments(typed, rosters[-1].guests if named else ()), *shared_names(guests)], "Note"
    )
    for file, roster in zip(files, rosters, strict=False):
        if roster.saved_options:
            return Gathered(guests, options_from(roster.saved_options, at_home(file).parent))
    return Gathered(guests, {})


def _on_arguments(typed: list[str], guests: tuple[Guest, ...]) -> Iterator[Problem]:
    """Note that each argument is one name, where that may not be what was meant."""
    names = [guest.name for guest in guests]
    has_several = any(doubt.parts[1:] for name in names if (doubt := doubt_about(name)))
    if has_several or any(argument.endswith(tuple(_COMMAS)) for argument in typed):
        text = f"You named {counted(len(names), 'player')}: {some_quoted(names, 10)}."
        yield Problem(f'{text} Put a space between names, and quotes around one with a space: "Bo Chen".')


def _read(file: str) -> tuple[bytes, str]:
    if file != "-":
        return read_file(at_home(file), limits.GUEST_LIST_BYTES), file
    if sys.stdin.isatty():
        tell(f"Type one name a line, then press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}.")
    label = "standard input"
    return check_size(
        sys.stdin.buffer.read(limits.GUEST_LIST_BYTES + 1), label, limits.GUEST_LIST_BYTES
    ), label

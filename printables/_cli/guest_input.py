"""Players from the command line, a file or standard input."""

import os
import re
import sys
from pathlib import Path

from printables._cli.console import tell, warn_of
from printables._guests import Guest
from printables._guests.reading import guests_from_names, read_guest_list
from printables._support import limits
from printables._support.files import check_size, read_file
from printables._support.problems import PrintablesError

_LIST_FILE = re.compile(r"(?i).+\.(txt|csv|tsv|xlsx?|ods)")


def gather_guests(
    typed: list[str], file: str | None, column: str | None, encoding: str | None
) -> tuple[Guest, ...]:
    """The file's guests, then the typed ones. Notes on both go to standard error."""
    for name in typed:
        if _LIST_FILE.fullmatch(name) or ("." in name and os.path.isfile(name)):  # noqa: PTH113 - it never raises
            raise PrintablesError(f"{name} looks like a file, not a player. Put --names before it.")
    lists = [] if file is None else [read_guest_list(*_read(file), column=column, encoding=encoding)]
    lists += [guests_from_names(typed)] if typed else []
    guests = tuple(guest for guest_list in lists for guest in guest_list.guests)
    notes = [note for guest_list in lists for note in guest_list.notes]
    if len(lists) > 1:  # the limit, and names that repeat, hold for the two together
        notes += guests_from_names(guest.name for guest in guests).notes
    warn_of(notes, "Note")
    return guests


def _read(file: str) -> tuple[bytes, str]:
    if file != "-":
        return read_file(Path(file), limits.GUEST_LIST_BYTES), file
    if sys.stdin.isatty():
        tell(f"Type one name a line, then press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}.")
    label = "standard input"
    return check_size(
        sys.stdin.buffer.read(limits.GUEST_LIST_BYTES + 1), label, limits.GUEST_LIST_BYTES
    ), label

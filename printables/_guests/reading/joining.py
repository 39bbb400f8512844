"""Several lists as one."""

from collections.abc import Sequence
from dataclasses import replace

from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list, require_guests
from printables._guests.roster import Guest, Roster, shared_names, too_many_names
from printables._support import limits
from printables._support.problems import Kind, PrintablesError, Problem


def read_each(files: Sequence[tuple[bytes, str]], reading: Reading) -> list[Roster]:
    """A column that the host names need be in only one of the files."""
    rosters, lacking = [], dict[str, int]()
    for data, label in files:
        own = reading
        while True:
            try:
                rosters.append(require_guests(read_guest_list(data, label, own)))
                break
            except PrintablesError as error:
                option = (error.option or "").replace("-", "_")
                lacking[option] = lacking.get(option, 0) + 1
                if error.problems[0].kind is not Kind.NO_SUCH_COLUMN or lacking[option] == len(files):
                    raise
                own = replace(own, **{option: ""})
    return rosters


def joined(rosters: Sequence[Roster]) -> tuple[tuple[Guest, ...], list[Problem]]:
    """The guests in order, and the notes on them. The limit holds for all together."""
    guests = tuple(guest for roster in rosters for guest in roster.guests)
    if len(guests) > limits.NAMES:
        raise too_many_names("the lists together")
    notes = [note for roster in rosters for note in roster.notes if note.kind is not Kind.SHARED_NAMES]
    return guests, [*notes, *shared_names(guests)]

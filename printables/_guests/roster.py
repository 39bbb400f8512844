"""What a list gives: an entry for each guest or other row, and whatever the host must still answer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from printables._guests.questions import Question, comparable
from printables._support import host_phrases, limits
from printables._support.phrasing import phrase, quote, some, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem
from printables._support.typed_text import tidy

NOT_COMING = phrase("marked as not coming")
_MOST_NAMED = 30  # in one note


@dataclass(frozen=True)
class Guest:
    name: str
    table: str | None = None
    later_tables: tuple[str | None, ...] = ()  # from the second game on
    together: str = ""  # guests with one value here share a table
    apart: str = ""  # and these never do
    is_held: bool = False  # the tables are ours, which have been handed out, and not a list's

    def table_in(self, game: int) -> str | None:
        """Return the guest's table in a game. Games count from 0."""
        return (self.table, *self.later_tables)[game] if game <= len(self.later_tables) else None


class Standing(StrEnum):
    IN = auto()
    OUT = auto()
    NO_GUEST = auto()  # a title, a section's heading, a row of figures


class RowDoubt(NamedTuple):
    """Why a row may not be one guest."""

    why: str
    detail: str = ""  # what else the list says
    parts: Sequence[str] = ()  # the guests that it may mean
    is_unlikely: bool = False  # the page then begins with it unticked


class RosterEntry(NamedTuple):
    guest: Guest
    standing: Standing = Standing.IN
    reason: str = ""  # why it is not in
    row: int = 0  # its index in the grid
    written: str = ""  # the name as the list has it; empty for a seat that comes with another guest
    answer: str = ""
    email: str = ""
    key: str = ""  # the text that leaves it out, and no namesake
    doubt: RowDoubt | None = None
    other_cells: Sequence[str] = ()  # of its row, which tell namesakes apart


class ColumnView(NamedTuple):
    heading: str
    role: str  # the option that names it
    first_cells: Sequence[str]


@dataclass(frozen=True)
class Roster:
    label: str
    entries: Sequence[RosterEntry]  # as proposed, while there are questions
    questions: Sequence[Question] = ()
    remarks: Sequence[Problem] = ()
    columns: Sequence[ColumnView] = ()
    name_columns: Sequence[Sequence[int]] = ()
    saved_options: Mapping[str, str] | None = None  # by their names, for a saved night

    @property
    def guests(self) -> tuple[Guest, ...]:
        return tuple(entry.guest for entry in self.entries if entry.standing is Standing.IN)

    @property
    def notes(self) -> list[Problem]:
        return [*self.remarks, *self._left_out()]

    def _left_out(self) -> Iterator[Problem]:
        names = defaultdict(list)
        for entry in self.entries:
            if entry.standing is Standing.NO_GUEST or (entry.standing is Standing.OUT and entry.written):
                names[entry.reason].append(entry.guest.name)
        for reason, own in names.items():
            text = f"Left out of {self.label} ({reason}): {some_quoted(own, _MOST_NAMED)}."
            yield Problem(
                text, choices=[Choice("rsvp", "none", "keeps everyone")] if reason == NOT_COMING else []
            )


def check_limits(guests: Sequence[Guest], label: str) -> None:
    if len(guests) > limits.NAMES:
        raise too_many_names(label)
    for guest in guests:
        for text in filter(None, (guest.name, guest.table, *guest.later_tables)):
            if len(text) > limits.NAME_CHARACTERS:
                raise PrintablesError(too_long(text), option="names")


def too_long(text: str) -> str:
    return phrase(
        "{text} is longer than {number} characters. Shorten it.",
        text=quote(text),
        number=limits.NAME_CHARACTERS,
    )


def namesakes(guests: Sequence[Guest]) -> dict[str, int]:
    """Count the guests of each name that several have."""
    names = [comparable(guest.name) for guest in guests]
    counts = Counter(names)
    found = {}
    for guest, name in zip(guests, names, strict=True):
        if (times := counts.pop(name, 0)) > 1:
            found[guest.name] = times
    return found


def shared_names(guests: Sequence[Guest]) -> list[Problem]:
    repeated = [f"{quote(name)} ({times:,} times)" for name, times in namesakes(guests).items()]
    return [Problem(f"Guests who share a name were all kept: {some(repeated)}.")] if repeated else []


def too_many_names(label: str) -> PrintablesError:
    text = f"There are more than {limits.NAMES:,} names in {label}. Split the list into shorter ones."
    return PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")


def guests_named(names: Iterable[str]) -> tuple[Guest, ...]:
    """Make guests of the names that a program or a command gives one by one, which need no reading."""
    tidied = (tidy(name[: limits.CELL_CHARACTERS]) for name in names)
    guests = tuple(Guest(name) for name in tidied if name)
    check_limits(guests, "the names given")
    return guests

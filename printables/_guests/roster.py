"""What a list gives: an entry for each line, which is in, out or unsure, and the notes that follow."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from printables._support import host_phrases, limits
from printables._support.phrasing import counted, phrase, quote, some, some_quoted
from printables._support.problems import Choice, Kind, PrintablesError, Problem
from printables._support.typed_text import tidy

_MOST_NAMED = 30  # in one note


@dataclass(frozen=True)
class Guest:
    name: str
    table: str | None = None
    later_tables: tuple[str | None, ...] = ()  # from the second game on
    together: str = ""  # guests with one value here share a table
    apart: str = ""  # and these never do
    is_held: bool = False  # the tables are those that the page has handed out, and not a list's

    def table_in(self, game: int) -> str | None:
        """Games count from 0."""
        return (self.table, *self.later_tables)[game] if game <= len(self.later_tables) else None


class Standing(StrEnum):
    IN = auto()
    UNSURE = auto()  # seated, but worth a look
    UNTICKED = auto()  # wrote in a conversation: the page waits for a tick, and the command seats and quotes
    OUT = auto()
    NO_GUEST = auto()  # a title, a total, a row with no name


class Reason(NamedTuple):
    text: str
    way_out: Choice | None = None
    detail: str = ""  # what the list says
    proposal: tuple[str, ...] = ()  # the guests that the line may mean


@dataclass(frozen=True)
class RosterEntry:
    guest: Guest
    place: str  # "line 3"
    standing: Standing = Standing.IN
    reasons: tuple[Reason, ...] = ()

    @property
    def is_seated(self) -> bool:
        return self.standing in (Standing.IN, Standing.UNSURE, Standing.UNTICKED)


class ColumnView(NamedTuple):
    heading: str
    role: str  # the option that names it, or would
    first_cells: Sequence[str]


class SavedNight(NamedTuple):
    """What the page adds to a saved seating. Both are by the options' names."""

    options: Mapping[str, str]
    wish_columns: Mapping[str, int]


@dataclass(frozen=True)
class Roster:
    label: str
    entries: Sequence[RosterEntry]
    remarks: Sequence[Problem] = ()  # on the list as a whole
    columns: Sequence[ColumnView] = ()
    name_columns: Sequence[Sequence[int]] = field(default=())
    saved: SavedNight | None = None  # for a list that is a saved seating

    def __post_init__(self) -> None:
        seated = [entry for entry in self.entries if entry.is_seated]
        if len(seated) > limits.NAMES:
            raise too_many_names(self.label)
        for entry in seated:
            guest = entry.guest
            longest = max(guest.name, guest.table or "", *(t or "" for t in guest.later_tables), key=len)
            if len(longest) > limits.NAME_CHARACTERS:
                text = (
                    f"In {self.label}, {entry.place}: {quote(longest)} is longer than "
                    f"{limits.NAME_CHARACTERS} characters. Shorten it, and give each guest their own line."
                )
                short = phrase("{text} is too long. Shorten it.", text=quote(longest))
                raise PrintablesError(short.instead_of(text), option="names")

    @property
    def guests(self) -> tuple[Guest, ...]:
        return tuple(entry.guest for entry in self.entries if entry.is_seated)

    @property
    def notes(self) -> list[Problem]:
        return [*self.remarks, *self._notes_on_entries(), *shared_names(self.guests)]

    def _notes_on_entries(self) -> Iterator[Problem]:
        alike = defaultdict(list)
        for entry in self.entries:
            for reason in entry.reasons:
                alike[entry.standing, reason.text, reason.way_out].append(
                    (entry, reason.detail or entry.place)
                )
        for (standing, why, way_out), found in alike.items():
            listed = some(
                [f"{quote(entry.guest.name, limits.NAME_CHARACTERS)} ({detail})" for entry, detail in found],
                _MOST_NAMED,
            )
            if standing is Standing.OUT:
                names = some_quoted([entry.guest.name for entry, _ in found], _MOST_NAMED)
                text = f"Left out {counted(len(found), 'guest')} {why}: {names}."
            elif standing is Standing.NO_GUEST:
                text = f"Skipped in {self.label}, as {why}: {listed}."
            else:
                text = f"Kept from {self.label}, though {why}: {listed}."
            yield Problem(text, choices=[way_out] if way_out else [])


def shared_names(guests: Sequence[Guest]) -> list[Problem]:
    counts = Counter(guest.name.casefold() for guest in guests)
    repeated = [
        f"{quote(guest.name)} ({times:,} times)"
        for guest in guests
        if (times := counts.pop(guest.name.casefold(), 0)) > 1
    ]
    text = f"Guests who share a name were all kept: {some(repeated)}."
    return [Problem(text, kind=Kind.SHARED_NAMES)] if repeated else []


def too_many_names(label: str) -> PrintablesError:
    text = f"There are more than {limits.NAMES:,} names in {label}. Split the list into shorter ones."
    return PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")


def roster_of_names(names: Iterable[str]) -> Roster:
    """Names that a program or a command gives one by one, which need no reading."""
    tidied = enumerate((tidy(name[: limits.CELL_CHARACTERS]) for name in names), 1)
    return Roster(
        "the names given", [RosterEntry(Guest(name), f"number {n:,}") for n, name in tidied if name]
    )

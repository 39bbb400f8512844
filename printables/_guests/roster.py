"""The guests found so far, held to the limits, and the notes that a host needs about them."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from printables._support import limits
from printables._support.phrasing import counted, quote, some, some_quoted
from printables._support.problems import Choice, Kind, PrintablesError, Problem

# Lost letters, and UTF-8 that some earlier program took for Windows or Mac text.
_GARBLED = re.compile(r"\ufffd|\w\?+\w|^\?+\w|\?\?|[ÃÂÅÄÐ][\xa1-\xbf‚„†‡‰‹›™˜]|â€|√[^\x00-\x7f]")


@dataclass(frozen=True)
class Guest:
    name: str
    table: str | None = None


@dataclass(frozen=True)
class LeftOut:
    name: str
    reason: str


@dataclass(frozen=True)
class GuestList:
    guests: tuple[Guest, ...]
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[Problem, ...] = ()


def too_many_names(label: str) -> PrintablesError:
    return PrintablesError(
        f"There are more than {limits.NAMES:,} names in {label}. Split the list into shorter ones.",
        option="names",
    )


class Roster:
    def __init__(self, label: str) -> None:
        self.label = label
        self.guests: list[Guest] = []
        self.left_out: list[LeftOut] = []
        self._notes: list[Problem] = []
        self._remarks: defaultdict[tuple[str, tuple[Choice, ...]], list[str]] = defaultdict(list)

    def add(self, name: str, place: str, table: str | None = None) -> None:
        for kind, text in (("name", name), ("table", table or "")):
            if len(text) > limits.NAME_CHARACTERS:
                raise PrintablesError(
                    f"In {self.label}, {place}: the {kind} {quote(text)} is longer than "
                    f"{limits.NAME_CHARACTERS} characters. Shorten it, and give each guest a line "
                    "of their own.",
                    option="names",
                )
        if len(self.guests) == limits.NAMES:
            raise too_many_names(self.label)
        self.guests.append(Guest(name, table))

    def leave_out(self, name: str, reason: str) -> None:
        self.left_out.append(LeftOut(name, reason))

    def note(self, sentence: str, *choices: Choice) -> None:
        self._notes.append(Problem(sentence, choices=choices))

    def remark(self, opening: str, item: str, *choices: Choice) -> None:
        """Add an item to the one note that starts with `opening`."""
        self._remarks[opening, choices].append(item)

    def skip(self, text: str, place: str) -> None:
        self.remark(f"Skipped in {self.label}, as no guest's name", f"{quote(text)} ({place})")

    def finish(self) -> GuestList:
        notes = (
            *self._notes,
            *(
                Problem(f"{start}: {some(items)}.", choices=ways)
                for (start, ways), items in self._remarks.items()
            ),
            *(Problem(text, kind=Kind.GUESTS_LEFT_OUT) for text in self.absences()),
            *map(Problem, [*self._duplicates(), *self._garbled()]),
        )
        return GuestList(tuple(self.guests), tuple(self.left_out), notes)

    def absences(self) -> list[str]:
        by_reason = defaultdict(list)
        for absent in self.left_out:
            by_reason[absent.reason].append(absent.name)
        return [
            f"Left out {counted(len(names), 'guest')} marked as {reason}: {some_quoted(names, 10)}."
            for reason, names in by_reason.items()
        ]

    def _duplicates(self) -> list[str]:
        counts = Counter(guest.name.casefold() for guest in self.guests)
        repeated = [
            f"{quote(guest.name)} ({times:,} times)"
            for guest in self.guests
            if (times := counts.pop(guest.name.casefold(), 0)) > 1
        ]
        return [f"Guests who share a name were all kept: {some(repeated)}."] if repeated else []

    def _garbled(self) -> list[str]:
        names = [guest.name for guest in self.guests if _GARBLED.search(guest.name)]
        if not names:
            return []
        return [
            f"Some letters in {self.label} look garbled: {some_quoted(names)}. "
            "Retype them, or save the original list again as UTF-8 or .xlsx."
        ]

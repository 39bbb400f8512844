"""The host's wishes about who sits together and who apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from printables._guests.roster import Guest
from printables._guests.seating.mixing import Party
from printables._support.phrasing import counted, named, phrase, quote, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem


class Wishes:
    """Guests are given by their number in the list. Each is in exactly one party."""

    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests
        self.members = _grouped(guest.together.casefold() or number for number, guest in enumerate(guests))
        apart = _grouped(guest.apart.casefold() or number for number, guest in enumerate(guests))
        self._apart = [group for group in apart if len(group) > 1]
        group_of = {guest: number for number, group in enumerate(self._apart) for guest in group}
        self.parties = []
        for members in self.members:
            groups = [group_of[guest] for guest in members if guest in group_of]
            if len(set(groups)) < len(groups):
                twice = self._apart[max(groups, key=groups.count)]
                why = f"some of them must also stay with {self._name('together', members)}"
                raise self._refusal("apart", twice, why)
            self.parties.append(Party(len(members), frozenset(groups)))

    def check_sizes(self, most: int, tables: int, game: int) -> None:
        for members in self.members:
            if len(members) > most and not any(self._guests[guest].table_in(game) for guest in members):
                raise self._refusal("together", members, f"a table seats {most} at most")
        for group in self._apart:
            if len(group) > tables:
                more = Choice("table-size", effect="makes smaller tables, and so more")
                raise self._refusal("apart", group, f"everyone fits at {counted(tables, 'table')}", more)

    def listed_tables(self, game: int) -> list[str | None]:
        """Of each party. One member's table in the list is the others' too."""
        tables, taken = [], set[tuple[int, str]]()
        for members, party in zip(self.members, self.parties, strict=True):
            labels = {t.casefold(): t for guest in members if (t := self._guests[guest].table_in(game))}
            if len(labels) > 1:
                raise self._refusal("together", members, "the list puts them at different tables")
            for group, label in ((group, label) for group in party.apart for label in labels):
                if (group, label) in taken:
                    why = f"the list puts two of them at table {labels[label]}"
                    raise self._refusal("apart", self._apart[group], why)
                taken.add((group, label))
            tables.append(next(iter(labels.values()), None))
        return tables

    def _name(self, wish: str, members: Sequence[int]) -> str:
        return quote(getattr(self._guests[members[0]], wish))

    def _refusal(self, wish: str, members: Sequence[int], why: str, *ways: Choice) -> PrintablesError:
        names = [self._guests[guest].name for guest in members]
        text = (
            f"Cannot keep the {len(members):,} guests of {self._name(wish, members)} {wish} "
            f"({some_quoted(names)}): {why}. Change the group in the list."
        )
        short = phrase(
            "At these tables, these guests cannot be kept together or apart: {names}", names=named(names)
        )
        return PrintablesError(Problem(short.instead_of(text), option=wish, choices=ways))


def overruled(guests: Sequence[Guest], games: int) -> dict[str, set[int]]:
    """For "together" and for "apart", the guests whose held seats go against that wish."""
    found: dict[str, set[int]] = {"together": set(), "apart": set()}
    for wish, numbers in found.items():
        groups = defaultdict(list)
        for number, guest in enumerate(guests):
            if guest.is_held and (group := getattr(guest, wish)):
                groups[group.casefold()].append(number)
        for members, game in product(groups.values(), range(games)):
            tables = [table.casefold() for member in members if (table := guests[member].table_in(game))]
            if len(set(tables)) > 1 if wish == "together" else len(set(tables)) < len(tables):
                numbers.update(members)
    return found


def without_wishes(guests: Sequence[Guest], dropped: dict[str, set[int]]) -> list[Guest]:
    guests = list(guests)
    for number in dropped["together"]:
        guests[number] = replace(guests[number], together="")
    for number in dropped["apart"]:
        guests[number] = replace(guests[number], apart="")
    return guests


def _grouped(keys: Iterable[str | int]) -> list[list[int]]:
    groups: dict[str | int, list[int]] = {}
    for number, key in enumerate(keys):
        groups.setdefault(key, []).append(number)
    return list(groups.values())

"""Swapping players between tables until they meet as many different people as they can: a tabu search."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

# Effort is counted in swaps weighed, never in seconds, so that every computer gives the same seats.
_PATIENCE = 600_000  # without an improvement
_MOST_EFFORT = 2_000_000
_EFFORT_PER_SEAT = 100
_EFFORT_PER_STEP = 200
_SEATS_PER_STEP = 16
_PARTNERS_PER_SEAT = 40
_TABU_STEPS = 4, 12


class Party(NamedTuple):
    """One guest, or several who stay together."""

    size: int = 1
    apart: frozenset[int] = frozenset()  # two parties that share one of these never share a table


class GameSeats(NamedTuple):
    tables: list[int]  # of each party
    movable: Sequence[int]  # the parties that have no seat from the list
    small: frozenset[int]  # the tables with fewer players than the largest


def mix(games: Sequence[GameSeats], parties: Sequence[Party], random: Random) -> list[list[int]]:
    """Each party's table in each game. No table changes its size."""
    search = _Search(games, parties, random)
    for number in range(len(games)):
        search.share_small_tables(number)
    return search.best_seats()


class _Search:
    def __init__(self, games: Sequence[GameSeats], parties: Sequence[Party], random: Random) -> None:
        self._games, self._parties, self._random = games, parties, random.random
        self._movable = [frozenset(game.movable) for game in games]
        self._seated = [defaultdict[int, set[int]](set) for _ in games]
        self._meetings = [Counter[int]() for _ in parties]
        self._met = [set[int]() for _ in parties]
        self._met_again = [set[int]() for _ in parties]
        self._repeaters = set[int]()
        self._small_turns = [0] * len(parties)
        self._is_plain = all(party == Party() for party in parties)
        self._repeats = self._effort = 0
        self._tabu: dict[tuple[int, int, int], int] = {}
        for number, game in enumerate(games):
            for party, table in enumerate(game.tables):
                self._sit(number, party, table)

    def share_small_tables(self, number: int) -> None:
        """Gives one game's small tables to those who have had the fewest in the games before."""
        game, earlier = self._games[number], self._games[:number]
        turns = {party: sum(one.tables[party] in one.small for one in earlier) for party in game.movable}
        waiting = defaultdict[int, list[int]](list)
        for party in sorted(game.movable, key=lambda party: -turns[party]):
            if game.tables[party] not in game.small:
                waiting[self._parties[party].size].append(party)
        at_small = [party for party in game.movable if game.tables[party] in game.small]
        for party in sorted(at_small, key=lambda party: -turns[party]):
            others = waiting[self._parties[party].size]  # those with the fewest turns are last
            for position in reversed(range(len(others))[-_PARTNERS_PER_SEAT:]):
                other = others[position]
                if turns[other] < turns[party] and self._suits(number, party, other):
                    self._swap(number, party, other)
                    del others[position]
                    break

    def best_seats(self) -> list[list[int]]:
        most = _MOST_EFFORT + _EFFORT_PER_SEAT * len(self._parties) * len(self._games)
        best, give_up, step = self._repeats, _PATIENCE, 0
        since_best: list[tuple[int, int, int]] = []
        while self._repeats and self._effort < min(give_up, most):
            step += 1
            self._effort += _EFFORT_PER_STEP
            if swap := self._best_swap(step, best):
                number, *pair = swap
                shortest, longest = _TABU_STEPS
                for party in pair:
                    until = step + shortest + int(self._random() * (longest - shortest))
                    self._tabu[number, party, self._games[number].tables[party]] = until
                self._swap(*swap)
                since_best.append(swap)
            if self._repeats < best:
                best, give_up, since_best = self._repeats, self._effort + _PATIENCE, []
        for swap in reversed(since_best):
            self._swap(*swap)
        return [game.tables for game in self._games]

    def _best_swap(self, step: int, best: int) -> tuple[int, int, int] | None:
        met, met_again, turns, tabu = self._met, self._met_again, self._small_turns, self._tabu
        chosen, lowest = None, float("inf")
        for number, party in self._some_repeating_seats():
            (tables, movable, small), seated = self._games[number], self._seated[number]
            here, known = tables[party], met[party]
            mates = seated[here]
            saved = len(met_again[party] & mates)
            partners = self._some(movable, _PARTNERS_PER_SEAT)
            self._effort += len(partners)
            for other in partners:
                if (there := tables[other]) == here:
                    continue
                theirs = seated[there]
                change = len(known & theirs) + len(met[other] & mates) - 2 * (other in known)
                change -= saved + len(met_again[other] & theirs)
                if change > lowest:
                    continue
                leaves_small = (here in small) - (there in small)
                if leaves_small and leaves_small * (turns[party] - turns[other]) <= 0:
                    continue  # somebody would have more than their share of small tables
                is_tabu = max(tabu.get((number, party, there), 0), tabu.get((number, other, here), 0)) > step
                if is_tabu and self._repeats + change >= best:
                    continue
                if (score := change + self._random()) < lowest and self._suits(number, party, other):
                    chosen, lowest = (number, party, other), score
        return chosen

    def _some_repeating_seats(self) -> Iterator[tuple[int, int]]:
        seats = [
            (number, party)
            for party in self._some(sorted(self._repeaters), _SEATS_PER_STEP)
            for number, game in enumerate(self._games)
            if party in self._movable[number]
            and not self._met_again[party].isdisjoint(self._seated[number][game.tables[party]])
        ]
        self._effort += len(self._repeaters) // 20
        for index in self._some(range(len(seats)), _SEATS_PER_STEP):
            yield seats[index]

    def _some(self, items: Sequence[int], most: int) -> Sequence[int]:
        if len(items) <= most:
            return items
        start = int(self._random() * len(items))
        return [*items[start : start + most], *items[: max(start + most - len(items), 0)]]

    def _suits(self, number: int, one: int, other: int) -> bool:
        parties, tables = self._parties, self._games[number].tables
        return self._is_plain or (
            parties[one].size == parties[other].size
            and all(
                parties[comer].apart.isdisjoint(parties[mate].apart)
                for comer, leaver in ((one, other), (other, one))
                for mate in self._seated[number][tables[leaver]] - {leaver}
            )
        )

    def _swap(self, number: int, one: int, other: int) -> None:
        here, there = self._leave(number, one), self._leave(number, other)
        self._sit(number, one, there)
        self._sit(number, other, here)

    def _leave(self, number: int, party: int) -> int:
        table = self._games[number].tables[party]
        self._seated[number][table].remove(party)
        self._count(number, party, table, -1)
        return table

    def _sit(self, number: int, party: int, table: int) -> None:
        self._count(number, party, table, 1)
        self._games[number].tables[party] = table
        self._seated[number][table].add(party)

    def _count(self, number: int, party: int, table: int, change: int) -> None:
        self._small_turns[party] += change * (table in self._games[number].small)
        for mate in self._seated[number][table]:
            before = self._meetings[party][mate]
            times = self._meetings[party][mate] = self._meetings[mate][party] = before + change
            self._repeats += change * (max(before, times) > 1)
            for one, other in ((party, mate), (mate, party)):
                (self._met[one].add if times else self._met[one].discard)(other)
                (self._met_again[one].add if times > 1 else self._met_again[one].discard)(other)
                (self._repeaters.add if self._met_again[one] else self._repeaters.discard)(one)

"""Swapping players between tables until they meet as many different people as they can: a tabu search."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from printables._support import limits

# Effort is counted in swaps weighed, never in seconds, so that every computer gives the same seats.
_PATIENCE = 600_000  # without an improvement; half of that, unless a night with no repeats is in sight
_IN_SIGHT = 6  # repeats
_MOST_EFFORT = 2_000_000
_EFFORT_PER_SEAT = 100
_EFFORT_PER_STEP = 200
_SEATS_PER_STEP = 16
_PARTNERS_PER_SEAT = 40
_TABU_STEPS = 4, 12


def _cost(meetings: int) -> int:
    """Of one pair. With squares, many pairs meeting twice would often tie with a few who meet all night."""
    return max(meetings - 1, 0) ** 3


# What one more meeting adds, for a pair that has met so many times.
_ADDED_COST = [_cost(times + 1) - _cost(times) for times in range(limits.GAMES + 1)]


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
        self._games = games
        self._parties = parties
        self._random = random.random
        self._movable = [frozenset(game.movable) for game in games]
        self._seated = [defaultdict[int, set[int]](set) for _ in games]
        self._meetings = [dict[int, int]() for _ in parties]
        # For each party and each other that it has met: what meeting again would add, and parting once save.
        self._added = [dict[int, int]() for _ in parties]
        self._saved = [dict[int, int]() for _ in parties]
        self._repeaters = set[int]()
        self._small_turns = [0] * len(parties)
        self._is_plain = all(party == Party() for party in parties)
        self._cost = 0
        self._effort = 0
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
        best = self._cost
        give_up = _PATIENCE
        step = 0
        since_best: list[tuple[int, int, int]] = []
        while self._cost and self._effort < min(give_up, most):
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
            if self._cost < best:
                best = self._cost
                give_up = self._effort + (_PATIENCE if best <= _IN_SIGHT else _PATIENCE // 2)
                since_best = []
        for swap in reversed(since_best):
            self._swap(*swap)
        return [game.tables for game in self._games]

    def _best_swap(self, step: int, best: int) -> tuple[int, int, int] | None:
        turns = self._small_turns
        chosen = None
        lowest = float("inf")
        for number, party in self._some_repeating_seats():
            game = self._games[number]
            here = game.tables[party]
            partners = self._some(game.movable, _PARTNERS_PER_SEAT)
            self._effort += len(partners)
            for other, change in self._changes_in_cost(number, party, partners):
                if change > lowest:
                    continue
                there = game.tables[other]
                leaves_small = (here in game.small) - (there in game.small)
                if leaves_small and leaves_small * (turns[party] - turns[other]) <= 0:
                    continue  # somebody would have more than their share of small tables
                until = max(
                    self._tabu.get((number, party, there), 0), self._tabu.get((number, other, here), 0)
                )
                if until > step and self._cost + change >= best:
                    continue
                score = change + self._random()  # which breaks ties
                if score < lowest and self._suits(number, party, other):
                    chosen = number, party, other
                    lowest = score
        return chosen

    def _changes_in_cost(self, number: int, party: int, partners: Sequence[int]) -> Iterator[tuple[int, int]]:
        """For a swap with each partner at another table. Nearly all of the search's time is spent here."""
        tables = self._games[number].tables
        seated = self._seated[number]
        here = tables[party]
        mates = seated[here]
        own_added = self._added[party]
        own_saving = sum(self._saved[party].get(mate, 0) for mate in mates)
        own_change_at: dict[int, int] = {}
        for other in partners:
            there = tables[other]
            if there == here:
                continue
            theirs = seated[there]
            if there not in own_change_at:
                own_change_at[there] = -own_saving
                for mate in theirs:
                    own_change_at[there] += own_added.get(mate, 0)
            change = own_change_at[there] - 2 * own_added.get(other, 0)  # the two do not meet each other
            other_added = self._added[other]
            for mate in mates:
                if mate in other_added:
                    change += other_added[mate]
            if other_saved := self._saved[other]:
                for mate in theirs:
                    if mate in other_saved:
                        change -= other_saved[mate]
            yield other, change

    def _some_repeating_seats(self) -> Iterator[tuple[int, int]]:
        seats = [
            (number, party)
            for party in self._some(sorted(self._repeaters), _SEATS_PER_STEP)
            for number, game in enumerate(self._games)
            if party in self._movable[number]
            and not self._saved[party].keys().isdisjoint(self._seated[number][game.tables[party]])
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
            before = self._meetings[party].get(mate, 0)
            times = before + change
            self._cost += change * _ADDED_COST[min(before, times)]
            self._note_meetings(party, mate, times)
            self._note_meetings(mate, party, times)

    def _note_meetings(self, party: int, mate: int, times: int) -> None:
        self._meetings[party][mate] = times
        saved = self._saved[party]
        if times:
            self._added[party][mate] = _ADDED_COST[times]
        else:
            del self._added[party][mate]
        if times > 1:
            saved[mate] = _ADDED_COST[times - 1]
            self._repeaters.add(party)
        elif saved.pop(mate, 0) and not saved:
            self._repeaters.discard(party)

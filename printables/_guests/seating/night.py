"""Step 4, from guests to seats in each game. A seat that the list gives is never changed."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, count, islice
from random import Random
from typing import NamedTuple

from printables._guests.roster import Guest
from printables._guests.seating.mixing import GameSeats, Party, mix
from printables._guests.seating.placing import Room
from printables._guests.seating.wishes import Wishes, overruled, without_wishes
from printables._support import host_phrases, limits
from printables._support.cache import Cache
from printables._support.phrasing import named, phrase, quote
from printables._support.problems import Choice, Kind, Place, PrintablesError, Problem, Warn

_SEAT_AFRESH = phrase("Seat everyone afresh")
_LIST_OBEYED = phrase("Guests whose table is in the list stay at it.")
_MOST_NAMED = 12
_TRIES = 12  # orders in which to place the parties, before another table is opened

# What a search starts from, and what it found. It has numbers only, and no names.
Mixes = Cache[tuple[object, ...], list[list[int]]]


@dataclass(frozen=True)
class Table:
    label: str
    names: tuple[str, ...]
    guests: tuple[int, ...]  # their numbers in the list, from 0


Seating = tuple[Table, ...]  # in one game


class Night(NamedTuple):
    capacity: int  # of the sheet
    table_size: int | None = None
    games: int = 1
    shuffle: bool = False
    seed: int = 0

    @property
    def most(self) -> int:
        return self.table_size or self.capacity


def seat(guests: Sequence[Guest], night: Night, mixes: Mixes, warn: Warn) -> tuple[Seating, ...]:
    _check_night(night, len(guests))
    if not guests:
        return ((),) * night.games
    dropped = overruled(guests, night.games)
    if names := [guests[number].name for number in sorted(dropped["together"] | dropped["apart"])]:
        remark = phrase(
            "These are not kept together or apart as you asked, since their seats stay: {names}",
            names=named(names),
        )
        warn(Problem(remark, kind=Kind.ROSTER_SHOWS_IT))
    wishes = Wishes(without_wishes(guests, dropped))
    random = Random(str(night.seed))
    labels, starts = list[list[str]](), list[GameSeats]()
    for game in range(night.games):
        own, start = _first_seats(wishes, night, game, labels[0] if game else [], starts[:1], random)
        labels.append(own)
        starts.append(start)
    tables = [start.tables for start in starts]
    if night.games > 1:
        key = (
            night.seed,
            tuple(wishes.parties),
            *((tuple(s.tables), tuple(s.movable), s.small) for s in starts),
        )
        tables = mixes.get(key, lambda: mix(starts, wishes.parties, Random(str(night.seed))))
    seatings = tuple(_seating(guests, wishes, *game) for game in zip(labels, tables, strict=True))
    for seating in seatings:
        _check_sizes(seating, night, warn)
    for note in _notes(guests, seatings, night):
        warn(note)
    return seatings


def _check_night(night: Night, guests: int) -> None:
    capacity, size = night.capacity, night.table_size
    if size is not None and not 1 <= size <= capacity:
        sizes = [Choice("table-size", str(size)) for size in range(1, capacity + 1)]
        fault = phrase("On this sheet, it must be from 1 to {number}.", number=capacity)
        raise PrintablesError(Problem(fault, Place(option="table-size"), choices=sizes))
    if guests * night.games > limits.SEATS:
        text = (
            f"{guests:,} names in {night.games} games are {guests * night.games:,} seats, and the limit is "
            f"{limits.SEATS:,}. Play fewer games, or split the list."
        )
        raise PrintablesError(Problem(host_phrases.TOO_LARGE.instead_of(text), Place(option="games")))


def _first_seats(
    wishes: Wishes, night: Night, game: int, usual: list[str], first: Sequence[GameSeats], random: Random
) -> tuple[list[str], GameSeats]:
    """Return the tables' labels, and a start for the search. Later games reuse the first's tables."""
    parties, listed, most = wishes.parties, wishes.listed_tables(game), night.most
    labels = in_order([label for label in listed if label])
    numbers = {label.casefold(): number for number, label in enumerate(labels)}
    fixed = [numbers[label.casefold()] if label else None for label in listed]
    if first and not labels and not night.table_size and any(wishes.listed_tables(0)):
        most = min(most, max(2, *_sizes(parties, first[0].tables).values()))  # as the room was laid out
    free = [party for party, table in enumerate(fixed) if table is None]
    taken = _sizes(parties, fixed)
    standing = taken[None] - sum(max(most - taken[table], 0) for table in range(len(labels)))
    fewest = len(labels) + max(-(-standing // most), 0)
    wishes.check_sizes(most, max(fewest, len(usual)), game)
    room = _placed(wishes, fixed, free, fewest, most, random, is_mixed=game > 0 or night.shuffle)
    highest = max((int(label) for label in [*labels, *usual] if label.isdecimal()), default=0)
    spare = [label for label in usual if label.casefold() not in numbers]
    labels = list(islice(chain(labels, spare, map(str, count(highest + 1))), len(room.sizes)))
    largest = min(max(room.sizes), most)
    small = frozenset(table for table, size in enumerate(room.sizes) if size < largest)
    return labels, GameSeats(room.tables, free if game or len(free) < len(parties) else [], small)


def _placed(
    wishes: Wishes,
    fixed: Sequence[int | None],
    free: list[int],
    fewest: int,
    most: int,
    random: Random,
    is_mixed: bool,
) -> Room:
    """Place the guests at tables. Parties may need more tables than their number of seats suggests."""

    @cache
    def with_tables(count: int) -> Room | None:
        for attempt in range(_TRIES):
            # Of `Random`, only `random` gives the same numbers in every version of Python.
            order = sorted(free, key=lambda _: random.random()) if is_mixed or attempt > 1 else free
            room = Room(wishes.parties, fixed, count, most)
            if room.place(order, tightly=attempt % 2 == 1):
                return room
        return None

    # A table for each party always does.
    counts = range(fewest, fewest + len(free) + 1)
    room = with_tables(fewest) or with_tables(
        counts[bisect_left(counts, True, key=lambda n: bool(with_tables(n)))]
    )
    assert room is not None
    return room


def _sizes(parties: Sequence[Party], tables: Sequence[int | None]) -> Counter[int | None]:
    sizes = Counter[int | None]()
    for party, table in zip(parties, tables, strict=True):
        sizes[table] += party.size
    return sizes


def in_order(labels: Sequence[str]) -> list[str]:
    """Put numbered tables in order, then named ones as the list first mentions them."""
    spellings = {label.casefold(): label for label in reversed(labels)}
    distinct = [spellings[label] for label in dict.fromkeys(map(str.casefold, labels))]
    return sorted(distinct, key=lambda label: (0, int(label)) if label.isdecimal() else (1, 0))


def _seating(guests: Sequence[Guest], wishes: Wishes, labels: list[str], tables: list[int]) -> Seating:
    seated: list[list[int]] = [[] for _ in labels]
    for members, table in zip(wishes.members, tables, strict=True):
        seated[table] += members
    return tuple(
        Table(label, tuple(guests[number].name for number in sorted(numbers)), tuple(sorted(numbers)))
        for label, numbers in zip(labels, seated, strict=True)
        if numbers
    )


def _check_sizes(tables: Seating, night: Night, warn: Warn) -> None:
    largest = max(tables, key=lambda table: len(table.guests))
    size = len(largest.guests)
    if size > night.capacity:
        fault = phrase(
            "Table {table} has {largest} guests, and this sheet has room for {number}. Move some of them.",
            table=largest.label,
            largest=size,
            number=night.capacity,
        )
        afresh = Choice("tables", "none", "seats everyone afresh", _SEAT_AFRESH)
        values = {"largest": str(size)}
        raise PrintablesError(
            Problem(fault, option="names", choices=[afresh], kind=Kind.TABLE_TOO_LARGE, values=values)
        )
    if size > night.most:
        remark = phrase(
            "Table {table} keeps the {largest} guests that the list gives it.",
            table=largest.label,
            largest=size,
        )
        warn(Problem(remark, Place(option="table-size"), kind=Kind.SEATS_STAY))


def _notes(guests: Sequence[Guest], seatings: Sequence[Seating], night: Night) -> Iterator[Problem]:
    listed_games = [game for game in range(night.games) if any(guest.table_in(game) for guest in guests)]
    late: dict[int, list[str]] = {}
    for game in listed_games:
        for table in seatings[game]:
            for number in table.guests:
                if not guests[number].table_in(game):
                    late.setdefault(number, []).append(table.label)
    if late:
        names = _with_tables({number: late[number] for number in sorted(late)}, guests)
        remark = phrase("These had no table in the list, and join the one in brackets: {names}.", names=names)
        yield Problem(remark, kind=Kind.SEATS_STAY)
    if len(guests) > 1 and night.capacity > 1:
        yield from _sitting_alone(guests, seatings)
    if night.shuffle and any(guest.table for guest in guests):
        afresh = Choice("tables", "none", "mixes everyone", _SEAT_AFRESH)
        yield Problem(_LIST_OBEYED, choices=[afresh], kind=Kind.SEATS_STAY)


def _sitting_alone(guests: Sequence[Guest], seatings: Sequence[Seating]) -> Iterator[Problem]:
    alone: dict[int, list[str]] = {}
    for table in (table for seating in seatings for table in seating if len(table.guests) == 1):
        alone.setdefault(table.guests[0], []).append(table.label)
    if alone:
        has_listed_tables = any(guest.table for guest in guests)
        ways = [] if has_listed_tables else [Choice("table-size", effect="changes how they are shared out")]
        yield Problem(
            phrase(
                "These will sit alone, at the table in brackets: {names}.", names=_with_tables(alone, guests)
            ),
            choices=ways,
            kind=Kind.ROSTER_SHOWS_IT,
        )


def _with_tables(tables: Mapping[int, Sequence[str]], guests: Sequence[Guest]) -> str:
    """List guests with their tables for a phrase, and so with no words of any language."""
    shown = [f"{quote(guests[number].name)} ({', '.join(own)})" for number, own in tables.items()]
    return ", ".join([*shown[:_MOST_NAMED], *(["…"] if shown[_MOST_NAMED:] else [])])


class Meetings(NamedTuple):
    pairs_meeting_again: int
    most: int  # of any one pair


def meetings(guests: Sequence[Guest], seatings: Sequence[Seating]) -> Meetings:
    """Count how often guests share a table, apart from those who are kept together."""
    groups = [guest.together.casefold() or number for number, guest in enumerate(guests)]
    pairs = (pair for seating in seatings for table in seating for pair in combinations(table.guests, 2))
    counts = [times for (one, other), times in Counter(pairs).items() if groups[one] != groups[other]]
    return Meetings(sum(times > 1 for times in counts), max(counts, default=0))


def tables_by_guest(seatings: Sequence[Seating]) -> list[tuple[str, list[str]]]:
    """Pair each name with its table in each game, in the list's order."""
    rows: dict[int, tuple[str, list[str]]] = {}
    for table in (table for seating in seatings for table in seating):
        for number, name in zip(table.guests, table.names, strict=True):
            rows.setdefault(number, (name, []))[1].append(table.label)
    return [rows[number] for number in sorted(rows)]

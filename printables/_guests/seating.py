"""Guests at tables: the list's own tables where it has them, else balanced ones in list order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from printables._guests.roster import Guest
from printables._support.phrasing import counted, quote, some, some_quoted
from printables._support.problems import Choice, Place, PrintablesError, Problem, Warn


@dataclass(frozen=True)
class Table:
    label: str
    names: tuple[str, ...]


def seat(guests: Iterable[Guest], capacity: int, table_size: int | None, warn: Warn) -> tuple[Table, ...]:
    if table_size is not None and not 1 <= table_size <= capacity:
        text = f"this sheet has room for {capacity}, so it must be from 1 to {capacity}, not {table_size}."
        sizes = [Choice("table-size", str(size)) for size in range(1, capacity + 1)]
        raise PrintablesError(Problem(text, Place(option="table-size"), choices=sizes))
    everyone = tuple(guests)
    most = table_size or capacity
    tables = _listed_tables(everyone)
    _check_sizes(tables, capacity, most, warn)
    unseated = [guest.name for guest in everyone if not guest.table]
    tables = _seat_the_rest(tables, unseated, most, warn) if tables else _balance(unseated, most, first=1)
    alone = [f"{quote(table.names[0])} (table {table.label})" for table in tables if len(table.names) == 1]
    if alone and len(everyone) > 1:
        if len(unseated) == len(everyone):
            another = Choice("table-size", effect="changes how they are shared out")
            warn(Problem(f"{some(alone)} will sit alone.", choices=[another]))
        else:
            warn(Problem(f"{some(alone)} will sit alone. Check the list's tables."))
    return tuple(tables)


def _balance(names: Sequence[str], most: int, first: int) -> list[Table]:
    count = -(-len(names) // most)
    queue = iter(names)
    return [
        Table(str(first + index), tuple(islice(queue, len(names) // count + (index < len(names) % count))))
        for index in range(count)
    ]


def _listed_tables(guests: Sequence[Guest]) -> list[Table]:
    """Numbered tables in order, then named ones as the list first mentions them."""
    found: dict[str, tuple[str, list[str]]] = {}
    for guest in guests:
        if guest.table:
            found.setdefault(guest.table.casefold(), (guest.table, []))[1].append(guest.name)
    tables = [Table(label, tuple(names)) for label, names in found.values()]
    return sorted(tables, key=lambda table: (0, int(table.label)) if table.label.isdecimal() else (1, 0))


def _check_sizes(tables: Sequence[Table], capacity: int, most: int, warn: Warn) -> None:
    def larger_than(size: int) -> str:
        return some([f"{len(t.names):,} guests at table {t.label}" for t in tables if len(t.names) > size])

    if crowded := larger_than(capacity):
        raise PrintablesError(
            f"The list puts {crowded}, but this sheet has room for {capacity}. "
            "Move some to another table, or delete the list's tables to have everyone seated for you.",
            option="names",
        )
    if crowded := larger_than(most):
        warn(
            Problem(
                f"the list puts {crowded}, more than {most}. The list was obeyed.", Place(option="table-size")
            )
        )


def _seat_the_rest(tables: list[Table], names: Sequence[str], most: int, warn: Warn) -> list[Table]:
    if not names:
        return tables
    opening = f"The list gives no table for {counted(len(names), 'guest')} ({some_quoted(names)})"
    smallest = min(tables, key=lambda table: len(table.names))
    if len(names) == 1 and len(smallest.names) < most:
        warn(Problem(f"{opening}, who joins table {smallest.label}."))
        return [Table(t.label, (*t.names, *names)) if t is smallest else t for t in tables]
    highest = max((int(table.label) for table in tables if table.label.isdecimal()), default=0)
    added = _balance(names, most, first=highest + 1)
    where = f"table {added[0].label}" if len(added) == 1 else f"tables {added[0].label} to {added[-1].label}"
    warn(Problem(f"{opening}, so they sit at the new {where}."))
    return tables + added

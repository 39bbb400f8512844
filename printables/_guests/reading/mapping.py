"""Which rows and columns of a grid are what, and applying that. It knows no word, and guesses nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from printables._guests.questions import comparable
from printables._guests.reading.grid import Grid, Row
from printables._guests.roster import NOT_COMING, Guest, RosterEntry, Standing, too_many_names
from printables._support import limits
from printables._support.phrasing import phrase

Groups = tuple[tuple[int, ...], ...]  # each group of columns is joined into one guest's name

NO_GUEST = phrase("no guest's name")
_ON_REQUEST = phrase("as you asked")
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]+")
_DASHES = ("", "-", "–", "—")


@dataclass(frozen=True)
class Mapping:
    """Rows are given by their index in the grid, and columns by theirs in a row."""

    names: Groups
    heading_rows: frozenset[int] = frozenset()
    skipped_rows: dict[int, str] = field(default_factory=dict)  # each with the reason
    spare_names: tuple[int, ...] = ()  # joined instead, in a row where `names` are empty
    family_names: frozenset[int] = frozenset()  # which come first in Chinese, Japanese and Korean
    nameless: dict[int, str] = field(default_factory=dict)  # what stands for the name in a row that has none
    respelt: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the guests that a name means
    answers: int | None = None
    noes: frozenset[str] = frozenset()
    left_out: frozenset[str] = frozenset()  # names and answers, as they are compared
    tables: tuple[int, ...] = ()  # one for each group of names, or else the first that is filled
    group_tables: tuple[str | None, ...] = ()  # in a plan that has a column for each table
    later_games: tuple[int | None, ...] = ()
    table_labels: dict[str, str | None] = field(default_factory=dict)  # by what the cell says
    # For a column and what its cell says: how many more come with the guest, or who does.
    company: dict[int, dict[str, int | str]] = field(default_factory=dict)
    together: int | None = None
    apart: int | None = None
    email: int | None = None


def apply(grid: Grid, mapping: Mapping) -> list[RosterEntry]:
    """Every row but the headings gives at least one entry."""
    entries: list[RosterEntry] = []
    for index, row in enumerate(grid.rows):
        if index in mapping.heading_rows:
            continue
        own = [] if index in mapping.skipped_rows else list(_entries(grid, index, mapping))
        reason = mapping.skipped_rows.get(index, NO_GUEST)
        entries += own or [RosterEntry(Guest(" ".join(row.filled)), Standing.NO_GUEST, reason, index)]
        if len(entries) > 10 * limits.NAMES:
            raise too_many_names(grid.label)
    return entries


def names_in(row: Row, mapping: Mapping) -> list[str]:
    """One for each group, which may be empty."""
    names = [_joined(row, group, mapping) for group in mapping.names]
    return [names[0] or _joined(row, mapping.spare_names, mapping), *names[1:]]


def _joined(row: Row, columns: Sequence[int], mapping: Mapping) -> str:
    parts = [text for column in columns if (text := row.cell(column)) not in _DASHES]
    if len(parts) == 2 and columns[-1] in mapping.family_names and all(map(_EAST_ASIAN.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def _entries(grid: Grid, index: int, mapping: Mapping) -> Iterator[RosterEntry]:
    row = grid.rows[index]

    def cell(column: int | None) -> str:
        return "" if column is None else grid.shared_cell(row, column)

    def table(column: int | None) -> str | None:
        return mapping.table_labels.get(cell(column))

    names = names_in(row, mapping) if index not in mapping.nameless else [mapping.nameless[index]]
    tables = mapping.group_tables or [table(column) for column in mapping.tables]
    if len(tables) != len(mapping.names):
        tables = [next(filter(None, tables), None)] * len(mapping.names)
    later_tables = tuple(map(table, mapping.later_games))
    answer = cell(mapping.answers)
    for group, written in enumerate(names):
        if not written:
            continue
        reason = _why_left_out(written, answer, mapping)
        standing = Standing.OUT if reason else Standing.IN
        for name in mapping.respelt.get(written, (written,)):
            guest = Guest(name, tables[group], later_tables, cell(mapping.together), cell(mapping.apart))
            entry = RosterEntry(guest, standing, reason, index, written, answer, cell(mapping.email))
            yield entry
        if not reason and not any(names[:group]):
            yield from _company(entry, row, mapping)


def _why_left_out(written: str, answer: str, mapping: Mapping) -> str:
    if mapping.answers is not None and answer in mapping.noes:
        return NOT_COMING
    said = [written] if mapping.answers is None else [written, answer]
    return _ON_REQUEST if mapping.left_out and mapping.left_out.intersection(map(comparable, said)) else ""


def _company(entry: RosterEntry, row: Row, mapping: Mapping) -> Iterator[RosterEntry]:
    coming = [values.get(row.cell(column), 0) for column, values in mapping.company.items()]
    extras = sum(one for one in coming if isinstance(one, int))
    for name in (one for one in coming if isinstance(one, str)):
        reason = _why_left_out(name, entry.answer, mapping)
        guest = replace(entry.guest, name=name, apart="")
        yield RosterEntry(
            guest, Standing.OUT if reason else Standing.IN, reason, entry.row, name, entry.answer
        )
    for number in range(1, extras + 1):
        guest = replace(entry.guest, name=f"{entry.guest.name} +{number}", apart="")
        yield entry._replace(guest=guest, written="")

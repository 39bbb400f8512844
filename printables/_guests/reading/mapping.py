"""Which rows and columns of a grid are what, and applying that. It knows no word, and guesses nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from printables._guests.questions import comparable
from printables._guests.reading.grid import Grid, Row
from printables._guests.roster import NOT_COMING, Guest, RosterEntry, Standing, too_many_names
from printables._support import limits
from printables._support.phrasing import phrase

Groups = tuple[tuple[int, ...], ...]  # each group of columns is joined into one guest's name

NO_GUEST = phrase("no guest's name")
ON_REQUEST = phrase("as you asked")
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]+")
_NO_TEXT = ("", "-", "–", "—")


@dataclass(frozen=True)
class Mapping:
    """Rows are given by their index in the grid, and columns by theirs in a row."""

    names: Groups
    heading_rows: frozenset[int] = frozenset()
    skipped_rows: dict[int, str] = field(default_factory=dict)  # each with the reason
    spare_names: tuple[int, ...] = ()  # joined instead, in a row where `names` are empty
    family_names: frozenset[int] = frozenset()  # which come first in Chinese, Japanese and Korean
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
    """Give at least one entry for every row but the headings."""
    entries: list[RosterEntry] = []
    for index, row in enumerate(grid.rows):
        if index in mapping.heading_rows:
            continue
        own = [] if index in mapping.skipped_rows else list(_entries(grid, index, mapping))
        if not own:
            reason = mapping.skipped_rows.get(index, NO_GUEST)
            text = Guest(" ".join(row.filled))
            own = [RosterEntry(text, Standing.NO_GUEST, reason, index, key=f"row {row.number}")]
        entries += own
        if len(entries) > 10 * limits.NAMES:
            raise too_many_names(grid.label)
    return _with_namesakes_numbered(entries, grid)


def _with_namesakes_numbered(entries: list[RosterEntry], grid: Grid) -> list[RosterEntry]:
    """Add the row to the key of each guest whose name is in another row too."""
    rows_by_name = {(comparable(entry.key), entry.row) for entry in entries}
    counts = Counter(name for name, _ in rows_by_name)
    if len(counts) == len(rows_by_name):
        return entries
    numbered = []
    for entry in entries:
        is_shared = counts[comparable(entry.key)] > 1
        numbered.append(
            entry._replace(key=_with_row(entry.key, grid.rows[entry.row])) if is_shared else entry
        )
    return numbered


def _with_row(name: str, row: Row) -> str:
    return f"{name} (row {row.number})"


def names_in(row: Row, mapping: Mapping) -> list[str]:
    """Return a row's name for each group of columns. It may be empty."""
    names = [_joined(row, group, mapping) for group in mapping.names]
    return [names[0] or _joined(row, mapping.spare_names, mapping), *names[1:]]


def _joined(row: Row, columns: Sequence[int], mapping: Mapping) -> str:
    parts = [text for column in columns if (text := row.cell(column)) not in _NO_TEXT]
    if len(parts) == 2 and columns[-1] in mapping.family_names and all(map(_EAST_ASIAN.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def _entries(grid: Grid, index: int, mapping: Mapping) -> Iterator[RosterEntry]:
    row = grid.rows[index]

    def cell(column: int | None) -> str:
        return "" if column is None else grid.shared_cell(row, column)

    def table(column: int | None) -> str | None:
        return mapping.table_labels.get(cell(column))

    names = names_in(row, mapping)
    tables = mapping.group_tables or [table(column) for column in mapping.tables]
    if len(tables) != len(mapping.names):
        tables = [next(filter(None, tables), None)] * len(mapping.names)
    later_tables = tuple(map(table, mapping.later_games))
    answer = cell(mapping.answers)
    for group, written in enumerate(names):
        if not written:
            continue
        reason = _why_left_out(written, answer, row, mapping)
        standing = Standing.OUT if reason else Standing.IN
        for name in mapping.respelt.get(written, (written,)):
            guest = Guest(name, tables[group], later_tables, cell(mapping.together), cell(mapping.apart))
            key = name if written == f"'{name}" else written
            entry = RosterEntry(guest, standing, reason, index, written, answer, cell(mapping.email), key)
            yield entry
        if not any(names[:group]):
            yield from _company(entry, row, mapping)


def _why_left_out(written: str, answer: str, row: Row, mapping: Mapping) -> str:
    if mapping.answers is not None and answer in mapping.noes:
        return NOT_COMING
    if not mapping.left_out:
        return ""
    names = [written, *mapping.respelt.get(written, ())] if written.startswith("'") else [written]
    said = [*names, *(_with_row(name, row) for name in names)]
    if mapping.answers is not None:
        said.append(answer)
    return ON_REQUEST if mapping.left_out.intersection(map(comparable, said)) else ""


def _company(host: RosterEntry, row: Row, mapping: Mapping) -> Iterator[RosterEntry]:
    """Yield those who come with a guest, and who are left out with them."""
    coming = [values.get(row.cell(column), 0) for column, values in mapping.company.items()]
    for name in (one for one in coming if isinstance(one, str)):
        reason = host.reason or _why_left_out(name, host.answer, row, mapping)
        standing = Standing.OUT if reason else Standing.IN
        guest = replace(host.guest, name=name, apart="")
        yield RosterEntry(guest, standing, reason, host.row, name, host.answer, key=name)
    for number in range(1, sum(one for one in coming if isinstance(one, int)) + 1):
        guest = replace(host.guest, name=f"{host.guest.name} +{number}", apart="")
        yield host._replace(guest=guest, written="")

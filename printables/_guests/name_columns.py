"""Which columns of a table hold the names, where the host has not said."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables._guests import cells
from printables._guests.grid import Grid, Row, filled_columns
from printables._guests.header_row import SEARCHED_COLUMNS
from printables._guests.headings import Certainty, Heading, Role, classify
from printables._guests.roster import Roster
from printables._guests.vocabulary import LEADING_LAST_NAME, fold
from printables._support.phrasing import quote, some, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem

_ANOTHER_COLUMN = Choice("column", effect="chooses another")
_PARTS = (Role.FIRST_NAME, Role.MIDDLE_NAME, Role.LAST_NAME, Role.SECOND_LAST_NAME)


@dataclass(frozen=True)
class NameColumns:
    header_index: int | None
    # Each group of columns is joined into one guest's name.
    groups: tuple[tuple[int, ...], ...]
    # Joined instead in a row where the groups are empty.
    fallback: tuple[int, ...] = ()


def split_at_header(rows: Sequence[Row], index: int | None) -> tuple[Row | None, Sequence[Row]]:
    return (None, rows) if index is None else (rows[index], rows[index + 1 :])


def describe(column: int, header: Row | None, body: Sequence[Row]) -> str:
    heading = f" {quote(header.cell(column))}" if header and header.cell(column) else ""
    examples = ", ".join(quote(value, 25) for value in cells.sample(body, column)[:2])
    return f"column {column + 1}{heading} ({examples or 'empty'})"


def find_name_columns(grid: Grid, index: int | None, roster: Roster) -> NameColumns:
    header, body = split_at_header(grid.rows, index)
    headings = {c: classify(text) for c, text in enumerate(header.cells[:SEARCHED_COLUMNS])} if header else {}
    filled = [column for column in filled_columns(body) if column < SEARCHED_COLUMNS]
    with_names = [column for column in filled if cells.holds_names(body, column)]
    named = {column: heading for column, heading in headings.items() if heading.is_name}
    if header and named:
        return _by_headings(grid, index, named, filled, with_names, roster)
    unheaded = [c for c in with_names if c not in headings or headings[c].role is Role.UNKNOWN]
    likely = [column for column in unheaded if _is_varied(body, column)]
    if len(likely) != 1:
        raise _doubt(grid, index, likely or with_names or filled)
    roster.note(f"Took the names in {grid.label} from {describe(likely[0], header, body)}.", _ANOTHER_COLUMN)
    return NameColumns(index, ((likely[0],),))


def _is_varied(body: Sequence[Row], column: int) -> bool:
    """Whether a column could be names, unlike a meal choice or a few remarks in small letters."""
    values = cells.sample(body, column)
    remarks = 2 * len(values) <= len(body[: cells.SAMPLE_ROWS]) and all(map(str.islower, values))
    return not remarks and (len(values) < 8 or 3 * len(set(values)) > len(values))


def _by_headings(
    grid: Grid,
    index: int | None,
    named: dict[int, Heading],
    filled: list[int],
    with_names: list[int],
    roster: Roster,
) -> NameColumns:
    header, body = split_at_header(grid.rows, index)
    # "Guests" may head a count, and "Name" a column that nobody filled in.
    usable = {
        c: h for c, h in named.items() if c in with_names or (c in filled and h.certainty is Certainty.NAME)
    }
    if body and not any(column in filled for column in named) and not with_names:
        raise PrintablesError(
            f"There are no names in {grid.label}. Add them in {describe(min(named), header, body)}.",
            option="names",
        )
    if not usable or all(heading.role is Role.MIDDLE_NAME for heading in usable.values()):
        raise _doubt(grid, index, with_names or filled)
    certainty = max(h.certainty for h in usable.values() if h.role is not Role.MIDDLE_NAME)
    by_role: dict[Role, int] = {}
    for column, heading in usable.items():
        if heading.certainty < certainty:
            continue
        first = by_role.setdefault(heading.role, column)
        if any(row.cell(column) not in ("", row.cell(first)) for row in body):
            raise _doubt(grid, index, [c for c, h in usable.items() if h.certainty >= certainty])
    if Role.NAME not in by_role:
        # "Legal first name" is only a mention, but it completes "Last name".
        by_role = {
            h.role: c for c, h in usable.items() if h.role in (Role.FIRST_NAME, Role.LAST_NAME)
        } | by_role
    columns, fallback = _assemble(by_role, body)
    if (
        header
        and Role.LAST_NAME in by_role
        and fold(header.cell(by_role[Role.LAST_NAME])) in LEADING_LAST_NAME
    ):
        columns = columns[::-1]
    passed_over = [column for column in usable if column not in by_role.values()]
    if certainty is Certainty.PERSON and header:
        passed_over += [c for c in with_names if classify(header.cell(c)).role is Role.UNKNOWN]
    if passed_over or certainty is Certainty.MENTIONS_NAME or set(by_role) == {Role.LAST_NAME}:
        others = f", and not from {some([describe(c, header, body) for c in passed_over], 3)}"
        roster.note(
            f"Took the names in {grid.label} from {some([describe(c, header, body) for c in columns])}"
            f"{others if passed_over else ''}.",
            _ANOTHER_COLUMN,
        )
    return NameColumns(index, (columns,), fallback)


def _assemble(by_role: dict[Role, int], body: Sequence[Row]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The columns to join, and those to fall back on."""
    roles = dict(by_role)
    whole = roles.pop(Role.NAME, None)
    missing = [role for role in (Role.FIRST_NAME, Role.LAST_NAME) if role not in roles]
    if whole is not None and len(missing) == 1:
        # Beside "Vorname", "Name" is the last name; beside "Cognome", "Nome" is the first.
        other = roles[Role.LAST_NAME if missing == [Role.FIRST_NAME] else Role.FIRST_NAME]
        pairs = [(fold(r.cell(other)), fold(r.cell(whole))) for r in body[: cells.SAMPLE_ROWS]]
        repeats = [f" {part} " in f" {name} " for part, name in pairs if part and name]
        if 2 * sum(repeats) <= len(repeats):
            roles[missing[0]], whole = whole, None
    parts = tuple(roles[role] for role in _PARTS if role in roles)
    return (parts, ()) if whole is None else ((whole,), parts)


def _doubt(grid: Grid, index: int | None, candidates: list[int]) -> PrintablesError:
    header, body = split_at_header(grid.rows, index)
    if not candidates:
        return PrintablesError(
            f"There are no names in {grid.label}, only the headings {some_quoted(grid.rows[-1].filled)}. "
            "Add the guests below them.",
            option="names",
        )
    shown = candidates[:8]
    numbers = [str(column + 1) for column in shown]
    ways = dict.fromkeys(numbers, "")
    ways[numbers[0]] = "takes that one column"
    if len(shown) > 1:
        ways[f"{numbers[0]}+{numbers[1]}"] = "joins two into one name"
        ways[f"{numbers[1]}+{numbers[0]}"] = "joins them the other way round"
        ways["/".join(numbers) if header else "all"] = "takes each cell as a guest"
    if not header:
        ways["lines"] = f"takes each {'row' if grid.separator is None else 'line'} whole"
        top = [text for column in shown if cells.could_be_name(text := body[0].cell(column))]
        if len(body) > 1 and top and len(top[0]) > 1:
            ways[top[0]] = "takes the column below that heading"
    text = (
        f"Cannot tell which column of {grid.label} holds the guests' names. It has "
        f"{some([describe(column, header, body) for column in shown], 8)}. "
        'Put the heading "Name" above the right one, or choose.'
    )
    choices = [Choice("column", grid.sheet_prefix + way, effect) for way, effect in ways.items()]
    return PrintablesError(Problem(text, option="column", choices=choices))

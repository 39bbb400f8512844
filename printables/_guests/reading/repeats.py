"""A later answer from the same name and email replaces an earlier one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printables._guests.reading import cells
from printables._guests.reading.columns import Columns
from printables._guests.reading.grid import Row
from printables._guests.reading.headings import is_time
from printables._guests.reading.words import WORDS, fold
from printables._guests.roster import Reason, RosterEntry, Standing
from printables._support.phrasing import phrase
from printables._support.problems import Choice

Found = list[tuple[Row, RosterEntry]]


def without_earlier_answers(found: Found, columns: Columns, undo: Choice) -> Found:
    headed = columns.headed
    emails = [
        c
        for c in headed.filled
        if any("@" in t and cells.is_address(t) for t in cells.sample(headed.body, c))
    ]
    times = [column for column in headed.filled if is_time(headed.heading(column))]
    # A ticket export has a row for each ticket, often all in the buyer's name.
    has_tickets = any(WORDS["ticket"].intersection(fold(headed.heading(c)).split()) for c in headed.headings)
    if columns.keeps_everyone or has_tickets or not emails or (columns.rsvp is None and not times):
        return found
    kept, latest = list(found), dict[tuple[str, str], int]()
    for index, (row, entry) in enumerate(found):
        key = entry.guest.name.casefold(), row.cell(emails[0]).casefold()
        if (
            entry.standing is Standing.NO_GUEST
            or not key[1]
            or (other := latest.setdefault(key, index)) == index
        ):
            continue
        is_newest_first = times and _is_before(row.cell(times[0]), found[other][0].cell(times[0]))
        earlier, latest[key] = (index, other) if is_newest_first else (other, index)
        reason = Reason(
            phrase("a later answer counts instead").instead_of("whose later answer counts instead"), undo
        )
        for member in _party_at(earlier, found):
            own_row, own = found[member]
            kept[member] = own_row, replace(own, standing=Standing.OUT, reasons=(reason,))
    return kept


def _party_at(index: int, found: Sequence[tuple[Row, RosterEntry]]) -> Iterator[int]:
    """An entry, and the plus-ones that follow it."""
    row, entry = found[index]
    yield index
    for later in range(index + 1, len(found)):
        if found[later][0] is not row or not found[later][1].guest.name.startswith(f"{entry.guest.name} +"):
            return
        yield later


def _is_before(one: str, other: str) -> bool:
    """Only if it is so whether the day or the month is written first."""
    return all(a and b and a < b for a, b in zip(_readings(one), _readings(other), strict=True))


def _readings(text: str) -> tuple[list[int], list[int]]:
    numbers = [int(number) for number in re.findall("[0-9]{1,4}", text)]
    if len(numbers) < 3:
        return [], []
    first, second, third, *clock = numbers
    if clock and (half := re.search(r"(?i)\b([ap])\.?m\b", text)):
        clock[0] = clock[0] % 12 + 12 * (half[1] in "pP")
    if first > 31:
        return [first, second, third, *clock], [first, second, third, *clock]
    month_first, day_first = [third, first, second, *clock], [third, second, first, *clock]
    return (day_first if first > 12 else month_first), (month_first if second > 12 else day_first)

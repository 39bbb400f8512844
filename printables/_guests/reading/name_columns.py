"""Which columns of a table hold the names, where the host has not said."""

from collections.abc import Sequence
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import NAME_PARTS, NAME_WORDS, Certainty, Topic
from printables._guests.reading.options import EVERY_CELL, WHOLE_LINES
from printables._guests.reading.words import WORDS, fold, terms_in


class NameColumns(NamedTuple):
    joined: tuple[int, ...]
    spare: tuple[int, ...] = ()  # joined instead, in a row where those are empty
    rivals: Sequence[str] = ()  # where it is in doubt, each value of --column that may be meant


def find_name_columns(headed: HeadedGrid) -> NameColumns:
    with_names = [column for column in headed.filled if cells.holds_names(headed.body, column)]
    unknown = [c for c in with_names if headed.headings[c].topic is Topic.UNKNOWN and _is_varied(headed, c)]
    # "Guests" may head a count, and "Name" a column that nobody filled in.
    usable = {
        column: heading
        for column, heading in headed.headings.items()
        if heading.certainty
        and column in (headed.filled if heading.certainty is Certainty.NAME else with_names)
    }
    certainties = [heading.certainty for heading in usable.values() if heading.topic is not Topic.MIDDLE_NAME]
    headed_so = [column for column, heading in headed.headings.items() if heading.certainty]
    if not certainties and headed_so and not with_names:
        return NameColumns((headed_so[0],))  # it is empty, and no other could be the names
    if not certainties:
        is_clear = len(unknown) == 1 and not any(heading.certainty for heading in headed.headings.values())
        return (
            NameColumns((unknown[0],))
            if is_clear
            else _in_doubt(headed, unknown or with_names or headed.filled)
        )
    certainty = max(certainties)
    surest = [column for column, heading in usable.items() if heading.certainty == certainty]
    by_topic: dict[Topic, int] = {}
    for column in surest:
        first = by_topic.setdefault(usable[column].topic, column)
        if any(row.cell(column) not in ("", row.cell(first)) for row in headed.body):
            return _in_doubt(headed, surest)
    if Topic.NAME not in by_topic:  # "Legal first name" is only a mention, but it completes "Last name"
        halves = (Topic.FIRST_NAME, Topic.LAST_NAME)
        mentioned = {heading.topic: column for column, heading in usable.items() if heading.topic in halves}
        by_topic = mentioned | by_topic
    joined, spare = _assemble(by_topic, headed)
    if Topic.NAME in by_topic and (rivals := _rivals(headed, joined, spare, with_names)):
        return _in_doubt(headed, [*rivals, *joined])
    named_rows = sum(any(map(row.cell, [*joined, *spare])) for row in headed.body)
    if 2 * named_rows < len(headed.body):
        others = [column for column in with_names if column not in joined]
    else:
        is_half_a_name = len(by_topic) == 1 and Topic.NAME not in by_topic
        others = unknown if certainty is Certainty.MENTIONS_NAME or is_half_a_name else []
        if certainty is Certainty.PERSON:  # "Guest" may be the guest of whoever stands beside it
            others = [column for column in unknown if column < joined[0] or _has_whole_names(headed, column)]
    return _in_doubt(headed, sorted([*joined, *others])) if others else NameColumns(joined, spare)


def _rivals(
    headed: HeadedGrid, chosen: Sequence[int], parts: Sequence[int], with_names: list[int]
) -> list[int]:
    """Find other columns of names beside a bare "Name", which in a shop's export is the product's."""
    terms = {column: set(terms_in(headed.heading(column))) for column in with_names}
    if len(chosen) > 1 or WORDS["person"].intersection(terms_in(headed.heading(chosen[0]))):
        return []
    buyers = [column for column, own in terms.items() if own & WORDS["buyer"] and own & NAME_WORDS]
    rivals = list(parts) or buyers
    rows = [
        row
        for row in headed.body[: cells.SAMPLE_ROWS]
        if rivals and row.cell(rivals[0]) and row.cell(chosen[0])
    ]
    differing = [
        row for row in rows if not any(fold(row.cell(c)) in fold(row.cell(chosen[0])) for c in rivals)
    ]
    return rivals if 2 * len(differing) > len(rows) else []


def _has_whole_names(headed: HeadedGrid, column: int) -> bool:
    return all(" " in text for text in cells.sample(headed.body, column))


def _is_varied(headed: HeadedGrid, column: int) -> bool:
    """Say whether a column could be names, unlike a meal choice or a few remarks."""
    values = cells.sample(headed.body, column)
    is_sparse = 2 * len(values) <= len(headed.body[: cells.SAMPLE_ROWS])
    remarks = is_sparse and all(text.split()[-1].islower() for text in values)
    are_codes = all(len(text) == 1 for text in values)
    return not remarks and not are_codes and (len(values) < 8 or 3 * len(set(values)) > len(values))


def _assemble(by_topic: dict[Topic, int], headed: HeadedGrid) -> tuple[tuple[int, ...], tuple[int, ...]]:
    parts = dict(by_topic)
    whole = parts.pop(Topic.NAME, None)
    missing = [topic for topic in (Topic.FIRST_NAME, Topic.LAST_NAME) if topic not in parts]
    if whole is not None and len(missing) == 1:
        # Beside "Vorname", "Name" is the last name, unless it has the first name in it.
        other = parts[Topic.LAST_NAME if missing == [Topic.FIRST_NAME] else Topic.FIRST_NAME]
        pairs = [(fold(row.cell(other)), fold(row.cell(whole))) for row in headed.body[: cells.SAMPLE_ROWS]]
        repeats = [f" {part} " in f" {name} " for part, name in pairs if part and name]
        if 2 * sum(repeats) <= len(repeats):
            parts[missing[0]], whole = whole, None
    columns = tuple(parts[topic] for topic in NAME_PARTS if topic in parts)
    if columns and fold(headed.heading(columns[-1])) in WORDS["last_name_goes_first"]:
        columns = columns[::-1]
    return (columns, ()) if whole is None else ((whole,), columns)


def _in_doubt(headed: HeadedGrid, candidates: Sequence[int]) -> NameColumns:
    numbers = [str(column + 1) for column in candidates[:8]]
    ways = list(numbers)
    if len(numbers) > 1:
        one, other, *_ = numbers
        if not all(_has_whole_names(headed, column) for column in candidates[:2]):
            ways += [f"{one}+{other}", f"{other}+{one}"]
        ways.append("/".join(numbers) if headed.header else EVERY_CELL)
    if not headed.header and headed.grid.separator in (",", ";"):
        ways.insert(0 if headed.grid.is_typed else len(ways), WHOLE_LINES)
    return NameColumns(tuple(candidates[:1]), rivals=ways)

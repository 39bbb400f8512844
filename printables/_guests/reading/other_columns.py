"""What the columns beside the names hold: answers, tables, and who else comes."""

import re
from collections.abc import Collection, Iterable, Sequence

from printables._guests.questions import comparable
from printables._guests.reading import cells
from printables._guests.reading.answers import Meaning, meaning_of, says_not_coming
from printables._guests.reading.guards import unguarded
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import Topic
from printables._guests.reading.words import fold
from printables._support import limits

_ASKING = (Topic.COMING, Topic.COMING_TO_PART, Topic.STATUS, Topic.NOT_COMING)  # the plainest first
_COUNT = re.compile(r"\+?(\d{1,2})(?: [^\W\d]+|[\u3040-\ud7a3]{1,2})?")  # "2", "2 people" or "2名"
_TABLE_AND_SEAT = re.compile(r"(\d+)\W{0,3}(?:\W\d{1,2}|[A-Za-z]|\W[^\W\d]+ \w{1,2})\)?")
_MOST_IN_A_PARTY = 50


def values_in(headed: HeadedGrid, column: int) -> set[str]:
    return {headed.grid.shared_cell(row, column) for row in headed.body}


def answer_columns(headed: HeadedGrid, free: Sequence[int]) -> list[int]:
    """List the columns that ask whether a guest is coming, the plainest first."""
    if headed.header:
        return [column for column in headed.about(*_ASKING) if column in free]
    is_the_only_other = len(headed.filled) == 2  # as in "Ada, yes"
    return [c for c in free if is_the_only_other and all(map(_is_an_answer, values_in(headed, c) - {""}))]


def _is_an_answer(text: str) -> bool:
    return meaning_of(text) is not Meaning.OTHER and not text.isdecimal()


def meanings_in(
    headed: HeadedGrid, column: int, is_chosen: bool, left_out: Collection[str] = ()
) -> dict[str, Meaning]:
    """Say of each value whether it means that the guest is coming."""
    meanings = {text: meaning_of(text) for text in values_in(headed, column)}
    yeses = [comparable(text) for text, meaning in meanings.items() if meaning is Meaning.YES]
    is_turned_round = is_chosen and yeses and all(text in left_out for text in yeses)  # as for "Dropped out?"
    if column in headed.about(Topic.NOT_COMING) or is_turned_round:
        return {text: _under_absence(text, meaning) for text, meaning in meanings.items()}
    has_only_ticks = {meaning for text, meaning in meanings.items() if text} == {Meaning.YES}
    return meanings | {"": Meaning.NO} if is_chosen and has_only_ticks else meanings


def _under_absence(text: str, meaning: Meaning) -> Meaning:
    """Read an answer under a heading such as "Refunded", where a yes, a sum or a date means no."""
    if not text.strip("0.,") or (meaning is Meaning.NO and not says_not_coming(text)):
        return Meaning.YES
    return Meaning.NO if meaning is Meaning.YES or text[:1].isdigit() else meaning


def game_columns(headed: HeadedGrid) -> list[int | None]:
    """Order the games' columns by their headings' numbers, with None for a game that has no column."""
    numbered = []
    for column in headed.about(Topic.GAME):
        values = cells.sample(headed.body, column)
        answers = [text for text in values if len(text) > 1 and _is_an_answer(text)]
        if 2 * len(answers) <= len(values) and set(values) != {"Y", "N"}:  # or else it is a sign-up
            numbered.append((int(re.findall(r"\d{1,9}", fold(headed.heading(column)))[0]), column))
    by_number = dict(numbered)
    if len(by_number) == len(numbered) and all(1 <= number <= limits.GAMES for number in by_number):
        return [by_number.get(number) for number in range(1, max(by_number, default=0) + 1)]
    return [column for _, column in sorted(numbered)]


def table_labels(texts: Iterable[str]) -> dict[str, str | None]:
    return {text: cells.table_label(text) if unguarded(text) == text else unguarded(text) for text in texts}


def without_seats(labels: dict[str, str | None], guests: int) -> dict[str, str | None]:
    """Take "1/A" and "1/B" for seats at table 1, if otherwise each of those guests would sit alone."""
    seats = {text: _TABLE_AND_SEAT.fullmatch(label) for text, label in labels.items() if label}
    tables = {text: seat[1] for text, seat in seats.items() if seat}
    is_one_each = len(tables) == len(seats) == guests
    return labels | tables if is_one_each and len(set(tables.values())) < guests else labels


def small_number_in(text: str) -> int | None:
    count = _COUNT.fullmatch(text)
    return int(count[1]) if count and int(count[1]) <= _MOST_IN_A_PARTY else None


def company_in(headed: HeadedGrid, column: int, counts_the_guest: bool) -> dict[str, int | str]:
    """Say of each value that is clear how many more come, or who does."""
    company: dict[str, int | str] = {"": 0}
    for text in values_in(headed, column) - {""}:
        if (count := small_number_in(text)) is not None:
            if count >= counts_the_guest:
                company[text] = count - counts_the_guest
        elif not counts_the_guest and meaning_of(text) in (Meaning.YES, Meaning.NO):
            company[text] = int(meaning_of(text) is Meaning.YES)
        elif not counts_the_guest and cells.could_be_name(text) and not text.islower():
            company[text] = text
    return company

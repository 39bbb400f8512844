"""What the columns beside the names hold: answers, tables, and who else comes."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printables._guests.reading import cells
from printables._guests.reading.answers import Meaning, meaning_of, says_not_coming
from printables._guests.reading.guards import unguarded
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import Topic
from printables._guests.reading.words import WORDS, fold, terms_in
from printables._support import limits

_ASKING = (Topic.COMING, Topic.COMING_TO_PART, Topic.STATUS, Topic.NOT_COMING)  # the plainest first
_COUNT = re.compile(r"\+?(\d{1,2})(?: [^\W\d]+)?")
_MOST_IN_A_PARTY = 50


def values_in(headed: HeadedGrid, column: int) -> set[str]:
    return {headed.grid.shared_cell(row, column) for row in headed.body}


def answer_columns(headed: HeadedGrid, free: Sequence[int]) -> list[int]:
    """Those that ask whether a guest is coming, the plainest first."""
    if headed.header:
        return [column for column in headed.about(*_ASKING) if column in free]
    is_the_only_other = len(headed.filled) == 2  # as in "Ada, yes"
    return [c for c in free if is_the_only_other and all(map(_is_an_answer, values_in(headed, c) - {""}))]


def may_say_who_comes(headed: HeadedGrid, column: int) -> bool:
    """For a column whose heading does not plainly ask, such as "Friday" or "Coming early?"."""
    values = values_in(headed, column)
    terms = set(terms_in(headed.heading(column)))
    is_about_coming = terms & WORDS["coming"] or (terms & WORDS["occasion"] and terms <= WORDS["occasion"])
    if is_about_coming or headed.headings[column].topic is Topic.GAME or not headed.header:
        return any(_is_an_answer(text) and meaning_of(text) is Meaning.NO for text in values)
    return any(map(says_not_coming, values))


def _is_an_answer(text: str) -> bool:
    return meaning_of(text) is not Meaning.OTHER and not text.isdecimal()


def meanings_in(headed: HeadedGrid, column: int, is_chosen: bool) -> dict[str, Meaning]:
    """Whether each value says that the guest is coming."""
    meanings = {text: meaning_of(text) for text in values_in(headed, column)}
    if column in headed.about(Topic.NOT_COMING):
        return {text: _under_absence(text, meaning) for text, meaning in meanings.items()}
    has_only_ticks = {meaning for text, meaning in meanings.items() if text} == {Meaning.YES}
    return meanings | {"": Meaning.NO} if is_chosen and has_only_ticks else meanings


def _under_absence(text: str, meaning: Meaning) -> Meaning:
    """Under a heading such as "Refunded", a yes, an amount or a date means not coming."""
    if not text.strip("0.,") or (meaning is Meaning.NO and not says_not_coming(text)):
        return Meaning.YES
    return Meaning.NO if meaning is Meaning.YES or text[:1].isdigit() else meaning


def game_columns(headed: HeadedGrid) -> list[int | None]:
    """By the numbers in their headings, with None for a game that has no column."""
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


def company_in(headed: HeadedGrid, column: int, counts_the_guest: bool) -> dict[str, int | str]:
    """For each value that is clear: how many more come, or who does."""
    company: dict[str, int | str] = {"": 0}
    for text in values_in(headed, column) - {""}:
        if count := _COUNT.fullmatch(text):
            if counts_the_guest <= int(count[1]) <= _MOST_IN_A_PARTY:
                company[text] = int(count[1]) - counts_the_guest
        elif not counts_the_guest and meaning_of(text) in (Meaning.YES, Meaning.NO):
            company[text] = int(meaning_of(text) is Meaning.YES)
        elif not counts_the_guest and cells.could_be_name(text) and not text.islower():
            company[text] = text
    return company


def is_headed_as_names(headed: HeadedGrid, column: int) -> bool:
    heading = headed.headings[column]
    return bool(heading.certainty) and heading.topic not in (Topic.COMPANION, Topic.COUNT)


def ways_to_use(headed: HeadedGrid, column: int, names: Sequence[str]) -> Iterator[str]:
    """For an unused column that may add guests, or parts of names. `names` has one for each row."""
    heading = headed.headings[column]
    terms = set(terms_in(headed.heading(column)))
    pairs = [(row.cell(column), name) for row, name in zip(headed.body, names, strict=True) if name]
    said = [text for text, name in pairs if text and f" {fold(text)} " not in f" {fold(name)} "]
    if "suffix" in terms and said:
        yield "suffix"
    is_about_others = heading.topic in (Topic.COMPANION, Topic.COUNT) or heading.certainty
    if not is_about_others or terms & WORDS["nickname"] or (terms & WORDS["other_heading"] - WORDS["size"]):
        return
    counts = {int(count[1]) for text in said if (count := _COUNT.fullmatch(text))}
    has_yes = heading.topic is Topic.COMPANION and any(meaning_of(text) is Meaning.YES for text in said)
    if any(cells.could_be_name(text) and not text[0].isdigit() for text in said):
        yield "guests"
    if max(counts, default=0) > 1 and 0 not in counts:
        yield "seats"
    if has_yes or (counts - {0} and (heading.topic is not Topic.COUNT or counts != {1})):
        yield "plus_ones"

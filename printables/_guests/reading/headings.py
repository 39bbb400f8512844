"""What a heading means, and which row holds the headings."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.answers import answer_in
from printables._guests.reading.grid import Row
from printables._guests.reading.words import WORDS, fold, terms_in

SEARCHED_ROWS = 30
SEARCHED_COLUMNS = 300


class Topic(Enum):
    NAME = auto()
    FIRST_NAME = auto()
    MIDDLE_NAME = auto()
    LAST_NAME = auto()
    SECOND_LAST_NAME = auto()
    TABLE = auto()
    GAME = auto()  # "Game 2", in a saved seating
    COMING = auto()
    COMING_TO_PART = auto()  # "Reception RSVP"
    STATUS = auto()
    NOT_COMING = auto()  # "Refunded", where a yes leaves the guest out
    COMPANION = auto()
    COUNT = auto()
    NOT_A_GUEST = auto()
    OTHER = auto()
    UNKNOWN = auto()


class Certainty(IntEnum):
    """That a column holds the guests' names."""

    NONE = 0
    MENTIONS_NAME = 1  # "Name for the badge"
    PERSON = 2  # "Player"
    NAME = 3  # "What is your name?"


class Heading(NamedTuple):
    topic: Topic
    certainty: Certainty = Certainty.NONE


NAME_PARTS = (Topic.FIRST_NAME, Topic.MIDDLE_NAME, Topic.LAST_NAME, Topic.SECOND_LAST_NAME)
NAME_WORDS = WORDS["name"] | WORDS["first_name"] | WORDS["last_name"]
# The ones that, among other words, are not likely to be part of somebody's name.
_PLAIN_NAME_WORDS = NAME_WORDS - WORDS["heading_or_name"] | WORDS["nickname"] | {"nome"}
_AROUND_A_QUESTION = WORDS["filler"] | WORDS["occasion"]
_NOT_ASKED_ABOUT_THEM = WORDS["time"] | WORDS["other_heading"] | WORDS["person"] | WORDS["count"]


def classify(text: str) -> Heading:
    if "@" in text:
        return Heading(Topic.UNKNOWN)
    everything = terms_in(text)
    terms = terms_in(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", text[:200])) or everything
    if terms == ["name"] and {"first", "last"} & set(everything):
        terms = everything  # "Name (First)"
    if terms and (set(terms) - WORDS["table_filler"] - WORDS["filler"] or {""}) <= WORDS["table"]:
        return Heading(Topic.TABLE)
    if len(terms) == 2 and terms[0] in WORDS["game"] and terms[1].isdecimal():
        return Heading(Topic.GAME)
    if "+1" in text or WORDS["companion"].intersection(everything):
        return Heading(Topic.COMPANION)
    return _name_heading(terms, set(everything)) or Heading(_other_topic(text, terms))


def _name_heading(terms: list[str], mentioned: set[str]) -> Heading | None:
    about_person = not mentioned.isdisjoint(WORDS["person"])
    core = [term for term in terms if term not in WORDS["filler"] and term not in WORDS["person"]]
    if about_person and "holder" in terms:
        core = [term for term in core if term not in WORDS["ticket"]]
    elif mentioned & WORDS["not_a_guest"]:
        return Heading(Topic.NOT_A_GUEST) if mentioned & NAME_WORDS else None
    if not core:  # "A Guest" and "The Player" are people
        is_heading = about_person and terms[0] in WORDS["person"]
        return Heading(Topic.NAME, Certainty.PERSON) if is_heading else None
    spellings = {part: WORDS[part.name.lower()] for part in NAME_PARTS}
    if core[-1] in ("1", "2") and " ".join(core[:-1]) in WORDS["last_name"]:
        return Heading(Topic.LAST_NAME if core[-1] == "1" else Topic.SECOND_LAST_NAME, Certainty.NAME)
    for part in NAME_PARTS:
        if spellings[part].intersection([" ".join(core), " ".join(reversed(core))]):
            return Heading(part, Certainty.NAME)
    if set(core) <= NAME_WORDS or " ".join(core) in WORDS["name"]:
        return Heading(Topic.NAME, Certainty.NAME)
    if _PLAIN_NAME_WORDS.isdisjoint(core) or core[0] == "no":
        return None
    named = [
        part for part in NAME_PARTS if spellings[part].intersection([*core, *map(" ".join, pairwise(core))])
    ]
    is_whole = not named or {"first", "last"} <= set(core)
    return Heading(Topic.NAME if is_whole else named[0], Certainty.MENTIONS_NAME)


def _other_topic(text: str, terms: list[str]) -> Topic:
    """A question with any word that we do not know may be about something else, such as coming early."""
    present = set(terms)
    rest = {term for term in present - _AROUND_A_QUESTION if not term[0].isdigit()}
    if rest & WORDS["coming"] and rest <= WORDS["coming"] | WORDS["unable"]:
        return Topic.NOT_COMING if rest & WORDS["unable"] and "or" not in present else Topic.COMING
    if answer_in(text.rstrip("?")).is_no and fold(text) not in WORDS["no"]:
        return Topic.NOT_COMING
    if "rsvp" in present and present.isdisjoint(_NOT_ASKED_ABOUT_THEM):
        return Topic.COMING_TO_PART
    about = present - WORDS["filler"] - WORDS["person"] - WORDS["status_of"] - WORDS["coming"]
    if about and about <= WORDS["status"]:
        return Topic.STATUS
    is_party = terms == ["party"] or (present & WORDS["party"] and present & WORDS["size"])
    is_number_of_people = present & WORDS["table_filler"] - {"id"} and present & WORDS["person"]
    if present & WORDS["count"] or is_party or is_number_of_people:
        return Topic.COUNT
    if present & WORDS["not_a_guest"]:
        return Topic.NOT_A_GUEST
    return Topic.OTHER if present & WORDS["other_heading"] or is_time(text) else Topic.UNKNOWN


def is_time(heading: str) -> bool:
    return not WORDS["time"].isdisjoint([fold(heading), *terms_in(heading)])


def known_headings(row: Row) -> int:
    return sum(classify(cell).topic is not Topic.UNKNOWN for cell in row.filled[:SEARCHED_COLUMNS])


def has_name_heading(row: Row) -> bool:
    return any(classify(cell).certainty for cell in row.filled[:SEARCHED_COLUMNS])


def may_be_a_guest(column: Sequence[str]) -> bool:
    """Whether the top of a one-column list is a word such as "Nome", with nothing to set it apart."""
    top, *others = column[:3]
    is_above_full_names = len(others) > 1 and all(" " in other for other in others)
    set_apart = (
        top.endswith(":") or is_above_full_names or (top.isupper() and not any(map(str.isupper, others)))
    )
    return fold(top) in WORDS["heading_or_name"] and not set_apart


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row of headings: one that says "Name", or the first full one. Titles may be above."""
    top = rows[:SEARCHED_ROWS]
    usual_width = sorted(len(row.filled) for row in top)[len(top) // 2] if top else 0
    first_full = next((index for index, row in enumerate(top) if len(row.filled) >= usual_width), 0)
    found = [index for index in range(len(top)) if _says_name(rows, index)]
    if top and _heads_its_columns(top[first_full], rows[first_full + 1 :]):
        # A summary may stand above the list, with headings of its own and a blank line after it.
        is_summary = any(
            top[index].number - top[index - 1].number > 1 for index in found if index > first_full
        )
        found += [] if is_summary and not _says_name(rows, first_full) else [first_full]
    found = [index for index in found if not _is_among_guests(rows, index)]
    return max(found, key=lambda index: (known_headings(top[index]), len(top[index].filled)), default=None)


def guests_above(rows: Sequence[Row], index: int) -> list[Row]:
    """The rows just above a supposed heading that look like those of guests."""
    width = len(rows[index].filled)
    found: list[Row] = []
    for row, below in zip(rows[:index][::-1], rows[index:0:-1], strict=True):
        first = row.filled[0]
        is_a_title = cells.is_title(first) or ":" in first or WORDS["occasion"].issuperset(terms_in(first))
        is_in_step = below.number - row.number == 1 and len(row.filled) >= min(width, 2)
        if is_a_title or not is_in_step or not cells.could_be_name(first) or known_headings(row) > 1:
            break
        found.insert(0, row)
    return found


def _is_among_guests(rows: Sequence[Row], index: int) -> bool:
    """Such as a closing "Nombre", or a guest whose name has a word for "name" in it."""
    above = guests_above(rows, index)
    if known_headings(rows[index]) > 1:
        return False
    return len(above) > 1 or bool(above and (index == len(rows) - 1 or " " in rows[index].filled[0]))


def find_name_header(rows: Sequence[Row]) -> int | None:
    index = find_header(rows)
    return index if index is not None and has_name_heading(rows[index]) else None


def _says_name(rows: Sequence[Row], index: int) -> bool:
    if index and any(map(cells.is_address, rows[index].filled)):
        return False  # further down a table, "Name" is a form's placeholder
    return any(
        classify(cell).certainty is Certainty.NAME
        and not may_be_a_guest([row.cell(column) for row in rows[index : index + 3]])
        for column, cell in enumerate(rows[index].cells[:SEARCHED_COLUMNS])
    )


def _heads_its_columns(row: Row, below: Sequence[Row]) -> bool:
    if len(row.filled) == 1:  # "Nom Chen" only happens to have a word for "name" in it
        text, terms = row.filled[0], fold(row.filled[0]).split()
        certainty = classify(text).certainty
        is_a_name = certainty is Certainty.MENTIONS_NAME and len(terms) == 2 and terms[1] not in WORDS["name"]
        return bool(certainty) and not is_a_name and not may_be_a_guest([text])
    if any(map(cells.is_data, row.filled)):
        return known_headings(row) > 1 and has_name_heading(row)
    columns = enumerate(row.cells[:SEARCHED_COLUMNS])
    return any(_heads(text, cells.sample(below, column)) for column, text in columns if text)


def _heads(text: str, values: list[str]) -> bool:
    heading, terms = classify(text), fold(text).split()
    if text in values or (not values and not heading.certainty):
        return False
    if heading.topic is Topic.UNKNOWN or any(map(str.isdigit, text)):
        is_word = cells.could_be_name(text) or text == "#"
        return is_word and len(values) > 1 and all(map(cells.is_data, values))
    # "Host" or "late dinner date" may be a remark on the first guest, unless other things stand below it.
    is_plain = (
        heading.certainty or "name" in terms or (len(terms) == 1 and heading.topic is not Topic.NOT_A_GUEST)
    )
    return bool(is_plain or not any(map(cells.could_be_name, values))) and cells.could_be_name(text)

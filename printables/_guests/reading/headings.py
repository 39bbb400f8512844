"""What a heading means, and which row holds the headings."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.answers import says_not_coming
from printables._guests.reading.grid import Row
from printables._guests.reading.words import WORDS, fold, lacks_its_accents, terms_in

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
_DETAILS = (WORDS["other_heading"] | WORDS["harmless"] | WORDS["nickname"]) - WORDS["size"]
_OTHERS_NAMES = (
    WORDS["not_a_guest"] - WORDS["group"] - WORDS["table"] - WORDS["ticket"] - WORDS["occasion"] - {"suffix"}
)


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
    """Find a heading's topic. With an unknown word it may ask something else, such as coming early."""
    present = set(terms)
    rest = {term for term in present - _AROUND_A_QUESTION if not term[0].isdigit()}
    if rest & WORDS["coming"] and rest <= WORDS["coming"] | WORDS["unable"]:
        return Topic.NOT_COMING if rest & WORDS["unable"] and "or" not in present else Topic.COMING
    if says_not_coming(text.rstrip("?")):
        return Topic.NOT_COMING
    if "rsvp" in present and present.isdisjoint(_NOT_ASKED_ABOUT_THEM):
        return Topic.COMING_TO_PART
    about = present - WORDS["filler"] - WORDS["person"] - WORDS["status_of"] - WORDS["coming"]
    if (about and about <= WORDS["status"]) or (about & WORDS["plain_status"] and not is_harmless(text)):
        return Topic.STATUS
    is_party = terms == ["party"] or (present & WORDS["party"] and present & WORDS["size"])
    is_number_of_people = present & WORDS["table_filler"] - {"id"} and present & (
        WORDS["person"] | WORDS["coming"]
    )
    if present & WORDS["count"] or is_party or is_number_of_people:
        return Topic.COUNT
    if present & WORDS["not_a_guest"]:
        return Topic.NOT_A_GUEST
    return Topic.OTHER if present & WORDS["other_heading"] or _is_time(text) else Topic.UNKNOWN


def _is_time(heading: str) -> bool:
    return not WORDS["time"].isdisjoint([fold(heading), *terms_in(heading)])


def is_harmless(heading: str) -> bool:
    """Say whether we know that a column under this heading changes nobody's seat."""
    terms = set(terms_in(heading))
    if terms & WORDS["count"] or (terms & WORDS["companion"] and not terms & _DETAILS):
        return False
    return bool(terms & (_DETAILS | _OTHERS_NAMES)) or _is_time(heading)


def known_headings(row: Row) -> int:
    return sum(classify(cell).topic is not Topic.UNKNOWN for cell in row.filled[:SEARCHED_COLUMNS])


def has_name_heading(row: Row) -> bool:
    return any(classify(cell).certainty for cell in row.filled[:SEARCHED_COLUMNS])


def find_header(rows: Sequence[Row]) -> int | None:
    """Find the row with the most headings that we know. Titles may be above it."""
    top = rows[:SEARCHED_ROWS]
    found = [index for index in range(len(top)) if _is_header(rows, index)]
    # A summary may stand above the list, with more headings than the list has.
    return max(found, key=lambda at: (_says_name(top[at]), known_headings(top[at]), -at), default=None)


def find_name_header(rows: Sequence[Row]) -> int | None:
    index = find_header(rows)
    return index if index is not None and has_name_heading(rows[index]) else None


def _says_name(row: Row) -> bool:
    return any(classify(cell).certainty is Certainty.NAME for cell in row.filled[:SEARCHED_COLUMNS])


def _is_header(rows: Sequence[Row], index: int) -> bool:
    row, above, below = rows[index], rows[:index], rows[index + 1 :]
    known = known_headings(row)
    if not known or any(map(cells.is_address, row.filled)):
        return False
    if len(row.filled) == 1:
        return _heads_a_list(row.filled[0]) and all(_is_a_title(rows, at) for at in range(index))
    figures = sum(map(cells.is_data, row.filled))
    if _says_name(row) and (known > 1 or not lacks_its_accents(row.filled[0])):
        return not above or known > figures or (bool(below) and len(above[-1].filled) < len(row.filled))
    is_first_full_row = all(len(other.filled) < len(row.filled) for other in above)
    if figures or not is_first_full_row:
        return False
    if any(_heads_a_list(text) and " " in text for text in row.filled[:SEARCHED_COLUMNS]):
        return True
    # One such word may be a remark on the first guest, as in "Ada, host", unless figures stand below.
    columns = [
        cells.sample(below, column) for column, text in enumerate(row.cells[:SEARCHED_COLUMNS]) if text
    ]
    is_repeated = any(text in values for text, values in zip(row.filled, columns, strict=False))
    return not is_repeated and (
        known > 1 or any(values and all(map(cells.is_data, values)) for values in columns)
    )


def _heads_a_list(text: str) -> bool:
    """Say whether a lone word heads the list. One such as "Nome" or "Nev" may be the first guest."""
    heading, terms = classify(text), fold(text).split()
    if heading.certainty is Certainty.MENTIONS_NAME or heading.topic is Topic.NOT_A_GUEST:
        return len(terms) > 1 and terms[-1] in WORDS["name"] - WORDS["heading_or_name"]  # not "Nom Chen"
    may_be_a_name = (
        not WORDS["heading_or_name"].isdisjoint(terms)
        and not WORDS["name"] & set(terms[1:]) - WORDS["heading_or_name"]
    )
    return bool(heading.certainty) and not may_be_a_name and not lacks_its_accents(text)


def _is_a_title(rows: Sequence[Row], index: int) -> bool:
    text = " ".join(rows[index].filled)
    is_set_apart = rows[index + 1].number > rows[index].number + 1
    return is_set_apart or cells.is_title(text) or bool(re.search(r"[:\d]", text))

"""What one column heading means."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from itertools import pairwise

from printables._guests import vocabulary as words
from printables._guests.vocabulary import fold


class Role(Enum):
    NAME = auto()
    FIRST_NAME = auto()
    MIDDLE_NAME = auto()
    LAST_NAME = auto()
    SECOND_LAST_NAME = auto()
    TABLE = auto()
    STATUS = auto()
    ATTENDANCE = auto()
    # A column such as "Refunded", where a yes means that the guest is not coming.
    ABSENCE = auto()
    DECOY = auto()
    OTHER = auto()
    UNKNOWN = auto()


class Certainty(IntEnum):
    NONE = 0
    MENTIONS_NAME = 1  # "Name for the badge"
    PERSON = 2  # "Player"
    NAME = 3  # "What is your name?"


@dataclass(frozen=True)
class Heading:
    role: Role
    certainty: Certainty = Certainty.NONE

    @property
    def is_name(self) -> bool:
        return self.certainty > Certainty.NONE


_NAME_PARTS = (
    (Role.FIRST_NAME, words.FIRST_NAME),
    (Role.LAST_NAME, words.LAST_NAME),
    (Role.MIDDLE_NAME, words.MIDDLE_NAME),
    (Role.SECOND_LAST_NAME, words.SECOND_LAST_NAME),
)
_NAME_WORDS = words.NAME | words.FIRST_NAME | words.LAST_NAME
# The ones that, among other words, are not likely to be part of somebody's name.
_PLAIN_NAME_WORDS = _NAME_WORDS - words.HEADING_OR_NAME | {"nome"}


def classify(text: str) -> Heading:
    if "@" in text:
        return Heading(Role.UNKNOWN)
    everything = fold(text).split()
    outside_brackets = fold(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", text[:200])).split()
    terms = outside_brackets or everything
    if terms and (set(terms) - words.TABLE_FILLER - words.FILLER or {""}) <= words.TABLE:
        return Heading(Role.TABLE)
    if {"first", "last"} & set(everything) - set(terms) and terms == ["name"]:
        terms = everything  # "Name (First)"
    return _name_heading(terms, set(everything)) or Heading(_other_role(terms))


def _name_heading(terms: list[str], mentioned: set[str]) -> Heading | None:
    about_person = not mentioned.isdisjoint(words.PERSON)
    core = [term for term in terms if term not in words.FILLER and term not in words.PERSON]
    if about_person and "holder" in terms:
        core = [term for term in core if term != "ticket"]
    elif mentioned & words.DECOY:
        return Heading(Role.DECOY) if mentioned & _NAME_WORDS else None
    for role, spellings in _NAME_PARTS:
        if " ".join(core) in spellings or " ".join(reversed(core)) in spellings:
            return Heading(role, Certainty.NAME)
    if core and (set(core) <= _NAME_WORDS or " ".join(core) in words.NAME):
        return Heading(Role.NAME, Certainty.NAME)
    if not core:
        # "A Guest" and "The Player" are people.
        is_heading = about_person and terms[0] in words.PERSON
        return Heading(Role.NAME, Certainty.PERSON) if is_heading else None
    if set(core) & (_PLAIN_NAME_WORDS | words.NICKNAME) and core[0] != "no":
        for role, spellings in _NAME_PARTS:
            pairs = map(" ".join, pairwise(core))
            if not spellings.isdisjoint([*pairs, *core]) and not {"first", "last"} <= set(core):
                return Heading(role, Certainty.MENTIONS_NAME)
        return Heading(Role.NAME, Certainty.MENTIONS_NAME)
    return None


def _other_role(terms: list[str]) -> Role:
    present = set(terms)
    if any(" ".join(terms) in spellings for spellings in words.ABSENT.values()):
        return Role.ABSENCE
    if present.isdisjoint(words.SIDE_QUESTION) and "your guest" not in " ".join(terms):
        if (
            present & words.ATTENDANCE
            and present & {"not", "unable", "cannot", "cant"}
            and "or" not in present
        ):
            return Role.ABSENCE
        if present & words.ATTENDANCE or "make it" in " ".join(terms):
            return Role.ATTENDANCE
        if present & words.STATUS:
            return Role.STATUS
    if present & words.DECOY:
        return Role.DECOY
    return Role.OTHER if present & words.OTHER_HEADING else Role.UNKNOWN

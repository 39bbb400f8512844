"""Whether some text is a plain yes, or a whole and plain no."""

import re
from enum import Enum, auto

from printables._guests.reading.words import WORDS, fold

TICKS = "✓✔✅☑👍⭕"
CROSSES = "✗✘✖❌❎👎🚫×"


class Meaning(Enum):
    YES = auto()
    NO = auto()
    MAYBE = auto()
    OTHER = auto()


_COURTESY = re.compile(rf"\b(?:{'|'.join(sorted(WORDS['courtesy'], key=len, reverse=True))})\b")
_CLAUSE_END = re.compile(r"[,;:.!()/，。、！،]| [-–—] | (?=I\b)")
_LONGEST = 120


def _plain(text: str) -> str:
    return " ".join(_COURTESY.sub("", fold(text)).split())


_MEANINGS = {
    **{_plain(term): Meaning.NO for term in WORDS["no"] | WORDS["declined"]},
    **{_plain(term): Meaning.YES for term in WORDS["yes"]},
    **{_plain(term): Meaning.MAYBE for term in WORDS["maybe"]},
}


def meaning_of(text: str) -> Meaning:
    """A yes may go on as it likes. A no may have only courtesies: "No problem" and "No, yes!" are none."""
    if len(text) > _LONGEST or fold(text) == "n a":
        return Meaning.OTHER
    clauses = list(filter(None, map(_plain, _CLAUSE_END.split(text))))
    if clauses[1:] and clauses[0].isdecimal():
        del clauses[0]  # alone, 1 is a yes, but in "1. Ada" it only counts
    parts = [_MEANINGS.get(clause, Meaning.OTHER) for clause in clauses]
    parts += [Meaning.YES if mark in TICKS else Meaning.NO for mark in text if mark in TICKS + CROSSES]
    if not parts:
        return Meaning.MAYBE if text in ("?", "❓") else Meaning.OTHER
    if parts[0] is not Meaning.OTHER and (text.endswith("?") or Meaning.MAYBE in parts):
        return Meaning.MAYBE
    if parts[0] is Meaning.YES and Meaning.NO not in parts:
        return Meaning.YES
    return Meaning.NO if set(parts) == {Meaning.NO} else Meaning.OTHER


def says_not_coming(text: str) -> bool:
    """As "Declined" does under any heading, and a bare "No" does not."""
    return meaning_of(text) is Meaning.NO and not WORDS["declined"].isdisjoint([fold(text), _plain(text)])

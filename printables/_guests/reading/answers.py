"""Whether some text is a yes, or a whole and plain no."""

import re
from enum import StrEnum, auto

from printables._guests.reading.words import WORDS, fold

TICKS = "✓✔✅☑👍⭕"
CROSSES = "✗✘✖❌❎👎🚫×"


class Answer(StrEnum):
    YES = auto()
    MAYBE = auto()
    OTHER = auto()
    DECLINED = auto()
    CANCELLED = auto()
    REFUNDED = auto()
    WAITING = auto()

    @property
    def is_no(self) -> bool:
        return self not in (Answer.YES, Answer.MAYBE, Answer.OTHER)


_COURTESY = re.compile(rf"\b(?:{'|'.join(sorted(WORDS['courtesy'], key=len, reverse=True))})\b")
_CLAUSE_END = re.compile(r"[,;:.!()/，。、！،]| [-–—] | (?=I\b)")
_LONGEST = 120


def _plain(text: str) -> str:
    return " ".join(_COURTESY.sub("", fold(text)).split())


_ANSWERS = dict.fromkeys(WORDS["no"], Answer.DECLINED) | {
    _plain(term): answer for answer in Answer for term in WORDS.get(answer, ())
}


def answer_in(text: str) -> Answer:
    """A yes may go on as it likes. A no may have only courtesies: "No problem" and "No, yes!" are none."""
    marks = [Answer.YES if c in TICKS else Answer.DECLINED for c in text[:_LONGEST] if c in TICKS + CROSSES]
    clauses = filter(None, map(_plain, _CLAUSE_END.split(text[:_LONGEST])))
    parts = [*(_ANSWERS.get(clause, Answer.OTHER) for clause in clauses), *marks]
    if not parts or fold(text) == "n a" or len(text) > _LONGEST:
        return Answer.MAYBE if text in ("?", "❓") else Answer.OTHER
    if parts[0] is not Answer.OTHER and (text.endswith("?") or Answer.MAYBE in parts):
        return Answer.MAYBE
    if parts[0] is Answer.YES and not any(part.is_no for part in parts):
        return Answer.YES
    return parts[-1] if all(part.is_no for part in parts) else Answer.OTHER

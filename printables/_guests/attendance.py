"""Whether a row says that its guest is not coming."""

from functools import cache

from printables._guests import vocabulary as words
from printables._guests.grid import Grid, Row
from printables._guests.header_row import SEARCHED_COLUMNS
from printables._guests.headings import Role, classify
from printables._guests.roster import Roster
from printables._guests.vocabulary import fold
from printables._support.phrasing import quote

_REASONS = {term: reason for reason, terms in words.ABSENT.items() for term in terms}
_LONGEST_REASON = max(map(len, _REASONS)) + 4
_CROSSES = frozenset("✗✘❌👎")
_TICKS = frozenset("✓✔✅☑👍")
# "Partially refunded" and "waiting for payment" still have a seat.
_STILL_COMING = frozenset(("partially", "partial", "partly", "payment", "reply", "response", "not", "no"))


def absence(text: str) -> str | None:
    """The reason, if the whole text is one, such as "Not attending"."""
    return _REASONS.get(fold(text)) if len(text) <= _LONGEST_REASON else None


def _may_start_reason(opening: str) -> bool:
    folded = fold(opening)
    return any(term.startswith(folded) for term in _REASONS)


class Attendance:
    def __init__(self, grid: Grid, header: Row | None, other_columns: list[int], roster: Roster) -> None:
        self._grid = grid
        self._roster = roster
        self._headings = {c: header.cell(c) if header else "" for c in other_columns[:SEARCHED_COLUMNS]}
        self._roles = {column: classify(text).role for column, text in self._headings.items()}
        # Columns repeat a few answers many times. These last only as long as the reading.
        self._may_start_reason = cache(_may_start_reason)
        self._answer = cache(_answer)

    def reason_to_leave_out(self, row: Row, name: str) -> str | None:
        answers = {}
        for column, role in self._roles.items():
            text = self._grid.shared_cell(row, column)
            if role is Role.ATTENDANCE or (role is Role.STATUS and text):
                answers[column] = self._answer(text)
            elif not text:
                continue
            elif role is Role.ABSENCE:
                if self._answer(text) == "yes" or (text[0].isdigit() and text.strip("0.,")):
                    return absence(self._headings[column]) or "declined"
            elif self._may_start_reason(text[:3]) and (reason := absence(text)):
                if reason == "waiting" and "payment" in fold(self._headings[column]):
                    continue
                return reason
        return self._weigh(answers, row, name)

    def _weigh(self, answers: dict[int, str], row: Row, name: str) -> str | None:
        # Of several days or sessions, one yes is enough.
        said_yes = any(a == "yes" and self._roles[c] is Role.ATTENDANCE for c, a in answers.items())
        for column, answer in answers.items():
            if answer in words.ABSENT and not (said_yes and self._roles[column] is Role.ATTENDANCE):
                return answer
            if answer == "no" and not said_yes and self._asks_if_coming(column):
                return "declined"
        for column, answer in answers.items():
            if answer != "yes" and not (said_yes and self._roles[column] is Role.ATTENDANCE):
                self._roster.remark(
                    f"Kept these guests, though {quote(self._headings[column])} is no clear yes",
                    f"{quote(name)} ({_shown(self._grid.shared_cell(row, column))})",
                )
        return None

    def _asks_if_coming(self, column: int) -> bool:
        terms = set(fold(self._headings[column]).split())
        return self._roles[column] is Role.ATTENDANCE or terms <= words.STATUS | words.PERSON


def _shown(answer: str) -> str:
    return quote(answer, 30) if answer else "no answer"


def _answer(text: str) -> str:
    """One of "yes", "no", "unclear", or a reason to be absent."""
    folded = fold(text)
    terms = folded.split()
    if not terms:
        return "no" if text[:1] in _CROSSES else "yes" if text[:1] in _TICKS else "unclear"
    if folded in _REASONS:
        return _REASONS[folded]
    if folded == "n a" or " ".join(terms[:2]) in words.NO_REPLY:
        return "unclear"
    if terms[0] in words.YES:
        return "yes"
    for start in range(min(len(terms), 6)):
        for end in range(start + 1, start + 4):
            reason = _REASONS.get(" ".join(terms[start:end]))
            if reason and (reason == "declined" or _STILL_COMING.isdisjoint(terms)):
                return reason
    if terms[0] in words.NO:
        return "no"
    is_count = folded.isdecimal()
    return "yes" if is_count or ("not" not in terms and words.PRESENT.intersection(terms)) else "unclear"

"""Several lists as one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from printables._guests.questions import comparable
from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list, require_guests
from printables._guests.roster import Roster
from printables._support.phrasing import quote
from printables._support.problems import Kind, PrintablesError

_ALIKE = 0.8


def read_each(files: Sequence[tuple[bytes, str]], reading: Reading) -> list[Roster]:
    """Raises their questions. A column that the host names need be in only one of the files."""
    rosters = []
    lacking = Counter[str]()
    for data, label in files:
        unset: dict[str, Any] = {}
        if reading.encoding and len(files) > 1 and _is_utf_8(data):
            unset["encoding"] = ""  # it is meant for one of the others
        while True:
            try:
                rosters.append(read_guest_list(data, label, replace(reading, **unset)))
                break
            except PrintablesError as error:
                keyword = (error.option or "").replace("-", "_")
                lacking[keyword] += 1
                if error.problems[0].kind is not Kind.NO_SUCH_COLUMN or lacking[keyword] == len(files):
                    raise
                unset[keyword] = ""
    _refuse_slips(reading.leave_out, rosters)
    require_guests(rosters)
    return rosters


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _refuse_slips(leave_out: Sequence[str], rosters: Sequence[Roster]) -> None:
    """A text that is nowhere is harmless, as when nobody said "Maybe" this week. A near miss is a slip."""
    entries = [entry for roster in rosters for entry in roster.entries] if leave_out else []
    texts = {comparable(text): text for entry in entries for text in (entry.written, entry.answer)}
    for typed in leave_out:
        if comparable(typed) not in texts and (
            near := get_close_matches(comparable(typed), texts, 1, _ALIKE)
        ):
            meant = texts[near[0]]
            text = f"No name or answer to leave out is {quote(typed)}. Did you mean {quote(meant)}?"
            raise PrintablesError(text, option="leave-out", choices=[meant])

"""Several lists as one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from printables._guests.questions import Answer, Question, comparable, counted_names
from printables._guests.reading.mapping import ON_REQUEST
from printables._guests.reading.options import SPLIT, Reading
from printables._guests.reading.steps import read_guest_list, require_guests
from printables._guests.reading.words import fold
from printables._guests.roster import Guest, Roster, RosterEntry, Standing
from printables._support.phrasing import quote
from printables._support.problems import Kind, PrintablesError

_ALIKE = 0.8
_MOST_MEANT = 5
_COMMA = re.compile(r"\s*[,;，、،]\s*")
_SEVERAL = re.compile(r"[,;，、،]\S|,.+,(?! [A-Z][\w.]{0,4}$)")  # unlike "Moss, Ada" and "Moss, Ada, Jr."


def read_each(
    files: Sequence[tuple[bytes, str]], reading: Reading, typed: Sequence[Guest] = ()
) -> list[Roster]:
    """Read the files and then the typed names, or raise their questions. A column need be in only one."""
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
    named = [_typed_roster(typed, reading)] if typed else []
    _refuse_slips(reading.leave_out, [entry for roster in (*rosters, *named) for entry in roster.entries])
    require_guests([*rosters, *(roster for roster in named if roster.questions or not rosters)])
    return [*rosters, *named]


def _typed_roster(guests: Sequence[Guest], reading: Reading) -> Roster:
    """Take each as one guest, but ask about "Ada,Bo,Cy"."""
    parts = [_SEVERAL.search(guest.name) and _COMMA.split(guest.name) for guest in guests]
    split = [name for guest, own in zip(guests, parts, strict=True) for name in own or [guest.name] if name]
    splits = reading.column.lower() == SPLIT
    left_out = set(map(comparable, reading.leave_out))
    entries = []
    for name in split if splits else [guest.name for guest in guests]:
        entry = RosterEntry(Guest(name), written=name, key=name)
        is_out = comparable(name) in left_out
        entries.append(entry._replace(standing=Standing.OUT, reason=ON_REQUEST) if is_out else entry)
    questions = []
    if any(parts) and not splits and not reading.as_is:
        answer = Answer({"column": SPLIT}, split, f"seats {counted_names(split)}")
        text = "A name has commas. Is it several players? If so, you can also put spaces between them."
        questions.append(Question("names", text, [answer]))
    return Roster("the names given", entries, questions)


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _refuse_slips(leave_out: Sequence[str], entries: Sequence[RosterEntry]) -> None:
    """Refuse part of a name, or a misspelt one. A text that is like nothing, such as "Maybe", is harmless."""
    if not leave_out:
        return
    texts: dict[str, str] = {}
    for entry in entries:
        for text in (entry.key, entry.written, entry.guest.name if entry.written else "", entry.answer):
            texts.setdefault(comparable(text), text)
    no_guests = {comparable(entry.key) for entry in entries if entry.standing is Standing.NO_GUEST}
    meanable = [text for text in texts if text not in no_guests]
    for typed in leave_out:
        key = comparable(typed)
        if key in texts:
            continue
        words = set(fold(typed).split())
        near = [text for text in meanable if words and words <= set(fold(text).split())]
        near = near or get_close_matches(key, meanable, _MOST_MEANT, _ALIKE)
        if meant := [texts[text] for text in near[:_MOST_MEANT]]:
            listed = " or ".join(map(quote, meant))
            text = f"No name or answer to leave out is {quote(typed)}. Did you mean {listed}?"
            raise PrintablesError(text, option="leave-out", choices=meant)

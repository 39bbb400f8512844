"""A pasted conversation, which is no list: who wrote, and all that they wrote. A time starts each message."""

import re

from printables._guests.reading import cells
from printables._guests.reading.grid import tidy_cell
from printables._guests.reading.list_marks import starts_numbering
from printables._guests.reading.words import WORDS
from printables._guests.roster import Guest, Reason, RosterEntry, Standing
from printables._support import limits
from printables._support.phrasing import phrase, quote

_DATE = r"(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|today|yesterday)(?:,| at)? "
_TIME = re.compile(
    rf"(?i)\[?(?:{_DATE})?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?(?:,? [\d/.-]{{6,10}})?\]?"
)
_AROUND_A_NAME = " ,-–—·•~[]()"
_WRITTEN = phrase("it is a chat message, which may say anything")


def is_conversation(text: str) -> bool:
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    timed = sum(bool(_TIME.search(line)) for line in lines)
    if any(map(cells.CHAT_MESSAGE.match, lines)):
        return True
    if timed < 2 or 5 * timed < len(lines) or starts_numbering(lines):
        return False
    # In a list with times, such as "Doors 7:00", most have nothing after them.
    messages = [entry.reasons[0].detail for entry in senders_in("\n".join(lines))]
    return 2 * sum(map(bool, messages)) > len(messages)


def senders_in(text: str) -> list[RosterEntry]:
    lines = [(number, line) for number, raw in enumerate(text.split("\n"), 1) if (line := tidy_cell(raw))]
    written: dict[str, tuple[int, list[str]]] = {}
    said: list[str] | None = None
    for index, (number, line) in enumerate(lines):
        sender, words = _parted(line)
        following = lines[index + 1][1] if index + 1 < len(lines) else ""
        if not sender and (said is None or _is_just_a_time(following)) and not _is_just_a_time(line):
            sender, words = line, ""  # the time has a line of its own, or the messages have not begun
        if sender:
            said = written.setdefault(_within_the_limit(sender), (number, []))[1]
        if words and said is not None:
            said.append(quote(words, limits.CELL_CHARACTERS))
    return [
        RosterEntry(
            Guest(name), f"line {number}", Standing.UNTICKED, (Reason(_WRITTEN, detail=" ".join(own)),)
        )
        for name, (number, own) in written.items()
    ]


def _within_the_limit(sender: str) -> str:
    return sender if len(sender) <= limits.NAME_CHARACTERS else f"{sender[: limits.NAME_CHARACTERS - 1]}…"


def _is_just_a_time(line: str) -> bool:
    return bool(_TIME.fullmatch(line.strip(" ·•()")))


def _parted(line: str) -> tuple[str, str]:
    """Its sender, if it names one, and its words. A time within a sentence starts no message."""
    time = _TIME.search(line)
    if not time:
        return "", line
    before = line[: time.start()].strip(_AROUND_A_NAME)
    after = line[time.end() :].lstrip(_AROUND_A_NAME)
    sender, colon, words = after.partition(": ")
    if not before:
        return (sender, words) if colon else ("", after)
    is_sentence = any(word in WORDS["sentence"] for word in before.split()) or after[:1] not in ("", ":")
    return ("", line) if is_sentence else (before, after.lstrip(": "))

"""What the reader asks the host, and how the command and `read_names` put it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printables._support.phrasing import option_name
from printables._support.problems import Choice, Kind, Problem

_MOST_OFFERED = 30
_FIRST_NAMES = 3
_UNSAFE_IN_SHELLS = re.compile(r'["“”„$`\\!%]')  # to PowerShell, the curly quotes are quotes too


class Answer(NamedTuple):
    """One for a whole question. It has been applied, so it is known whom it seats."""

    options: Mapping[str, str]  # of the reading, by their keywords; none takes the list as proposed
    seated: Sequence[str]
    label: str = ""
    settles: Sequence[str] = ()  # what the page stores for one that has no options
    effect: str = ""  # what the command says of it, if not whom it seats


class Doubt(NamedTuple):
    """A name or an answer that the host may keep, or leave out."""

    text: str
    names: Sequence[str]  # whom leaving it out would remove
    why: str = ""
    detail: str = ""  # what else the list says
    proposal: Sequence[str] = ()  # the guests that it may mean


class Question(NamedTuple):
    topic: str  # with a doubt's text, the key under which the page stores that it is settled
    text: str
    answers: Sequence[Answer] = ()
    doubts: Sequence[Doubt] = ()


def comparable(text: str) -> str:
    """The same for a text, and for what the host types to mean it."""
    return unicodedata.normalize("NFC", _typable(text).casefold())


def without_shell_marks(text: str) -> str:
    """Without the marks that no one way of quoting carries through every shell."""
    return " ".join(_UNSAFE_IN_SHELLS.sub("", text).split())


def _typable(text: str) -> str:
    return without_shell_marks(text) or text


def as_problem(question: Question, label: str, proposed: Sequence[str]) -> Problem:
    """`proposed` are those who are seated if the list is taken as it is."""
    choices = [*_leaving_out(question.doubts, len(proposed)), *map(_choice, question.answers)]
    if question.doubts:
        choices.append(Choice("as-is", effect=f"seats all {len(proposed):,}"))
    text = f"In {label}, {question.text[0].lower()}{question.text[1:]}"
    if unshown := len(question.doubts[_MOST_OFFERED:]):
        text += f" There are {unshown:,} more than these, so it may be quicker to mend the list."
    return Problem(text, option=choices[0].option, choices=choices, kind=Kind.QUESTION)


def _choice(answer: Answer) -> Choice:
    effect = answer.effect or f"seats {_counted_names(answer.seated)}"
    if not answer.options:
        return Choice("as-is", effect=effect)
    first, *others = (Choice(option_name(keyword), value) for keyword, value in answer.options.items())
    return first._replace(effect=effect, together_with=tuple(others))


def _leaving_out(doubts: Sequence[Doubt], seated: int) -> Iterator[Choice]:
    offered = [doubt for doubt in doubts[:_MOST_OFFERED] if len(doubt.names) < seated]
    choices = []
    for doubt in offered:
        reason = ": ".join(filter(None, [doubt.why, doubt.detail]))
        effect = f"leaves out {_counted_names(doubt.names)}{f' ({reason})' if reason else ''}"
        choices.append(Choice("leave-out", _typable(doubt.text), effect))
    yield from choices
    everyone = [name for doubt in offered for name in doubt.names]
    if len(choices) > 1 and len(everyone) < seated:
        effect = f"leaves out {_counted_names(everyone)}"
        yield choices[0]._replace(effect=effect, together_with=tuple(choices[1:]))


def _counted_names(names: Sequence[str]) -> str:
    shown = [name if len(name) < 50 else f"{name[:48]}…" for name in names[:_FIRST_NAMES]]
    return f"{len(names):,}: {', '.join([*shown, *(['…'] if names[_FIRST_NAMES:] else [])])}"

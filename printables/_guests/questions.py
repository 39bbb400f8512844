"""What the reader asks the host, and how the command and `read_names` put it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printables._support.phrasing import option_name, quote
from printables._support.problems import Choice, Kind, Problem

MOST_OFFERED = 30
_FIRST_NAMES = 3
_UNSAFE_IN_SHELLS = re.compile(r'["“”„$`\\!%]')  # to PowerShell, the curly quotes are quotes too


class Answer(NamedTuple):
    """One way to read the list. It has been tried, so it is known whom it seats."""

    options: Mapping[str, str]  # of the reading, by their keywords
    seated: Sequence[str]
    effect: str  # what the command says of it: how it differs from the others
    label: str = ""  # what the page calls it
    leave_out: Sequence[str] = ()


class Doubt(NamedTuple):
    """A name or an answer that the host may keep, or leave out."""

    text: str
    names: Sequence[str]  # whom leaving it out would remove
    why: str = ""


class Question(NamedTuple):
    topic: str
    text: str
    answers: Sequence[Answer] = ()
    doubts: Sequence[Doubt] = ()
    columns: Sequence[int] = ()  # that it is about
    offers_as_is: bool = True  # false where one of its answers is the proposal


def comparable(text: str) -> str:
    """Return a form that is the same for two ways of writing one name or answer."""
    if text.isascii() and text.replace(" ", "a").isalpha():  # most are, and need only this
        return " ".join(text.lower().split())
    return unicodedata.normalize("NFC", _typable(text).casefold())


def without_shell_marks(text: str) -> str:
    """Drop the marks that no one way of quoting carries through every shell."""
    return " ".join(_UNSAFE_IN_SHELLS.sub("", text).split())


def _typable(text: str) -> str:
    return without_shell_marks(text) or text


def as_problem(question: Question, label: str, proposed: int) -> Problem:
    """Word a question for the command. `proposed` guests are seated if the list is taken as it is."""
    choices = [*_leaving_out(question.doubts, proposed), *map(_choice, question.answers)]
    if question.offers_as_is:
        choices.append(Choice("as-is", effect=f"seats all {proposed:,}"))
    text = f"In {label}, {question.text[0].lower()}{question.text[1:]}"
    for doubt in question.doubts[:MOST_OFFERED]:
        if len(doubt.names) >= proposed:  # no answer leaves it out, since that would seat nobody
            text += f" It has only {quote(doubt.text)}{f' ({doubt.why})' if doubt.why else ''}."
    if unshown := len(question.doubts[MOST_OFFERED:]):
        text += f" There are {unshown:,} more than these, so it may be quicker to mend the list."
    return Problem(text, option=choices[0].option, choices=choices, kind=Kind.QUESTION)


def _choice(answer: Answer) -> Choice:
    flags = [Choice(option_name(keyword), value) for keyword, value in answer.options.items()]
    flags += [Choice("leave-out", _typable(text)) for text in answer.leave_out]
    return flags[0]._replace(effect=answer.effect, together_with=tuple(flags[1:]))


def _leaving_out(doubts: Sequence[Doubt], seated: int) -> Iterator[Choice]:
    """Yield a choice for each doubt, and then one for all of them, unless that seats nobody."""
    offered = [doubt for doubt in doubts[:MOST_OFFERED] if len(doubt.names) < seated]
    for doubt in offered:
        reason = f" ({doubt.why})" if doubt.why else ""
        yield Choice("leave-out", _typable(doubt.text), _leaves_out(doubt.names) + reason)
    everyone = [name for doubt in offered for name in doubt.names]
    if len(offered) > 1 and len(everyone) < seated:
        yield _choice(Answer({}, [], _leaves_out(everyone), leave_out=[doubt.text for doubt in offered]))


def _leaves_out(names: Sequence[str]) -> str:
    return f"leaves out {counted_names(names)}" if names else "seats nobody for it"


def counted_names(names: Sequence[str]) -> str:
    shown = [name if len(name) < 50 else f"{name[:48]}…" for name in names[:_FIRST_NAMES]]
    if len(names) > _FIRST_NAMES:
        shown.append("…")
    return f"{len(names):,}: {', '.join(shown)}"

"""What the user is told when an input needs changing. Any other exception is a bug of ours."""

import re
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    """The problems that some front words, or acts on, in a way of its own."""

    OTHER = auto()
    ADVICE_FOLLOWS = auto()
    BEHIND = auto()
    CANNOT_MAKE = auto()
    CAPTION_NOT_TRANSLATED = auto()
    CHANGED_ON_DISK = auto()
    DROPS_LANGUAGES = auto()
    LANGUAGE_LEFT_OUT = auto()
    NEEDS_OWN_COPY = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_TRANSLATION = auto()
    NOT_A_TRANSLATION = auto()
    PRINTED_IN_ENGLISH = auto()
    QUESTION = auto()
    ROSTER_SHOWS_IT = auto()
    SEATS_STAY = auto()
    TABLE_TOO_LARGE = auto()
    UNUSED_SECTION = auto()


SHORTFALLS = (
    Kind.BEHIND,
    Kind.PRINTED_IN_ENGLISH,
)  # a translation lacks something, and the sheet still prints


class Place(NamedTuple):
    """Where some text was written: in a file, or as an option's value."""

    file: str = ""
    line: int = 0
    part: str = ""  # of the file: a setting's key, a style's heading, an element's tag
    option: str = ""  # the flag or setting that it comes under
    message: str = ""  # the English, for a translation

    def __str__(self) -> str:
        if not self.file:
            return f"--{self.option}" if self.option else ""
        return ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else "", self.part]))


NOWHERE = Place()
_WIDEST_ANSWER = 50  # characters; a longer one does not push the others' effects aside


class Choice(NamedTuple):
    """A use of an option that would settle a problem."""

    option: str
    value: str = ""
    effect: str = ""  # follows the option in a sentence: "takes each line whole"
    label: str = ""  # for a button, in place of the option and its value
    together_with: tuple["Choice", ...] = ()  # the other options of the same answer

    def __str__(self) -> str:
        """Spell it as it has to be typed in a terminal."""
        return " ".join([self._typed(), *map(str, self.together_with)])

    def _typed(self) -> str:
        is_bare = all(character.isalnum() or character in "+/-:" for character in self.value)
        if is_bare and (self.value or self.option != "leave-out"):
            return f"--{self.option} {self.value}".strip()
        return f"--{self.option} {_as_one_argument(self.value)}"


def _as_one_argument(text: str) -> str:
    """Quote a value for the shell, which must run none of it: it may be a guest's own words."""
    if sys.platform == "win32":  # Command Prompt has no single quotes
        escaped = re.sub(r'\\+(?="|$)', r"\g<0>\g<0>", text).replace('"', '""')
        return f'"{escaped}"'
    is_live_in_double_quotes = re.search(r'["$`\\]|!.', text)
    return shlex.quote(text) if is_live_in_double_quotes else f'"{text}"'


@dataclass(frozen=True)
class Problem:
    """An error or a warning. Its text names no flag, command or field: each front adds its own."""

    text: str
    place: Place = NOWHERE
    option: str = ""  # the one at fault, which is the place's unless it is given
    choices: Sequence[Choice] = field(default=(), hash=False)
    kind: Kind = Kind.OTHER
    values: Mapping[str, str] = field(default_factory=dict, hash=False)  # for a front's own wording

    def __post_init__(self) -> None:
        object.__setattr__(self, "option", self.option or self.place.option)

    def __str__(self) -> str:
        """Word it for a terminal, with options as flags."""
        if self.kind is Kind.QUESTION:
            width = max((len(str(one)) for one in self.choices if len(str(one)) < _WIDEST_ANSWER), default=0)
            return self.text + "".join(f"\n  {choice!s:{width}}   {choice.effect}" for choice in self.choices)
        opening = f"{self.place}: " if str(self.place) else ""
        ways = "; ".join(f"{choice} {choice.effect}" for choice in self.choices if choice.effect)
        return f"{opening}{self.text}{f' {ways}.' if ways else ''}"


Warn = Callable[[Problem], None]


class PrintablesError(Exception):
    """An input needs changing. The message names the place and the remedy, for each of `problems`."""

    def __init__(
        self, message: str | Problem, *others: Problem, option: str | None = None, choices: Sequence[str] = ()
    ) -> None:
        if not isinstance(message, Problem):
            offered = [Choice(option or "", value) for value in choices]
            message = Problem(message, option=option or "", choices=offered)
        self.problems = tuple(dict.fromkeys([message, *others]))
        super().__init__("\n".join(map(str, self.problems)))
        # The first flag at fault, without its dashes, and values for it that would settle the matter.
        self.option = message.option or None
        own = (choice for choice in message.choices if choice.option == message.option)
        self.choices = tuple(choice.value for choice in own if choice.value and not choice.together_with)


class PrintablesWarning(UserWarning):
    """The PDF was made, but something in it deserves a look."""


class Problems(list[Problem]):
    """Gathered from several checks, so that the user hears of them all at once."""

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except PrintablesError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self:
            raise PrintablesError(*self) from None

"""Everything that can be asked of one PDF, apart from the shop's settings and the language."""

import datetime
import re
from dataclasses import dataclass

from printables._engine.print_standard import PAPERS
from printables._game.facts import STARTING_PENNIES
from printables._guests import Guest
from printables._support import limits
from printables._support.problems import PrintablesError, quote, suggest
from printables._support.typed_text import tidy
from printables._translation.language import ENGLISH, Language

EDITIONS = ("standard", "giant")
DEFAULT_SET = ("rules", "score-sheet", "cards")
FILLABLE_SHEETS = ("score-sheet", "cards")
LARGE_PRINT_SHEETS = ("rules", "score-sheet")


@dataclass(frozen=True)
class Request:
    sheet: str
    edition: str = "standard"
    paper: str | None = None  # the settings' paper
    large_print: bool = False
    fillable: bool = False
    guests: tuple[Guest, ...] = ()
    title: str = ""
    date: str = ""
    pennies: int | None = None
    table_size: int | None = None
    seating_list: bool = False
    blank_unprintable: bool = False

    def __post_init__(self) -> None:
        for option, value, choices in (
            ("edition", self.edition, EDITIONS),
            ("paper", self.paper, PAPERS),
            ("pennies", self.pennies, STARTING_PENNIES),
        ):
            if value is not None and value not in choices:
                problem = (
                    f"--{option} cannot be {quote(str(value))}. {suggest(str(value), map(str, choices))}"
                )
                raise PrintablesError(problem, option=option)
        for option in ("title", "date"):
            object.__setattr__(self, option, text := tidy(getattr(self, option)))
            if len(text) > limits.NAME_CHARACTERS:
                problem = f"--{option} has {len(text)} characters, and the limit is {limits.NAME_CHARACTERS}."
                raise PrintablesError(f"{problem} Shorten it.", option=option)

    @property
    def is_named(self) -> bool:
        return bool(self.guests or self.title or self.date or self.pennies)

    def date_in(self, language: Language) -> str:
        """2026-12-31 in the language's own form. Anything else prints as typed: 1/2/26 is ambiguous."""
        if not (parts := re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", self.date)):
            return self.date
        try:
            return language.date(datetime.date(*map(int, parts.groups())))
        except (ValueError, OverflowError, OSError):
            raise PrintablesError(
                f"--date {self.date} is no day in the calendar. Write year-month-day, as in 2027-01-31.",
                option="date",
            ) from None

    def file_name(self, paper: str, language: Language) -> str:
        marks = {
            "giant": self.edition == "giant",
            "a4": paper == "a4",
            "large-print": self.large_print,
            "fillable": self.fillable,
            "named": self.is_named,
            language.tag: language != ENGLISH,
        }
        return (
            "-".join(["penny-drop", self.sheet, *(mark for mark, applies in marks.items() if applies)])
            + ".pdf"
        )

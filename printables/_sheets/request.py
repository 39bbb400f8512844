"""Everything that can be asked of one PDF, apart from the shop and the language.

Each option is declared here, once. The command, `render`, the page and publishing all read `OPTIONS`.
"""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any, get_args

from printables._engine.print_standard import PAPERS
from printables._game.facts import GAME, LARGEST_TABLE, MOST_ROUNDS, STARTING_PENNIES
from printables._guests.roster import Guest
from printables._support import limits
from printables._support.phrasing import quote, suggest
from printables._support.problems import Choice, Kind, Place, Problem
from printables._support.typed_text import tidy

NAMES = "names"  # in `supports`: the sheet has seats


@dataclass(frozen=True)
class Option:
    label: str  # on the page
    help: str  # on the command
    hint: str = ""  # on the page
    metavar: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)  # with their labels
    needs: str = ""  # what a template must support for the option to mean anything
    # These three are taken from the request's field.
    name: str = ""
    kind: type = str
    default: Any = None

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")

    @property
    def place(self) -> Place:
        return Place(option=self.name)


@dataclass(frozen=True)
class Request:
    sheet: str
    edition: Annotated[
        str,
        Option(
            "Edition",
            "giant has chips in place of pennies.",
            choices={"standard": "Standard", "giant": "Giant"},
        ),
    ] = "standard"
    paper: Annotated[
        str | None,
        Option(
            "Paper", "US Letter, unless the settings say a4.", choices={name: name.title() for name in PAPERS}
        ),
    ] = None
    large_print: Annotated[
        bool,
        Option(
            "Large print",
            "Type of 18 pt or more, on as many pages as that needs.",
            hint="18 pt or more",
            needs="large-print",
        ),
    ] = False
    fillable: Annotated[
        bool,
        Option(
            "Fillable",
            "A form to type in on screen, with totals that add themselves.",
            hint="type in it on screen; totals add up",
            needs="fillable",
        ),
    ] = False
    title: Annotated[
        str, Option("Event", "The event's name, printed on each sheet.", metavar="TEXT", needs="title")
    ] = ""
    date: Annotated[
        str,
        Option(
            "Date",
            "2027-01-31 prints in the sheet's language; anything else as typed.",
            hint="2027-01-31 prints in the sheet’s language.",
            metavar="DATE",
            needs="date",
        ),
    ] = ""
    pennies: Annotated[
        int | None,
        Option(
            "Pennies each",
            "How many each player starts with.",
            choices={count: str(count) for count in STARTING_PENNIES},
            needs="pennies",
        ),
    ] = None
    rounds: Annotated[
        int,
        Option(
            "Rounds in a game",
            f"How many rounds a game has, in place of {GAME.rounds}.",
            choices={count: str(count) for count in range(1, MOST_ROUNDS + 1)},
            needs="rounds",
        ),
    ] = GAME.rounds
    games: Annotated[
        int | None,
        Option(
            "Games",
            "How many games are played, with new tables for each.",
            choices={count: str(count) for count in range(1, limits.GAMES + 1)},
            needs="games",
        ),
    ] = None
    table_size: Annotated[
        int | None,
        Option(
            "Most at one table",
            "The most players at one table. 11 or 12 adds rows to a score sheet.",
            hint="As many as fit",
            metavar="N",
            needs=NAMES,
        ),
    ] = None
    shuffle: Annotated[
        bool, Option("Mix the first game too", "Mix the players in the first game too.", needs=NAMES)
    ] = False
    seed: Annotated[
        int,
        Option(
            "Mix number",
            "Another number gives another mix, and the same number the same seats.",
            hint="0",
            metavar="N",
            needs=NAMES,
        ),
    ] = 0
    seating_list: Annotated[
        bool,
        Option("Add a find-your-table page", "Add a page where guests look up their table.", needs=NAMES),
    ] = False
    blank_unprintable: Annotated[
        bool,
        Option(
            "Leave unprintable names blank",
            "Leave a line for handwriting where a name cannot be printed.",
            needs=NAMES,
        ),
    ] = False
    guests: tuple[Guest, ...] = ()

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            if isinstance(value := self[option], str):
                object.__setattr__(self, option.keyword, value.lower() if option.choices else tidy(value))

    def __getitem__(self, option: Option) -> Any:
        return getattr(self, option.keyword)

    @property
    def is_named(self) -> bool:
        """Whether it is for one occasion, unlike the shop's downloads."""
        is_reshaped = self.rounds != GAME.rounds or self.games or self.rows > GAME.most_players
        return bool(self.guests or self.title or self.date or self.pennies or is_reshaped)

    @property
    def rows(self) -> int:
        """Of a score sheet."""
        return min(max(self.table_size or 0, GAME.most_players), LARGEST_TABLE)

    @cached_property
    def listed_games(self) -> int:
        return 1 + max((len(guest.later_tables) for guest in self.guests), default=0)

    @property
    def game_count(self) -> int:
        return self.games or self.listed_games

    @property
    def features(self) -> list[str]:
        """What its template must support."""
        asked = [o.name for o in OPTIONS.values() if o.needs == o.name and self[o] != o.default]
        asked = [name for name in asked if name != "games"] + ["games"] * (self.game_count > 1)
        return [NAMES, *asked] if self.guests else asked

    @property
    def day(self) -> datetime.date | None:
        """Only year-month-day is read. Anything else prints as typed, since 1/2/26 is ambiguous."""
        parts = re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", self.date)
        return datetime.date(*map(int, parts.groups())) if parts else None

    def problems(self) -> Iterator[Problem]:
        for option in OPTIONS.values():
            value = self[option]
            if option.choices and value is not None and value not in option.choices:
                valid = [str(choice) for choice in option.choices]
                fault = f"it cannot be {quote(str(value))}. {suggest(str(value), valid)}"
                yield Problem(fault, option.place, choices=[Choice(option.name, one) for one in valid])
            elif isinstance(value, str) and len(value) > limits.NAME_CHARACTERS:
                fault = f"it has {len(value)} characters, and the limit is {limits.NAME_CHARACTERS}."
                yield Problem(f"{fault} Shorten it.", option.place)
        if not self.games and self.listed_games > limits.GAMES:
            fault = f"the list has {self.listed_games} games, and the limit is {limits.GAMES}."
            yield Problem(f"{fault} Choose how many to print.", OPTIONS["games"].place)
        try:
            _ = self.day
        except ValueError:
            fault = f"{self.date} is no day in the calendar. Write year-month-day, as in 2027-01-31."
            yield Problem(fault, OPTIONS["date"].place, kind=Kind.NO_SUCH_DAY)

    def without(self, names: Collection[str]) -> "Request":
        defaults = {option.keyword: option.default for option in OPTIONS.values() if option.name in names}
        if "games" in names:
            defaults["games"] = 1  # however many the list has
        return replace(self, **defaults, guests=() if NAMES in names else self.guests)

    def file_name(self, usual_paper: str, language_tag: str) -> str:
        marks = {
            "giant": self.edition == "giant",
            "a4": (self.paper or usual_paper) == "a4",
            "large-print": self.large_print,
            "fillable": self.fillable,
            "named": self.is_named,
            language_tag: language_tag != "en",
        }
        words = ["penny-drop", self.sheet, *(mark for mark, applies in marks.items() if applies)]
        return f"{'-'.join(words)}.pdf"


def _declared_options() -> Iterator[Option]:
    for declared in fields(Request):
        match get_args(declared.type):
            case (kind, Option() as option):
                name, plain_kind = declared.name.replace("_", "-"), next(iter(get_args(kind)), kind)
                yield replace(option, name=name, kind=plain_kind, default=declared.default)


OPTIONS = {option.name: option for option in _declared_options()}
FEATURES = tuple(dict.fromkeys(option.needs for option in OPTIONS.values() if option.needs))

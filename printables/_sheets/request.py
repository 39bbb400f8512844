"""Everything that can be asked of one PDF, apart from the shop and the language.

Each option is declared here, once. The command, `render`, the page and publishing all read `OPTIONS`.
"""

import datetime
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from typing import Annotated, Any, get_args

from printables._engine.markup.sizes import SIZE_CHOICES, size_in_points
from printables._game.facts import GAME, LARGEST_TABLE, MOST_ROUNDS, STARTING_PENNIES
from printables._guests.roster import Guest
from printables._sheets.option import Option, Spot
from printables._support import limits
from printables._support.phrasing import option_name, phrase, quote, suggest, translatable
from printables._support.problems import Choice, Problem
from printables._support.typed_text import tidy

NAMES = "names"  # in `supports`: the sheet has seats


def _numbers(counts: Iterable[int]) -> dict[int, str]:
    return {count: str(count) for count in counts}


@dataclass(frozen=True)
class Request:
    sheet: str
    _: KW_ONLY
    paper: Annotated[
        str | None,
        Option(
            label=translatable("Paper"),
            help="US Letter, unless the settings say a4.",
            spot=Spot.BESIDE_LANGUAGE,
            for_one_occasion=False,
            # Translators: The paper size, US Letter.
            choices={"letter": translatable("Letter"), "a4": "A4"},
        ),
    ] = None
    edition: Annotated[
        str,
        Option(
            # Translators: Of the game.
            label=translatable("Edition"),
            help="giant has chips in place of pennies.",
            spot=Spot.BESIDE_LANGUAGE,
            for_one_occasion=False,
            choices={"standard": translatable("Standard"), "giant": "Giant"},
        ),
    ] = "standard"
    large_print: Annotated[
        bool,
        Option(
            label=translatable("Large print"),
            help="Type of 18 pt or more, on as many pages as that needs.",
            spot=Spot.FORMS,
            for_one_occasion=False,
            hint=translatable("18 pt or more"),
            needs="large-print",
        ),
    ] = False
    fillable: Annotated[
        bool,
        Option(
            label=translatable("Fillable"),
            help="A form to type in on screen, with totals that add themselves.",
            spot=Spot.FORMS,
            for_one_occasion=False,
            hint=translatable("type in it on screen; totals add up"),
            caveat=translatable("(in Firefox, for one, but not in most phones’ viewers)"),
            needs="fillable",
        ),
    ] = False
    title: Annotated[
        str,
        Option(
            label=translatable("Event"),
            help="The event's name, printed on each sheet.",
            spot=Spot.OCCASION,
            for_one_occasion=True,
            metavar="TEXT",
            needs="title",
        ),
    ] = ""
    date: Annotated[
        str,
        Option(
            label=translatable("Date"),
            help="2027-01-31 prints in the sheet's language; anything else as typed.",
            spot=Spot.OCCASION_DETAILS,
            for_one_occasion=True,
            # Translators: Under the date: one typed like this is written out in words.
            hint=translatable("2027-01-31 prints in the sheet’s language."),
            metavar="DATE",
            needs="date",
        ),
    ] = ""
    pennies: Annotated[
        int | None,
        Option(
            label=translatable("Pennies each"),
            help="How many each player starts with.",
            spot=Spot.OCCASION_DETAILS,
            for_one_occasion=True,
            choices=_numbers(STARTING_PENNIES),
            # Translators: The sheet does not say how many pennies.
            unset_label=translatable("Unstated"),
            needs="pennies",
        ),
    ] = None
    games: Annotated[
        int | None,
        Option(
            label=translatable("Games"),
            help="How many games are played, with new tables for each.",
            spot=Spot.NIGHT,
            for_one_occasion=True,
            choices=_numbers(range(1, limits.GAMES + 1)),
            needs="games",
        ),
    ] = None
    rounds: Annotated[
        int,
        Option(
            label=translatable("Rounds in a game"),
            help=f"How many rounds a game has, in place of {GAME.rounds}.",
            spot=Spot.NIGHT,
            for_one_occasion=True,
            choices=_numbers(range(1, MOST_ROUNDS + 1)),
            needs="rounds",
        ),
    ] = GAME.rounds
    table_size: Annotated[
        int | None,
        Option(
            label=translatable("Most at one table"),
            help="The most players at one table. 11 or 12 adds rows to a score sheet.",
            spot=Spot.TABLES,
            for_one_occasion=False,
            hint=translatable("As many as fit"),
            metavar="N",
            needs=NAMES,
        ),
    ] = None
    shuffle: Annotated[
        bool,
        Option(
            label=translatable("Mix the first game too"),
            help="Mix the players in the first game too.",
            spot=Spot.SEATING,
            for_one_occasion=False,
            needs=NAMES,
        ),
    ] = False
    seed: Annotated[
        int,
        Option(
            label=translatable("Mix again"),
            help="Another number gives another mix, and the same number the same seats.",
            spot=Spot.MIX_AGAIN,
            for_one_occasion=False,
            metavar="N",
            needs=NAMES,
        ),
    ] = 0
    seating_list: Annotated[
        bool,
        Option(
            label=translatable("Add a find-your-table page"),
            help="Add a page where guests look up their table.",
            spot=Spot.SEATING,
            for_one_occasion=False,
            needs=NAMES,
        ),
    ] = False
    blank_unprintable: Annotated[
        bool,
        Option(
            label=translatable("Leave unprintable names blank"),
            help="Leave a line for handwriting where a name cannot be printed.",
            spot=Spot.SEATING,
            for_one_occasion=False,
            needs=NAMES,
        ),
    ] = False
    size: Annotated[
        str,
        Option(
            label="Size",
            help="The size after cutting, as in 4x6in or 105x148mm. Measure the box first.",
            spot=Spot.SHOP,
            for_one_occasion=False,
            hint="4x6in",
            metavar="SIZE",
            needs="size",
        ),
    ] = ""
    guests: tuple[Guest, ...] = ()

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            if isinstance(value := self[option], str):
                object.__setattr__(self, option.keyword, value.lower() if option.choices else tidy(value))
        object.__setattr__(self, "size", "".join(self.size.lower().split()).replace("\u00d7", "x"))

    def __getitem__(self, option: Option) -> Any:
        return getattr(self, option.keyword)

    @property
    def is_named(self) -> bool:
        """Whether it is for one occasion, unlike the shop's downloads."""
        if self.guests or self.rows > GAME.most_players:
            return True
        return any(option.for_one_occasion and self[option] != option.default for option in OPTIONS.values())

    @property
    def form(self) -> str:
        """As `publish.forms` names it."""
        if self.large_print:
            return "large-print"
        return "fillable" if self.fillable else "plain"

    @property
    def rows(self) -> int:
        """Of a score sheet."""
        return min(max(self.table_size or 0, GAME.most_players), LARGEST_TABLE)

    @cached_property
    def listed_games(self) -> int:
        return 1 + max((len(guest.later_tables) for guest in self.guests), default=0)

    @cached_property
    def tables_have_names(self) -> bool:
        """As against numbers and short codes."""
        labels = (label for guest in self.guests for label in (guest.table, *guest.later_tables) if label)
        return any(len(label) > 3 for label in labels)

    @property
    def game_count(self) -> int:
        return self.games or self.listed_games

    @property
    def features(self) -> list[str]:
        """What its template must support."""
        own = [option for option in OPTIONS.values() if option.needs == option.name != "games"]
        asked = [option.name for option in own if self[option] != option.default]
        if self.game_count > 1:  # the list may bring them
            asked.append("games")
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
                short = phrase("{text} is too long. Shorten it.", text=quote(value))
                yield Problem(short.instead_of(f"{fault} Shorten it."), option.place)
        if self.size and size_in_points(self.size) is None:
            yield Problem(f"it cannot be {quote(self.size)}. Give {SIZE_CHOICES}.", OPTIONS["size"].place)
        if not self.games and self.listed_games > limits.GAMES:
            fault = f"the list has {self.listed_games} games, and the limit is {limits.GAMES}."
            yield Problem(f"{fault} Choose how many to print.", OPTIONS["games"].place)
        try:
            _ = self.day
        except ValueError:
            fault = f"{self.date} is no day in the calendar. Write year-month-day, as in 2027-01-31."
            short = phrase("That is no day in the calendar. Write year-month-day, as in 2027-01-31.")
            yield Problem(short.instead_of(fault), OPTIONS["date"].place)

    def without(self, names: Collection[str]) -> "Request":
        defaults = {option.keyword: option.default for option in OPTIONS.values() if option.name in names}
        if "games" in names:
            defaults["games"] = 1  # however many the list has
        return replace(self, **defaults, guests=() if NAMES in names else self.guests)

    def file_name(self, paper: str | None, language_tag: str) -> str:
        """A piece is on no paper."""
        marks = {
            "giant": self.edition == "giant",
            "a4": paper == "a4",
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
                kind_without_none = next(iter(get_args(kind)), kind)
                name = option_name(declared.name)
                yield replace(option, name=name, kind=kind_without_none, default=declared.default)


OPTIONS = {option.name: option for option in _declared_options()}
FEATURES = tuple(dict.fromkeys(option.needs for option in OPTIONS.values() if option.needs))

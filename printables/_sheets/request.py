"""Everything that can be asked of one PDF, apart from the shop and the language.

Each option is declared here, once. The command, `render`, the page and publishing all read `OPTIONS`.
"""

import datetime
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from typing import Annotated, Any, get_args

from printables._engine.markup.sizes import sizes_meant
from printables._game.facts import GAME, LARGEST_TABLE, MOST_ROUNDS, STARTING_PENNIES
from printables._guests.roster import Guest
from printables._sheets.option import Option, Reach, Spot
from printables._support import limits
from printables._support.phrasing import option_name, translatable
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
            reach=Reach.HOST,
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
            reach=Reach.HOST,
            choices={"standard": translatable("Standard"), "giant": "Giant"},
        ),
    ] = "standard"
    large_print: Annotated[
        bool,
        Option(
            label=translatable("Large print"),
            help="Type of 18 pt or more, on as many pages as that needs.",
            spot=Spot.VARIANTS,
            for_one_occasion=False,
            reach=Reach.SHEET,
            hint=translatable("18 pt or more"),
            needs="large-print",
        ),
    ] = False
    fillable: Annotated[
        bool,
        Option(
            label=translatable("Fillable"),
            help="A form to type in on screen, with totals that add themselves.",
            spot=Spot.VARIANTS,
            for_one_occasion=False,
            reach=Reach.SHEET,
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
            reach=Reach.SEATS,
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
            reach=Reach.SEATS,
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
            reach=Reach.SHEET,
            needs=NAMES,
        ),
    ] = False
    with_rules: Annotated[
        bool,
        Option(
            label=translatable("Add the rules for each table"),
            help="Add the rules after the sheets, once for each table.",
            spot=Spot.WITH_THE_PLAYERS,
            for_one_occasion=True,
            reach=Reach.SHEET,
            needs="with-rules",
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
            help="The size after cutting, as in 4x6in, 10x15cm or A6. Measure the box first.",
            spot=Spot.SHOP,
            for_one_occasion=False,
            hint="4x6in",
            metavar="SIZE",
            needs="size",
        ),
    ] = ""
    guests: tuple[Guest, ...] = ()
    held_table_size: int | None = None  # that the held seats were made for, and that latecomers keep to

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            if isinstance(value := self[option], str):
                object.__setattr__(self, option.keyword, value.lower() if option.choices else tidy(value))
        if len(sizes := sizes_meant(self.size)) == 1:
            object.__setattr__(self, "size", sizes[0])

    def __getitem__(self, option: Option) -> Any:
        return getattr(self, option.keyword)

    @property
    def is_named(self) -> bool:
        """Say whether it is for one occasion, unlike the shop's downloads."""
        if self.guests or self.rows > GAME.most_players:
            return True
        return any(option.for_one_occasion and self[option] != option.default for option in OPTIONS.values())

    @property
    def variant(self) -> str:
        """Name its form as `publish.forms` does."""
        if self.large_print:
            return "large-print"
        return "fillable" if self.fillable else "plain"

    @property
    def rows(self) -> int:
        """Return how many rows a score sheet has."""
        return min(max(self.table_size or 0, GAME.most_players), LARGEST_TABLE)

    @cached_property
    def listed_games(self) -> int:
        return 1 + max((len(guest.later_tables) for guest in self.guests), default=0)

    @cached_property
    def tables_have_names(self) -> bool:
        """Say whether the tables have names, as against numbers and short codes."""
        labels = (label for guest in self.guests for label in (guest.table, *guest.later_tables) if label)
        return any(len(label) > 3 for label in labels)

    @property
    def has_known_tables(self) -> bool:
        """Say whether the seats follow from the list or from a table size, whatever the sheet."""
        if self.table_size or self.held_table_size:
            return True
        return all(guest.table_in(game) for guest in self.guests for game in range(self.game_count))

    @property
    def for_its_rules(self) -> "Request":
        """Return the request for the rules that agree with this sheet."""
        return Request(
            "rules",
            paper=self.paper,
            edition=self.edition,
            large_print=self.large_print,
            pennies=self.pennies,
            rounds=self.rounds,
        )

    @property
    def game_count(self) -> int:
        return self.games or self.listed_games

    @property
    def features(self) -> list[str]:
        """List what its template must support."""
        own = [option for option in OPTIONS.values() if option.needs == option.name != "games"]
        asked = [option.name for option in own if self[option] != option.default]
        if self.game_count > 1:  # the list may bring them
            asked.append("games")
        return [NAMES, *asked] if self.guests else asked

    @property
    def day(self) -> datetime.date | None:
        """Read the date if it is year-month-day. Anything else prints as typed: 1/2/26 is ambiguous."""
        parts = re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", self.date)
        return datetime.date(*map(int, parts.groups())) if parts else None

    def without(self, names: Collection[str]) -> "Request":
        defaults = {option.keyword: option.default for option in OPTIONS.values() if option.name in names}
        if "games" in names:
            defaults["games"] = 1  # however many the list has
        return replace(self, **defaults, guests=() if NAMES in names else self.guests)


def _declared_options() -> Iterator[Option]:
    for declared in fields(Request):
        match get_args(declared.type):
            case (kind, Option() as option):
                kind_without_none = next(iter(get_args(kind)), kind)
                name = option_name(declared.name)
                yield replace(option, name=name, kind=kind_without_none, default=declared.default)


OPTIONS = {option.name: option for option in _declared_options()}
FEATURES = tuple(dict.fromkeys(option.needs for option in OPTIONS.values() if option.needs))

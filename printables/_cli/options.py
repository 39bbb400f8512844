"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printables._game.facts import STARTING_PENNIES

OUTPUT_FOLDER = Path("output")
LARGE_PRINT_HELP = "Type of 18 pt or more, on as many pages as that needs."


class EditionName(StrEnum):
    STANDARD = "standard"
    GIANT = "giant"


class PaperName(StrEnum):
    LETTER = "letter"
    A4 = "a4"


def _flag(name: str, summary: str) -> object:
    return typer.Option(name, help=summary)


def _valued(name: str, metavar: str, summary: str) -> object:
    return typer.Option(name, metavar=metavar, help=summary, show_default=False)


Output = Annotated[
    str | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Where to save it. Otherwise it goes in the output folder."
    ),
]
Locale = Annotated[
    str | None, _valued("--locale", "TAG|FILE.po", "A language such as es, or a translation file.")
]
Edition = Annotated[
    EditionName | None,
    typer.Option("--edition", case_sensitive=False, help="giant has chips in place of pennies."),
]
Paper = Annotated[
    PaperName | None,
    typer.Option("--paper", case_sensitive=False, help="US Letter, unless the settings say a4."),
]
SettingsFile = Annotated[
    Path | None,
    typer.Option(
        "--settings",
        metavar="FILE",
        readable=False,
        help="Settings to use in place of printables.toml in this folder.",
    ),
]
Open = Annotated[bool, _flag("--open", "Open the PDF when it is ready.")]
LargePrint = Annotated[bool, _flag("--large-print", LARGE_PRINT_HELP)]

Players = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[NAME]...",
        help='Players\' names. Put quotes around one with a space: "Bo Chen".',
        show_default=False,
    ),
]
GuestFile = Annotated[
    str | None,
    _valued("--names", "FILE", "A guest list: text, CSV or a spreadsheet. - reads standard input."),
]
Column = Annotated[
    str | None, _valued("--column", "COLUMN", "The list's column of names: its heading, letter or number.")
]
Encoding = Annotated[
    str | None,
    _valued("--encoding", "NAME", "The list's encoding, such as cp1250, if accents come out wrong."),
]
Title = Annotated[str, _valued("--title", "TEXT", "The event's name, printed on each sheet.")]
Date = Annotated[
    str, _valued("--date", "DATE", "2027-01-31 prints in the sheet's language; anything else as typed.")
]
Pennies = Annotated[
    int | None,
    typer.Option(
        "--pennies",
        min=min(STARTING_PENNIES),
        max=max(STARTING_PENNIES),
        metavar="|".join(map(str, STARTING_PENNIES)),
        help="How many each player starts with.",
    ),
]
TableSize = Annotated[int | None, _valued("--table-size", "N", "The most players at one table.")]
SeatingList = Annotated[bool, _flag("--seating-list", "Add a page where guests look up their table.")]
BlankUnprintable = Annotated[
    bool, _flag("--blank-unprintable", "Leave a line for handwriting where a name cannot be printed.")
]
Fillable = Annotated[
    bool, _flag("--fillable", "A form to type in on screen, with totals that add themselves.")
]

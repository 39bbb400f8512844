"""The host's say in how a list is read. The command, `read_names` and the page all take these."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

from printables._support.phrasing import translatable

NONE = "none"
WHOLE_LINES = "lines"
EVERY_CELL = "all"


class ReadingOption(NamedTuple):
    help: str  # on the command
    metavar: str = "COLUMN"
    role: str = ""  # on the page: what a column holds, once this option names it
    unset: str = ""  # the value that leaves it unused, where an empty one would have it guessed


def _declared(option: ReadingOption) -> str:
    return field(default="", metadata={"option": option})


@dataclass(frozen=True)
class Reading:
    """Left empty, each is the reader's to propose."""

    column: str = _declared(ReadingOption("The list's column of names: its heading, letter or number."))
    encoding: str = _declared(
        ReadingOption("The list's encoding, such as cp1250, if accents come out wrong.", "NAME")
    )
    rsvp: str = _declared(
        ReadingOption(
            "The one column whose no leaves a guest out. none keeps everyone.",
            "COLUMN|none",
            # Translators: What a column of a guest list holds.
            role=translatable("Coming or not"),
            unset=NONE,
        )
    )
    tables: str = _declared(
        ReadingOption(
            "The column of tables. none seats everyone afresh.",
            "COLUMN|none",
            role=translatable("Table"),
            unset=NONE,
        )
    )
    seats: str = _declared(
        ReadingOption(
            "The column that says how many seats a guest takes, their own included.",
            # Translators: What a column of a guest list holds.
            role=translatable("Seats in all"),
        )
    )
    plus_ones: str = _declared(
        ReadingOption(
            "The column that says how many more come with a guest.",
            # Translators: What a column of a guest list holds.
            role=translatable("Plus-ones"),
        )
    )
    together: str = _declared(
        ReadingOption(
            "Guests with one value in this column share a table.",
            # Translators: What a column of a guest list holds.
            role=translatable("Keep together"),
        )
    )
    apart: str = _declared(
        ReadingOption(
            "Guests with one value in this column never share a table.",
            # Translators: What a column of a guest list holds.
            role=translatable("Keep apart"),
        )
    )


# By their keywords.
READING_OPTIONS: dict[str, ReadingOption] = {one.name: one.metadata["option"] for one in fields(Reading)}

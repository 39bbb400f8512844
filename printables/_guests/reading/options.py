"""The host's say in how a list is read. The command, `read_names` and the page all take these."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

from printables._support.phrasing import translatable

NONE = "none"
WHOLE_LINES = "lines"
EVERY_CELL = "all"
EVERY_SHEET = "all!"  # alone, or before the columns
SPLIT = "split"  # alone, or before a colon and the columns


class ReadingOption(NamedTuple):
    help: str  # on the command
    role: str  # on the page: what a column holds, once this option names it
    metavar: str
    unset: str  # the value that leaves it unused, where an empty one would have it guessed


def _option(summary: str, role: str = "", metavar: str = "COLUMN", unset: str = "") -> str:
    return field(default="", metadata={"option": ReadingOption(summary, role, metavar, unset)})


# Translators: This and the next five say what a column of a guest list holds.
_COMING = translatable("Coming or not")
_TABLE = translatable("Table")
_SEATS = translatable("Seats in all")
_PLUS_ONES = translatable("Plus-ones")
_TOGETHER = translatable("Keep together")
_APART = translatable("Keep apart")


@dataclass(frozen=True)
class Reading:
    """Left empty, each is the reader's to propose."""

    column: str = _option("The list's column of names: its heading, letter or number.")
    encoding: str = _option("The list's encoding, such as cp1250, if accents come out wrong.", metavar="NAME")
    rsvp: str = _option(
        "The one column whose no leaves a guest out. none keeps everyone.", _COMING, "COLUMN|none", NONE
    )
    tables: str = _option("The column of tables. none seats everyone afresh.", _TABLE, "COLUMN|none", NONE)
    seats: str = _option("The column that says how many seats a guest takes, their own included.", _SEATS)
    plus_ones: str = _option("The column that says how many more come with a guest.", _PLUS_ONES)
    together: str = _option("Guests with one value in this column share a table.", _TOGETHER)
    apart: str = _option("Guests with one value in this column never share a table.", _APART)
    leave_out: tuple[str, ...] = ()  # names and answers
    as_is: bool = False


# Those that are typed as one text, by their keywords.
READING_OPTIONS: dict[str, ReadingOption] = {
    one.name: one.metadata["option"] for one in fields(Reading) if one.metadata
}

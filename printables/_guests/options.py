"""The host's say in how a list is read. The command, `read_names` and the page all take these."""

from dataclasses import dataclass, field, fields

NONE = "none"
WHOLE_LINES = "lines"
EVERY_CELL = "all"


def _option(summary: str, metavar: str = "COLUMN") -> str:
    return field(default="", metadata={"help": summary, "metavar": metavar})


@dataclass(frozen=True)
class Reading:
    """Left empty, each is the reader's to propose."""

    column: str = _option("The list's column of names: its heading, letter or number.")
    encoding: str = _option("The list's encoding, such as cp1250, if accents come out wrong.", "NAME")
    rsvp: str = _option("The one column whose no leaves a guest out. none keeps everyone.", "COLUMN|none")
    tables: str = _option("The column of tables. none seats everyone afresh.", "COLUMN|none")
    seats: str = _option("The column that says how many seats a guest takes, their own included.")
    plus_ones: str = _option("The column that says how many more come with a guest.")
    together: str = _option("Guests with one value in this column share a table.")
    apart: str = _option("Guests with one value in this column never share a table.")


READING_OPTIONS = {declared.name: declared.metadata for declared in fields(Reading)}

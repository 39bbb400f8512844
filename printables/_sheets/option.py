"""What the declaration of a sheet's option says. The options themselves are on `Request`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from printables._support.problems import Place


class Spot(StrEnum):
    """Where on the page an option's control goes. Those in one spot are in their order here."""

    BESIDE_LANGUAGE = auto()
    WITH_THE_PLAYERS = auto()
    VARIANTS = auto()
    OCCASION = auto()
    OCCASION_DETAILS = auto()
    NIGHT = auto()
    TABLES = auto()
    SEATING = auto()
    MIX_AGAIN = auto()  # it has no control: that button changes it
    SHOP = auto()  # beside the Shop view's preview, since hosts are offered no piece


class Reach(StrEnum):
    """What an option belongs to, in a host's night on the page."""

    HOST = auto()  # it outlasts Clear and a link may set it, and each sheet may have its own
    SHEET = auto()  # each sheet may have its own
    NIGHT = auto()
    SEATS = auto()  # the night's, and changing it seats everyone afresh


@dataclass(frozen=True, kw_only=True)
class Option:
    label: str  # on the page
    help: str  # on the command
    spot: Spot
    # With it, the PDF is no blank download: it is saved as -named, and nothing of it is cached.
    for_one_occasion: bool
    reach: Reach = Reach.NIGHT
    hint: str = ""  # on the page
    caveat: str = ""  # after the hint
    metavar: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)  # with their labels
    unset_label: str = ""  # of the choice that leaves it out, if the page has one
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

    @property
    def is_text(self) -> bool:
        """Say whether it is typed freely. A template has such an option under its keyword."""
        return self.kind is str and not self.choices

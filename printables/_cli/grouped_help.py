"""A sheet's options under headings, with those that most hosts use first."""

from typing import Any

from typer.core import TyperCommand

from printables._cli.options import READING_PARAMETERS
from printables._sheets.option import Spot
from printables._sheets.request import OPTIONS
from printables._support.phrasing import option_name

_NIGHT_SPOTS = (Spot.NIGHT, Spot.TABLES, Spot.SEATING, Spot.MIX_AGAIN)
_USUAL = ("names", "title", "date", "locale", "output")
_FIRST, _MORE, _NIGHT, _READING = "Most used", "More options", "A bigger night", "How a list is read"


class GroupedHelp(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        groups: dict[str, list[Any]] = {name: [] for name in ("Arguments", _FIRST, _MORE, _NIGHT, _READING)}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                groups[_heading_of(max(parameter.opts, key=len))].append(record)
        for heading, records in groups.items():
            if records:
                with formatter.section(heading):
                    formatter.write_dl(records)


def _heading_of(flag: str) -> str:
    name = flag.removeprefix("--")
    if name == flag:
        return "Arguments"
    if name in _USUAL:
        return _FIRST
    if name in (option_name(parameter.name) for parameter in READING_PARAMETERS):
        return _READING
    if name == "save-seating" or (name in OPTIONS and OPTIONS[name].spot in _NIGHT_SPOTS):
        return _NIGHT
    return _MORE

"""The options that several commands share."""

import inspect
from collections.abc import Callable, Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from printables._guests.reading.options import READING_OPTIONS
from printables._sheets.option import Option
from printables._sheets.request import OPTIONS
from printables._support.files import at_home
from printables._support.phrasing import option_name

if TYPE_CHECKING:
    from printables._shop.shop import Shop

OUTPUT_FOLDER = Path("output")


def annotation_for(option: Option, hidden: bool = False, repeated: bool = False) -> Any:
    """Typer's form of a sheet's option. One that is left out arrives as None or False."""
    kind: Any = option.kind
    details: dict[str, Any] = {"metavar": option.metavar or None}
    if option.choices and kind is int:
        choices = option.choices
        details = {"min": min(choices), "max": max(choices), "metavar": "|".join(map(str, choices))}
    elif option.choices:
        kind, details = StrEnum(option.label, list(option.choices)), {"case_sensitive": False}
    flag = typer.Option(f"--{option.name}", help=option.help, show_default=False, hidden=hidden, **details)
    if repeated:
        return Annotated[list[kind] | None, flag]
    return Annotated[kind if kind is bool else kind | None, flag]


def _valued(name: str, metavar: str, summary: str) -> object:
    return typer.Option(name, metavar=metavar, help=summary, show_default=False)


def chosen_shop(settings_file: Path | None) -> "Shop":
    from printables._shop.shop import open_shop_here

    return open_shop_here(settings_file and at_home(settings_file))


if TYPE_CHECKING:
    Editions: TypeAlias = list[str] | None
    Papers: TypeAlias = list[str] | None
else:
    Editions = annotation_for(OPTIONS["edition"], repeated=True)
    Papers = annotation_for(OPTIONS["paper"], repeated=True)

Output = Annotated[
    str | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Where to save it. Otherwise a blank sheet goes in the output folder, and any other here.",
    ),
]
_LOCALE = _valued("--locale", "LANGUAGE|FILE.po", "A language such as es or Spanish, or a translation file.")
Locale = Annotated[str | None, _LOCALE]
Locales = Annotated[list[str] | None, _LOCALE]
SettingsFile = Annotated[
    Path | None,
    typer.Option(
        "--settings",
        metavar="FILE",
        readable=False,
        help="Settings to use in place of printables.toml in this folder.",
    ),
]
Open = Annotated[bool, typer.Option("--open", help="Open the PDF when it is ready.")]
Players = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[NAME]...",
        help='Players\' names. Put quotes around one with a space: "Bo Chen".',
        show_default=False,
    ),
]
GuestFiles = Annotated[
    list[str] | None,
    _valued(
        "--names",
        "FILE",
        "A guest list: text, CSV or a spreadsheet. - reads standard input. Repeat it to join lists.",
    ),
]


SeatingFile = Annotated[
    Path | None,
    typer.Option(
        "--save-seating",
        metavar="FILE.csv",
        readable=False,
        help="Also save who sits where, as a list to change and give to --names.",
    ),
]


def keyword_parameter(name: str, annotation: Any, default: Any = None) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


READING_PARAMETERS = [
    keyword_parameter(
        keyword, Annotated[str | None, _valued(f"--{option_name(keyword)}", option.metavar, option.help)]
    )
    for keyword, option in READING_OPTIONS.items()
]
_LEAVE_OUT = _valued(
    "--leave-out", "TEXT", "Leave out each row with this name or answer. Repeat it for more."
)
_AS_IS = typer.Option("--as-is", help="Take the list as proposed, with no more questions.")
READING_PARAMETERS += [
    keyword_parameter("leave_out", Annotated[list[str] | None, _LEAVE_OUT]),
    keyword_parameter("as_is", Annotated[bool, _AS_IS], False),
]


def with_parameters(
    command: Callable[..., None], parameters: Iterable[inspect.Parameter]
) -> Callable[..., None]:
    """Typer reads a command's options from its signature."""
    command.__signature__ = inspect.Signature(list(parameters))  # type: ignore[attr-defined]
    command.__annotations__ = {p.name: p.annotation for p in inspect.signature(command).parameters.values()}
    return command

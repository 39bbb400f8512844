"""The commands that make one sheet, and the one that shows a guest list."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from printables._cli import options as o
from printables._sheets.declarations import built_in_features
from printables._sheets.request import FEATURES, NAMES, OPTIONS, Request
from printables._shop.built_in import BUILT_IN_SHEETS

SUMMARIES = {
    "rules": "Make the one-page rules.",
    "score-sheet": "Make score sheets for up to 10 players each, blank or with names.",
    "cards": "Make half-page cards for 4 players each, blank or with names.",
    "strategy": "Make the page of odds and tactics.",
}
ANY_SHEET_SUMMARY = "Make any sheet by its template's name, your own included."

_GUEST_PARAMETERS = ("players", "guest_file", "column", "encoding")


def _make(
    name: Annotated[str, typer.Argument(metavar="SHEET", help="The template's file name, without .xml.")],
    players: o.Players = None,
    guest_file: o.GuestFile = None,
    output: o.Output = None,
    locale: o.Locale = None,
    *,
    column: o.Column = None,
    encoding: o.Encoding = None,
    settings: o.SettingsFile = None,
    open_after: o.Open = False,
    **options: Any,
) -> None:
    from printables._cli.guest_input import gather_guests
    from printables._cli.saving import Destination, save_sheet

    if guest_file is None and (column or encoding):
        raise typer.BadParameter("--column and --encoding describe a list, so they need --names FILE.")
    guests = (
        gather_guests(players or [], guest_file, column, encoding)
        if players or guest_file is not None
        else ()
    )
    given = {keyword: value for keyword, value in options.items() if value is not None}
    request = Request(name.removesuffix(".xml"), guests=guests, **given)
    save_sheet(request, o.chosen_shop(settings), locale, Destination(output, open_after, guest_file))


def sheet_command(sheet: str | None = None) -> Callable[..., None]:
    """For a built-in sheet, with the options that its template supports; or for any sheet, with them all."""
    features = built_in_features(sheet) if sheet else frozenset(FEATURES)
    unsupported = [option for option in OPTIONS.values() if option.needs and option.needs not in features]

    def command(**given: Any) -> None:
        for option in unsupported:
            if given[option.keyword]:
                able = " and ".join(s for s in BUILT_IN_SHEETS if option.needs in built_in_features(s))
                raise typer.BadParameter(f"it is for {able}, not {sheet}.", param_hint=f"--{option.name}")
        _make(given.pop("name", sheet), **given)

    own = inspect.signature(_make).parameters
    left_out = {"options", *(["name"] if sheet else []), *(() if NAMES in features else _GUEST_PARAMETERS)}
    declared = (
        inspect.Parameter(
            option.keyword,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default=False if option.kind is bool else None,
            annotation=o.annotation_for(option, hidden=option in unsupported),
        )
        for option in OPTIONS.values()
    )
    parameters = [*(parameter for key, parameter in own.items() if key not in left_out), *declared]
    command.__signature__ = inspect.Signature(sorted(parameters, key=lambda p: p.kind))  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def names(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The guest list, or - for standard input.")],
    column: o.Column = None,
    encoding: o.Encoding = None,
) -> None:
    """Show the names that are read from a guest list, one a line."""
    from printables._cli.guest_input import gather_guests

    guests = gather_guests([], file, column, encoding)
    print("\n".join(guest.name for guest in guests))

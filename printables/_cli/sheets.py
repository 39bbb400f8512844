"""The commands that make one sheet, and the one that shows a guest list."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from printables._cli import options as o
from printables._guests.reading.options import SPLIT, Reading
from printables._sheets.declarations import built_in_features
from printables._sheets.request import FEATURES, NAMES, OPTIONS, Request
from printables._shop.built_in import BUILT_IN_SHEETS
from printables._support.phrasing import option_name, some

SUMMARIES = {
    "rules": "Make the one-page rules.",
    "score-sheet": "Make score sheets for up to 10 players each, blank or with names.",
    "cards": "Make half-page cards for 4 players each, blank or with names.",
    "strategy": "Make the page of odds and tactics.",
    "standings": "Make a sheet for finding the night's winner across tables, blank or with names.",
    "insert": "Make the two-sided rules card for the box, for a print shop.",
}
ANY_SHEET_SUMMARY = "Make any sheet by its template's name, your own included."

_GUEST_PARAMETERS = ("players", "guest_files", "seating_file")


def _make(
    name: Annotated[str, typer.Argument(metavar="SHEET", help="The template's file name, without .xml.")],
    players: o.Players = None,
    guest_files: o.GuestFiles = None,
    seating_file: o.SeatingFile = None,
    output: o.Output = None,
    locale: o.Locale = None,
    settings: o.SettingsFile = None,
    open_after: o.Open = False,
    **options: Any,
) -> None:
    from printables._cli.saving import Destination, save_sheet
    from printables._sheets.saved_options import saved_locale, with_saved_options
    from printables._support.files import at_home

    given = {keyword: value for keyword, value in options.items() if value is not None and value is not False}
    reading = _take_reading_options(given)
    for_typed_names = {"leave_out", "as_is", *(["column"] if reading.get("column") == SPLIT else [])}
    misplaced = reading.keys() - (for_typed_names if players else set())
    if misplaced and not guest_files:
        raise typer.BadParameter(
            f"--{option_name(min(misplaced))} describes a list, so it needs --names FILE."
        )
    files = guest_files or []
    if seating_file and not (players or guest_files):
        raise typer.BadParameter("--save-seating needs players: type their names, or add --names FILE.")
    saved: dict[str, Any] = {}
    if players or guest_files:
        from printables._cli.guest_input import gather_guests

        given["guests"], saved = gather_guests(players or [], files, Reading(**reading))
    shop = o.chosen_shop(settings)
    request, unused = with_saved_options(Request(name.removesuffix(".xml"), **given), given, saved, shop)
    seating_path = seating_file and at_home(seating_file)
    destination = Destination(output, open_after, bool(settings), files, seating_path, unused)
    save_sheet(request, shop, locale or saved_locale(saved), destination)


def _take_reading_options(given: dict[str, Any]) -> dict[str, Any]:
    values = {parameter.name: given.pop(parameter.name, None) for parameter in o.READING_PARAMETERS}
    values["leave_out"] = tuple(values["leave_out"] or ())
    return {keyword: value for keyword, value in values.items() if value}


def sheet_command(sheet: str | None = None) -> Callable[..., None]:
    """Make the command for one built-in sheet, with the options that it supports, or for any sheet."""
    features = built_in_features(sheet) if sheet else frozenset(FEATURES)
    unsupported = [option for option in OPTIONS.values() if option.needs and option.needs not in features]

    def command(**given: Any) -> None:
        for option in unsupported:
            if given[option.keyword]:
                able = some([s for s in BUILT_IN_SHEETS if option.needs in built_in_features(s)])
                raise typer.BadParameter(f"it is for {able}, not {sheet}.", param_hint=f"--{option.name}")
        _make(given.pop("name", sheet), **given)

    own = inspect.signature(_make).parameters
    left_out = {"options", *(["name"] if sheet else []), *(() if NAMES in features else _GUEST_PARAMETERS)}
    declared = (
        o.keyword_parameter(
            option.keyword,
            o.annotation_for(option, hidden=option in unsupported),
            False if option.kind is bool else None,
        )
        for option in OPTIONS.values()
    )
    kept = (parameter for key, parameter in own.items() if key not in left_out)
    return o.with_parameters(
        command, [*kept, *declared, *(o.READING_PARAMETERS if NAMES in features else ())]
    )


def _names(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="The guest list, or - for standard input.")
    ],
    **reading: Any,
) -> None:
    """Show the names that are read from a guest list, one a line."""
    from printables._cli.guest_input import gather_guests

    guests = gather_guests([], files, Reading(**_take_reading_options(reading))).guests
    print("\n".join(guest.name for guest in guests))


names = o.with_parameters(_names, [inspect.signature(_names).parameters["files"], *o.READING_PARAMETERS])

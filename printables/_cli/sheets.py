"""The commands that make one sheet, and the one that shows a guest list."""

from collections.abc import Callable
from typing import Annotated

import typer

from printables._cli import options as o

SCORE_SHEETS = {
    "score-sheet": "Make score sheets for up to 10 players each, blank or with names.",
    "cards": "Make half-page cards for 4 players each, blank or with names.",
}


def rules(
    output: o.Output = None,
    locale: o.Locale = None,
    edition: o.Edition = None,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    settings: o.SettingsFile = None,
    open_after: o.Open = False,
) -> None:
    """Make the one-page rules."""
    sheet("rules", output, locale, edition, paper, large_print, settings, open_after)


def strategy(
    output: o.Output = None,
    locale: o.Locale = None,
    edition: o.Edition = None,
    paper: o.Paper = None,
    settings: o.SettingsFile = None,
    open_after: o.Open = False,
) -> None:
    """Make the page of odds and tactics."""
    sheet("strategy", output, locale, edition, paper, False, settings, open_after)


def sheet(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The template's file name, without .xml.")],
    output: o.Output = None,
    locale: o.Locale = None,
    edition: o.Edition = None,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    settings: o.SettingsFile = None,
    open_after: o.Open = False,
) -> None:
    """Make any sheet by its template's name, your own included."""
    from printables._cli.saving import Destination, save_sheet
    from printables._sheets.request import Request

    request = Request(name.removesuffix(".xml"), edition or "standard", paper, large_print)
    save_sheet(request, settings, locale, Destination(output, open_after))


def score_command(sheet_name: str) -> Callable[..., None]:
    def command(
        players: o.Players = None,
        guest_file: o.GuestFile = None,
        output: o.Output = None,
        title: o.Title = "",
        date: o.Date = "",
        pennies: o.Pennies = None,
        table_size: o.TableSize = None,
        seating_list: o.SeatingList = False,
        fillable: o.Fillable = False,
        large_print: Annotated[
            bool, typer.Option("--large-print", hidden=sheet_name == "cards", help=o.LARGE_PRINT_HELP)
        ] = False,
        blank_unprintable: o.BlankUnprintable = False,
        column: o.Column = None,
        encoding: o.Encoding = None,
        locale: o.Locale = None,
        edition: o.Edition = None,
        paper: o.Paper = None,
        settings: o.SettingsFile = None,
        open_after: o.Open = False,
    ) -> None:
        from printables._cli.guest_input import gather_guests
        from printables._cli.saving import Destination, save_sheet
        from printables._sheets.request import Request

        if large_print and sheet_name == "cards":
            raise typer.BadParameter(
                "cards have no large print; score-sheet has.", param_hint="--large-print"
            )
        if guest_file is None and (column or encoding):
            raise typer.BadParameter("--column and --encoding describe a list, so they need --names FILE.")
        request = Request(
            sheet_name,
            edition=edition or "standard",
            paper=paper,
            large_print=large_print,
            fillable=fillable,
            guests=gather_guests(players or [], guest_file, column, encoding),
            title=title,
            date=date,
            pennies=pennies,
            table_size=table_size,
            seating_list=seating_list,
            blank_unprintable=blank_unprintable,
        )
        save_sheet(request, settings, locale, Destination(output, open_after, guest_file))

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

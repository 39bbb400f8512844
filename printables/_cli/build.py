"""The command that makes the three main sheets, or the whole download folder."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printables._cli import options as o
from printables._cli.console import tell, warn_of
from printables._cli.publication import (
    Asked,
    check_publication,
    publish_all,
    turn_if_shared,
    warn_of_other_settings,
)
from printables._shop.built_in import MAIN_SHEETS
from printables._support.files import at_home, has_content, leftovers_in, write_files
from printables._support.problems import PrintablesError

if TYPE_CHECKING:
    from printables._sheets.building import FinishedSheet
    from printables._shop.shop import Shop


def build(
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR", readable=False, help="The folder to save them in."),
    ] = o.OUTPUT_FOLDER,
    everything: Annotated[
        bool,
        typer.Option(
            "--all", help="Every sheet but the insert, in every form, with a web page that lists them."
        ),
    ] = False,
    maker: Annotated[
        bool,
        typer.Option("--maker", help="With --all: add a page where visitors make named sheets themselves."),
    ] = False,
    check_only: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if the folder is out of date.")
    ] = False,
    locales: o.Locales = None,
    editions: o.Editions = None,
    papers: o.Papers = None,
    settings_file: o.SettingsFile = None,
) -> None:
    """Make the rules, the score sheet and the cards. Repeat --locale, --edition or --paper for several."""
    from printables._shop.settings import FILE_NAME

    if maker and not everything:
        raise typer.BadParameter("--maker is part of the download folder, so it needs --all.")
    shop = o.chosen_shop(settings_file)
    output = at_home(output)
    asked = Asked(tuple(locales or ()), tuple(map(str, editions or ())), tuple(map(str, papers or ())), maker)
    if not everything:
        is_stale = _build_set(output, shop, asked, check_only)
    elif check_only:
        is_stale = not check_publication(output, shop, asked)
    else:
        publish_all(output, shop.settings.path, asked)
        is_stale = False
    if stand_ins := shop.stand_in_links:
        tell(
            f"Note: the default QR links ({', '.join(stand_ins)}) are unconfirmed stand-ins. "
            f"Set your own in {FILE_NAME}, which printables init writes."
        )
    if check_only and is_stale:
        raise PrintablesError(f"{output} is out of date. Mend what is listed above, and build it again.")


def _build_set(folder: Path, shop: "Shop", asked: Asked, check_only: bool) -> bool:
    """Returns whether the folder was out of date."""
    from printables._support.content import as_it_is_stored

    # A draft that outlasts the making of the sheets is no other plain build's.
    drafts = set(leftovers_in(folder, nested=False))
    sheets = _main_sheets(shop, asked)
    warn_of(warning for sheet in sheets for warning in sheet.layout.warnings)
    with turn_if_shared(folder):
        files = {(path := folder / sheet.file_name): as_it_is_stored(path, sheet.pdf) for sheet in sheets}
        changed = {path: pdf for path, pdf in files.items() if not has_content(path, pdf)}
        leftovers = [folder / name for name in leftovers_in(folder, nested=False) if name in drafts]
        if not check_only:
            write_files(changed, leftovers)
        for path in leftovers:
            print(f"{'Left by a run that was stopped:' if check_only else 'Removed'} {path}")
        if_changed = "Out of date:" if check_only else "Wrote"
        for path in files:
            print(f"{if_changed if path in changed else 'Up to date:'} {path}")
        is_mixed = warn_of_other_settings(folder, shop, {path.name for path in files})
    return bool(changed or leftovers or is_mixed)


def _main_sheets(shop: "Shop", asked: Asked) -> list["FinishedSheet"]:
    from printables._sheets.building import make_sheet
    from printables._sheets.request import Request

    catalogs = [shop.catalogs.find(locale or "en") for locale in asked.locales or ["en"]]
    papers: Sequence[str | None] = asked.papers or [None]
    return [
        make_sheet(Request(sheet, edition=edition, paper=paper), shop, catalog)
        for catalog, edition, paper, sheet in product(
            catalogs, asked.editions or ["standard"], papers, MAIN_SHEETS
        )
    ]

"""The command that makes the three main sheets, or the whole download folder."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printables._cli import options as o
from printables._cli.console import progress_bar, tell, warn_of
from printables._support.files import at_home, write_files
from printables._support.phrasing import counted
from printables._support.problems import PrintablesError, Problem

if TYPE_CHECKING:
    from printables._shop.settings import Publishing
    from printables._shop.shop import Shop


def build(
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR", readable=False, help="The folder to save them in."),
    ] = o.OUTPUT_FOLDER,
    everything: Annotated[
        bool,
        typer.Option(
            "--all", help="Every sheet, edition, paper and language, with a web page that lists them."
        ),
    ] = False,
    maker: Annotated[
        bool,
        typer.Option("--maker", help="With --all: add a page where visitors make named sheets themselves."),
    ] = False,
    check_only: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if the folder is out of date.")
    ] = False,
    locale: o.Locale = None,
    edition: o.Edition = None,
    paper: o.Paper = None,
    settings_file: o.SettingsFile = None,
) -> None:
    """Make the rules, the score sheet and the cards."""
    from printables._shop.settings import FILE_NAME

    if maker and not everything:
        raise typer.BadParameter("--maker is part of the download folder, so it needs --all.")
    shop, output = o.chosen_shop(settings_file), at_home(output)
    if everything:
        usual = shop.settings.publishing
        wanted = replace(
            usual,
            languages=(locale,) if locale else usual.languages,
            papers=(str(paper),) if paper else usual.papers,
            editions=(str(edition),) if edition else usual.editions,
            maker=maker or usual.maker,
        )
        is_stale = _build_all(output, shop, wanted, check_only)
    else:
        is_stale = _build_set(output, shop, locale or "en", edition or "standard", paper, check_only)
    if stand_ins := shop.stand_in_links:
        tell(
            f"Note: the default QR links ({', '.join(stand_ins)}) are unconfirmed stand-ins. "
            f"Set your own in {FILE_NAME}, which printables init writes."
        )
    if check_only and is_stale:
        raise PrintablesError(f"{output} is out of date. Mend what is listed above, and build it again.")


def _build_set(
    folder: Path, shop: "Shop", locale: str, edition: str, paper: str | None, check_only: bool
) -> bool:
    from printables._sheets.building import make_sheet
    from printables._sheets.request import Request
    from printables._shop.built_in import MAIN_SHEETS
    from printables._support.content import as_it_is_stored
    from printables._support.files import has_content, leftovers_in

    catalog = shop.catalogs.find(locale)
    sheets = [make_sheet(Request(name, edition=edition, paper=paper), shop, catalog) for name in MAIN_SHEETS]
    warn_of(warning for sheet in sheets for warning in sheet.layout.warnings)
    files = {(path := folder / sheet.file_name): as_it_is_stored(path, sheet.pdf) for sheet in sheets}
    changed = {path: pdf for path, pdf in files.items() if not has_content(path, pdf)}
    leftovers = [folder / name for name in leftovers_in(folder, nested=False)]
    if not check_only:
        write_files(changed, leftovers)
    for path in leftovers:
        print(f"{'Left by a run that was stopped:' if check_only else 'Removed'} {path}")
    for path in files:
        print(f"{'Up to date:' if path not in changed else 'Out of date:' if check_only else 'Wrote'} {path}")
    return bool(changed or leftovers)


def _build_all(folder: Path, shop: "Shop", wanted: "Publishing", check_only: bool) -> bool:
    from printables._publish.plan import plan_publication

    with progress_bar("Making every download") as progress:
        plan = plan_publication(folder, shop, wanted, progress)
    warn_of(plan.warnings)
    warn_of(plan.notes, "Note")
    if not check_only:
        plan.carry_out()
    would = "Would be " if check_only else ""
    for verb, names in (("added", plan.added), ("changed", plan.changed), ("removed", plan.removed)):
        for name in names:
            print(f"{(would + verb).capitalize()}: {name}")
    print(
        f"{folder}: {counted(len(plan.downloads), 'PDF')}. Files added: {len(plan.added)}, "
        f"changed: {len(plan.changed)}, "
        f"removed: {len(plan.removed)}, unchanged: "
        f"{len(plan.unchanged)}.{' Nothing was written.' if check_only else ''}"
    )
    if plan.old_links:
        remedy = Problem("Do not upload those. Bring their translation up to date, or delete them.")
        raise PrintablesError(*plan.old_links, remedy)
    return bool(plan.added or plan.changed or plan.removed or any(d.stale for d in plan.downloads))

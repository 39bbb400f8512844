"""The command that makes the three main sheets, or the whole download folder."""

from pathlib import Path
from typing import Annotated

import typer

from printables._cli import options as o
from printables._support.files import at_home
from printables._support.problems import PrintablesError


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
    from printables._publish.blanks import Flags

    if maker and not everything:
        raise typer.BadParameter("--maker is part of the download folder, so it needs --all.")
    settings_file = settings_file and at_home(settings_file)
    shop = o.chosen_shop(settings_file)
    output = at_home(output)
    flags = Flags(
        locales=tuple(filter(None, locales or ())),
        editions=tuple(map(str, editions or ())),
        papers=tuple(map(str, papers or ())),
        maker=maker,
        is_plain=not everything,
    )
    if flags.is_plain and not _is_published(output):
        from printables._cli.main_sheets import build_main_sheets

        build_main_sheets(output, shop, flags, bool(settings_file), check_only)
        return
    from printables._cli.publication import check_publication, publish_all

    if check_only:
        check_publication(output, shop, flags, bool(settings_file))
    else:
        publish_all(output, settings_file, flags)


def _is_published(folder: Path) -> bool:
    from printables._publish.manifest import read_manifest

    try:
        return read_manifest(folder) is not None
    except PrintablesError:  # another program's manifest is nothing to plain `build`
        return False

"""The commands that set a shop up, check its PDFs and serve its page."""

import os
from pathlib import Path
from typing import Annotated

import typer

from printables._cli import options as o
from printables._cli.console import progress_bar, warn_of
from printables._support.files import at_home, files_matching
from printables._support.problems import PrintablesError
from printables._support.writing import write_files


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="Where to put it.", show_default="here")
    ] = Path(),
    templates: Annotated[
        bool, typer.Option("--templates", help="Add copies of the templates, to edit.")
    ] = False,
    launcher: Annotated[
        bool,
        typer.Option("--launcher", help="Add a file to double-click, which opens the page on this folder."),
    ] = False,
) -> None:
    """Write a printables.toml to edit. Nothing is overwritten, but a launcher is renewed."""
    from printables._cli.launcher import launcher_for
    from printables._shop.built_in import TEMPLATES
    from printables._shop.settings import FILE_NAME
    from printables._shop.starting_file import starting_text

    folder = at_home(folder)
    files = {folder / FILE_NAME: starting_text().encode()}
    if templates:
        copies = (path for path in sorted(TEMPLATES.rglob("*")) if path.is_file())
        files |= {folder / "templates" / path.relative_to(TEMPLATES): path.read_bytes() for path in copies}
    new = {path: data for path, data in files.items() if not os.path.lexists(path)}
    if not new and not launcher:
        raise PrintablesError(
            f"{folder / FILE_NAME} already exists, and was left as it is. Edit it, or name another folder."
        )
    starter = launcher_for(folder) if launcher else None
    if starter:
        files[starter.path] = new[starter.path] = starter.content
    warn_of(write_files(new).notes, "Note")
    if starter:
        starter.path.chmod(0o755)
    for path in files:
        print(f"{'Wrote' if path in new else 'Kept your'} {path}")


def check(
    files: Annotated[list[Path], typer.Argument(metavar="PDF...", readable=False, help="The PDFs to check.")],
    as_json: Annotated[bool, typer.Option("--json", help="Report in JSON, for a program to read.")] = False,
) -> None:
    """Check finished PDFs against the print standard."""
    from printables._pdf_check.command import check_files

    if not check_files(
        [found for file in files for found in files_matching(at_home(file))], as_json, progress_bar
    ):
        raise typer.Exit(1)


def serve(
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, metavar="N", help="The port to listen on.")
    ] = 8765,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the page in a browser.")
    ] = False,
    at_shop: Annotated[bool, typer.Option("--shop", help="Open it at the Shop view.")] = False,
    settings_file: o.SettingsFile = None,
) -> None:
    """Open a web page that does all this without typing commands."""
    from printables._web.server.listening import run_server

    run_server(
        port,
        settings_file and at_home(settings_file),
        open_browser=not no_browser,
        view="#shop" if at_shop else "",
    )

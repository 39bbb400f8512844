"""Making one sheet and putting it where it was asked for."""

import os
from pathlib import Path
from typing import NamedTuple

import typer

from printables._cli.console import progress_bar, tell, warn_of
from printables._cli.options import OUTPUT_FOLDER
from printables._sheets.building import LaidOutSheet, make_sheet
from printables._sheets.request import Request
from printables._shop.shop import Shop
from printables._support.files import explaining_write_errors, write_files
from printables._support.phrasing import counted
from printables._support.problems import PrintablesError


class Destination(NamedTuple):
    output: str | None
    open_after: bool
    guest_file: str | None = None


def save_sheet(request: Request, shop: Shop, locale: str | None, destination: Destination) -> None:
    settings, catalog, output = shop.settings, shop.catalogs.find(locale or "en"), destination.output
    path = OUTPUT_FOLDER / request.file_name(settings.paper, catalog.language.tag)
    if output is not None:
        path = Path(output)
    inputs = {
        "the guest list itself": destination.guest_file,
        "the translation": catalog.label,
        "the settings file": settings.path,
        "the logo": settings.logo,
    }
    with explaining_write_errors(path):
        if path.is_dir() or (output or "").endswith(("/", os.sep)):
            raise IsADirectoryError
        for role, source in inputs.items():
            if source and path.exists() and Path(source).exists() and path.samefile(source):
                raise PrintablesError(
                    f"Cannot write {path}: that is {role}. Give the PDF another name with -o."
                )
    with progress_bar("Making the pages") as progress:
        sheet = make_sheet(request, shop, catalog, progress)
    warn_of(sheet.layout.warnings)
    write_files({path: sheet.pdf})
    if path.is_file():  # not when the PDF itself went to standard output
        print(f"Wrote {path}{_summary(sheet.layout)}")
    if destination.open_after and typer.launch(str(path.resolve())) != 0:
        tell(f"Could not open a PDF viewer. Open {path} yourself.")


def _summary(sheet: LaidOutSheet) -> str:
    players = sum(len(table.names) for table in sheet.tables)
    seated = f"{counted(players, 'player')} at {counted(len(sheet.tables), 'table')}, " if players else ""
    return f' ({seated}{counted(len(sheet.pages), "page")}). Print it at 100%, not "fit to page".'

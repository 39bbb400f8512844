"""Making one sheet and putting it where it was asked for."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from printables._cli.console import progress_bar, tell, warn_of
from printables._cli.options import OUTPUT_FOLDER
from printables._game.facts import GAME
from printables._guests.seating.night import meetings
from printables._publish.folder import Folder
from printables._sheets.building import LaidOutSheet, make_sheet
from printables._sheets.file_names import file_name_for
from printables._sheets.request import Request
from printables._sheets.request_checks import request_problems
from printables._sheets.saved_options import TRANSLATION, options_to_save
from printables._sheets.seating import seating_of
from printables._shop.history import downloads_of
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.desktop import open_for_viewing
from printables._support.files import at_home, cannot_write, explaining_write_errors, read_file, real_path
from printables._support.phrasing import counted
from printables._support.problems import PrintablesError, Problems
from printables._support.writing import write_files
from printables._translation.catalog import Catalog


class Destination(NamedTuple):
    output: str | None
    open_after: bool
    settings_are_chosen: bool
    guest_files: Sequence[str] = ()
    seating_file: Path | None = None
    unused_options: Mapping[str, Any] = MappingProxyType({})  # a saved night's, for its other sheets


def save_sheet(request: Request, shop: Shop, locale: str | None, destination: Destination) -> None:
    settings, catalog, output = shop.settings, shop.catalogs.find(locale or "en"), destination.output
    path = _usual_path(request, shop, catalog, destination) if output is None else at_home(output)
    inputs: dict[str | Path | None, str] = {
        **dict.fromkeys(destination.guest_files, "the guest list itself"),
        catalog.label: "the translation",
        settings.path: "the settings file",
        settings.logo: "the logo",
    }
    _refuse_mistyped_output(path, output or "", inputs)
    seating_file = destination.seating_file
    if seating_file:
        _refuse_mistyped_seating(seating_file, path, destination.guest_files)
    with progress_bar("Making the pages") as progress:
        sheet = make_sheet(request, shop, catalog, progress)
    warnings = sheet.layout.warnings
    files = {path: sheet.pdf}
    if seating_file:
        from printables._guests.saved_seating import night_csv

        games = sheet.layout.games or seating_of(request, shop, warnings.append)
        options = options_to_save(request, catalog.language.tag, destination.unused_options)
        if not sheet.layout.capacity:  # the seats are still those of the sheet that has tables
            options["sheet"] = destination.unused_options.get("sheet", request.sheet)
        if locale and locale.lower().endswith(".po"):
            options[TRANSLATION] = _path_from(seating_file.parent, at_home(locale))
        files[seating_file] = night_csv(games, request.guests, options)
    warn_of(warnings)
    numbered = [path] if output is None and request.is_named else []
    written = write_files(files, downloads=downloads_of(settings), numbered=numbered)
    warn_of(written.notes, "Note")
    path = written.paths[path]
    if path.is_file():  # not when the PDF itself went to standard output
        if path.suffix.lower() != ".pdf":
            tell(f"Warning: {path} is a PDF. Without .pdf at the end of its name, it may not open.")
        print(f"Wrote {path}{_summary(request, sheet.layout)}")
        if _could_share_one_board(request, sheet.layout):
            print(f"With one board, use score-sheet: one score sheet seats all {len(request.guests)}.")
        if seating_file:
            print(f"Wrote {seating_file}. Give it to --names to get the same seats and options.")
    if destination.open_after and not open_for_viewing(path):
        tell(f"Could not open a PDF viewer. Open {path} yourself.")


def _path_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # it is on another drive
        return file.absolute().as_posix()


def _usual_path(request: Request, shop: Shop, catalog: Catalog, destination: Destination) -> Path:
    """Choose a path that keeps guests' names out of the folder that staff upload."""
    Problems(request_problems(request)).raise_any()
    name = file_name_for(request, shop, catalog)
    if request.is_named:
        return Path(name)
    if (OUTPUT_FOLDER / name).is_file():
        Folder(OUTPUT_FOLDER, shop, manifest=None).require_its_settings(destination.settings_are_chosen)
    return OUTPUT_FOLDER / name


def _refuse_mistyped_output(path: Path, typed: str, inputs: Mapping[str | Path | None, str]) -> None:
    with explaining_write_errors(path):
        if path.is_dir() or typed.endswith(("/", os.sep)):
            raise IsADirectoryError
        if not path.is_file():
            return
        for source, role in inputs.items():
            if source and at_home(source).exists() and path.samefile(at_home(source)):
                raise PrintablesError(
                    f"Cannot write {path}: that is {role}. Give the PDF another name with -o."
                )
        with path.open("rb") as file:
            start = file.read(1024).lstrip()
    if start and path.suffix.lower() != ".pdf" and not start.startswith(b"%PDF"):
        raise cannot_write(f"Cannot write {path}: it is not a PDF, and would be lost.")


def _refuse_mistyped_seating(path: Path, pdf: Path, guest_files: Sequence[str]) -> None:
    """Refuse to put a seating in the place of another kind of list."""
    from printables._guests.saved_seating import has_only_our_columns, is_as_we_save_it  # slow to load

    if path.suffix.lower() != ".csv" or real_path(path) == real_path(pdf):
        raise PrintablesError(f"Cannot write {path}: give the seating a name of its own that ends in .csv.")
    with explaining_write_errors(path):
        earlier = read_file(path, limits.GUEST_LIST_BYTES) if path.is_file() else b""
    is_being_read = real_path(path) in [real_path(at_home(file)) for file in guest_files]
    is_a_seating = has_only_our_columns(earlier) and (is_being_read or is_as_we_save_it(earlier))
    if earlier and not is_a_seating:
        raise PrintablesError(
            f"Cannot write {path}: it is a list of your own, which would be lost. "
            "Give --save-seating another name."
        )


def _could_share_one_board(request: Request, sheet: LaidOutSheet) -> bool:
    """Say whether the players were split into tables that nobody asked for."""
    has_asked = request.table_size or request.seating_list or request.game_count > 1
    if has_asked or any(guest.table or guest.apart for guest in request.guests):
        return False
    return request.sheet == "cards" and sheet.capacity < len(request.guests) <= GAME.most_players


def _summary(request: Request, sheet: LaidOutSheet) -> str:
    players, games = len(request.guests), sheet.games
    facts = [counted(players, "player")] if players else []
    if players and games:
        facts[0] += f" at {counted(len(games[0]), 'table')}"
    facts += [counted(len(games), "game")] if len(games) > 1 else []
    text = f" ({', '.join([*facts, counted(len(sheet.pages), 'page')])})."
    if players and len(games) > 1:
        pairs, most = meetings(request.guests, games)
        text += f" {counted(pairs, 'pair')} {'meets' if pairs == 1 else 'meet'} twice or more"
        text += f", and none more than {most} times." if pairs else "."
    if sheet.size:
        text += f" Ask a print shop to print it at 100%, and to cut it to {sheet.size}."
        folding = (
            f" Have it folded across into {sheet.folds + 1} equal panels, with the title on the outside."
        )
        return text + folding if sheet.folds else text
    return f'{text} Print it at 100%, not "fit to page".'

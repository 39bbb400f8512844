"""Plain `build`, in a folder that has no publication: the three main sheets, and the others there renewed."""

from pathlib import Path

from printables._cli.console import say_waiting, warn_of
from printables._publish.blanks import Flags, loose_blanks, make_loose
from printables._publish.folder import Folder
from printables._publish.plan import compare
from printables._publish.strays import stray_files
from printables._shop.shop import Shop
from printables._support.locks import turn_at
from printables._support.problems import PrintablesError, Problem
from printables._support.writing import leftovers_in


def build_main_sheets(
    path: Path, shop: Shop, flags: Flags, settings_are_chosen: bool, check_only: bool
) -> None:
    with turn_at(path, lambda: say_waiting(path)):
        folder = Folder(path, shop, manifest=None)
        sheets = make_loose(loose_blanks(folder, shop, flags), folder, shop)
        files = {name: sheet.pdf for name, sheet in sheets.items()}
        plan = compare(folder, files, unwanted=leftovers_in(path))
        if plan.files:
            folder.require_its_settings(settings_are_chosen)
        warn_of(warning for sheet in sheets.values() for warning in sheet.layout.warnings)
        if not check_only:
            warn_of(plan.carry_out(), "Note")
        strays = stray_files(Folder(path, shop, manifest=None), renewed=files)
    for name in plan.removed:
        print(f"{'Left by a run that was stopped:' if check_only else 'Removed'} {path / name}")
    if_changed = "Out of date:" if check_only else "Wrote"
    for name in files:
        print(f"{if_changed if name in plan.files else 'Up to date:'} {path / name}")
    if check_only and (plan.files or plan.removed):
        raise PrintablesError(Problem(f"{path} is out of date. Build it again."), *strays)
    if strays:
        raise PrintablesError(Problem(f"{path} is not ready to upload."), *strays)

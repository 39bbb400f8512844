"""Plain `build`, in a folder that has no publication: the three main sheets, and the others there renewed."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from printables._cli.console import say_waiting, warn_of
from printables._publish.blanks import Wish, loose_blanks, make_loose
from printables._publish.folder import Folder
from printables._publish.strays import stray_files
from printables._shop.shop import Shop
from printables._support.checksum import sha256
from printables._support.files import has_content, leftovers_in, write_files
from printables._support.problems import PrintablesError, Problem


def build_main_sheets(
    path: Path, shop: Shop, wish: Wish, settings_are_chosen: bool, check_only: bool
) -> None:
    folder = Folder(path, shop, manifest=None)
    # A temporary file that outlasts the making of the sheets is no other plain build's.
    temporaries = set(leftovers_in(path, nested=False))
    sheets = make_loose(loose_blanks(folder, shop, wish), folder, shop)
    files = {name: sheet.pdf for name, sheet in sheets.items()}
    with _turn_if_shared(path):
        changed = {path / name: pdf for name, pdf in files.items() if not has_content(path / name, pdf)}
        if changed:
            folder.require_its_settings(settings_are_chosen)
        warn_of(warning for sheet in sheets.values() for warning in sheet.layout.warnings)
        leftovers = [path / name for name in leftovers_in(path, nested=False) if name in temporaries]
        if not check_only:
            write_files(changed, leftovers)
    for leftover in leftovers:
        print(f"{'Left by a run that was stopped:' if check_only else 'Removed'} {leftover}")
    if_changed = "Out of date:" if check_only else "Wrote"
    for name in files:
        print(f"{if_changed if path / name in changed else 'Up to date:'} {path / name}")
    # Named sheets are saved in the current folder, so that one is not for uploading.
    is_for_uploading = not Path.cwd().is_relative_to(path.resolve())
    checksums = set(map(sha256, files.values()))
    strays = list(stray_files(folder, files, checksums)) if is_for_uploading else []
    if check_only and (changed or leftovers):
        raise PrintablesError(Problem(f"{path} is out of date. Build it again."), *strays)
    if strays:
        raise PrintablesError(Problem(f"{path} is not ready to upload."), *strays)


def _turn_if_shared(path: Path) -> AbstractContextManager[None]:
    """It waits only where a publication may be on its way."""
    if not leftovers_in(path, nested=False):
        return nullcontext()
    from printables._support.locks import turn_at

    return turn_at(path, lambda: say_waiting(path))

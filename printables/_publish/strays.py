"""What lies in the download folder, at any depth, and must not be uploaded with it."""

from collections.abc import Collection
from pathlib import Path

from printables._publish.folder import Folder
from printables._support.files import real_path
from printables._support.problems import Problem
from printables._support.seals import Seal, unbroken_seal

_TABLES = (".csv", ".tsv", ".tab", ".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".fods", ".numbers")
_PRIVATE = "may hold guests' names. Move it out of the folder that you upload."
_NOT_RENEWED = (
    "cannot be made again from today's settings, so it may hold an old link or guests' names. "
    "Move it out of the folder that you upload, or delete it."
)


def stray_files(folder: Folder, renewed: Collection[str]) -> list[Problem]:
    """Name each such file. `renewed` are the names that each run looks after."""
    if not folder.has_manifest and Path.cwd().is_relative_to(real_path(folder.path)):
        return []  # named sheets are saved in the current folder, so that one is not for uploading
    strays = []
    for name in folder.names_at_any_depth:
        if name in renewed:
            continue
        if name.lower().endswith(_TABLES) or folder.is_named_sheet(name):
            strays.append(Problem(f"{folder.path / name} {_PRIVATE}"))
        elif folder.is_ours(name) and not _is_harmless(name, folder):
            strays.append(Problem(f"{folder.path / name} {_NOT_RENEWED}"))
    return strays


def _is_harmless(name: str, folder: Folder) -> bool:
    """Accept a true copy of a published file, and an untouched blank sheet that has only today's links."""
    if folder.checksum_of(name) in folder.listed.values():
        return True
    if unbroken_seal(folder.content(name)) is not Seal.GENERAL:
        return False
    settings = folder.shop.settings
    sections = [[], *([tag] for tag in settings.language_tags)]
    links = {link for tags in sections for link in settings.links_for(tags).values()}
    return links.issuperset(folder.provenance(name).addresses)

"""What a run changes in the download folder."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from printables._publish.folder import Folder
from printables._shop.history import downloads_of
from printables._support.archives import Files
from printables._support.files import has_content
from printables._support.problems import Problem
from printables._support.writing import write_files

Change = Literal["added", "changed", "removed"]


@dataclass(frozen=True)
class Plan:
    folder: Folder
    files: Files  # those to write
    added: list[str]
    changed: list[str]
    removed: list[str]
    unchanged: list[str]

    @property
    def changes(self) -> dict[Change, list[str]]:
        return {"added": self.added, "changed": self.changed, "removed": self.removed}

    def carry_out(self) -> list[Problem]:
        """Write and remove the files. Return a note of each copy that was kept."""
        path = self.folder.path
        downloads = downloads_of(self.folder.shop.settings, path)
        written = write_files(
            {path / name: data for name, data in self.files.items()},
            [path / name for name in self.removed],
            downloads=downloads._replace(published=set(self.folder.listed.values())),
        )
        subfolders = {parent for name in self.removed for parent in Path(name).parents[:-1]}
        for subfolder in sorted(subfolders, reverse=True):
            with suppress(OSError):  # it still has something in it
                (path / subfolder).rmdir()
        return written.notes


def compare(folder: Folder, files: Files, unwanted: Iterable[str]) -> Plan:
    """Plan to bring the folder up to `files`, and to remove what is `unwanted` and not among them."""
    path = folder.path
    removed = sorted(name for name in set(unwanted) - files.keys() if (path / name).is_file())
    # On a disk that ignores case, a file that is only respelt must not be taken for one that is gone.
    respelt = {name.casefold() for name in removed}
    differing = {
        name: data
        for name, data in files.items()
        if name.casefold() in respelt or not has_content(path / name, data)
    }
    changed = [name for name in differing if name.casefold() not in respelt and (path / name).exists()]
    added = [name for name in differing if name not in changed]
    return Plan(folder, differing, added, changed, removed, sorted(files.keys() - differing.keys()))

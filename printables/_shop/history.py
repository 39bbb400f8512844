"""The way back: snapshots of the shop's own files, as zips in a folder beside the settings."""

import datetime
import re
import zipfile
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from printables._shop.settings import FILE_NAME, Settings
from printables._support.archives import Files, unzipped, zipped
from printables._support.problems import PrintablesError
from printables._support.writing import Downloads, update_files

_TIME = "%Y-%m-%dT%H-%M-%SZ"


class Occasion(StrEnum):
    PUBLISHED = auto()
    REPLACED = auto()  # by going back, or by a newer translation
    SAVED = auto()  # only the way out of settings that are broken by hand


_MOST_KEPT = {Occasion.PUBLISHED: 20, Occasion.REPLACED: 20, Occasion.SAVED: 1}
# The number gives the order, whatever the clock does.
_FILE_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\dT\d\d-\d\d-\d\dZ)_({'|'.join(Occasion)})\.zip")


class Version(NamedTuple):
    number: int
    time: datetime.datetime
    occasion: Occasion
    path: Path

    def snapshot(self) -> Files | None:
        """Read its files. Return None if the zip is damaged."""
        try:
            return unzipped(self.path.read_bytes())
        except Exception:  # on a damaged file, zipfile raises nearly every built-in kind
            return None


class History:
    """Whoever changes it must have their turn at the settings."""

    def __init__(self, settings_path: Path) -> None:
        self.folder = settings_path.with_name(f"{settings_path.stem}-history")

    def versions(self) -> list[Version]:
        """List the versions, the newest first."""
        versions = []
        for path in self.folder.glob("*.zip"):
            if parts := _FILE_NAME.fullmatch(path.name):
                with suppress(ValueError):  # no such day, so we did not name it
                    time = datetime.datetime.strptime(parts[2], _TIME).replace(tzinfo=datetime.UTC)
                    versions.append(Version(int(parts[1]), time, Occasion(parts[3]), path))
        return sorted(versions, reverse=True)

    def snapshot(self, number: int) -> Files:
        found = [version.snapshot() for version in self.versions() if version.number == number]
        if not found or found[0] is None:
            raise PrintablesError("That version is no longer kept, or is damaged. Choose another.")
        return found[0]

    def keep(self, snapshot: Files, occasion: Occasion) -> None:
        """Keep a snapshot, unless it only repeats the last one."""
        versions = self.versions()
        alike = [version for version in versions if version.occasion is occasion]
        if alike and alike[0].snapshot() == snapshot:
            return
        number = versions[0].number + 1 if versions else 1
        time = datetime.datetime.now(datetime.UTC).strftime(_TIME)
        path = self.folder / f"{number:04}_{time}_{occasion}.zip"
        oldest = [version.path for version in alike[_MOST_KEPT[occasion] - 1 :]]
        update_files({path: zipped(snapshot, zipfile.ZIP_DEFLATED)}, oldest)

    def keep_before_replacing(self, snapshot: Files) -> None:
        """Keep a snapshot, unless the last publication has it."""
        published = [version for version in self.versions() if version.occasion is Occasion.PUBLISHED]
        if not published or published[0].snapshot() != snapshot:
            self.keep(snapshot, Occasion.REPLACED)


def downloads_of(settings: Settings, folder: Path | None = None) -> Downloads:
    """Name the download folder, the shop's usual one by default, and where copies of its files are kept."""
    history = History(settings.path or Path(FILE_NAME))
    return Downloads(folder or settings.download_folder, history.folder)

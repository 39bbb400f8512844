"""Which PDFs staff have yet to put on a site that takes single files.

They may publish several times, or close the program, before they upload. So the list is a file.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from printables._publish.manifest import Manifest
from printables._publish.plan import Change
from printables._publish.report import pdfs_among
from printables._shop.history import History
from printables._support.writing import update_files


class Uploads(msgspec.Struct):
    """What has happened to each file since staff last said that their site was up to date."""

    latest: dict[str, Change]  # in the last publication that touched a PDF
    earlier: dict[str, Change]

    def after(self, changes: Mapping[Change, Sequence[str]]) -> "Uploads":
        latest = {name: change for change, names in changes.items() for name in pdfs_among(names)}
        if not latest:
            return self
        waiting = self.earlier | self.latest
        for name in changes["added"]:
            if waiting.get(name) == "removed":  # the site may still have the old one
                latest[name] = "changed"
        return Uploads(latest, {name: change for name, change in waiting.items() if name not in latest})


def read_uploads(history: History, published: Manifest) -> Uploads:
    """With no list that can be read, nothing is known to be on the site."""
    try:
        return msgspec.json.decode(_path(history).read_bytes(), type=Uploads)
    except (OSError, ValueError, msgspec.DecodeError):
        return Uploads({download.path: "added" for download in published.downloads}, {})


def write_uploads(history: History, uploads: Uploads) -> None:
    update_files({_path(history): msgspec.json.encode(uploads)})


def forget_uploads(history: History) -> None:
    if _path(history).is_file():
        update_files({}, [_path(history)])


def names_by_change(files: Mapping[str, Change]) -> dict[Change, list[str]]:
    names: dict[Change, list[str]] = {}
    for name, change in files.items():
        names.setdefault(change, []).append(name)
    return names


def _path(history: History) -> Path:
    return history.folder / "to-upload.json"

"""Which PDFs staff have yet to put on a site that takes single files.

They may publish several times, or close the program, before they upload. So the list is a file.
"""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from printables._publish.manifest import Manifest, snippets_among
from printables._publish.plan import Change
from printables._publish.report import pdfs_among
from printables._shop.history import History
from printables._support.writing import update_files


class Uploads(msgspec.Struct):
    """What has happened to each file since staff last said that their site was up to date."""

    latest: dict[str, Change] = {}  # in the last publication that touched a PDF
    earlier: dict[str, Change] = {}
    must_paste: bool = False  # the links to paste have changed
    # The checksums of the last publication. They are here too, since staff may delete the download folder.
    published: dict[str, str] = {}

    def after(self, manifest: Manifest) -> "Uploads":
        """Add what a new publication changes."""
        now = manifest.checksum_by_name
        differing = [name for name in now | self.published if now.get(name) != self.published.get(name)]
        must_paste = bool(snippets_among(now)) and (self.must_paste or bool(snippets_among(differing)))
        waiting = self.earlier | self.latest
        latest: dict[str, Change] = {}
        for name in pdfs_among(differing):
            may_be_on_site = name in self.published or name in waiting
            if name not in now:
                latest[name] = "removed"
            else:
                latest[name] = "changed" if may_be_on_site else "added"
        latest = latest or self.latest
        earlier = {name: change for name, change in waiting.items() if name not in latest}
        return Uploads(latest, earlier, must_paste, now)


def read_uploads(history: History, manifest: Manifest) -> Uploads:
    """Read the list. With none that can be read, nothing is known to be on the site."""
    try:
        uploads = msgspec.json.decode(_path(history).read_bytes(), type=Uploads)
    except (OSError, ValueError, msgspec.DecodeError):
        return Uploads().after(manifest)
    uploads.published = uploads.published or manifest.checksum_by_name  # release 2 did not note them
    return uploads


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

"""Whether the folder is current and fit to upload. The command, the page and the zip all ask here."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from printables._publish import manifest
from printables._publish.blanks import Flags, loose_blanks
from printables._publish.folder import MAKER_INDEX, Folder
from printables._publish.inputs import differences, inputs_of
from printables._publish.manifest import read_manifest
from printables._publish.selection import Selection, select
from printables._publish.strays import stray_files
from printables._shop.shop import Shop
from printables._support.archives import zipped
from printables._support.checksum import sha256
from printables._support.files import explaining_write_errors
from printables._support.problems import PrintablesError, Problem


class Verdict(StrEnum):
    NEVER = auto()
    OUTDATED = auto()  # publishing again would change something
    UNFIT = auto()  # something else lies there, which must not be uploaded
    PUBLISHED = auto()


@dataclass(frozen=True)
class Status:
    folder: Folder
    strays: list[Problem]
    differences: list[str] = field(default_factory=list)  # the keys of what has changed since
    files_to_renew: list[str] = field(default_factory=list)  # missing, altered or left over

    @property
    def verdict(self) -> Verdict:
        if not self.folder.has_manifest:
            return Verdict.NEVER
        if self.differences or self.files_to_renew:
            return Verdict.OUTDATED
        return Verdict.UNFIT if self.strays else Verdict.PUBLISHED

    def as_zip(self) -> bytes:
        """Zip just what was published. For a site that takes single files, that is the PDFs."""
        unfit = PrintablesError(
            "The downloads are not ready to upload. Publish first, and mend what it says."
        )
        if self.verdict is not Verdict.PUBLISHED:
            raise unfit
        path = self.folder.path
        with explaining_write_errors(path):
            files = {name: (path / name).read_bytes() for name in self.folder.listed}
        if any(sha256(files[name]) != checksum for name, checksum in self.folder.listed.items()):
            raise unfit  # a run began meanwhile
        if self.folder.shop.settings.takes_single_files:
            return zipped({one.path: files[one.path] for one in self.folder.manifest.downloads})
        return zipped(files | {manifest.NAME: self.folder.manifest.as_bytes()})


def status_of(path: Path, shop: Shop, flags: Flags) -> Status:
    """Compare the folder with the shop's files. Open a PDF only if the manifest cannot speak for it."""
    folder = Folder(path, shop, read_manifest(path))
    if not folder.has_manifest:
        renewed = [*loose_blanks(folder, shop, flags), *folder.leftovers]
        return Status(folder, stray_files(folder, renewed))
    selection = select(folder, shop, flags)
    last_renewed = folder.manifest.loose_sheets
    unrenewed = [name for name in selection.loose if folder.checksum_of(name) != last_renewed.get(name)]
    renewed = [*folder.listed, *selection.downloads, *selection.loose, *folder.leftovers]
    changed_inputs = differences(folder.manifest.inputs, inputs_of(shop, selection.catalogs))
    return Status(
        folder,
        strays=stray_files(folder, set(renewed)),
        differences=[*changed_inputs, *_changed_lists(folder, selection)],
        files_to_renew=[*folder.altered, *unrenewed, *folder.leftovers],
    )


def _changed_lists(folder: Folder, selection: Selection) -> Iterator[str]:
    """Yield the keys of the settings' lists in which the folder differs from what is wanted."""
    if selection.has_maker != (MAKER_INDEX in folder.listed):
        yield "publish.maker"
    published = folder.manifest.downloads
    if {one.path for one in published} == selection.downloads.keys():
        return
    requests = [blank.request for blank in selection.downloads.values()]
    then_and_now = {
        "languages": ({one.locale for one in published}, {one.language.tag for one in selection.catalogs}),
        "papers": ({one.paper for one in published}, {one.paper or "" for one in requests}),
        "editions": ({one.edition for one in published}, {one.edition for one in requests}),
        "sheets": ({one.sheet for one in published}, {one.sheet for one in requests}),
        "forms": (
            {(one.large_print, one.fillable) for one in published},
            {(one.large_print, one.fillable) for one in requests},
        ),
    }
    changed = [name for name, (then, now) in then_and_now.items() if then != now]
    yield from (f"publish.{name}" for name in changed or ["sheets"])

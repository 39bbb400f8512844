"""Whether the folder is current and fit to upload. The command, the page and the zip all ask here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from printables._publish import manifest
from printables._publish.folder import Folder
from printables._publish.inputs import PROGRAM, differences, inputs_of
from printables._publish.manifest import Download
from printables._shop.settings import Publishing, Settings
from printables._shop.shop import Shop
from printables._support.archives import zipped
from printables._support.content import sha256
from printables._support.files import explaining_write_errors
from printables._support.phrasing import counted, some
from printables._support.problems import PrintablesError, Problem
from printables._support.web_addresses import scannable


@dataclass(frozen=True)
class Status:
    folder: Folder
    settings: Settings
    differences: list[str]  # the keys of the inputs that have changed since

    @cached_property
    def old_links(self) -> dict[str, list[str]]:
        """The files that hold each address that the settings no longer have."""
        holders = defaultdict(list)
        in_listed = _old_in_listed(self.folder, self.settings)
        for name, address in sorted([*in_listed, *_old_in(self._unlisted_pdfs, self.settings)]):
            holders[address].append(name)
        return dict(holders)

    @cached_property
    def _unlisted_pdfs(self) -> dict[str, tuple[str, ...]]:
        """Those that are ours, with their addresses."""
        found = {name: self.folder.provenance(name) for name in self.folder.unlisted(".pdf")}
        return {name: pdf.addresses for name, pdf in found.items() if pdf.is_ours}

    @property
    def downloads(self) -> list[Download]:
        return self.folder.manifest.downloads

    @property
    def is_current(self) -> bool:
        """Whether publishing again would change nothing."""
        folder = self.folder
        return folder.has_manifest and not (self.differences or folder.altered or folder.leftovers)

    @property
    def is_fit_to_upload(self) -> bool:
        return self.is_current and not self.old_links and not self.faults

    @property
    def faults(self) -> list[Problem]:
        """Against the print standard."""
        files = defaultdict(list)
        for download in self.downloads:
            for fault in download.faults or ():
                files[fault].append(download.path)
        return [Problem(f"{some(names, 3)}: {fault}") for fault, names in files.items()]

    @property
    def old_link_problems(self) -> list[Problem]:
        problems = []
        for address, names in self.old_links.items():
            listed = "".join(f"\n  {name}" for name in names)
            text = f"The link {address} is not in the settings, but is in {counted(len(names), 'file')}:"
            problems.append(Problem(text + listed))
        holders = {name for names in self.old_links.values() for name in names}
        remedy = "Do not upload those. Bring their translation up to date, or delete them."
        if holders <= self._unlisted_pdfs.keys():
            remedy = "Those are no part of the publication. Move them out of the folder, or delete them."
        return [*problems, Problem(remedy)] if problems else []

    @property
    def privacy_warnings(self) -> list[Problem]:
        named = [
            name for name in self._unlisted_pdfs if "-named" in name or not name.startswith("penny-drop-")
        ]
        text = "is in the folder that you upload, and may hold guests' names. Move it out."
        return [Problem(f"{name} {text}") for name in [*named, *_seatings(self.folder)]]

    def as_zip(self) -> bytes:
        """Just what was published, and nothing else that lies in the folder."""
        unfit = PrintablesError(
            "The downloads are not ready to upload. Publish first, and mend what it says."
        )
        if not self.is_fit_to_upload:
            raise unfit
        path = self.folder.path
        with explaining_write_errors(path):
            files = {name: (path / name).read_bytes() for name in self.folder.listed}
        if any(sha256(files[name]) != checksum for name, checksum in self.folder.listed.items()):
            raise unfit  # a run began meanwhile
        return zipped(files | {manifest.NAME: self.folder.manifest.as_bytes()})


def status_of(path: Path, shop: Shop, wanted: Publishing) -> Status:
    """Nothing is rebuilt, and a PDF is opened only where the manifest cannot speak for it."""
    folder = Folder(path, shop)
    earlier = folder.manifest.inputs
    if earlier is not None:
        changed = differences(earlier, inputs_of(shop, wanted))
    else:
        changed = [PROGRAM] if folder.has_manifest else []
    return Status(folder, shop.settings, changed)


def _old_in_listed(folder: Folder, settings: Settings) -> Iterator[tuple[str, str]]:
    unknown = {}
    current = {tag: _addresses(settings.links_for(tags)) for tag, tags in folder.manifest.sections.items()}
    for download in [*folder.manifest.downloads, *folder.manifest.web_pages]:
        if download.links is None or download.path in folder.altered:
            unknown[download.path] = folder.addresses(download.path)
        else:
            now = current.get(download.locale, {})
            old = {address for name, address in download.links.items() if now.get(name) != address}
            yield from ((download.path, address) for address in old)
    yield from _old_in(unknown, settings)


def _addresses(links: dict[str, str]) -> dict[str, str]:
    """By name, and by themselves: a stale file from an older manifest has no names for its own."""
    by_name = {name: scannable(link) for name, link in links.items()}
    return by_name | {address: address for address in by_name.values()}


def _old_in(addresses: dict[str, tuple[str, ...]], settings: Settings) -> Iterator[tuple[str, str]]:
    """These files may be in any language."""
    tables = [settings.links, *settings.language_links.values()]
    current = {scannable(link) for links in tables for link in links.values()}
    for name, held in addresses.items():
        yield from ((name, address) for address in held if address not in current)


def _seatings(folder: Folder) -> list[str]:
    names = folder.unlisted(".csv")
    if not names:
        return []
    from printables._guests.saved_seating import is_saved_seating  # it loads the reader's words

    return [name for name in names if is_saved_seating(folder.content(name))]

"""The download folder as it stands: what in it is ours, and which addresses its files hold."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from printables._pdf_check.provenance import Provenance, provenance_of
from printables._publish import manifest
from printables._publish.download_page import SIGNATURE
from printables._publish.manifest import Download
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.settings import FILE_NAME, Settings
from printables._shop.shop import Shop
from printables._support.files import cannot_write, explaining_write_errors
from printables._support.phrasing import counted, some
from printables._support.problems import Choice, PrintablesError, Problem
from printables._support.web_addresses import scannable

_LARGEST_OF_OURS = 20_000_000


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explaining_write_errors(path):
            if path.exists() and not path.is_dir():
                raise NotADirectoryError
            self._manifest = manifest.read_manifest(path)
        listed = self._manifest or manifest.Manifest([], [])
        self.downloads = [download for download in listed.downloads if (path / download.path).is_file()]
        self.listed = {*names_of(listed.downloads), *listed.other_files}

    def require_its_settings(self, shop: Shop) -> None:
        """Run from the wrong folder, we would put our stand-in links in place of the shop's."""
        if shop.settings.path:
            return
        had_settings = self._manifest and self._manifest.had_settings
        if had_settings is None:  # an older manifest, or none: the cards can tell
            cards = (self._provenance(path.name) for path in sorted(self.path.glob("penny-drop-cards*.pdf")))
            usual = _addresses(shop.defaults)
            had_settings = any(card.is_ours and not usual.issuperset(card.addresses) for card in cards)
        if had_settings:
            text = (
                f"{self.path} was published with a shop's settings, and there is no {FILE_NAME} here. "
                "Nothing was changed. Run this where that file is."
            )
            raise PrintablesError(
                Problem(text, choices=[Choice("settings", "FILE", "names it from elsewhere")])
            )

    def require_ours(self, replaced: Iterable[str]) -> None:
        if foreign := [name for name in replaced if name not in self.listed and not self._is_ours(name)]:
            they = (
                "is not ours, and would be replaced. Move it"
                if len(foreign) == 1
                else "are not ours, and would be replaced. Move them"
            )
            raise cannot_write(f"{some([str(self.path / name) for name in foreign])} {they} away.")

    def old_links(
        self, leaving: Collection[str], current: Mapping[str, Collection[str]], shop: Shop
    ) -> list[Problem]:
        """In the PDFs that stay. `current` has the addresses that each listed file should have."""
        holders, everywhere = dict[str, list[str]](), _addresses(shop.settings)
        for name in sorted(path.name for path in self.path.glob("*.pdf") if path.name not in leaving):
            found = self._provenance(name)
            for address in found.addresses if found.is_ours else ():
                if address not in current.get(name, everywhere):
                    holders.setdefault(address, []).append(name)
        return [
            Problem(
                f"The link {address} is not in the settings, but is in {counted(len(names), 'file')}:"
                + "".join(f"\n  {name}" for name in names)
            )
            for address, names in holders.items()
        ]

    def _is_ours(self, name: str) -> bool:
        path = self.path / name
        if name.endswith(".html"):
            return path.is_file() and SIGNATURE in path.read_bytes()
        if name.endswith(".pdf"):  # `build` writes the main sheets here too, with no manifest
            is_main = name.startswith(tuple(f"penny-drop-{sheet}" for sheet in MAIN_SHEETS))
            return is_main and self._provenance(name).is_ours
        return True

    def _provenance(self, name: str) -> Provenance:
        path = self.path / name
        with explaining_write_errors(path):
            is_possible = path.is_file() and path.stat().st_size < _LARGEST_OF_OURS
            return provenance_of(path.read_bytes()) if is_possible else Provenance()


def names_of(downloads: Sequence[Download]) -> set[str]:
    return {name for download in downloads for name in (download.path, download.thumbnail) if name}


def _addresses(settings: Settings) -> set[str]:
    return {
        scannable(link)
        for links in (settings.links, *settings.language_links.values())
        for link in links.values()
    }

"""The download folder as it stands: what in it is listed, what has been altered, and what else is there."""

import html
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printables._publish.manifest import PAGE_NAME, Manifest, read_manifest
from printables._shop.settings import FILE_NAME
from printables._shop.shop import Shop
from printables._support.files import cannot_write, explaining_write_errors, files_under, leftovers_in
from printables._support.phrasing import some
from printables._support.problems import Choice, PrintablesError, Problem
from printables._support.web_addresses import scannable

if TYPE_CHECKING:
    from printables._pdf_check.provenance import Provenance

MAKER_FOLDER = "make"
MAKER_INDEX = f"{MAKER_FOLDER}/index.html"
PAGES_WORKER = "pages-worker.js"  # beside the download pages, since it can serve only its own folder

_SIGNATURE = b'name="generator" content="Penny Drop Printables"'
_LARGEST_OF_OURS = 20_000_000
_PAGE = re.compile(PAGE_NAME)
_LINK = re.compile(r'<a href="(https?:[^"]*)"')
_MAKERS_PIECE = re.compile(rf"{MAKER_FOLDER}/(files/[^/]+-[0-9a-f]{{12}}\.\w+|page-[0-9a-f]{{12}}/.+)")
_BESIDE_MAKERS_INDEX = (MAKER_INDEX, f"{MAKER_FOLDER}/service-worker.js", f"{MAKER_FOLDER}/licences.txt")


class Folder:
    def __init__(self, path: Path, shop: Shop) -> None:
        self.path = path
        self._shop = shop
        with explaining_write_errors(path):
            if path.exists() and not path.is_dir():
                raise NotADirectoryError
            found = read_manifest(path)
        self.has_manifest = found is not None
        self.manifest = found or Manifest(downloads=[])
        self.listed = self.manifest.checksum_by_name

    @cached_property
    def altered(self) -> list[str]:
        """The listed files that are missing, or no longer what was published."""
        now = {name: self._shop.checksum_of(self.path / name) for name in self.listed}
        return [name for name, then in self.listed.items() if not now[name] or then not in ("", now[name])]

    @cached_property
    def leftovers(self) -> list[str]:
        """Pages and parts of a maker that are ours but not listed, and the drafts of a killed run."""
        pages = [name for name in self.unlisted(".html") if _PAGE.fullmatch(name) and self.is_ours(name)]
        pages += [name for name in self.unlisted(".js") if name == PAGES_WORKER and self.is_ours(name)]
        in_maker = [
            file.path.relative_to(self.path).as_posix() for file in files_under(self.path / MAKER_FOLDER)
        ]
        of_maker = [name for name in in_maker if name not in self.listed and self._is_of_our_maker(name)]
        return sorted({*pages, *of_maker, *leftovers_in(self.path, nested=True)})

    def unlisted(self, suffix: str) -> list[str]:
        names = (path.name for path in self.path.glob(f"*{suffix}") if path.is_file())
        return sorted(name for name in names if name not in self.listed)

    def is_ours(self, name: str) -> bool:
        """Going by what it holds. Only a page or a PDF can be told."""
        if name.endswith((".html", ".js")):
            return _SIGNATURE in self.content(name)
        return name.endswith(".pdf") and self.provenance(name).is_ours

    def provenance(self, name: str) -> "Provenance":
        from printables._pdf_check.provenance import provenance_of  # slow to load, and seldom needed

        return provenance_of(self.content(name))

    def addresses(self, name: str) -> tuple[str, ...]:
        """Those in a PDF or a page of ours."""
        if not name.endswith(".html"):
            found = self.provenance(name)
            return found.addresses if found.is_ours else ()
        page = self.content(name).decode(errors="replace") if self.is_ours(name) else ""
        return tuple(dict.fromkeys(map(html.unescape, _LINK.findall(page))))

    def content(self, name: str) -> bytes:
        """Empty for what is no file, or is too large to be ours."""
        path = self.path / name
        with explaining_write_errors(path):
            return path.read_bytes() if path.is_file() and path.stat().st_size < _LARGEST_OF_OURS else b""

    def changed_by_hand(self, names: Iterable[str]) -> list[str]:
        """Those of the names that hold somebody's own work now. `build` may write a PDF here too."""
        found = []
        for name in names:
            if name in self.listed and (self.path / name).is_file():
                is_page = name.endswith(".html")
                if name in self.altered:
                    is_theirs = is_page or not self.is_ours(name)
                else:  # an older manifest has no checksum for a page
                    is_theirs = is_page and not self.is_ours(name)
                found += [name] if is_theirs else []
            elif _PAGE.fullmatch(name) and name in self.leftovers:  # it may be an edited copy of ours
                found.append(name)
        return found

    def require_its_settings(self) -> None:
        """Run from the wrong folder, we would put our stand-in links in place of the shop's."""
        if self._shop.settings.path:
            return
        had_settings = self.manifest.had_settings
        if had_settings is None:  # an older manifest, or none: the cards can tell
            cards = (self.provenance(path.name) for path in sorted(self.path.glob("penny-drop-cards*.pdf")))
            usual = set(map(scannable, self._shop.defaults.links.values()))
            had_settings = any(card.is_ours and not usual.issuperset(card.addresses) for card in cards)
        if had_settings:
            text = (
                f"{self.path} was published with a shop's settings, and there is no {FILE_NAME} here. "
                "Nothing was changed. Run this where that file is."
            )
            elsewhere = Choice("settings", "FILE", "names it from elsewhere")
            raise PrintablesError(Problem(text, choices=[elsewhere]))

    def require_ours(self, replaced: Iterable[str]) -> None:
        unlisted = [
            name
            for name in replaced
            if name not in self.listed and name.endswith((".html", ".pdf", PAGES_WORKER))
        ]
        if foreign := [name for name in unlisted if not self.is_ours(name)]:
            they = (
                "is not ours, and would be replaced. Move it"
                if len(foreign) == 1
                else "are not ours, and would be replaced. Move them"
            )
            raise cannot_write(f"{some([str(self.path / name) for name in foreign])} {they} away.")

    def _is_of_our_maker(self, name: str) -> bool:
        return bool(_MAKERS_PIECE.fullmatch(name)) or (
            name in _BESIDE_MAKERS_INDEX and self.is_ours(MAKER_INDEX)
        )

"""The download folder as it stands: what in it is listed, what has been altered, and what else is there."""

import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printables._publish.manifest import PAGE_NAME, SIGNATURE, Manifest
from printables._shop.earlier_releases import USUAL_LINKS_EVER, is_named_by_file_name
from printables._shop.settings import FILE_NAME
from printables._shop.shop import Shop
from printables._support.files import (
    explaining_write_errors,
    files_under,
    real_path,
)
from printables._support.limits import MEGABYTE
from printables._support.problems import Choice, PrintablesError, Problem
from printables._support.writing import leftovers_in

if TYPE_CHECKING:
    from printables._pdf_check.provenance import Provenance

MAKER_FOLDER = "make"
MAKER_INDEX = f"{MAKER_FOLDER}/index.html"
PAGES_WORKER = "pages-worker.js"  # beside the download pages, since it can serve only its own folder

_LARGEST_OF_OURS = 200 * MEGABYTE
_PAGE = re.compile(PAGE_NAME)
_MAKERS_ASSET = re.compile(rf"{MAKER_FOLDER}/(files/[^/]+-[0-9a-f]{{12}}\.\w+|page-[0-9a-f]{{12}}/.+)")
_BESIDE_MAKERS_INDEX = (MAKER_INDEX, f"{MAKER_FOLDER}/service-worker.js", f"{MAKER_FOLDER}/licences.txt")


class Folder:
    def __init__(self, path: Path, shop: Shop, manifest: Manifest | None) -> None:
        self.path = path
        self.shop = shop
        with explaining_write_errors(path):
            if path.exists() and not path.is_dir():
                raise NotADirectoryError
        self.has_manifest = manifest is not None
        self.manifest = manifest or Manifest(downloads=[])
        self.listed = self.manifest.checksum_by_name
        self._provenances: dict[str, Provenance] = {}

    def checksum_of(self, name: str) -> str:
        return self.shop.checksum_of(self.path / name)

    @cached_property
    def altered(self) -> list[str]:
        """Return the listed files that are missing, or no longer what was published."""
        return [name for name, published in self.listed.items() if self.checksum_of(name) != published]

    @cached_property
    def names_at_any_depth(self) -> list[str]:
        return [file.path.relative_to(self.path).as_posix() for file in files_under(self.path)]

    @cached_property
    def leftovers(self) -> list[str]:
        """List our pages and parts of a maker that the manifest lacks, and a killed run's temporary files."""
        pages = [name for name in self.unlisted(".html") if _PAGE.fullmatch(name) and self.is_ours(name)]
        pages += [name for name in self.unlisted(".js") if name == PAGES_WORKER and self.is_ours(name)]
        unlisted = [name for name in self.names_at_any_depth if name not in self.listed]
        of_maker = [name for name in unlisted if self._is_of_our_maker(name)]
        return sorted({*pages, *of_maker, *leftovers_in(self.path)})

    def unlisted(self, suffix: str) -> list[str]:
        names = (path.name for path in self.path.glob(f"*{suffix}") if path.is_file())
        return sorted(name for name in names if name not in self.listed)

    def is_ours(self, name: str) -> bool:
        """Say whether we made a page or a PDF, which somebody may have changed since."""
        if name.lower().endswith((".html", ".js")):
            return SIGNATURE in self.content(name)
        return name.lower().endswith(".pdf") and self.provenance(name).is_ours

    def is_named_sheet(self, name: str) -> bool:
        if not name.lower().endswith(".pdf"):
            return False
        return is_named_by_file_name(name) or self.provenance(name).is_named

    def is_blank_of_ours(self, name: str) -> bool:
        return self.is_ours(name) and not self.is_named_sheet(name)

    def provenance(self, name: str) -> "Provenance":
        from printables._pdf_check.provenance import provenance_of  # slow to load, and seldom needed

        if name not in self._provenances:
            self._provenances[name] = provenance_of(self.content(name))
        return self._provenances[name]

    def content(self, name: str) -> bytes:
        """Read a file. Return nothing for what is no file, or is too large to be ours."""
        path = self.path / name
        with explaining_write_errors(path):
            return path.read_bytes() if path.is_file() and path.stat().st_size < _LARGEST_OF_OURS else b""

    def require_its_settings(self, is_chosen: bool) -> None:
        """Refuse a run whose settings are not those that made the folder, unless the user named them."""
        if not is_chosen and self._is_another_shops():
            text = (
                f"{self.path} was made with a shop's settings, and their {FILE_NAME} is not here. "
                "Nothing was changed. Run this where that file is, or choose another folder."
            )
            elsewhere = Choice("settings", "FILE", "names it from elsewhere")
            raise PrintablesError(Problem(text, choices=[elsewhere]))

    def _is_another_shops(self) -> bool:
        sheets = [path.name for path in sorted(self.path.glob("penny-drop-*.pdf"))]
        if not sheets and not self.has_manifest:
            return False
        in_use = self.shop.settings.path
        for beside in (self.path / FILE_NAME, real_path(self.path).parent / FILE_NAME):
            if beside.is_file():
                return not (in_use and beside.samefile(in_use))
        if in_use:
            return False
        if self.manifest.had_settings is not None:
            return self.manifest.had_settings
        if self.shop.has_own_templates:  # those may have any address
            return False
        blanks = filter(self.is_blank_of_ours, sheets)
        return any(not USUAL_LINKS_EVER.issuperset(self.provenance(name).addresses) for name in blanks)

    def _is_of_our_maker(self, name: str) -> bool:
        return bool(_MAKERS_ASSET.fullmatch(name)) or (
            name in _BESIDE_MAKERS_INDEX and self.is_ours(MAKER_INDEX)
        )

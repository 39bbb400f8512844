"""The blank sheets that a run asks for, and those that lie in the folder already."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from printables._publish.folder import Folder
from printables._sheets.building import FinishedSheet, make_sheet
from printables._sheets.features import as_hosts_use_it
from printables._sheets.file_names import blank_saved_as, file_name_for
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.settings import Publishing
from printables._shop.shop import Shop
from printables._support.problems import PrintablesError, Problem
from printables._translation.catalog import Catalog


class Flags(NamedTuple):
    """The flags of `build`. The Shop view has none."""

    locales: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()
    papers: tuple[str, ...] = ()
    maker: bool = False
    is_plain: bool = False  # for the three main sheets, and not for the settings' lists

    @property
    def only_adds(self) -> bool:
        return bool(self.is_plain or self.locales or self.editions or self.papers)

    def over(self, lists: Publishing) -> Publishing:
        return replace(
            lists,
            languages=self.locales or lists.languages,
            papers=self.papers or lists.papers,
            editions=self.editions or lists.editions,
        )


class Blank(NamedTuple):
    request: Request
    catalog: Catalog


Blanks = dict[str, Blank]  # by their file names


def as_hosts_fill_in(blanks: Iterable[Blank], shop: Shop) -> list[Blank]:
    """Fill in the first form of each sheet, edition and language, since names may not fit where blanks do."""
    firsts: dict[tuple[str, str, str], Blank] = {}
    for blank in blanks:
        firsts.setdefault((blank.request.sheet, blank.request.edition, blank.catalog.language.tag), blank)
    filled = [Blank(as_hosts_use_it(request, shop), catalog) for request, catalog in firsts.values()]
    return [blank for blank in filled if blank.request.guests]


class BlankFinder:
    """Finds the request and the language that make a file of a given name."""

    def __init__(self, shop: Shop, flags: Flags) -> None:
        self._shop = shop
        self._flags = flags

    @cached_property
    def _catalogs(self) -> dict[str, Catalog]:
        """Index the chosen languages by tag. A PDF's name does not tell which file or region it was."""
        catalogs = {}
        for typed in [*self._shop.settings.publishing.languages, *self._flags.locales]:
            with suppress(PrintablesError):  # whoever asks for that language reports it
                catalog = self._shop.catalogs.find(typed)
                catalogs[catalog.language.tag] = catalog
        return catalogs

    def find(self, name: str) -> Blank | None:
        saved_as = blank_saved_as(name, self._shop)
        if saved_as is None:
            return None
        request, tag = saved_as
        if tag not in self._catalogs:
            with suppress(PrintablesError):
                self._catalogs[tag] = self._shop.catalogs.for_tag(tag)
        catalog = self._catalogs.get(tag)
        return Blank(request, catalog) if catalog and catalog.language.tag == tag else None


def loose_blanks(folder: Folder, shop: Shop, flags: Flags, published: Iterable[str] = ()) -> Blanks:
    """Return the blank sheets that no publication lists: those of plain `build`, and any in the folder."""
    blanks = _main_blanks(shop, flags) if flags.is_plain else {}
    finder = BlankFinder(shop, flags)
    for name in folder.unlisted(".pdf"):
        if name not in blanks and (blank := finder.find(name)) and folder.is_blank_of_ours(name):
            blanks[name] = blank
    for name in published:
        blanks.pop(name, None)
    return blanks


def _main_blanks(shop: Shop, flags: Flags) -> Blanks:
    catalogs = [shop.catalogs.find(locale) for locale in flags.locales or ["en"]]
    papers: tuple[str | None, ...] = flags.papers or (None,)
    blanks = {}
    for catalog, edition, paper, sheet in product(
        catalogs, flags.editions or ["standard"], papers, MAIN_SHEETS
    ):
        request = Request(sheet, edition=edition, paper=paper)
        blanks[file_name_for(request, shop, catalog)] = Blank(request, catalog)
    return blanks


def make_loose(blanks: Blanks, folder: Folder, shop: Shop) -> dict[str, FinishedSheet]:
    sheets = {}
    for name, (request, catalog) in blanks.items():
        try:
            sheets[name] = make_sheet(request, shop, catalog)
        except PrintablesError as error:
            if not (folder.path / name).exists():
                raise
            text = f"{folder.path / name} cannot be renewed, so nothing was changed."
            raise PrintablesError(Problem(text), *error.problems) from None
    return sheets

"""Finding a language's catalog."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from printables._support.files import at_home
from printables._support.phrasing import quote, suggest
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.catalog import Catalog, open_catalog
from printables._translation.language import (
    ENGLISH,
    PSEUDO_LOCALES,
    language_for,
    normal_tag,
    tag_for,
    usual_region,
)

_OTHER_USUAL_REGIONS = ("ar-SA",)  # Crowdin's name for Arabic


class Catalogs:
    def __init__(self, shipped_folder: Path, own_folder: Path | None, english: Catalog | None = None) -> None:
        self._english = english  # in place of the shop's en.po
        self._shipped_folder, self._own_folder = shipped_folder, own_folder

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Each translation's file by its tag. A shop's own wins over the one that we ship."""
        paths = {path.stem: path for path in sorted(self._shipped_folder.glob("*.po"))}
        shipped = list(paths)
        for tag, path in self.own.items():
            ours = (one for one in shipped if one not in self.own and _is_the_same_language(tag, one))
            paths[next(ours, tag)] = path
        paths.pop(ENGLISH.tag, None)
        return paths

    @cached_property
    def english(self) -> Catalog:
        """The shop's rewordings, if it has any."""
        path = self.own.get(ENGLISH.tag)
        return self._english or (self._filed_under(ENGLISH.tag, path) if path else Catalog(ENGLISH))

    @cached_property
    def own(self) -> dict[str, Path]:
        """The shop's files by their tags, its English too."""
        own: dict[str, Path] = {}
        for path in po_files_in(self._own_folder) if self._own_folder else ():
            tag = normal_tag(path.stem) or open_catalog(path).language.tag
            if tag in own:
                raise PrintablesError(
                    f"{own[tag]} and {path} are both for {tag}. Move one out of that folder."
                )
            own[tag] = path
        return own

    def is_shipped(self, catalog: Catalog) -> bool:
        return Path(catalog.label).absolute().parent == self._shipped_folder

    def ships(self, tag: str) -> bool:
        """Whether a file of the shop's for this tag would take the place of one of ours."""
        return any(_is_the_same_language(tag, path.stem) for path in self._shipped_folder.glob("*.po"))

    def find(self, locale: str | Path) -> Catalog:
        """The catalog for a tag, or the one in a file."""
        return open_catalog(at_home(locale)) if _names_a_file(locale) else self.for_tag(str(locale))

    def own_file_for(self, tag: str) -> Path | None:
        """The shop's file in that very language, however it spells the tag."""
        for own, path in self.own.items():
            if own == tag or _is_the_same_language(own, tag) or _is_the_same_language(tag, own):
                return path
        return None

    def for_tag(self, typed: str) -> Catalog:
        tag = tag_for(typed)
        if tag == ENGLISH.tag:
            return self.english
        if tag in PSEUDO_LOCALES:
            return Catalog(language_for(typed))
        if tag and (nearest := self.nearest(tag)):
            if nearest == ENGLISH.tag:
                return Catalog(language_for(tag), self.english.file, self.english.label)
            catalog = self._filed_under(nearest, path := self.own.get(nearest) or self.paths[nearest])
            catalog.region_tags = (normal_tag(path.stem) or nearest, tag)
            return catalog
        text = f"There is no translation for {quote(typed)}. {suggest('', [ENGLISH.tag, *self.paths])}"
        raise PrintablesError(
            Problem(text, option="locale", kind=Kind.NO_SUCH_TRANSLATION, values={"tag": tag or "TAG"})
        )

    def has(self, tag: str) -> bool:
        """Whether anything prints for this tag, or for a more particular one."""
        with suppress(PrintablesError):  # a tag of no known language
            return bool(self.nearest(tag)) or any(own.startswith(f"{tag}-") for own in self.paths)
        return False

    def nearest(self, tag: str) -> str | None:
        """The tag of the translation that prints for this one."""
        if tag in self.paths or tag in self.own:
            return tag
        wanted = language_for(tag)
        for near in (f"{wanted.code}-{wanted.writing.script}", wanted.code):
            if near == ENGLISH.tag or (
                near in self.paths and language_for(near).writing.script == wanted.writing.script
            ):
                return near
        return None

    def _filed_under(self, tag: str, path: Path) -> Catalog:
        catalog = open_catalog(path)
        if catalog.language.tag == tag:
            return catalog
        if catalog.language.code != tag.partition("-")[0]:
            raise PrintablesError(
                f"{catalog.label} is named for {tag}, but its header says Language: {catalog.language.tag}. "
                "Correct the header, or rename the file.",
                option="locale",
            )
        return Catalog(language_for(tag), catalog.file, catalog.label)


def po_files_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*.[pP][oO]")) if not path.name.startswith(".")]


def _names_a_file(locale: str | Path) -> bool:
    return isinstance(locale, Path) or (normal_tag(locale) is None and bool(re.search(r"[./\\]", locale)))


def _is_the_same_language(own: str, shipped: str) -> bool:
    """As pl-PL is pl, and zh-CN is zh-Hans; but de-AT is not de."""
    code, *rest = own.split("-")
    if code != shipped.partition("-")[0]:
        return False
    script, wanted = (language_for(tag).writing.script for tag in (own, shipped))
    return script == wanted and (
        set(rest) <= {script, usual_region(shipped) or usual_region(code)} or own in _OTHER_USUAL_REGIONS
    )

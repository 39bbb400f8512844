"""Finding a language's catalog."""

import re
from functools import cached_property
from pathlib import Path

from printables._support.phrasing import quote, suggest
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.catalog import Catalog, open_catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES, language_for, normal_tag


class Catalogs:
    def __init__(self, shipped_folder: Path, own_folder: Path | None) -> None:
        self._shipped_folder, self._own_folder = shipped_folder, own_folder

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Each language's file by its tag. A shop's own wins over the one that we ship."""
        shipped = {path.stem: path for path in sorted(self._shipped_folder.glob("*.po"))}
        own: dict[str, Path] = {}
        for path in sorted(self._own_folder.glob("*.[pP][oO]")) if self._own_folder else ():
            if path.name.startswith("."):
                continue
            tag = normal_tag(path.stem) or open_catalog(path).language.tag
            if tag in own:
                raise PrintablesError(
                    f"{own[tag]} and {path} are both for {tag}. Move one out of that folder."
                )
            own[tag] = path
        return shipped | own

    def is_shipped(self, catalog: Catalog) -> bool:
        return Path(catalog.label).parent == self._shipped_folder

    def find(self, locale: str | Path) -> Catalog:
        """The catalog for a tag, or the one in a file."""
        if isinstance(locale, Path) or (normal_tag(locale) is None and re.search(r"[./\\]", locale)):
            return open_catalog(Path(locale))
        return self.for_tag(locale)

    def for_tag(self, typed: str) -> Catalog:
        tag = normal_tag(typed)
        if tag == ENGLISH.tag or tag in PSEUDO_LOCALES:
            return Catalog(language_for(typed))
        if tag and tag in self.paths:
            return self._filed_under(tag)
        if tag:
            wanted = language_for(tag)
            for nearest in (f"{wanted.code}-{wanted.writing.script}", wanted.code):
                if nearest == ENGLISH.tag:
                    return Catalog(wanted)
                if nearest in self.paths and language_for(nearest).writing.script == wanted.writing.script:
                    return open_catalog(self.paths[nearest])
        text = f"There is no translation for {quote(typed)}. {suggest('', [ENGLISH.tag, *self.paths])}"
        raise PrintablesError(
            Problem(text, option="locale", kind=Kind.NO_SUCH_TRANSLATION, values={"tag": tag or "TAG"})
        )

    def _filed_under(self, tag: str) -> Catalog:
        catalog = open_catalog(self.paths[tag])
        if catalog.language.tag == tag or normal_tag(self.paths[tag].stem) != tag:
            return catalog
        if catalog.language.code != tag.partition("-")[0]:
            raise PrintablesError(
                f"{catalog.label} is named for {tag}, but its header says Language: {catalog.language.tag}. "
                "Correct the header, or rename the file.",
                option="locale",
            )
        return Catalog(language_for(tag), catalog.file, catalog.label)

"""A shop's settings, as the sheets use them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printables._engine.colours import Colour
from printables._game.palette import COPPER
from printables._shop.declared_settings import FOLDERS, LOGO, SETTINGS, setting_for
from printables._shop.links import LINKS, SEARCHES, Signature, signature
from printables._translation.catalog import Catalog

FILE_NAME = "printables.toml"


@dataclass(frozen=True)
class Publishing:
    """An empty list means all of them, but for the pieces."""

    languages: tuple[str, ...]
    papers: tuple[str, ...]
    editions: tuple[str, ...]
    sheets: tuple[str, ...]
    variants: tuple[str, ...]


@dataclass(frozen=True)
class Settings:
    path: Path | None = None
    # What the shop has set, by keys such as languages.es.paper. Each text is traced to its key.
    values: Mapping[str, Any] = field(default_factory=dict)

    def value(self, key: str, tags: Sequence[str] = ()) -> Any:
        """Return a setting's value for a language's `tags`, which have the most general first."""
        own = self.own_value(key, tags)
        return self.values.get(key, SETTINGS[key].default) if own is None else own

    def own_value(self, key: str, tags: Sequence[str]) -> Any:
        """Return just what a section for that language sets."""
        keys = (SETTINGS[key].key_for(tag) for tag in reversed(tags))
        return next((self.values[own] for own in keys if own in self.values), None)

    def text(self, key: str, tags: Sequence[str] = ()) -> str:
        value: str | None = self.value(key, tags)
        return "" if value is None else value

    def without(self, keys: Collection[str]) -> "Settings":
        return replace(self, values={key: value for key, value in self.values.items() if key not in keys})

    @property
    def contents(self) -> dict[str, Any]:
        """Return every value that can show in a sheet or on a page, with the defaults."""
        defaults = {key: setting.default for key, setting in SETTINGS.items() if setting.default is not None}
        return {
            key: value
            for key, value in {**defaults, **self.values}.items()
            if (setting := setting_for(key)) and not setting.only_chooses_files
        }

    @property
    def folder(self) -> Path:
        return (self.path or Path(FILE_NAME)).parent

    @property
    def download_folder(self) -> Path:
        """Return where the page publishes, as `build --all` does beside the settings."""
        return self.folder / "output"

    @property
    def folders(self) -> dict[str, Path]:
        return {name: path for name in FOLDERS if (path := self.value(f"folders.{name}"))}

    @property
    def translations_folder(self) -> Path:
        return self.folders.get("translations", self.folder / "translations")

    @property
    def logo(self) -> Path | None:
        return self.values.get(LOGO)

    @property
    def accent(self) -> Colour:
        return Colour.from_hex(self.text("shop.accent")) or COPPER

    @cached_property
    def publishing(self) -> Publishing:
        def listed(name: str) -> tuple[str, ...]:
            return self.value(f"publish.{name}") or ()

        sheets = tuple(sheet.removesuffix(".xml") for sheet in listed("sheets"))
        return Publishing(listed("languages"), listed("papers"), listed("editions"), sheets, listed("forms"))

    @property
    def takes_single_files(self) -> bool:
        """Say whether the shop's site takes only single files, so that just the PDFs are published."""
        return self.text("publish.site") == "files"

    @property
    def language_tags(self) -> list[str]:
        """List the languages with a section that sets something."""
        return list(dict.fromkeys(key.split(".")[1] for key in self.values if key.startswith("languages.")))

    def links_for(self, tags: Sequence[str]) -> dict[str, str]:
        """Return a language's three links. An empty one has no code."""
        return {name: self.text(f"links.{name}", tags) for name in LINKS}

    def searches_in(self, catalog: Catalog) -> list[str]:
        """Name the links that are still our searches."""
        links = self.links_for(catalog.tags)
        return [name for name, search in SEARCHES.items() if links[name] == search]

    def signature_in(self, catalog: Catalog) -> Signature:
        return signature(self.text("shop.name"), self.text("links.shop", catalog.tags))

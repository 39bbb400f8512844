"""A shop's `printables.toml`, checked and laid over the defaults."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from printables._engine.colours import INK, Colour
from printables._engine.print_standard import PAPERS
from printables._support import limits
from printables._support.files import read_file, resource
from printables._support.problems import PrintablesError, quote, suggest
from printables._support.toml import read_toml
from printables._support.typed_text import tidy
from printables._support.web_addresses import scannable
from printables._translation.language import Language, normal_tag

FILE_NAME = "printables.toml"
DEFAULTS = resource("assets", "default-settings.toml")
LINKS = ("video", "guide", "shop")

_FOLDERS = ("templates", "translations", "fonts")
_KEYS = {"links": LINKS, "captions": LINKS, "shop": ("name", "logo", "accent"), "folders": _FOLDERS}


@dataclass(frozen=True)
class Settings:
    label: str = FILE_NAME
    paper: str = ""
    shop_name: str = ""
    accent: Colour = INK
    logo: Path | None = None
    links: Mapping[str, str] = field(default_factory=dict)
    captions: Mapping[str, str] = field(default_factory=dict)
    folders: Mapping[str, Path] = field(default_factory=dict)
    language_links: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    language_captions: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()

    def links_in(self, language: Language) -> dict[str, str]:
        return {**self.links, **_in_language(self.language_links, language)}

    def own_captions_in(self, language: Language) -> dict[str, str]:
        return _in_language(self.language_captions, language)

    @property
    def stand_in_links(self) -> list[str]:
        """The links that are still ours. The shop's front page may be meant, once it has set another."""
        unchanged = [name for name in LINKS if self.links[name] == default_settings().links[name]]
        return [] if unchanged == ["shop"] else unchanged


def _in_language(tables: Mapping[str, Mapping[str, str]], language: Language) -> dict[str, str]:
    tags = language.code, f"{language.code}-{language.writing.script}", language.tag
    return {name: value for tag in tags for name, value in tables.get(tag, {}).items()}


@cache
def default_settings() -> Settings:
    return _Reader(FILE_NAME, None).read(DEFAULTS.read_bytes(), Settings())


def settings_path(chosen: Path | None) -> Path | None:
    """The chosen file, or else the one in the current folder, if there is one."""
    if chosen is None and not os.path.lexists(FILE_NAME):
        if Path(f"{FILE_NAME}.txt").exists():
            raise PrintablesError(
                f"{FILE_NAME}.txt has a .txt that the editor added. Rename it to {FILE_NAME}."
            )
        return None
    return chosen or Path(FILE_NAME)


def load_settings(chosen: Path | None) -> Settings:
    if (path := settings_path(chosen)) is None:
        return default_settings()
    return parse_settings(read_file(path, limits.TEXT_FILE_BYTES, "settings"), str(path), path.parent)


def parse_settings(data: bytes, label: str, folder: Path | None) -> Settings:
    """Paths in the file start from `folder`. With none, the file may name no path."""
    return _Reader(label, folder).read(data, default_settings())


class _Reader:
    def __init__(self, label: str, folder: Path | None) -> None:
        self._label, self._folder = label, folder

    def read(self, data: bytes, base: Settings) -> Settings:
        top = self._table(read_toml(data, self._label), "", [*_KEYS, "format", "paper", "languages"])
        shop = self._texts(top.get("shop", {}), "shop", _KEYS["shop"])
        paper = self._text(top.get("paper", base.paper), "paper").lower()
        if paper not in PAPERS:
            raise self._error("paper", f"it cannot be {quote(paper)}. {suggest(paper, PAPERS)}")
        accent = Colour.from_hex(shop["accent"]) if "accent" in shop else base.accent
        if accent is None:
            raise self._error(
                "shop.accent", f'{quote(shop["accent"])} is not a colour. Write it like "#a04a1a".'
            )
        pale = (
            f"{self._label}, shop.accent: this colour is too pale to read on white paper. "
            "Choose a darker one."
        )
        languages = self._languages(top.get("languages", {}))
        return replace(
            base,
            label=self._label,
            paper=paper,
            shop_name=tidy(shop.get("name", "")) or base.shop_name,
            accent=accent,
            logo=self._path(shop["logo"], "shop.logo", is_folder=False) if "logo" in shop else None,
            links={**base.links, **self._links(top, "")},
            captions=self._captions(top, ""),
            folders=self._folders(self._texts(top.get("folders", {}), "folders", _FOLDERS)),
            language_links={tag: self._links(own, f"languages.{tag}.") for tag, own in languages.items()},
            language_captions={
                tag: self._captions(own, f"languages.{tag}.") for tag, own in languages.items()
            },
            warnings=() if accent.is_readable_on_white else (pale,),
        )

    def _error(self, key: str, problem: str) -> PrintablesError:
        return PrintablesError(f"{self._label}, {key}: {problem}", option=key)

    def _table(self, value: Any, name: str, keys: Collection[str] | None) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self._error(name, f"it must be a heading, [{name}], with its lines below it.")
        for key in value:
            if keys is not None and key not in keys:
                homes = [f"under [{table}]" for table, own in _KEYS.items() if key in own]
                homes += ["above the first [heading]"] if key in ("paper", "format") else []
                remedy = f"It belongs {' or '.join(homes)}." if homes else suggest(key, keys)
                raise self._error(
                    f"[{name}]" if name else "top", f"{quote(key)} is not a setting here. {remedy}"
                )
        return value

    def _text(self, value: Any, key: str) -> str:
        if not isinstance(value, str):
            raise self._error(key, "it must be text between straight quotes.")
        return value.strip()

    def _texts(self, table: Any, name: str, keys: Collection[str]) -> dict[str, str]:
        texts = {
            key: self._text(value, f"{name}.{key}") for key, value in self._table(table, name, keys).items()
        }
        for key, text in texts.items():
            if len(text) > limits.NAME_CHARACTERS and (name.endswith("captions") or key == "name"):
                raise self._error(
                    f"{name}.{key}", f"it is over {limits.NAME_CHARACTERS} characters. Shorten it."
                )
        return {key: text for key, text in texts.items() if text or name.endswith("links")}

    def _links(self, tables: dict[str, Any], prefix: str) -> dict[str, str]:
        links = self._texts(tables.get("links", {}), f"{prefix}links", LINKS)
        for name, address in links.items():
            try:
                scannable(address)
            except ValueError as error:
                raise self._error(f"{prefix}links.{name}", str(error)) from None
        return links

    def _captions(self, tables: dict[str, Any], prefix: str) -> dict[str, str]:
        captions = self._texts(tables.get("captions", {}), f"{prefix}captions", LINKS)
        return {name: tidy(caption) for name, caption in captions.items() if tidy(caption)}

    def _languages(self, table: Any) -> dict[str, dict[str, Any]]:
        languages = {}
        for typed, own in self._table(table, "languages", None).items():
            if (tag := normal_tag(typed)) is None or tag in languages:
                raise self._error(
                    "[languages]",
                    f"{quote(typed)} is not a language tag such as es or pt-BR, or repeats one.",
                )
            languages[tag] = self._table(own, f"languages.{typed}", ("links", "captions"))
        return languages

    def _folders(self, named: dict[str, str]) -> dict[str, Path]:
        beside = {name: self._folder / name for name in _FOLDERS} if self._folder else {}
        found = {name: path for name, path in beside.items() if path.is_dir()}
        return found | {
            name: self._path(typed, f"folders.{name}", is_folder=True) for name, typed in named.items()
        }

    def _path(self, typed: str, key: str, is_folder: bool) -> Path:
        if self._folder is None:
            raise self._error(key, "no path can be named here. Remove that line.")
        if re.search("[\x00-\x1f]", typed):  # "art\new.png" holds a line break, to TOML
            raise self._error(
                key, 'the path has a backslash. Write it with forward slashes, as in "art/logo.png".'
            )
        path = self._folder / os.path.expanduser(typed.replace("\\", "/"))  # noqa: PTH111 - it never raises
        if not (os.path.isdir if is_folder else os.path.isfile)(path):
            kind = "folder" if is_folder else "file"
            raise self._error(
                key, f"there is no {kind} {path}. Paths start from the folder of the settings file."
            )
        return path

"""Finding and reading `printables.toml`."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from printables._engine.colours import Colour
from printables._engine.markup.origins import traced
from printables._engine.print_standard import PAPERS
from printables._game.facts import EDITIONS
from printables._shop.built_in import TEMPLATES
from printables._shop.links import FORMER_GUIDE
from printables._shop.settings import FILE_NAME, FORMS, Publishing, Settings
from printables._support import limits
from printables._support.files import read_file, resource
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem, Problems
from printables._support.schema import Fault, remove_faults
from printables._support.text_files import Decoded, decode
from printables._support.toml import read_toml
from printables._support.typed_text import tidy
from printables._support.web_addresses import scannable
from printables._translation.language import tag_for

DEFAULTS = resource("assets", "default-settings.toml")

_ShortText = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]


class _Table(Struct, forbid_unknown_fields=True):
    pass


class _Links(_Table):
    video: str | None = None
    guide: str | None = None
    shop: str | None = None


class _Captions(_Table):
    video: _ShortText = ""
    guide: _ShortText = ""
    shop: _ShortText = ""


class _Shop(_Table):
    name: _ShortText = ""
    footer: _ShortText = ""
    logo: str = ""
    accent: str = ""


class _Folders(_Table):
    templates: str = ""
    translations: str = ""
    fonts: str = ""


class _Codes(_Table):
    paper: str | None = None
    links: _Links = field(default_factory=_Links)
    captions: _Captions = field(default_factory=_Captions)


class _Language(_Codes):
    footer: _ShortText = ""


class _Publish(_Table):
    languages: Annotated[list[_ShortText], Meta(max_length=300)] | None = None
    papers: list[str] | None = None
    editions: list[str] | None = None
    sheets: Annotated[list[_ShortText], Meta(max_length=300)] | None = None
    forms: list[str] | None = None
    maker: bool | None = None
    base_url: str = ""


class _File(_Codes):
    publish: _Publish = field(default_factory=_Publish)
    shop: _Shop = field(default_factory=_Shop)
    folders: _Folders = field(default_factory=_Folders)
    languages: dict[str, _Language] = field(default_factory=dict)


def settings_path(chosen: Path | None) -> Path | None:
    """The chosen file, or else the one in the current folder, if there is one."""
    if chosen is None and not os.path.lexists(FILE_NAME):
        if Path(f"{FILE_NAME}.txt").exists():
            raise PrintablesError(
                f"{FILE_NAME}.txt has a .txt that the editor added. Rename it to {FILE_NAME}."
            )
        return None
    return chosen or Path(FILE_NAME)


def folders_here() -> dict[str, Path]:
    """The shop's own folders, where it has no settings file. In our own checkout, the templates are ours."""
    found = (Path(name) for name in _Folders.__struct_fields__)
    return {path.name: path for path in found if path.is_dir() and not path.samefile(TEMPLATES)}


def settings_text(path: Path | None) -> Decoded:
    if path is None:
        return decode(DEFAULTS.read_bytes(), FILE_NAME, "utf-8")
    return decode(read_file(path, limits.TEXT_FILE_BYTES, "settings"), str(path))


def path_from(settings: Path, typed: str) -> Path:
    """One that is typed in that settings file."""
    return settings.parent / os.path.expanduser(typed.strip().replace("\\", "/"))  # noqa: PTH111 - it never raises


def stored_tables(text: str, label: str) -> dict[str, Any]:
    """What the shop has set."""
    tables = read_toml(text, label)
    links = tables.get("links")
    if isinstance(links, dict) and links.get("guide") == FORMER_GUIDE:
        del links["guide"]
    return tables


def parse_settings(
    file: Decoded, path: Path, defaults: Settings, problems: Problems | None = None
) -> Settings:
    """Paths start from the folder of `path`. Given `problems`, faults go there, and are not raised."""
    reader = _Reader(path)
    settings = reader.read(file, defaults)
    if problems is None:
        reader.problems.raise_any()
        return settings
    problems += reader.problems
    return settings.without({problem.option for problem in reader.problems}, defaults)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._label = str(path)
        self.problems = Problems()

    def read(self, decoded: Decoded, base: Settings) -> Settings:
        tables = stored_tables(decoded.text, self._label)
        for fault in remove_faults(tables, _File):
            self._note(".".join(fault.path), _with_rightful_place(fault))
        file = msgspec.convert(tables, _File)
        paper = base.paper if file.paper is None else self._one_of(file.paper, PAPERS, "paper")
        accent = self._colour(file.shop.accent, "shop.accent") or base.accent
        languages = self._languages(file.languages)
        return replace(
            base,
            path=self._path,
            paper=paper,
            shop_name=self._traced(tidy(file.shop.name), "shop.name") or base.shop_name,
            footer=self._traced(tidy(file.shop.footer), "shop.footer"),
            accent=accent,
            logo=self._existing(file.shop.logo, "shop.logo", is_folder=False),
            links={**base.links, **self._links(file.links, "links")},
            captions=self._captions(file.captions, "captions"),
            folders=self._folders(file.folders),
            language_links={
                tag: self._links(own.links, f"languages.{tag}.links") for tag, own in languages.items()
            },
            language_captions={
                tag: self._captions(own.captions, f"languages.{tag}.captions")
                for tag, own in languages.items()
            },
            language_papers={
                tag: self._one_of(own.paper, PAPERS, f"languages.{tag}.paper")
                for tag, own in languages.items()
                if own.paper is not None
            },
            language_footers={
                tag: self._traced(tidy(own.footer), f"languages.{tag}.footer")
                for tag, own in languages.items()
            },
            publishing=self._publishing(file.publish),
            warnings=tuple(decoded.doubts(self._label)),
        )

    def _place(self, key: str) -> Place:
        return Place(self._label, part=key, option=key)

    def _note(self, key: str, text: str) -> None:
        self.problems.append(Problem(text, self._place(key)))

    def _traced(self, text: str, key: str) -> str:
        return traced(text, self._place(key))

    def _one_of(self, typed: str, valid: Collection[str], key: str) -> str:
        if (value := typed.strip().lower()) not in valid:
            self._note(key, f"it cannot be {quote(value)}. {suggest(value, valid)}")
        return value

    def _publishing(self, table: _Publish) -> Publishing:
        for name in ("languages", "papers", "editions", "sheets", "forms"):
            if getattr(table, name) == []:
                self._note(f"publish.{name}", "with none, nothing would be published. Choose at least one.")
        if base_url := table.base_url.strip():
            try:
                base_url = scannable(base_url).rstrip("/") + "/"
                if re.search("[?#]", base_url):
                    raise ValueError("it must be the address of a folder, with no ? or # in it.")
            except ValueError as error:
                self._note("publish.base_url", str(error))
        return Publishing(
            languages=tuple(table.languages or ()),
            papers=self._each_of(table.papers, PAPERS, "publish.papers"),
            editions=self._each_of(table.editions, EDITIONS, "publish.editions"),
            sheets=tuple(sheet.strip().removesuffix(".xml") for sheet in table.sheets or ()),
            forms=self._each_of(table.forms, FORMS, "publish.forms"),
            maker=table.maker,
            base_url=base_url,
        )

    def _each_of(self, typed: list[str] | None, valid: Collection[str], key: str) -> tuple[str, ...]:
        return tuple(self._one_of(one, valid, key) for one in typed or ())

    def _colour(self, typed: str, key: str) -> Colour | None:
        if typed.strip() and Colour.from_hex(typed) is None:
            self._note(key, f'{quote(typed)} is not a colour. Write it like "#a04a1a".')
        return Colour.from_hex(typed)

    def _links(self, table: _Links, heading: str) -> dict[str, str]:
        links = {name: typed.strip() for name, typed in asdict(table).items() if typed is not None}
        for name, address in links.items():
            try:
                if address:
                    scannable(address)
            except ValueError as error:
                self._note(f"{heading}.{name}", str(error))
        return {name: self._traced(address, f"{heading}.{name}") for name, address in links.items()}

    def _captions(self, table: _Captions, heading: str) -> dict[str, str]:
        captions = {name: tidy(typed) for name, typed in asdict(table).items()}
        return {name: self._traced(text, f"{heading}.{name}") for name, text in captions.items() if text}

    def _languages(self, tables: dict[str, _Language]) -> dict[str, _Language]:
        languages = {}
        for typed, own in tables.items():
            if (tag := tag_for(typed)) is None or tag in languages:
                fault = f"{quote(typed)} is not a language tag such as es or pt-BR, or repeats one."
                self._note("languages", fault)
            else:
                languages[tag] = own
        return languages

    def _folders(self, table: _Folders) -> dict[str, Path]:
        folders = {}
        for name, typed in asdict(table).items():
            if named := self._existing(typed, f"folders.{name}", is_folder=True):
                folders[name] = named
            elif (self._path.parent / name).is_dir():
                folders[name] = self._path.parent / name
        return folders

    def _existing(self, typed: str, key: str, is_folder: bool) -> Path | None:
        if not (typed := typed.strip()):
            return None
        path = path_from(Path(self._label), typed)
        if re.search("[\x00-\x1f]", typed):  # "art\new.png" holds a line break, to TOML
            self._note(key, 'the path has a backslash. Write it with forward slashes, as in "art/logo.png".')
        elif not (os.path.isdir if is_folder else os.path.isfile)(path):
            kind = "folder" if is_folder else "file"
            self._note(key, f"there is no {kind} {path}. Paths start from the folder of the settings file.")
        return path


def _with_rightful_place(fault: Fault) -> str:
    """A line added at the end of the file falls under whichever heading is last."""
    key = fault.path[-1]
    tables: list[Any] = list(msgspec.structs.fields(_File))
    homes = [
        f"under [{table.name}]" for table in tables if key in getattr(table.type, "__struct_fields__", ())
    ]
    homes += ["above the first [heading]"] if key in ("paper", "format") else []
    if fault.is_unknown_key and homes:
        return f"{quote(key)} is not a setting here. It belongs {' or '.join(homes)}."
    return fault.text

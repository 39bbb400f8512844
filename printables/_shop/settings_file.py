"""Finding and reading `printables.toml`."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from printables._engine.markup.origins import traced
from printables._shop.built_in import TEMPLATES
from printables._shop.declared_settings import FOLDERS, SETTINGS, setting_for
from printables._shop.earlier_releases import without_unchosen_links
from printables._shop.settings import FILE_NAME, Settings
from printables._shop.starting_file import starting_text
from printables._support import limits
from printables._support.files import read_file
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem, Problems
from printables._support.text_files import Decoded, decode
from printables._support.toml import read_toml
from printables._translation.language import tag_for

_LANGUAGES = "languages"


def settings_path(chosen: Path | None) -> Path | None:
    """Return the chosen file, or else the one in the current folder, if there is one."""
    if chosen is None and not os.path.lexists(FILE_NAME):
        if Path(f"{FILE_NAME}.txt").exists():
            raise PrintablesError(
                f"{FILE_NAME}.txt has a .txt that the editor added. Rename it to {FILE_NAME}."
            )
        return None
    return chosen or Path(FILE_NAME)


def folders_in(folder: Path) -> dict[str, Path]:
    """Find the folders that are used without being named. In our own checkout, the templates are ours."""
    found = (folder / name for name in FOLDERS)
    return {f"folders.{path.name}": path for path in found if path.is_dir() and not path.samefile(TEMPLATES)}


def settings_text(path: Path | None) -> Decoded:
    if path is None:
        return Decoded(starting_text(), "utf-8")
    return decode(read_file(path, limits.TEXT_FILE_BYTES, "settings"), str(path))


def stored_tables(text: str, label: str) -> dict[str, Any]:
    """Return what the shop has set, with its headings and keys in small letters."""
    return without_unchosen_links(read_toml(text, label, in_any_case=True))


def parse_settings(file: Decoded, path: Path, problems: Problems | None = None) -> Settings:
    """Read the settings. Given `problems`, note faulty lines there and leave them out."""
    reader = _Reader(path)
    reader.read_table(stored_tables(file.text, str(path)), "")
    if problems is None:
        reader.problems.raise_any()
    else:
        problems += reader.problems
    return Settings(path, folders_in(path.parent) | reader.values)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.values: dict[str, Any] = {}
        self.problems = Problems()

    def read_table(self, table: Mapping[str, Any], heading: str) -> None:
        """Read the lines under a heading, which is empty or ends in a dot."""
        known = set(_names_under(heading))
        for name, typed in table.items():
            key = heading + name
            if name not in known:
                self._note(key, _no_such_setting(name, known))
            elif setting_for(key):
                self._read_value(key, typed)
            elif not isinstance(typed, dict):
                self._note(key, "it must be a heading, with its lines below it.")
            elif key == _LANGUAGES:
                self._read_languages(typed)
            else:
                self.read_table(typed, f"{key}.")

    def _read_languages(self, tables: Mapping[str, Any]) -> None:
        tags = set()
        for typed, table in tables.items():
            tag = tag_for(typed)
            if tag is None or tag in tags:
                fault = f"{quote(typed)} is not a language tag such as es or pt-BR, or repeats one."
                self._note(f"{_LANGUAGES}.{typed}", fault)
            elif not isinstance(table, dict):
                self._note(f"{_LANGUAGES}.{typed}", "it must be a heading, with its lines below it.")
            else:
                tags.add(tag)
                self.read_table(table, f"{_LANGUAGES}.{tag}.")

    def _read_value(self, key: str, typed: object) -> None:
        setting = setting_for(key)
        assert setting
        try:
            value = setting.read(setting, typed, self._path.parent)
        except ValueError as error:
            self._note(key, str(error))
            return
        if value is not None:
            self.values[key] = traced(value, self._place(key)) if isinstance(value, str) else value

    def _place(self, key: str) -> Place:
        return Place(str(self._path), part=key, option=key)

    def _note(self, key: str, text: str) -> None:
        self.problems.append(Problem(text, self._place(key)))


def _names_under(heading: str) -> Iterator[str]:
    keys = [*SETTINGS, _LANGUAGES]
    if heading.startswith(_LANGUAGES):
        tag = heading.split(".")[1]
        keys = [setting.key_for(tag) for setting in SETTINGS.values() if setting.by_language]
    return (key.removeprefix(heading).partition(".")[0] for key in keys if key.startswith(heading))


def _no_such_setting(name: str, known: set[str]) -> str:
    """Say where a misplaced line belongs. One added at the end falls under whichever heading is last."""
    headings = [setting.heading for setting in SETTINGS.values() if setting.name == name]
    headings += [""] if name == "format" else []
    homes = [f"under [{heading}]" if heading else "above the first [heading]" for heading in headings]
    if homes:
        return f"{quote(name)} is not a setting here. It belongs {' or '.join(homes)}."
    return f"there is no {quote(name)} here. {suggest(name, known)}"

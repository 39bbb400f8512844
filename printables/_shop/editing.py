"""The shop's files with the page's edits laid over them, and saving those.

An edit names a setting or a sentence, never a file: all that is written is the settings, en.po and a logo.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from printables._shop.logo import is_svg
from printables._shop.settings import FILE_NAME, Settings
from printables._shop.settings_file import parse_settings, settings_path, settings_text
from printables._shop.shop import Shop, Unsaved, default_shop
from printables._support import limits
from printables._support.files import check_size, write_files
from printables._support.phrasing import quote
from printables._support.problems import Kind, PrintablesError, Problem, Problems
from printables._support.toml import read_toml
from printables._translation.catalog import Catalog
from printables._translation.editing import with_rewordings
from printables._translation.language import normal_tag, tag_for
from printables._translation.po import write_po

Value = str | bool | list[str]
Edits = Mapping[str, Value]

LOGO, WORDING = "shop.logo", "wording:"  # the second comes before our English
_EDITABLE = re.compile(
    r"(languages\.[\w-]+\.)?(paper|(links|captions)\.(video|guide|shop))"
    r"|shop\.(name|accent|footer|logo)|publish\.(languages|papers|editions|maker|base_url)"
)
_NEVER_EMPTY = re.compile(r"links\..*")  # left out, a stand-in would come back unnoticed


class ShopFiles:
    def __init__(self, chosen: Path | None) -> None:
        self.path = settings_path(chosen) or Path(FILE_NAME)
        self._file = settings_text(self.path if self.path.exists() else None)
        self._tables = read_toml(self._file.text, str(self.path))

    @cached_property
    def saved(self) -> Shop:
        """Without its faulty settings, so that the rest can be shown."""
        return self._shop(parse_settings(self._file, self.path, default_shop().defaults, Problems()))

    @cached_property
    def values(self) -> dict[str, Value]:
        """As they are written, right or wrong."""
        usual = _flattened(read_toml(settings_text(None).text, FILE_NAME))
        found = {key: value for key, value in (*usual, *_flattened(self._tables)) if _EDITABLE.fullmatch(key)}
        entries = self.saved.catalogs.english.entries.values()
        return found | {WORDING + entry.source: entry.forms for entry in entries if any(entry.forms)}

    def edited(self, edits: Edits, logo: bytes | None, problems: Problems) -> Shop:
        """Faulty settings are left out, and noted in `problems`."""
        text = self._text_with({**edits, LOGO: ""} if logo else edits)
        settings = parse_settings(
            self._file._replace(text=text), self.path, default_shop().defaults, problems
        )
        if logo:
            check_size(logo, "The logo", limits.LOGO_BYTES, LOGO)
            settings = replace(settings, logo=Path("this logo"))
        return self._shop(settings, Unsaved(logo, self._english_with(edits)))

    def require_unchanged(self, bases: Mapping[str, Value | None], edits: Edits) -> None:
        """`bases` has each edited value as it was on disk when the editing began."""
        Problems(
            Problem(
                f"{quote(key.removeprefix(WORDING))} has changed on disk, to {quote(_shown(now))}.",
                kind=Kind.CHANGED_ON_DISK,
                values={"key": key, "now": _shown(now)},
            )
            for key, base in bases.items()
            if (now := self.values.get(key)) != base and (now != edits.get(key) or key == LOGO)
        ).raise_any()

    def save(self, edits: Edits, logo: bytes | None) -> None:
        problems, files = Problems(), dict[Path, bytes]()
        shop = self.edited(edits, logo, problems)
        problems = Problems(problem for problem in problems if problem.option in edits)
        english = shop.catalogs.english
        for message in shop.messages:
            if WORDING + message.source in edits and (entry := english.entries.get(message.source)):
                problems += [
                    Problem(f, english.place(entry)) for _, f in english.faults(entry, message.fixed)
                ]
        problems.raise_any()
        name = ""
        if logo and shop.logo:  # named by its content, so that it replaces no other picture
            suffix = "svg" if is_svg(logo) else "png" if logo.startswith(b"\x89PNG") else "jpg"
            name = f"logo-{hashlib.sha256(logo).hexdigest()[:8]}.{suffix}"
            files[self.path.parent / name] = logo
        if self._english_with(edits) and english.file:
            files[Path(english.label)] = write_po(english.file)
        write_files(files | {self.path: self._text_with(edits, name).encode()})

    def _shop(self, settings: Settings, unsaved: Unsaved | None = None) -> Shop:
        ours = default_shop()
        return Shop(settings, ours.defaults, ours.caches, unsaved)

    def _english_with(self, edits: Edits) -> Catalog | None:
        wordings = {
            key.removeprefix(WORDING): forms if isinstance(forms, list) else []
            for key, forms in edits.items()
            if key.startswith(WORDING)
        }
        if not wordings:
            return None
        saved = self.saved
        english = saved.catalogs.english
        label = english.label or str(saved.settings.translations_folder / "en.po")
        return Catalog(english.language, with_rewordings(english, saved.messages, wordings), label)

    def _text_with(self, edits: Edits, logo_name: str = "") -> str:
        changes = {key: value for key, value in edits.items() if not key.startswith(WORDING)}
        for key, value in changes.items():
            names_a_file = value if key == LOGO else key == "publish.languages" and not _are_tags(value)
            if not _EDITABLE.fullmatch(key) or names_a_file:
                raise PrintablesError(f"{quote(key)} cannot be set like that here.")
            check_size(_shown(value).encode(), "This text", limits.MEGABYTE, key)
        changes |= {LOGO: logo_name} if logo_name else {}
        if not changes:
            return self._file.text
        try:
            document = tomlkit.parse(self._file.text)
            for key, value in changes.items():
                _set(document, key, value.strip() if isinstance(value, str) else value)
        except TOMLKitError as error:  # our own reader forgives no-break spaces
            raise PrintablesError(f"{self.path} cannot be edited here ({error}). Retype that line.") from None
        return document.as_string()


def _are_tags(value: Value) -> bool:
    return not value or (isinstance(value, list) and all(map(normal_tag, value)))


def _shown(value: Value | None) -> str:
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def _flattened(table: Mapping[str, Any], heading: str = "") -> Iterator[tuple[str, Value]]:
    for name, value in table.items():
        key = heading + ((tag_for(name) or name) if heading == "languages." else name)
        if isinstance(value, dict):
            yield from _flattened(value, f"{key}.")
        else:
            yield (
                key,
                value
                if isinstance(value, bool)
                else list(map(str, value))
                if isinstance(value, list)
                else str(value),
            )


def _set(document: Any, key: str, value: Value) -> None:
    """An empty text takes the setting away."""
    *headings, name = key.split(".")
    table, is_removal = document, value == "" and not _NEVER_EMPTY.fullmatch(key)
    for depth, heading in enumerate(headings):
        if depth == 1:  # the file may spell the language in its own way
            heading = next((own for own in table if tag_for(own) == heading), heading)
        if not isinstance(table.get(heading), Mapping):
            if is_removal:
                return
            table[heading] = tomlkit.table()
        table = table[heading]
    if not is_removal:
        table[name] = value
    elif name in table:
        del table[name]

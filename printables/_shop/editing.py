"""The shop's files with the page's edits laid over them, and saving those.

An edit names a setting or a sentence, never a file: all that is written is the settings, en.po and a logo.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printables._shop.declared_settings import LOGO, SETTINGS, setting_for
from printables._shop.logo import logo_file_name
from printables._shop.setting import Value, read_link
from printables._shop.settings import FILE_NAME, Settings
from printables._shop.settings_file import parse_settings, settings_path, settings_text, stored_tables
from printables._shop.settings_text import leaves, with_changes
from printables._shop.shop import Shop, Unsaved, default_shop
from printables._support import limits
from printables._support.files import check_size
from printables._support.phrasing import quote
from printables._support.problems import Kind, PrintablesError, Problem, Problems
from printables._support.writing import update_files
from printables._translation.catalog import Catalog
from printables._translation.editing import with_rewordings
from printables._translation.language import normal_tag, tag_for
from printables._translation.po_writing import write_po

Edits = Mapping[str, Value]

WORDING = "wording:"  # before our English
_NO_CODE = "none"  # a language's link, as the page has it: there, an empty one follows the link for all


def own_settings_path(chosen: Path | None) -> Path:
    """Return where the settings are, or will be once they are saved."""
    return settings_path(chosen) or Path(FILE_NAME)


def editable_values(text: str, label: str) -> dict[str, Value]:
    """Return the values that the page edits as they are written, right or wrong, or else the usual ones."""
    values = {key: setting.default for key, setting in SETTINGS.items() if setting.default is not None}
    for path, value in leaves(stored_tables(text, label)):
        if path[0] == "languages" and len(path) > 1:
            path = (path[0], tag_for(path[1]) or path[1], *path[2:])
            if path[2:3] == ("links",) and value == "":
                value = _NO_CODE
        values[".".join(path)] = _as_value(value)
    return {key: value for key, value in values.items() if _is_editable(key)}


def wording_values(english: Catalog) -> dict[str, Value]:
    return {WORDING + entry.source: entry.forms for entry in english.entries.values() if any(entry.forms)}


def shown(value: Value | None) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value or ""


class ShopFiles:
    def __init__(self, chosen: Path | None) -> None:
        self.path = own_settings_path(chosen)
        self._file = settings_text(self.path if self.path.exists() else None)

    @cached_property
    def saved(self) -> Shop:
        """Open the shop as it is on disk, without its faulty settings, so that the rest can be shown."""
        return self._shop(parse_settings(self._file, self.path, Problems()))

    @cached_property
    def values(self) -> dict[str, Value]:
        return editable_values(self._file.text, str(self.path)) | wording_values(self.saved.catalogs.english)

    def edited(self, edits: Edits, logo: bytes | None, problems: Problems) -> Shop:
        """Open the shop with these edits. Faulty settings are left out, and noted in `problems`."""
        text = self._text_with({**edits, LOGO: ""} if logo else edits)
        settings = parse_settings(self._file._replace(text=text), self.path, problems)
        if logo:
            check_size(logo, "The logo", limits.LOGO_BYTES, LOGO)
            settings = replace(settings, values={**settings.values, LOGO: Path("this logo")})
        return self._shop(settings, Unsaved(logo, self._english_with(edits)))

    def require_unchanged(self, bases: Mapping[str, Value | None], edits: Edits) -> None:
        """Refuse edits of values that have changed on disk. `bases` has them as they were before."""
        Problems(
            Problem(
                f"{quote(key.removeprefix(WORDING))} has changed on disk, to {quote(shown(now))}.",
                kind=Kind.CHANGED_ON_DISK,
                values={"key": key, "now": shown(now)},
            )
            for key, base in bases.items()
            if (now := self.values.get(key)) != base and (now != edits.get(key) or key == LOGO)
        ).raise_any()

    def checked(self, edits: Edits, logo: bytes | None) -> Shop:
        """Open the shop with these edits. Refuse a faulty edit, but not a fault that was on disk."""
        found = Problems()
        shop = self.edited(edits, logo, found)
        problems = Problems(problem for problem in found if problem.option in edits)
        english = shop.catalogs.english
        for message in shop.messages:
            if WORDING + message.source in edits and (entry := english.entries.get(message.source)):
                faults = english.faults(entry, message.fixed)
                problems += [Problem(fault, english.place(entry)) for _, fault in faults]
        if logo:
            with problems.gathering():
                _ = shop.logo
        problems.raise_any()
        return shop

    def save(self, edits: Edits, logo: bytes | None) -> None:
        """Write edits that were `checked`."""
        files = {}
        logo_name = ""
        if logo:
            logo_name = logo_file_name(logo)
            files[self.path.parent / logo_name] = logo
        if (english := self._english_with(edits)) and english.file:
            files[Path(english.label)] = write_po(english.file)
        files[self.path] = self._text_with(edits, logo_name).replace("\n", self._file.line_end).encode()
        update_files(files)

    def _shop(self, settings: Settings, unsaved: Unsaved | None = None) -> Shop:
        return Shop(settings, default_shop().caches, unsaved)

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
            if not _is_editable(key) or names_a_file:
                raise PrintablesError(f"{quote(key)} cannot be set like that here.")
            check_size(shown(value).encode(), "This text", limits.MEGABYTE, key)
        if logo_name:
            changes[LOGO] = logo_name
        papers = changes.get("publish.papers")
        if isinstance(papers, list) and len(papers) == 1 and papers != [self.values["paper"]]:
            changes["paper"] = papers[0]
        stored = {key: _as_stored(key, value) for key, value in changes.items()}
        return with_changes(self._file.text, stored, str(self.path))


def _is_editable(key: str) -> bool:
    setting = setting_for(key)
    return bool(setting and setting.spot)


def _are_tags(value: Value) -> bool:
    return not value or (isinstance(value, list) and all(map(normal_tag, value)))


def _as_value(stored: object) -> Value:
    if isinstance(stored, list):
        return [str(item) for item in stored]
    return stored if isinstance(stored, bool) else str(stored)


def _as_stored(key: str, value: Value) -> Value | None:
    """Turn the page's value into the file's. None takes the setting away."""
    if not isinstance(value, str):
        return value
    text = value.strip()
    setting = setting_for(key)
    if not setting or setting.read is not read_link:
        return text or None
    if key == setting.key:
        return None if text == setting.default else text
    return "" if text == _NO_CODE else text or None

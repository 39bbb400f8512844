"""The shop's own files at one moment: its settings, logo, wording and translations."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printables._shop.declared_settings import LOGO
from printables._shop.editing import editable_values, wording_values
from printables._shop.logo import logo_file_name
from printables._shop.setting import Value, path_from
from printables._shop.settings import FILE_NAME
from printables._shop.settings_file import parse_settings, stored_tables
from printables._shop.settings_text import with_changes
from printables._shop.shop import Shop, Unsaved, default_shop
from printables._shop.starting_file import starting_text
from printables._support import limits
from printables._support.archives import Files
from printables._support.checksum import sha256
from printables._support.files import has_content, read_file
from printables._support.problems import PrintablesError, Problems
from printables._support.text_files import decode
from printables._support.writing import update_files
from printables._translation.catalog import read_catalog
from printables._translation.catalogs import po_files_in
from printables._translation.language import ENGLISH, normal_tag

TRANSLATION = "translation:"  # before a language's tag
_LOGO = "logo"
_TRANSLATIONS = "translations/"


def take_snapshot(settings_path: Path) -> Files:
    """Read the shop's own files, even if its settings do not load, since those must not be lost."""
    snapshot = {}
    if settings_path.exists():
        snapshot[FILE_NAME] = read_file(settings_path, limits.TEXT_FILE_BYTES)
    settings = snapshot.get(FILE_NAME, b"")
    if (logo := _named_path(settings, settings_path, "shop", "logo")) and logo.is_file():
        snapshot[_LOGO] = read_file(logo, limits.LOGO_BYTES)
    for path in po_files_in(_translations_folder(settings, settings_path)):
        snapshot[_TRANSLATIONS + path.name] = read_file(path, limits.TEXT_FILE_BYTES)
    return snapshot


def restore_settings(snapshot: Files, settings_path: Path) -> None:
    update_files(_settings_and_logo(snapshot, settings_path))


def restore_everything(snapshot: Files, settings_path: Path) -> None:
    """Bring a snapshot back, and remove the translations that it lacks. Keep the present one first."""
    files = _settings_and_logo(snapshot, settings_path)
    folder = _translations_folder(files[settings_path], settings_path)
    files |= {folder / name: data for name, data in _translations(snapshot).items()}
    present = take_snapshot(settings_path)
    is_kept = folder == _translations_folder(present.get(FILE_NAME, b""), settings_path)
    later = [path for path in po_files_in(folder) if path not in files and is_kept]
    update_files(files, later)


def values_in(snapshot: Files) -> dict[str, Value] | None:
    """Return a snapshot's values and its files' checksums, or None if its settings cannot be read."""
    try:
        values = editable_values(_text(snapshot.get(FILE_NAME, b"")), FILE_NAME)
    except PrintablesError:
        return None
    values[LOGO] = sha256(snapshot[_LOGO]) if _LOGO in snapshot else ""
    for name, data in _translations(snapshot).items():
        tag = normal_tag(Path(name).stem) or name
        if tag != ENGLISH.tag:
            values[TRANSLATION + tag] = sha256(data)
            continue
        with suppress(PrintablesError):
            values |= wording_values(read_catalog(data, name))
    return values


def shop_in(snapshot: Files, settings_path: Path) -> Shop:
    """Open a shop with a snapshot's settings and logo, and today's other files."""
    problems = Problems()
    settings = parse_settings(decode(snapshot.get(FILE_NAME, b""), FILE_NAME), settings_path, problems)
    logo = snapshot.get(_LOGO)
    Problems(problem for problem in problems if not (logo and problem.option == LOGO)).raise_any()
    if logo:
        settings = replace(settings, values={**settings.values, LOGO: Path("its logo")})
    return Shop(settings, default_shop().caches, Unsaved(logo))


def _settings_and_logo(snapshot: Files, settings_path: Path) -> dict[Path, bytes]:
    settings = snapshot[FILE_NAME] if FILE_NAME in snapshot else starting_text().encode()
    logo = snapshot.get(_LOGO)
    named = _named_path(settings, settings_path, "shop", "logo")
    if logo is None or (named and has_content(named, logo)):
        return {settings_path: settings}
    # The picture of that name is another one now, which must not be replaced.
    name = logo_file_name(logo)
    file = decode(settings, FILE_NAME)
    renamed = with_changes(file.text, {LOGO: name}, FILE_NAME).replace("\n", file.line_end)
    return {settings_path.with_name(name): logo, settings_path: renamed.encode()}


def _translations(snapshot: Files) -> Files:
    return {Path(name).name: data for name, data in snapshot.items() if name.startswith(_TRANSLATIONS)}


def _translations_folder(settings: bytes, settings_path: Path) -> Path:
    named = _named_path(settings, settings_path, "folders", "translations")
    return named or settings_path.with_name("translations")


def _named_path(settings: bytes, settings_path: Path, heading: str, key: str) -> Path | None:
    try:
        table = stored_tables(_text(settings), FILE_NAME).get(heading)
    except PrintablesError:
        return None
    typed = table.get(key) if isinstance(table, dict) else None
    return path_from(settings_path.parent, typed) if isinstance(typed, str) and typed.strip() else None


def _text(settings: bytes) -> str:
    return decode(settings, FILE_NAME).text

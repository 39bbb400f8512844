"""Lines of the settings file that do not load: what each may have meant, and taking one out."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from printables._shop.declared_settings import SETTINGS, setting_for
from printables._shop.setting import Setting
from printables._shop.settings_file import parse_settings, settings_text, stored_tables
from printables._shop.settings_text import leaves, with_changes
from printables._support.problems import PrintablesError, Problems
from printables._support.writing import update_files


def faulty_lines(path: Path) -> Problems:
    """Each has its key as its option. Raises PrintablesError for a file that cannot be read at all."""
    problems = Problems()
    if path.exists():
        parse_settings(settings_text(path), path, problems)
    return problems


def setting_meant(key: str, path: Path) -> Setting | None:
    """For a line that is no setting: one with a name like its own, which takes its value."""
    value = _value_of(key, path)
    if setting_for(key) or key.startswith("languages.") or value is None:
        return None
    heading, _, name = key.lower().replace("color", "colour").rpartition(".")
    for setting in sorted(SETTINGS.values(), key=lambda one: one.heading != heading):
        if get_close_matches(name, [setting.name, *setting.label.lower().split()], cutoff=0.75):
            with suppress(ValueError):
                setting.read(setting, value, path.parent)
                return setting
    return None


def mend(key: str, path: Path, keeps_value: bool) -> None:
    """Takes the line out. With `keeps_value`, its value goes to the setting that was meant."""
    if key not in [problem.option for problem in faulty_lines(path)]:
        return  # another tab has done it
    changes: dict[str, Any] = {key: None}
    if keeps_value and (meant := setting_meant(key, path)):
        changes[meant.key] = _value_of(key, path)
    file = settings_text(path)
    text = with_changes(file.text, changes, str(path))
    if text == file.text:
        raise PrintablesError("That line cannot be changed from here. Go back to the last good settings.")
    update_files({path: text.replace("\n", file.line_end).encode()})


def _value_of(key: str, path: Path) -> Any:
    tables = stored_tables(settings_text(path).text, str(path))
    return next((value for own, value in leaves(tables) if ".".join(own) == key), None)

"""Changing some values in the text of a settings file, and nothing else."""

import copy
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from printables._support.problems import Place, PrintablesError, Problem
from printables._support.toml import read_toml
from printables._translation.language import tag_for

Value = str | bool | list[str]
KeyPath = tuple[str, ...]


def with_changes(text: str, changes: Mapping[str, Value | None], label: str) -> str:
    """None takes a setting away. Each change is read back, since tomlkit can swallow the keys after it."""
    for key, value in changes.items():
        tables = read_toml(text, label)
        path = _as_spelt(key, tables)
        wanted = dict(leaves(_changed(tables, path, value)))
        if wanted == dict(leaves(tables)):
            continue
        sound = (way for way in _ways(text, path, value) if _leaves_in(way) == wanted)
        changed = next(sound, None)
        if changed is None:
            fault = (
                "this cannot be saved without disturbing other settings, so nothing was saved. "
                "Change it in the settings file, with a text editor."
            )
            raise PrintablesError(Problem(fault, Place(label, part=key, option=key)))
        text = changed
    return text


def leaves(table: Mapping[str, Any], heading: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*heading, name))
        else:
            yield (*heading, name), value


def _leaves_in(text: str) -> dict[KeyPath, Any] | None:
    try:
        return dict(leaves(read_toml(text, "")))
    except PrintablesError:
        return None


def _as_spelt(key: str, tables: Mapping[str, Any]) -> KeyPath:
    """The file may spell a language in its own way."""
    path = key.split(".")
    sections = tables.get("languages")
    if path[0] == "languages" and isinstance(sections, dict):
        path[1] = next((own for own in sections if tag_for(own) == path[1]), path[1])
    return tuple(path)


def _changed(tables: dict[str, Any], path: KeyPath, value: Value | None) -> dict[str, Any]:
    changed = copy.deepcopy(tables)
    _set(changed, path, value)
    return changed


def _set(table: Any, path: KeyPath, value: Value | None) -> None:
    """In plain tables, or in tomlkit's."""
    *headings, name = path
    for heading in headings:
        if not isinstance(table.get(heading), Mapping):
            if value is None:
                return
            table[heading] = tomlkit.inline_table() if isinstance(table, InlineTable) else {}
        table = table[heading]
    if value is not None:
        table[name] = value
    elif name in table:
        del table[name]


def _ways(text: str, path: KeyPath, value: Value | None) -> Iterator[str]:
    """Texts that may have the change, the tidiest first."""
    if value is not None:  # tomlkit would put a new key below the next heading's remarks
        yield from _with_new_line(text, path[-1:], value)
    with suppress(TOMLKitError, ValueError, KeyError):
        document = tomlkit.parse(text)
        _set(document, path, value)
        yield document.as_string()
    if value is not None:
        for depth in range(len(path) - 1):
            yield from _with_new_line(text, path[depth:], value)


def _with_new_line(text: str, path: KeyPath, value: Value) -> Iterator[str]:
    """At the end of each part of the file in turn."""
    key = ".".join(tomlkit.key(name).as_string() for name in path)
    new_line = f"{key} = {tomlkit.item(value).as_string()}"
    lines = text.removesuffix("\n").split("\n")
    headings = [number for number, line in enumerate(lines) if line.lstrip().startswith("[")]
    for end in [*headings, len(lines)]:
        while end and lines[end - 1].lstrip()[:1] in ("", "#"):  # those may be about the next heading
            end -= 1
        yield "\n".join([*lines[:end], new_line, *lines[end:], ""])

"""Changing some values in the text of a settings file, and nothing else."""

from collections.abc import Iterator, Mapping
from typing import Any

import tomlrt

from printables._shop.setting import Value
from printables._support.problems import Place, PrintablesError, Problem
from printables._support.toml import with_plain_spaces
from printables._translation.language import tag_for

KeyPath = tuple[str, ...]


def with_changes(text: str, changes: Mapping[str, Value | None], label: str) -> str:
    """Set each key to its value. None takes a setting away."""
    if not changes:
        return text
    key = ""
    try:
        document = tomlrt.loads(with_plain_spaces(text))
        for key, value in changes.items():
            *headings, name = _as_spelt(key, document)
            if value is not None:
                document.install((*headings, name), value)
            elif (table := document.get_table(headings) if headings else document) is not None:
                table.pop(name, None)
    except (tomlrt.TOMLError, TypeError):  # as where its heading has been given a value
        fault = "this cannot be saved here, so nothing was saved. Change it in the file, with a text editor."
        raise PrintablesError(Problem(fault, Place(label, part=key, option=key))) from None
    return tomlrt.dumps(document)


def leaves(table: Mapping[str, Any], heading: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*heading, name))
        else:
            yield (*heading, name), value


def _as_spelt(key: str, table: Mapping[str, Any]) -> KeyPath:
    """Spell a key as the file does, which may use capitals, or a language's name."""
    path: KeyPath = ()
    for name in key.split("."):
        is_language = len(path) == 1 and key.startswith("languages.")
        usual_spelling = tag_for if is_language else str.lower
        own = next((own for own in table if usual_spelling(own) == name), name)
        path = (*path, own)
        table = table[own] if isinstance(table.get(own), Mapping) else {}
    return path

"""The messages that the templates hold, each with what a translator needs to know about it."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from jinja2 import Environment, TemplateNotFound, meta, nodes

from printables._engine.markup.templates import Templates
from printables._game.facts import GAME
from printables._support.cache import Cache
from printables._support.files import resource
from printables._translation import phrases

_FUNCTIONS = {"_": 1, "addition": 1, "ngettext": 2}  # and how many English strings each takes
_NOTE_MARK = "Translators:"
_GLOSSARY = tomllib.loads(resource("assets", "glossary.toml").read_text(encoding="utf-8"))


@dataclass
class Message:
    source: str
    plural: str | None
    sheets: list[str] = field(default_factory=list)
    templates: list[str] = field(default_factory=list)
    meanings: list[str] = field(default_factory=list)
    essential_on: list[str] = field(default_factory=list)  # the sheets on which it is no mere addition

    @property
    def notes(self) -> list[str]:
        words = phrases.TOKEN.sub("", f"{self.source} {self.plural or ''}").replace("Penny Drop", "")
        terms = (
            meaning for pattern, meaning in _GLOSSARY.items() if re.search(rf"(?i)\b({pattern})\b", words)
        )
        return [f"On: {', '.join(self.sheets)}.", *self.meanings, *terms]


class _Found(NamedTuple):
    source: str
    plural: str | None
    meanings: tuple[str, ...]
    is_addition: bool


Scanned = tuple[list[_Found], list[str]]  # a template's messages, and the templates that it includes


def all_messages(
    templates: Templates, roots: Mapping[str, str], scanned: Cache[str, Scanned]
) -> list[Message]:
    """`roots` gives each sheet's template."""
    messages: dict[str, Message] = {}
    for sheet, root in roots.items():
        for template, found in _reachable(templates, root, set(), scanned):
            message = messages.setdefault(found.source, Message(found.source, found.plural))
            for known, new in (
                (message.sheets, [sheet]),
                (message.essential_on, [] if found.is_addition else [sheet]),
                (message.templates, [template]),
                (message.meanings, found.meanings),
            ):
                known += [item for item in new if item not in known]
    return list(messages.values())


def included_templates(templates: Templates, roots: Iterable[str], scanned: Cache[str, Scanned]) -> set[str]:
    seen: set[str] = set()
    for root in roots:
        list(_reachable(templates, root, seen, scanned))
    return seen


def _reachable(
    templates: Templates, name: str, seen: set[str], scanned: Cache[str, Scanned]
) -> Iterator[tuple[str, _Found]]:
    seen.add(name)
    try:
        label, text = templates.source(name)
    except TemplateNotFound:  # building the sheet reports that, with its line
        return
    with templates.explaining_faults(label):
        found, included = scanned.get(text, lambda: _scan(text))
    yield from ((name, message) for message in found)
    for other in included:
        if other not in seen:
            yield from _reachable(templates, other, seen, scanned)


def _scan(text: str) -> Scanned:
    environment = Environment()
    tree, notes = environment.parse(text), _notes_by_line(environment, text)
    found = []
    for call in sorted(tree.find_all(nodes.Call), key=lambda call: call.lineno):
        name = call.node.name if isinstance(call.node, nodes.Name) else ""
        wanted = _FUNCTIONS.get(name, 0)
        texts = [
            arg.value
            for arg in call.args[:wanted]
            if isinstance(arg, nodes.Const) and isinstance(arg.value, str)
        ]
        if wanted and len(texts) == wanted and texts[0]:
            meanings = filter(
                None, (notes.get(call.lineno), _fixed_numbers(call, phrases.placeholders(texts[0])))
            )
            found.append(
                _Found(texts[0], texts[1] if wanted == 2 else None, tuple(meanings), name == "addition")
            )
    return found, list(filter(None, meta.find_referenced_templates(tree)))


def _notes_by_line(environment: Environment, text: str) -> dict[int, str]:
    """A note is for every message in the first tag after it that has any."""
    notes, note, is_used = {}, "", False
    for line, kind, value in environment.lex(text):
        if kind == "comment" and value.strip().startswith(_NOTE_MARK):
            note = " ".join(value.split()).removeprefix(_NOTE_MARK).strip()
        elif kind == "name" and value in _FUNCTIONS:
            notes[line], is_used = note, True
        elif kind in ("variable_end", "block_end") and is_used:
            note, is_used = "", False
    return notes


def _fixed_numbers(call: nodes.Call, used: set[str]) -> str:
    """The game's numbers never change, so a translator can choose the grammar that suits them."""
    fixed = [
        f"{{{keyword.key}}} is {n}"
        for keyword in call.kwargs
        if (n := _game_number(keyword.value)) is not None and keyword.key in used
    ]
    return f"{', '.join(fixed)}." if fixed else ""


def _game_number(node: nodes.Expr) -> object:
    match node:
        case nodes.Getattr(node=nodes.Name(name="game"), attr=name) if name in GAME._fields:
            return getattr(GAME, name)
        case nodes.Getitem(node=whole, arg=nodes.Const(value=0 | 1 as index)):
            return numbers[index] if isinstance(numbers := _game_number(whole), tuple) else None
        case nodes.Const(value=int() as number):
            return number
    return None

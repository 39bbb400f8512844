"""Finding the messages in a source: a Jinja template, a script or a module."""

import io
from typing import Any, Literal, NamedTuple

from jinja2 import Environment, meta, nodes

from printables._game.facts import GAME
from printables._translation import phrases

_FUNCTIONS = {"_": 1, "addition": 1, "ngettext": 2}  # and how many English strings each takes
_NOTE_MARK = "Translators:"
# The calls in a script or a module, each with the places of its English among its arguments.
_CALLS_IN_CODE = {"say": (1,), "sayCount": (1, 2), "translatable": (1,), "phrase": (1,)}


class Found(NamedTuple):
    source: str
    plural: str | None
    meanings: tuple[str, ...]
    edition: str = ""
    twin: str = ""


Scanned = tuple[list[Found], list[str]]  # a template's messages, and the templates that it includes


def scan_code(code: bytes, language: Literal["python", "javascript"]) -> list[Found]:
    from babel.messages.extract import extract  # slow to load, and a sheet does without it

    if not any(name.encode() in code for name in _CALLS_IN_CODE):
        return []
    options: Any = {"parse_template_string": True, "jsx": False}
    calls = extract(
        language, io.BytesIO(code), _CALLS_IN_CODE, [_NOTE_MARK], options, strip_comment_tags=True
    )
    found = []
    for _, english, notes, _ in calls:
        source, plural = (english, None) if isinstance(english, str) else english
        found.append(Found(source, plural, tuple(notes)))
    return found


def scan_template(text: str) -> Scanned:
    environment = Environment()
    tree, notes = environment.parse(text), _notes_by_line(environment, text)
    editions, found = _editions(tree), []
    for call in sorted(tree.find_all(nodes.Call), key=lambda call: call.lineno):
        if texts := _english_of(call):
            note, fixed = notes.get(call.lineno, ""), _fixed_numbers(call, phrases.placeholders(texts[0]))
            meanings, plural = tuple(filter(None, (note, fixed))), next(iter(texts[1:]), None)
            found.append(Found(texts[0], plural, meanings, *editions.get(id(call), ("", ""))))
    return found, list(filter(None, meta.find_referenced_templates(tree)))


def _english_of(call: nodes.Call) -> list[str]:
    wanted = _FUNCTIONS.get(call.node.name, 0) if isinstance(call.node, nodes.Name) else 0
    texts = [
        arg.value for arg in call.args[:wanted] if isinstance(arg, nodes.Const) and isinstance(arg.value, str)
    ]
    return texts if wanted and len(texts) == wanted and texts[0] else []


def _editions(tree: nodes.Template) -> dict[int, tuple[str, str]]:
    """Find the edition and the twin of each call that depends on `giant`, by the call's identity."""
    editions = {}
    for branch in tree.find_all((nodes.CondExpr, nodes.If)):
        match branch:
            case nodes.CondExpr(
                test=nodes.Name(name="giant"), expr1=nodes.Call() as giant, expr2=nodes.Call() as plain
            ):
                editions[id(giant)] = "giant", "".join(_english_of(plain)[:1])
                editions[id(plain)] = "standard", "".join(_english_of(giant)[:1])
            case nodes.If(test=nodes.Not(node=nodes.Name(name="giant"))):
                editions |= _calls_in(branch.body, "standard") | _calls_in(branch.else_, "giant")
            case nodes.If(test=nodes.Name(name="giant")):
                editions |= _calls_in(branch.body, "giant") | _calls_in(branch.else_, "standard")
    return editions


def _calls_in(parts: list[nodes.Node], edition: str) -> dict[int, tuple[str, str]]:
    return {id(call): (edition, "") for part in parts for call in part.find_all(nodes.Call)}


def _notes_by_line(environment: Environment, text: str) -> dict[int, str]:
    """Give each note to every message in the first tag after it that has any."""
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
    """State the placeholders that hold the game's fixed numbers, so that a translator can suit them."""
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

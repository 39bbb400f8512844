"""The messages that the templates hold, each with what a translator needs to know about it."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, TemplateNotFound, meta, nodes

from printables._engine.markup.templates import Templates
from printables._game.facts import GAME
from printables._support.cache import Cache
from printables._support.files import resource
from printables._translation import phrases

_FUNCTIONS = {"_": 1, "addition": 1, "ngettext": 2}  # and how many English strings each takes
_NOTE_MARK = "Translators:"
# In a note, these say which values a placeholder takes.
_FIXED = re.compile(r"\{(\w+)\} is (\d+%?)(?=\.|, \{| and \{)")
_COUNTS = re.compile(r"\{count\} is from (\d{1,3}) to (\d{1,3})")
_GLOSSARY = tomllib.loads(resource("assets", "glossary.toml").read_text(encoding="utf-8"))
_EDITION_NOTES = {
    "": "The Giant edition shares this.",
    "standard": "Standard edition only.",
    "giant": "Giant edition only.",
}


@dataclass
class Message:
    source: str
    plural: str | None
    sheets: list[str] = field(default_factory=list)
    templates: list[str] = field(default_factory=list)
    meanings: list[str] = field(default_factory=list)
    edition: str = ""  # the only one that prints it
    twin: str = ""  # what the other edition prints in its place
    shop_english: tuple[str, ...] | None = None  # None where the shop has no file of rewordings

    @property
    def english(self) -> tuple[str, ...]:
        return self.shop_english or ((self.source,) if self.plural is None else (self.source, self.plural))

    @property
    def fixed(self) -> dict[str, str]:
        """The placeholders whose value never changes."""
        stated = set(_FIXED.findall(" ".join(self.meanings)))
        return {
            name: value for name, value in sorted(stated) if sum(name == other for other, _ in stated) == 1
        }

    @property
    def counts(self) -> range | None:
        """Those that a plural is printed for, where they are known."""
        found = _COUNTS.search(" ".join(self.meanings))
        return range(int(found[1]), int(found[2]) + 1) if found else None

    @property
    def notes(self) -> list[str]:
        words = phrases.TOKEN.sub("", f"{self.source} {self.plural or ''}").replace("Penny Drop", "")
        own = " ".join(self.meanings)
        terms = (
            meaning
            for pattern, meaning in _GLOSSARY.items()
            if re.search(rf"(?i)\b({pattern})\b", words) and meaning.partition(" ")[0] not in own
        )
        editions = [_EDITION_NOTES[self.edition]] if self.templates else []
        return [
            f"On: {', '.join(self.sheets)}.",
            *self.meanings,
            *editions,
            *(terms if self.templates else ()),
        ]


class _Found(NamedTuple):
    source: str
    plural: str | None
    meanings: tuple[str, ...]
    edition: str
    twin: str


DOWNLOAD_PAGE, MAKER_PAGE = PAGES = "download-page", "maker"  # groups of messages that no PDF waits for

Scanned = tuple[list[_Found], list[str]]  # a template's messages, and the templates that it includes


def all_messages(
    templates: Templates, roots: Mapping[str, str], scanned: Cache[str, Scanned]
) -> list[Message]:
    """`roots` gives each sheet's template."""
    messages: dict[str, Message] = {}
    for sheet, root in roots.items():
        for template, found in _reachable(templates, root, set(), scanned):
            message = messages.setdefault(
                found.source, Message(found.source, found.plural, edition=found.edition, twin=found.twin)
            )
            if message.edition != found.edition:
                message.edition = message.twin = ""
            for known, new in (
                (message.sheets, [sheet]),
                (message.templates, [template]),
                (message.meanings, found.meanings),
            ):
                known += [item for item in new if item not in known]
    for page, listed in _page_messages().items():
        for source, note in listed.items():
            singular, _, plural = source.partition(" | ")
            message = messages.setdefault(singular, Message(singular, plural or None))
            message.sheets.append(page)
            message.meanings += [note] if note else []
    return list(messages.values())


@cache
def _page_messages() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("assets", "page-messages.toml").read_text(encoding="utf-8"))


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
    editions, found = _editions(tree), []
    for call in sorted(tree.find_all(nodes.Call), key=lambda call: call.lineno):
        if texts := _english_of(call):
            note, fixed = notes.get(call.lineno, ""), _fixed_numbers(call, phrases.placeholders(texts[0]))
            meanings, plural = tuple(filter(None, (note, fixed))), next(iter(texts[1:]), None)
            found.append(_Found(texts[0], plural, meanings, *editions.get(id(call), ("", ""))))
    return found, list(filter(None, meta.find_referenced_templates(tree)))


def _english_of(call: nodes.Call) -> list[str]:
    wanted = _FUNCTIONS.get(call.node.name, 0) if isinstance(call.node, nodes.Name) else 0
    texts = [
        arg.value for arg in call.args[:wanted] if isinstance(arg, nodes.Const) and isinstance(arg.value, str)
    ]
    return texts if wanted and len(texts) == wanted and texts[0] else []


def _editions(tree: nodes.Template) -> dict[int, tuple[str, str]]:
    """The edition and the twin of each call that depends on `giant`, by the call's identity."""
    editions = {}
    for branch in tree.find_all((nodes.CondExpr, nodes.If)):
        match branch:
            case nodes.CondExpr(
                test=nodes.Name(name="giant"), expr1=nodes.Call() as giant, expr2=nodes.Call() as plain
            ):
                editions[id(giant)] = "giant", "".join(_english_of(plain)[:1])
                editions[id(plain)] = "standard", "".join(_english_of(giant)[:1])
            case nodes.If(test=nodes.Not(node=nodes.Name(name="giant")), body=body):
                editions |= {
                    id(call): ("standard", "") for part in body for call in part.find_all(nodes.Call)
                }
    return editions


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

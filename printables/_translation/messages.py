"""The messages that the templates hold, each with what a translator needs to know about it."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from jinja2 import TemplateNotFound

from printables._engine.markup.templates import Templates
from printables._support.cache import Cache
from printables._support.files import resource
from printables._translation import phrases
from printables._translation.page_messages import PageMessages
from printables._translation.scanning import Found, Scanned, scan_template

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

    @cached_property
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


def all_messages(
    templates: Templates, roots: Mapping[str, str], scanned: Cache[str, Scanned], of_pages: PageMessages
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
            _add_new(message.sheets, [sheet])
            _add_new(message.templates, [template])
            _add_new(message.meanings, found.meanings)
    for page, on_page in of_pages.items():
        for found in on_page:
            message = messages.setdefault(found.source, Message(found.source, found.plural))
            _add_new(message.sheets, [page])
            _add_new(message.meanings, found.meanings)
    return list(messages.values())


def _add_new(known: list[str], items: Iterable[str]) -> None:
    known += [item for item in items if item not in known]


def included_templates(templates: Templates, roots: Iterable[str], scanned: Cache[str, Scanned]) -> set[str]:
    seen: set[str] = set()
    for root in roots:
        list(_reachable(templates, root, seen, scanned))
    return seen


def _reachable(
    templates: Templates, name: str, seen: set[str], scanned: Cache[str, Scanned]
) -> Iterator[tuple[str, Found]]:
    seen.add(name)
    try:
        label, text = templates.source(name)
    except TemplateNotFound:  # building the sheet reports that, with its line
        return
    with templates.explaining_faults(label):
        found, included = scanned.get(text, lambda: scan_template(text))
    yield from ((name, message) for message in found)
    for other in included:
        if other not in seen:
            yield from _reachable(templates, other, seen, scanned)

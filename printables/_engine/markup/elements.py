"""The tree of styled elements that layout reads."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printables._engine.markup.styles import Style
from printables._engine.markup.vocabulary import NOT_BLOCKS, NOT_PICTURES, PARAGRAPHS
from printables._support.problems import Place, PrintablesError, Problem

POSITION = "_position"  # an attribute of numbered items, so a list split between pages keeps counting
_NOT_SPOKEN = re.compile("[\u00ad\u200b\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True, slots=True, eq=False)
class Element:
    tag: str
    attributes: Mapping[str, str]
    style: Style
    children: tuple["Element | str", ...]
    place: Place  # the template's file and line

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if not isinstance(child, str)]

    @property
    def is_block(self) -> bool:
        return self.tag not in NOT_BLOCKS

    @property
    def is_row(self) -> bool:
        return self.tag == "row" and not self.style.stack

    @property
    def is_picture(self) -> bool:
        return self.tag not in NOT_PICTURES

    @property
    def holds_blocks(self) -> bool:
        return any(child.is_block for child in self.elements)

    @property
    def is_text(self) -> bool:
        return self.tag in PARAGRAPHS or (self.tag in ("li", "td", "th") and not self.holds_blocks)

    @property
    def plain_text(self) -> str:
        return " ".join(_NOT_SPOKEN.sub("", "".join(self.text_pieces())).split())

    def text_pieces(self) -> Iterator[str]:
        for child in self.children:
            if isinstance(child, str):
                yield child
            elif child.tag != "field":
                yield from child.text_pieces()
                yield " " if child.is_block else ""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.elements:
            yield from child.walk()

    def child(self, tag: str) -> "Element | None":
        return next((child for child in self.elements if child.tag == tag), None)

    @property
    def value_names(self) -> list[str]:
        """The values that differ from one copy of the sheet to the next."""
        if self.tag == "value":
            return [self.attributes["name"]]
        return [name for child in self.children if not isinstance(child, str) for name in child.value_names]

    def with_values(self, values: Mapping[str, str]) -> "Element":
        """Values put in their places. A sentence about a missing value is left out whole."""
        if not (names := self.value_names):
            return self
        if self.holds_blocks or self.tag in ("table", "tr", "ol", "ul"):
            return self.holding(*(child.with_values(values) for child in self.elements))
        if not all(name in values for name in names):
            return self.holding(*(child for child in self.elements if child.tag == "field"))
        return self.holding(*(_filled(child, values) for child in self.children))

    def holding(self, *children: "Element | str") -> "Element":
        return Element(self.tag, self.attributes, self.style, children, self.place)

    def problem(self, text: str, origin: Place | None = None) -> Problem:
        """At the origin of the text in question, or else in the template."""
        return Problem(text, origin or self.place._replace(part=f"<{self.tag}>"))

    def error(self, text: str) -> PrintablesError:
        return PrintablesError(self.problem(text))


def _filled(child: Element | str, values: Mapping[str, str]) -> Element | str:
    if isinstance(child, str):
        return child
    return values[child.attributes["name"]] if child.tag == "value" else child.with_values(values)

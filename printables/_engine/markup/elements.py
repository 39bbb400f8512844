"""The tree of styled elements that layout reads."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from printables._engine.markup.styles import Style
from printables._engine.markup.vocabulary import BLOCKS
from printables._support.problems import PrintablesError

POSITION = "_position"  # an attribute of numbered items, so a list split between pages keeps counting
_NOT_SPOKEN = re.compile("[\u00ad\u200b\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True, slots=True, eq=False)
class Element:
    tag: str
    attributes: Mapping[str, str]
    style: Style
    children: tuple["Element | str", ...]
    place: str  # the template's file and line

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if not isinstance(child, str)]

    @property
    def holds_blocks(self) -> bool:
        return any(child.tag in BLOCKS for child in self.elements)

    @property
    def plain_text(self) -> str:
        return " ".join(_NOT_SPOKEN.sub("", "".join(self._strings())).split())

    def _strings(self) -> Iterator[str]:
        for child in self.children:
            if isinstance(child, str):
                yield child
            elif child.tag != "field":
                yield from child._strings()
                yield " " if child.tag in BLOCKS else ""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.elements:
            yield from child.walk()

    def child(self, tag: str) -> "Element | None":
        return next((child for child in self.elements if child.tag == tag), None)

    @property
    def value_names(self) -> list[str]:
        """The values, such as a player's name, that differ from one copy of the sheet to the next."""
        return [element.attributes["name"] for element in self.walk() if element.tag == "value"]

    def with_values(self, values: Mapping[str, str]) -> "Element":
        """Values put in their places. A sentence about a missing value is left out whole."""
        if not (names := self.value_names):
            return self
        if self.holds_blocks or self.tag in ("table", "tr", "ol", "ul"):
            return replace(self, children=tuple(child.with_values(values) for child in self.elements))
        if not all(name in values for name in names):
            return replace(self, children=tuple(child for child in self.elements if child.tag == "field"))
        return replace(self, children=tuple(_filled(child, values) for child in self.children))

    def error(self, problem: str) -> PrintablesError:
        return PrintablesError(f"{self.place}, <{self.tag}>: {problem}")


def _filled(child: Element | str, values: Mapping[str, str]) -> Element | str:
    if isinstance(child, str):
        return child
    return values[child.attributes["name"]] if child.tag == "value" else child.with_values(values)

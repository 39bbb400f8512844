"""The elements that a template may use, what each may hold, and its attributes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from printables._game.facts import GAME


class Attribute(NamedTuple):
    pattern: str
    choices: str
    required: bool = False


class Kind(NamedTuple):
    children: frozenset[str] = frozenset()
    has_text: bool = False
    attributes: Mapping[str, Attribute] = MappingProxyType({})


def _whole(least: int, most: int, required: bool = False) -> Attribute:
    return Attribute("|".join(map(str, range(least, most + 1))), f"a number from {least} to {most}", required)


def _either(*choices: str, required: bool = False) -> Attribute:
    return Attribute("|".join(choices), f"one of {', '.join(choices)}", required)


HEADINGS = ("h1", "h2", "h3")
PARAGRAPHS = frozenset({*HEADINGS, "p"})
INLINE = frozenset({"b", "i", "value", "field"})
# The text inside a picture is its description for screen readers.
PICTURES = frozenset({"board", "die", "odds", "qr", "logo", "icon"})
ORNAMENTS = frozenset({"hr", "ruler"})
BLOCKS = PARAGRAPHS | PICTURES | ORNAMENTS | {"section", "column", "row", "ol", "ul", "table"}

_NAME = Attribute("[a-z0-9-]+", "small letters, digits and hyphens", required=True)
_SPANS = {"colspan": _whole(1, 20), "rowspan": _whole(1, 20)}
_FACE = _whole(1, GAME.drop_hole)

VOCABULARY: Mapping[str, Kind] = {
    "sheet": Kind(
        BLOCKS | {"title", "header", "footer"},
        attributes={"layout": _either("page", "two-up", "flow"), "columns": _whole(1, 4)},
    ),
    "title": Kind(frozenset({"b", "i"}), has_text=True),
    **dict.fromkeys(("header", "footer", "section", "column", "row"), Kind(BLOCKS)),
    **dict.fromkeys(PARAGRAPHS, Kind(INLINE, has_text=True)),
    **dict.fromkeys(("b", "i"), Kind(INLINE - {"field"}, has_text=True)),
    **dict.fromkeys(("ol", "ul"), Kind(frozenset({"li"}))),
    "li": Kind(INLINE | BLOCKS, has_text=True),
    "table": Kind(frozenset({"tr"})),
    "tr": Kind(frozenset({"th", "td"})),
    **dict.fromkeys(("th", "td"), Kind(INLINE | BLOCKS, has_text=True, attributes=_SPANS)),
    "value": Kind(
        attributes={
            "name": Attribute("player-[1-9][0-9]?|table|pages?", "player-1, table, page or pages", True)
        }
    ),
    "field": Kind(
        frozenset({"b", "i", "value"}),
        has_text=True,
        attributes={
            "name": _NAME,
            "type": _either("text", "number"),
            "sum": Attribute("[a-z0-9 -]+", "names of other fields, with spaces between"),
        },
    ),
    **dict.fromkeys(ORNAMENTS, Kind()),
    **{
        tag: Kind(frozenset({"b", "i"}), has_text=True, attributes=attributes)
        for tag, attributes in {
            "die": {"value": _FACE._replace(required=True)},
            "board": {
                "filled": Attribute(
                    f"[1-{GAME.holes} ]*", f"holes from 1 to {GAME.holes}, with spaces between"
                ),
                "roll": _FACE,
            },
            "odds": {"count": _whole(0, GAME.drop_hole, required=True)},
            "qr": {"href": Attribute("(?s).+", "a web address", required=True)},
            "icon": {"name": _either("emblem", "penny", "chip", "warning", required=True)},
            "logo": {},
        }.items()
    },
}

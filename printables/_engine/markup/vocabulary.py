"""The elements that a template may use, what each may hold, and its attributes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from printables._engine.markup import sizes


class Attribute(NamedTuple):
    pattern: str
    choices: str
    required: bool = False


class ElementType(NamedTuple):
    children: frozenset[str] = frozenset()
    has_text: bool = False
    attributes: Mapping[str, Attribute] = MappingProxyType({})
    needs_words: bool = False  # for screen readers


Vocabulary = Mapping[str, ElementType]

HEADINGS = ("h1", "h2", "h3")
PARAGRAPHS = frozenset({*HEADINGS, "p"})
INLINE = frozenset({"b", "i", "value", "field"})
ORNAMENTS = frozenset({"hr", "ruler"})
_BOXES = frozenset({"section", "column", "row", "ol", "ul", "table"})
NOT_BLOCKS = INLINE | {"sheet", "side", "fold", "title", "header", "footer", "li", "tr", "th", "td"}
NOT_PICTURES = NOT_BLOCKS | PARAGRAPHS | _BOXES

_EMPHASIS = frozenset({"b", "i"})
_ADDRESS = Attribute("(?s).*", "a web address", required=True)
_POINTS = Attribute("[1-9][0-9]{1,2}", "a number of points from 10 to 999")


def whole_number(least: int, most: int, required: bool = False) -> Attribute:
    return Attribute("|".join(map(str, range(least, most + 1))), f"a number from {least} to {most}", required)


def one_of(*choices: str, required: bool = False) -> Attribute:
    return Attribute("|".join(choices), f"one of {', '.join(choices)}", required)


def picture(needs_words: bool = True, **attributes: Attribute) -> ElementType:
    """Declare a picture's element. The text inside it is its description for screen readers."""
    return ElementType(_EMPHASIS, True, attributes, needs_words)


def vocabulary(pictures: Vocabulary, value_name: Attribute) -> Vocabulary:
    """List our elements, with the caller's pictures and its names for what differs from copy to copy."""
    pictures = {"qr": picture(href=_ADDRESS), "logo": picture(), **pictures}
    blocks = PARAGRAPHS | _BOXES | ORNAMENTS | set(pictures)
    sheet = {
        "layout": one_of("page", "two-up", "flow"),
        "size": Attribute(sizes.SIZE, sizes.SIZE_CHOICES),
        "bleed": Attribute(sizes.LENGTH, sizes.BLEED_CHOICES),
        "folds": whole_number(0, 3),
        "columns": whole_number(1, 4),
        "column-width": _POINTS,
        "supports": Attribute("[a-z -]*", "names of options, with spaces between"),
    }
    spans = {"colspan": whole_number(1, 20), "rowspan": whole_number(1, 20), "width": _POINTS}
    field = {
        "name": Attribute("[a-z0-9-]+", "small letters, digits and hyphens", required=True),
        "type": one_of("text", "number"),
        "sum": Attribute("[a-z0-9 -]+", "names of other fields, with spaces between"),
    }
    return {
        "sheet": ElementType(blocks | {"title", "header", "footer", "side"}, attributes=sheet),
        "side": ElementType(blocks | {"fold"}),
        "fold": ElementType(attributes={"number": whole_number(1, 3, required=True)}),
        "title": ElementType(_EMPHASIS, has_text=True, needs_words=True),
        **dict.fromkeys(("header", "footer"), ElementType(blocks)),
        **dict.fromkeys(("section", "column", "row"), ElementType(blocks | {"fold"})),
        **dict.fromkeys(HEADINGS, ElementType(INLINE, has_text=True)),
        "p": ElementType(INLINE, has_text=True, attributes={"href": _ADDRESS._replace(required=False)}),
        **dict.fromkeys(_EMPHASIS, ElementType(INLINE - {"field"}, has_text=True)),
        **dict.fromkeys(("ol", "ul"), ElementType(frozenset({"li"}))),
        "li": ElementType(INLINE | blocks, has_text=True),
        "table": ElementType(frozenset({"tr"})),
        "tr": ElementType(
            frozenset({"th", "td"}), attributes={"key": Attribute("(?s).{0,40}", "a few letters")}
        ),
        **dict.fromkeys(("th", "td"), ElementType(INLINE | blocks, has_text=True, attributes=spans)),
        "value": ElementType(attributes={"name": value_name}),
        "field": ElementType(_EMPHASIS | {"value"}, has_text=True, attributes=field, needs_words=True),
        **dict.fromkeys(ORNAMENTS, ElementType()),
        **pictures,
    }

"""What a template's elements must keep to, beyond where each may stand."""

import re

from printables._engine.markup import sizes
from printables._engine.markup.elements import Element
from printables._engine.markup.vocabulary import INLINE, ElementType
from printables._support import limits
from printables._support.phrasing import quote, suggest


def check_attributes(element: Element, element_type: ElementType) -> None:
    valid = element_type.attributes
    for name, value in element.attributes.items():
        if name not in valid:
            raise element.error(f"it has no attribute {quote(name)}. {suggest(name, [*valid, 'class'])}")
        if not re.fullmatch(valid[name].pattern, value):
            raise element.error(f"{name} cannot be {quote(value)}. Give {valid[name].choices}.")
    for name, attribute in valid.items():
        if attribute.required and name not in element.attributes:
            raise element.error(f'it needs {name}="…", with {attribute.choices}.')


def check_content(element: Element, element_type: ElementType) -> None:
    tags = {child.tag for child in element.elements}
    has_words = any(isinstance(child, str) and child.strip() for child in element.children)
    if element.holds_blocks and (has_words or tags & INLINE):
        raise element.error("it mixes loose text with blocks. Put the text inside <p> and </p>.")
    if has_words and len(element.plain_text) > limits.PARAGRAPH_CHARACTERS:
        raise element.error(
            f"it holds over {limits.PARAGRAPH_CHARACTERS:,} characters. Divide it into paragraphs."
        )
    if element_type.needs_words and not element.plain_text:
        raise element.error(
            f"it needs words for screen readers, between <{element.tag}> and </{element.tag}>."
        )


def check_shape(sheet: Element) -> None:
    attributes = sheet.attributes
    layout = attributes.get("layout", "page")
    if "size" in attributes and sizes.size_in_points(attributes["size"]) is None:
        raise sheet.error(f"size cannot be {quote(attributes['size'])}. Give {sizes.SIZE_CHOICES}.")
    if "bleed" in attributes and sizes.bleed_in_points(attributes["bleed"]) is None:
        raise sheet.error(f"bleed cannot be {quote(attributes['bleed'])}. Give {sizes.BLEED_CHOICES}.")
    if "bleed" in attributes and "size" not in attributes:
        raise sheet.error('only a piece of its own size has a bleed. Add size="4x6in", or remove the bleed.')
    if "size" in attributes and layout == "two-up":
        raise sheet.error("a piece of its own size is one to a page. Remove the layout, or the size.")
    if not sheet.child("side") and (folds := [one for one in sheet.walk() if one.tag == "fold"]):
        raise folds[0].error("put it inside a <side>.")
    if sheet.child("side") and layout != "page":
        raise sheet.error("each <side> is one whole page. Remove the layout, or the sides.")
    if sheet.child("side") and sheet.holds_blocks:
        raise next(child for child in sheet.elements if child.is_block).error("put it inside a <side>.")


def check_sheet(sheet: Element) -> None:
    if sheet.child("title") is None:
        raise sheet.error("it needs a <title>, which PDF viewers show and screen readers announce.")
    tags = [child.tag for child in sheet.elements]
    for tag in ("title", "header", "footer"):
        if tags.count(tag) > 1:
            raise sheet.error(f"it has more than one <{tag}>. Keep one.")
    fields = [element for element in sheet.walk() if element.tag == "field"]
    for shared in (child for child in sheet.elements if child.tag in ("header", "footer")):
        if "side" in tags and any(element.tag == "field" for element in shared.walk()):
            raise shared.error("it is on every side, so it can hold no field. Put the field in a <side>.")
    names: set[str] = set()
    for element in fields:
        if element.attributes["name"] in names:
            raise element.error(f"another field is named {element.attributes['name']} too. Rename one.")
        names.add(element.attributes["name"])
    for element in fields:
        for name in element.attributes.get("sum", "").split():
            if name not in names:
                raise element.error(f"there is no field {quote(name)} to add up. {suggest(name, names)}")

"""Clickable addresses."""

from printables._engine.layout.frames import Frame, Link, Placed, Tag
from printables._engine.markup.elements import Element
from printables._engine.markup.origins import origin_of
from printables._support.problems import PrintablesError
from printables._support.web_addresses import scannable


def address_of(element: Element) -> str:
    try:
        return scannable(element.attributes["href"])
    except ValueError as error:
        raise PrintablesError(element.problem(str(error), origin_of(element.attributes["href"]))) from None


def linked(lines: Frame, element: Element) -> Frame:
    """With a link over its lines, and no wider than they are."""
    if not lines.items:
        return lines
    left = min(x for x, _, _ in lines.items)
    right = max(x + item.width for x, _, item in lines.items)
    address = address_of(element)
    link = Link(right - left, lines.height, address, element.plain_text or address)
    whole = Frame(lines.width, lines.height, (*lines.items, Placed(left, 0, link)), Tag("Link"))
    return Frame(lines.width, lines.height, (Placed(0, 0, whole),))

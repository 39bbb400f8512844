"""Turning picture elements into frames of the right size."""

from dataclasses import replace

from printables._engine.layout import qr, text
from printables._engine.layout.context import DoesNotFit, Pass
from printables._engine.layout.frames import Art, Frame, Placed, Tag
from printables._engine.layout.shapes import Shape
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Style
from printables._engine.print_standard import INCH
from printables._game import artwork, board
from printables._game.artwork import ICON_GRID
from printables._game.facts import GAME

_DEFAULT_SIZE = 24.0
_DEFAULT_RULE = 6.0


def natural_width(element: Element, attempt: Pass) -> float:
    style = element.style
    if element.tag == "ruler":
        return INCH
    if element.tag == "logo":
        logo = attempt.surroundings.logo
        if logo is None:
            raise element.error(
                "the settings name no logo. Put it inside {% if shop.logo %} and {% endif %}."
            )
        return min(style.width or INCH, (style.height or _DEFAULT_SIZE) * logo.width / logo.height)
    return (style.width or _DEFAULT_SIZE) * (1 if element.tag == "qr" else attempt.scale)


def draw(element: Element, room: float, attempt: Pass) -> Frame:
    surroundings, style = attempt.surroundings, element.style
    width = natural_width(element, attempt)
    if width > room + 0.01 and element.tag in ("qr", "ruler"):
        raise DoesNotFit(
            element, "It cannot shrink, and its neighbours leave it no room. Shorten their text."
        )
    width = width if element.tag in ("qr", "ruler") else min(width, room)
    if element.tag == "qr":
        return qr.qr_code(element, width)
    tag = Tag("Figure", element.plain_text) if element.plain_text else None
    if element.tag == "logo" and (logo := surroundings.logo):
        bitmap = replace(logo, width=width, height=width * logo.height / logo.width)
        return Frame(width, bitmap.height, (Placed(0, 0, bitmap),), tag)
    shapes, grid_width, grid_height = _drawing(element, room, attempt)
    width = room if element.tag == "hr" else width
    art = Art(width, grid_height * width / grid_width, tuple(shapes), scale=width / grid_width)
    numerals = _numerals(style, art.scale, element.place, attempt) if element.tag == "board" else []
    return Frame(width, art.height, (Placed(0, 0, art), *numerals), tag)


def _drawing(element: Element, room: float, attempt: Pass) -> tuple[list[Shape], float, float]:
    attributes, colours, chips = (
        element.attributes,
        attempt.surroundings.colours,
        attempt.surroundings.with_chips,
    )
    height = element.style.height or _DEFAULT_RULE
    match element.tag, attributes.get("name"):
        case "hr", _:
            return artwork.dovetails(room, height, colours["accent"]), room, height
        case "ruler", _:
            return artwork.ruler(INCH, height, element.style.color), INCH, height
        case "board", _:
            filled = {int(hole) for hole in attributes.get("filled", "").replace(" ", "")}
            roll = int(attributes["roll"]) if "roll" in attributes else None
            return board.board(filled, roll, chips), board.WIDTH, board.HEIGHT
        case "odds", _:
            return artwork.odds(int(attributes["count"]), colours["accent"]), 3 * ICON_GRID, 2 * ICON_GRID
        case "die", _:
            shapes = artwork.die(int(attributes["value"]))
        case _, "emblem":
            shapes = artwork.emblem(chips, colours["accent"])
        case _, "warning":
            shapes = artwork.warning(colours["accent"])
        case _, name:
            shapes = artwork.piece(ICON_GRID / 2, ICON_GRID / 2, ICON_GRID * 0.46, is_chip=name == "chip")
    return shapes, ICON_GRID, ICON_GRID


def _numerals(style: Style, scale: float, place: str, attempt: Pass) -> list[Placed]:
    """Real type, so that it keeps the floor on size. The digits are the board's own in every language."""
    size = max(round(board.NUMERAL_SIZE * scale, 1), style.min_size)
    numeral_style = Style(size=size, min_size=size, weight=700, align="center", leading=1)
    placed = []
    for hole in range(1, GAME.drop_hole + 1):
        numeral = text.set_text(Element("p", {}, numeral_style, (str(hole),), place), size, 0, attempt)
        placed.append(
            Placed(
                board.hole_x(hole) * scale - size / 2,
                board.NUMERAL_MIDDLE * scale - numeral.height / 2,
                numeral,
            )
        )
    return placed

"""The pictures that templates can ask for, as the game hands them to the engine."""

from printables._engine.colours import Colour
from printables._engine.layout.shapes import Drawing
from printables._engine.markup.elements import Element
from printables._engine.markup.vocabulary import Attribute, Vocabulary, one_of, picture, whole_number
from printables._game import artwork, board
from printables._game.artwork import ICON_GRID
from printables._game.facts import GAME

_RULE_HEIGHT = 6.0

PICTURES: Vocabulary = {
    "die": picture(value=whole_number(1, GAME.drop_hole, required=True)),
    "board": picture(
        filled=Attribute(f"[1-{GAME.holes} ]*", f"holes from 1 to {GAME.holes}, with spaces between"),
        roll=whole_number(1, GAME.drop_hole),
        box=one_of("empty", "used", "open"),
    ),
    "odds": picture(count=whole_number(0, GAME.drop_hole, required=True)),
    "icon": picture(
        needs_words=False, name=one_of("emblem", "penny", "chip", "warning", "safe", "caught", required=True)
    ),
}


def draw(element: Element, room: float, *, accent: Colour, with_chips: bool) -> Drawing:
    """Draw one of PICTURES, or the rule that <hr> makes."""
    attributes = element.attributes
    match element.tag, attributes.get("name"):
        case "hr", _:
            height = element.style.height or _RULE_HEIGHT
            return Drawing(artwork.dovetails(room, height, accent.visible_on_white), room, height)
        case "board", _ if attributes.get("box") == "open":
            return board.cut_open()
        case "board", _:
            filled = {int(hole) for hole in attributes.get("filled", "").replace(" ", "")}
            roll = int(attributes["roll"]) if "roll" in attributes else None
            return board.board(filled, roll, with_chips, attributes.get("box") == "used")
        case "odds", _:
            return Drawing(artwork.odds(int(attributes["count"])), 3 * ICON_GRID, 2 * ICON_GRID)
        case "die", _:
            shapes = artwork.die(int(attributes["value"]))
        case _, "emblem":
            shapes = artwork.emblem(with_chips)
        case _, "safe" | "caught" as name:
            shapes = artwork.verdict(name == "safe")
        case _, "warning":
            shapes = artwork.warning(accent.readable_on_white)
        case _, name:
            shapes = artwork.coin(ICON_GRID / 2, ICON_GRID / 2, ICON_GRID * 0.46, is_chip=name == "chip")
    return Drawing(shapes, ICON_GRID, ICON_GRID)

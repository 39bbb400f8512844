"""The sheets' colours: copper, wood, and those mixed from the one accent."""

from printables._engine.colours import INK, WHITE, Colour

COPPER = Colour(0xA0 / 255, 0x4A / 255, 0x1A / 255)
GREY = Colour(0.3, 0.3, 0.3)
TAUPE = Colour(0.38, 0.32, 0.28)
COIN = Colour(0.80, 0.47, 0.24)
COIN_LIGHT = Colour(0.97, 0.80, 0.62)
CHIP = Colour(0.62, 0.22, 0.16)
WOOD = Colour(0.97, 0.90, 0.78)
WOOD_LIGHT = Colour(0.99, 0.94, 0.85)
WOOD_GRAIN = Colour(0.87, 0.73, 0.55)
WOOD_DARK = Colour(0.36, 0.22, 0.12)


def named_colours(accent: Colour) -> dict[str, Colour]:
    return {
        "ink": INK,
        "muted": GREY,
        "white": WHITE,
        "accent": accent,
        "line": accent.toward(TAUPE, 0.4).toward(WHITE, 0.38).visible_on_white,
        "tint": accent.toward(WOOD, 0.68).toward(WHITE, 0.8),
        "band": accent.toward(WOOD, 0.68).toward(WHITE, 0.87),
        "shade": accent.toward(WOOD, 0.68).toward(WHITE, 0.68),
    }

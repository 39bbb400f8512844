"""The small drawings: dice, pennies, chips, signs and ornaments. Each has its own grid of units."""

from math import cos, pi, sin

from printables._engine.colours import INK, WHITE, Colour
from printables._engine.layout.shapes import Rectangle, Shape, circle, line, polygon
from printables._game.facts import GAME
from printables._game.palette import CHIP, COIN, COIN_LIGHT, WOOD, WOOD_DARK

ICON_GRID = 24.0

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def die(
    value: int, x: float = 0, y: float = 0, size: float = ICON_GRID, dark: Colour | None = None
) -> list[Shape]:
    edge, middle = size * 0.045, size / 2
    body = Rectangle(x + edge / 2, y + edge / 2, size - edge, size - edge, size * 0.2)
    pips = (
        circle(x + middle + across * size * 0.235, y + middle + down * size * 0.25, size * 0.088)
        for across, down in _PIPS[value]
    )
    return [Shape((body,), dark or WHITE, dark or INK, edge), Shape(tuple(pips), WHITE if dark else INK)]


def odds(count: int, accent: Colour) -> list[Shape]:
    """Every face of the die in two rows, with `count` of them dark."""
    shapes = []
    for face in range(GAME.drop_hole):
        row, column = divmod(face, 3)
        x, y = column * ICON_GRID + 1.5, row * ICON_GRID + 1.5
        shapes += die(face + 1, x, y, ICON_GRID - 3, accent if face < count else None)
    return shapes


def piece(x: float, y: float, radius: float, is_chip: bool) -> list[Shape]:
    """A penny, or a poker chip, seen face on."""
    rim = radius * 0.09
    disc = circle(x, y, radius - rim / 2)
    if not is_chip:
        glint = line(
            (x - radius * 0.42, y),
            (
                x - radius * 0.42,
                y - radius * 0.23,
                x - radius * 0.23,
                y - radius * 0.42,
                x,
                y - radius * 0.42,
            ),
        )
        return [
            Shape((disc,), COIN, WOOD_DARK, rim),
            Shape((circle(x, y, radius * 0.7), glint), stroke=COIN_LIGHT, line_width=rim),
        ]
    notches = (
        polygon(
            *(
                (x + cos(turn + lean) * radius * reach, y + sin(turn + lean) * radius * reach)
                for lean, reach in ((-0.2, 0.95), (0.2, 0.95), (0.22, 0.66), (-0.22, 0.66))
            )
        )
        for turn in (pi / 2 + step * pi / 3 for step in range(6))
    )
    return [
        Shape((disc,), CHIP),
        Shape((*notches, circle(x, y, radius * 0.46)), WHITE),
        Shape((disc,), stroke=WOOD_DARK, line_width=rim),
    ]


def arrow(x: float, tail: float, tip: float, colour: Colour = INK) -> list[Shape]:
    neck = tip + (4 if tail > tip else -4)
    return [
        Shape((line((x, tail), (x, neck)),), stroke=colour, line_width=1.2),
        Shape((polygon((x - 2.7, neck), (x + 2.7, neck), (x, tip)),), colour),
    ]


def warning(accent: Colour) -> list[Shape]:
    triangle = polygon((12, 2.2), (22.8, 21.4), (1.2, 21.4))
    stroke = polygon((10.7, 8.6), (13.3, 8.6), (12.7, 15.4), (11.3, 15.4))
    return [Shape((triangle,), WHITE, accent, 1.5), Shape((stroke, circle(12, 18, 1.3)), INK)]


def emblem(is_chip: bool, accent: Colour) -> list[Shape]:
    """A piece dropping into a slotted block, inside a ring."""
    ring = circle(12, 12, 11.6)
    inner = circle(12, 12, 10.5)
    above_slot = Rectangle(0, 0, ICON_GRID, 15.3)
    grain = (
        line((1, 18.6), (7, 17.6, 11, 19.6, 23, 18.1)),
        line((1, 20.3), (8, 19.7, 14, 21.4, 23, 19.8)),
    )
    return [
        Shape((Rectangle(0, 13.6, ICON_GRID, 11),), WOOD, WOOD_DARK, 0.35, clip=inner),
        Shape(grain, stroke=COIN, line_width=0.25, clip=inner),
        Shape((Rectangle(5.6, 14.6, 12.8, 1.4, 0.7),), WOOD_DARK),
        *(shape._replace(clip=above_slot) for shape in piece(12, 11, 5.6, is_chip)),
        Shape(
            (line((9.6, 3.1), (9.6, 4.7)), line((12, 2.4), (12, 4.2)), line((14.4, 3.1), (14.4, 4.7))),
            stroke=accent,
            line_width=0.4,
        ),
        Shape((ring,), stroke=accent, line_width=0.7),
        Shape((inner,), stroke=accent, line_width=0.25),
    ]


def dovetails(width: float, height: float, accent: Colour) -> list[Shape]:
    """A rule drawn as the seam of a dovetail joint."""
    edge = 0.8
    top, bottom = edge / 2, height - edge / 2
    count = max(round(width / (height * 3.4)), 1)
    pitch, flare = width / count, height * 0.3
    seam: list[tuple[float, float]] = [(0, top)]
    for tail in range(count):
        left, right = (tail + 0.25) * pitch, (tail + 0.75) * pitch
        seam += [
            (left + flare / 2, top),
            (left - flare / 2, bottom),
            (right + flare / 2, bottom),
            (right - flare / 2, top),
        ]
    seam.append((width, top))
    return [Shape((polygon(*seam),), WOOD), Shape((line(*seam),), stroke=accent, line_width=edge)]

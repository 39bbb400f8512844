"""The small drawings: dice, pennies, chips, signs and ornaments. Each has its own grid of units."""

from math import cos, pi, sin

from printables._engine.colours import INK, WHITE, Colour
from printables._engine.layout.shapes import Rectangle, Shape, circle, line, polygon
from printables._game.facts import GAME
from printables._game.palette import CHIP, COIN, COIN_LIGHT, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT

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


def odds(count: int) -> list[Shape]:
    """Every face of the die in two rows, with `count` of them dark, as being caught is on the rules."""
    shapes = []
    for face in range(GAME.drop_hole):
        row, column = divmod(face, 3)
        x, y = column * ICON_GRID + 1.5, row * ICON_GRID + 1.5
        shapes += die(face + 1, x, y, ICON_GRID - 3, INK if face < count else None)
    return shapes


def coin(x: float, y: float, radius: float, is_chip: bool) -> list[Shape]:
    """A penny, or a poker chip, seen face on."""
    rim = radius * 0.09
    disc = circle(x, y, radius - rim / 2)
    if not is_chip:
        # A cent sign: a numeral would be taken for the number of a hole.
        curves = (0.28, -0.24), (0.1, -0.47, -0.3, -0.36, -0.3, 0), (-0.3, 0.36, 0.1, 0.47, 0.28, 0.24)
        letter = line(*(tuple((x, y)[n % 2] + at * radius for n, at in enumerate(step)) for step in curves))
        bar = line((x + radius * 0.06, y - radius * 0.56), (x + radius * 0.06, y + radius * 0.56))
        return [
            Shape((disc,), COIN, WOOD_DARK, rim),
            Shape((circle(x, y, radius * 0.74),), COIN_LIGHT),
            Shape((letter,), stroke=WOOD_DARK, line_width=radius * 0.17),
            Shape((bar,), stroke=WOOD_DARK, line_width=radius * 0.1),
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


def arrow(x: float, tail: float, tip: float) -> list[Shape]:
    neck = tip + (4 if tail > tip else -4)
    return [
        Shape((line((x, tail), (x, neck)),), stroke=INK, line_width=1.2),
        Shape((polygon((x - 2.7, neck), (x + 2.7, neck), (x, tip)),), INK),
    ]


def warning(accent: Colour) -> list[Shape]:
    triangle = polygon((12, 2.2), (22.8, 21.4), (1.2, 21.4))
    stroke = polygon((10.7, 8.6), (13.3, 8.6), (12.7, 15.4), (11.3, 15.4))
    return [Shape((triangle,), WHITE, accent, 1.5), Shape((stroke, circle(12, 18, 1.3)), INK)]


def verdict(is_safe: bool) -> list[Shape]:
    """A tick, or a white cross on a dark disc."""
    if is_safe:
        return [Shape((line((4, 13), (10, 19), (20, 5)),), stroke=INK, line_width=2.4)]
    cross = line((7, 7), (17, 17)), line((17, 7), (7, 17))
    return [Shape((circle(12, 12, 12),), INK), Shape(cross, stroke=WHITE, line_width=3.2)]


def emblem(is_chip: bool) -> list[Shape]:
    """A piece going into the slot of a finger-jointed box."""
    lid = polygon((3, 11.4), (21, 11.4), (23.6, 15.4), (0.4, 15.4))
    front = Rectangle(0.4, 15.4, 23.2, 8.2)
    fingers = (Rectangle(x, y, 2.6, 1.64) for x in (0.4, 21) for y in (17.04, 20.32))
    grain = line((4.4, 18.4), (9, 17.3, 13, 19.5, 19.6, 18)), line((4.4, 21), (9, 20.3, 14, 22, 19.6, 20.6))
    return [
        Shape((lid,), WOOD_LIGHT),
        Shape((front,), WOOD),
        Shape(grain, stroke=WOOD_GRAIN, line_width=0.35),
        Shape(tuple(fingers), WOOD_GRAIN, WOOD_DARK, 0.25),
        Shape((lid, front), stroke=WOOD_DARK, line_width=0.5),
        Shape((Rectangle(5, 12.7, 14, 1.5, 0.75),), WOOD_DARK),
        *(shape._replace(clip=Rectangle(0, 0, ICON_GRID, 13.6)) for shape in coin(12, 7.6, 7.2, is_chip)),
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

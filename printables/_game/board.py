"""The drawing of the board, and of what a roll does to it."""

from collections.abc import Collection

from printables._engine.colours import INK, WHITE
from printables._engine.layout.shapes import Ellipse, Rectangle, Shape, line, polygon
from printables._game.artwork import arrow, piece
from printables._game.facts import GAME
from printables._game.palette import CHIP, COIN, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT

WIDTH, HEIGHT = 126.0, 66.0
NUMERAL_MIDDLE, NUMERAL_SIZE = 46.6, 9.0

_BACK, _SLOTS, _FRONT, _FLOOR = 28.0, 34.0, 40.0, 65.5
_PITCH, _RADIUS = 18.2, 7.2
_EDGE = 0.8


def hole_x(hole: int) -> float:
    return WIDTH / 2 + (hole - (GAME.drop_hole + 1) / 2) * _PITCH


def board(filled: Collection[int], roll: int | None, with_chips: bool) -> list[Shape]:
    shapes = _box()
    caught = roll in filled
    for hole in sorted(filled):
        if caught:
            shapes += _airborne(hole, with_chips) + arrow(hole_x(hole), 9.5, 0.3)
        else:
            above_slot = Rectangle(0, 0, WIDTH, _SLOTS + 0.9)
            standing = piece(hole_x(hole), _SLOTS - 3.6, _RADIUS, with_chips)
            shapes += [shape._replace(clip=above_slot) for shape in standing]
    if roll is not None and not caught:
        shapes += piece(hole_x(roll), 8.4, _RADIUS, with_chips) + arrow(hole_x(roll), 17.6, 31)
    if roll == GAME.drop_hole:
        shapes += _inside_of_box(with_chips)
    return shapes


def _airborne(hole: int, with_chips: bool) -> list[Shape]:
    x = hole_x(hole)
    trail = (line((x + side, 27.2), (x + side, 30.6)) for side in (-2.4, 0, 2.4))
    return [*piece(x, 18.4, _RADIUS, with_chips), Shape(tuple(trail), stroke=INK, line_width=0.5)]


def _box() -> list[Shape]:
    left, right = _EDGE / 2, WIDTH - _EDGE / 2
    top = polygon((left + 6, _BACK), (right - 6, _BACK), (right, _FRONT), (left, _FRONT))
    front = Rectangle(left, _FRONT, right - left, _FLOOR - _FRONT)
    finger = (_FLOOR - _FRONT) / 5
    fingers = (
        Rectangle(x, _FRONT + row * finger, 5.5, finger) for x in (left, right - 5.5) for row in (1, 3)
    )
    grain = (
        line((7, 55.5), (28, 52.5, 44, 57.5, 66, 55), (84, 53, 102, 56, 119, 54)),
        line((7, 59.5), (22, 58, 30, 58, 40, 59), (56, 60.5, 84, 57, 119, 58.8)),
        line((7, 62.8), (36, 61.4, 70, 64, 119, 62)),
    )
    slots = (
        Rectangle(hole_x(hole) - 7.8, _SLOTS - 1.5, 15.6, 3, 1.5) for hole in range(1, GAME.drop_hole + 1)
    )
    return [
        Shape((top,), WOOD_LIGHT),
        Shape((front,), WOOD),
        Shape(grain, stroke=WOOD_GRAIN, line_width=0.5),
        Shape(tuple(fingers), WOOD_GRAIN, WOOD_DARK, 0.35),
        Shape((top, front), stroke=WOOD_DARK, line_width=_EDGE),
        Shape(tuple(slots), WOOD_DARK),
    ]


def _inside_of_box(with_chips: bool) -> list[Shape]:
    """A cutaway, showing where the piece comes to lie."""
    x = hole_x(GAME.drop_hole)
    window, fallen = Rectangle(x - 12.5, 53, 22, 10.4, 2.5), Ellipse(x - 1.5, 58.6, _RADIUS, 2.6)
    stripes = (Rectangle(fallen.x + side - 0.9, fallen.y - 3, 1.8, 6) for side in (-4, 0, 4))
    return [
        Shape((window,), WOOD_LIGHT, WOOD_DARK, 0.5, dash=(1.5, 1.1)),
        Shape((fallen,), CHIP if with_chips else COIN),
        *([Shape(tuple(stripes), WHITE, clip=fallen)] if with_chips else []),
        Shape((fallen,), stroke=WOOD_DARK, line_width=0.5),
    ]

"""The drawing of the board, and of what a roll does to it."""

from collections.abc import Collection

from printables._engine.colours import INK, WHITE
from printables._engine.layout.shapes import (
    Drawing,
    Ellipse,
    Label,
    Rectangle,
    Shape,
    circle,
    line,
    moved_up,
    polygon,
)
from printables._game.artwork import arrow, coin
from printables._game.facts import GAME
from printables._game.palette import CHIP, COIN, WOOD, WOOD_DARK, WOOD_GRAIN, WOOD_LIGHT

_WIDTH, _HEIGHT = 126.0, 66.0
_BACK, _SLOTS, _FRONT, _NUMERALS, _FLOOR = 26.0, 32.0, 38.0, 46.4, 65.5
_PITCH, _RADIUS = 18.2, 7.4
_NUMERAL_SIZE = 9.0
_EDGE = 0.8
_CUT_EDGE = (1.5, 1.1)  # dashes
_LYING = 60.6  # the middle of a piece on the floor of the box
_POINTER = 6.0  # how far one reaches outside the game


def board(filled: Collection[int], roll: int | None, with_chips: bool, box_is_used: bool) -> Drawing:
    """Draw the board as the roll finds it, with arrows for what then moves."""
    shapes = _box() + _chute(box_is_used, with_chips)
    if roll == GAME.drop_hole:
        shapes += arrow(_hole_x(roll), 53.4, 58.2 if box_is_used else 62.4)
    caught = roll in filled
    for hole in sorted(filled):
        if caught:
            shapes += coin(_hole_x(hole), 17.6, _RADIUS, with_chips) + arrow(_hole_x(hole), 9, 0.3)
        else:
            above_slot = Rectangle(0, 0, _WIDTH, _SLOTS + 0.9)
            standing = coin(_hole_x(hole), _SLOTS - 4.6, _RADIUS, with_chips)
            shapes += [shape._replace(clip=above_slot) for shape in standing]
    if roll is not None:
        shapes.append(Shape((circle(_hole_x(roll), _NUMERALS, 6.3),), INK if caught else WHITE, INK, 0.9))
    if roll is not None and not caught:
        shapes += coin(_hole_x(roll), 7.8, _RADIUS, with_chips) + arrow(_hole_x(roll), 16.8, 29.4)
    return Drawing(shapes, _WIDTH, _HEIGHT, _numerals(roll if caught else None))


def cut_open() -> Drawing:
    """Draw the game cut open, with one pointer down to the board and one up into the box."""
    lift = _BACK - _POINTER
    inside = Rectangle(10, _NUMERALS + 6 - lift, _WIDTH - 20, _FLOOR - _NUMERALS - 7.6)
    shapes = [
        *(moved_up(shape, lift) for shape in _box()),
        Shape((inside,), WHITE, WOOD_DARK, 0.5, dash=_CUT_EDGE),
    ]
    height = _FLOOR - lift + _POINTER
    for start, end in ((0, _SLOTS - 3.6 - lift), (height, inside.y + inside.height / 2)):
        shapes.append(Shape((line((_WIDTH / 2, start), (_WIDTH / 2, end)),), stroke=INK, line_width=0.9))
        shapes.append(Shape((circle(_WIDTH / 2, end, 1.7),), INK))
    numerals = [numeral._replace(y=numeral.y - 1 - lift) for numeral in _numerals(None)]
    return Drawing(shapes, _WIDTH, height, numerals)


def _numerals(white_one: int | None) -> list[Label]:
    """Number the holes with the board's own digits, in every language."""
    return [
        Label(str(hole), _hole_x(hole), _NUMERALS - 0.3, _NUMERAL_SIZE, WHITE if hole == white_one else INK)
        for hole in range(1, GAME.drop_hole + 1)
    ]


def _hole_x(hole: int) -> float:
    return _WIDTH / 2 + (hole - (GAME.drop_hole + 1) / 2) * _PITCH


def _box() -> list[Shape]:
    left, right = _EDGE / 2, _WIDTH - _EDGE / 2
    top = polygon((left + 6, _BACK), (right - 6, _BACK), (right, _FRONT), (left, _FRONT))
    front = Rectangle(left, _FRONT, right - left, _FLOOR - _FRONT)
    finger = (_FLOOR - _FRONT) / 5
    fingers = (
        Rectangle(x, _FRONT + row * finger, 5.5, finger) for x in (left, right - 5.5) for row in (1, 3)
    )
    grain = (
        line((7, 56.5), (28, 53.5, 44, 58.5, 66, 56), (84, 54, 102, 57, 119, 55)),
        line((7, 60), (22, 58.5, 30, 58.5, 40, 59.5), (56, 61, 84, 57.5, 119, 59.3)),
        line((7, 63), (36, 61.6, 70, 64.2, 119, 62.2)),
    )
    slots = (
        Rectangle(_hole_x(hole) - 7.8, _SLOTS - 1.5, 15.6, 3, 1.5) for hole in range(1, GAME.drop_hole + 1)
    )
    return [
        Shape((top,), WOOD_LIGHT),
        Shape((front,), WOOD),
        Shape(grain, stroke=WOOD_GRAIN, line_width=0.5),
        Shape(tuple(fingers), WOOD_GRAIN, WOOD_DARK, 0.35),
        Shape((top, front), stroke=WOOD_DARK, line_width=_EDGE),
        Shape(tuple(slots), WOOD_DARK),
    ]


def _chute(has_fallen: bool, with_chips: bool) -> list[Shape]:
    """Draw a cutaway under the last hole, which alone goes through to the inside."""
    x = _hole_x(GAME.drop_hole)
    left, right, floor = x - 7.8, x + 7.8, _FLOOR - 1.6
    shaft = polygon((left, _SLOTS + 1.5), (right, _SLOTS + 1.5), (right, floor), (left, floor))
    shapes = [Shape((shaft,), WHITE, WOOD_DARK, 0.5, dash=_CUT_EDGE)]
    return shapes + _lying_piece(x, _LYING, with_chips) if has_fallen else shapes


def _lying_piece(x: float, y: float, is_chip: bool) -> list[Shape]:
    piece = Ellipse(x, y, _RADIUS - 0.5, 2.5)
    stripes = (Rectangle(x + side - 0.9, y - 3, 1.8, 6) for side in (-4, 0, 4))
    return [
        Shape((piece,), CHIP if is_chip else COIN),
        *([Shape(tuple(stripes), WHITE, clip=piece)] if is_chip else []),
        Shape((piece,), stroke=WOOD_DARK, line_width=0.5),
    ]

"""Vector shapes, as plain values."""

from collections.abc import Sequence
from typing import NamedTuple

from printables._engine.colours import Colour
from printables._support.cache import Cache


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0


class Ellipse(NamedTuple):
    x: float
    y: float
    x_radius: float
    y_radius: float


class Outline(NamedTuple):
    """A start, then steps: two numbers are a straight line, six a Bézier curve."""

    steps: tuple[tuple[float, ...], ...]
    closed: bool = False


Part = Rectangle | Ellipse | Outline


class Shape(NamedTuple):
    """Its parts are painted as one path."""

    parts: tuple[Part, ...]
    fill: Colour | None = None
    stroke: Colour | None = None
    line_width: float = 1
    dash: tuple[float, ...] = ()
    clip: Part | None = None


ArtCache = Cache[tuple[Shape, ...], str]  # a preview draws the same art at every keystroke


class Label(NamedTuple):
    """One character in a drawing, by its middle."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour


class Drawing(NamedTuple):
    """On its own grid of units."""

    shapes: Sequence[Shape]
    width: float
    height: float
    labels: Sequence[Label] = ()


def circle(x: float, y: float, radius: float) -> Ellipse:
    return Ellipse(x, y, radius, radius)


def line(*steps: tuple[float, ...]) -> Outline:
    return Outline(steps)


def polygon(*steps: tuple[float, ...]) -> Outline:
    return Outline(steps, closed=True)


def moved_up(shape: Shape, distance: float) -> Shape:
    def moved(part: Part) -> Part:
        if not isinstance(part, Outline):
            return part._replace(y=part.y - distance)
        # Every second number of a step is a y.
        steps = (tuple(at - distance * (n % 2) for n, at in enumerate(step)) for step in part.steps)
        return part._replace(steps=tuple(steps))

    return shape._replace(parts=tuple(map(moved, shape.parts)), clip=shape.clip and moved(shape.clip))

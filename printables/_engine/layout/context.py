"""What layout knows beyond the element in hand, and how it says that something does not fit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from printables._engine.colours import Colour
from printables._engine.layout.frames import Bitmap, Frame
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Sides, Style
from printables._engine.text.fonts import FontFinder
from printables._engine.text.paragraph import Paragraph
from printables._engine.text.shaping import Span, Writing


class DoesNotFit(Exception):
    def __init__(self, element: Element, problem: str) -> None:
        super().__init__(problem)
        self.element, self.problem = element, problem


class Unprintable(Exception):
    def __init__(self, element: Element, clusters: list[str]) -> None:
        super().__init__(*clusters)
        self.element, self.clusters = element, clusters


@dataclass(frozen=True)
class Surroundings:
    writing: Writing
    fonts: FontFinder
    colours: dict[str, Colour]
    number: Callable[[int], str] = str
    with_chips: bool = False
    logo: Bitmap | None = None
    # Shaping does not depend on the size, so every attempt to fit shares it.
    paragraphs: dict[tuple[Span, ...], Paragraph] = field(default_factory=dict)


@dataclass(frozen=True)
class Pass:
    """One attempt at layout, with type and spacing at one scale."""

    surroundings: Surroundings
    scale: float = 1
    cut_words: dict[Element, str] = field(default_factory=dict)  # hyphenated by us, so worth a warning

    def size(self, style: Style) -> float:
        return max(round(style.size * self.scale, 1), style.min_size)

    def gap(self, style: Style) -> float:
        return style.gap * self.scale

    def padding(self, style: Style) -> Sides:
        return style.padding if self.scale == 1 else Sides(*(side * self.scale for side in style.padding))


class Boxes(Protocol):
    """How a table or a list has its children laid out."""

    attempt: Pass

    def frame(self, element: Element, width: float, height: float = 0) -> Frame: ...

    def widths(self, element: Element) -> tuple[float, float]: ...


def offset(alignment: str, spare: float) -> float:
    return spare if alignment in ("end", "bottom") else spare / 2 if alignment in ("center", "middle") else 0

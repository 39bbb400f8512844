"""What layout knows beyond the element in hand, and how it says that something does not fit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from printables._engine.colours import Colour
from printables._engine.layout.frames import Bitmap, Frame
from printables._engine.layout.shapes import Drawing, Rectangle
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Sides, Style
from printables._engine.text.font_finder import FontFinder
from printables._engine.text.paragraph import Paragraph
from printables._engine.text.shaping import Span, Writing
from printables._support.cache import Cache
from printables._support.problems import Place, Problem

ShapedText = Cache[tuple[Span, ...], Paragraph]


class QrSymbol(NamedTuple):
    across: int  # modules, with the quiet zone
    dark_runs: tuple[Rectangle, ...]


QrSymbols = Cache[tuple[str, float], QrSymbol | None]  # by address and size


class DoesNotFit(Exception):
    """`origin` is where the text that is too long was written, if that is not the template."""

    def __init__(self, element: Element, text: str, origin: Place | None = None) -> None:
        super().__init__(text)
        self.origin = origin
        self.problem = element.problem(text, origin)


class Unprintable(Exception):
    """No font has these clusters."""

    def __init__(self, element: Element, clusters: list[str], origin: Place | None) -> None:
        super().__init__(*clusters)
        self.element, self.clusters, self.origin = element, clusters, origin


@dataclass(frozen=True)
class LayoutContext:
    writing: Writing
    fonts: FontFinder
    colours: Mapping[str, Colour]  # with "accent", "line" and "muted"
    draw_picture: Callable[[Element, float], Drawing]  # given the room that it has
    number: Callable[[int], str] = str
    logo: Bitmap | None = None
    # Shaping does not depend on the size, so every attempt to fit shares it.
    shaped_text: ShapedText = field(default_factory=lambda: Cache(2_000))
    qr_symbols: QrSymbols = field(default_factory=lambda: Cache(64))


@dataclass(frozen=True)
class Attempt:
    """One try at layout, with type and spacing at one scale."""

    context: LayoutContext
    scale: float = 1
    warnings: dict[Element, Problem] = field(default_factory=dict)

    def size(self, style: Style) -> float:
        return max(round(style.size * self.scale, 1), style.min_size)

    def gap(self, style: Style) -> float:
        return style.gap * self.scale

    def padding(self, style: Style) -> Sides:
        return style.padding if self.scale == 1 else Sides(*(side * self.scale for side in style.padding))


class Boxes(Protocol):
    """How a table or a list has its children laid out."""

    attempt: Attempt

    def frame(self, element: Element, width: float, height: float = 0) -> Frame: ...

    def widths(self, element: Element) -> tuple[float, float]: ...


def offset(alignment: str, spare: float) -> float:
    return spare if alignment in ("end", "bottom") else spare / 2 if alignment in ("center", "middle") else 0

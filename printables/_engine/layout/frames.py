"""What layout hands to the painter. The order of a frame's items is the reading order."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from printables._engine.colours import Colour
from printables._engine.layout.shapes import Shape
from printables._engine.markup.elements import Element
from printables._engine.text.paragraph import Line


class Tag(NamedTuple):
    """A frame's place in the PDF's structure tree."""

    role: str
    description: str = ""
    attributes: tuple[tuple[str, str | int], ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    width: float
    height: float
    line: Line
    baseline: float
    size: float
    colour: Colour


@dataclass(frozen=True, slots=True)
class Art:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    scale: float = 1
    follows_direction: bool = False  # true of borders and grids; a picture keeps its handedness
    flipped: bool = False


@dataclass(frozen=True, slots=True)
class Bitmap:
    width: float
    height: float
    pixel_size: tuple[int, int]
    rgb: bytes


@dataclass(frozen=True, slots=True)
class Link:
    width: float
    height: float
    address: str
    description: str


@dataclass(frozen=True, slots=True)
class Field:
    width: float
    height: float
    name: str
    tooltip: str
    size: float
    align: str  # left, center or right
    is_number: bool
    adds_up: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """Room kept for text that differs between copies, so that the rest is laid out once."""

    width: float
    height: float
    element: Element


Item: TypeAlias = "Frame | Text | Art | Bitmap | Link | Field | Slot"


class Placed(NamedTuple):
    x: float
    y: float
    item: Item


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    width: float
    height: float
    items: tuple[Placed, ...] = ()
    tag: Tag | None = None


class Copy(NamedTuple):
    """One use of a frame on a page, with what fills its slots this time."""

    x: float
    y: float
    frame: Frame
    fills: Mapping[Slot, Frame]
    begins_sheet: bool = True  # and so a new set of form fields


class Page(NamedTuple):
    width: float
    height: float
    copies: tuple[Copy, ...]
    bleed: float | None = None  # None for a sheet of paper, which is not cut to size


def slots_in(frame: Frame) -> list[Slot]:
    found = []
    for _, _, item in frame.items:
        if isinstance(item, Slot):
            found.append(item)
        elif isinstance(item, Frame):
            found += slots_in(item)
    return found


def text_on(page: Page) -> str:
    """In no particular order within a line, so only for telling two pages apart."""
    return "\n".join(line for copy in page.copies for line in _lines_in(copy.frame, copy.fills))


def _lines_in(frame: Frame, fills: Mapping[Slot, Frame]) -> Iterator[str]:
    for _, _, item in frame.items:
        if isinstance(item, Text):
            yield "".join(text for run in item.line.runs for _, text, _ in run.clusters)
        elif isinstance(item, Frame):
            yield from _lines_in(item, fills)
        elif isinstance(item, Slot) and item in fills:
            yield from _lines_in(fills[item], fills)


def mirrored(frame: Frame) -> Frame:
    """The frame for a right-to-left language. Pictures move, but keep their handedness."""
    if frame.tag and frame.tag.role == "Figure":
        return frame
    items = (Placed(frame.width - x - item.width, y, _mirrored(item)) for x, y, item in frame.items)
    return Frame(frame.width, frame.height, tuple(items), frame.tag)


def _mirrored(item: Item) -> Item:
    if isinstance(item, Frame):
        return mirrored(item)
    if isinstance(item, Art) and item.follows_direction:
        return replace(item, flipped=True)
    if isinstance(item, Field):
        return replace(item, align={"left": "right", "right": "left"}.get(item.align, item.align))
    return item

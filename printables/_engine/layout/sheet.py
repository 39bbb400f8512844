"""What fitted and flowing sheets share: their area, their header and footer, and their slots."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._engine import print_standard as standard
from printables._engine.layout import text
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable
from printables._engine.layout.frames import Frame, Slot, mirrored
from printables._engine.markup.elements import Element
from printables._engine.markup.sizes import bleed_in_points, size_in_points
from printables._engine.markup.styles import Style
from printables._support.problems import Place

# Inside the standard's margins, since italics and round letters lean a little past their boxes.
SIDE = standard.MARGIN + 3
TOP = standard.MARGIN + 1
_BOTTOM = standard.BOTTOM_MARGIN + 1
CUT = standard.CUT_CLEARANCE + 1
SAFE = standard.SAFE_MARGIN + 2

Paper = tuple[float, float]
Values = dict[str, str]
Faults = dict[str, DoesNotFit | Unprintable]  # by the name of the value that was left blank


class Filled(NamedTuple):
    """One copy of a sheet: each of its pages, or its half of one."""

    parts: Sequence[tuple[Frame, Mapping[Slot, Frame]]]


class Piece(NamedTuple):
    """A sheet of its own size, which a print shop cuts."""

    width: float
    height: float
    bleed: float


def piece_of(sheet: Element) -> Piece | None:
    size = size_in_points(sheet.attributes.get("size", ""))
    bleed = bleed_in_points(sheet.attributes.get("bleed", ""))
    return Piece(*size, bleed or 0) if size else None


def column_of(children: Sequence[Element], style: Style, place: Place, tag: str = "column") -> Element:
    return Element(tag, {}, style, tuple(children), place)


def body_of(sheet: Element) -> Element:
    blocks = [child for child in sheet.elements if child.is_block]
    return column_of(blocks, Style(gap=sheet.style.gap, spread=sheet.style.spread, grow=1), sheet.place)


def with_furniture(sheet: Element, body: Element) -> Element:
    parts = [part for part in (sheet.child("header"), body, sheet.child("footer")) if part]
    return column_of(parts, replace(sheet.style, gap=0, spread=False), sheet.place)


def area_of(sheet: Element, paper: Paper) -> tuple[float, float]:
    """Both halves of a two-up page get the lower one's height, so that the cards are alike."""
    if piece := piece_of(sheet):
        return piece.width - 2 * SAFE, piece.height - 2 * SAFE
    two_up = copies_per_page(sheet) == 2
    return paper[0] - 2 * SIDE, (paper[1] / 2 - CUT if two_up else paper[1] - TOP) - _BOTTOM


def finished(frame: Frame, context: LayoutContext) -> Frame:
    return mirrored(frame) if context.writing.right_to_left else frame


def filled_slot(slot: Slot, values: Values, attempt: Attempt) -> Frame:
    frame = text.set_fitted(slot.element.with_values(values), slot.width, slot.height, attempt)
    return finished(frame, attempt.context)


def copies_per_page(sheet: Element) -> int:
    return 2 if sheet.attributes.get("layout") == "two-up" else 1

"""Arranging a sheet for its paper, and putting copies of it on pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from printables._engine.layout.boxes import backdrop
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext
from printables._engine.layout.fitted import FittedSheet, try_smallest
from printables._engine.layout.flowing import FlowingSheet
from printables._engine.layout.frames import Art, Copy, Frame, Page, Placed
from printables._engine.layout.panels import fold_marks
from printables._engine.layout.shapes import Shape, line
from printables._engine.layout.sheet import (
    CUT,
    SAFE,
    SIDE,
    TOP,
    Faults,
    Filled,
    Paper,
    Piece,
    Values,
    area_of,
    copies_per_page,
    finished,
    piece_of,
)
from printables._engine.layout.sides import SidedSheet, as_sheet, sides_of
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Sides, Style


class Arrangement(Protocol):
    attempt: Attempt
    fullness: float

    def fill(self, values: Values, faults: Faults, is_last: bool = True) -> Filled:
        """A value that cannot be printed is left blank, and noted in `faults`."""


def arrange(sheet: Element, paper: Paper, context: LayoutContext) -> Arrangement:
    if sides_of(sheet):
        return SidedSheet(sheet, paper, context)
    kind = FlowingSheet if _flows(sheet) else FittedSheet
    return kind(sheet, paper, context)


def fits(sheet: Element, paper: Paper, context: LayoutContext) -> bool:
    """Whether the blank sheet can be laid out at all."""
    try:
        if _flows(sheet):
            FlowingSheet(sheet, paper, context).fill({}, {})
        else:
            for page in [as_sheet(side, sheet) for side in sides_of(sheet)] or [sheet]:
                try_smallest(page, paper, context)
    except DoesNotFit:
        return False
    return True


def _flows(sheet: Element) -> bool:
    return sheet.attributes.get("layout") == "flow"


def on_pages(copies: Sequence[Filled], sheet: Element, paper: Paper, context: LayoutContext) -> list[Page]:
    """Two-up takes an even number of copies."""
    if piece := piece_of(sheet):
        return [page for copy in copies for page in _pages_of_piece(copy, sheet, piece, context)]
    if copies_per_page(sheet) == 1:
        return [
            Page(*paper, (Copy(SIDE, TOP, *part, begins_sheet=number == 0),))
            for copy in copies
            for number, part in enumerate(copy.parts)
        ]
    middle, width = paper[1] / 2, area_of(sheet, paper)[0]
    dashes = Shape(
        (line((0, 0.5), (width, 0.5)),), stroke=context.colours["muted"], line_width=0.6, dash=(5, 3)
    )
    cut = Copy(SIDE, middle - 0.5, Frame(width, 1, (Placed(0, 0, Art(width, 1, (dashes,))),)), {}, False)
    return [
        Page(*paper, (Copy(SIDE, TOP, *upper.parts[0]), Copy(SIDE, middle + CUT, *lower.parts[0]), cut))
        for upper, lower in zip(copies[::2], copies[1::2], strict=True)
    ]


def _pages_of_piece(copy: Filled, sheet: Element, piece: Piece, context: LayoutContext) -> Iterator[Page]:
    width, height = piece.width + 2 * piece.bleed, piece.height + 2 * piece.bleed
    inset = piece.bleed + SAFE
    styles = [side.style for side in sides_of(sheet)] or [Style()] * len(copy.parts)
    for number, (style, part) in enumerate(zip(styles, copy.parts, strict=True)):
        edges = Sides(*(edge + piece.bleed if edge else 0 for edge in style.border))
        items = backdrop(replace(style, border=edges, radius=0), width, height)
        if marks := fold_marks(sheet, piece):
            items += (Placed(0, 0, Art(width, height, marks)),)
        colours = Frame(width, height, items)
        behind = Copy(0, 0, finished(colours, context), {}, begins_sheet=False)
        yield Page(width, height, (behind, Copy(inset, inset, *part, begins_sheet=number == 0)), piece.bleed)

"""The panels of a piece that is folded across. Each is filled on its own, so that nothing lies on a fold."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from printables._engine.colours import INK
from printables._engine.layout.shapes import Shape, line
from printables._engine.layout.sheet import SAFE, Piece, body_of, with_furniture
from printables._engine.markup.elements import Element

_CLEARANCE = 6.0  # on each side of a fold


class Panel(NamedTuple):
    content: Element
    top: float
    height: float


def fold_count(sheet: Element) -> int:
    return int(sheet.attributes.get("folds", 0))


def panels_of(sheet: Element, height: float) -> list[Panel]:
    """Divide `height`, which lies inside the margins, at the folds. A sheet with no <fold> is one panel."""
    children = list(_with_folds_lifted(sheet))
    if not any(child.tag == "fold" for child in children):
        return [Panel(with_furniture(sheet, body_of(sheet)), 0, height)]
    pitch = (height + 2 * SAFE) / (fold_count(sheet) + 1)
    furniture = {tag: [child for child in sheet.elements if child.tag == tag] for tag in ("header", "footer")}
    panels = []
    blocks = furniture["header"]
    last = 0

    def end_panel(bottom: float) -> None:
        top = last * pitch - SAFE + _CLEARANCE if last else 0
        part = sheet.holding(*blocks)
        body = body_of(part)
        centred = replace(body, style=replace(body.style, valign="middle"))
        panels.append(Panel(with_furniture(part, centred), top, bottom - top))

    for child in children:
        if child.tag == "fold":
            number = int(child.attributes["number"])
            if not last < number <= fold_count(sheet):
                raise child.error("number the folds in order, up to the sheet's own folds attribute.")
            end_panel(number * pitch - SAFE - _CLEARANCE)
            blocks = []
            last = number
        elif child.is_block:
            blocks.append(child)
    blocks += furniture["footer"]
    end_panel(height)
    return panels


def _with_folds_lifted(element: Element) -> Iterator[Element]:
    """Yield the children, and cut in two any that has a fold inside it."""
    for child in element.elements:
        if not any(one.tag == "fold" for one in child.walk() if one is not child):
            yield child
            continue
        for is_fold, run in groupby(_with_folds_lifted(child), lambda one: one.tag == "fold"):
            inner = list(run)
            yield from inner if is_fold else [child.holding(*inner)]


def fold_marks(sheet: Element, piece: Piece) -> tuple[Shape, ...]:
    """Mark the folds in the bleed, so that the print shop sees them and the cut removes them."""
    right, length = piece.width + 2 * piece.bleed, piece.bleed * 0.7
    count = fold_count(sheet) if piece.bleed else 0
    levels = [piece.bleed + piece.height * number / (count + 1) for number in range(1, count + 1)]
    ticks = tuple(line((x, y), (x + length, y)) for y in levels for x in (0, right - length))
    return (Shape(ticks, stroke=INK, line_width=0.5),) if ticks else ()

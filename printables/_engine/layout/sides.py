"""A sheet of several pages, each fitted on its own."""

from dataclasses import replace

from printables._engine.layout.context import LayoutContext
from printables._engine.layout.fitted import FittedSheet
from printables._engine.layout.sheet import Faults, Filled, Paper, Values, piece_of
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Sides


def sides_of(sheet: Element) -> list[Element]:
    return [child for child in sheet.elements if child.tag == "side"]


def as_sheet(side: Element, sheet: Element) -> Element:
    """With the header and footer that the sides share. A piece's colours are drawn with its page."""
    furniture = (child for child in sheet.elements if child.tag != "side")
    style = replace(side.style, background=None, border=Sides()) if piece_of(sheet) else side.style
    return replace(sheet, style=style, children=(*furniture, *side.children))


class SidedSheet:
    def __init__(self, sheet: Element, paper: Paper, context: LayoutContext) -> None:
        self._sides = [FittedSheet(as_sheet(side, sheet), paper, context) for side in sides_of(sheet)]
        tightest = min(self._sides, key=lambda side: (side.attempt.scale, -side.fullness))
        warnings = {key: one for side in self._sides for key, one in side.attempt.warnings.items()}
        self.attempt = replace(tightest.attempt, warnings=warnings)
        self.fullness = tightest.fullness

    def fill(self, values: Values, faults: Faults, is_last: bool = True) -> Filled:
        return Filled([part for side in self._sides for part in side.fill(values, faults).parts])

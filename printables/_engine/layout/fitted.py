"""A page, half a page or a piece: it is made to fit, or refused."""

from dataclasses import replace

from printables._engine.layout.boxes import Layouter
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable
from printables._engine.layout.frames import Frame, Placed, Tag, slots_in
from printables._engine.layout.panels import Panel, panels_of
from printables._engine.layout.sheet import (
    Faults,
    Filled,
    Paper,
    Values,
    area_of,
    filled_slot,
    finished,
)
from printables._engine.markup.elements import Element
from printables._support.phrasing import quote

_SMALLEST_SCALE = 0.78
_LEAST_STEP = 0.025


class TooTall(DoesNotFit):
    def __init__(self, sheet: Element, fullness: float) -> None:
        texts = (element for element in sheet.walk() if element.is_text)
        longest = sorted(texts, key=lambda element: -len(element.plain_text))[:3]
        listed = "".join(f"\n  {element.place}: {quote(element.plain_text)}" for element in longest)
        super().__init__(
            longest[0] if longest else sheet,
            f"the sheet does not fit: even in the smallest type allowed, it needs {fullness + 0.005:.0%} "
            f"of the page. Shorten the text, or remove a part. The longest passages are:{listed}",
        )
        self.fullness = fullness


class FittedSheet:
    """Laid out once for any number of copies."""

    def __init__(self, sheet: Element, paper: Paper, context: LayoutContext) -> None:
        width, height = area_of(sheet, paper)
        panels = panels_of(sheet, height)
        boxes = _largest_fit(sheet, panels, width, context)
        self.attempt = boxes.attempt
        self.fullness = _fullness(panels, width, boxes)
        placed = tuple(Placed(0, one.top, boxes.frame(one.content, width, one.height)) for one in panels)
        whole = Frame(width, height, placed)
        self._frame = replace(finished(whole, context), tag=Tag("Sect"))
        self._slots = [(slot, slot.element.value_names) for slot in slots_in(self._frame)]
        self._blanks = {slot: filled_slot(slot, {}, self.attempt) for slot, _ in self._slots}

    def fill(self, values: Values, faults: Faults, is_last: bool = True) -> Filled:
        fills = dict(self._blanks)
        for slot, names in self._slots:
            if all(name in values for name in names):
                try:
                    fills[slot] = filled_slot(slot, values, self.attempt)
                except (DoesNotFit, Unprintable) as fault:
                    faults[names[0]] = fault
        return Filled([(self._frame, fills)])


def _fullness(panels: list[Panel], width: float, boxes: Layouter) -> float:
    return max(boxes.frame(panel.content, width).height / panel.height for panel in panels)


def _attempt(sheet: Element, panels: list[Panel], width: float, attempt: Attempt) -> Layouter:
    boxes = Layouter(attempt)
    if (fullness := _fullness(panels, width, boxes)) > 1:
        raise TooTall(sheet, fullness)
    return boxes


def _largest_fit(sheet: Element, panels: list[Panel], width: float, context: LayoutContext) -> Layouter:
    """Steps down by about what the overflow calls for, so most sheets take one or two tries."""
    scale = 1.0
    while True:
        try:
            return _attempt(sheet, panels, width, Attempt(context, scale))
        except DoesNotFit as fault:
            if scale == _SMALLEST_SCALE:
                raise
            # Text's area goes with the square of the scale, and nothing on a page shrinks faster.
            called_for = scale / fault.fullness**0.5 if isinstance(fault, TooTall) else scale
            scale = max(min(called_for, scale - _LEAST_STEP), _SMALLEST_SCALE)


def try_smallest(sheet: Element, paper: Paper, context: LayoutContext) -> None:
    """Raises DoesNotFit."""
    width, height = area_of(sheet, paper)
    _attempt(sheet, panels_of(sheet, height), width, Attempt(context, _SMALLEST_SCALE))

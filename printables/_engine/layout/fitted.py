"""A page, half a page or a piece: it is made to fit, or refused."""

from dataclasses import replace

from printables._engine.layout.boxes import Layouter
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable
from printables._engine.layout.frames import Tag, slots_in
from printables._engine.layout.sheet import (
    Faults,
    Filled,
    Paper,
    Values,
    area_of,
    body_of,
    filled_slot,
    finished,
    with_furniture,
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
        whole = with_furniture(sheet, body_of(sheet))
        boxes = _largest_fit(sheet, whole, (width, height), context)
        self.attempt = boxes.attempt
        self.fullness = boxes.frame(whole, width).height / height
        self._frame = replace(finished(boxes.frame(whole, width, height), context), tag=Tag("Sect"))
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


def _attempt(sheet: Element, whole: Element, area: tuple[float, float], attempt: Attempt) -> Layouter:
    boxes = Layouter(attempt)
    if (needed := boxes.frame(whole, area[0]).height) > area[1]:
        raise TooTall(sheet, needed / area[1])
    return boxes


def _largest_fit(
    sheet: Element, whole: Element, area: tuple[float, float], context: LayoutContext
) -> Layouter:
    """Steps down by about what the overflow calls for, so most sheets take one or two tries."""
    scale = 1.0
    while True:
        try:
            return _attempt(sheet, whole, area, Attempt(context, scale))
        except DoesNotFit as fault:
            if scale == _SMALLEST_SCALE:
                raise
            # Text's area goes with the square of the scale, and nothing on a page shrinks faster.
            called_for = scale / fault.fullness**0.5 if isinstance(fault, TooTall) else scale
            scale = max(min(called_for, scale - _LEAST_STEP), _SMALLEST_SCALE)


def try_smallest(sheet: Element, paper: Paper, context: LayoutContext) -> None:
    """Raises DoesNotFit."""
    whole = with_furniture(sheet, body_of(sheet))
    _attempt(sheet, whole, area_of(sheet, paper), Attempt(context, _SMALLEST_SCALE))

"""Fitting a sheet to its paper or refusing it, and putting copies of it on pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, Protocol, TypeVar

from printables._engine import print_standard as standard
from printables._engine.layout import flow, text
from printables._engine.layout.boxes import Layouter
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable
from printables._engine.layout.frames import Art, Copy, Frame, Page, Placed, Slot, Tag, mirrored, slots_in
from printables._engine.layout.shapes import Shape, line
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Style
from printables._support.phrasing import quote
from printables._support.problems import Place

# Inside the standard's margins, since italics and round letters lean a little past their boxes.
_SIDE = standard.MARGIN + 3
_TOP = standard.MARGIN + 1
_BOTTOM = standard.BOTTOM_MARGIN + 1
_CUT = standard.CUT_CLEARANCE + 1

_SMALLEST_SCALE = 0.78
_LEAST_STEP = 0.025
_COLUMN_GAP = 14.0

Paper = tuple[float, float]
Values = dict[str, str]
Faults = dict[str, DoesNotFit | Unprintable]  # by the name of the value that was left blank
Filled = TypeVar("Filled")


class Arrangement(Protocol[Filled]):
    attempt: Attempt
    fullness: float

    def fill(self, values: Values, faults: Faults) -> Filled: ...

    def pages(self, copies: Sequence[Filled]) -> Iterator[Page]: ...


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


def _column(children: Sequence[Element], style: Style, place: Place, tag: str = "column") -> Element:
    return Element(tag, {}, style, tuple(children), place)


def _body(sheet: Element) -> Element:
    blocks = [child for child in sheet.elements if child.is_block]
    return _column(blocks, Style(gap=sheet.style.gap, spread=sheet.style.spread, grow=1), sheet.place)


def _with_furniture(sheet: Element, body: Element) -> Element:
    parts = [part for part in (sheet.child("header"), body, sheet.child("footer")) if part]
    return _column(parts, replace(sheet.style, gap=0, spread=False), sheet.place)


def _area(sheet: Element, paper: Paper) -> tuple[float, float]:
    """Both halves of a two-up page get the lower one's height, so that the cards are alike."""
    two_up = sheet.attributes.get("layout") == "two-up"
    return paper[0] - 2 * _SIDE, (paper[1] / 2 - _CUT if two_up else paper[1] - _TOP) - _BOTTOM


def _finished(frame: Frame, context: LayoutContext) -> Frame:
    return mirrored(frame) if context.writing.right_to_left else frame


def _fill(slot: Slot, values: Values, attempt: Attempt) -> Frame:
    frame = text.set_fitted(slot.element.with_values(values), slot.width, slot.height, attempt)
    return _finished(frame, attempt.context)


class FittedSheet:
    """A sheet of one page or half a page, laid out once for any number of copies."""

    def __init__(self, sheet: Element, paper: Paper, context: LayoutContext) -> None:
        self._paper = paper
        self._two_up = sheet.attributes.get("layout") == "two-up"
        width, height = _area(sheet, paper)
        whole = _with_furniture(sheet, _body(sheet))
        boxes = _largest_fit(sheet, whole, (width, height), context)
        self.attempt = boxes.attempt
        self.fullness = boxes.frame(whole, width).height / height
        self._frame = replace(_finished(boxes.frame(whole, width, height), context), tag=Tag("Sect"))
        self._slots = [(slot, slot.element.value_names) for slot in slots_in(self._frame)]
        self._blanks = {slot: _fill(slot, {}, self.attempt) for slot, _ in self._slots}

    def fill(self, values: Values, faults: Faults) -> dict[Slot, Frame]:
        """One copy's slots. A value that cannot be printed is left blank, and noted in `faults`."""
        fills = dict(self._blanks)
        for slot, names in self._slots:
            if all(name in values for name in names):
                try:
                    fills[slot] = _fill(slot, values, self.attempt)
                except (DoesNotFit, Unprintable) as fault:
                    faults[names[0]] = fault
        return fills

    def pages(self, copies: Sequence[Mapping[Slot, Frame]]) -> Iterator[Page]:
        """Two-up, an odd number of copies is made even with a blank one."""
        if not self._two_up:
            yield from (Page(*self._paper, (Copy(_SIDE, _TOP, self._frame, fills),)) for fills in copies)
            return
        middle, width = self._paper[1] / 2, self._frame.width
        colour = self.attempt.context.colours["muted"]
        dashes = Shape((line((0, 0.5), (width, 0.5)),), stroke=colour, line_width=0.6, dash=(5, 3))
        cut_line = Frame(width, 1, (Placed(0, 0, Art(width, 1, (dashes,))),))
        cut = Copy(_SIDE, middle - 0.5, cut_line, {}, begins_sheet=False)
        for upper, lower in zip(copies[::2], [*copies[1::2], self._blanks], strict=False):
            halves = Copy(_SIDE, _TOP, self._frame, upper), Copy(_SIDE, middle + _CUT, self._frame, lower)
            yield Page(*self._paper, (*halves, cut))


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


def fits(sheet: Element, paper: Paper, context: LayoutContext) -> bool:
    """Whether the blank sheet can be laid out at all."""
    try:
        if _flows(sheet):
            FlowingSheet(sheet, paper, context).fill({}, {})
        else:
            whole = _with_furniture(sheet, _body(sheet))
            _attempt(sheet, whole, _area(sheet, paper), Attempt(context, _SMALLEST_SCALE))
    except DoesNotFit:
        return False
    return True


def _flows(sheet: Element) -> bool:
    return sheet.attributes.get("layout") == "flow"


class FlowingSheet:
    """A sheet that keeps its type size and takes the pages that it needs. Each copy is laid out afresh."""

    fullness = 0.0

    def __init__(self, sheet: Element, paper: Paper, context: LayoutContext) -> None:
        self._sheet, self._paper, self.attempt = sheet, paper, Attempt(context)
        self._holders = [element for element in sheet.walk() if element.is_text and element.value_names]

    def fill(self, values: Values, faults: Faults) -> list[Page]:
        for holder in self._holders:
            try:
                text.paragraph_of(holder.with_values(values), self.attempt.context)
            except Unprintable as fault:
                faults[holder.value_names[0]] = fault
        values = {name: value for name, value in values.items() if name not in faults}
        frames, pages = list(self._frames(_body(self._sheet).with_values(values))), []
        number = self.attempt.context.number
        for page, frame in enumerate(frames, 1):
            numbering = {"page": number(page), "pages": number(len(frames))} if len(frames) > 1 else {}
            fills = {slot: _fill(slot, values | numbering, self.attempt) for slot in slots_in(frame)}
            pages.append(Page(*self._paper, (Copy(_SIDE, _TOP, frame, fills, page == 1),)))
        return pages

    def pages(self, copies: Sequence[list[Page]]) -> Iterator[Page]:
        return chain.from_iterable(copies)

    def _frames(self, rest: Element | None) -> Iterator[Frame]:
        sheet = self._sheet
        width, height = _area(sheet, self._paper)
        count, padding = int(sheet.attributes.get("columns", 1)), sheet.style.padding
        column_width = (width - padding.start - padding.end - _COLUMN_GAP * (count - 1)) / count
        empty = _column([], Style(width=column_width), sheet.place)
        room = height - Layouter(self.attempt).frame(_with_furniture(sheet, empty), width).height - 0.01
        while rest:
            boxes = Layouter(self.attempt)
            columns: list[Element] = []
            while rest and len(columns) < count:
                head, rest = flow.split(rest, column_width, room, boxes, at_top=True)
                if head is None:
                    block = flow.first_unsplittable(rest or sheet)
                    fault = f"{quote(block.plain_text)} is taller than a page. Shorten or divide it."
                    raise DoesNotFit(block, fault, text.origin_of_longest(block))
                columns.append(replace(head, style=replace(head.style, width=column_width, grow=0)))
            row = _column(columns, Style(gap=_COLUMN_GAP, grow=1), sheet.place, tag="row")
            yield _finished(boxes.frame(_with_furniture(sheet, row), width, height), self.attempt.context)


def arrange(sheet: Element, paper: Paper, context: LayoutContext) -> Arrangement[Any]:
    kind = FlowingSheet if _flows(sheet) else FittedSheet
    return kind(sheet, paper, context)

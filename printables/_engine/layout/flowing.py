"""A sheet that keeps its type size, and takes the pages that it needs."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from printables._engine.layout import splitting, text
from printables._engine.layout.boxes import Layouter
from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable
from printables._engine.layout.frames import Frame, Slot, slots_in
from printables._engine.layout.sheet import (
    Faults,
    Filled,
    Paper,
    Values,
    area_of,
    body_of,
    column_of,
    filled_slot,
    finished,
    with_furniture,
)
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Style
from printables._support.phrasing import quote

_COLUMN_GAP = 14.0
_BALANCING_STEP = 6


class _Page(NamedTuple):
    frame: Frame
    slots: list[Slot]
    keys: list[str]  # of its rows


class FlowingSheet:
    """A copy is laid out afresh, unless its values fit the blank one's pages as they are."""

    fullness = 0.0

    def __init__(self, sheet: Element, paper: Paper, context: LayoutContext) -> None:
        self._sheet, self._paper, self.attempt = sheet, paper, Attempt(context)
        self._rooms: dict[Element, float] = {}
        self._holders = [element for element in sheet.walk() if element.is_text and element.value_names]
        self._column_count = int(sheet.attributes.get("columns", 1))
        padding = sheet.style.padding
        room = area_of(sheet, paper)[0] - padding.start - padding.end - _COLUMN_GAP * (self._column_count - 1)
        self._column_width = min(room / self._column_count, int(sheet.attributes.get("column-width", 999)))

    def fill(self, values: Values, faults: Faults, is_last: bool = True) -> Filled:
        if not is_last and self._blank_pages:
            with suppress(DoesNotFit, Unprintable):  # then its rows must grow, or the fault be found
                return self._filled(self._blank_pages, values, None)
        for holder in self._holders:
            try:
                text.paragraph_of(holder.with_values(values), self.attempt.context)
            except Unprintable as fault:
                faults[holder.value_names[0]] = fault
        pages = self._split_leaving_blank(self._body(is_last), values, faults)
        return self._filled(
            pages, {name: value for name, value in values.items() if name not in faults}, faults
        )

    def _body(self, is_last: bool) -> Element:
        body = body_of(self._sheet)
        return body.holding(*(block for block in body.elements if is_last or not block.style.last_copy_only))

    @cached_property
    def _blank_pages(self) -> list[_Page]:
        """With a slot for each value, where all are in a table's cells and so can move nothing sideways."""
        body = self._body(is_last=False)
        if all(
            element.tag in ("th", "td") for element in body.walk() if element.is_text and element.value_names
        ):
            with suppress(DoesNotFit):
                return list(self._pages(body))
        return []

    def _filled(self, pages: list[_Page], values: Values, faults: Faults | None) -> Filled:
        number, parts = self.attempt.context.number, []
        for page, (frame, slots, keys) in enumerate(pages, 1):
            own = {"page": number(page), "pages": number(len(pages))} if len(pages) > 1 else {}
            fills = {}
            if keys:
                own |= {"first-key": keys[0], "last-key": keys[-1]}
            for slot in slots:
                try:
                    fills[slot] = filled_slot(slot, values | own, self.attempt)
                except DoesNotFit as fault:
                    if faults is None or (name := slot.element.value_names[0]) not in values:
                        raise
                    faults[name], fills[slot] = fault, filled_slot(slot, {}, self.attempt)
            parts.append((frame, fills))
        return Filled(parts)

    def _split_leaving_blank(self, body: Element, values: Values, faults: Faults) -> list[_Page]:
        """If a value makes its row taller than a page, the longest are left blank until none does."""
        while True:
            sound = {name: value for name, value in values.items() if name not in faults}
            try:
                return list(self._pages(body.with_values(sound)))
            except DoesNotFit as fault:
                if not (shown := [name for name in body.value_names if name in sound]):
                    raise
                faults[max(shown, key=lambda name: len(sound[name]))] = fault

    def _pages(self, rest: Element | None) -> Iterator[_Page]:
        sheet = self._sheet
        while start := rest:
            room = self._room(sheet)
            boxes = Layouter(self.attempt)
            columns, rest = self._columns(start, room, boxes)
            if not columns:
                block = splitting.first_unsplittable(start)
                fault = f"{quote(block.plain_text)} is taller than a page. Shorten or divide it."
                raise DoesNotFit(block, fault, text.origin_of_longest(block))
            columns = columns if rest or self._column_count == 1 else self._balanced(start, room, boxes)
            frame = self._page_frame(sheet, columns, boxes)
            sheet = self._continued
            rows = (element for column in columns for element in column.walk())
            yield _Page(frame, slots_in(frame), [key for row in rows if (key := row.attributes.get("key"))])

    @cached_property
    def _continued(self) -> Element:
        """The sheet's furniture on every page but the first. A form has each field once."""
        return self._sheet.holding(*(_repeated(part) for part in self._sheet.elements if not part.is_block))

    def _room(self, sheet: Element) -> float:
        if sheet not in self._rooms:
            width, height = area_of(sheet, self._paper)
            empty = column_of([], Style(width=self._column_width), sheet.place)
            furniture = Layouter(self.attempt).frame(with_furniture(sheet, empty), width)
            self._rooms[sheet] = height - furniture.height - 0.01
        return self._rooms[sheet]

    def _columns(
        self, rest: Element | None, room: float, boxes: Layouter
    ) -> tuple[list[Element], Element | None]:
        columns: list[Element] = []
        while rest and len(columns) < self._column_count:
            head, rest = splitting.split(rest, self._column_width, room, boxes, at_top=True)
            if head is None:
                break
            columns.append(replace(head, style=replace(head.style, width=self._column_width, grow=0)))
        return columns, rest

    def _balanced(self, content: Element, room: float, boxes: Layouter) -> list[Element]:
        """A last page's columns, as short as they can all be."""
        heights = range(_BALANCING_STEP, int(room), _BALANCING_STEP)
        least = bisect_left(
            heights, True, key=lambda height: self._columns(content, height, boxes)[1] is None
        )
        return self._columns(content, heights[least] if least < len(heights) else room, boxes)[0]

    def _page_frame(self, sheet: Element, columns: list[Element], boxes: Layouter) -> Frame:
        align = "center" if "column-width" in sheet.attributes else "start"
        row = column_of(columns, Style(gap=_COLUMN_GAP, grow=1, align=align), sheet.place, tag="row")
        frame = boxes.frame(with_furniture(sheet, row), *area_of(sheet, self._paper))
        return finished(frame, self.attempt.context)


def _repeated(element: Element) -> Element:
    kept: list[Element | str] = []
    for child in element.children:
        if isinstance(child, str):
            kept.append(child)
        elif child.tag != "field" and not child.style.first_page_only:
            kept.append(_repeated(child))
    return element.holding(*kept)

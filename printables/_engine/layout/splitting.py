"""Splitting a column of blocks between pages, with no stranded heading."""

from bisect import bisect_right
from dataclasses import replace

from printables._engine.layout.boxes import Layouter
from printables._engine.layout.tables import heading_rows, row_heights, spans
from printables._engine.markup.elements import Element
from printables._engine.markup.vocabulary import HEADINGS
from printables._engine.print_standard import SMALLEST_TYPE

Halves = tuple[Element | None, Element | None]


def split(element: Element, width: float, room: float, boxes: Layouter, at_top: bool) -> Halves:
    """What fits in `room`, and the rest. Either may be None. At a page's top, waiting would not help."""
    if element.tag == "table":
        head, tail = _split_table(element, width, room, boxes)
    elif _is_divisible(element):
        head, tail = _split_blocks(element, width, room, boxes, at_top)
    else:
        head, tail = (element, None) if boxes.frame(element, width).height <= room else (None, element)
    return (None, element) if tail and element.style.keep_together and not at_top else (head, tail)


def _leads_in(element: Element) -> bool:
    return element.tag in HEADINGS or element.style.keep_with_next


def first_unsplittable(element: Element) -> Element:
    """What a page could not begin with: the first block or row, and not the heading that waits for it."""
    if element.tag == "table":
        return next(iter(element.elements[len(heading_rows(element)) :]), element)
    if _is_divisible(element) and element.elements:
        others = (child for child in element.elements if not _leads_in(child))
        return first_unsplittable(next(others, element.elements[0]))
    return element


def _is_divisible(element: Element) -> bool:
    return element.tag in ("section", "column", "ol", "ul") or (element.tag == "row" and element.style.stack)


def _split_blocks(element: Element, width: float, room: float, boxes: Layouter, at_top: bool) -> Halves:
    children, padding = element.elements, boxes.attempt.padding(element.style)
    inner_width = width - padding.start - padding.end
    left = room - padding.top - padding.bottom
    taken: list[Element] = []
    for index, child in enumerate(children):
        if child.tag == "li":  # measured in its list, which indents it
            fits = boxes.frame(element.holding(*taken, child), width).height <= room
            head, tail = (child, None) if fits else (None, child)
        else:
            head, tail = split(child, inner_width, left, boxes, at_top and all(map(_leads_in, taken)))
        taken += [head] if head else []
        if tail:
            rest = [tail, *children[index + 1 :]]
            while taken and _leads_in(taken[-1]):
                rest.insert(0, taken.pop())
            return (element.holding(*taken), element.holding(*rest)) if taken else (None, element)
        left -= boxes.frame(child, inner_width).height + boxes.attempt.gap(element.style)
    return element, None


def _split_table(element: Element, width: float, room: float, boxes: Layouter) -> Halves:
    heads = heading_rows(element)
    body = element.elements[len(heads) :]
    ends, spanned_to = [], 0
    for number, row in enumerate(body[: max(int(room / SMALLEST_TYPE), 0)], 1):
        spanned_to = max([spanned_to, *(number + spans(cell)[0] - 1 for cell in row.elements)])
        ends += [number] if spanned_to <= number else []

    heights = _heights_by_count(element, heads, body, width, room, boxes)

    def height(count: int) -> float:
        if count < len(heights) or (heights and heights[-1] > room):
            return heights[min(count, len(heights) - 1)]
        return boxes.frame(element.holding(*heads + body[:count]), width).height

    if not body:
        return (element, None) if height(0) <= room else (None, element)
    if not (fitting := bisect_right(ends, room, key=height)):
        return None, element
    count = ends[fitting - 1]
    if count == len(body):
        return element, None
    if count == len(body) - 1 and fitting > 2:  # no row is left alone on the next page
        count = ends[fitting - 2]
    rest = replace(element, style=replace(element.style, grow=0))  # a last few rows must not fill a page
    return element.holding(*heads + body[:count]), rest.holding(*heads + body[count:])


def _heights_by_count(
    table: Element, heads: list[Element], body: list[Element], width: float, room: float, boxes: Layouter
) -> list[float]:
    """For no row, one row and so on, to the first too many. Far quicker than laying out each such table."""
    if (
        not heads
        or table.style.height
        or any(
            number + spans(cell)[0] > len(heads) for number, row in enumerate(heads) for cell in row.elements
        )
    ):
        return []
    top, padding = table.holding(*heads), boxes.attempt.padding(table.style)
    heights = [boxes.frame(top, width).height]
    for height in row_heights(top, body, width - padding.start - padding.end, boxes):
        heights.append(heights[-1] + height)
        if heights[-1] > room:
            break
    return heights

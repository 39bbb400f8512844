"""Tables. The heading rows set the columns' widths, so no value can move the grid."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, takewhile
from math import fsum
from typing import NamedTuple

from printables._engine.layout.context import Boxes, DoesNotFit
from printables._engine.layout.frames import Art, Frame, Placed, Tag
from printables._engine.layout.shapes import Outline, Rectangle, Shape, line
from printables._engine.markup.elements import Element

_ROUNDING = 1e-6


class _Cell(NamedTuple):
    element: Element
    rows: range
    columns: range


def heading_rows(element: Element) -> list[Element]:
    rows = (child for child in element.children if isinstance(child, Element))
    return list(takewhile(lambda row: all(cell.tag == "th" for cell in row.elements), rows))


def spans(cell: Element) -> tuple[int, int]:
    """Return how many rows and how many columns a cell spans."""
    return int(cell.attributes.get("rowspan", 1)), int(cell.attributes.get("colspan", 1))


def grown(lengths: list[float], shares: list[float], room: float) -> list[float]:
    """Divide `room` by `shares`, except that nothing becomes shorter than it is."""
    growing = [index for index, share in enumerate(shares) if share]
    result = list(lengths)
    while growing:
        fixed = fsum(length for index, length in enumerate(lengths) if index not in growing)
        unit = (room - fixed) / fsum(shares[index] for index in growing)
        able = [index for index in growing if shares[index] * unit >= lengths[index]]
        if able == growing:
            for index in growing:
                result[index] = shares[index] * unit
            break
        growing = able
    return result


def table(element: Element, width: float, height: float, boxes: Boxes) -> Frame:
    rows, cells = element.elements, _cells(element)
    if not cells:
        return Frame(width, height)
    heads = len(heading_rows(element))
    xs = [0, *accumulate(_column_widths(element, cells, max(heads, 1), width, boxes))]

    def span(cell: _Cell) -> float:
        return xs[cell.columns.stop] - xs[cell.columns.start]

    heights, natural = [row.style.height for row in rows], dict[Element, Frame]()
    for cell in sorted(cells, key=lambda cell: len(cell.rows)):
        least = fsum(heights[row] for row in cell.rows)
        natural[cell.element] = boxes.frame(cell.element, span(cell), least)
        heights[cell.rows[-1]] += max(natural[cell.element].height - least, 0)
    ys = [0, *accumulate(grown(heights, [row >= heads for row in range(len(rows))], height))]
    in_row: list[list[Placed]] = [[] for _ in rows]
    for cell in cells:
        content, room = natural[cell.element], ys[cell.rows.stop] - ys[cell.rows.start]
        if abs(content.height - room) > _ROUNDING:
            content = boxes.frame(cell.element, span(cell), room)
        frame = Frame(content.width, content.height, content.items, _tag(cell, heads))
        in_row[cell.rows.start].append(Placed(xs[cell.columns.start], 0, frame))
    items = [Placed(0, 0, _grid(element, cells, xs, ys, heads, boxes))]
    for top, placed in zip(ys, in_row, strict=False):
        tallest = max((item.height for _, _, item in placed), default=0)
        items.append(Placed(0, top, Frame(width, tallest, tuple(placed), Tag("TR"))))
    return Frame(width, max(ys[-1], height), tuple(items))


def row_heights(heads: Element, rows: Iterable[Element], width: float, boxes: Boxes) -> Iterator[float]:
    """Yield each row's height below a table of just `heads`. Stop at a row with a cell that spans."""
    xs = [0, *accumulate(_column_widths(heads, _cells(heads), len(heads.elements), width, boxes))]
    for row in rows:
        height, cells = row.style.height, row.elements
        if len(cells) != len(xs) - 1 or any(spans(cell) != (1, 1) for cell in cells):
            return
        for cell, (left, right) in zip(cells, pairwise(xs), strict=True):
            height = max(height, boxes.frame(cell, right - left, height).height)
        yield height


def _cells(element: Element) -> list[_Cell]:
    cells, rows = [], element.elements
    taken: list[set[int]] = [set() for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row.elements:
            while column in taken[number]:
                column += 1
            down, across = spans(cell)
            columns = range(column, column + across)
            if number + down > len(rows) or taken[number].intersection(columns):
                raise cell.error("it spans past the table's end or over another cell. Lower its span.")
            for covered in range(number, number + down):
                taken[covered].update(columns)
            cells.append(_Cell(cell, range(number, number + down), columns))
        if taken[number] != set(range(len(taken[0]))):
            raise row.error(
                f"the first row has {len(taken[0])} columns and this one does not. Make them equal."
            )
    return cells


def _column_widths(
    element: Element, cells: list[_Cell], heads: int, width: float, boxes: Boxes
) -> list[float]:
    count = max(cell.columns.stop for cell in cells)
    asked, least, liked, shares = ([0.0] * count for _ in range(4))
    for cell, rows, columns in cells:
        if rows.start < heads and len(columns) == 1:
            column, (low, high) = columns.start, boxes.widths(cell)
            asked[column] = max(asked[column], cell.style.width)
            least[column], liked[column] = max(least[column], low), max(liked[column], high)
            shares[column] = max(shares[column], cell.style.grow)
    if fsum(asked) > width:
        raise DoesNotFit(
            element, f"its columns ask for {fsum(asked):.0f} pt of {width:.0f}. Use fewer or narrower."
        )
    if fsum(least) > width:  # long words get what room there is, and shrink to it
        share = (width - fsum(asked)) / (fsum(least) - fsum(asked))
        return [low + (high - low) * share for low, high in zip(asked, least, strict=True)]
    return grown(liked if fsum(liked) <= width else least, shares if any(shares) else [1.0] * count, width)


def _tag(cell: _Cell, heads: int) -> Tag:
    attributes: list[tuple[str, str | int]] = []
    if cell.element.tag == "th":
        attributes.append(("Scope", "Column" if cell.rows.start < heads else "Row"))
    sizes = ("RowSpan", len(cell.rows)), ("ColSpan", len(cell.columns))
    attributes += [(name, span) for name, span in sizes if span > 1]
    return Tag(cell.element.tag.upper(), attributes=(("O", "Table"), *attributes) if attributes else ())


def _grid(
    element: Element, cells: list[_Cell], xs: list[float], ys: list[float], heads: int, boxes: Boxes
) -> Art:
    style, rows, width, height = element.style, element.elements, xs[-1], ys[-1]
    edge = style.border.top
    outline = Rectangle(edge / 2, edge / 2, width - edge, height - edge, style.radius)
    fills = []
    thin: list[Outline] = []
    thick: list[Outline] = []
    for cell, down, across in cells:
        left, right, top, bottom = xs[across.start], xs[across.stop], ys[down.start], ys[down.stop]
        if background := cell.style.background or rows[down.start].style.background:
            fills.append((background, Rectangle(left, top, right - left, bottom - top)))
        if across.start:
            (thick if cell.style.border.start else thin).append(line((left, top), (left, bottom)))
        if down.start:
            (thick if down.start == heads else thin).append(line((left, top), (right, top)))
    shapes = [
        Shape(tuple(box for fill, box in fills if fill == colour), fill=colour, clip=outline)
        for colour in dict.fromkeys(fill for fill, _ in fills)
    ]
    shapes.append(
        Shape(
            tuple(thin),
            stroke=boxes.attempt.context.colours["line"],
            line_width=style.grid,
            clip=outline,
        )
    )
    if edge:
        shapes.append(Shape((*thick, outline), stroke=style.border_color, line_width=edge))
    return Art(width, height, tuple(shape for shape in shapes if shape.parts), follows_direction=True)

"""Blocks, rows, columns and lists: an element and a width in, a frame out."""

from dataclasses import replace
from math import fsum

from printables._engine.layout import links, pictures, tables, text
from printables._engine.layout.context import Attempt, DoesNotFit, offset
from printables._engine.layout.frames import Art, Frame, Placed, Tag
from printables._engine.layout.shapes import Rectangle, Shape
from printables._engine.markup.elements import POSITION, Element
from printables._engine.markup.styles import Style
from printables._engine.markup.vocabulary import ORNAMENTS

_ROLES = {"h1": "H1", "h2": "H2", "h3": "H3", "p": "P", "section": "Sect", "table": "Table", "li": "LBody"}
_NUMBERING = {"ol": "Decimal", "ul": "Disc"}
_MOST_SPREAD = 1.2  # spare height may widen each gap by this share of itself
_LABEL_GAP = 0.5  # ems


class Layouter:
    """Remembers its results, since a row lays its children out once to measure and once to stretch."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._frames: dict[tuple[Element, float, float], Frame] = {}
        self._widths: dict[Element, tuple[float, float]] = {}

    def frame(self, element: Element, width: float, height: float = 0) -> Frame:
        """Lay the element out, exactly `width` wide and at least `height` tall."""
        key = element, width, height
        if key not in self._frames:
            self._frames[key] = self._boxed(element, width, height)
        return self._frames[key]

    def widths(self, element: Element) -> tuple[float, float]:
        """Return the least width that the element can take, and the width that it would like."""
        if element not in self._widths:
            padding = self.attempt.padding(element.style)
            least, liked = (inner + padding.start + padding.end for inner in self._inner_widths(element))
            asked = 0 if element.is_picture and element.tag not in ORNAMENTS else element.style.width
            if asked:  # a column of a table may widen for a long word; any other width is exact
                least = liked = max(least, asked) if element.tag in ("th", "td") else asked
            if element.style.min_width:
                least = min(element.style.min_width, liked)
            self._widths[element] = least, liked
        return self._widths[element]

    def _inner_widths(self, element: Element) -> tuple[float, float]:
        if element.is_text:
            return text.text_widths(element, self.attempt)
        if element.is_picture:
            width = pictures.natural_width(element, self.attempt)
            return width, width
        least, liked = zip((0.0, 0.0), *map(self.widths, element.elements), strict=True)
        if element.is_row or element.tag == "tr":
            gaps = self.attempt.gap(element.style) * max(len(element.elements) - 1, 0)
            return fsum(least) + gaps, fsum(liked) + gaps
        indent = self._indent(element) if element.tag in _NUMBERING else 0
        return max(least) + indent, max(liked) + indent

    def _boxed(self, element: Element, width: float, height: float) -> Frame:
        style, padding = element.style, self.attempt.padding(element.style)
        inner_width = width - padding.start - padding.end
        if inner_width <= 0:
            raise DoesNotFit(element, "there is no width left for it. Make its neighbours narrower.")
        asked = 0 if element.is_picture else style.height
        inner_height = max(max(height, asked) - padding.top - padding.bottom, 0)
        content = self._content(element, inner_width, inner_height)
        height = content.height + padding.top + padding.bottom
        behind = () if element.tag in ("table", "td", "th") else backdrop(style, width, height)
        items = (*behind, Placed(padding.start, padding.top, content))
        return Frame(width, height, items, _tag(element))

    def _content(self, element: Element, width: float, height: float) -> Frame:
        if element.is_text:
            frame = text.set_text(element, width, height, self.attempt)
            return links.linked(frame, element) if "href" in element.attributes else frame
        if element.is_picture:
            picture = pictures.draw(element, width, self.attempt)
            height = max(height, picture.height)
            x = offset(element.style.align, width - picture.width)
            return Frame(
                width, height, (Placed(x, offset(element.style.valign, height - picture.height), picture),)
            )
        if element.tag == "table":
            return tables.table(element, width, height, self)
        if element.tag in _NUMBERING:
            return self._stack(
                [self._item(element, item, width) for item in element.elements], element, width, height
            )
        return self._row(element, width, height) if element.is_row else self._column(element, width, height)

    def _column(self, element: Element, width: float, height: float) -> Frame:
        children = element.elements
        frames = [self.frame(child, width) for child in children]
        spare = (
            height
            - fsum(frame.height for frame in frames)
            - self.attempt.gap(element.style) * (len(frames) - 1)
        )
        if spare > 0 and (shares := fsum(child.style.grow for child in children if not element.style.stack)):
            frames = [
                self.frame(child, width, frame.height + spare * child.style.grow / shares)
                if child.style.grow
                else frame
                for child, frame in zip(children, frames, strict=True)
            ]
        return self._stack(frames, element, width, height)

    def _stack(self, frames: list[Frame], element: Element, width: float, height: float) -> Frame:
        frames = [frame for frame in frames if frame.height]
        gap, gaps = self.attempt.gap(element.style), max(len(frames) - 1, 0)
        used = fsum(frame.height for frame in frames)
        if element.style.spread and gaps:
            spare = max(height - used - gap * gaps, 0)
            gap += min(spare / len(frames), gap * _MOST_SPREAD)  # one share stays below the last block
        used += gap * gaps
        y, items = offset(element.style.valign, max(height - used, 0)), []
        for frame in frames:
            items.append(Placed(0, y, frame))
            y += frame.height + gap
        return Frame(width, max(height, used), tuple(items))

    def _row(self, element: Element, width: float, height: float) -> Frame:
        children, gap = element.elements, self.attempt.gap(element.style)
        widths = self._share_out(children, width - gap * (len(children) - 1))
        shown = [(child, share) for child, share in zip(children, widths, strict=True) if share]
        natural = [self.frame(child, share) for child, share in shown]
        drops = _baseline_drops(natural) if element.style.valign == "baseline" else [0.0] * len(natural)
        height = max([height, *(frame.height + drop for frame, drop in zip(natural, drops, strict=True))])
        x = offset(element.style.align, width - fsum(widths) - gap * (len(shown) - 1))
        items = []
        for (child, share), frame, drop in zip(shown, natural, drops, strict=True):
            if element.style.valign == "top" and frame.height < height:
                frame = self.frame(child, share, height)
            items.append(Placed(x, drop + offset(element.style.valign, height - frame.height), frame))
            x += share + gap
        return Frame(width, height, tuple(items))

    def _share_out(self, children: list[Element], room: float) -> list[float]:
        """Share a row's width. Children that grow split what the others leave, which give way if need be."""
        least, liked = zip((0.0, 0.0), *map(self.widths, children), strict=True)
        if fsum(least) > room and children:
            return [width * max(room, 1) / fsum(least) for width in least[1:]]
        wanted = [
            low if child.style.grow else high
            for child, low, high in zip(children, least[1:], liked[1:], strict=True)
        ]
        if fsum(wanted) > room:
            share = (room - fsum(least)) / (fsum(wanted) - fsum(least))
            return [low + (high - low) * share for low, high in zip(least[1:], wanted, strict=True)]
        return tables.grown(wanted, [child.style.grow for child in children], room)

    def _indent(self, listing: Element) -> float:
        labels = [self._label(listing, item) for item in listing.elements]
        widest = max((text.text_widths(label, self.attempt)[1] for label in labels), default=0)
        return widest + _LABEL_GAP * self.attempt.size(listing.style)

    def _label(self, listing: Element, item: Element) -> Element:
        style = item.style
        accent = self.attempt.context.colours["accent"].readable_on_white
        label_style = Style(style.font, style.size, style.min_size, 700, color=accent, leading=style.leading)
        position = item.attributes.get(POSITION)
        words = f"{self.attempt.context.number(int(position))}." if position else "•"
        return Element("p", {}, label_style, (words,), listing.place)

    def _item(self, listing: Element, item: Element, width: float) -> Frame:
        indent = self._indent(listing)
        label = replace(text.set_text(self._label(listing, item), indent, 0, self.attempt), tag=Tag("Lbl"))
        body = self.frame(item, width - indent)
        # A tall script lowers the body's first baseline, and the label goes with it.
        drop = max(min(text.baselines(body), default=0) - min(text.baselines(label), default=0), 0)
        items = Placed(0, drop, label), Placed(indent, 0, body)
        return Frame(width, max(body.height, label.height + drop), items, Tag("LI"))


def _baseline_drops(frames: list[Frame]) -> list[float]:
    """Return how far to lower each, so that their last lines stand level. A picture stands on that line."""
    baselines = [(text.baselines(frame) or [frame.height])[-1] for frame in frames]
    return [max(baselines) - baseline for baseline in baselines]


def _tag(element: Element) -> Tag | None:
    if element.tag in _NUMBERING:
        return Tag("L", attributes=(("O", "List"), ("ListNumbering", _NUMBERING[element.tag])))
    return Tag(_ROLES[element.tag]) if element.tag in _ROLES else None


def backdrop(style: Style, width: float, height: float) -> tuple[Placed, ...]:
    shapes = []
    top, end, bottom, start = style.border
    outline = Rectangle(0, 0, width, height, style.radius)
    if style.background:
        shapes.append(Shape((outline,), fill=style.background))
    if top and len(set(style.border)) == 1:
        inset = Rectangle(top / 2, top / 2, width - top, height - top, style.radius)
        shapes.append(Shape((inset,), stroke=style.border_color, line_width=top))
    elif any(style.border):
        edges = (
            Rectangle(0, 0, width, top),
            Rectangle(width - end, 0, end, height),
            Rectangle(0, height - bottom, width, bottom),
            Rectangle(0, 0, start, height),
        )
        drawn = tuple(edge for edge in edges if edge.width and edge.height)
        shapes.append(Shape(drawn, fill=style.border_color, clip=outline if style.radius else None))
    return (Placed(0, 0, Art(width, height, tuple(shapes), follows_direction=True)),) if shapes else ()

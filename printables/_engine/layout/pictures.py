"""Turning picture elements into frames of the right size."""

from dataclasses import replace

from printables._engine.layout import qr, text
from printables._engine.layout.context import Attempt, DoesNotFit
from printables._engine.layout.frames import Art, Frame, Placed, Tag
from printables._engine.layout.shapes import Drawing, Label, Rectangle, Shape
from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Style
from printables._engine.print_standard import INCH

_DEFAULT_SIZE = 24.0
_RULER_HEIGHT = 6.0
_RULER_LINE = 0.6


def natural_width(element: Element, attempt: Attempt) -> float:
    style = element.style
    if element.tag == "ruler":
        return INCH
    if element.tag == "logo":
        logo = attempt.context.logo
        if logo is None:
            raise element.error(
                "the settings name no logo. Put it inside {% if shop.logo %} and {% endif %}."
            )
        return min(style.width or INCH, (style.height or _DEFAULT_SIZE) * logo.width / logo.height)
    scale = 1 if element.tag == "qr" else attempt.scale
    return max((style.width or _DEFAULT_SIZE) * scale, style.min_width)


def draw(element: Element, room: float, attempt: Attempt) -> Frame:
    context, width = attempt.context, natural_width(element, attempt)
    is_exact = element.tag in ("qr", "ruler") or element.style.min_width == element.style.width > 0
    if not is_exact:
        width = room if element.tag == "hr" else min(width, room)
    elif width > room + 0.01:
        raise DoesNotFit(
            element, "it cannot shrink, and its neighbours leave it no room. Shorten their text."
        )
    if element.tag == "qr":
        return qr.qr_code(element, width, attempt)
    tag = Tag("Figure", element.plain_text) if element.plain_text else None
    if element.tag == "logo" and (logo := context.logo):
        bitmap = replace(logo, width=width, height=width * logo.height / logo.width)
        return Frame(width, bitmap.height, (Placed(0, 0, bitmap),), tag)
    drawing = _ruler(element.style) if element.tag == "ruler" else context.draw_picture(element, room)
    scale = width / drawing.width
    art = Art(width, drawing.height * width / drawing.width, tuple(drawing.shapes), scale)
    labels = (_label(label, scale, element, attempt) for label in drawing.labels)
    return Frame(width, art.height, (Placed(0, 0, art), *labels), tag)


def _ruler(style: Style) -> Drawing:
    """Draw an inch exactly, from the outside of one end mark to the outside of the other."""
    height = style.height or _RULER_HEIGHT
    ticks = (
        Rectangle((INCH - _RULER_LINE) * quarter / 4, height - tall, _RULER_LINE, tall)
        for quarter, tall in enumerate((height, height * 0.5, height * 0.7, height * 0.5, height))
    )
    bar = Rectangle(0, height - _RULER_LINE, INCH, _RULER_LINE)
    return Drawing([Shape((bar, *ticks), style.color)], INCH, height)


def _label(label: Label, scale: float, picture: Element, attempt: Attempt) -> Placed:
    """Set a label in real type, so that it keeps the floor on size."""
    size = max(round(label.size * scale, 1), picture.style.min_size)
    style = Style(size=size, min_size=size, weight=700, color=label.colour, align="center", leading=1)
    frame = text.set_text(Element("p", {}, style, (label.text,), picture.place), size, 0, attempt)
    return Placed(label.x * scale - size / 2, label.y * scale - frame.height / 2, frame)

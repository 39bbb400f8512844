"""Pictures as inline SVG, with their words for screen readers."""

import re
from html import escape

from printables._engine.html.css import rems
from printables._engine.layout.context import Attempt, LayoutContext
from printables._engine.layout.pictures import natural_width
from printables._engine.layout.shapes import Label
from printables._engine.markup.elements import Element
from printables._engine.svg import shape_svg

_RULE_WIDTH = 600  # points: a narrower screen shows its start
_NEEDLESS = re.compile(r'(?<=\.\d\d)\d+| stroke="none" stroke-width="1"')
_ID = re.compile(r'(id="|url\(#)c')


def picture_html(
    element: Element, context: LayoutContext, logo_address: str, number: int, placing: str
) -> str:
    """`number` keeps its ids apart from those of the page's other pictures."""
    width = natural_width(element, Attempt(context))
    words = escape(element.plain_text)
    if element.tag == "logo":
        return f'<img src="{escape(logo_address)}" alt="{words}" style="width:{rems(width)};{placing}">'
    drawing = context.draw_picture(element, _RULE_WIDTH)
    content = "".join([*map(shape_svg, drawing.shapes), *map(_label, drawing.labels)])
    content = _ID.sub(rf"\1p{number}c", _NEEDLESS.sub("", content))
    size = f'style="width:{rems(width)};{placing}"'
    if element.tag == "hr":
        size = f'class="rule" preserveAspectRatio="xMinYMid slice" style="height:{rems(drawing.height)}"'
    role = f'role="img" aria-label="{words}"' if words else 'aria-hidden="true"'
    box = f"0 0 {drawing.width:g} {drawing.height:g}"
    return f'<svg viewBox="{box}" {size} {role} stroke-linejoin="round">{content}</svg>'


def _label(label: Label) -> str:
    return (
        f'<text x="{label.x:g}" y="{label.y + label.size * 0.3:g}" font-size="{label.size:g}" '
        f'font-weight="700" text-anchor="middle" fill="{label.colour.hex}">{escape(label.text)}</text>'
    )

"""An element's style as CSS. Lengths are in rems, so a reader's larger type enlarges everything."""

from collections.abc import Iterator

from printables._engine.markup.elements import Element
from printables._engine.markup.styles import Sides, Style

_POINTS_PER_REM = 10.5
_SMALLEST_TYPE = 9.0  # points: 14 px
_LARGE_TYPE = 24.0  # points: beyond it, type also shrinks with a narrow screen
_SCREEN_LEADING = 1.12
_WIDEST_SIGN = 60  # points: a row of such pictures and one text stays a row
_ALIGNMENTS = {"top": "stretch", "middle": "center", "bottom": "end", "baseline": "baseline"}

MARGINS = {"start": "", "center": "margin-inline:auto", "end": "margin-inline-start:auto"}  # of a picture
# On a phone, the heading of a row with many columns takes a line of its own, so that no word is broken.
BASE = """
.sheet *{box-sizing:border-box;margin:0;min-width:0;overflow-wrap:break-word;text-wrap:pretty}
.sheet,.sheet :is(div,section,header,footer){display:flex;flex-direction:column}
.sheet :is(ol,ul){display:grid;padding-inline-start:1.5em}
.sheet li::marker{color:var(--accent);font-weight:700}
.sheet :is(svg,img){display:block;max-width:100%;flex:0 1 auto;overflow:visible}
.sheet svg.rule{width:100%;overflow:hidden}
.sheet table{width:100%;table-layout:auto;border-collapse:collapse}
.sheet :is(th,td){border:1px solid var(--line)}
.sheet td :is(svg,img){margin:auto}
.sheet a.code{display:block;padding:.7em .8em .55em;border-radius:.5em;border:1px solid;text-align:center}
@media (max-width:34rem){
.sheet tr>:is(th,td){padding-inline:2px!important;font-size:.8rem!important}
.sheet tr:has(>:nth-child(5)){display:flex;flex-wrap:wrap}
.sheet tr:has(>:nth-child(5))>*{flex:1 1 0;align-content:center}
.sheet tr:has(>:nth-child(5))>th:first-child{flex-basis:100%}}
"""


def rems(points: float) -> str:
    return f"{round(points / _POINTS_PER_REM, 3):g}rem" if points else "0"


def declarations(element: Element, parent: Element | None) -> str:
    is_in_row = parent is not None and parent.is_row
    parts = [*_type(element.style), *_box(element), *_flow(element), *(_share(element) if is_in_row else ())]
    return ";".join(parts)


def _type(style: Style) -> Iterator[str]:
    size = rems(max(style.size, _SMALLEST_TYPE))
    yield (
        f"font-size:min({size},{style.size / 4.3:.1f}vw)" if style.size > _LARGE_TYPE else f"font-size:{size}"
    )
    yield f"font-family:var(--{style.font})"
    yield f"font-weight:{style.weight:g}"
    yield f"font-style:{'var(--italic)' if style.italic else 'normal'}"
    yield f"line-height:calc({style.leading * _SCREEN_LEADING:.2f}*var(--air))"
    yield f"color:{style.color.hex}"
    yield f"text-align:{style.align}"
    if style.balance:
        yield "text-wrap:balance"


def _box(element: Element) -> Iterator[str]:
    style = element.style
    if any(style.padding):
        yield from _logical("padding", style.padding, "")
    if any(style.border) and element.tag not in ("th", "td"):
        yield f"border:solid {style.border_color.hex}"
        yield from _logical("border", style.border, "-width")
    if style.background:
        yield f"background:{style.background.hex}"
    if style.radius:
        yield f"border-radius:{rems(style.radius)}"


def _logical(name: str, sides: Sides, suffix: str) -> Iterator[str]:
    yield f"{name}-block{suffix}:{rems(sides.top)} {rems(sides.bottom)}"
    yield f"{name}-inline{suffix}:{rems(sides.start)} {rems(sides.end)}"


def _flow(element: Element) -> Iterator[str]:
    style = element.style
    if style.gap:
        yield f"gap:{rems(style.gap * (1.8 if style.spread else 1))}"
    if style.grow:
        yield f"flex-grow:{style.grow:g}"
    if element.is_row:
        yield "flex-direction:row"
        yield f"align-items:{_ALIGNMENTS[style.valign]}"
        yield f"justify-content:{style.align}"
        if _may_wrap(element):
            yield "flex-wrap:wrap"


def _may_wrap(row: Element) -> bool:
    """Say whether a row may wrap. Pictures stay together, and a small one stays beside its words."""
    others = [child for child in row.elements if not child.is_picture]
    is_large = any(child.is_picture and child.style.width > _WIDEST_SIGN for child in row.elements)
    return len(others) > 1 or (bool(others) and is_large)


def _share(element: Element) -> Iterator[str]:
    """Give the width that a child of a row asks for, before it goes onto a line of its own."""
    style = element.style
    if element.is_picture:
        return
    if style.width:
        yield f"flex:{style.grow * 100 or 1:g} 1 {rems(style.width)}"
    elif style.grow:
        yield f"flex:{style.grow * 100:g} 1 {6 if element.is_text else 14.5}rem"

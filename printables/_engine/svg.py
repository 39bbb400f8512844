"""A page as a picture, for previews. It draws the very frames that the PDF is painted from."""

import base64
import struct
import zlib
from collections.abc import Iterator, Mapping
from functools import partial

from printables._engine.colours import Colour
from printables._engine.layout.frames import Art, Bitmap, Frame, Page, Slot, Text
from printables._engine.layout.shapes import ArtCache, Ellipse, Part, Rectangle, Shape
from printables._engine.text.font import Font

_Glyphs = dict[Font, set[int]]  # those in use; a font is known by its place here
_STEPS = {2: "L", 4: "Q", 6: "C"}  # by how many numbers they take


def page_svg(page: Page, art: ArtCache) -> str:
    """Each child has a line of its own, by which the web page sees what has changed.

    The web page takes it as markup, so no text may go into it: letters are outlines.
    """
    glyphs: _Glyphs = {}
    body = [
        markup
        for copy in page.copies
        for markup in _frame(copy.frame, copy.x, copy.y, copy.fills, glyphs, art)
    ]
    outlines = [
        _outline(font, number, glyph) for number, font in enumerate(glyphs) for glyph in sorted(glyphs[font])
    ]
    bleed = page.bleed or 0  # a piece is shown as it will be cut
    width, height = page.width - 2 * bleed, page.height - 2 * bleed
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="{bleed:g} {bleed:g} {width:g} {height:g}" stroke-linejoin="round">'
    )
    paper = f'<rect width="{page.width:g}" height="{page.height:g}" fill="#fff"/>'
    return "\n".join([opening, *outlines, paper, *body, "</svg>"])


def _outline(font: Font, font_number: int, glyph: int) -> str:
    path = font.svg_paths.get(glyph, partial(_glyph_path, font, glyph))
    return f'<defs><path id="g{font_number}-{glyph}" d="{path}"/></defs>'


def _frame(
    frame: Frame, left: float, top: float, fills: Mapping[Slot, Frame], glyphs: _Glyphs, art: ArtCache
) -> Iterator[str]:
    for across, down, item in frame.items:
        x, y = left + across, top + down
        if isinstance(item, Frame | Slot):
            yield from _frame(fills[item] if isinstance(item, Slot) else item, x, y, fills, glyphs, art)
        elif isinstance(item, Text):
            yield from _text(item, x, y + item.baseline, glyphs)
        elif isinstance(item, Art):
            yield _art(item, x, y, art)
        elif isinstance(item, Bitmap):
            yield (
                f'<image x="{x:g}" y="{y:g}" width="{item.width:g}" height="{item.height:g}" '
                f'href="data:image/png;base64,{base64.b64encode(_png(item)).decode()}"/>'
            )


def _text(text: Text, x: float, baseline: float, glyphs: _Glyphs) -> Iterator[str]:
    pen = 0.0
    for font, clusters in text.line.runs:
        units, scale = font.units, text.size / font.units
        used = glyphs.setdefault(font, set())
        font_number = list(glyphs).index(font)
        letters = []
        for _, _, own in clusters:
            for glyph, advance, x_offset, y_offset in own:
                used.add(glyph)
                raised = f' y="{y_offset * units:.0f}"' if y_offset else ""
                across = (pen + x_offset) * units
                letters.append(f'<use href="#g{font_number}-{glyph}" x="{across:.0f}"{raised}/>')
                pen += advance
        place = f"matrix({scale:g} 0 0 {-scale:g} {x:g} {baseline:g})"
        yield f'<g fill="{text.colour.hex}" transform="{place}">{"".join(letters)}</g>'


def _art(item: Art, x: float, y: float, art: ArtCache) -> str:
    across, left = (-item.scale, x + item.width) if item.flipped else (item.scale, x)
    shapes = art.get(item.shapes, lambda: "".join(map(shape_svg, item.shapes)))
    return f'<g transform="matrix({across:g} 0 0 {item.scale:g} {left:g} {y:g})">{shapes}</g>'


def shape_svg(shape: Shape) -> str:
    def paint(colour: Colour | None) -> str:
        return colour.hex if colour else "none"

    clip = _part(shape.clip) if shape.clip else ""
    name = f"c{zlib.crc32(clip.encode())}"
    attributes = (
        f'fill="{paint(shape.fill)}" stroke="{paint(shape.stroke)}" stroke-width="{shape.line_width:g}"'
    )
    if shape.dash:
        attributes += f' stroke-dasharray="{_numbers(shape.dash)}"'
    if clip:
        attributes += f' clip-path="url(#{name})"'
    path = f'<path d="{"".join(map(_part, shape.parts))}" {attributes}/>'
    return f'<clipPath id="{name}"><path d="{clip}"/></clipPath>{path}' if clip else path


def _part(part: Part) -> str:
    if isinstance(part, Ellipse):
        half = f"a{part.x_radius:g} {part.y_radius:g} 0 0 1 "
        left, across = part.x - part.x_radius, 2 * part.x_radius
        return f"M{left:g} {part.y:g}{half}{across:g} 0{half}{-across:g} 0Z"
    if not isinstance(part, Rectangle):
        return _contour(part.steps) + ("Z" if part.closed else "")
    x, y, width, height, radius = part
    if not radius:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"
    r = min(radius, width / 2, height / 2)
    across, down, corner = width - 2 * r, height - 2 * r, f"a{r:g} {r:g} 0 0 1 "
    return (
        f"M{x + r:g} {y:g}h{across:g}{corner}{r:g} {r:g}v{down:g}{corner}{-r:g} {r:g}"
        f"h{-across:g}{corner}{-r:g} {-r:g}v{-down:g}{corner}{r:g} {-r:g}Z"
    )


def _glyph_path(font: Font, glyph: int) -> str:
    return "".join(_contour(steps) + "Z" for steps in font.outline(glyph))


def _contour(steps: tuple[tuple[float, ...], ...]) -> str:
    start, *rest = steps
    return f"M{_numbers(start)}" + "".join(_STEPS[len(step)] + _numbers(step) for step in rest)


def _numbers(values: tuple[float, ...]) -> str:
    return " ".join([f"{value:g}" for value in values])


def _png(bitmap: Bitmap) -> bytes:
    """Written by hand, since the maker has no Pillow."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    row = 3 * bitmap.pixel_size[0]
    rows = b"".join(b"\0" + bitmap.rgb[start : start + row] for start in range(0, len(bitmap.rgb), row))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *bitmap.pixel_size, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")

"""The operators that show a shaped line, so that it prints as shaped and copies as typed."""

from functools import cache

from printables._engine.layout.frames import Text
from printables._engine.pdf.canvas import TaggedCanvas
from printables._engine.pdf.fonts import EmbeddedFont
from printables._engine.pdf.syntax import fill_colour, number, numbers, string
from printables._engine.text.font import Font
from printables._engine.text.shaping import Glyph

_NO_MEANING = "\u200b"  # every glyph must map to some text; a cluster's lesser glyphs map to this
_CONTROLS = dict.fromkeys(
    [0xAD, 0x61C, 0x200E, 0x200F, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


class TextPainter:
    def __init__(self) -> None:
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._cluster = cache(_cluster)

    def show(self, text: Text, x: float, y: float) -> str:
        operators = [f"{fill_colour(text.colour)} BT {numbers(x, -y - text.baseline)} Td"]
        for font, clusters in text.line.runs:
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts)}")
            embedded = self._fonts[font]
            shown = "".join(
                [self._cluster(embedded, typed, text.size, *glyphs) for _, typed, glyphs in clusters]
            )
            array = f"[{shown}]TJ".replace("><", "").replace("[]TJ", "")
            operators.append(f"/{embedded.name} {number(text.size)} Tf{array}")
        return f"{''.join(operators)} ET"

    def embed_fonts(self, canvas: TaggedCanvas) -> None:
        for font in self._fonts.values():
            canvas.add_font(font.name, font.write(canvas))


def _cluster(font: EmbeddedFont, typed: str, size: float, *glyphs: Glyph) -> str:
    """The cluster as part of an open TJ array, which it closes and reopens around any other operator."""
    meaning = typed if typed.isascii() else typed.translate(_CONTROLS) or _NO_MEANING
    widest = glyphs[0] if len(glyphs) == 1 else max(glyphs, key=lambda glyph: glyph[1])
    shown = ""
    for glyph in glyphs:
        glyph_number, advance, x_offset, y_offset = glyph
        code = font.code(glyph_number, meaning if glyph is widest else _NO_MEANING)
        piece = f"<{code.hexadecimal}>"
        if x_offset:
            piece = f" {-x_offset * 1000:.1f}{piece}"
        if abs(back := code.width + (x_offset - advance) * 1000) >= 0.5:
            piece += f"{back:.0f}"
        if y_offset:
            piece = f"]TJ {number(y_offset * size)} Ts[{piece}]TJ 0 Ts["
        shown += piece
    # One span a cluster: extractors reverse a span that covers a whole right-to-left run.
    if len(glyphs) > 1:
        return f"]TJ/Span<</ActualText{string(meaning)}>>BDC[{shown}]TJ EMC["
    return shown

"""Embedding the glyphs that a document uses, with the text that each stands for."""

import hashlib
import re
import struct
from typing import NamedTuple

import uharfbuzz as hb

from printables._engine.pdf.canvas import TaggedCanvas
from printables._engine.pdf.syntax import number, numbers, utf16
from printables._engine.pdf.truetype import as_truetype
from printables._engine.text.font import Font, Subset
from printables._support.problems import PrintablesError

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"VORG", b"VVAR", b"gasp")
_ROWS_PER_BLOCK = 100  # the most that a CMap allows


class Code(NamedTuple):
    """A character code in the PDF's font."""

    value: int
    hexadecimal: str
    glyph: int
    text: str
    width: float  # in thousandths of an em


class EmbeddedFont:
    """It has a code for each glyph and meaning."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._codes: dict[tuple[int, str], Code] = {}

    def code(self, glyph: int, text: str) -> Code:
        if (code := self._codes.get((glyph, text))) is None:
            value, width = len(self._codes) + 1, round(self.font.advance(glyph) * 1000, 1)
            code = self._codes[glyph, text] = Code(value, f"{value:04x}", glyph, text, width)
        return code

    def write(self, canvas: TaggedCanvas) -> int:
        codes = list(self._codes.values())
        subset = _subset(self.font, frozenset(code.glyph for code in codes))
        program = f"/FontFile2 {canvas.add_stream(subset.data, Length1=len(subset.data))} 0 R"
        glyphs = b"\0\0" + b"".join(subset.new_numbers[code.glyph].to_bytes(2) for code in codes)
        kind = f"/Subtype/CIDFontType2/CIDToGIDMap {canvas.add_stream(glyphs)} 0 R"
        name = _subset_name(self.font, subset.data)
        descriptor = canvas.add_object(
            f"<</Type/FontDescriptor/FontName/{name}{_metrics(self.font)}{program}>>"
        )
        widths = "".join(f"{code.value}[{number(code.width)}]" for code in codes)
        descendant = canvas.add_object(
            f"<</Type/Font{kind}/BaseFont/{name}/FontDescriptor {descriptor} 0 R/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
        )
        return canvas.add_object(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant} 0 R]"
            f"/ToUnicode {canvas.add_stream(_text_map(codes))} 0 R>>"
        )


def _subset(font: Font, glyphs: frozenset[int]) -> Subset:
    return font.subsets.get(
        glyphs, lambda: (as_truetype if font.has_cff_outlines else _cut_down)(font, glyphs)
    )


def _cut_down(font: Font, glyphs: frozenset[int]) -> Subset:
    request = hb.SubsetInput()
    request.glyph_set.update({0, *glyphs})
    request.flags = (
        hb.SubsetFlags.NO_HINTING
        | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        | hb.SubsetFlags.NOTDEF_OUTLINE
        | hb.SubsetFlags.SET_OVERLAPS_FLAG
    )
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    for axis, value in font.axes.items():
        request.pin_axis_location(font.face, axis, value)
    try:
        plan = hb.SubsetPlan(font.face, request)
        data = plan.execute().blob.data
    except (RuntimeError, MemoryError):
        data = b""
    if not data:
        raise PrintablesError(f"The font {font.path} is damaged. Remove it, or install it again.")
    return Subset(data, dict(plan.old_to_new_glyph_mapping.items()))


def _subset_name(font: Font, data: bytes) -> str:
    prefix = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
    name = re.sub("[^A-Za-z0-9-]", "", font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font")
    if "wght" in font.axes:  # a variable font is named after its default weight
        name = f"{re.sub('-(Regular|Thin)$', '', name)}-{font.axes['wght']:.0f}"
    return f"{prefix}+{name}"


def _metrics(font: Font) -> str:
    scale = 1000 / font.units
    extents = font.shaper.get_font_extents("ltr")
    bounds = struct.unpack_from(">4h", font.face.reference_table("head").data, 36)
    # Viewers size their selection boxes by these, and some fonts declare over two ems.
    ascent, descent = min(extents.ascender * scale, 900), max(extents.descender * scale, -250)
    return (
        f"/Flags 4/ItalicAngle 0/StemV 80/CapHeight 700/Ascent {ascent:.0f}/Descent {descent:.0f}"
        f"/FontBBox[{numbers(*(round(bound * scale) for bound in bounds))}]"
    )


def _text_map(codes: list[Code]) -> bytes:
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
    ]
    for start in range(0, len(codes), _ROWS_PER_BLOCK):
        rows = [
            f"<{code.hexadecimal}> <{utf16(code.text)}>" for code in codes[start : start + _ROWS_PER_BLOCK]
        ]
        lines += [f"{len(rows)} beginbfchar", *rows, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode("ascii")

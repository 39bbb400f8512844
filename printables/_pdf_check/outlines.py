"""Glyphs whose strokes overlap, which some viewers and printers draw with white holes."""

import io
import logging
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

import uharfbuzz as hb
from fontTools.cffLib import CFFFontSet
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import OVERLAP_COMPOUND, flagOverlapSimple

_ROWS = 48  # across a glyph, at which its winding is counted
_STEPS = 8  # straight pieces for a curve
_LEAST_OVERLAP = 0.004  # of an em; less is rounding
_MOST_GLYPHS = 3_000

logging.getLogger("fontTools.ttLib").addHandler(logging.NullHandler())  # it remarks on every undated font


def glyph_count(program: bytes) -> int:
    """0 for what is no TrueType font."""
    return int(hb.Face(hb.Blob(program)).glyph_count) if program else 0


@lru_cache(maxsize=64)  # a publication embeds the same glyphs many times
def unsafe_truetype_glyphs(program: bytes) -> int:
    """Those that overlap and are not flagged so."""
    font = TTFont(io.BytesIO(program))
    font.setGlyphOrder([str(number) for number in range(glyph_count(program))])  # a subset may have no names
    numbers = range(min(glyph_count(program), _MOST_GLYPHS))
    unflagged = [number for number in numbers if not _is_flagged(font["glyf"][str(number)])]
    return _overlapping(hb.Face(hb.Blob(program)), unflagged)


def unsafe_cff_glyphs(program: bytes) -> int:
    """Those that overlap at all, since CFF has no flag."""
    if program.startswith(b"OTTO"):
        face = hb.Face(hb.Blob(program))
    else:  # a bare table, which HarfBuzz reads once it is given a count of glyphs
        fonts = CFFFontSet()
        fonts.decompile(io.BytesIO(program), None)
        tables = {"CFF ": program, "maxp": struct.pack(">IH", 0x5000, fonts.topDictIndex[0].numGlyphs)}
        face = hb.Face.create_for_tables(lambda _, tag, __: tables.get(tag, b""), None)
    return _overlapping(face, list(range(face.glyph_count)))


def _is_flagged(glyph: Any) -> bool:
    if glyph.isComposite():
        return bool(glyph.components[0].flags & OVERLAP_COMPOUND)
    return not glyph.numberOfContours or bool(glyph.flags[0] & flagOverlapSimple)


class _Edges:
    """A pen that keeps straight pieces."""

    def __init__(self) -> None:
        self.edges: list[tuple[complex, complex]] = []
        self._here = 0j

    def moveTo(self, point: tuple[float, float]) -> None:
        self._here = complex(*point)

    def lineTo(self, *points: tuple[float, float]) -> None:
        controls = [self._here, *(complex(*point) for point in points)]
        steps = _STEPS if len(points) > 1 else 1
        self.edges += pairwise(_on_curve(controls, step / steps) for step in range(steps + 1))
        self._here = controls[-1]

    curveTo = qCurveTo = lineTo

    def closePath(self) -> None:
        pass  # HarfBuzz has drawn the closing line


def _on_curve(points: list[complex], t: float) -> complex:
    return points[0] if len(points) == 1 else _on_curve([a * (1 - t) + b * t for a, b in pairwise(points)], t)


def _overlapping(face: Any, glyphs: list[int]) -> int:
    font, count = hb.Font(face), 0
    for glyph in glyphs[:_MOST_GLYPHS]:
        font.draw_glyph_with_pen(glyph, pen := _Edges())
        count += any(length > face.upem * _LEAST_OVERLAP for length in _doubly_wound(pen.edges))
    return count


def _doubly_wound(edges: list[tuple[complex, complex]]) -> Iterator[float]:
    heights = [start.imag for start, _ in edges] or [0]
    bottom, top = min(heights), max(heights)
    for y in (bottom + (top - bottom) * (row + 0.51) / _ROWS for row in range(_ROWS)):
        crossings = sorted(
            (a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag), 1 if b.imag > a.imag else -1)
            for a, b in edges
            if (a.imag < y) != (b.imag < y)
        )
        winding = 0
        for (left, turn), (right, _) in pairwise(crossings):
            winding += turn
            if abs(winding) > 1:
                yield right - left

"""Glyphs whose strokes overlap, which some viewers and printers draw with white holes."""

import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import uharfbuzz as hb

_ROWS = 48  # across a glyph, at which its winding is counted
_STEPS = 8  # straight pieces for a curve
_LEAST_OVERLAP = 0.004  # of an em; less is rounding
_MOST_GLYPHS = 3_000
_SIMPLE_OVERLAP_FLAG, _COMPOSITE_OVERLAP_FLAG = 0x40, 0x400


def unsafe_truetype_glyphs(program: bytes) -> int:
    """Those that overlap and are not flagged so."""
    face = hb.Face(hb.Blob(program))
    records, places, head = (face.reference_table(tag).data for tag in ("glyf", "loca", "head"))
    width = 4 if head[50:52] == b"\0\1" else 2
    starts = [int.from_bytes(places[at : at + width]) * (4 // width) for at in range(0, len(places), width)]
    unflagged = [n for n, (start, end) in enumerate(pairwise(starts)) if not _is_flagged(records[start:end])]
    return _overlapping(face, unflagged)


def unsafe_cff_glyphs(program: bytes) -> int:
    """Those that overlap at all, since CFF has no flag."""
    if program.startswith(b"OTTO"):
        face = hb.Face(hb.Blob(program))
    else:  # a bare table, which HarfBuzz reads once it is given a count of glyphs
        count = _cff_glyph_count(program)
        tables = {"CFF ": program, "maxp": struct.pack(">IH", 0x5000, count)}
        face = hb.Face.create_for_tables(lambda _, tag, __: tables.get(tag, b""), None)
    return _overlapping(face, list(range(face.glyph_count)))


def _cff_glyph_count(program: bytes) -> int:
    def entries(at: int) -> list[int]:
        """Where each entry of an INDEX starts, and where the last ends."""
        count, width = int.from_bytes(program[at : at + 2]), program[at + 2]
        offsets = (program[at + 3 + n * width : at + 3 + (n + 1) * width] for n in range(count + 1))
        return [at + 2 + (count + 1) * width + int.from_bytes(offset) for offset in offsets]

    at, end = entries(entries(program[2])[-1])[:2]  # the Top DICT, after the names
    operand = 0
    while at < end and (byte := program[at]) != 17:  # the operator for where the glyphs are
        if byte == 30:  # a real number, in nibbles
            length = next(n for n in range(1, end - at) if program[at + n] & 0xF == 0xF) + 1
        else:
            length = {12: 2, 28: 3, 29: 5}.get(byte, 2 if byte >= 247 else 1)
        following = int.from_bytes(program[at + 1 : at + length])
        operand = (
            following if byte < 32 else byte - 139 if byte < 247 else (byte - 247) * 256 + following + 108
        )
        at += length
    return int.from_bytes(program[operand : operand + 2])


def _is_flagged(record: bytes) -> bool:
    if len(record) < 12:
        return True  # it is empty
    if (contours := int.from_bytes(record[:2], signed=True)) < 0:
        return bool(int.from_bytes(record[10:12]) & _COMPOSITE_OVERLAP_FLAG)
    hints = 10 + 2 * contours
    first = hints + 2 + int.from_bytes(record[hints : hints + 2])
    return bool(int.from_bytes(record[first : first + 1]) & _SIMPLE_OVERLAP_FLAG)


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

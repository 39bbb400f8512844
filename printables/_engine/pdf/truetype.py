"""A TrueType font made from a CFF font's glyphs.

A variable font's strokes overlap. Adobe Reader and some printers fill CFF outlines by the even-odd rule,
which leaves white holes there; TrueType is always filled by winding, and can flag its overlaps.
"""

import math
import struct
from collections.abc import Iterator
from itertools import accumulate, pairwise

from printables._engine.text.font import Contour, Font, Subset

_TOLERANCE = 0.0005  # of an em
_ON_CURVE, _OVERLAPS = 0x01, 0x40

_Point = tuple[int, int, bool]  # and whether it is on the curve


def as_truetype(font: Font, glyphs: frozenset[int]) -> Subset:
    order = sorted({0, *glyphs})
    outlines = [[_points(contour, font.units * _TOLERANCE) for contour in font.outline(g)] for g in order]
    records = [_glyph_record(contours) for contours in outlines]
    advances = [round(font.advance(glyph) * font.units) for glyph in order]
    boxes = [_bounds([point for contour in contours for point in contour]) for contours in outlines]
    whole = _bounds([point for contours in outlines for contour in contours for point in contour])
    most = max(sum(map(len, contours)) for contours in outlines), max(map(len, outlines))
    tables = {
        b"glyf": b"".join(records),
        b"head": struct.pack(
            ">4I2H16x4h5h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, font.units, *whole, 0, 8, 2, 1, 0
        ),
        b"hhea": struct.pack(">I3hH6xh14xH", 0x10000, whole[3], whole[1], 0, max(advances), 1, len(order)),
        b"hmtx": b"".join(
            struct.pack(">Hh", advance, box[0]) for advance, box in zip(advances, boxes, strict=True)
        ),
        b"loca": b"".join(offset.to_bytes(4) for offset in accumulate(map(len, records), initial=0)),
        b"maxp": struct.pack(">I3H4xH16x", 0x10000, len(order), *most, 2),
    }
    return Subset(_font_file(tables), {glyph: number for number, glyph in enumerate(order)})


def _points(contour: Contour, tolerance: float) -> list[_Point]:
    """Reversed, since TrueType's outer contours run clockwise."""
    here = complex(*contour[0])
    points = [(here, True)]
    for step in contour[1:]:
        *controls, end = (complex(*step[index : index + 2]) for index in range(0, len(step), 2))
        if len(controls) == 2:
            controls = list(_quadratic_controls(here, controls[0], controls[1], end, tolerance))
        points += [*((control, False) for control in controls), (here := end, True)]
    if len(points) > 1 and points[-1] == points[0]:
        points.pop()
    return [(round(point.real), round(point.imag), is_on) for point, is_on in reversed(points)]


def _quadratic_controls(
    a: complex, b: complex, c: complex, d: complex, tolerance: float
) -> Iterator[complex]:
    """For a cubic curve in equal pieces. TrueType puts a point on the curve midway between each two."""
    error = abs(d - 3 * c + 3 * b - a) * math.sqrt(3) / 36
    pieces = max(math.ceil((2 * error / tolerance) ** (1 / 3)), 1)

    def at(t: float) -> complex:
        return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d

    for start, end in pairwise(step / pieces for step in range(pieces + 1)):
        yield 2 * at((start + end) / 2) - (at(start) + at(end)) / 2


def _bounds(points: list[_Point]) -> tuple[int, int, int, int]:
    xs, ys = [x for x, _, _ in points] or [0], [y for _, y, _ in points] or [0]
    return min(xs), min(ys), max(xs), max(ys)


def _glyph_record(contours: list[list[_Point]]) -> bytes:
    if not (points := [point for contour in contours for point in contour]):
        return b""
    ends = [end - 1 for end in accumulate(map(len, contours))]
    flags = bytearray(_ON_CURVE * is_on for _, _, is_on in points)
    flags[0] |= _OVERLAPS
    moves = [b[axis] - a[axis] for axis in (0, 1) for a, b in pairwise([(0, 0, True), *points])]
    head = struct.pack(f">5h{len(ends)}HH", len(contours), *_bounds(points), *ends, 0)
    return _padded(head + flags + struct.pack(f">{len(moves)}h", *moves))


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data))) % 2**32


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    directory = struct.pack(
        ">I4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power)
    )
    body, start, places = b"", len(directory) + 16 * len(tables), {}
    for tag, data in tables.items():
        places[tag] = start + len(body)
        directory += struct.pack(">4s3I", tag, _checksum(_padded(data)), places[tag], len(data))
        body += _padded(data)
    file = bytearray(directory + body)
    struct.pack_into(">I", file, places[b"head"] + 8, (0xB1B0AFBA - _checksum(bytes(file))) % 2**32)
    return bytes(file)

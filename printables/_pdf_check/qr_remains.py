"""Recognising a QR code that does not scan, by its corner squares or by the link over it."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from PIL import Image

from printables._engine.print_standard import MILLIMETRE
from printables._pdf_check.picture import Box, Picture, darker_than, grey_range, mean

_DARK_GREY = 160
_ROW_STEP = 4
_MOST_CORNERS = 300  # pairing them is quadratic
_LONG_RUN = re.compile(b"\xff" * 7 + b"+")  # a corner's centre is three modules wide
_CORNER = bytes(255 * (max(abs(x), abs(y)) != 2) for y in range(-3, 4) for x in range(-3, 4))
_NEAREST_CORNERS, _FARTHEST_CORNERS = 13, 175  # in modules: versions 1 and 40, with some slack
_SMALLEST_LINK = 10 * MILLIMETRE


class _Corner(NamedTuple):
    x: float
    y: float
    module: float


def codes_by_corner_squares(image: Image.Image, skip: Sequence[Box]) -> list[Box]:
    """Upright codes that still have two corner squares with a speckled strip between them."""
    dark = darker_than(image, _DARK_GREY)
    for box in skip:
        dark.paste(0, box)
    codes: list[set[_Corner]] = []
    for pair in combinations(islice(_corner_squares(dark), _MOST_CORNERS), 2):
        if _share_a_code(dark, *pair):
            joined = set(pair).union(*(code for code in codes if not code.isdisjoint(pair)))
            codes = [*(code for code in codes if code.isdisjoint(pair)), joined]
    return [_around(list(code)) for code in codes]


def stands_for_a_code(picture: Picture, link: Box) -> bool:
    """A square link over speckles, or over nothing at all. A linked word or photograph is neither."""
    left, top, right, bottom = link
    width, height = right - left, bottom - top
    if picture.across(width) < _SMALLEST_LINK or abs(width - height) > width / 10:
        return False
    if min(left, top, picture.image.width - right, picture.image.height - bottom) < 0:
        return False
    inside = picture.image.crop(
        (left + width // 8, top + height // 8, right - width // 8, bottom - height // 8)
    )
    darkest, lightest = grey_range(inside)
    if darkest == lightest:
        return True
    counts, near = inside.histogram(), (lightest - darkest) // 8 + 1
    two_tone = sum(counts[darkest : darkest + near]) + sum(counts[lightest - near + 1 : lightest + 1])
    edges = darker_than(inside, (darkest + lightest) / 2).tobytes().count(b"\0\xff")
    return two_tone >= sum(counts) / 2 and edges >= 3 * inside.height


def _corner_squares(dark: Image.Image) -> Iterator[_Corner]:
    pixels, width = dark.tobytes(), dark.width
    found: list[_Corner] = []
    for y in range(0, dark.height, _ROW_STEP):
        row = pixels[y * width : (y + 1) * width]
        for run in _LONG_RUN.finditer(row):
            if not (across := _corner_span(row, run.start())):
                continue
            x = sum(across) // 2
            if any(max(abs(x - known.x), abs(y - known.y)) < 3 * known.module for known in found):
                continue
            if down := _corner_span(pixels[x::width], y):
                square = dark.resize(
                    (7, 7), Image.Resampling.NEAREST, (across[0], down[0], across[1], down[1])
                )
                if square.tobytes() == _CORNER:
                    found.append(_Corner(x, sum(down) / 2, (across[1] - across[0]) / 7))
                    yield found[-1]


def _corner_span(line: bytes, inside: int) -> tuple[int, int] | None:
    """The ends of dark and light runs in the ratio 1:1:3:1:1, whose middle one holds `inside`."""
    edges = [inside]
    for colour in (0, 255, 0):
        edges = [line.rfind(colour, 0, edges[0]) + 1, *edges, line.find(colour, edges[-1])]
        if edges[0] == 0 or edges[-1] == -1:
            return None
    del edges[3]
    module = (edges[-1] - edges[0]) / 7
    for index, modules in enumerate((1, 1, 3, 1, 1)):
        if abs(edges[index + 1] - edges[index] - modules * module) > module / 2:
            return None
    return edges[0], edges[-1]


def _share_a_code(dark: Image.Image, one: _Corner, other: _Corner) -> bool:
    module = one.module
    aside, apart = sorted((abs(one.x - other.x) / module, abs(one.y - other.y) / module))
    if (
        abs(other.module - module) > module / 5
        or aside > 1
        or not _NEAREST_CORNERS <= apart <= _FARTHEST_CORNERS
    ):
        return False
    strip = dark.crop(_around([one, other]))
    if strip.height > strip.width:
        strip = strip.transpose(Image.Transpose.TRANSPOSE)
    between = strip.crop((round(8 * module), 0, strip.width - round(8 * module), strip.height))
    # A blank stretch is the gap between two codes.
    has_gap = bytes(round(4 * module)) in bytes(between.getprojection()[0])
    return not has_gap and 0.2 <= mean(between) <= 0.8


def _around(corners: Sequence[_Corner]) -> Box:
    reach = 3.5 * corners[0].module
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    return round(min(xs) - reach), round(min(ys) - reach), round(max(xs) + reach), round(max(ys) + reach)

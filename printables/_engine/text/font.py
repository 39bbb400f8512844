"""One face of a font file, at one weight."""

import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from printables._support.cache import Cache

# A start, then steps in font units: two numbers are a line, four a quadratic curve and six a cubic one.
Contour = tuple[tuple[float, ...], ...]
_Point = tuple[float, float]


class _Pen:
    def __init__(self) -> None:
        self.contours: list[list[tuple[float, ...]]] = []

    def moveTo(self, point: _Point) -> None:
        self.contours.append([point])

    def lineTo(self, *points: _Point) -> None:
        self.contours[-1].append(tuple(value for point in points for value in point))

    curveTo = qCurveTo = lineTo

    def closePath(self) -> None:
        pass


class Typeface(NamedTuple):
    family: str  # "serif" or "sans"
    weight: int
    italic: bool


class Subset(NamedTuple):
    data: bytes
    new_numbers: dict[int, int]


class Font:
    def __init__(self, path: Path, face: Any, weight: int, language: str = "") -> None:
        self.path, self.face = path, face
        self.language = language  # whose forms of the Han characters it should give
        self.subsets: Cache[frozenset[int], Subset] = Cache(8)
        self.svg_paths: Cache[int, str] = Cache(4096)
        self.units: int = self.face.upem
        # Every axis is pinned: left alone, Noto Sans CJK is thin.
        self.axes: dict[str, float] = {
            axis.tag: min(max(weight, axis.min_value), axis.max_value)
            if axis.tag == "wght"
            else axis.default_value
            for axis in self.face.axis_infos
        }
        self.shaper: Any = hb.Font(self.face)
        self.shaper.set_variations(self.axes)
        self.is_emoji = "Emoji" in path.name
        # Vollkorn's space is so narrow that "Round 1" reads as one word at small sizes.
        self.extra_word_space = 0.045 if path.name.startswith("Vollkorn") else 0.0
        self._outlines: dict[int, list[Contour]] = {}
        self._inks: dict[int, tuple[float, float]] = {}

    @cached_property
    def has_cff_outlines(self) -> bool:
        return "glyf" not in self.face.table_tags

    def covers(self, cluster: str) -> bool:
        return can_draw(cluster, self.shaper.get_nominal_glyph)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph)) / self.units

    def outline(self, glyph: int) -> list[Contour]:
        if glyph not in self._outlines:
            pen = _Pen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = [tuple(steps) for steps in pen.contours]
        return self._outlines[glyph]

    def ink(self, glyph: int) -> tuple[float, float]:
        """How far the glyph reaches above and below the baseline."""
        if glyph not in self._inks:
            box = self.shaper.get_glyph_extents(glyph)
            top, height = (box.y_bearing, box.height) if box else (0, 0)
            self._inks[glyph] = top / self.units, -(top + height) / self.units
        return self._inks[glyph]


def can_draw(cluster: str, has_glyph: Callable[[int], object]) -> bool:
    def has(character: str) -> bool:
        if has_glyph(ord(character)) or is_invisible(character):
            return True
        # HarfBuzz builds these from other glyphs: a letter from its parts, any space from the plain one.
        parts = " " if character.isspace() else unicodedata.normalize("NFD", character)
        return parts != character and all(map(has, parts))

    return all(map(has, cluster)) or all(map(has, unicodedata.normalize("NFC", cluster)))


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors need no glyph."""
    return (
        (unicodedata.category(character) == "Cf" and not "\u0600" <= character <= "\u0605")
        or character == "\u034f"
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0100" <= character <= "\U000e01ef"
    )


def mapped_file(path: Path) -> Any:
    # HarfBuzz maps the file itself, but on Windows only a plain path is safe with it.
    return hb.Blob.from_file_path(str(path)) if str(path).isascii() else hb.Blob(path.read_bytes())

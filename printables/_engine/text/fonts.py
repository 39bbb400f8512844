"""The fonts that we bring, and the search for one that has a given cluster."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from printables._support.problems import PrintablesError

_NOTO_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Thai", "Bengali", "Tamil", "Telugu", "Kannada", "Malayalam"),
    *("Gujarati", "Gurmukhi", "Oriya", "Sinhala", "Georgian", "Armenian", "Ethiopic", "Khmer", "Lao"),
    "Myanmar",
)
_HAN_FACES = ("ja", "ko", "zh-Hans", "zh-Hant", "zh-HK")  # in the order of the collection
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_REPLACEMENT_CHARACTER = "\ufffd"


class Typeface(NamedTuple):
    family: str  # "serif" or "sans"
    weight: int
    italic: bool


class Font:
    """One face of a font file at one weight."""

    def __init__(self, path: Path, index: int, weight: int) -> None:
        self.path = path
        self.face: Any = _open_face(path, index)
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
        self._inks: dict[int, tuple[float, float]] = {}

    @cached_property
    def has_cff_outlines(self) -> bool:
        return "glyf" not in self.face.table_tags

    def covers(self, cluster: str) -> bool:
        return all(map(self._has, cluster)) or all(map(self._has, unicodedata.normalize("NFC", cluster)))

    def _has(self, character: str) -> bool:
        if self.shaper.get_nominal_glyph(ord(character)) or is_invisible(character):
            return True
        # HarfBuzz builds these from other glyphs: a letter from its parts, any space from the plain one.
        parts = " " if character.isspace() else unicodedata.normalize("NFD", character)
        return parts != character and all(map(self._has, parts))

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph)) / self.units

    def ink(self, glyph: int) -> tuple[float, float]:
        """How far the glyph reaches above and below the baseline."""
        if glyph not in self._inks:
            box = self.shaper.get_glyph_extents(glyph)
            top, height = (box.y_bearing, box.height) if box else (0, 0)
            self._inks[glyph] = top / self.units, -(top + height) / self.units
        return self._inks[glyph]


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors need no glyph."""
    return (
        (unicodedata.category(character) == "Cf" and not "\u0600" <= character <= "\u0605")
        or character == "\u034f"
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0100" <= character <= "\U000e01ef"
    )


@cache
def _open_face(path: Path, index: int) -> Any:
    return hb.Face(_open_file(path), index)


@cache
def _open_file(path: Path) -> Any:
    # HarfBuzz maps the file itself, but on Windows only a plain path is safe with it.
    return hb.Blob.from_file_path(str(path)) if str(path).isascii() else hb.Blob(path.read_bytes())


@cache
def _font(path: Path, index: int, weight: int) -> Font:
    return Font(path, index, weight)


@cache
def _package_folder(name: str) -> Path:
    spec = find_spec(name)  # finds the files without running the package
    if spec is None or spec.origin is None:
        raise PrintablesError(f"The font package {name} is missing. Install Penny Drop Printables again.")
    return Path(spec.origin).parent


@cache
def primary_font(typeface: Typeface) -> Font:
    style = "-Italic" if typeface.italic else ""
    if typeface.family == "serif":
        return _font(
            _package_folder("fontpkg_vollkorn") / f"files/Vollkorn{style}[wght].ttf", 0, typeface.weight
        )
    return _noto(f"Sans{style}", typeface.weight)


@cache
def _noto(name: str, weight: int) -> Font:
    return _font(_package_folder("manimgx_fonts") / f"Noto{name}[wght].ttf", 0, weight)


@cache
def han_font(region: str, weight: int) -> Font:
    path = _package_folder("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc"
    return _font(path, _HAN_FACES.index(region), weight)


def _own_fonts(typeface: Typeface, han_region: str, wants_emoji: bool) -> Iterator[Font]:
    weight = typeface.weight
    if wants_emoji:
        yield _noto("Emoji", weight)
    yield primary_font(typeface)
    yield primary_font(typeface._replace(family="sans"))
    yield primary_font(Typeface("sans", weight, italic=False))
    yield from (_noto(f"Sans{script}", weight) for script in _NOTO_SCRIPTS)
    yield _noto("Emoji", weight)
    yield han_font(han_region, weight)
    yield _noto("SansSymbols", weight)


@lru_cache(maxsize=8192)
def _own_font_for(cluster: str, typeface: Typeface, han_region: str) -> Font | None:
    fonts = _own_fonts(typeface, han_region, wants_emoji="\ufe0f" in cluster)
    return next((font for font in fonts if font.covers(cluster)), None)


def system_font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it never raises
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [home / ".local/share/fonts", home / ".fonts", *(Path(folder, "fonts") for folder in shared)]


class FontFinder:
    """Tries our own fonts, and only on a miss the shop's folder and then the system's."""

    def __init__(self, shop_folder: Path | None = None) -> None:
        self._shop_folder = shop_folder
        self._found: dict[tuple[str, Typeface, str], Font | None] = {}

    def find(self, cluster: str, typeface: Typeface, han_region: str) -> Font | None:
        key = cluster, typeface, han_region
        if key not in self._found:
            self._found[key] = self._search(*key)
        return self._found[key]

    def _search(self, cluster: str, typeface: Typeface, han_region: str) -> Font | None:
        if _REPLACEMENT_CHARACTER in cluster:  # fonts have it, but it stands for a letter that was lost
            return None
        return _own_font_for(cluster, typeface, han_region) or self._outside_font_for(
            cluster, typeface.weight
        )

    def _outside_font_for(self, cluster: str, weight: int) -> Font | None:
        for faces in self._outside_faces:
            for face in sorted(faces, key=lambda face: (face.italic, abs(face.weight - weight))):
                if (font := _font(face.path, face.number, weight)).covers(cluster):
                    return font
        return None

    @cached_property
    def _outside_faces(self) -> list[list["_Face"]]:
        groups = [[self._shop_folder] if self._shop_folder else [], system_font_folders()]
        return [[face for folder in group for face in _faces_in(folder)] for group in groups]


class _Face(NamedTuple):
    path: Path
    number: int
    weight: int
    italic: bool


def _faces_in(folder: Path) -> Iterator[_Face]:
    paths = (Path(root, name) for root, _, names in os.walk(folder) for name in names)
    for path in sorted(paths):
        # A last-resort font answers for every character, with a box.
        if path.suffix.lower() not in _FONT_SUFFIXES or "lastresort" in path.name.lower():
            continue
        try:
            faces = [_open_face(path, number) for number in range(_open_face(path, 0).count)]
        except (OSError, hb.HarfBuzzError):
            continue
        for number, face in enumerate(faces):
            metrics = face.reference_table("OS/2").data.ljust(64, b"\0")
            if _can_embed(face, permissions=int.from_bytes(metrics[8:10])):
                yield _Face(path, number, int.from_bytes(metrics[4:6]) or 400, bool(metrics[63] & 1))


def _can_embed(face: Any, permissions: int) -> bool:
    tables = set(face.table_tags)
    forbidden = permissions & 0xF == 0x2 or permissions & 0x300  # restricted, whole only, or bitmaps only
    in_colour = tables & {"sbix", "CBDT", "COLR", "SVG "}
    return bool(tables & {"glyf", "CFF ", "CFF2"}) and not in_colour and not forbidden

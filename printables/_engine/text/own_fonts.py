"""The fonts that are installed with us."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import uharfbuzz as hb

from printables._engine.text.font import Font, Typeface, mapped_file
from printables._support.cache import Cache
from printables._support.platform import platform


class FontFile(NamedTuple):
    package: str
    name: str
    face: int = 0

    @property
    def file_name(self) -> str:
        return PurePosixPath(self.name).name


def _noto(name: str) -> FontFile:
    return FontFile("manimgx_fonts", f"Noto{name}[wght].ttf")


_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Thai", "Bengali", "Tamil", "Telugu", "Kannada", "Malayalam"),
    *("Gujarati", "Gurmukhi", "Oriya", "Sinhala", "Georgian", "Armenian", "Ethiopic", "Khmer", "Lao"),
    "Myanmar",
)
HAN_FACES = ("ja", "ko", "zh-Hans", "zh-Hant", "zh-HK")  # in the order of the collection

SERIF = FontFile("fontpkg_vollkorn", "files/Vollkorn[wght].ttf")
SERIF_ITALIC = FontFile("fontpkg_vollkorn", "files/Vollkorn-Italic[wght].ttf")
SANS, _SANS_ITALIC, _EMOJI, _SYMBOLS = map(_noto, ("Sans", "Sans-Italic", "Emoji", "SansSymbols"))
_SCRIPT_FONTS = tuple(_noto(f"Sans{script}") for script in _SCRIPTS)
HAN_FONT = FontFile("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc", HAN_FACES.index("zh-Hans"))
OTHER_FONTS = (SERIF, SERIF_ITALIC, SANS, _SANS_ITALIC, *_SCRIPT_FONTS, _EMOJI, _SYMBOLS)


class OwnFonts:
    def __init__(self) -> None:
        self._files: dict[Path, Any] = {}
        self._fonts: dict[tuple[Path, int, str], Font] = {}
        self._primary: dict[Typeface, Font] = {}
        self._found: Cache[tuple[str, Typeface, str], Font | None] = Cache(8192)

    def primary(self, typeface: Typeface) -> Font:
        if typeface not in self._primary:
            upright, italic = (SERIF, SERIF_ITALIC) if typeface.family == "serif" else (SANS, _SANS_ITALIC)
            font = self._font(italic if typeface.italic else upright, typeface.weight, "")
            assert font
            self._primary[typeface] = font
        return self._primary[typeface]

    def han(self, cluster: str, region: str, weight: int) -> Font | None:
        return self._font(HAN_FONT._replace(face=HAN_FACES.index(region)), weight, cluster, region)

    def find(self, cluster: str, typeface: Typeface, han_region: str) -> Font | None:
        def search() -> Font | None:
            fonts = self._in_order(cluster, typeface, han_region)
            return next((font for font in fonts if font and font.covers(cluster)), None)

        return self._found.get((cluster, typeface, han_region), search)

    def _in_order(self, cluster: str, typeface: Typeface, han_region: str) -> Iterator[Font | None]:
        weight = typeface.weight
        if "\ufe0f" in cluster:
            yield self._font(_EMOJI, weight, cluster)
        yield self.primary(typeface)
        for file in (*([_SANS_ITALIC] if typeface.italic else []), SANS, *_SCRIPT_FONTS, _EMOJI):
            yield self._font(file, weight, cluster)
        yield self.han(cluster, han_region, weight)
        yield self._font(_SYMBOLS, weight, cluster)

    def _font(self, file: FontFile, weight: int, cluster: str, region: str = "") -> Font | None:
        if (found := platform.font_file(*file, cluster)) is None:
            return None
        path, face = found
        if (font := self._fonts.get((path, weight, region))) is None:
            if path not in self._files:
                self._files[path] = mapped_file(path)
            opened = Font(path, hb.Face(self._files[path], face), weight, region)
            font = self._fonts.setdefault((path, weight, region), opened)  # another thread may be first
        return font

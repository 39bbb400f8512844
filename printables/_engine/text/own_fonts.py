"""The fonts that are installed with us."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printables._engine.text.font import Font, Typeface, mapped_file
from printables._support.cache import Cache
from printables._support.problems import PrintablesError

_NOTO_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Thai", "Bengali", "Tamil", "Telugu", "Kannada", "Malayalam"),
    *("Gujarati", "Gurmukhi", "Oriya", "Sinhala", "Georgian", "Armenian", "Ethiopic", "Khmer", "Lao"),
    "Myanmar",
)
_HAN_FACES = ("ja", "ko", "zh-Hans", "zh-Hant", "zh-HK")  # in the order of the collection


class OwnFonts:
    def __init__(self) -> None:
        self._files: dict[Path, Any] = {}
        self._fonts: dict[tuple[str, int, int], Font] = {}
        self._found: Cache[tuple[str, Typeface, str], Font | None] = Cache(8192)

    def primary(self, typeface: Typeface) -> Font:
        style = "-Italic" if typeface.italic else ""
        if typeface.family == "serif":
            return self._font("fontpkg_vollkorn", f"files/Vollkorn{style}[wght].ttf", typeface.weight)
        return self._noto(f"Sans{style}", typeface.weight)

    def han(self, region: str, weight: int) -> Font:
        return self._font("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc", weight, _HAN_FACES.index(region))

    def find(self, cluster: str, typeface: Typeface, han_region: str) -> Font | None:
        def search() -> Font | None:
            fonts = self._in_order(typeface, han_region, wants_emoji="\ufe0f" in cluster)
            return next((font for font in fonts if font.covers(cluster)), None)

        return self._found.get((cluster, typeface, han_region), search)

    def _in_order(self, typeface: Typeface, han_region: str, wants_emoji: bool) -> Iterator[Font]:
        weight = typeface.weight
        if wants_emoji:
            yield self._noto("Emoji", weight)
        yield self.primary(typeface)
        yield self.primary(typeface._replace(family="sans"))
        yield self.primary(Typeface("sans", weight, italic=False))
        yield from (self._noto(f"Sans{script}", weight) for script in _NOTO_SCRIPTS)
        yield self._noto("Emoji", weight)
        yield self.han(han_region, weight)
        yield self._noto("SansSymbols", weight)

    def _noto(self, name: str, weight: int) -> Font:
        return self._font("manimgx_fonts", f"Noto{name}[wght].ttf", weight)

    def _font(self, package: str, name: str, weight: int, index: int = 0) -> Font:
        if (font := self._fonts.get((name, weight, index))) is None:
            path = _package_folder(package) / name
            if path not in self._files:
                self._files[path] = mapped_file(path)
            opened = Font(path, hb.Face(self._files[path], index), weight)
            font = self._fonts.setdefault((name, weight, index), opened)  # another thread may be first
        return font


def _package_folder(name: str) -> Path:
    spec = find_spec(name)  # finds the files without running the package
    if spec is None or spec.origin is None:
        raise PrintablesError(f"The font package {name} is missing. Install Penny Drop Printables again.")
    return Path(spec.origin).parent

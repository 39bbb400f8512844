"""The search for a font that has a given cluster."""

from functools import cached_property
from pathlib import Path

from printables._engine.text import outside_fonts
from printables._engine.text.font import Font, Typeface, can_draw
from printables._engine.text.outside_fonts import Face, OutsideFonts
from printables._engine.text.own_fonts import OwnFonts

_REPLACEMENT_CHARACTER = "\ufffd"


class FontFinder:
    """Our own fonts first; on a miss the extra folder, then the system's. It lists each folder once."""

    def __init__(self, own: OwnFonts, outside: OutsideFonts, extra_folder: Path | None = None) -> None:
        self.own, self._outside, self._extra_folder = own, outside, extra_folder
        self._found_outside: dict[tuple[str, int], Font | None] = {}

    def find(self, cluster: str, typeface: Typeface, han_region: str) -> Font | None:
        if _REPLACEMENT_CHARACTER in cluster:  # fonts have it, but it stands for a letter that was lost
            return None
        if font := self.own.find(cluster, typeface, han_region):
            return font
        if (key := (cluster, typeface.weight)) not in self._found_outside:
            self._found_outside[key] = self._search_outside(*key)
        return self._found_outside[key]

    def _search_outside(self, cluster: str, weight: int) -> Font | None:
        for faces in self._outside_faces:
            if able := [face for face in faces if can_draw(cluster, face.characters.__contains__)]:
                nearest = min(able, key=lambda face: (face.italic, abs(face.weight - weight)))
                return self._outside.font(nearest, weight)
        return None

    @cached_property
    def _outside_faces(self) -> list[list[Face]]:
        groups = [[self._extra_folder] if self._extra_folder else [], outside_fonts.system_font_folders()]
        return [[face for folder in group for face in self._outside.faces_in(folder)] for group in groups]

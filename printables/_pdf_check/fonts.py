"""What a font dictionary promises, and which of its character codes would print as an empty box."""

import re
from typing import Any

from pypdf.generic import StreamObject

from printables._pdf_check import outlines
from printables._pdf_check.objects import entry, listed, name, resolved
from printables._pdf_check.report import Font

_SUBSET_PREFIX = re.compile(r"[A-Z]{6}\+")


class FontInUse:
    def __init__(self, font: Any) -> None:
        kind, encoding = entry(font, "/Subtype"), entry(font, "/Encoding")
        face = next(iter(listed(entry(font, "/DescendantFonts"))), font)
        self._is_composite = kind == "/Type0"
        self._codes_are_glyphs = encoding in ("/Identity-H", "/Identity-V")
        programs = {key: _data(entry(face, "/FontDescriptor", f"/FontFile{key}")) for key in ("", "2", "3")}
        self._glyph_count = outlines.glyph_count(programs["2"])
        glyph_map = entry(face, "/CIDToGIDMap")
        self._glyph_map = _data(glyph_map) if isinstance(glyph_map, StreamObject) else None
        self._boxes = set() if self._is_composite else _codes_without_glyph(encoding, kind)
        full_name = name(entry(font, "/BaseFont")) or "unnamed"
        is_drawn_in_place = kind == "/Type3"
        embedded = is_drawn_in_place or bool(programs[""] or self._glyph_count or programs["3"])
        self.facts = Font(
            name=_SUBSET_PREFIX.sub("", full_name, count=1),
            embedded=embedded,
            subset=is_drawn_in_place or (embedded and bool(_SUBSET_PREFIX.match(full_name))),
            searchable=not self._codes_are_glyphs or bool(_data(entry(font, "/ToUnicode"))),
            unsafe_overlaps=self._unsafe_overlaps(programs["2"], programs["3"]),
        )

    def _unsafe_overlaps(self, truetype: bytes, cff: bytes) -> int:
        if self._glyph_count:
            return outlines.unsafe_truetype_glyphs(truetype)
        return outlines.unsafe_cff_glyphs(cff) if cff else 0

    def missing_glyphs(self, shown: bytes) -> int:
        if not self._is_composite:
            return sum(code in self._boxes for code in shown)
        if not self._codes_are_glyphs:
            return 0
        return sum(self._is_box(int.from_bytes(shown[at : at + 2])) for at in range(0, len(shown), 2))

    def _is_box(self, code: int) -> bool:
        glyph = code if self._glyph_map is None else int.from_bytes(self._glyph_map[2 * code : 2 * code + 2])
        return glyph == 0 or 0 < self._glyph_count <= glyph


def _data(stream: Any) -> bytes:
    return stream.get_data() if isinstance(stream, StreamObject) else b""


def _codes_without_glyph(encoding: Any, kind: Any) -> set[int]:
    # Programs that subset a TrueType font keep code 0 for the box.
    glyph_names = {0: "/.notdef"} if kind == "/TrueType" else {}
    code = 0
    for item in map(resolved, listed(entry(encoding, "/Differences"))):
        if isinstance(item, int):
            code = item
        else:
            glyph_names[code] = item
            code += 1
    return {code for code, glyph in glyph_names.items() if glyph == "/.notdef"}

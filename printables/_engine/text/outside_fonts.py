"""Fonts that are not ours: those in an extra folder, and the computer's own."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from printables._engine.text.font import Font, mapped_file
from printables._support.cache import Cache
from printables._support.files import FileVersion, files_under

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


class Face(NamedTuple):
    file: FileVersion
    number: int
    weight: int
    italic: bool
    characters: Any  # a HarfBuzz set


class OutsideFonts:
    """No file stays mapped: that would lock it on Windows, and crash us if it were overwritten."""

    def __init__(self) -> None:
        self._faces: Cache[FileVersion, list[Face]] = Cache(10_000)
        self._fonts: Cache[tuple[FileVersion, int, int], Font] = Cache(32)

    def faces_in(self, folder: Path) -> list[Face]:
        return [face for file in files_under(folder) for face in self._faces_of(file)]

    def font(self, face: Face, weight: int) -> Font:
        def load() -> Font:
            path = face.file.path
            return Font(path, hb.Face(hb.Blob(path.read_bytes()), face.number), weight)

        return self._fonts.get((face.file, face.number, weight), load)

    def _faces_of(self, file: FileVersion) -> list[Face]:
        # A last-resort font answers for every character, with a box.
        if file.path.suffix.lower() not in _FONT_SUFFIXES or "lastresort" in file.path.name.lower():
            return []
        return self._faces.get(file, lambda: list(_usable_faces(file)))


def _usable_faces(file: FileVersion) -> Iterator[Face]:
    with suppress(OSError, hb.HarfBuzzError):
        blob = mapped_file(file.path)
        for number in range(hb.Face(blob, 0).count):
            face = hb.Face(blob, number)
            metrics = face.reference_table("OS/2").data.ljust(64, b"\0")
            if _can_embed(face, permissions=int.from_bytes(metrics[8:10])):
                yield Face(
                    file, number, int.from_bytes(metrics[4:6]) or 400, bool(metrics[63] & 1), face.unicodes
                )


def _can_embed(face: Any, permissions: int) -> bool:
    tables = set(face.table_tags)
    forbidden = permissions & 0xF == 0x2 or permissions & 0x300  # restricted, whole only, or bitmaps only
    in_colour = tables & {"sbix", "CBDT", "COLR", "SVG "}
    return bool(tables & {"glyf", "CFF ", "CFF2"}) and not in_colour and not forbidden


def system_font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it never raises
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [home / ".local/share/fonts", home / ".fonts", *(Path(folder, "fonts") for folder in shared)]

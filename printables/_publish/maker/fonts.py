"""The maker's fonts, each with a list of its characters, so that it is fetched only when one is needed."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printables._engine.text.font import mapped_file
from printables._engine.text.own_fonts import HAN_FACES, HAN_FONT, OTHER_FONTS, FontFile
from printables._support.archives import Files
from printables._support.checksum import sha256
from printables._support.platform import platform
from printables._support.store import stored

MARKS_SLICE = "marks-"  # and the number of its face, by which `platform.browser` knows it
HAN_INDEX = f"{HAN_FONT.name}.json"

_SLICE_LENGTH = 160  # characters: about 90 kB gzipped
_RARE_SLICE_LENGTH = 400
_IN_EVERY_SLICE = " —‘’“”…·"  # so that they match the words beside them
# One region has a single glyph for · and ・, so that `locl` cannot part them again for another.
_MARKS = _IN_EVERY_SLICE + "・"
_FIRST_HAN = "\u2e80"
# Each national standard begins with the characters in daily use: its codec, and its first and last lead byte.
_EVERYDAY = (("gb2312", 0xB0, 0xD7), ("euc_jp", 0xB0, 0xCF), ("euc_kr", 0xB0, 0xC8), ("big5", 0xA4, 0xC5))
_SHAPING_FEATURES = (b"locl", b"ccmp", b"kern", b"liga", b"calt", b"mark")


def whole_fonts() -> Files:
    files = {}
    for font in OTHER_FONTS:
        path = _path_of(font)
        files[path.name] = path.read_bytes()
        files[f"{path.name}.json"] = _index({path.name: _characters(hb.Face(mapped_file(path)))})
    return files


def han_slices(translations: Iterable[str]) -> Files:
    """A published language's own characters come first, in one slice."""
    version = metadata.version(HAN_FONT.package)
    face = hb.Face(mapped_file(_path_of(HAN_FONT)), HAN_FONT.face)
    known = set(_characters(face)) - {"・"}
    slices: Files = {}
    for number in range(len(HAN_FACES)):
        name, own_face = f"{MARKS_SLICE}{number}", hb.Face(mapped_file(_path_of(HAN_FONT)), number)
        slices |= stored(f"{name}-{version}", partial(_cut, own_face, {name: _MARKS}))
    for text in translations:
        used = {character for character in known.intersection(text) if character >= _FIRST_HAN}
        if own := "".join(sorted(used and used | _kana_in(known))):
            name = f"han-{sha256(own.encode())[:12]}"
            slices |= stored(f"{name}-{version}", partial(_cut, face, {name: own}))
    slices |= stored(f"han-slices-{version}-2", lambda: _cut(hb.subset_preprocess(face), _groups(known)))
    characters = {name: _characters(hb.Face(hb.Blob(data))) for name, data in slices.items()}
    return slices | {HAN_INDEX: _index(characters)}


def _path_of(font: FontFile) -> Path:
    found = platform.font_file(*font, "")
    assert found
    return found[0]


def _characters(face: Any) -> str:
    return "".join(map(chr, face.unicodes))


def _index(characters: dict[str, str]) -> bytes:
    return json.dumps(characters, ensure_ascii=False).encode()


def _kana_in(known: set[str]) -> set[str]:
    """With punctuation. They stay together in a slice, to keep their kerning."""
    return {c for c in known if "\u3000" <= c <= "\u30ff" or "\uff01" <= c <= "\uff20"}


def _groups(known: set[str]) -> dict[str, str]:
    kana = _kana_in(known)
    groups, left = ["".join(sorted(kana))], known - kana
    for tier in _EVERYDAY:
        everyday = left.intersection(_decoded(*tier))
        groups += _batches(everyday, _SLICE_LENGTH)
        left -= everyday
    groups += _batches(left, _RARE_SLICE_LENGTH)
    return {f"han-{number}": group for number, group in enumerate(groups)}


def _decoded(codec: str, first: int, last: int) -> Iterator[str]:
    pairs = (bytes((lead, trail)) for lead in range(first, last + 1) for trail in range(0x40, 0xFF))
    return (pair.decode(codec, "replace") for pair in pairs)


def _batches(characters: set[str], length: int) -> list[str]:
    text = "".join(sorted(characters))
    return [text[start : start + length] for start in range(0, len(text), length)]


def _cut(face: Any, groups: dict[str, str]) -> Files:
    """`locl` brings every region's forms along, so one set of slices serves them all."""
    slices = {}
    for name, characters in groups.items():
        request = hb.SubsetInput()
        request.unicode_set.update(set(map(ord, characters + _IN_EVERY_SLICE)))
        request.layout_feature_tag_set.clear()
        request.layout_feature_tag_set.update({int.from_bytes(tag) for tag in _SHAPING_FEATURES})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        slices[f"{name}.otf"] = hb.subset(face, request).blob.data
    return slices

"""`manifest.json`: what the folder holds, and so the only files that a rebuild may remove."""

import builtins
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from printables._support.files import cannot_write, read_file
from printables._support.limits import MEGABYTE

NAME = "manifest.json"
FORMAT = 1

_LARGEST = 50 * MEGABYTE
_OUR_PATH = re.compile(
    r"(thumbnails/)?[^/\\:\x00-\x1f]+\.(pdf|png)|(index(-[\w-]+)?|snippet)\.html|make(/\w[\w.-]*)+"
)


class Download(Struct, frozen=True):
    path: str
    sheet: str = ""
    edition: str = ""
    paper: str = ""
    locale: str = ""
    sha256: str = ""
    bytes: int = 0
    pages: int = 0
    title: str = ""
    large_print: bool = False
    fillable: bool = False
    thumbnail: str = ""
    translation_status: str = ""
    stale: bool = False  # kept from an earlier publication
    behind: bool = False  # made afresh, from the translation of earlier English

    def holding(self, pdf: builtins.bytes) -> "Download":
        return msgspec.structs.replace(self, sha256=hashlib.sha256(pdf).hexdigest(), bytes=len(pdf))


class Manifest(NamedTuple):
    downloads: list[Download]
    other_files: list[str]
    had_settings: bool | None = None  # None in a manifest from before this was noted


class _Stored(Struct):
    files: list[Any]  # read once the format is known
    other_files: list[Any] = []
    had_settings: bool | None = None
    format: int = FORMAT


def manifest_bytes(downloads: Sequence[Download], other_files: Sequence[str], had_settings: bool) -> bytes:
    manifest = {
        "format": FORMAT,
        "had_settings": had_settings,
        "files": msgspec.to_builtins(downloads),
        "other_files": other_files,
    }
    return (json.dumps(manifest, indent=1, ensure_ascii=False) + "\n").encode()


def read_manifest(folder: Path) -> Manifest | None:
    """The earlier set, less any entry that points outside the folder. None where there was none."""
    path = folder / NAME
    if not path.is_file():
        return None
    try:
        manifest = msgspec.convert(json.loads(read_file(path, _LARGEST)), _Stored)
        if manifest.format != FORMAT:
            raise cannot_write(f"{path} was written by a newer Penny Drop Printables. Install that.")
        downloads = msgspec.convert(manifest.files, list[Download])
        others = msgspec.convert(manifest.other_files, list[str])
    except (ValueError, RecursionError):
        raise cannot_write(f"{path} is damaged, or is another program's. Move it away.") from None
    return Manifest(
        [d for d in downloads if all(_is_inside(folder, name) for name in (d.path, d.thumbnail or d.path))],
        [name for name in others if _is_inside(folder, name)],
        manifest.had_settings,
    )


def _is_inside(folder: Path, name: str) -> bool:
    return bool(_OUR_PATH.fullmatch(name)) and (folder / name).parent.resolve().is_relative_to(
        folder.resolve()
    )

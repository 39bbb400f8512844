"""`manifest.json`: what the folder holds, and what that was made from."""

import builtins
import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from printables._shop.built_in import WEB_SHEETS
from printables._support.checksum import sha256
from printables._support.files import cannot_write, read_file, real_path
from printables._support.limits import MEGABYTE
from printables._support.seals import EMPTY_SEAL, sealed

NAME = "manifest.json"
FORMAT = 1
PAGE_NAME = rf"((index|{'|'.join(WEB_SHEETS)})(-[\w-]+)?|snippet(-\d+)?)\.html"

SIGNATURE = b'name="generator" content="Penny Drop Printables"'  # in each of our pages

_NOT_NOTED = "not noted"  # in place of a checksum that an earlier release left out
_LARGEST = 50 * MEGABYTE
_OUR_PATH = re.compile(
    r"(thumbnails/)?[^/\\:\x00-\x1f]+\.(pdf|png)|"
    rf"{PAGE_NAME}|pages-worker\.js|make(/\w[\w.-]*)+"
)


class Download(Struct, frozen=True):
    path: str
    sheet: str = ""
    edition: str = ""
    paper: str = ""
    size: str = ""  # of a piece, which is on no paper
    locale: str = ""
    sha256: str = ""
    bytes: int = 0
    pages: int = 0
    title: str = ""
    large_print: bool = False
    fillable: bool = False
    thumbnail: str = ""
    translation_status: str = ""
    behind: bool = False  # its translation lacks something of today's English
    links: dict[str, str] = {}  # the addresses from the settings that it holds, by their names
    warnings: list[str] = []  # of the check
    # Laying it out gave a warning, so it is always made again, to give that again.
    was_remarked_on: bool = True

    def holding(self, data: builtins.bytes) -> "Download":
        return msgspec.structs.replace(self, sha256=sha256(data), bytes=len(data))


class Manifest(Struct, frozen=True, kw_only=True):
    """An older one lacks whatever has a default here."""

    format: int = FORMAT
    had_settings: bool | None = None
    downloads: list[Download] = field(name="files")
    other_files: list[str] = []
    web_pages: list[Download] = []  # those of the other files that are sheets
    checksums: dict[str, str] = {}  # of the files with no `Download` of their own
    loose_sheets: dict[str, str] = {}  # the checksums of other blank sheets there, as last renewed
    inputs: dict[str, str] = {}  # a checksum of each thing that it was made from
    sections: dict[str, list[str]] = {}  # for each language, the tags that its settings may be under

    @property
    def checksum_by_name(self) -> dict[str, str]:
        """Give the checksum of every file that it lists."""
        names = [*names_of(self.downloads), *self.other_files]
        noted = self.checksums | {one.path: one.sha256 for one in [*self.downloads, *self.web_pages]}
        return {name: noted.get(name, _NOT_NOTED) for name in sorted(names)}

    def as_bytes(self) -> bytes:
        stored = {**msgspec.to_builtins(self), "seal": EMPTY_SEAL}
        return sealed((json.dumps(stored, indent=1, ensure_ascii=False) + "\n").encode())


class _OfAnyFormat(Struct):
    files: list[Any]
    format: int = FORMAT


def names_of(downloads: Sequence[Download]) -> set[str]:
    return {name for download in downloads for name in (download.path, download.thumbnail) if name}


def snippets_among(names: Iterable[str]) -> list[str]:
    """Pick out the files of links to paste, in their order."""
    snippets = [name for name in names if name.startswith("snippet")]
    return sorted(snippets, key=lambda name: (len(name), name))


def read_manifest(folder: Path) -> Manifest | None:
    """Read the folder's manifest, if it has one, without any entry that points outside the folder."""
    path = folder / NAME
    if not os.path.isfile(path):  # noqa: PTH113 - it never raises
        return None
    try:
        stored = json.loads(read_file(path, _LARGEST), object_hook=_without_nulls)
        if msgspec.convert(stored, _OfAnyFormat).format != FORMAT:
            raise cannot_write(f"{path} was written by a newer Penny Drop Printables. Install that.")
        manifest = msgspec.convert(stored, Manifest)
    except (ValueError, RecursionError):
        raise cannot_write(f"{path} is damaged, or is another program's. Move it away.") from None
    inside = _inside(folder, [*names_of(manifest.downloads), *manifest.other_files])
    return msgspec.structs.replace(
        manifest,
        downloads=[one for one in manifest.downloads if one.path and inside >= names_of([one])],
        web_pages=[page for page in manifest.web_pages if page.path in inside],
        other_files=[name for name in manifest.other_files if name in inside],
    )


def _without_nulls(stored: dict[str, Any]) -> dict[str, Any]:
    """Drop the nulls that earlier releases wrote for what they had not noted."""
    return {key: value for key, value in stored.items() if value is not None}


def _inside(folder: Path, names: Sequence[str]) -> set[str]:
    """Keep the names that lie in the folder, since a subfolder may be a link to somewhere else."""
    subfolders = {name: name.rpartition("/")[0] for name in names if _OUR_PATH.fullmatch(name)}
    root = real_path(folder)
    inside = {one for one in set(subfolders.values()) if real_path(folder / one).is_relative_to(root)}
    return {name for name, subfolder in subfolders.items() if subfolder in inside}

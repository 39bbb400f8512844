"""`manifest.json`: what the folder holds, and so the only files that a rebuild may remove."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from printables._support.files import read_file
from printables._support.limits import MEGABYTE
from printables._support.problems import PrintablesError

NAME = "manifest.json"
FORMAT = 1

_LARGEST = 50 * MEGABYTE
_OUR_PATH = re.compile(r"(thumbnails/)?[^/\\:\x00-\x1f]+\.(pdf|png)")


@dataclass(frozen=True)
class Download:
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
    stale: bool = False


def manifest_bytes(downloads: Sequence[Download]) -> bytes:
    manifest = {"format": FORMAT, "files": [asdict(download) for download in downloads]}
    return (json.dumps(manifest, indent=1, ensure_ascii=False) + "\n").encode()


def read_manifest(folder: Path) -> list[Download] | None:
    """The earlier set, less any entry that points outside the folder. None where there was none."""
    path = folder / NAME
    if not path.is_file():
        return None
    try:
        manifest = json.loads(read_file(path, _LARGEST))
        version, downloads = manifest.get("format", FORMAT), [_download(entry) for entry in manifest["files"]]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise PrintablesError(
            f"{path} is damaged, or is another program's. Move it away, or choose another folder with -o."
        ) from None
    if version != FORMAT:
        raise PrintablesError(
            f"{path} was written by a newer Penny Drop Printables. Install that, or use another folder."
        )
    return [d for d in downloads if all(_is_inside(folder, name) for name in (d.path, d.thumbnail or d.path))]


def _download(entry: dict[str, Any]) -> Download:
    return Download(**{f.name: entry[f.name] for f in fields(Download) if type(entry.get(f.name)) is f.type})


def _is_inside(folder: Path, name: str) -> bool:
    return bool(_OUR_PATH.fullmatch(name)) and (folder / name).parent.resolve().is_relative_to(
        folder.resolve()
    )

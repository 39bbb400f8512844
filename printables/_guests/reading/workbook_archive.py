"""The zip archive around an .xlsx or .ods workbook, checked before calamine sees it."""

import io
import zipfile
import zlib

from printables._guests.reading.file_kinds import (
    EXPORT,
    PASTE,
    UNPACK,
    damaged,
    locked,
    not_a_list,
)
from printables._support import host_phrases, limits
from printables._support.archives import Files
from printables._support.problems import PrintablesError

_MOST_PARTS = 5_000
_NEEDED = (".xml", ".rels", "mimetype")
_ODS_MANIFEST = "META-INF/manifest.xml"
_OTHER_KINDS = (
    ("word/", "a Word document", PASTE),
    ("ppt/", "a PowerPoint presentation", PASTE),
    (
        "index/",
        "a Numbers or Pages document",
        "In that program, choose File > Export To > Excel or Plain Text.",
    ),
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


def checked_parts(data: bytes, label: str) -> Files:
    """Unpack a workbook within our limits. Only these parts are used, so a size that lies cannot matter."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_sizes(archive.infolist(), len(data), label)
            _check_kind(archive, label)
            parts = {
                name: _read(archive, name) for name in archive.namelist() if name.lower().endswith(_NEEDED)
            }
    except _ZIP_FAULTS:
        raise damaged(label) from None
    if any(b"<!ENTITY" in content for content in parts.values()):
        raise not_a_list(label, "a workbook with XML entities, which can expand without end", EXPORT)
    return parts


def plain_part_name(name: str) -> str:
    """Normalise a part's name, since calamine finds it in either case and with either slash."""
    return name.lower().replace("\\", "/")


def repacked(parts: Files) -> bytes:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return copy.getvalue()


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        # Without a size, zipfile would unpack everything before it looks at the stated one.
        return part.read(archive.getinfo(name).file_size + 1)


def _check_sizes(parts: list[zipfile.ZipInfo], packed: int, label: str) -> None:
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES or len(parts) > _MOST_PARTS:
        text = (
            f"Cannot read {label}: it unpacks to more than {limits.UNPACKED_BYTES // limits.MEGABYTE} MB "
            f"or {_MOST_PARTS:,} parts. Copy just the guests into a new file."
        )
        raise PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")
    if any(part.flag_bits & 1 for part in parts):
        raise locked(label)
    overlapping = sum(part.compress_size for part in parts) > packed
    if overlapping or any(p.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for p in parts):
        raise damaged(label)


def _check_kind(archive: zipfile.ZipFile, label: str) -> None:
    names = [plain_part_name(name) for name in archive.namelist()]
    if "xl/workbook.bin" in names:  # nothing that we have tells its hidden and struck rows
        raise not_a_list(label, "a binary workbook (.xlsb)", EXPORT)
    if any(name.startswith("xl/") for name in names):
        return
    if _ODS_MANIFEST in archive.namelist() and b"encryption-data" in _read(archive, _ODS_MANIFEST):
        raise locked(label)
    if "mimetype" in archive.namelist():
        if b"opendocument.spreadsheet" in _read(archive, "mimetype"):
            return
        raise not_a_list(label, "a document, not a spreadsheet", PASTE)
    for folder, kind, remedy in _OTHER_KINDS:
        if any(name.startswith(folder) for name in names):
            raise not_a_list(label, kind, remedy)
    raise not_a_list(label, "a zip archive", UNPACK)

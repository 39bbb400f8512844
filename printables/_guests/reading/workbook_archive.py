"""The zip archive around an .xlsx or .ods workbook, checked before calamine sees it."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from printables._guests.reading.file_kinds import (
    EXPORT,
    PASTE,
    UNPACK,
    damaged,
    far_off_cell,
    locked,
    not_a_list,
)
from printables._support import host_phrases, limits
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError, Problem, Warn

_MOST_PARTS = 5_000
_NEEDED = (".xml", ".rels", ".bin", "mimetype")
_OTHER_KINDS = (
    ("word/", "a Word document", PASTE),
    ("ppt/", "a PowerPoint presentation", PASTE),
    (
        "index/",
        "a Numbers or Pages document",
        "In that program, choose File > Export To > Excel or Plain Text.",
    ),
)
# A cell with content beyond column ZZ or row 99,999, or beyond both column HZ and row 9,999.
# Empty ones that only have a style are harmless.
_FAR_OFF = re.compile(
    rb'<c (?:[st]="\w{1,9}" ){0,2}r="([A-Z]{3}\d{1,9}|[A-Z]{1,2}\d{6,9}|[I-Z][A-Z]\d{5})"'
    rb"[^<>/]{0,200}><(?:v>|is>|f)"
)
_MANY_ROWS = re.compile(rb'number-rows-repeated="\d{5}')
_HIDDEN_ROW = re.compile(
    rb'<(?:table:table-)?row [^<>]{0,300}(?:hidden="(?:1|true)"|visibility="(?:collapse|filter)")'
)
_COUNTED = phrase("Hidden and struck-through rows count like the rest, unless you delete them.")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


def repack(data: bytes, label: str, note: Warn) -> bytes:
    """An uncompressed copy of just what was checked, so a size that lies cannot matter later."""
    copy = io.BytesIO()
    remarks: dict[str, None] = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
            _check_sizes(archive.infolist(), len(data), label)
            _check_kind(archive, label)
            for name in dict.fromkeys(archive.namelist()):
                if name.lower().endswith(_NEEDED):
                    content = _read(archive, name)
                    _check_content(content, label)
                    remarks |= dict.fromkeys(_remarks(content, label))
                    checked.writestr(name, content)
    except _ZIP_FAULTS:
        raise damaged(label) from None
    for remark in remarks:
        note(Problem(remark))
    return copy.getvalue()


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        # Without a size, zipfile would unpack everything before it looks at the stated one.
        return part.read(archive.getinfo(name).file_size + 1)


def _remarks(content: bytes, label: str) -> Iterator[str]:
    # A plain search is far faster than the pattern, and settles most files.
    if (b'hidden="' in content or b'visibility="' in content) and _HIDDEN_ROW.search(content):
        yield _COUNTED.instead_of(
            f"Some rows in {label} are hidden or filtered out. They count like the rest, unless deleted."
        )
    if b'text-line-through-style="solid"' in content:  # in .ods, no library tells which
        yield _COUNTED.instead_of(
            f"Some text in {label} is struck through. It counts like the rest, unless deleted."
        )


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
    names = [name.lower().replace("\\", "/") for name in archive.namelist()]
    if any(name.startswith("xl/") for name in names):
        return
    if "mimetype" in archive.namelist():
        if b"opendocument.spreadsheet" in _read(archive, "mimetype"):
            return
        raise not_a_list(label, "a document, not a spreadsheet", PASTE)
    for folder, kind, remedy in _OTHER_KINDS:
        if any(name.startswith(folder) for name in names):
            raise not_a_list(label, kind, remedy)
    raise not_a_list(label, "a zip archive", UNPACK)


def _check_content(content: bytes, label: str) -> None:
    if b"<!ENTITY" in content:
        raise not_a_list(label, "a workbook with XML entities, which can expand without end", EXPORT)
    if far_off := _FAR_OFF.search(content):
        raise far_off_cell(label, far_off[1].decode())
    end = 0
    # Such rows are harmless as the empty end of a sheet, where LibreOffice writes them.
    while repeat := _MANY_ROWS.search(content, end):
        end = content.find(b"</table:table>", repeat.end())
        if end < 0:
            return
        if content.find(b"office:value-type", repeat.end(), end) >= 0:
            raise far_off_cell(label)

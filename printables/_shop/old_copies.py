"""A shop's untouched copies of an earlier release's templates, which hide what has been mended since."""

from collections.abc import Iterator
from pathlib import Path

from printables._shop.built_in import TEMPLATES
from printables._support import limits
from printables._support.content import sha256
from printables._support.files import read_file
from printables._support.phrasing import counted
from printables._support.problems import Kind, Place, PrintablesError, Problem

# The start of each released template's SHA-256. Add a release's when the next one begins.
_RELEASED = """
    00cfa6f0 01640006 0a05389a 138e0066 1dc92bb7 2256186d 25443a1d 30954975 336a83c1 41f09bd4
    4a3c1af7 4ce52de2 5083d901 67a95d4d 69978e56 69e64f3a 75e520ac 7c9e591c 7f2a54eb 8aa7c2f5
    8ccdba44 9007cb4e 90a50b04 a1c8f5e2 a6a7c55b a7221027 b3883385 be153d5d c54cc92d ca0815ac
    e2eaaba3 e519afe0 eaf7e8b4
"""
RENEWAL = "To renew a copy, move it out of that folder: ours is then used."


def old_copies(folder: Path | None) -> Iterator[Problem]:
    if folder is None:
        return
    names = sorted(path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.*"))
    if old := [name for name in names if _is_old(folder / name, TEMPLATES / name)]:
        text = (
            f"it has {counted(len(old), 'template')} copied from an earlier release and never changed, "
            f"which may lack options and fail the print check: {', '.join(old)}. {RENEWAL}"
        )
        yield Problem(text, Place(str(folder), option="folders.templates"), kind=Kind.OLD_COPIES)


def _is_old(copy: Path, ours: Path) -> bool:
    try:
        data = read_file(copy, limits.TEXT_FILE_BYTES).replace(b"\r\n", b"\n")
    except PrintablesError:  # there is no copy, or building a sheet reports it
        return False
    return sha256(data)[:8] in _RELEASED.split() and data != ours.read_bytes().replace(b"\r\n", b"\n")

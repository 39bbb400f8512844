"""Finding our own resources, reading users' files, and explaining what goes wrong with a file."""

import errno
import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from printables._support.limits import MEGABYTE
from printables._support.problems import Choice, PrintablesError, Problem

FULL_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def resource(*parts: str) -> Path:
    """Return a path under `templates` or `assets`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    root = package if (package / "templates").is_dir() else package.parent
    return root.joinpath(*parts)


def at_home(path: str | Path) -> Path:
    """Expand ~ to the home folder, which a shell does not do after = or on Windows."""
    typed = Path(path)
    return typed.expanduser() if typed.parts[:1] == ("~",) else typed


def real_path(path: Path) -> Path:
    """Follow links. Unlike `Path.resolve`, this does not raise on a link that leads back to itself."""
    return Path(os.path.realpath(path))


def files_matching(pattern: Path) -> list[Path]:
    """Expand a pattern such as *.pdf, which Windows leaves to the program."""
    is_pattern = not os.path.lexists(pattern) and any(mark in str(pattern) for mark in "*?")
    found = glob.glob(str(pattern).replace("[", "[[]"), recursive=True) if is_pattern else []  # noqa: PTH207 - it may be absolute
    return sorted(map(Path, found)) or [pattern]


class FileVersion(NamedTuple):
    """Changes when the file does."""

    path: Path
    modified: int
    size: int


def version_of(path: Path) -> FileVersion:
    try:
        status = path.stat()
    except OSError:  # an editor's temporary file may be gone already
        return FileVersion(path, 0, 0)
    return FileVersion(path, max(status.st_mtime_ns, status.st_ctime_ns), status.st_size)


def files_under(folder: Path, suffix: str = "") -> tuple[FileVersion, ...]:
    paths = (
        Path(root, name) for root, _, names in os.walk(folder) for name in names if name.endswith(suffix)
    )
    return tuple(map(version_of, sorted(paths)))


def check_size(data: bytes, label: str, limit: int, option: str | None = None) -> bytes:
    if len(data) > limit:
        raise PrintablesError(
            f"{label} is larger than the limit of {limit // MEGABYTE} MB. "
            "Check that it is the right file, or save a smaller one.",
            option=option,
        )
    return data


def read_file(path: Path, limit: int, option: str | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            return check_size(file.read(limit + 1), str(path), limit, option)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        problem = "does not exist. Check the spelling and the folder."
    except OSError as error:
        problem = (
            "is a folder. Name a file inside it."
            if os.path.isdir(path)  # noqa: PTH112 - unlike Path.is_dir, it never raises
            else f"cannot be read ({error.strerror}). Check its name, and close any program that has it open."
        )
    raise PrintablesError(f"{path} {problem}", option=option)


def has_content(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


@contextmanager
def explaining_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise cannot_write(f"Cannot write {path}: {_remedy(error)}") from None


def cannot_write(text: str) -> PrintablesError:
    elsewhere = Choice("output", effect="chooses another place")
    return PrintablesError(Problem(text, option="output", choices=[elsewhere]))


def _remedy(error: OSError) -> str:
    if isinstance(error, IsADirectoryError):
        return "that is a folder. Give a file's name, such as a name inside that folder."
    if isinstance(error, NotADirectoryError | FileExistsError):
        return "a part of that path is a file, not a folder."
    if error.errno in FULL_DISK:
        return "the disk is full. Free some space."
    if error.errno == errno.ELOOP:
        return "it is a link that leads back to itself. Remove the link."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "it is open in another program, or it or its folder is read-only. Close it there."
    return f"{error.strerror or error}."

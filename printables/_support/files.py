"""Finding our own resources, reading users' files, and replacing files whole."""

import errno
import glob
import os
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printables._support.limits import MEGABYTE
from printables._support.problems import Choice, PrintablesError, Problem

_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # seconds


def resource(*parts: str) -> Path:
    """A path under `templates` or `assets`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    root = package if (package / "templates").is_dir() else package.parent
    return root.joinpath(*parts)


def at_home(path: str | Path) -> Path:
    """With ~ for the home folder, which a shell does not expand after = or on Windows."""
    typed = Path(path)
    return typed.expanduser() if typed.parts[:1] == ("~",) else typed


def files_matching(pattern: Path) -> list[Path]:
    """Windows leaves *.pdf for the program to expand."""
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


def require_kind(path: Path, opening: bytes, kind: str) -> None:
    """A file is only ever replaced by one of its own kind."""
    with explaining_write_errors(path):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(1024)
            if start and not start.lstrip().startswith(opening):
                raise cannot_write(f"Cannot write {path}: it is not a {kind}, and would be lost.")


def write_files(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Replace and remove every file whole, or leave all of them as they were."""
    temporaries: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with explaining_write_errors(path):
                target = Path(os.path.realpath(path))  # write through a link, not over it
                if _is_device(path):
                    path.write_bytes(data)
                    continue
                _require_replaceable(target)
                target.parent.mkdir(parents=True, exist_ok=True)
                temporaries[target] = _sibling(target)
                with temporaries[target].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        with ignoring_interrupts():  # the renames take a moment, and half of them would be a mixed set
            _move_into_place([*((path, None) for path in remove), *temporaries.items()])
    finally:
        for temporary in temporaries.values():
            with suppress(OSError):
                temporary.unlink()


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    # Only the main thread gets signals, or may say what becomes of them.
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def leftovers_in(folder: Path, nested: bool) -> list[str]:
    """The temporary files that a killed run could not clear away."""
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.glob("**/" * nested + ".printables-*.tmp")
    )


def _is_device(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()


def _sibling(path: Path) -> Path:
    return path.with_name(f".printables-{secrets.token_hex(6)}.tmp")


def _require_replaceable(path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError
    if path.exists():
        # Fails now, before anything is replaced, for a file that is read-only or locked by a viewer.
        path.open("r+b").close()


def _move_into_place(changes: Iterable[tuple[Path, Path | None]]) -> None:
    """Each path gets its temporary file, or is removed where it has none. A failure undoes the others."""
    earlier: list[tuple[Path, bytes | None]] = []
    try:
        for path, temporary in changes:
            with explaining_write_errors(path):
                old = path.read_bytes() if path.exists() else None
                if temporary is None:
                    _patiently(partial(path.unlink, missing_ok=True))
                else:
                    with suppress(OSError):  # there may be no old file, and some drives have no permissions
                        temporary.chmod(path.stat().st_mode)
                    _patiently(partial(temporary.replace, path))
            earlier.append((path, old))
    except BaseException:
        for path, old in reversed(earlier):
            with suppress(OSError):
                if old is None:
                    path.unlink()
                else:
                    (temporary := _sibling(path)).write_bytes(old)
                    _patiently(partial(temporary.replace, path))
        raise


def _patiently(change: Callable[[], object]) -> None:
    """On Windows, an antivirus holds a file that was just written for a moment."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()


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
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full. Free some space."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "it is open in another program, or it or its folder is read-only. Close it there."
    return f"{error.strerror or error}."

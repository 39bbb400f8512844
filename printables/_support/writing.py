"""The one place that writes files: whole or not at all, and never at the cost of somebody's work."""

import os
import secrets
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from printables._support.checksum import sha256
from printables._support.files import explaining_write_errors, has_content, real_path
from printables._support.phrasing import some
from printables._support.problems import Problem
from printables._support.seals import Seal, unbroken_seal

_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
_TEMPORARY = ".printables-*.tmp"
_MOST_COPIES_TOLD_SINGLY = 10


class Downloads(NamedTuple):
    """A folder that is uploaded whole, so that copies of its files must go elsewhere."""

    folder: Path
    history_folder: Path
    published: Collection[str] = ()  # the checksums that its manifest lists


class Written(NamedTuple):
    paths: dict[Path, Path]  # where each file went, by the path that was asked for
    copies: dict[Path, Path]  # where somebody's work is kept, by the path that it had

    @property
    def notes(self) -> list[Problem]:
        """Say where each copy is."""
        if len(self.copies) <= _MOST_COPIES_TOLD_SINGLY:
            return [
                Problem(f"The earlier {path} may hold somebody's work, so it is kept as {copy}.")
                for path, copy in self.copies.items()
            ]
        paths = some([str(path) for path in self.copies])
        folders = some(sorted({str(copy.parent) for copy in self.copies.values()}))
        return [Problem(f"The earlier {paths} may hold somebody's work, so they are kept in {folders}.")]


def write_files(
    files: Mapping[Path, bytes],
    remove: Collection[Path] = (),
    *,
    downloads: Downloads | None = None,
    numbered: Collection[Path] = (),
) -> Written:
    """Write and remove files, after keeping a copy of each one that is not our untouched output.

    A path in `numbered` replaces nothing: if it is taken, its file goes to NAME-2.EXT and so on.
    """
    from printables._support.locks import turn_to_write  # the maker has no locks, and writes nothing

    written = Written({path: path for path in files}, {})
    on_disk = {}
    for path, data in files.items():
        with explaining_write_errors(path):
            if path.is_char_device() or path.is_fifo():
                path.write_bytes(data)
            else:
                on_disk[path] = data
    with turn_to_write(), _changing() as changes:
        for path in dict.fromkeys([*remove, *on_disk]):
            if path not in numbered and (work := _work_at(path, on_disk.get(path), downloads)):
                written.copies[path] = changes.add(_names_for_copy(path, downloads), work, like=path)
        for path in remove:
            changes.remove(path)
        for path, data in on_disk.items():
            if path in numbered:
                written.paths[path] = changes.add(_numbered_names(path), data)
            else:
                changes.replace(path, data)
    return written


def update_files(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Save files that were edited in place, such as the settings, or our own records. Keep no copies."""
    with _changing() as changes:
        for path in remove:
            changes.remove(path)
        for path, data in files.items():
            changes.replace(path, data)


def _work_at(path: Path, successor: bytes | None, downloads: Downloads | None) -> bytes:
    """Return the bytes that would be lost there, or none if the file is our untouched output."""
    with explaining_write_errors(path):
        if not path.is_file() or path.match(_TEMPORARY):
            return b""
        data = path.read_bytes()
    if data == successor or (downloads and sha256(data) in downloads.published):
        return b""
    seal = unbroken_seal(data)
    if seal is Seal.PERSONAL:  # a corrected sheet may take its place, but a blank one may not
        is_corrected = successor is not None and unbroken_seal(successor) is Seal.PERSONAL
        return b"" if is_corrected else data
    return b"" if seal else data


def _names_for_copy(path: Path, downloads: Downloads | None) -> Iterator[Path]:
    folder = path.parent
    if downloads and real_path(folder).is_relative_to(real_path(downloads.folder)):
        folder = downloads.history_folder
    return (folder / f"{path.stem}-earlier-{number}{path.suffix}" for number in count(1))


def _numbered_names(path: Path) -> Iterator[Path]:
    return chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))


class _Change(NamedTuple):
    path: Path
    temporary: Path | None  # None removes the file
    is_new: bool = False


class _Changes:
    """Files under temporary names, which all get their real names at once."""

    def __init__(self) -> None:
        self._changes: list[_Change] = []
        self._temporaries: list[Path] = []
        self._removed: set[str] = set()

    def remove(self, path: Path) -> None:
        self._changes.append(_Change(path, None))
        self._removed.add(str(path).casefold())

    def replace(self, path: Path, data: bytes) -> None:
        # On a disk that ignores case, the file may be about to go under its other spelling.
        if has_content(path, data) and str(path).casefold() not in self._removed:
            return
        with explaining_write_errors(path):
            target = real_path(path)  # write through a link, not over it
            _require_replaceable(target)
            self._changes.append(_Change(target, self._stage(target, data, like=target)))

    def add(self, names: Iterator[Path], data: bytes, like: Path | None = None) -> Path:
        """Take the first name that is free, or that has these bytes already."""
        taken = {change.path for change in self._changes}
        while True:
            path = next(names)
            if has_content(path, data):
                return path
            if path not in taken and not os.path.lexists(path):
                break
        with explaining_write_errors(path):
            self._changes.append(_Change(path, self._stage(path, data, like or path), is_new=True))
        return path

    def _stage(self, path: Path, data: bytes, like: Path) -> Path:
        """Write a temporary file beside `path`, with the permissions of the file at `like`."""
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary = path.with_name(_TEMPORARY.replace("*", secrets.token_hex(6)))
        self._temporaries.append(temporary)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no such file, and some drives have no permissions
            temporary.chmod(like.stat().st_mode)
        return temporary

    def carry_out(self) -> None:
        """Make every change, or undo those that were made."""
        earlier: list[tuple[Path, bytes | None]] = []
        try:
            for path, temporary, is_new in self._changes:
                with explaining_write_errors(path):
                    old = path.read_bytes() if path.exists() else None
                    if is_new:
                        path.touch(exist_ok=False)  # another user's program may want the name too
                        earlier.append((path, None))
                    move = partial(temporary.replace, path) if temporary else partial(path.unlink, True)
                    _patiently(move)
                earlier.append((path, old))
        except BaseException:
            # Copies were made first, so they stay if a file that they stand for cannot be put back.
            with suppress(OSError):
                for path, old in reversed(earlier):
                    self._put_back(path, old)
            raise

    def _put_back(self, path: Path, old: bytes | None) -> None:
        if old is None:
            path.unlink(missing_ok=True)
        else:
            _patiently(partial(self._stage(path, old, like=path).replace, path))

    def clear_away(self) -> None:
        for temporary in self._temporaries:
            with suppress(OSError):
                temporary.unlink()


@contextmanager
def _changing() -> Iterator[_Changes]:
    changes = _Changes()
    try:
        yield changes
        with ignoring_interrupts():  # the renames take a moment, and half of them would be a mixed set
            changes.carry_out()
    finally:
        changes.clear_away()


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


def leftovers_in(folder: Path) -> list[str]:
    """List the temporary files, at any depth, that a killed run could not clear away."""
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob(_TEMPORARY))


def _require_replaceable(path: Path) -> None:
    """Fail before anything is replaced, for a file that is read-only or locked by a viewer."""
    if path.is_dir():
        raise IsADirectoryError
    with suppress(FileNotFoundError):
        path.open("r+b").close()


def _patiently(change: Callable[[], object]) -> None:
    """Try several times, since on Windows an antivirus holds a new file for a moment."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()

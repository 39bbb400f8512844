"""Taking turns at a file or a folder, between the threads and the programs of one user."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from printables._support.files import explaining_write_errors


@contextmanager
def turn_at(path: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Wait until no other run is at work on the path."""
    with _holding(os.path.normcase(os.path.realpath(path)), on_wait):
        yield


@contextmanager
def turn_to_write() -> Iterator[None]:
    """Wait until no other run is between looking at a file and replacing it."""
    with _holding("writing", lambda: None):
        yield


@contextmanager
def _holding(subject: str, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold a lock whose file is never uploaded. A killed program lets go of it."""
    owner = os.fsencode(os.path.expanduser("~"))  # noqa: PTH111 - it never raises
    name = hashlib.sha256(owner + b"\0" + os.fsencode(subject)).hexdigest()[:16]
    lock_file = Path(tempfile.gettempdir(), f"penny-drop-{name}.lock")
    lock = FileLock(lock_file)
    with explaining_write_errors(lock_file):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
    try:
        yield
    finally:
        lock.release()

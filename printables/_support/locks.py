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
    """The lock's own file is elsewhere, so that it is never uploaded. A killed program lets go of it."""
    owner = os.fsencode(os.path.expanduser("~"))  # noqa: PTH111 - it never raises
    target = os.fsencode(os.path.normcase(os.path.realpath(path)))
    name = hashlib.sha256(owner + b"\0" + target).hexdigest()[:16]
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

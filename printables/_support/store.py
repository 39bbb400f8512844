"""Downloads and slow results, kept in the user's cache folder from one run to the next."""

from collections.abc import Callable
from contextlib import suppress

import platformdirs

from printables._support.archives import Files, unzipped, zipped
from printables._support.checksum import sha256
from printables._support.problems import PrintablesError
from printables._support.writing import update_files


def stored_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    """Return cached bytes, or make and cache them. `name` must say all that they are made from."""
    try:
        path = platformdirs.user_cache_path("penny-drop-printables", appauthor=False) / name
    except RuntimeError:  # this user has no home folder
        return make()
    with suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == sha256(data).encode():
            return data
    if data := make():
        with suppress(PrintablesError):  # with no room for a cache, it is only slower
            update_files({path: b"%b\n%b" % (sha256(data).encode(), data)})
    return data


def stored(name: str, make: Callable[[], Files]) -> Files:
    def archive() -> bytes:
        files = make()
        return zipped(files) if files else b""

    data = stored_bytes(name, archive)
    return unzipped(data) if data else {}

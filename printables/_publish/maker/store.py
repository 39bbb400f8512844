"""Downloads and slow results, kept in the user's cache folder from one publication to the next."""

from collections.abc import Callable
from contextlib import suppress

import platformdirs

from printables._support.archives import Files, unzipped, zipped
from printables._support.content import sha256
from printables._support.files import write_files
from printables._support.problems import PrintablesError


def stored(name: str, make: Callable[[], Files]) -> Files:
    """`name` must say all that the files are made from. A copy that fails its checksum is made again."""
    path = platformdirs.user_cache_path("penny-drop-printables", appauthor=False) / name
    with suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == sha256(data).encode():
            return unzipped(data)
    files = make()
    if files:
        with suppress(PrintablesError):  # with no room for a cache, it is only slower
            data = zipped(files)
            write_files({path: b"%b\n%b" % (sha256(data).encode(), data)})
    return files

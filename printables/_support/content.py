"""What a file holds, however it was compressed. Pythons differ in that: on Windows, 3.14 has zlib-ng."""

import hashlib
import io
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

_STREAM = re.compile(rb"(?s)/Length (\d+)(.{0,200}?>>\s*stream\r?\n)")
_GZIP_BITS = 31


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def content_digest(data: bytes) -> str:
    digest = hashlib.sha256()
    for part in _parts(data):
        digest.update(part)
    return digest.hexdigest()


def as_it_is_stored(path: Path, data: bytes) -> bytes:
    """The file's own bytes, if they hold the same as `data`. Then nothing needs uploading again."""
    try:
        stored = path.read_bytes() if path.stat().st_size < 2 * len(data) + 1000 else data
        return stored if stored == data or content_digest(stored) == content_digest(data) else data
    except Exception:  # whatever is wrong with the old file, it is not the same
        return data


def _parts(data: bytes) -> Iterator[bytes]:
    if data.startswith(b"%PDF"):
        position = 0
        while found := _STREAM.search(data, position):
            end = found.end() + int(found[1])
            yield data[position : found.start()] + found[2] + zlib.decompress(data[found.end() : end])
            position = end
        # The table of offsets follows from the rest.
        yield re.sub(rb"\d{10} \d{5} [nf] ?\r?\n|startxref\s+\d+", b"", data[position:])
    elif data.startswith(b"\x89PNG"):
        from PIL import Image

        image = Image.open(io.BytesIO(data), formats=["PNG"])
        yield repr(image.size).encode() + image.convert("RGB").tobytes()
    elif data.startswith(b"\x1f\x8b"):
        yield zlib.decompress(data, _GZIP_BITS)
    elif data.startswith(b"PK\x03\x04"):
        from printables._support.archives import unzipped

        yield from (name.encode() + content for name, content in unzipped(data).items())
    else:
        yield data

"""The checksums of a file's compressed parts. Both readers ignore them, and print a spoilt font as it is."""

import re
import zlib

_STREAM_START = re.compile(rb">>\s*stream\r?\n")
_COMPRESSED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_CHUNK = 8192  # unpacks to 8 MB at most


def checksums_hold(data: bytes) -> bool:
    position = 0
    while stream := _STREAM_START.search(data, position):
        dictionary = max(position, data.rfind(b" obj", position, stream.start()))
        is_empty = data[stream.end() : stream.end() + 12].lstrip().startswith(b"endstream")
        if _COMPRESSED.search(data, dictionary, stream.start()) and not is_empty:
            if (end := _unpack(data, stream.end())) is None:
                return False
            position = end
        else:
            position = max(stream.end(), data.find(b"endstream", stream.end()))
    return True


def _unpack(data: bytes, start: int) -> int | None:
    """Where the compressed part ends, if it is sound."""
    unpacker = zlib.decompressobj()
    for position in range(start, len(data), _CHUNK):
        chunk = data[position : position + _CHUNK]
        try:
            unpacker.decompress(chunk)
        except zlib.error:
            return None
        if unpacker.eof:
            return position + len(chunk) - len(unpacker.unused_data)
    return None

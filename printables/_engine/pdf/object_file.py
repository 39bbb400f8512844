"""A PDF's objects, written as they are finished, since a long list has too many tags to keep."""

import io
from array import array

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the second line marks the file as binary


class ObjectFile:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._file.write(_HEADER)
        self._offsets = array("Q")  # by number; 0 for one that is still to come

    def write(self, number: int, body: bytes) -> None:
        if number >= len(self._offsets):
            self._offsets.extend([0] * (number + 1 - len(self._offsets)))
        self._offsets[number] = self._file.tell()
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))

    def has(self, number: int) -> bool:
        return number < len(self._offsets) and self._offsets[number] != 0

    def finish(self, trailer: bytes) -> bytes:
        """`trailer` has its entries, but for the size."""
        file, size = self._file, len(self._offsets)
        start = file.tell()
        file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        file.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets[1:])
        file.write(b"trailer\n<</Size %d%b>>\nstartxref\n%d\n%%%%EOF\n" % (size, trailer, start))
        return file.getvalue()

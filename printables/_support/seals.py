"""Seals, by which a file shows that we wrote it and that nobody has changed it since.

A seal is a hash of the whole file, in 32 hexadecimal digits near its end. Each format has a place where
they disturb nothing: a PDF's ID, a zip's comment, a script's last line.
"""

import hashlib
import re
from enum import Enum

EMPTY_SEAL = "0" * 32  # a writer puts this where the seal goes

_END_LENGTH = 200
_DIGITS = re.compile(rb"[0-9a-f]{32}")


class Seal(Enum):
    GENERAL = b"general"  # it can be made again from the shop's files
    PERSONAL = b"personal"  # it holds what somebody typed, such as guests' names


def sealed(data: bytes, seal: Seal = Seal.GENERAL) -> bytes:
    """Fill in the `EMPTY_SEAL` near the end of the data."""
    body = memoryview(data)[:-_END_LENGTH]
    end = data[-_END_LENGTH:]
    return b"".join([body, end.replace(EMPTY_SEAL.encode(), _digits(body, end, seal))])


def unbroken_seal(data: bytes) -> Seal | None:
    """Return the file's seal, or None if it has none or was changed."""
    body = memoryview(data)[:-_END_LENGTH]
    end = data[-_END_LENGTH:]
    found = _DIGITS.findall(end)
    if not found:
        return None
    stated = found[-1]
    unsealed_end = end.replace(stated, EMPTY_SEAL.encode())
    for seal in Seal:
        if _digits(body, unsealed_end, seal) == stated:
            return seal
    return None


def _digits(body: memoryview, end: bytes, seal: Seal) -> bytes:
    digest = hashlib.sha256(body)
    digest.update(end + seal.value)
    return digest.hexdigest()[: len(EMPTY_SEAL)].encode()

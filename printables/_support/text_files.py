"""From the bytes of a file that somebody saved to its text."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from printables._support.phrasing import quote
from printables._support.problems import Place, PrintablesError, Problem

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Given every encoding that it knows, chardet takes short lists of names for rare ones.
_COMMON_OLDER = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "mac-roman"),
    *("cp932", "cp949", "gb18030", "big5"),
)
# The share of chardet's best score at which another encoding is its rival. See docs/measurements.md.
_RIVAL_SHARE = 0.55
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Decoded(NamedTuple):
    text: str  # with plain line ends
    encoding: str
    line_end: str = "\n"  # as it was saved
    rivals: tuple[str, ...] = ()  # other encodings that are nearly as likely


def decode(
    data: bytes,
    label: str,
    encoding: str | None = None,
    option: str = "",
    older: Sequence[str] = _COMMON_OLDER,
) -> Decoded:
    """Return a file's text, or refuse it if its letters can be read in more than one way."""
    decoded = likely_text(data, label, encoding, option, older)
    for rival in decoded.rivals:
        pairs = zip(
            data.decode(decoded.encoding).split(), data.decode(rival, "replace").split(), strict=False
        )
        for one, other in pairs:
            if one != other:
                fault = f"it is not UTF-8, and may say {quote(one)} or {quote(other)}. Save it as UTF-8."
                raise PrintablesError(Problem(fault, Place(label), option))
    return decoded


def likely_text(
    data: bytes, label: str, encoding: str | None, option: str, older: Sequence[str] = _COMMON_OLDER
) -> Decoded:
    """Decode as Unicode or one of the `older` encodings, or as told. A byte-order mark beats `encoding`."""
    rivals: list[str | None] = []
    if encoding is None or data.startswith(_MARKS):
        encoding, *rivals = _likely_encodings(data, older)
    if encoding is None:
        raise PrintablesError(
            f"{label} is not a plain text file. Save it as plain text, in UTF-8.", option=option
        )
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _with_plain_line_ends(error.object[: error.start].decode(encoding, "replace")).count("\n") + 1
        fault = f"this line is not valid {encoding.upper()}. Retype it, and save the file as UTF-8."
        raise PrintablesError(Problem(fault, Place(label, line), option)) from None
    if text.startswith(r"{\rtf"):
        raise PrintablesError(
            f"{label} was saved as rich text. In TextEdit, choose Format > Make Plain Text, and save.",
            option=option,
        )
    plain = _with_plain_line_ends(text).lstrip("\ufeff").removesuffix("\x1a")
    return Decoded(plain, encoding, "\r\n" if "\r\n" in text else "\n", tuple(filter(None, rivals)))


def _likely_encodings(data: bytes, older: Sequence[str]) -> list[str | None]:
    """Rank them, with the likeliest first. That is None for what is no text."""
    import chardet  # slow to load, and the built-in files do without it

    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=["ascii", *_UNICODE, *older],
        no_match_encoding="utf-8",
    )
    least = _RIVAL_SHARE * ranked[0]["confidence"]
    return [found["encoding"] for found in ranked if found["confidence"] >= least]


def _with_plain_line_ends(text: str) -> str:
    return re.sub("\r\r?\n|\r", "\n", text)

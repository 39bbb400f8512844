"""The text of a file that somebody edited by hand: settings, styles or a template."""

import codecs
import re

from printables._support.problems import PrintablesError

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def marked_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)


def _unmarked_utf16(data: bytes) -> str | None:
    """These files all start in ASCII, so zero bytes give it away."""
    if re.match(rb"([^\0]\0){2}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){2}", data) else None


def decode_text(data: bytes, label: str, encoding: str = "utf-8", remedy: str = "Save it as UTF-8.") -> str:
    """The text, with plain line ends. A byte-order mark beats `encoding`."""
    if data.startswith(rb"{\rtf"):
        raise PrintablesError(
            f"{label} was saved as rich text. In TextEdit, choose Format > Make Plain Text and save it again."
        )
    if data.startswith((b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise PrintablesError(f"{label} is not a plain text file. Save it from a text editor, as UTF-8.")
    encoding = marked_encoding(data) or _unmarked_utf16(data) or encoding
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        line = len(re.findall("\r\n?|\n", before)) + 1
        name = encoding.upper()
        raise PrintablesError(f"{label}, line {line}: this line is not valid {name}. {remedy}") from None
    return re.sub("\r+\n|\r", "\n", text).lstrip("\ufeff").removesuffix("\x1a")

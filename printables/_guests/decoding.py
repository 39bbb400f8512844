"""Bytes to text with plain line ends."""

import codecs
import re

from printables._guests.file_kinds import not_a_list
from printables._guests.legacy_encodings import choose_legacy_encoding
from printables._support.decoding import marked_encoding
from printables._support.problems import PrintablesError, Warn, quote

_ALIASES = {"ansi": "cp1252", "windows": "cp1252", "mac": "mac-roman", "unicode": "utf-16"}
# Python's own codecs, in which no program saves a file.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
_COMMON = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "mac-roman")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_ZERO_IN_WORD = re.compile(r"\0[^\0\s]\0[^\0\s]\0")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")
_SAMPLE = 64 * 1024


def decode(data: bytes, label: str, encoding: str | None, note: Warn) -> str:
    marked = marked_encoding(data)
    asked = _codec_name(encoding) if encoding else None
    if marked and asked and not marked.startswith(asked.removesuffix("-sig")):
        note(f"Read {label} as {marked}, not {asked}, because the file itself says so.")
    if asked in ("utf-16", "utf-32"):
        # With no mark, Python would take this machine's byte order.
        asked = _wide_encoding(data) or f"{asked}-le"
    if known := marked or asked or _wide_encoding(data):
        text = _decode_as(data, known, label, by_choice=not marked and bool(asked))
    else:
        _refuse_binary(_COLOUR.sub("", data[:_SAMPLE].decode("latin-1")), label)
        text = _decode_unmarked(data, label, note)
    text = _COLOUR.sub("", text).rstrip("\0\x1a").lstrip("\ufeff").removeprefix("ï»¿")
    _refuse_binary(text[:_SAMPLE], label)
    return _plain_line_ends(text.replace("\0", ""))


def _plain_line_ends(text: str) -> str:
    for line_end in ("\r\r\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text


def _codec_name(encoding: str) -> str:
    try:
        encoding.encode("ascii")  # No codec's name has other letters.
        name = codecs.lookup(_ALIASES.get(encoding.strip().lower(), encoding)).name
        "a".encode(name)  # Fails for the codecs that are not about text, such as zip.
    except (LookupError, ValueError):
        name = None
    if name is None or name in _NOT_FOR_FILES:
        raise PrintablesError(
            f"There is no encoding called {quote(encoding)}. Common ones are: {', '.join(_COMMON)}.",
            option="encoding",
            choices=_COMMON,
        )
    return name


def _decode_as(data: bytes, encoding: str, label: str, by_choice: bool) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _plain_line_ends(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        remedy = "Try another --encoding, or none" if by_choice else "Retype that line and save it as UTF-8"
        raise PrintablesError(
            f"In {label}, line {line} is not {encoding} text. {remedy}.",
            option="encoding" if by_choice else "names",
        ) from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark, told by the zero bytes in its line ends, spaces and Latin letters."""
    if b"\0" not in data[:_SAMPLE]:
        return None
    plain_counts = {}
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(data[:_SAMPLE])
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text.rstrip("\x1a")):
            # A line end counts for more: 一 and 言, read backwards, are Latin letters.
            plain_counts[encoding] = sum(map(str.isascii, text)) + 9 * (text.count("\n") + text.count("\r"))
    best = max(plain_counts, key=plain_counts.__getitem__, default=None)
    if not best or not plain_counts[best]:
        return None
    # Ordinary text with a stray zero byte is valid UTF-16 too, but loses its words and line ends as that.
    narrow = _COLOUR.sub("", data[:_SAMPLE].decode("latin-1")).replace("\0", "")
    lost_words = re.search(rb"[A-Z][a-z]{2}|[a-z]{4}", data[:_SAMPLE])
    lost_line_ends = narrow.count("\n") > data[:_SAMPLE].decode(best, "replace").count("\n")
    return None if (lost_words or lost_line_ends) and _is_utf8(data) and not _CONTROL.search(narrow) else best


def _refuse_binary(sample: str, label: str) -> None:
    # Zero bytes may pad a name. Between letters, they mean another encoding or no text at all.
    zeros = sample.count("\0")
    if len(_CONTROL.findall(sample)) - zeros > 2 + len(sample) // 50 or (
        zeros and _ZERO_IN_WORD.search(sample)
    ):
        raise not_a_list(
            label, "neither text nor a spreadsheet", "Give a text, CSV, .xlsx, .xls or .ods file."
        )


def _decode_unmarked(data: bytes, label: str, note: Warn) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        start = data.rfind(b"\n", 0, error.start) + 1
    accented = [line for line in data[:_SAMPLE].splitlines() if not line.isascii()]
    if 2 * sum(map(_is_utf8, accented)) < len(accented):
        encoding = choose_legacy_encoding(data, label, note)
        return _decode_as(data, encoding, label, by_choice=True)
    # Two files joined into one, or one line added by an older program.
    lines = data[start:].split(b"\n", _SAMPLE)
    older = {line for line in lines if not _is_utf8(line)}
    encoding = choose_legacy_encoding(b"\n".join(sorted(older)), label, note, whole_file=not accented)
    rest = (line.decode(encoding if line in older else "utf-8", "replace") for line in lines)
    return data[:start].decode("utf-8") + "\n".join(rest)


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line

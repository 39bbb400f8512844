"""Files that hosts may well pick, but that hold no list we can read."""

import re

from printables._support.problems import PrintablesError

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

PASTE = "Copy the names into a plain text file, one on each line, or into a spreadsheet."
EXPORT = "Open it in a spreadsheet program and save it as .xlsx or CSV."
UNPACK = "Unpack it, and give the list that is inside."
_TYPE = "Type the names into a plain text file, one on each line."

_BINARY_KINDS = (
    (rb"\s*%PDF-\d", "a PDF", PASTE),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0", "a picture", _TYPE),
    (rb"\0...ftyp", "a photo or a video", _TYPE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ", "a compressed archive", UNPACK),
    (rb"SQLite format 3\0", "a database", "Export the guests from it as CSV."),
    (rb"L\0\0\0\x01\x14\x02|book\0\0\0\0mark", "a shortcut", "Give the file that it points to."),
    (rb"\x09[\0\x02\x04][\x04\x06]\0", "a workbook from a very old Excel", EXPORT),
)
_TEXT_KINDS = (
    (
        r"\{\\rtf",
        "a rich text (RTF) document",
        "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.",
    ),
    (r"(?s)\{.{0,400}\"(?:doc_id|resource_id)\"", "a link to a Google document", "Download it as .xlsx."),
    (r"\{\s*\"[^\"]*\"\s*:|\[\s*[\[{]|\[\s*\"[^\"]*\"\s*[,\]]", "a JSON file", PASTE),
    (r"(?i)<(?:!doctype html|html|head|body|meta|table)\b", "a web page", EXPORT),
    (r"(?i)<(?:\?xml|!doctype|svg\b)", "an XML file", EXPORT),
    (r"ID;P[A-Z;]", "a SYLK spreadsheet", EXPORT),
    (r"(?i)BEGIN:VCARD", "a contact card (vCard)", "Export the contacts as CSV."),
    (r"(?i)BEGIN:VCALENDAR", "a calendar entry", PASTE),
    (r"(?i)(?:MIME-Version|Received|Return-Path|Delivered-To):|From:.*@", "an email", PASTE),
    (r"\[InternetShortcut\]", "a link to a web page", "Download the list itself as .xlsx or CSV."),
    (r"%!PS|#!/", "a program", PASTE),
)


def not_a_list(label: str, kind: str, remedy: str) -> PrintablesError:
    return PrintablesError(f"Cannot read names from {label}: it is {kind}. {remedy}", option="names")


def refuse_other_binary(data: bytes, label: str) -> None:
    for signature, kind, remedy in _BINARY_KINDS:
        if re.match(signature, data[:100], re.DOTALL):
            raise not_a_list(label, kind, remedy)


def refuse_other_text(text: str, label: str) -> None:
    opening = text.lstrip()[:2000]
    for signature, kind, remedy in _TEXT_KINDS:
        if re.match(signature, opening):
            raise not_a_list(label, kind, remedy)

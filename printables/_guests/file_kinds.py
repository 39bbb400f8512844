"""Files that hosts may well pick, but that hold no list we can read."""

import re

from printables._support.problems import PrintablesError

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

PASTE = "Copy the names into a plain text file, one on each line, or into a spreadsheet."
EXPORT = "Open it in a spreadsheet program and save it as .xlsx or CSV."
UNPACK = "Unpack it, and give the list that is inside."

# What sign-up sites and address books export besides CSV. Each line of it would pass for a guest.
_PROGRAM_DATA = re.compile(r'(?i)\s*(?:<(?:\?xml|!doctype|html|table)\b|\[?\s*\{\s*"|BEGIN:VCARD)')


def not_a_list(label: str, kind: str, remedy: str) -> PrintablesError:
    return PrintablesError(f"Cannot read names from {label}: it is {kind}. {remedy}", option="names")


def refuse_program_data(text: str, label: str) -> None:
    if _PROGRAM_DATA.match(text[:2000]):
        raise not_a_list(
            label, "a web page, or XML, JSON or vCard data", f"Export it as CSV instead. {PASTE}"
        )

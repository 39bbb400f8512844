"""Files that hosts may well pick, but that hold no list we can read."""

import re

from printables._support import host_phrases
from printables._support.problems import PrintablesError

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

PASTE = "Copy the names into a plain text file, one on each line, or into a spreadsheet."
EXPORT = "Open it in a spreadsheet program and save it as .xlsx or CSV."
UNPACK = "Unpack it, and give the list that is inside."

# What sign-up sites and address books export besides CSV. Each line of it would pass for a guest.
_PROGRAM_DATA = re.compile(r'(?i)\s*(?:<(?:\?xml|!doctype|html|table)\b|\[?\s*\{\s*"|BEGIN:VCARD)')


def not_a_list(label: str, kind: str, remedy: str) -> PrintablesError:
    text = f"Cannot read names from {label}: it is {kind}. {remedy}"
    return PrintablesError(host_phrases.NOT_A_LIST.instead_of(text), option="names")


def refuse_program_data(text: str, label: str) -> None:
    if _PROGRAM_DATA.match(text[:2000]):
        raise not_a_list(
            label, "a web page, or XML, JSON or vCard data", f"Export it as CSV instead. {PASTE}"
        )


def damaged(label: str) -> PrintablesError:
    return not_a_list(label, "damaged, or not a whole workbook", f"{EXPORT} Or download it again.")


def locked(label: str) -> PrintablesError:
    return not_a_list(label, "protected by a password", "Save a copy that has no password.")


def far_off_cell(label: str, cell: str | None = None) -> PrintablesError:
    reach = f"as far as cell {cell}" if cell else "too far to read"
    text = (
        f"A sheet in {label} reaches {reach}, well beyond any guest list. Delete the far-off cells "
        "(Ctrl+End goes to the last one), or copy just the guests into a new file."
    )
    return PrintablesError(host_phrases.TOO_LARGE.instead_of(text), option="names")

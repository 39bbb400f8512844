"""The apostrophe that keeps a saved name as it is, in a spreadsheet and in our own reader."""

import re

from printables._guests.reading import cells, typed_lines
from printables._guests.reading.list_marks import without_marks

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_MONTH = re.compile(r"(?i)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]\d")
_FORMULA = re.compile(r"(?i)[=+\-@#$.(\d]|(?:true|false)$")


def _would_change(text: str) -> bool:
    """In a spreadsheet, or in our own reader."""
    bare = text.lstrip("'")
    return bool(
        _FORMULA.match(bare)
        or _MONTH.match(bare)
        or typed_lines.read_line(bare) != typed_lines.Line(bare)
        or without_marks([bare]) != [bare]
        or bare in ("", "–", "—")
        or cells.is_total(bare)
        or any(mark in bare for mark in "&@:")
        or cells.table_label(bare) != bare
    )


def guarded(text: str) -> str:
    return f"'{text}" if _would_change(text) else text


def unguarded(text: str) -> str:
    """An apostrophe is a guard only where one was needed: "'t Hart" keeps its own."""
    return text[1:] if text.startswith("'") and len(text) > 1 and _would_change(text[1:]) else text

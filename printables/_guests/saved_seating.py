"""A seating as a CSV file, which a spreadsheet shows as text and which reads back as the same seats."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

from printables._guests import cells, lines
from printables._guests.list_marks import without_marks

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_MONTH = re.compile(r"(?i)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]\d")
_FORMULA = re.compile(r"(?i)[=+\-@#$.(\d]|(?:true|false)$")


def _would_change(text: str) -> bool:
    """In a spreadsheet, or in our own reader."""
    bare = text.lstrip("'")
    return bool(
        _FORMULA.match(bare)
        or _MONTH.match(bare)
        or lines.read_line(bare) != lines.Line(bare)
        or without_marks([bare]) != [bare]
        or bare in ("", "–", "—")
        or cells.is_total(bare)
        or cells.CHAT_MESSAGE.fullmatch(bare)
        or cells.table_label(bare) != bare
    )


def guarded(text: str) -> str:
    return f"'{text}" if _would_change(text) else text


def unguarded(text: str) -> str:
    """An apostrophe is a guard only where one was needed: "'t Hart" keeps its own."""
    return text[1:] if text.startswith("'") and len(text) > 1 and _would_change(text[1:]) else text


def seating_csv(rows: Iterable[tuple[str, Sequence[str]]], games: int) -> bytes:
    """Each row is a name, and its table in each game. Excel needs the byte-order mark to read UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["Name", *(["Table"] if games == 1 else (f"Game {n + 1}" for n in range(games)))])
    for name, tables in rows:
        labels = (label if re.fullmatch("[1-9][0-9]{0,8}", label) else guarded(label) for label in tables)
        writer.writerow([guarded(name), *labels])
    return file.getvalue().encode("utf-8-sig")


def is_saved_seating(data: bytes) -> bool:
    """Also after a spreadsheet has saved it again."""
    headings = data.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0].replace(b'"', b"").strip()
    return not data or bool(re.fullmatch(rb"Name(?:[,;\t](?:Table|Game \d))+[,;\t]*", headings))

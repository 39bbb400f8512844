"""A seating as a CSV file, which a spreadsheet shows as text and which reads back as the same seats."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

from printables._guests.reading.guards import guarded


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

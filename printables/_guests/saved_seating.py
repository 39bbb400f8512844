"""A seating as a CSV file, which a spreadsheet shows as text and which reads back as the same seats."""

import codecs
import csv
import io
import re
from collections.abc import Mapping, Sequence

from printables._guests.reading.guards import guarded, unguarded
from printables._guests.reading.saved_night import GROUP_HEADINGS, OPTION
from printables._guests.roster import Guest
from printables._guests.seating.night import Seating, tables_by_guest

_HEADINGS = re.compile(rb"Name(?:[,;\t](?:Table|Game \d))+(?P<more>.*)")


def night_csv(games: Sequence[Seating], guests: Sequence[Guest], options: Mapping[str, str]) -> bytes:
    """Write a row for each name, with its table in each game, then the host's groups and options."""
    headings, *rows = _seat_rows(games)
    for keyword, heading in GROUP_HEADINGS.items():
        groups: list[str] = [getattr(guest, keyword) for guest in guests]
        if any(groups):
            headings.append(heading)
            for row, group in zip(rows, groups, strict=True):
                row.append(group and _cell(unguarded(group)))
    headings += [OPTION + name for name in options]
    values = [_cell(value) for value in options.values()]
    return _as_csv([headings, *([*row, *values] for row in rows)])


def has_only_our_columns(data: bytes) -> bool:
    first_line = data.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0]
    headings = _HEADINGS.fullmatch(first_line.replace(b'"', b"").strip())
    if not headings:
        return False
    others = re.split("[,;\t]", headings["more"].decode(errors="replace"))
    return all(not text or text in GROUP_HEADINGS.values() or text.startswith(OPTION) for text in others)


def is_as_we_save_it(data: bytes) -> bool:
    return data.startswith(codecs.BOM_UTF8 + b"Name,") and data.endswith(b"\r\n")


def _seat_rows(games: Sequence[Seating]) -> list[list[str]]:
    headings = ["Table"] if len(games) == 1 else [f"Game {number + 1}" for number in range(len(games))]
    rows = [[guarded(name), *map(_cell, tables)] for name, tables in tables_by_guest(games)]
    return [["Name", *headings], *rows]


def _cell(text: str) -> str:
    return text if re.fullmatch("[1-9][0-9]{0,8}", text) else guarded(text)


def _as_csv(rows: Sequence[Sequence[str]]) -> bytes:
    """Write rows as CSV, with the byte-order mark that Excel needs to read UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig")

"""Putting measurements, and text from a stranger's file, into words."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

from printables._engine.print_standard import INCH, MILLIMETRE

_MOST_RANGES = 8
_LONGEST_QUOTE = 300
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Indian scripts


def harmless(text: str) -> str:
    """With escapes in place of whatever could move a terminal's cursor or reorder its line."""
    return "".join(ascii(character)[1:-1] if _is_control(character) else character for character in text)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in _JOINERS


def quoted(text: str) -> str:
    return f'"{harmless(text[:_LONGEST_QUOTE])}{"…" if len(text) > _LONGEST_QUOTE else ""}"'


def length(points: float) -> str:
    return f"{points / INCH:.2f} in ({points / MILLIMETRE:.1f} mm)"


def page_list(numbers: Iterable[int]) -> str:
    """As in "Pages 1-3, 7"."""
    pages = sorted(set(numbers))
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    named = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES])
    others = sum(map(len, runs[_MOST_RANGES:]))
    return f"Page{'s' if pages[1:] else ''} {named}{f' and {others:,} more' if others else ''}"

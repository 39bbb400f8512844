"""Pyodide, in a worker: no ICU, Pillow or other processes, and files come only when they are needed."""

import datetime
import json
import re
import runpy
import sys
import time
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

import host  # the page's scripts/carriers/host.js

FONTS = Path("/fonts")

# In these scripts, only a dictionary knows where a word ends.
_UNSPACED = re.compile("[\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1780-\u17d3]+")
_PLAIN = "[0-9A-Za-zÀ-ÖØ-öø-ɏ]"
# With the start of the next word, if there is one. A line can break only after it.
_PLAIN_WORD = re.compile(f"{_PLAIN}+[.,:;?!]?( +{_PLAIN})?")

keeps_files = False
work_seconds = time.monotonic


class FilesNeeded(BaseException):
    """The worker fetches them, and asks again. No `except Exception` may stop it on its way."""


class _LatePackages:
    def find_spec(self, name: str, *_: object) -> None:
        if host.isPublished(f"package:{name}"):
            raise FilesNeeded(f"package:{name}")


sys.meta_path.append(_LatePackages())
sys.modules["PIL"] = module_from_spec(ModuleSpec("PIL", None))
vars(sys.modules["PIL"])["Image"] = None  # reportlab imports it at once, but we give it decoded pixels


def graphemes(text: str) -> list[str]:
    return list(json.loads(host.segments(text, "grapheme")))


def line_breaks(text: str, language: str) -> list[int]:
    breaks = set()
    for word in re.finditer("(?s)[^ ]+ *| +", text):
        with_next = text[word.start() : word.end() + 1]
        own = [len(word[0])] if _PLAIN_WORD.fullmatch(with_next) else _breaks_in(with_next)
        breaks |= {word.start() + end for end in own if end <= len(word[0])}
    for run in _UNSPACED.finditer(text):
        end = run.start()
        for piece in json.loads(host.segments(run[0], "word"))[:-1]:
            breaks.add(end := end + len(piece))
    return sorted(breaks)


def _breaks_in(text: str) -> list[int]:
    from uniseg.linebreak import line_break_boundaries  # right, but too slow for every word

    return list(line_break_boundaries(text))


def number_formatter(tag: str, as_percent: bool) -> Callable[[float], str]:
    return lambda value: str(host.number(tag, as_percent, _zeros().get(tag, ""), value))


def long_date(day: datetime.date, tag: str) -> str:
    return str(host.longDate(day.isoformat(), tag, _zeros().get(tag, "")))


@cache
def _zeros() -> dict[str, str]:
    return dict(json.loads((FONTS / "zeros").read_bytes()))


def font_file(package: str, name: str, face: int, cluster: str) -> tuple[Path, int] | None:
    """Return the font to try for a cluster, if it may have it. The largest one comes in slices."""
    letters = {unicodedata.normalize(form, cluster)[:1] for form in ("NFC", "NFD")} | {cluster[:1]}
    for file, characters in _font_parts(name, cluster).items():
        is_for_face = not file.startswith("marks-") or file.startswith(f"marks-{face}.")
        if is_for_face and any(letter in characters for letter in letters):
            return _fetched(FONTS / file, cluster), 0
    return None


def slices_for(text: str, beside: str) -> list[str]:
    """List the other slices of a font that the text will need, so that they can all come at once."""
    for index in FONTS.glob("*.json"):
        if Path(beside).name in (parts := _font_parts(index.stem)):
            found = (next((f for f, own in parts.items() if c in own), "") for c in set(text) if c > "\u2e7f")
            return [str(FONTS / file) for file in set(found) if file]
    return []


def _font_parts(name: str, cluster: str = "") -> dict[str, str]:
    return _index_at(_fetched(FONTS / f"{Path(name).name}.json", cluster))


@cache
def _index_at(path: Path) -> dict[str, str]:
    return dict(json.loads(path.read_bytes()))


def _fetched(path: Path, for_letter: str = "") -> Path:
    if not path.exists():
        raise FilesNeeded(str(path), for_letter)
    return path


def run_apart(script: Path, arguments: Sequence[int], data: bytes, seconds: float, memory: int) -> bytes:
    """Run a script in this process. The page stands guard: it replaces a worker that stalls."""
    return bytes(runpy.run_path(str(script))["answer"](data, *arguments))

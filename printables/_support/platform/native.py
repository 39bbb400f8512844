"""An installed Python: it has ICU, font packages and other processes."""

import datetime
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

from icu4py.breakers import CharacterBreaker, LineBreaker
from icu4py.messageformat import MessageFormat

from printables._support.problems import PrintablesError

work_seconds = time.thread_time  # a busy machine does not count


def graphemes(text: str) -> list[str]:
    return list(CharacterBreaker(text, "und"))


def line_breaks(text: str, language: str) -> list[int]:
    """Strict rules keep small kana and the long-vowel mark off the start of a line."""
    return list(accumulate(map(len, LineBreaker(text, f"{language}@lb=strict"))))


def number_formatter(tag: str, as_percent: bool) -> Callable[[float], str]:
    pattern = MessageFormat("{n,number,percent}" if as_percent else "{n,number,::group-off}", tag)
    return lambda number: pattern.format({"n": number})


def long_date(day: datetime.date, tag: str) -> str:
    # Noon, so that no time zone or daylight saving can move it to another day.
    noon = datetime.datetime.combine(day, datetime.time(12))
    return MessageFormat("{day,date,long}", tag).format({"day": noon})


def font_file(package: str, name: str, face: int, cluster: str) -> tuple[Path, int] | None:
    """The file, and the face in it, to try for a cluster."""
    spec = find_spec(package)  # finds the files without running the package
    if spec is None or spec.origin is None:
        raise PrintablesError(f"The font package {package} is missing. Install Penny Drop Printables again.")
    return Path(spec.origin).parent / name, face


def run_apart(script: Path, arguments: Sequence[int], data: bytes, seconds: float) -> bytes:
    """What a script makes of the data, where its crash cannot be ours. Empty if it crashed."""
    # -P keeps the script's neighbours from standing in for the standard library.
    command = [sys.executable, "-P", str(script), *map(str, arguments)]
    try:
        finished = subprocess.run(command, input=data, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    if b"ModuleNotFoundError" in finished.stderr or b"ImportError" in finished.stderr:
        raise ImportError(finished.stderr.decode(errors="replace"))
    if b"memory allocation" in finished.stderr or b"MemoryError" in finished.stderr:
        raise MemoryError
    return b"" if finished.returncode else finished.stdout

"""An installed Python: it has ICU, font packages and other processes."""

import datetime
import re
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from icu4py.breakers import CharacterBreaker, LineBreaker
from icu4py.messageformat import MessageFormat

from printables._support.problems import PrintablesError

if TYPE_CHECKING:
    from concurrent.futures import Future

_LONG_DATE = "{day,date,long}"
_NO_LANGUAGE = "qaa"
_WATCH_INTERVAL = 0.02  # seconds

keeps_files = True
work_seconds = time.thread_time  # a busy machine does not count


def graphemes(text: str) -> list[str]:
    return list(CharacterBreaker(text, "und"))


def line_breaks(text: str, language: str) -> list[int]:
    """Find where a line may break. Strict rules keep small kana off the start of a line."""
    return list(accumulate(map(len, LineBreaker(text, f"{language}@lb=strict"))))


def number_formatter(tag: str, as_percent: bool) -> Callable[[float], str]:
    pattern = MessageFormat("{n,number,percent}" if as_percent else "{n,number,::group-off}", _known(tag))
    return lambda number: pattern.format({"n": number})


def long_date(day: datetime.date, tag: str) -> str:
    # ICU writes a moment in the computer's time zone, where noon at Greenwich may be tomorrow already.
    moment = datetime.datetime.combine(day, datetime.time(12), datetime.UTC)
    numbers = MessageFormat("{day,date,d}", "en")
    if numbers.format({"day": moment}) != str(day.day):
        moment -= datetime.timedelta(hours=12)
    return MessageFormat(_LONG_DATE, _known(tag)).format({"day": moment})


@cache
def _known(tag: str) -> str:
    """Return English for a language that ICU lacks, where ICU itself would take the computer's."""
    if tag.partition("-")[0] == "en":
        return tag
    days = [datetime.datetime(2027, month, 15, tzinfo=datetime.UTC) for month in (1, 3, 8)]
    own, fallback = (
        [MessageFormat(_LONG_DATE, one).format({"day": d}) for d in days] for one in (tag, _NO_LANGUAGE)
    )
    if own != fallback:
        return tag
    from babel import UnknownLocaleError
    from babel.dates import format_date

    # It may just be the computer's language too.
    with suppress(UnknownLocaleError, ValueError):
        dates = (format_date(day, "long", tag.replace("-", "_")) for day in days)
        words = (re.sub(r"[\W\d]", "", text) for text in (*dates, *own))
        if len(set(words)) == len(days):
            return tag
    return "en"


def font_file(package: str, name: str, face: int, cluster: str) -> tuple[Path, int] | None:
    """Return the file, and the face in it, to try for a cluster."""
    return _packaged_file(package, name), face


@cache
def _packaged_file(package: str, name: str) -> Path:
    spec = find_spec(package)  # finds the files without running the package
    if spec is None or spec.origin is None:
        raise PrintablesError(f"The font package {package} is missing. Install Penny Drop Printables again.")
    return Path(spec.origin).parent / name


def run_apart(script: Path, arguments: Sequence[int], data: bytes, seconds: float, memory: int) -> bytes:
    """Run a script on the data in another process. Return its output, or nothing if it crashed."""
    import subprocess
    from concurrent.futures import ThreadPoolExecutor

    # -P keeps the script's neighbours from standing in for the standard library.
    command, pipe = [sys.executable, "-P", str(script), *map(str, arguments)], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        talk = pool.submit(process.communicate, data)
        _watch(process.pid, talk, time.monotonic() + seconds, memory)
        answer, errors = talk.result()
    if b"ModuleNotFoundError" in errors or b"ImportError" in errors:
        raise ImportError(errors.decode(errors="replace"))
    if b"memory allocation" in errors or b"MemoryError" in errors:
        raise MemoryError
    return b"" if process.returncode else answer


def _watch(pid: int, talk: "Future[tuple[bytes, bytes]]", deadline: float, memory: int) -> None:
    """Watch a process's time and memory. Only Linux would enforce a limit on memory itself."""
    from concurrent.futures import wait

    import psutil

    family = []
    try:
        while not wait([talk], _WATCH_INTERVAL).done:
            with suppress(psutil.Error):  # it has just ended
                # On Windows, a virtual environment's Python only starts the real one.
                family = [process := psutil.Process(pid), *process.children(recursive=True)]
                if sum(member.memory_info().rss for member in family) > memory:
                    raise MemoryError
            if time.monotonic() > deadline:
                raise TimeoutError
    finally:
        for member in () if talk.done() else family:
            with suppress(psutil.Error):
                member.kill()

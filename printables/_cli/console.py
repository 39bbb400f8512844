"""Talking to whoever is at the terminal."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from printables._cli.wording import worded
from printables._support.problems import Problem

_PATIENCE = 0.4  # seconds before a job counts as long


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def say_waiting(folder: Path) -> None:
    tell(f"Another run is at work in {folder}. Waiting for it to finish.")


def warn_of(warnings: Iterable[Problem], heading: str = "Warning") -> None:
    for warning in dict.fromkeys(warnings):
        tell(f"{heading}: {worded(warning)}")


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Takes the share that is done. Nothing shows for a quick job, or when the output is not a terminal."""
    due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    show: Callable[[float], None] | None = None

    def advance(share: float) -> None:
        nonlocal show
        if show is None and time.monotonic() > due:
            from rich.console import Console
            from rich.progress import Progress

            bar = cleanup.enter_context(Progress(console=Console(stderr=True), transient=True))
            task = bar.add_task(description, total=1)
            show = lambda done: bar.update(task, completed=done)  # noqa: E731
        if show:
            show(share)

    with ExitStack() as cleanup:
        yield advance

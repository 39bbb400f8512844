import io
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from printables._cli import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(here, monkeypatch, capsys):
    """Run the command in an empty folder. Any exception but an exit fails the test."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["printables", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exited:
            main()
        return Outcome(exited.value.code or 0, *capsys.readouterr())

    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr("printables._engine.text.outside_fonts.system_font_folders", list)

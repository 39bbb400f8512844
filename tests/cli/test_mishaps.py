"""Whatever goes wrong: a short message, status 1, the old file intact, and nothing left lying about."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs

MEGABYTE = 1024 * 1024


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def failing(real, error, on_call=1):
    calls = []

    def stand_in(*arguments, **options):
        calls.append(arguments)
        if calls[on_call - 1 : on_call] == [arguments]:  # and each time that it is tried again
            raise error
        return real(*arguments, **options)

    return stand_in


@pytest.fixture
def old_set(run, here):
    run("build", "-o", "warm")  # so that no failure is spent on the cache of compiled templates
    (here / "output").mkdir()
    for sheet in ("rules", "score-sheet", "cards"):
        (here / f"output/penny-drop-{sheet}.pdf").write_text(f"old {sheet}")
    return snapshot(here)


@pytest.mark.thorough
@pytest.mark.parametrize("on_call", [1, 3])
@pytest.mark.parametrize(
    ("owner", "name", "error", "told"),
    [
        (Path, "replace", PermissionError(errno.EACCES, "in use"), "open in another program"),
        (os, "fsync", OSError(errno.ENOSPC, "full"), "the disk is full"),
        (Path, "mkdir", OSError(errno.EROFS, "read-only"), "read-only"),
    ],
)
def test_a_failed_write_leaves_the_whole_old_set(
    run, here, old_set, monkeypatch, owner, name, error, told, on_call
):
    monkeypatch.setattr(owner, name, failing(getattr(owner, name), error, on_call))
    status, _, err = run("build")
    assert (status, snapshot(here)) == (1, old_set)
    assert told in err


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_ctrl_c_in_mid_write(run, here, old_set, monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, failing(getattr(owner, name), KeyboardInterrupt(), on_call=2))
    assert run("build").status != 0
    assert snapshot(here) == old_set


def in_a_process(preparation, *arguments):
    program = f"import os, resource, signal\nfrom printables._cli import main\n{preparation}\nmain()"
    environment = {**os.environ, "PYTHONPATH": str(needs.ROOT)}
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], env=environment, capture_output=True, text=True
    )


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.mark.thorough
@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_kill_in_mid_write(here, old_set, name):
    ended = in_a_process(f"os.fsync = lambda _: os.kill(os.getpid(), signal.{name})", "build")
    assert ended.returncode in (-signal.SIGKILL, 128 + signal.SIGTERM)
    left = snapshot(here)
    assert {
        path: data for path, data in left.items() if path.suffix == ".pdf" or name == "SIGTERM"
    } == old_set


@posix_only
def test_a_disk_that_really_refuses_the_bytes(here, old_set):
    ended = in_a_process("resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))", "build")
    assert (ended.returncode, snapshot(here)) == (1, old_set)
    assert "the disk is full" in ended.stderr


@pytest.mark.parametrize(
    ("output", "told"),
    [
        ("output", "is a folder"),
        ("new/", "is a folder"),
        ("list.txt", "the guest list itself"),
        ("output/../list.txt", "the guest list itself"),
        ("list.txt/x.pdf", "is a file, not a folder"),
        ("x" * 300, "Cannot write"),
    ],
)
def test_an_output_that_cannot_be(run, here, old_set, output, told):
    (here / "list.txt").write_text("Ada\nBo\n")
    before = snapshot(here)
    status, _, err = run("cards", "--names", "list.txt", "-o", output)
    assert (status, snapshot(here)) == (1, before)
    assert told in err


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
@pytest.mark.parametrize(
    ("file", "content", "command", "told"),
    [
        (
            "list.txt",
            b"".join(b"Guest %d\n" % n for n in range(1, 20_002)),
            "cards --names list.txt",
            "20,000",
        ),
        ("list.txt", b"Ada\n" + b"x" * 201, "cards --names list.txt", "200"),
        ("list.txt", 20 * MEGABYTE + 1, "cards --names list.txt", "20 MB"),
        ("it.po", 2 * MEGABYTE + 1, "rules --locale it.po", "2 MB"),
        ("printables.toml", 2 * MEGABYTE + 1, "rules", "2 MB"),
        ("templates/rules.xml", 2 * MEGABYTE + 1, "rules", "2 MB"),
        ("logo.png", 10 * MEGABYTE + 1, "rules", "10 MB"),
    ],
    ids=["names", "name", "list", "translation", "settings", "template", "logo"],
)
def test_each_limit_is_refused_within_2_gb(here, file, content, command, told):
    (here / "templates").mkdir()
    (here / "printables.toml").write_text('[shop]\nlogo = "logo.png"' if file == "logo.png" else "")
    (here / file).write_bytes(b"x" * content if isinstance(content, int) else content)
    ended = in_a_process("resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))", *command.split())
    assert ended.returncode == 1
    assert told in ended.stderr
    assert "Traceback" not in ended.stderr

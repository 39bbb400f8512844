"""The staff guide's way in, for an owner with no Python."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs


def test_a_launcher_is_renewed_with_its_port_and_a_changed_one_is_copied(run, here, monkeypatch):
    run("init", "--launcher")
    (launcher,) = here.glob("Open Penny Drop.*")
    monkeypatch.setattr(sys, "executable", "another-python")
    assert run("init", "--launcher").err == ""
    assert (b"another-python" in launcher.read_bytes(), len(list(here.glob("Open*")))) == (True, 1)
    launcher.write_bytes(
        changed := re.sub(rb"--port \d+", b"--port 8123 --no-browser", launcher.read_bytes())
    )
    assert "Open Penny Drop-earlier-1" in run("init", "--launcher").err
    assert launcher.with_stem("Open Penny Drop-earlier-1").read_bytes() == changed
    assert re.search(rb'--port 8123 ["%]', launcher.read_bytes())


@pytest.mark.thorough
@pytest.mark.parametrize("is_by_git", [False, True], ids=["folder", "git"])
def test_the_guide_installs_and_updates_the_program(here, is_by_git):
    needs.program("uv", str(Path(sys.executable).with_name("uv")))
    source, shop = here / "source", here / "shop"
    for name in ("printables", "templates", "assets"):
        shutil.copytree(needs.ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(needs.ROOT / name, source)
    git = [needs.program("git"), "-C", source, "-c", "user.name=Shop", "-c", "user.email=shop@example.org"]
    environment = {
        **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        "UV_TOOL_DIR": str(here / "tools"),
        "UV_TOOL_BIN_DIR": str(here / "bin"),
        "UV_PYTHON": sys.executable,
        "UV_NATIVE_TLS": "1",
        "XDG_CACHE_HOME": str(here / "cache"),  # so that the maker's wheels are really fetched
        "PATH": os.pathsep.join([str(here / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]),
    }

    def follow(line, folder=shop):
        command = shlex.split(line.replace("https://ADDRESS", source.as_uri()))
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def commit():
        for step in (["init"], ["add", "."], ["commit", "-m", "Release"]):
            subprocess.run([*git, *step], check=True, capture_output=True)

    guide = (needs.ROOT / "docs/staff.md").read_text(encoding="utf-8")
    from_folder, from_git, from_git_again = re.findall(r"(?m)^ *(uv tool .*)", guide)
    install, update = (from_git, from_git_again) if is_by_git else (from_folder, from_folder)
    shop.mkdir()
    commit()
    follow(install, source)
    away = source.rename(here / "away")  # the guide says that it may be deleted
    follow("printables init --launcher")
    assert str(here / "tools") in next(shop.glob("Open Penny Drop.*")).read_text()
    follow("printables build --all --maker --locale en --paper letter --edition standard")
    assert (shop / "output/make/index.html").is_file()
    away.rename(source)
    (source / "printables/_support/version.py").write_text('__version__ = "99.0"\n')
    commit()
    follow(update, source)
    assert follow("printables --version") == "printables 99.0\n"

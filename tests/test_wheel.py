import os
import subprocess
import sys
import zipfile

import pytest

from printables import render
from tests import needs


@pytest.mark.thorough
def test_the_wheel_works_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=needs.ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {
            "printables",
            "penny_drop_printables",
        }

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    found = python("-c", "from printables._support.files import resource; print(resource('templates'))")
    assert found.strip() == str(tmp_path / "site/printables/templates")
    python("-m", "printables", "build", "--locale", "ja")
    assert (tmp_path / "output/penny-drop-cards-ja.pdf").read_bytes() == render("cards", locale="ja")
    python("-m", "printables", "init", "--templates")
    assert (tmp_path / "templates/parts/masthead.xml").exists()

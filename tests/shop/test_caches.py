"""A running process sees each edit, and writes nothing beside its own code."""

import subprocess
import sys
from pathlib import Path

import pytest

from printables import PrintablesError, render
from tests import needs
from tests.pdfs import Pdf

NOTO = Path("/usr/share/fonts/truetype/noto")


def fonts_in(pdf):
    return " ".join(font["/BaseFont"] for font in Pdf(pdf).reader.pages[0]["/Resources"]["/Font"].values())


def test_a_font_that_is_replaced_is_used_at_once(here, no_system_fonts):
    if not (NOTO / "NotoSansCherokee-Bold.ttf").exists():
        needs.missing("the fonts-noto-core package is not installed")
    (here / "fonts").mkdir()
    (here / "printables.toml").write_text('shop.name = "ᏣᎳᎩ"', encoding="utf-8")
    for weight in ("Regular", "Bold"):
        (here / "fonts/own.ttf").write_bytes((NOTO / f"NotoSansCherokee-{weight}.ttf").read_bytes())
        assert f"Cherokee-{weight}" in fonts_in(render("cards", settings="printables.toml"))
    (here / "fonts/own.ttf").unlink()
    with pytest.raises(PrintablesError, match="no font has"):
        render("cards", settings="printables.toml")


def test_a_build_opens_no_file_for_writing_outside_its_output_and_its_cache(here):
    program = (
        "import os, sys\n"
        "def watch(event, args):\n"
        "    if event == 'open' and args[2] & (os.O_WRONLY | os.O_RDWR): print('OPENED', args[0])\n"
        "sys.addaudithook(watch)\n"
        "import pathlib, platformdirs\n"
        "platformdirs.user_cache_path = lambda *_, **__: pathlib.Path('cache')\n"
        "import tempfile; os.mkdir('locks'); tempfile.tempdir = 'locks'; import filelock\n"
        "from printables._cli import main\n"
        "main()"
    )
    out = subprocess.check_output([sys.executable, "-B", "-c", program, "build"], text=True)
    written = [Path(line.removeprefix("OPENED ")) for line in out.splitlines() if line.startswith("OPENED")]
    folders = {path.parent.resolve() for path in written if "locks" not in path.parts}
    assert folders == {here.resolve() / name for name in ("output", "cache/templates")}

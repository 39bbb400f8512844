"""The main jobs on Windows' Python and wheels, under Wine. CI installs the project there first."""

import os
import subprocess

import openpyxl
import pytest

from printables import render
from tests import needs
from tests.catalogs import write_catalog
from tests.pdfs import Pdf

pytestmark = pytest.mark.thorough


@pytest.fixture
def windows(here):
    runner = needs.shared_file("windows-python")
    if not os.environ.get("PRINTABLES_UNDER_WINE"):
        pytest.skip("the project is not installed under Wine")

    def run(*arguments, status=0):
        done = subprocess.run(
            [runner, "-m", "printables", *arguments], capture_output=True, check=False, timeout=300
        )
        assert done.returncode == status, done.stderr
        return (done.stdout + done.stderr).decode()

    return run


def test_the_downloads_are_the_same_and_pass_the_check(windows, here):
    windows("build")
    for sheet in ("rules", "score-sheet", "cards"):
        assert (here / f"output/penny-drop-{sheet}.pdf").read_bytes() == render(sheet)
    assert "3 files checked, none with faults" in windows("check", "output/*.pdf")


def test_a_game_night_is_the_same(windows, here):
    names = ["Ca$$ie", "%PATH%", "Łukasz", "王芳", "ليلى", "Bo"]
    windows(
        "cards", *names, "--title", "~ Game Night ~", "--date", "1965-03-04", "--games", "3", "-o", "x.pdf"
    )
    assert (here / "x.pdf").read_bytes() == render(
        "cards", names=names, title="~ Game Night ~", date="1965-03-04", games=3
    )


def test_workbooks_are_read_and_a_far_cell_is_refused(windows):
    book = openpyxl.Workbook()
    for cell in ("Name", "Łukasz", "Bo Chen"):
        book.active.append([cell])
    book.save("near.xlsx")
    assert windows("names", "near.xlsx").split() == ["Łukasz", "Bo", "Chen"]
    book.active["ZZ99999"] = "x"
    book.save("far.xlsx")
    assert "ZZ99999" in windows("names", "far.xlsx", status=1)


def test_a_shop_and_a_translator(windows, here):
    windows("init", "--launcher")
    assert b"-m printables serve --shop" in (here / "Open Penny Drop.cmd").read_bytes()
    (here / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="8"/></svg>'
    )
    (here / "printables.toml").write_text('shop.logo = "logo.svg"')
    write_catalog("translations/it.po", {"Official rules": "Come si gioca"})
    windows("translate", "export", "translations/it.po", "-o", "it.xlsx")
    assert "0 changes" in windows("translate", "import", "it.xlsx", "--into", "translations/it.po")
    windows("rules", "--locale", "Italian", "-o", "x.pdf")
    assert "Come si gioca" in Pdf(here / "x.pdf").text

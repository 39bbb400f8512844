"""The same results whatever the computer, and no surprise from a path or a value."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from printables import PrintablesError, render
from printables._guests.reading import workbook
from tests.catalogs import write_catalog
from tests.guests.helpers import xlsx
from tests.pdfs import Pdf


def in_environment(variables, *arguments):
    command = [sys.executable, "-m", "printables", *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, check=True).stdout


@pytest.mark.thorough
@pytest.mark.parametrize("zone", ["<+14>-14", "<-12>12", "Pacific/Kiritimati"])
def test_the_date_is_the_same_in_every_time_zone(here, zone):
    in_environment({"TZ": zone}, "cards", "--date", "1965-03-04", "-o", "x.pdf")
    assert "March 4, 1965" in Pdf(here / "x.pdf").text


@pytest.mark.thorough
@pytest.mark.parametrize(("tag", "date"), [("nv", "March 4, 2027"), ("de", "4. März 2027")])
@pytest.mark.parametrize("system", ["ar_EG.UTF-8", "de_DE.UTF-8"])
def test_the_computers_language_never_shows(here, tag, date, system):
    write_catalog(f"{tag}.po")
    in_environment(
        {"LC_ALL": system}, "cards", "--date", "2027-03-04", "--locale", f"{tag}.po", "-o", "x.pdf"
    )
    assert all(words in Pdf(here / "x.pdf").text for words in (date, "Round 1"))


def test_piped_names_are_utf_8(here):
    (here / "n.txt").write_text("Łukasz\nBo", encoding="utf-8")
    old = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert in_environment(old, "names", "n.txt").split() == ["Łukasz".encode(), b"Bo"]


def test_a_workbook_that_takes_too_much_memory_is_stopped(run, here, monkeypatch):
    (here / "l.xlsx").write_bytes(xlsx(Guests=[["Name"], ["Ada"]]))
    monkeypatch.setattr(workbook, "_MEMORY", 1)
    monkeypatch.setattr("printables._support.platform.native._WATCH_INTERVAL", 0)
    assert "reaches too far" in run("names", "l.xlsx").err


def test_a_file_of_another_kind_is_never_replaced(run, here):
    (here / "notes.docx").write_bytes(b"PK my notes")
    assert "it is not a PDF, and would be lost" in run("rules", "-o", "notes.docx").err
    assert (here / "notes.docx").read_bytes() == b"PK my notes"


@pytest.mark.parametrize("name", ["rules.png", "night"])
def test_a_misleading_name_is_written_with_a_warning(run, here, name):
    for _ in range(2):
        status, _, err = run("rules", "-o", name)
        assert (status, "Without .pdf" in err, (here / name).read_bytes()[:4]) == (0, True, b"%PDF")


def test_a_tilde_is_home_in_a_path_and_text_in_a_title(run, here, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(here / "home"))
    run("init", "~/shop")
    (here / "home/n.txt").write_text("Ca$$ie\nBo")
    run(
        "cards",
        "--names=~/n.txt",
        "--settings=~/shop/printables.toml",
        "--title",
        "~ Night ~",
        "--output=~/n.pdf",
    )
    run("translate", "new", "it", "--output=~/it.po")
    assert [path.name for path in here.iterdir()] == ["home"]
    assert all(words in Pdf(here / "home/n.pdf").text for words in ("~ Night ~", "Ca$$ie"))


def test_check_expands_a_pattern_itself(run):
    run("build")
    assert "2 files checked" in run("check", "output/*s.pdf").out


def test_a_real_ctrl_c_cannot_part_the_renames(run, here, monkeypatch):
    rename = Path.replace

    def interrupted(self, target):
        moved = rename(self, target)
        signal.raise_signal(signal.SIGINT)
        return moved

    monkeypatch.setattr(Path, "replace", interrupted)
    run("build")
    assert sorted(path.suffix for path in (here / "output").iterdir()) == [".pdf"] * 3


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"pennies": "10"}, "pennies='10' must be a whole number"),
        ({"title": 5}, "title=5 must be text"),
        ({"names": ["Ada", None]}, "Name number 2 is None"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(options, words):
    with pytest.raises(PrintablesError, match=words):
        render("cards", **options)


def test_none_means_left_out():
    assert render("cards", date=None, title=None, names=None, rounds=None, locale=None) == render("cards")


def test_a_user_with_no_home_folder_needs_no_cache(here):
    program = """
import os, pwd
pwd.getpwuid = {}.__getitem__
for name in ("HOME", "XDG_CACHE_HOME"):
    os.environ.pop(name, None)
from printables._cli import main
main()"""
    pytest.importorskip("pwd")
    subprocess.run([sys.executable, "-c", program, "rules"], check=True)
    assert (here / "output/penny-drop-rules.pdf").read_bytes() == render("rules")

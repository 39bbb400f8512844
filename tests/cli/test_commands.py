import os
import subprocess
import sys

import pytest

import printables
from tests import needs
from tests.pdfs import Pdf

DEFAULT_SET = ["penny-drop-cards.pdf", "penny-drop-rules.pdf", "penny-drop-score-sheet.pdf"]


def written(folder):
    return sorted(path.name for path in folder.iterdir())


def test_build_writes_the_set_with_nothing_to_warn_about(run, here):
    status, out, err = run("build")
    assert (status, written(here / "output")) == (0, DEFAULT_SET)
    assert out.count("Wrote") == 3
    assert err == ""
    assert (here / "output/penny-drop-rules.pdf").read_bytes() == printables.render("rules")
    assert run("build", "--check").status == 0
    assert run("build", "--check", "--paper", "a4").status == 1
    assert written(here / "output") == DEFAULT_SET


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("rules --edition giant --paper A4 --locale es", "rules-giant-a4-es"),
        ("score-sheet Ada --large-print --fillable --locale fr", "score-sheet-large-print-fillable-named-fr"),
        ("cards --pennies 12", "cards-named"),
        ("cards --date May", "cards-named"),
        ("strategy", "strategy"),
        ("sheet cards", "cards"),
    ],
)
def test_default_file_names(run, here, command, name):
    assert run(*command.split()).status == 0
    assert written(here if "named" in name else here / "output") == [f"penny-drop-{name}.pdf"]


@pytest.mark.parametrize(
    "command",
    [
        *("rules Ada", "rules --paper legal", "cards --pennies 9", "cards --large-print", "cards --column A"),
        *("build --maker", "cards --rounds 8", "cards --save-seating s.csv", "nonsense", "check"),
    ],
)
def test_wrong_usage_is_status_2(run, here, command):
    assert run(*command.split()).status == 2
    assert written(here) == []


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("cards guests.xlsx", "Put --names before it"),
        ("cards --names absent.csv", "absent.csv does not exist"),
        ("cards --names .", "is a folder"),
        ("cards Ada Bo --table-size 5", "--table-size"),
        ("sheet ruels", 'Did you mean "rules"?'),
        ("sheet ../pyproject", "no sheet named"),
        ("rules --locale it", "printables translate new it"),
        ("rules --locale absent.po", "absent.po does not exist"),
        ("rules --settings absent.toml", "absent.toml does not exist"),
    ],
)
def test_wrong_input_is_status_1(run, here, command, told):
    status, _, err = run(*command.split())
    assert (status, written(here)) == (1, [])
    assert told in err


def test_version_and_help(run):
    assert run("--version").out == f"printables {printables.__version__}\n"
    assert "printables build" in run("--help").out


def test_names_prints_names_alone(run, here):
    (here / "list.csv").write_text("Name,RSVP\nAda,yes\nBo,declined\nAda,yes\n")
    status, out, err = run("names", "list.csv")
    assert (status, out) == (0, "Ada\nAda\n")
    assert 'not coming): "Bo"' in err
    with pytest.warns(printables.PrintablesWarning):
        assert printables.read_names(here / "list.csv") == ["Ada", "Ada"]


def test_standard_input_and_typed_names_add_up(run, here):
    assert "3 players at 1 table" in run("cards", "Cy", "--names", "-", "-o", "x.pdf", stdin=b"Ada\nBo\n").out
    assert "Ada Bo Cy" in Pdf(here / "x.pdf").text


def test_open_hands_the_file_to_the_viewer(run, here, monkeypatch):
    for name in ("open", "xdg-open"):
        (here / name).write_text('#!/bin/sh\necho "$1" > opened')
        (here / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(here))
    monkeypatch.setattr("os.startfile", lambda path: (here / "opened").write_text(str(path)), raising=False)
    assert run("rules", "--open", "-o", "x.pdf").err == ""
    assert (here / "opened").read_text().strip() == str((here / "x.pdf").resolve())


def test_an_old_console_and_an_awkward_path(here):
    folder = here / "Mes fêtes 王"
    folder.mkdir()
    (folder / "invités 1.txt").write_text("Zoë\n王芳\n", encoding="utf-8")
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(needs.ROOT)}

    def command(*arguments):
        return subprocess.check_output([sys.executable, "-m", "printables", *arguments], env=environment)

    assert command("names", folder / "invités 1.txt").decode("cp1252").split() == ["Zoë", "\\u738b\\u82b3"]
    command("cards", "--names", folder / "invités 1.txt", "-o", folder / "cartes 王.pdf")
    assert "Zoë 王芳" in Pdf(folder / "cartes 王.pdf").text


def test_long_work_shows_progress_on_a_terminal_only(run, monkeypatch):
    monkeypatch.setattr("printables._cli.console._PATIENCE", -1)
    assert run("cards", "Ada", "Bo").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "Making the pages" in run("cards", "Ada", "Bo").err


def test_the_five_options_that_most_hosts_use_come_first(run):
    first = run("cards", "--help").out.partition("Most used:")[2].partition("More options:")[0]
    flags = {word for line in first.splitlines() if line.startswith("  -") for word in line.split()[:2]}
    assert {flag for flag in flags if flag[:2] == "--"} == {
        "--names",
        "--title",
        "--date",
        "--locale",
        "--output",
    }

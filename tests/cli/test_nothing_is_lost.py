"""Somebody's work is kept before it is replaced or removed, and the run says where."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfWriter

from printables import render
from tests import needs
from tests.pdfs import Pdf
from tests.publish.staff import SMALL

FORM = "output/penny-drop-score-sheet-fillable.pdf"
RULES = "output/penny-drop-rules.pdf"
SPANISH = needs.ROOT / "assets/translations/es.po"
ENGLISH_CARDS = SMALL.replace(', "de"', "")
COMMAND = [sys.executable, "-m", "printables"]


def files_in(folder):
    return {path: path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def fill_in(path, incremental):
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    writer.update_page_form_field_values(writer.pages[0], {next(iter(writer.get_fields())): "7"})
    writer.write(path)
    return path.read_bytes()


@pytest.mark.parametrize("incremental", [False, True])
@pytest.mark.parametrize("command", ["build", "build --all", "score-sheet --fillable"])
def test_a_filled_in_form_is_kept(run, here, command, incremental):
    (here / "printables.toml").write_text(ENGLISH_CARDS)
    run("score-sheet", "--fillable")
    blank = (here / FORM).read_bytes()
    scores = fill_in(here / FORM, incremental)
    status, _, err = run(*command.split())
    copy = Path("printables-history/penny-drop-score-sheet-fillable-earlier-1.pdf")
    assert (status, str(copy) in err, copy.read_bytes(), (here / FORM).read_bytes()) == (
        0,
        True,
        scores,
        blank,
    )


@pytest.mark.parametrize("is_named_sheet", [False, True])
def test_another_pdf_under_our_name_is_kept(run, here, is_named_sheet):
    (here / "output").mkdir()
    (here / RULES).write_bytes(
        theirs := render("cards", names=["Ada", "Bo"]) if is_named_sheet else b"%PDF own"
    )
    assert run("build").status == 0
    assert (here / "printables-history/penny-drop-rules-earlier-1.pdf").read_bytes() == theirs


def test_any_changed_byte_shows(run, here):
    run("rules", "-o", "x.pdf")
    ours = (here / "x.pdf").read_bytes()
    places = [0, len(ours) // 2, *range(len(ours) - 140, len(ours), 23)]
    for place in places:
        (here / "x.pdf").write_bytes(ours[:place] + b"~" + ours[place + 1 :])
        run("rules", "-o", "x.pdf")
    assert len(list(here.glob("x-earlier-*.pdf"))) == len(places)


@pytest.mark.parametrize("flags", [["-o", "es.xlsx"], []])
def test_a_review_is_kept_and_an_untouched_workbook_is_not(run, here, flags):
    (here / "es.po").write_bytes(SPANISH.read_bytes())
    export = ["translate", "export", "es.po", *flags]
    assert [run(*export).err, run(*export).err] == ["", ""]
    book = load_workbook(here / "es.xlsx")
    book.worksheets[0]["B2"] = "Reglas"
    book.save(here / "es.xlsx")
    assert "es-earlier-1.xlsx" in run(*export).err
    assert load_workbook(here / "es-earlier-1.xlsx").worksheets[0]["B2"].value == "Reglas"


def test_our_own_untouched_files_make_no_copies(run, here):
    for link in ("old", "new"):
        (here / "printables.toml").write_text(ENGLISH_CARDS.replace("/old", f"/{link}"))
        for command in ("build", "build --all", "rules -o x.pdf", f"cards Ada {link} -o y.pdf"):
            assert run(*command.split()).status == 0
    assert list(here.rglob("*-earlier-*")) == []


def test_runs_at_the_same_moment_each_keep_their_files(here):
    names = ["Ada", "Bo", "Cy", "Dee"]
    runs = [subprocess.Popen([*COMMAND, "cards", name, "Zed", "--save-seating", "s.csv"]) for name in names]
    assert [running.wait() for running in runs] == [0] * len(names)
    printed = " ".join(Pdf(path).text for path in here.glob("*.pdf"))
    saved = " ".join(path.read_text("utf-8") for path in here.glob("*.csv"))
    assert [name for name in names if name not in printed or name not in saved] == []


WRITING_COMMANDS = [
    "build",
    "build --all",
    "score-sheet --fillable",
    "rules -o mine.pdf",
    "cards Ada Bo --save-seating night.csv",
    "cards Cy Dee --save-seating night.csv -o mine.pdf",
    "translate export it.po",
    "init --launcher",
]
PLANTED = [RULES, FORM, "output/index.html", "output/rules.html", "mine.pdf", "it.xlsx", "mine-earlier-1.pdf"]


def meddle(chance, here):
    """Edit, rename or plant a file. Return what is now somebody's work."""
    inputs = ("printables.toml", "it.po")
    written = [
        path for path in files_in(here) if path.name not in inputs and "history" not in str(path.parent)
    ]
    target = here / chance.choice(PLANTED)
    target.parent.mkdir(exist_ok=True)
    action = chance.choice(["edit", "rename", "plant"]) if written else "plant"
    if action == "plant" or (action == "rename" and target.exists()):
        with target.open("ab") as file:
            file.write(chance.randbytes(20))
        return target.read_bytes()
    path = chance.choice(written)
    path.write_bytes(path.read_bytes() + b" " * chance.randint(1, 99) + b"\r\n")
    return (path.rename(target) if action == "rename" else path).read_bytes()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 5))])
def test_whatever_is_edited_renamed_or_planted_stays_on_disk(run, here, seed):
    chance = random.Random(seed)
    run("translate", "new", "it", "--sheet", "cards")
    work = set()
    for step, command in enumerate(chance.sample(WRITING_COMMANDS * 2, 2 * len(WRITING_COMMANDS))):
        (here / "printables.toml").write_text(ENGLISH_CARDS.replace("/old", f"/{step}"))
        work |= {meddle(chance, here) for _ in range(3)}
        before = files_in(here)
        work &= set(before.values())  # the meddling itself changes earlier work
        err = run(*command.split()).err
        after = files_in(here)
        assert work <= set(after.values()), command
        copies = [path for path in after.keys() - before.keys() if "-earlier-" in path.name]
        assert all(path.name in err or len(copies) > 10 for path in copies)
    assert list(here.rglob("*-earlier-*"))


@pytest.mark.parametrize("name", ["guests.csv", "old/Night.XLSX", "list.tsv", "list.ods", "list.xls"])
def test_no_table_of_any_kind_is_uploaded(run, here, name):
    run("build")
    (here / "output/old").mkdir()
    (here / "output" / name).write_bytes("Name".encode("utf-16"))
    status, _, err = run("build", "--check")
    assert (status, Path(name).name in err) == (1, True)


def test_a_blank_sheet_in_an_unlisted_language_may_stay_until_its_link_is_old(run, here):
    run("translate", "new", "it")
    run("rules", "--locale", "it.po")
    assert run("build")[::2] == (0, "")
    (here / "printables.toml").write_text('links.video = "https://example.org/new"')
    status, _, err = run("build")
    assert (status, "penny-drop-rules-it.pdf" in err) == (1, True)


def test_a_filled_in_form_under_another_name_is_not_uploaded(run, here):
    run("score-sheet", "--fillable", "-o", "output/friday.pdf")
    fill_in(here / "output/friday.pdf", incremental=True)
    assert run("build").status == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["--version", "--help", "translate list"])
def test_standard_output_on_a_full_disk(command, unbuffered):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [*COMMAND, *command.split()], stdout=full, stderr=subprocess.PIPE, env=environment
        )
    assert ended.returncode == 1
    assert ended.stderr == b"Error: Cannot write the output: the disk is full. Free some space.\n"


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize(
    "command",
    [
        "cards Ada Bo --save-seating loop.csv",
        "rules -o loop.csv",
        "build -o loop.csv",
        "init loop.csv --launcher",
    ],
)
def test_a_link_that_leads_back_to_itself(run, here, command):
    (here / "loop.csv").symlink_to("loop.csv")
    status, _, err = run(*command.split())
    assert (status, "leads back to itself" in err) == (1, True)

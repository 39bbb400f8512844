"""A saved seating that somebody has worked on."""

import csv
import io

import openpyxl
import pytest

from tests.catalogs import write_catalog
from tests.guests.helpers import saved
from tests.pdfs import Pdf

NAMES = ["Ada Moss", "A &amp; B", "Cy and Dee", "'1 Kids'", "Eve Fox"]


@pytest.fixture
def rows(run, here):
    run("cards", *NAMES, "--title", "Gala", "--locale", "de", "--save-seating", "s.csv", "-o", "first.pdf")
    return list(csv.reader(io.StringIO((here / "s.csv").read_text("utf-8-sig"))))


@pytest.fixture
def reopen(run, here):
    def with_rows(rows):
        with (here / "s.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return run("cards", "--names", "s.csv", "-o", "again.pdf")

    return with_rows


CHANGES = {
    "none": lambda rows: rows,
    "a title row": lambda rows: [["Our night"], [], *rows],
    "capitals": lambda rows: [[text.upper() for text in rows[0]], *rows[1:]],
    "moved columns": lambda rows: [row[::-1] for row in rows],
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_prints_the_same_however_it_is_arranged(rows, reopen, here, change):
    assert reopen(CHANGES[change](rows)).status == 0
    assert (here / "again.pdf").read_bytes() == (here / "first.pdf").read_bytes()


@pytest.mark.parametrize("is_a_copied_row", [False, True])
def test_an_added_couple_is_asked_about(rows, reopen, is_a_copied_row):
    status, _, err = reopen([*rows, ["Max & Nia", *(rows[-1][1:] if is_a_copied_row else ["2"])]])
    assert (status, "Max & Nia" in err, "Cy and Dee" in err) == (1, True, False)


def test_an_added_column_of_answers_counts(rows, reopen, here):
    answers = ["RSVP", "No", "Yes", "Yes", "Yes", "Yes"]
    assert reopen([[*row, answer] for row, answer in zip(rows, answers, strict=True)]).status == 0
    text = Pdf(here / "again.pdf").text
    assert ["Ada Moss" in text, "Eve Fox" in text, "Gala" in text] == [False, True, True]


@pytest.mark.parametrize("mark", ["struck", "hidden"])
def test_a_marked_row_is_asked_about(rows, run, here, mark):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.active["A2"].font = openpyxl.styles.Font(strike=mark == "struck")
    workbook.active.row_dimensions[2].hidden = mark == "hidden"
    (here / "s.xlsx").write_bytes(saved(workbook))
    status, _, err = run("cards", "--names", "s.xlsx")
    assert (status, '--leave-out "Ada Moss"' in err, mark in err) == (1, True, True)


def test_it_reopens_with_the_translation_file_that_it_was_made_with(run, here):
    write_catalog("words/es.po", {"Score card": "Mi tarjeta"})
    run("cards", "Ada", "Bo", "--locale", "words/es.po", "--save-seating", "s.csv", "-o", "first.pdf")
    assert run("cards", "--names", "s.csv", "-o", "again.pdf").status == 0
    assert "Mi tarjeta" in Pdf(here / "again.pdf").text
    (here / "words/es.po").unlink()
    status, _, err = run("cards", "--names", "s.csv")
    assert (status, "es.po, which is not there" in err) == (1, True)

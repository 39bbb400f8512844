"""The find-your-table pages and large print, which take as many pages as they need."""

import pytest

from printables import PrintablesError, PrintablesWarning, render
from tests.pdfs import Box, Pdf


def guests(count):
    return [f"{chr(65 + number * 26 // count)}da {number}" for number in range(count)]


def test_a_short_list_is_large_with_its_numbers_near():
    page = Pdf(render("cards", names=guests(9), seating_list=True)).pages[-1]
    *name, number = page.find("Ada 0 1")
    assert name[0].size == 26
    assert number.box.left - name[-1].box.right < 110


def test_a_long_list_has_ranges_and_ends_in_even_columns():
    pages = [
        page
        for page in Pdf(render("cards", names=guests(110), seating_list=True)).pages
        if "Find your" in page.text
    ]
    assert len(pages) > 1
    assert "A –" in pages[0].text
    assert "– Z" in pages[-1].text
    starts = [
        round(letter.box.left / 150)
        for letter in pages[-1].letters
        if (letter.text, letter.size) == ("d", 12)
    ]
    rows = [starts.count(column) for column in set(starts)]
    assert len(rows) > 1
    assert max(rows) - min(rows) <= len(rows) - 1


def test_named_tables_print_whole_and_alone(run, here):
    (here / "list.csv").write_text("Name,Table\nAda,Sunflower\nBo,Sunflower\nCy,Head Table\nDee,Head Table\n")
    assert run("cards", "--names", "list.csv", "--seating-list", "-o", "x.pdf").status == 0
    pdf = Pdf(here / "x.pdf")
    assert "Ada Sunflower" in pdf.pages[-1].text
    assert "Sunflower" in pdf.pages[0].text
    assert "Table Head Table" not in pdf.pages[0].text


def test_a_spare_card_has_a_line_for_its_table():
    page = Pdf(render("cards", names=guests(9))).pages[1]
    assert "Table___" in "".join(letter.text for letter in page.letters_in(Box(0, 396, 612, 792)))


def test_each_table_in_large_print_has_one_page_with_the_event_and_the_key():
    pdf = Pdf(render("score-sheet", names=guests(25), title="Gala", large_print=True))
    assert len(pdf.pages) == 3
    for number, page in enumerate(pdf.pages, 1):
        assert f"Event Gala Date Table {number}" in page.text
        assert "the lowest total wins" in page.text


def test_large_print_keeps_every_letter_of_a_name_that_it_must_wrap():
    name = "W" + "w" * 30
    page = Pdf(render("score-sheet", names=[name, "Bo"], large_print=True)).pages[0]
    assert min(letter.size for letter in page.find(name)) >= 18


def test_large_print_can_leave_an_overlong_name_blank():
    options = {"names": ["Bo", "Wolfe " + "﷽" * 50], "large_print": True}
    with pytest.raises(PrintablesError, match="Wolfe"):
        render("score-sheet", **options)
    with pytest.warns(PrintablesWarning):
        text = Pdf(render("score-sheet", blank_unprintable=True, **options)).text
    assert "Bo" in text
    assert "Wolfe" not in text

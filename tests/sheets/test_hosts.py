"""Tables, titles and the find-your-table list."""

import datetime
import re
from itertools import combinations

import pytest

from printables import PrintablesError, PrintablesWarning, render
from tests.pdfs import Box, Pdf


def guests(count):
    return [f"Guest{number:02}" for number in range(count)]


def cards_of(pdf):
    halves = (Box(0, 0, 612, 396), Box(0, 396, 612, 792))
    return ["".join(letter.text for letter in page.letters_in(half)) for page in pdf.pages for half in halves]


def test_eleven_players_make_two_numbered_sheets():
    pages = Pdf(render("score-sheet", names=guests(11))).pages
    assert [re.findall(r"Guest\d+", page.text) for page in pages] == [guests(11)[:6], guests(11)[6:]]
    assert [re.findall(r"Table \d+", page.text) for page in pages] == [["Table 1"], ["Table 2"]]


def test_nine_players_make_three_cards_and_a_spare():
    cards = cards_of(Pdf(render("cards", names=guests(9), title="Mill night", date="31 Jan", pennies=10)))
    assert [card.count("Guest") for card in cards] == [3, 3, 3, 0]
    assert [re.findall(r"Table\d", card) for card in cards] == [["Table1"], ["Table2"], ["Table3"], []]
    assert all(part in card for card in cards for part in ("Millnight", "31Jan", "10pennieseach", "Round5"))


def test_one_table_has_no_number():
    assert "Table" not in Pdf(render("cards", names=guests(3))).text


def overlap(one, other):
    return min(one.right, other.right) > max(one.left, other.left) and min(one.bottom, other.bottom) > max(
        one.top, other.top
    )


def around(letters):
    lefts, tops, rights, bottoms = zip(*(letter.box for letter in letters), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@pytest.mark.parametrize("sheet", ["cards", "score-sheet"])
@pytest.mark.parametrize("title", [("The Annual Woodturners' Winter Social " * 5)[:160], "W" * 160])
def test_a_long_title_and_table_1000_keep_to_their_boxes(run, here, sheet, title):
    (here / "list.csv").write_text("Name,Table\nAda,1000\nBo,1000\n")
    assert (
        run(sheet, "--names", "list.csv", "--title", title, "--date", "2027-09-30", "-o", "x.pdf").status == 0
    )
    page = Pdf(here / "x.pdf").pages[0]
    boxes = [
        around(page.find(words))
        for words in ("Penny Drop", title, "September 30, 2027", "Table 1000", "Player")
    ]
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
    assert Box(36, 36, 576, 748.8).holds(page.ink())
    assert min(letter.size for letter in page.letters) >= 8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "x" * 201}, "longer than 200"),
        ({"title": "ஔ" * 200, "date": "ஔ" * 200}, "--title|--date"),
        ({"title": "Night ᏣᎳᎩ"}, r"--title: no font has .*U\+13E3"),
        ({"date": "2027-02-30"}, "no day in the calendar"),
        ({"pennies": 9}, "10, 11, 12"),
        ({"large_print": True}, "--large-print: the cards sheet does not take"),
    ],
)
def test_refusals_name_the_option(options, cause, no_system_fonts):
    with pytest.raises(PrintablesError, match=cause):
        render("cards", **options)


@pytest.mark.parametrize(
    "options", [{"names": ["Ada"]}, {"size": "5x7in"}, {"date": "May"}, {"fillable": True}]
)
def test_an_option_that_would_not_print_is_refused(options):
    with pytest.raises(PrintablesError, match="the rules sheet does not take"):
        render("rules", **options)


@pytest.mark.parametrize(
    ("locale", "printed"), [("en", "January 31, 2027"), ("de", "31. Januar 2027"), ("ja", "2027年1月31日")]
)
def test_a_date_follows_the_language(locale, printed):
    assert Pdf(render("cards", date=datetime.date(2027, 1, 31), locale=locale)).pages[0].find(printed)


def test_the_seating_list_is_alphabetical_with_accents_in_place():
    pages = Pdf(
        render("cards", names=["Zed", "Fay", "Émile", "dan", "B&K <i>", "Łucja"], seating_list=True)
    ).pages
    assert len(pages) == 2
    assert "Find your table B – Z Player Table B&K <i> 2 dan 2 Émile 1 Fay 1 Łucja 2 Zed 1" in pages[1].text


def test_a_long_seating_list_loses_nobody():
    names = [f"Guest{number:03}" for number in range(200)]
    listing = Pdf(render("score-sheet", names=names[::-1], seating_list=True)).pages[20:]
    assert re.findall(r"Guest\d+", " ".join(page.text for page in listing)) == names
    assert all(Box(36, 36, 576, 748.8).holds(page.ink()) for page in listing)
    assert f"Page 2 of {len(listing)}" in listing[1].text


def test_one_table_needs_no_seating_list():
    with pytest.warns(PrintablesWarning, match="two tables or more"):
        assert len(Pdf(render("cards", names=guests(3), seating_list=True)).pages) == 1

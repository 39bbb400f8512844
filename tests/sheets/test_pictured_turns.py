"""The rules picture three alternatives, and the strategy one turn, as the game's rules have it."""

import pytest

from printables import render
from printables._sheets.composing import Composer
from printables._sheets.request import Request
from printables._shop.shop import default_shop
from tests.pdfs import Pdf

THIRD = 144  # of the insert's 6 in
BLEED = 9


def pictured_rolls(sheet):
    shop = default_shop()
    elements = list(Composer(Request(sheet), shop, shop.catalogs.english).sheet().walk())
    boards = [one.attributes for one in elements if one.tag == "board" and "roll" in one.attributes]
    dice = [one.attributes["value"] for one in elements if one.tag == "die"]
    assert dice == [board["roll"] for board in boards]
    return boards


@pytest.mark.parametrize("sheet", ["rules", "insert"])
def test_the_three_results_start_from_one_board(sheet):
    empty, six, occupied = boards = pictured_rolls(sheet)
    assert len({(board["filled"], board["box"]) for board in boards}) == 1
    assert empty["roll"] not in [*empty["filled"].split(), "6"]
    assert six["roll"] == "6"
    assert occupied["roll"] in occupied["filled"].split()


def test_each_board_of_the_worked_turn_follows_from_the_last():
    boards = pictured_rolls("strategy")
    occupied, box = set(boards[0]["filled"].split()), "empty"
    outcomes = []
    for board in boards:
        assert (set(board["filled"].split()), board["box"]) == (occupied, box)
        if board["roll"] == "6":
            outcomes.append("six")
            box = "used"
        elif board["roll"] in occupied:
            outcomes.append("take-back")
        else:
            outcomes.append("empty")
            occupied.add(board["roll"])
    assert outcomes == ["empty", "six", "take-back"]


@pytest.mark.parametrize("locale", ["en", "de", "ar", "ja"])
def test_nothing_lies_on_a_fold_of_the_insert(locale):
    for page in Pdf(render("insert", locale=locale, title="Ada & Bo", date="2027-06-12")).pages:
        image = page.image(72, "L")
        for fold in (BLEED + THIRD, BLEED + 2 * THIRD):
            assert image.crop((BLEED, fold - 4, image.width - BLEED, fold + 4)).getextrema() == (255, 255)
            assert image.crop((0, fold - 1, BLEED, fold + 1)).getextrema()[0] < 255  # its mark, in the bleed


def test_the_insert_reads_in_the_order_of_play():
    text = Pdf(render("insert", date="2027-06-12")).text
    places = [text.index(words) for words in ("June 12", "Set up", "On your turn", "After a safe", "Winning")]
    assert places == sorted(places)


def test_the_large_print_rules_take_two_pages_and_a_score_sheet_no_rows_for_nobody():
    assert len(Pdf(render("rules", large_print=True)).pages) == 2
    few, full = (Pdf(render("score-sheet", large_print=True, names=list("ABCDEFGHIJ")[:n])) for n in (2, 10))
    assert len(few.pages[0].grid()[1]) <= len(full.pages[0].grid()[1]) - 6


@pytest.mark.parametrize("locale", ["en", "zh-Hans"])
def test_a_variation_selector_chooses_its_form_of_a_name_on_any_sheet(locale):
    one, other = (Pdf(render("cards", names=[f"葛{mark}"], locale=locale)) for mark in "\U000e0100\U000e0101")
    assert one.pages[0].image(100, "L").tobytes() != other.pages[0].image(100, "L").tobytes()


def test_a_plain_pdf_and_its_fillable_twin_have_their_own_ids():
    plain, fillable = (Pdf(render("cards", fillable=is_so)).reader.trailer["/ID"] for is_so in (False, True))
    assert plain != fillable

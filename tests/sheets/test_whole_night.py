"""One PDF for the whole night, whose pages agree."""

import io
import re

import pytest

from printables import PrintablesError, PrintablesWarning, read_guests, read_names, render
from tests.pdfs import Pdf, difference

NAMES = [f"{first} Moss" for first in ("Zoe", "Yan", "Xia", "Wes", "Val", "Uma", "Tom", "Sam", "Rex")]
PLAN = "Name,Table\nZoe,Oak\nYan,Elm\nXia,Oak\nWes,Elm\n"


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ("cards", {"pennies": 10, "rounds": 3}),
        ("cards", {"locale": "ar", "paper": "a4", "edition": "giant"}),
        ("score-sheet", {"large_print": True, "rounds": 1}),
    ],
)
def test_each_table_gets_the_rules_once_as_they_would_print_alone(sheet, options):
    night = {"names": NAMES, "table_size": 3, "games": 2, **options}
    sheets, rules = Pdf(render(sheet, **night)).pages, Pdf(render("rules", **options)).pages
    pages = Pdf(render(sheet, with_rules=True, **night)).pages
    expected = [*sheets, *rules * 3]
    assert [page.text for page in pages] == [page.text for page in expected]
    assert difference(pages[-1].image(), rules[-1].image()) == 0


def test_the_rules_give_the_hosts_numbers(run, here):
    assert run("rules", "--pennies", 10, "--rounds", 3).status == 0
    text = Pdf(here / "penny-drop-rules-named.pdf").text
    assert ["10 pennies" in text, "3 rounds" in text, bool(re.search("12|11|5 rounds", text))] == [
        True,
        True,
        False,
    ]


def test_the_copies_of_the_rules_share_one_drawing():
    pages = Pdf(render("cards", names=[f"Guest {n}" for n in range(40)], with_rules=True)).reader.pages
    assert (len(pages), len({page.raw_get("/Contents").idnum for page in pages[5:]})) == (15, 1)


def test_rules_that_cannot_give_the_hosts_numbers_are_refused(here):
    (here / "templates").mkdir()
    (here / "templates/rules.xml").write_text("<sheet><title>Rules</title><p>Take 12 pennies.</p></sheet>")
    (here / "printables.toml").write_text("")
    with pytest.raises(PrintablesError, match="the rules sheet does not take this"):
        render("cards", pennies=10, with_rules=True, settings=here / "printables.toml")


@pytest.mark.parametrize("large_print", [False, True])
def test_one_games_standings_go_by_table_with_a_score_and_a_place(large_print):
    text = Pdf(render("standings", names=NAMES[:6], table_size=3, large_print=large_print)).text
    assert "Table Player Score Place 1 Zoe Moss 1 Yan Moss 1 Xia Moss 2 Wes Moss" in text


def test_standings_guess_no_table(run, here):
    assert "Player Score Place Rex Moss Sam Moss" in Pdf(render("standings", names=NAMES)).text
    (here / "late.csv").write_text(f"{PLAN}Ada,\n")
    run("standings", "--names", "late.csv", "-o", "late.pdf")
    assert "Oak Zoe Oak Xia Elm Yan Elm Wes Ada" in Pdf(here / "late.pdf").text
    for flags in (["--seating-list"], ["--save-seating", "s.csv"]):
        status, _, err = run("standings", *NAMES, *flags)
        assert (status, "--table-size 4 seats them as cards do" in err) == (1, True)


def test_the_standings_list_sends_each_guest_to_the_table_of_their_card():
    night = {"names": NAMES, "seating_list": True, "games": 2}
    lists = [Pdf(render("cards", **night)), Pdf(render("standings", table_size=4, **night))]
    assert lists[0].pages[-1].text == lists[1].pages[-1].text


@pytest.mark.parametrize(
    ("arguments", "is_told"), [(NAMES[:5], True), (NAMES[:4], False), ([*NAMES, "--table-size", 3], False)]
)
def test_a_family_is_told_that_one_score_sheet_seats_them_all(run, arguments, is_told):
    assert ("one score sheet seats all" in run("cards", *arguments).out) == is_told


def test_python_keeps_a_seating_plan(run, here):
    (here / "plan.csv").write_text(PLAN)
    run("cards", "--names", "plan.csv", "-o", "x.pdf")
    guests = read_guests("plan.csv")
    assert [(guest.name, guest.table) for guest in guests][:2] == [("Zoe", "Oak"), ("Yan", "Elm")]
    assert read_guests(io.BytesIO(PLAN.encode())) == guests
    assert render("cards", names=guests) == (here / "x.pdf").read_bytes()
    assert render("cards", names={"Oak": ["Zoe", "Xia"], "Elm": ["Yan", "Wes"]}) == render(
        "cards", names=guests
    )
    with pytest.warns(PrintablesWarning, match="read_guests keeps them"):
        read_names("plan.csv")


def test_a_tables_names_must_be_several():
    with pytest.raises(TypeError, match="several names"):
        render("cards", names={"Oak": "Ada"})


def test_a_back_end_can_read_a_questions_answers():
    with pytest.raises(PrintablesError) as asked:
        read_guests(io.BytesIO(b"Name,RSVP\nAda,Yes\nBo,Maybe"))
    (problem,) = asked.value.problems
    answers = [(choice.option, choice.value, choice.effect) for choice in problem.choices]
    assert (problem.kind, answers[0]) == ("question", ("leave-out", "Maybe", "leaves out 1: Bo"))

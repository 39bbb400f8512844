"""Lists and names as the command and `read_names` take them."""

import pytest

import printables
from tests.guests.helpers import offered
from tests.pdfs import Pdf

OWN_ANSWERS = "Name,RSVP\nWren,With bells on\nTobias Quill,Toasting from afar\nImre,With bells on\n"


def test_a_question_writes_nothing_and_its_answer_settles_it(run, here):
    (here / "guests.csv").write_text(OWN_ANSWERS)
    status, out, err = run("cards", "--names", "guests.csv")
    assert (status, out, [path.name for path in here.iterdir()]) == (1, "", ["guests.csv"])
    assert err.splitlines() == [
        'In guests.csv, "RSVP" has answers that are no plain yes or no. Who is not coming?',
        '  --leave-out "With bells on"        leaves out 2: Wren, Imre',
        '  --leave-out "Toasting from afar"   leaves out 1: Tobias Quill',
        "  --as-is                            seats all 3",
    ]
    seated = [run("names", "guests.csv", *answer).out.splitlines() for answer in offered(err)]
    assert seated == [["Tobias Quill"], ["Wren", "Imre"], ["Wren", "Tobias Quill", "Imre"]]


def test_read_names_raises_the_question_with_its_choices(here):
    (here / "guests.csv").write_text(OWN_ANSWERS)
    with pytest.raises(printables.PrintablesError, match="Who is not coming") as asked:
        printables.read_names("guests.csv")
    assert (asked.value.option, asked.value.choices) == ("leave-out", ("With bells on", "Toasting from afar"))
    with pytest.warns(printables.PrintablesWarning, match="Tobias Quill"):
        assert printables.read_names("guests.csv", leave_out=["toasting from afar"]) == ["Wren", "Imre"]
    assert len(printables.read_names("guests.csv", as_is=True)) == 3


def test_the_questions_of_all_the_lists_come_at_once(run, here):
    (here / "a.csv").write_text(OWN_ANSWERS)
    (here / "b.txt").write_text("Ada\nBo & Cy")
    err = run("names", "a.csv", "b.txt").err
    assert ("In a.csv" in err, "In b.txt" in err) == (True, True)


def test_a_slip_in_what_to_leave_out_is_refused(run, here):
    (here / "a.txt").write_text("Ada Moss\nBo Chen")
    status, _, err = run("names", "a.txt", "--leave-out", "Bo Chenn")
    assert (status, 'Did you mean "Bo Chen"' in err) == (1, True)
    assert run("names", "a.txt", "--leave-out", "Maybe").status == 0


def test_a_guest_is_not_kept_apart_from_their_own_plus_one(run, here):
    (here / "list.csv").write_text("Name,Extra,Avoid\nAda,1,x\nBo,0,x\nCy,0,\nDee,0,")
    assert run("cards", "--names", "list.csv", "--plus-ones", "Extra", "--apart", "Avoid").status == 0


def test_a_party_too_large_for_a_later_game_is_refused(run, here):
    (here / "list.csv").write_text("Name,Table,Group\n" + "".join(f"Guest {n},1,g\n" for n in range(5)))
    night = "--together", "Group", "--table-size", "4", "--games", "2"
    status, _, err = run("score-sheet", "--names", "list.csv", *night)
    assert (status, "seats 4 at most" in err) == (1, True)


def test_a_second_list_is_joined_and_a_column_need_be_in_only_one(run, here):
    (here / "a.csv").write_text("Name,Paid\nAda,yes\nBo,no", encoding="utf-8")
    (here / "b.txt").write_text("Cy\nAda", encoding="utf-8")
    outcome = run("cards", "--names", "a.csv", "--names", "b.txt", "--rsvp", "Paid")
    assert "3 players" in outcome.out
    assert '"Ada" (2 times)' in outcome.err
    assert run("names", "a.csv", "b.txt", "--rsvp", "Paid").out.split() == ["Ada", "Cy", "Ada"]
    assert "no column" in run("names", "a.csv", "b.txt", "--rsvp", "Gone").err


def test_an_argument_is_a_name(run):
    assert (
        '3 players: "Ada Moss", "Bo Chen" and "Cy Lee"' in run("cards", "Ada Moss", "Bo Chen,", "Cy Lee").err
    )
    assert "You named 1 player" in run("cards", "Ada & Bo").err
    assert run("cards", "Bo Chen, Jr.").err == ""


@pytest.mark.parametrize(
    ("typed", "meant"), [("–paper", "--paper"), ("—paper=a4", "--paper=a4"), ("–o", "-o")]
)
def test_a_flag_with_a_long_dash_is_no_player(run, here, typed, meant):
    outcome = run("cards", "Ada", typed, "a4")
    assert (outcome.status, list(here.iterdir())) == (1, [])
    assert f"Retype it as {meant}." in outcome.err


def test_a_name_in_a_script_with_no_capitals_is_no_sentence(run, here):
    (here / "l.txt").write_text("Ada Moss\nBo Chen\nგიორგი თავაძე\nИван фон Вернер", encoding="utf-8")
    assert run("names", "l.txt").err == ""


def test_an_argument_with_several_names_is_asked_about(run, here):
    status, _, err = run("cards", "Ada,Bo,Cy")
    assert (status, list(here.iterdir())) == (1, [])
    summaries = [run("cards", "Ada,Bo,Cy", *answer).out for answer in offered(err)]
    assert ["3 players" in summaries[0], "1 player " in summaries[1]] == [True, True]


def test_part_of_a_name_to_leave_out_is_refused_with_those_that_it_may_mean(run, here):
    (here / "a.txt").write_text("Ada Moss\nBo Chen\nAda Lee")
    status, _, err = run("names", "a.txt", "--leave-out", "Ada")
    assert (status, 'Did you mean "Ada Moss" or "Ada Lee"?' in err) == (1, True)


@pytest.mark.parametrize("more", [[], ["--names", "a.txt"]])
def test_a_typed_name_can_be_left_out(run, here, more):
    (here / "a.txt").write_text("Ada Moss")
    assert run("cards", "Bo", "Zed", "--leave-out", "Zed", *more, "-o", "x.pdf").status == 0
    assert ("Bo" in Pdf(here / "x.pdf").text, "Zed" in Pdf(here / "x.pdf").text) == (True, False)

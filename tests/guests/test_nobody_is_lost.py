"""Lists that could lose, keep or misplace somebody without a word."""

import random

import pytest

from printables._guests.reading import entries
from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_text


def names(run, here, text, *options):
    (here / "list.csv").write_text(text)
    status, out, err = run("names", "list.csv", *options)
    assert status == 0, err
    return out.splitlines(), err


@pytest.mark.parametrize("text", ["Doors 7:00\nStart 7:30\nAda\nDee", "Ada\nBo 7:30\nCy 8:00\nDee"])
def test_a_short_list_with_times_is_no_conversation(run, here, text):
    assert {"Ada", "Dee"} <= set(names(run, here, text)[0])


def test_a_plus_one_goes_with_the_answer_that_is_replaced(run, here):
    text = "Name,Email,RSVP,Extra\nAda,a@x.example,yes,1\nBo,b@x.example,yes,0\nAda,a@x.example,no,0"
    assert names(run, here, text, "--plus-ones", "Extra")[0] == ["Bo"]


@pytest.mark.parametrize("line", ["Ada - yes, +1", "Ada (yes, plus one)"])
def test_a_plus_one_in_an_answer_is_shown(run, here, line):
    assert line in names(run, here, f"Bo Chen\n{line}\nCy Lee\nDee Park")[1]


def test_both_names_above_the_headings_are_kept(run, here):
    text = "Ada Moss,Bo Chen\nName,Partner\nCy Li,Di Wu"
    assert {"Ada Moss", "Bo Chen", "Cy Li", "Di Wu"} <= set(names(run, here, text, "--column", "1/2")[0])


def test_a_guest_is_not_kept_apart_from_their_own_plus_one(run, here):
    (here / "list.csv").write_text("Name,Extra,Avoid\nAda,1,x\nBo,0,x\nCy,0,\nDee,0,")
    assert run("cards", "--names", "list.csv", "--plus-ones", "Extra", "--apart", "Avoid").status == 0


def test_a_party_too_large_for_a_later_game_is_refused(run, here):
    (here / "list.csv").write_text(
        "Name,Table,Group\n" + "".join(f"{name},1,g\n" for name in ("Ada", "Bo", "Cy", "Dee", "Eve"))
    )
    status, _, err = run(
        "score-sheet", "--names", "list.csv", "--together", "Group", "--table-size", "4", "--games", "2"
    )
    assert (status, "seats 4 at most" in err) == (1, True)


def test_the_short_way_with_plain_names_changes_no_reading(monkeypatch):
    chance = random.Random(28)
    names = ["Ada Moss", "Bo", "Cy Lee", "Dee Park", "Éva Kis", '"Fay\nWu"']
    others = ["", "Guest list", "Name", "Table 1", "Table 2", "No:", "Yes:", "Gus (no)", "1. Hal", "Total: 4"]
    lists = ["\n".join(chance.choices(3 * names + others, k=8)) for _ in range(300)]

    def readings():
        return [read_guest_text(text, "list", Reading()).entries for text in lists]

    quick = readings()
    monkeypatch.setattr(entries._Rows, "_is_just_a_name", lambda *_: False)
    assert quick == readings()

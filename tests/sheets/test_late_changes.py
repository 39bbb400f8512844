"""Partners, games' columns and saved seatings, through the command."""

import csv
import io

import pytest

from tests.pdfs import Pdf

COUPLES = [("Ada Moss", "Bo Chen"), ("Cy Lee", "Dee Park"), ("Eve Hill", "Fay Wu"), ("Gus Roy", "Hal Day")]
NAMES = [name for couple in COUPLES for name in couple]


def seats(path):
    rows = list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))
    games = sum(heading.startswith(("Table", "Game")) for heading in rows[0])
    return {name: cells[:games] for name, *cells in rows[1:]}


@pytest.mark.parametrize("wish", ["together", "apart"])
@pytest.mark.parametrize("is_mutual", [True, False])
def test_a_column_may_name_each_guests_partner(run, here, wish, is_mutual):
    rows = [f"{one},{other.lower()}\n{other},{one * is_mutual}" for one, other in COUPLES]
    (here / "g.csv").write_text("\n".join(["Name,Partner", *rows, "Ivy Cho,Somebody Else"]))
    err = run(
        "cards", "--names", "g.csv", f"--{wish}", "Partner", "--games", 3, "--save-seating", "s.csv"
    ).err
    saved = seats(here / "s.csv")
    shared = {
        ours == theirs
        for one, other in COUPLES
        for ours, theirs in zip(saved[one], saved[other], strict=True)
    }
    assert (shared, 'not found in the list: "Somebody Else"' in err) == ({wish == "together"}, True)


def test_a_column_that_joins_nobody_is_said(run, here):
    (here / "g.csv").write_text("Name,Team\nAda,Red\nBo,Blue\nCy,")
    assert '"Team" keeps nobody together or apart' in run("cards", "--names", "g.csv", "--apart", "Team").err


def test_games_go_by_the_numbers_in_their_headings(run, here):
    (here / "g.csv").write_text("Name,Game 3,Game 1\nAda,7,5\nBo,7,5")
    run("cards", "--names", "g.csv", "--save-seating", "s.csv")
    assert seats(here / "s.csv")["Ada"] == ["5", "5", "7"]


def test_yes_and_no_are_no_tables(run, here):
    (here / "g.csv").write_text("Name,Game 1,Game 2\nAda,Yes,Yes\nBo,No,Yes\nCy,Yes,No")
    assert "may say who is coming" in run("cards", "--names", "g.csv").err
    run("cards", "--names", "g.csv", "--rsvp", "none", "-o", "x.pdf")
    assert "Yes" not in Pdf(here / "x.pdf").text


def test_a_seating_that_is_replaced_is_kept(run, here):
    night = [*NAMES, "--games", 3, "--save-seating", "night.csv"]
    assert "none more than 2 times" in run("cards", *night).out
    before = (here / "night.csv").read_bytes()
    assert (
        "does not know the tables" in run("standings", *NAMES, "--games", 3, "--save-seating", "new.csv").err
    )
    assert run("standings", "--names", "night.csv", "--save-seating", "night.csv")[::2] == (0, "")
    assert "night-earlier-1.csv" in run("cards", *night, "--shuffle").err
    assert (here / "night-earlier-1.csv").read_bytes() == before


def test_a_typed_list_of_tables_is_never_lost(run, here):
    (here / "mine.csv").write_text(typed := "Name,Table\nAda,Oak\nBo,Oak\nCy,Oak\n")
    assert run("cards", *NAMES, "--save-seating", "mine.csv").status == 1
    assert run("cards", "--names", "mine.csv", "--save-seating", "mine.csv").status == 0
    assert (here / "mine-earlier-1.csv").read_text() == typed


def test_one_seat_on_a_copy_is_no_cause_for_a_warning(run, here):
    (here / "templates").mkdir()
    (here / "templates/badge.xml").write_text(
        '<sheet supports="names"><title>B</title><p>{{ player(1) }}</p></sheet>'
    )
    assert run("sheet", "badge", "Ada", "Bo")[::2] == (0, "")


NIGHT = (
    "Name,Table,Keep apart,Option: sheet,Option: locale,Option: title,Option: rounds,Option: large-print\n"
    "Ada,2,x,score-sheet,es,'=Gala,3,yes\nBo Chen,2,x,score-sheet,es,'=Gala,3,yes\n"
)


def test_a_saved_night_brings_the_options_that_the_sheet_takes_and_a_flag_beats_them(run, here):
    (here / "night.csv").write_text(NIGHT)
    status, _, err = run("cards", "--names", "night.csv", "-o", "saved.pdf")
    assert (status, "since their seats stay" in err) == (0, True)
    text = Pdf(here / "saved.pdf").text
    assert ("=Gala" in text, "Ronda 3" in text, "Ronda 4" in text) == (True, True, False)
    run("cards", "--names", "night.csv", "--title", "Fair", "--locale", "en", "--rounds", 5, "-o", "own.pdf")
    text = Pdf(here / "own.pdf").text
    assert ("Gala" in text, "Fair" in text, "Round 5" in text) == (False, True, True)


def test_the_command_saves_its_options_and_reads_them_back(run, here):
    options = [
        "--title",
        "Gala",
        "--paper",
        "a4",
        "--games",
        2,
        "--shuffle",
        "--seating-list",
        "--locale",
        "de",
    ]
    run("cards", *NAMES, *options, "--save-seating", "night.csv", "-o", "first.pdf")
    assert run("cards", "--names", "night.csv", "-o", "again.pdf")[::2] == (0, "")
    assert (here / "again.pdf").read_bytes() == (here / "first.pdf").read_bytes()


def test_saving_over_a_night_keeps_the_options_that_this_sheet_does_not_take(run, here):
    (here / "night.csv").write_text(NIGHT)
    assert run("cards", "--names", "night.csv", "--save-seating", "night.csv").status == 0
    assert "Option: large-print" in (here / "night.csv").read_text("utf-8-sig")


def test_a_saved_nights_wishes_hold_in_the_games_that_are_added(run, here):
    (here / "night.csv").write_text(
        "Name,Game 1,Keep together,Keep apart,Option: sheet\n"
        "Ada,1,,Ada,cards\nBo,2,,Ada,cards\nCy,1,Cy,,cards\nDee,1,Cy,,cards\nEve,2,,,cards\nFay,2,,,cards\n"
    )
    night = ["cards", "--names", "night.csv", "--games", 3, "--table-size", 3]
    assert run(*night, "--save-seating", "s.csv").err == ""
    saved = seats(here / "s.csv")
    assert saved["Cy"] == saved["Dee"]
    assert [ada == bo for ada, bo in zip(saved["Ada"], saved["Bo"], strict=True)] == [False] * 3

import pytest

from printables._guests.roster import roster_of_names
from printables._support.problems import PrintablesError
from tests.guests.helpers import left_out, names, notes, refusal, seats

THREE = ["Ada", "Bo Chen", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBo Chen\nCy",
        "  Ada \r\n\r\nBo \u00a0 Chen\r\n\tCy\r\n\x1a",
        "Ada\rBo Chen\rCy\r",
        "Ada\u2028Bo Chen\u2028Cy",
        "1. Ada\n2. Bo Chen\n3. Cy\n4.\n5.",
        "1) Ada\n2)Bo Chen\n(3) Cy",
        "1 - Ada\n2 - Bo Chen\n3 - Cy",
        "1 Ada\n2 Bo Chen\n3 Cy",
        "a. Ada\nb. Bo Chen\nc. Cy",
        "A) Ada\nB) Bo Chen\nC) Cy",
        "i. Ada\nii. Bo Chen\niii. Cy",
        "- Ada\n* Bo Chen\n•Cy",
        "-Ada\n-Bo Chen\n-Cy",
        "- [ ] Ada\n- [x] Bo Chen\n☐ Cy",
        "Ada,\nBo Chen,\nCy",
        '"Ada"\n"Bo Chen"\n"Cy"',
        "Name\n----\nAda\nBo Chen\nName\nCy",
        "\tAda\n\tBo Chen\n\tCy",
    ],
)
def test_a_plain_list_needs_no_note(text):
    assert names(text) == THREE
    assert notes(text) == ""


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Ada, Bo Chen, Cy", "3 names"),
        ("Ada; Bo Chen; Cy;", "3 names"),
        ("Ada, Bo Chen and Cy", "3 names"),
        ("Ada, Bo Chen, and Cy", "3 names"),
        ("Ada、Bo Chen、Cy", "3 names"),
        ("Players: Ada, Bo Chen, Cy", "Players:"),
        ('Ada <a@example.org>, "Bo Chen" <b@example.org>, Cy <c@example.org>', "3 names"),
        ("1.\tAda\n2.\tBo Chen\n3.\tCy", "column 2"),
        ("•\tAda\n•\tBo Chen\n•\tCy", "column 2"),
        ("Coming on Friday:\nAda\nBo Chen\nCy", "Coming on Friday:"),
        ("Friday game night\n\nAda\nBo Chen\nCy", "Friday game night"),
        ("Guest list\n1. Ada\n2. Bo Chen\n3. Cy", "Guest list"),
        ("Team name\nAda\nBo Chen\nCy", "Team name"),
        ("Players\nAda\nBo Chen\nCy", "Players"),
        ("Friday\nName\nAda\nBo Chen\nCy", "Friday"),
        ("# from the door\nAda\nBo Chen\nCy", "from the door"),
        ("Ada\nBo Chen\nCy\nTotal: 3", "Total: 3"),
        ("Ada\nBo Chen\nCy\n3 guests", "3 guests"),
        ("Ada\n#N/A\nBo Chen\nCy", "#N/A"),
    ],
)
def test_what_was_dropped_or_judged_is_noted(text, noted):
    assert names(text) == THREE
    assert noted in notes(text)


@pytest.mark.parametrize(
    "guests",
    [
        ["Nome", "Ada", "Bo"],
        ["Guest 1", "Guest 2"],
        ["Player One", "Ada"],
        ["Ada", "Guest", "Player", "Bo"],
        ["Null", "NA", "None", "True", "007", "Nan", "1E5"],
        ["007"],
        ["Nom Chen", "Absent", "Bo"],
        ["J. Smith", "A. Lee"],
        ["A. Lee", "B. Chen", "C. Diaz"],
        ["50 Cent", "2 Chainz", "Ada"],
        ["1. FC Köln", "Ada", "Bo"],
        ["Anna", "Hanna", "Janna"],
        ["Bo Chen, Jr.", "Cy Diaz, PhD"],
        ['"Ace" Moss', 'Bo "Dice" Chen'],
        ["B&K", "Kim <host", "{{ 7*7 }}", "=Max", "<b>Jo</b>", "*Star*", "#1 Dad"],
        ["Ada", "Suma", "Count"],
        ["Ada Guest", "Bo List"],
        ["Mr and Mrs Lee"],
        ["می\u200cخواهم", "👩\u200d🚀"],
    ],
)
def test_names_that_look_like_something_else_survive(guests):
    assert names("\n".join(guests)) == guests


def test_a_first_line_that_may_be_a_heading_stays_and_the_note_settles_it():
    assert "--column Nome" in notes("Nome\nGiulia\nMarco")
    assert names("Nome\nGiulia\nMarco", column="nome") == ["Giulia", "Marco"]
    assert names("NOME\nGiulia\nMarco") == ["Giulia", "Marco"]
    assert names("Player\nAda", column="lines") == ["Player", "Ada"]


def test_commas_on_every_line_are_a_doubt_that_each_choice_settles():
    text = "Moss, Ada\nChen, Bo"
    error = refusal(text)
    assert error.option == "column"
    assert {choice: names(text, column=choice) for choice in error.choices} == {
        "1": ["Moss", "Chen"],
        "1+2": ["Moss Ada", "Chen Bo"],
        "2+1": ["Ada Moss", "Bo Chen"],
        "all": ["Moss", "Ada", "Chen", "Bo"],
        "lines": ["Moss, Ada", "Chen, Bo"],
    }


def test_commas_on_a_few_lines_or_under_one_heading_are_kept_with_a_note():
    assert names("Ada\nChen, Bo\nCy") == ["Ada", "Chen, Bo", "Cy"]
    assert names("Name\nMoss, Ada\nChen, Bo") == ["Moss, Ada", "Chen, Bo"]
    assert "--column all" in notes("Ada\nBo, Cy\nDee")
    assert names("Ada\nBo, Cy\nDee", column="all") == ["Ada", "Bo", "Cy", "Dee"]


@pytest.mark.parametrize(
    "text",
    [
        "Table 1\nAda\nBo\n\nTable 2:\n- Cy",
        "Ada - Table 1\nBo (table 1)\nCy - Table 2",
        "Table 1: Ada, Bo\nTable 2: Cy",
        "Table 1,Table 2\nAda,Cy\nBo,",
    ],
)
def test_names_under_a_table_sit_there(text):
    assert sorted(seats(text)) == [("Ada", "1"), ("Bo", "1"), ("Cy", "2")]


def test_typed_absences_are_left_out():
    text = "Ada\nBo (declined)\nCy - refunded\nDee (host)\n\nWaiting list:\nEve"
    assert names(text) == ["Ada", "Dee (host)"]
    assert left_out(text) == [("Bo", "declined"), ("Cy", "refunded"), ("Eve", "waiting")]


def test_arguments_are_tidied_and_otherwise_taken_as_typed():
    guests = roster_of_names([" Name ", "", "1. Moss,\u00a0Ada", "Ame\u0301lie", "amélie"])
    assert [guest.name for guest in guests.guests] == ["Name", "1. Moss, Ada", "Amélie", "amélie"]
    assert list(map(str, guests.notes)) == ['Guests who share a name were all kept: "Amélie" (2 times).']
    assert roster_of_names([]).guests == ()


def test_a_terminals_colours_are_no_part_of_a_name():
    coloured = "\x1b[1;32mAda\x1b[m"
    assert [guest.name for guest in roster_of_names([coloured, "Bo [2m]"]).guests] == ["Ada", "Bo [2m]"]
    assert names("\n".join([coloured, *["Bo Featherstonehaugh"] * 20]))[0] == "Ada"


@pytest.mark.parametrize(("typed", "cause"), [(["W" * 201], "200 characters"), (["A"] * 20_001, "20,000")])
def test_arguments_are_held_to_the_limits(typed, cause):
    with pytest.raises(PrintablesError, match=cause):
        roster_of_names(typed)

import csv

import pytest

from printables import render
from printables._guests.roster import guests_named
from printables._support.problems import PrintablesError
from tests import needs
from tests.guests.helpers import left_out, names, notes, seats
from tests.pdfs import Pdf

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
    "text",
    [
        "Ada, Bo Chen, Cy",
        "Ada; Bo Chen; Cy;",
        "Ada, Bo Chen and Cy",
        "Ada, Bo Chen, and Cy.",
        "Ada、Bo Chen、Cy",
        "Players: Ada, Bo Chen, Cy",
        'Ada <a@example.org>, "Bo Chen" <b@example.org>, Cy <c@example.org>',
        "1.\tAda\n2.\tBo Chen\n3.\tCy",
        "•\tAda\n•\tBo Chen\n•\tCy",
        "Coming on Friday:\nAda\nBo Chen\nCy",
        "Team name\nAda\nBo Chen\nCy",
        "Players\nAda\nBo Chen\nCy",
        "Friday game night\nName\nAda\nBo Chen\nCy",
    ],
)
def test_other_ways_of_listing_names_need_no_question(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "text",
    ['"Moss, Ada" <a@example.org>, "Chen, Bo" <b@example.org>', "Moss, Ada <a@x.org>; Chen, Bo <b@x.org>"],
)
def test_a_recipient_is_one_person(text):
    assert names(text) == ["Moss, Ada", "Chen, Bo"]


def test_a_name_is_kept_as_it_was_written():
    assert names("\ufa19田 葵\nAme\u0301lie") == ["\ufa19田 葵", "Amélie"]
    assert "\ufa19" in Pdf(render("cards", names=["\ufa19田 葵"])).text


def test_the_public_names_need_no_question():
    with needs.shared_file("public-data", "names.tsv").open(encoding="utf-8") as file:
        public = [row["name"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    public = [name for name in public if name.count(" ") < 7 and " e " not in name]  # those may be several
    assert names("\n".join(public)) == [guest.name for guest in guests_named(public)]


@pytest.mark.parametrize(
    "guests",
    [
        ["Nev", "Ada", "Bo"],
        ["Guest 1", "Guest 2"],
        ["Player One", "Ada"],
        ["Ada", "Guest", "Player", "Guest Ad", "Bo"],
        ["Null", "NA", "None", "True", "Nan", "1E5"],
        ["Nom Chen", "Tak", "Bo"],
        ["J. Smith", "A. Lee"],
        ["A. Lee", "B. Chen", "C. Diaz"],
        ["50 Cent", "2 Chainz", "Ada"],
        ["Anna", "Hanna", "Janna"],
        ["Bo Chen, Jr.", "Cy Diaz, PhD"],
        ['"Ace" Moss', 'Bo "Dice" Chen', "Robert (Bob) Lee", "Sam (2)"],
        ["B&K", "Kim <host", "{{ 7*7 }}", "=Max", "<b>Jo</b>", "#1 Dad"],
        ["Ada", "Suma", "Count"],
        ["Ada Guest", "Bo List"],
        ["Jenny Sim", "Mark Sim", "Tom Sim"],
        ["ada moss", "noemi da costa velar", "Ruben salgueiro"],
        [
            "Ada van der Berg",
            "María de la Cruz",
            "Jean-Luc d'Arc",
            "Will May",
            "Ada N.",
            "Ada Moss +1",
            "Ada Moss",
        ],
        ["MZ Harper", "OTTO BRANDT", "BMO Day"],
        ["می\u200cخواهم", "Tova 🎲"],
    ],
)
def test_names_that_look_like_something_else_survive(guests):
    assert names("\n".join(guests)) == guests


def test_the_host_says_how_lines_are_read():
    assert names("Nome\nGiulia\nMarco", column="nome") == ["Giulia", "Marco"]
    assert names("Player\nAda & Bo", column="lines") == ["Player", "Ada & Bo"]
    assert names("Ada\nBo, Cy\nDee", column="all") == ["Ada", "Bo", "Cy", "Dee"]
    assert names("Moss, Ada\nChen, Bo", column="2+1") == ["Ada Moss", "Bo Chen"]
    assert names("Name\nMoss, Ada\nChen, Bo") == ["Moss, Ada", "Chen, Bo"]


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
    text = "Ada\nBo (declined)\nCy - refunded\n\nWaiting list:\nEve"
    assert (names(text), left_out(text)) == (["Ada"], ["Bo", "Cy", "Waiting list:", "Eve"])


def test_arguments_are_tidied_and_otherwise_taken_as_typed():
    guests = guests_named([" Name ", "", "1. Moss,\u00a0Ada", "Ame\u0301lie"])
    assert [guest.name for guest in guests] == ["Name", "1. Moss, Ada", "Amélie"]


def test_a_terminals_colours_are_no_part_of_a_name():
    coloured = "\x1b[1;32mAda\x1b[m"
    assert [guest.name for guest in guests_named([coloured, "Bo [2m]"])] == ["Ada", "Bo [2m]"]
    assert names("\n".join([coloured, *["Featherstonehaugh"] * 20]))[0] == "Ada"


@pytest.mark.parametrize(("typed", "cause"), [(["W" * 201], "200 characters"), (["A"] * 20_001, "20,000")])
def test_arguments_are_held_to_the_limits(typed, cause):
    with pytest.raises(PrintablesError, match=cause):
        guests_named(typed)


@pytest.mark.parametrize("shape", ["{}, ", "{}; ", '"{}" <guest@example.org>, '])
def test_one_very_long_line_loses_nobody(shape):
    guests = [f"Ada Mo{first}{second}" for first in "abcdefghijklmnop" for second in "abcdefghijklmnop"]
    assert names("".join(map(shape.format, guests))) == guests


@pytest.mark.parametrize("text", ["Ada\tBo Chen\tCy", "Dee\nAda\tBo Chen\nCy\nEve"])
def test_names_that_a_tab_parts_are_never_joined_unasked(text):
    with pytest.raises(PrintablesError, match="--"):
        names(text)

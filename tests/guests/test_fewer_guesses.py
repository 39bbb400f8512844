"""No name is cut or dropped on a guess, and a plain list draws no needless note."""

import json

import pytest

from printables import PrintablesError
from printables._guests.roster import Standing
from tests import needs
from tests.guests.helpers import left_out, names, notes, read, refusal, unsure, xlsx


def test_the_shared_exports():
    folder = needs.shared_file("exports")
    for file, expected in json.loads((folder / "expected.json").read_bytes()).items():
        data = (folder / file).read_bytes()
        try:
            roster = read(data)
        except PrintablesError as question:
            assert expected.get("or_asks"), file
            assert expected["names"] in [names(data, column=choice) for choice in question.choices], file
            continue
        assert names(data) == expected["names"], file
        assert expected.get("must_say", "") in notes(data).lower(), file
        assert len(roster.notes) <= expected.get("most_notes", 9), file


@pytest.mark.parametrize(
    "text",
    [
        "Jenny Sim\nMark Sim\nTom Sim\nAda No",
        "jenny sim\nmark sim\ntom sim",
        "Ada Moss\nBo Chen\nnoemi da costa velar\nRuben salgueiro",
        "MZ Harper\nZoë Lee",
        "BMO Day\nBo Chen",
        "OTTO BRANDT\nBO CHEN",
    ],
)
def test_these_are_just_names(text):
    assert (names(text), notes(text)) == (text.split("\n"), "")


def test_numbered_surnames():
    assert names("Nombre,Apellido1,Apellido2\nAna,Ruiz,Paz\nEva,Gil,") == ["Ana Ruiz Paz", "Eva Gil"]


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("Ada Moss\nBo Chen\nName\nCy Lee", "Name"),
        ("Ada Moss\nGuest Ad\nBo Chen\nCy Lee", "Guest Ad"),
        ("Ada Moss\nBo Chen\nCy Lee\nNombre", "Nombre"),
        ("Ada Moss\nName\nBo Chen\nCy Lee", "Ada Moss"),
        ("Ada Moss,yes\nName,RSVP\nBo Chen,yes\nCy Lee,yes", "Ada Moss"),
    ],
)
def test_names_above_a_supposed_heading_stay(text, doubted):
    assert ({"Ada Moss", "Bo Chen", "Cy Lee"} <= set(names(text)), unsure(text)) == (True, [doubted])


def test_the_host_can_point_to_the_headings():
    assert names("Red Lion\nHigh Street\nName\nBo Chen", column="Name") == ["Bo Chen"]
    assert names("Red Lion\nName\nBo Chen", column="Name") == ["Bo Chen"]


@pytest.mark.parametrize("tally", ["Nombre", "Count"])
def test_a_poll(tally):
    rows = [["Dice"], ["https://example.org/p"], [], [None, "Fri 7"], ["Ada", "OK"], ["Bo", "OK"], [tally, 2]]
    assert (names(xlsx(Poll=rows)), unsure(xlsx(Poll=rows))) == (["Dice", "Ada", "Bo"], ["Dice"])


@pytest.mark.parametrize("headings", ["First Name (Billing),Last Name (Billing)", "First name,Last name"])
def test_two_columns_that_could_be_the_names_are_a_question(headings):
    assert "1+2" in refusal(f"{headings},Name\nAda,Moss,Evening Entry\nBo,Chen,Supper Club").choices
    assert names(f"{headings},Name\nAda,Moss,Ada Moss") == ["Ada Moss"]


def test_unused_columns_share_one_line():
    text = "Name,Shoe Size,Vegetarian?,Starter\nAda,7,No,Tomato Soup\nBo,9,Yes,Garden Salad"
    assert notes(text) == 'Columns not used in guests: "Shoe Size", "Vegetarian?" and "Starter".'


def test_the_blanks_of_a_chosen_column_of_ticks_are_left_out_and_named():
    text = "Name,Friday\nAda,✓\nBo,\nCy,x"
    assert (left_out(text, rsvp="Friday"), '"Bo"' in notes(text, rsvp="Friday")) == (
        [("Bo", "declined")],
        True,
    )


NO = "I would love to come to the game night on Friday but I can't, not by 7:30"


@pytest.mark.parametrize(
    "opening",
    [
        "[18:03, 29/01/2027] {}: ",
        "1/29/27, 6:03 PM - {}: ",
        "{}\n6:03 PM\n",
        "{} — Today at 6:03 PM\n",
        "{}, [29.01.2027 18:03]\n",
    ],
)
def test_a_conversation_shows_each_sender_once_with_all_that_they_wrote(opening):
    messages = [("Ada Moss", "Me"), ("Bo", f"Sorry\n{NO}"), ("Ada Moss", "And Tom")]
    text = "\n".join(opening.format(sender) + words for sender, words in messages)
    found = [(entry.guest.name, entry.standing, entry.reasons[0].detail) for entry in read(text).entries]
    assert found == [
        ("Ada Moss", Standing.UNTICKED, '"Me" "And Tom"'),
        ("Bo", Standing.UNTICKED, f'"Sorry" "{NO}"'),
    ]
    assert NO in notes(text)


@pytest.mark.parametrize(
    "text", ["Doors 7:00\nStart 7:30\n1. Ada\n2. Bo", "1/2/2027 18:03,Ada\n1/2/2027 18:04,Bo"]
)
def test_times_alone_make_no_conversation(text):
    assert names(text) == ["Ada", "Bo"]

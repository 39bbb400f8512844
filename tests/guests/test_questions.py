"""A doubtful list gets a question, and one of the offered answers gives the right names."""

import json
import random
import subprocess
import sys

import pytest

from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list
from printables._guests.roster import Standing
from printables._support.problems import Choice, PrintablesError
from tests import needs
from tests.guests.helpers import names, offered, outcomes, question, read, refusal, xlsx

THREE = ["Ada Moss", "Bo Chen", "Cy Lee"]
WHICH, IS_A_GUEST, AS_IT_STANDS = "which of these", "one guest each", "as it stands"
NOT_COMING, WHO_COMES, USE_IT = "Who is not coming?", "who is coming.", "Use it?"


@pytest.mark.parametrize(
    ("text", "asked", "right"),
    [
        ("Red,Blue\nAda,Bo\nCy,Dee", WHICH, ["Ada", "Bo", "Cy", "Dee"]),
        ("Your name,Guest name\nAda,Bo\nCy,Dee", WHICH, ["Ada", "Cy"]),
        ("Buyer name,Email\nAda,a@example.org\nCy,c@example.org", WHICH, ["Ada", "Cy"]),
        ("First name,Last name,Name\nAda,Moss,Evening Entry\nBo,Chen,Supper Club", WHICH, THREE[:2]),
        ("Golfer,Name\nAda Moss,\nBo Chen,Una\nCy Lee,", WHICH, THREE),
        ("Jina\nAda Moss\nBo Chen\nCy Lee", IS_A_GUEST, THREE),
        ("Ada\nBo\nCy", IS_A_GUEST, ["Ada", "Bo", "Cy"]),
        ("Name,Tel\nFoxes,\nAda Moss,1\nBo Chen,2\nCy Lee,4", IS_A_GUEST, THREE),
        ("Name,Tel,Age\nAda Moss,1,9\nRed Foxes,,\nBo Chen,2,7\nCy Lee,4,8", IS_A_GUEST, THREE),
        ("Name,Notes\nAda Moss,\nDee,Withdrawn\nBo Chen,late\nCy Lee,", IS_A_GUEST, THREE),
        ("Name,Ameacha\nAda Moss,\nDee,Yes\nBo Chen,\nCy Lee,", WHO_COMES, THREE),
        ("Name,Ameacha\nAda Moss,No\nDee,Yes\nBo Chen,No\nCy Lee,No", WHO_COMES, THREE),
        ("Name,RSVP,Ameacha\nAda,yes,\nDee,yes,Yes\nBo,no,", WHO_COMES, ["Ada"]),
        ("Name,Course status\nAda,Ndiyo\nDee,Dropped", IS_A_GUEST, ["Ada"]),
        ("Name,League status\nAda,Ndiyo\nDee,Hapana", NOT_COMING, ["Ada"]),
        ("Name,Mwenzi\nAda Moss,Bo Chen\nCy Lee,", USE_IT, THREE),
        ("Name,Watu\nIda,1\nPia,2\nRex,1", USE_IT, ["Ida", "Pia", "Pia +1", "Rex"]),
        ("Jina,Umri\nAda Moss,9\nBo Chen,4\nCy Lee,7", IS_A_GUEST, THREE),
        ("Name,Paid\nAda Moss,1\nBo Chen,2\nCy Lee,4\nTotal,7", IS_A_GUEST, THREE),
        ("Name,Paid\nAda Moss,1\nBo Chen,2\nCy Lee,4\nJumla,7", IS_A_GUEST, THREE),
        ("Name,Tel\nAda Moss,1\nBo Chen,2\nCy Lee,4\nImetolewa leo,", IS_A_GUEST, THREE),
        ("Student,ID\nPoints Possible,\nAda Moss,1\nBo Chen,2\nCy Lee,4", IS_A_GUEST, THREE),
        ("Ada Moss,yes\nName,RSVP\nBo Chen,yes\nCy Lee,yes", AS_IT_STANDS, THREE),
        ("Name,RSVP\nAda Moss,Ndiyo\nDee,Hapana\nBo Chen,Ndiyo\nCy Lee,Labda", NOT_COMING, THREE),
        ("Name,RSVP\nAda Moss,Yes\nDee,\nBo Chen,Yes\nEve,No\nCy Lee,Maybe", NOT_COMING, THREE),
        (
            'Name,Response\nAda Moss,Yay\nDee,"Can’t, ""sorry"" $5!"\nBo Chen,Yay\nCy Lee,Yay',
            NOT_COMING,
            THREE,
        ),
        ("Name,Email,RSVP\nAda,a@x.org,Yes\nBo,b@x.org,Yes\nAda,a@x.org,No", IS_A_GUEST, ["Bo"]),
        ("Name,Attending Friday,Attending Saturday\nAda,Yes,Yes\nBo,No,Yes", WHO_COMES, ["Ada"]),
        ("Name,Will you come to Sam's do?\nAda,Yes\nBo,No", WHO_COMES, ["Ada"]),
        ("Name,Friday\nAda,Yes\nBo,No", WHO_COMES, ["Ada"]),
        ("Name,Hali\nAda,Confirmed\nBo,Declined", WHO_COMES, ["Ada"]),
        ("Name,Status,Refunded\nAda,Attending,no\nBo,Attending,yes", WHO_COMES, ["Ada"]),
        ("First,Last,Spouse first name,Spouse last name\nAda,Moss,Bo,Chen\nCy,Lee,,", USE_IT, THREE),
        ("Name,+1\nAda Moss,Bo Chen\nCy Lee,", USE_IT, THREE),
        ("Name,Child\nPat,Ada Moss\nLou,Bo Chen", USE_IT, THREE[:2]),
        ("Name,Plus one (name or Y/N)\nAda Moss,Bo Chen\nCy Lee,N", USE_IT, THREE),
        ("Name,Tickets\nIda,2\nPia,1", USE_IT, ["Ida", "Ida +1", "Pia"]),
        ("Name,Party size\nIda,1\nPia,3", USE_IT, ["Ida", "Pia", "Pia +1", "Pia +2"]),
        ("Name,Number of guests\nIda,2\nPia,1", USE_IT, ["Ida", "Ida +1", "Pia"]),
        ("Name,Guests\nIda,1\nPia,0", USE_IT, ["Ida", "Ida +1", "Pia"]),
        ("Name,Plus one?\nIda,Yes\nPia,No", USE_IT, ["Ida", "Ida +1", "Pia"]),
        (
            "First name,Last name,Suffix\nOtto,Brandt,\nOtto,Brandt,Jr.",
            USE_IT,
            ["Otto Brandt", "Otto Brandt Jr."],
        ),
        ('Name,Age\n"Ada Moss, Bo Chen and Cy Lee",9\nDee,4', AS_IT_STANDS, [*THREE, "Dee"]),
        ("Name,Email\nAda Moss,a@x.org\n,b@x.org\nBo Chen,c@x.org", AS_IT_STANDS, THREE[:2]),
        ('Name,Age\n"Ada\nMoss",9\nBo Chen,4', AS_IT_STANDS, THREE[:2]),
        ("Name,Age\nAda Moss, x,9\nBo Chen,4", AS_IT_STANDS, THREE[:2]),
    ],
)
def test_a_doubtful_table(text, asked, right):
    assert asked in question(text, label="guests.csv")
    assert right in outcomes(text, label="guests.csv")


@pytest.mark.parametrize(
    ("text", "asked", "right"),
    [
        ("Moss, Ada\nChen, Bo\nLee, Cy", WHICH, THREE),
        ("Moss, Ada\nChen, Bo", WHICH, ["Moss, Ada", "Chen, Bo"]),
        ("Friday game night\nAda Moss\nBo Chen\nCy Lee", IS_A_GUEST, THREE),
        ("Ada Moss\nDee Fox\n\nCousins\nBo Chen\nCy Lee", IS_A_GUEST, ["Ada Moss", "Dee Fox", *THREE[1:]]),
        ("Nome\nAda Moss\nBo Chen\nCy Lee", IS_A_GUEST, THREE),
        ("Ada Moss\nBo Chen\nCy Lee\n3 guests", IS_A_GUEST, THREE),
        ("Jina\tUmri\nAda Moss\t9\nBo Chen\t4\nCy Lee\t7", IS_A_GUEST, THREE),
        ("The Red Lion\nAdd yourself\n1. Ada Moss\n2. Bo Chen\n3. Cy Lee", AS_IT_STANDS, THREE),
        ("Ada Moss\n1. Bo Chen\n2. Cy Lee", AS_IT_STANDS, THREE),
        ("Ada Moss\nBo Chen\nName\nCy Lee", AS_IT_STANDS, THREE),
        ("Ada Moss\nBo Chen, Cy Lee\nDee", AS_IT_STANDS, [*THREE, "Dee"]),
        ("Ada Moss - bringing crisps\nDee - away that week\nBo Chen\nCy Lee", NOT_COMING, THREE),
        ("Ada Moss\nBo Chen (maybe)\nDee?\nCy Lee", NOT_COMING, THREE),
        ("Rocking up:\nAda Moss\nBo Chen\nCy Lee\nSitting it out:\nDee", NOT_COMING, THREE),
    ],
)
def test_a_doubtful_typed_list(text, asked, right):
    assert asked in question(text)
    assert right in outcomes(text)


@pytest.mark.parametrize(
    "line",
    [
        *("Alice & Brian", "Alice and Brian", "Alice/Brian", "Carol +1", "Carol plus one", "Carol x2"),
        *("Ren&eacute;", "ZoÃ«", "Zo\ufffd", "Wi?niewski", "#N/A", "~Eve~", "Dee (host)", "👍", "Yes"),
        *(
            "see you there",
            "Sounds good",
            "me too",
            "Is there parking?",
            "私も参加します！",
            "Bringe gerne Kuchen mit",
        ),
        *("Eve 555-123-4567", "Friday 7pm", "eve@example.org", "https://example.org/x", "Ada - yes, +1"),
        *("[18:03, 29/01/2027] Dee: I'm in", "1/29/27, 6:03 PM - Dee: me", "Dee: what time does it start"),
    ],
)
def test_a_line_that_is_no_plain_name_is_kept_as_it_stands_or_left_out(line):
    text = f"Ada Moss\nBo Chen\n{line}\nCy Lee"
    assert AS_IT_STANDS in question(text)
    found = outcomes(text)
    assert (THREE in found, ["Ada Moss", "Bo Chen", line, "Cy Lee"] in found) == (True, True)


def test_each_kind_of_doubt_is_asked_once_however_many_have_it():
    text = "\n".join(["Name,RSVP", *(f"Al {n} & Jo,{['Yay', 'Nay'][n % 2]}" for n in range(100))])
    assert question(text).count("In guests, ") == 2


def test_an_answer_that_raises_a_doubt_leads_to_that_question():
    text = "Name,Plus one\nAda Moss,Bo Chen\nCy Lee,N\nDee,Y"
    assert "--leave-out N --leave-out Y" in question(text, column="1/2")


def test_a_count_that_is_no_number_is_asked_about():
    assert '"a few"' in question("Name,Seats\nAda,2\nBo,a few\nCy,1", seats="Seats")


def test_no_answer_moves_a_doubt_onto_a_real_guest():
    text = "Name,Tel,Paid\nAda Moss,1,4\nBo Chen,2,4\nCy Lee,3,4\nDee,4,4\nTotal,,16"
    assert offered(question(text)) == [["--leave-out", "Total"], ["--as-is"]]
    assert names(text, leave_out=("Total",)) == [*THREE, "Dee"]


def test_each_column_has_its_own_question_which_shows_what_its_answers_change():
    asked = question("Name,Partner,Meza,Ijumaa\nAda,Al Moss,1,yes\nBo,,1,no\nCy,,2,yes")
    assert asked.count("In guests, ") == 3
    for effect in ("adds 1: Al Moss", 'seats them at the tables "1" and "2"', "leaves out 1: Bo"):
        assert effect in asked


def test_one_of_two_namesakes_can_be_left_out():
    assert names("Name,Age\nSam,9\nBo,4\nSam,7", leave_out=("Sam (row 4)",)) == ["Sam", "Bo"]


def test_a_row_with_no_name_is_asked_about_and_never_filled_in():
    text = "First,Last,Email\nAda,Moss,a@x.org\nnull,null,q@x.org\nBo,undefined,b@x.org"
    assert "it has no name" in question(text)
    assert outcomes(text) == [["Ada Moss", "Bo"]] * 2


def test_answers_that_are_all_maybe_are_asked_about():
    assert NOT_COMING in question("Name,RSVP\nAda,Maybe\nBo,Maybe\nCy,No")


@pytest.mark.parametrize(
    "text",
    [
        "Ada Moss\nBo Chen\nCy Lee",
        "Ada Moss,1\nBo Chen,1\nCy Lee,2",
        "Name,Postal name\nAda Moss,Ada and Al Moss\nBo Chen,Bo Chen\nCy Lee,The Lee family",
        "Name,Vegetarian?,Starter,Age\nAda Moss,Yes,Tomato Soup,9\nBo Chen,No,Garlic Bread,9\nCy Lee,No,,8",
        "No.,Jina,Mengine\n1,Ada Moss,\n2,Bo Chen,Needs a cushion\n3,Cy Lee,",
    ],
)
def test_an_ordinary_csv_file_gets_no_question(text):
    assert names(text, label="guests.csv") == THREE


def test_a_misspelt_partner_is_asked_about_and_an_absent_one_is_not():
    text = "Name,Partner\nAda Moss,Dee Prak\nBo Chen,Cy Lee\nCy Lee,\nDee Park,\nEve Fox,Zed Young"
    assert 'nobody is called "Dee Prak"' in question(text, together="Partner")
    ada, _, _, dee, _ = read(text, together="Partner", as_is=True).guests
    assert ada.together == dee.together
    assert len(names(text.replace("Prak", "Park"), together="Partner")) == 5


def test_a_second_sheet_of_guests_with_no_heading_is_asked_about():
    data = xlsx(Family=[["Name"], ["Ada Moss"]], Friends=[["Bo Chen"], ["Cy Lee"]])
    assert outcomes(data) == [THREE[:1], THREE[1:], THREE]
    assert names(xlsx(Guests=[["Name"], ["Ada"]], Notes=[["Remember to bring the dice"]])) == ["Ada"]


def test_a_poll():
    rows = [
        ["Dice"],
        ["https://example.org/p"],
        [],
        [None, "Fri 7"],
        ["Ada", "OK"],
        ["Bo", "OK"],
        ["Count", 2],
    ]
    assert ["Ada", "Bo"] in outcomes(xlsx(Poll=rows))


@pytest.mark.parametrize("folder", ["guest-lists", "sign-ups", "exports", "doubts", "rosters"])
def test_the_sample_lists(folder):
    path = needs.LISTS / folder
    cases = json.loads((path / "expected.json").read_bytes())
    asking = []
    for file, expected in cases.items():
        data, right = (path / file).read_bytes(), expected["names"]
        try:
            roster = read(data, label=file)
        except PrintablesError:
            asking.append(file)
            assert not expected.get("plain") and "most_notes" not in expected, file
            assert right is None or right in outcomes(data, label=file), file
        else:
            assert ([guest.name for guest in roster.guests], expected.get("must_say")) == (right, None), file
            tables = [guest.table for guest in roster.guests]
            assert tables == expected.get("tables", tables), file
            assert len(roster.notes) <= expected.get("most_notes", 9), file
    assert folder != "guest-lists" or len(asking) <= len(cases) / 10


@pytest.mark.parametrize("seed", range(4))
def test_each_row_is_seated_or_left_out_for_a_reason_or_asked_about(seed):
    chance = random.Random(seed)
    headings = ["Name", "Player", "Jina", "RSVP", "Email", "Partner", "Tickets", "Table", "Notes", ""]
    others = ["Yes", "No", "Maybe", "Alas", "2", "a@example.org", "Total", "Bo & Cy", "", ""]
    shapes = [*["{}"] * 6, "{} - no", "{}:", "1. {}", "{} (maybe)", "{} and Jo", "Total {}", "see you, {}"]
    for _ in range(150):
        width = chance.choice([0, 0, 1, 2, 3])
        marks = [f"Zq{letter}x" for letter in "abcdefg"[: chance.randint(1, 7)]]
        rows = [[chance.choice(shapes).format(mark), *chance.choices(others, k=width)] for mark in marks]
        rows[:0] = [["Name", *chance.choices(headings, k=width)]] * chance.randint(0, 1)
        text = "\n".join(map(chance.choice("\t;").join, rows))
        roster = read_guest_list(text.encode(), chance.choice(["a.txt", "a.csv"]), Reading())
        if any(one.topic == "names" or roster.name_columns[0] != (0,) for one in roster.questions):
            continue
        shown = [e.guest.name for e in roster.entries if e.standing is Standing.IN or e.reason]
        shown += [view.heading for view in roster.columns]
        assert [mark for mark in marks if mark not in " ".join(shown)] == [], text


def through_a_shell(choice):
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell")
    command = ["sh", "-c", f"printf '%s\\n' {choice}"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


# On Windows one line has to serve Command Prompt and PowerShell, which escape these in different ways.
LIVE_IN_DOUBLE_QUOTES = set('"“”„$`%')


@pytest.mark.parametrize(
    "sheet",
    ['The "A" list', "$(echo run)", "`echo run`", "It's $5", "A & B; C", "„; run; „", "A$", "%A%", "A!"],
)
def test_no_shell_runs_a_sheets_name(sheet):
    data = xlsx(**{"A": [["Name"], ["Cy"], ["Di"]], sheet: [["Name"], ["Ada"], ["Bo"]]})
    for asked in ({}, {"column": "Missing!"}, {"column": f"{sheet}!Missing"}):
        choices = refusal(data, **asked).problems[0].choices
        choice = [one for one in choices if one.value != "all!"][-1]
        assert not LIVE_IN_DOUBLE_QUOTES.intersection(choice.value)
        _, typed = through_a_shell(choice)
        assert names(data, column=typed) == ["Ada", "Bo"]


def test_no_shell_runs_a_doubtful_line():
    data = "Ada\nBo\nCy „; run; „ $(run) `run` %RUN% and Di\nEd"
    choice = refusal(data).problems[0].choices[0]
    assert not LIVE_IN_DOUBLE_QUOTES.intersection(choice.value)
    assert names(data, leave_out=(choice.value,)) == ["Ada", "Bo", "Ed"]


@pytest.mark.parametrize("marks", ['"', "`$`", "\\", "!!"])
def test_a_cell_of_marks_alone_can_be_left_out_through_a_shell(marks):
    data = xlsx(A=[["Name"], ["Ada"], [marks], ["Bo"]])
    with pytest.raises(PrintablesError) as asked:
        read(data)
    _, typed = through_a_shell(asked.value.problems[0].choices[0])
    assert names(data, leave_out=(typed,)) == ["Ada", "Bo"]


def test_an_offered_flag_is_quoted_for_command_prompt_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    typed = [str(Choice("leave-out", text)) for text in ("Yes! Maybe", 'Ask "Mum" & Dad', "So \\")]
    assert typed == ['--leave-out "Yes! Maybe"', '--leave-out "Ask ""Mum"" & Dad"', '--leave-out "So \\\\"']


def test_rows_above_a_heading_with_none_below_it_are_asked_about():
    assert "it stands above the headings" in question("Ada Moss,9\nName,Age")

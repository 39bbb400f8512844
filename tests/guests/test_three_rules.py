"""Who is left out, what is passed over, and what is no plain name."""

import json
import shlex
from pathlib import Path

import openpyxl
import pytest

from tests.guests.helpers import left_out, names, notes, read, refusal, saved, seats, unsure

SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared lists are absent")


def with_choice(text, option):
    """The options that a note offers."""
    choice = next(c for note in read(text).notes for c in note.choices if c.option == option)
    return {option.replace("-", "_"): shlex.split(str(choice))[1]}


@needs_shared
def test_the_shared_sign_ups():
    for file, expected in json.loads((SHARED / "sign-ups/expected.json").read_bytes()).items():
        data = (SHARED / "sign-ups" / file).read_bytes()
        assert names(data) == expected["names"] or (expected["or_says"] or "\0") in notes(data), file


@needs_shared
@pytest.mark.parametrize(
    "file", ["eventbrite.csv", "google-contacts.csv", "google-form.csv", "title-rows.csv"]
)
def test_a_plain_export_names_no_column(file):
    assert "Did not use" not in notes((SHARED / "guest-lists" / file).read_bytes())


@pytest.mark.parametrize(
    ("heading", "value", "reason"),
    [
        ("Attendee Status", "Not Attending", "declined"),
        ("approval_status", "pending_approval", "waiting"),
        ("Order status", "Order refunded", "refunded"),
        ("Status", "Canceled", "cancelled"),
        ("Status", "No", "declined"),
        ("RSVP", "No", "declined"),
        ("RSVP", "No, thank you", "declined"),
        ("RSVP", "❌", "declined"),
        ("RSVP status", "Waiting List", "waiting"),
        ("Party RSVP (by 3 May)", "Regretfully declines", "declined"),
        ("Can you attend?", "Sorry, can't make it", "declined"),
        ("Will you be there?", "No I can’t come", "declined"),
        ("Are you coming to game night on Friday 29th?", "No", "declined"),
        ("Coming?", "FALSE", "declined"),
        ("Zusage", "nein", "declined"),
        ("Nimmst du teil?", "Leider nein", "declined"),
        ("Statut", "Annulé", "cancelled"),
        ("Serez-vous présent(e) ?", "Non", "declined"),
        ("¿Vas a asistir?", "No puedo", "declined"),
        ("Czy będziesz?", "Nie", "declined"),
        ("ご出欠", "欠席", "declined"),
        ("您是否参加？", "不参加", "declined"),
        ("هل ستحضر؟", "لا", "declined"),
        ("क्या आप आएंगे?", "नहीं", "declined"),
        ("Refunded", "yes", "refunded"),
        ("Unable to attend?", "Yes", "declined"),
    ],
)
def test_a_plain_no_leaves_a_guest_out_and_the_note_undoes_it(heading, value, reason):
    text = f"Name;{heading}\nAda;\nBo;{value}"
    assert (names(text), left_out(text)) == (["Ada"], [("Bo", reason)])
    assert f'Left out 1 guest marked as {reason}: "Bo".' in notes(text)
    assert names(text, **with_choice(text, "rsvp")) == ["Ada", "Bo"]


@pytest.mark.parametrize(
    "value",
    [
        *("Maybe", "", "No response", "No problem, see you there", "Will not miss it!", "no confirmado"),
        *(
            "no cancelado",
            "No?",
            "N/A",
            "Not yet",
            "Partially refunded",
            "Yes, can't come",
            "Can't wait",
            "2",
        ),
    ],
)
def test_anything_else_stays_as_unsure(value):
    text = f"Name;RSVP\nAda;Yes, but late\nBo;{value}"
    assert (names(text), unsure(text)) == (["Ada", "Bo"], ["Bo"])
    assert '"Bo"' in notes(text)


@pytest.mark.parametrize(
    ("heading", "value"),
    [
        *((heading, "No") for heading in ("Paid", "Payment confirmed", "Checked in", "Coming by car?")),
        *(
            (heading, "No")
            for heading in ("Will your guest attend?", "Staying for dinner?", "Joining the raffle?")
        ),
        ("Photo consent", "Declined"),
        ("Payment status", "Waiting"),
        ("Ticket type", "Waitlist"),
        ("Will you come to Sam's do?", "No"),
    ],
)
def test_another_column_leaves_nobody_out_until_it_is_chosen(heading, value):
    text = f"Name;{heading}\nAda;Yes\nBo;{value}"
    assert names(text) == ["Ada", "Bo"]
    assert heading in notes(text)
    assert names(text, rsvp=heading) == ["Ada"]


@pytest.mark.parametrize(
    "columns",
    [
        "State\nAda,NE\nBo,TX",
        "Unable to attend?\nAda,No\nBo,",
        "Refunded\nAda,0.00\nBo,0.00",
        "Status\nAda,Gold\nBo,",
    ],
)
def test_columns_that_only_look_like_noes_are_quiet(columns):
    assert (names(f"Name,{columns}"), "says no" in notes(f"Name,{columns}")) == (["Ada", "Bo"], False)


def test_of_several_questions_the_note_says_whom_the_choice_affects():
    text = "Name,Attending Friday,Attending Saturday\nAda,Yes,Yes\nBo,No,Yes\nCy,Yes,No\nDee,No,No"
    assert (names(text), unsure(text)) == (["Ada", "Bo", "Cy"], ["Bo", "Cy"])
    assert '"Bo" ("No" / "Yes")' in notes(text)
    assert names(text, rsvp="B") == ["Ada", "Cy"]
    assert names(text, rsvp="Attending Saturday") == ["Ada", "Bo"]
    assert refusal(text, rsvp="Sunday").option == "rsvp"


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (("1/12/2026 9:00", "3/12/2026 8:00"), ["Bo"]),
        (("2026-12-03 9:00", "2026-12-01 9:00"), ["Ada", "Bo"]),
        (("12/1/2026 1:00 PM", "12/1/2026 9:00 AM"), ["Ada", "Bo"]),
        (("2/1/2026", "1/2/2026"), ["Bo"]),  # either may be the later, so the lower row is
    ],
)
def test_a_later_answer_replaces_an_earlier_one(times, expected):
    text = "Timestamp,Name,Email,RSVP\n{},Ada,a@x.org,Yes\n,Bo,a@x.org,Yes\n{},ada,A@x.org,No".format(*times)
    assert names(text) == expected
    assert "later answer" in notes(text)
    assert len(names(text, rsvp="none")) == 3


def test_namesakes_and_a_buyers_tickets_all_stay():
    assert len(names("Name,Email,RSVP\nAda,a@x.org,Yes\nAda,b@x.org,Yes\nAda,,Yes\nAda,,Yes")) == 4
    assert len(names("Order #,Name,Email,Status\n7,Ada,a@x.org,Attending\n7,Ada,a@x.org,Attending")) == 2


def test_a_list_where_nobody_comes_says_why():
    assert "marked as declined" in str(refusal("Name,RSVP\nAda,No"))
    assert "--rsvp none" in str(refusal("Name,RSVP\nAda,No"))


@pytest.mark.parametrize(
    ("text", "option", "expected"),
    [
        (
            "First,Last,Spouse first name,Spouse last name\nIda,Moss,Otto,Brandt\nPia,Lund,,",
            "column",
            ["Ida Moss", "Otto Brandt", "Pia Lund"],
        ),
        ("Name,+1\nIda,Otto\nPia,", "column", ["Ida", "Otto", "Pia"]),
        ("Name,Who are you bringing?\nIda,Otto\nPia,", "column", ["Ida", "Otto", "Pia"]),
        ("Name,Party\nIda,otto brandt\nPia,", "column", ["Ida", "otto brandt", "Pia"]),
        ("Name,Tickets\nIda,2\nPia,1", "seats", ["Ida", "Ida +1", "Pia"]),
        ("Name,Party size\nIda,1\nPia,3", "seats", ["Ida", "Pia", "Pia +1", "Pia +2"]),
        ("Name,Number of guests\nIda,2\nPia,1", "seats", ["Ida", "Ida +1", "Pia"]),
        ("Name,Heads\nIda,2\nPia,1", "seats", ["Ida", "Ida +1", "Pia"]),
        ("Name,Guests\nIda,1\nPia,0", "plus-ones", ["Ida", "Ida +1", "Pia"]),
        ("Name,Plus one?\nIda,Yes\nPia,No", "plus-ones", ["Ida", "Ida +1", "Pia"]),
    ],
)
def test_more_people_are_named_with_the_option_that_seats_them(text, option, expected):
    assert len(names(text)) == 2
    options = with_choice(text, option)
    assert (names(text, **options), notes(text, **options)) == (expected, "")


def test_tables_under_another_heading_are_named():
    column = "Group\nIda,A\nPia,A\nRex,B"
    text = f"Name,{column}"
    assert seats(text, **with_choice(text, "tables")) == [("Ida", "A"), ("Pia", "A"), ("Rex", "B")]


def test_the_lists_tables_can_be_set_aside():
    assert (seats("Name,Table\nIda,1", tables="none"), notes("Name,Table\nIda,1", tables="none")) == (
        [("Ida", None)],
        "",
    )


def test_a_struck_row_stays_and_is_named():
    workbook = openpyxl.Workbook()
    for row in ([], [None, "Name"], [None, "Ada"], [None, "Bo"]):
        workbook.active.append(row)
    workbook.active["B4"].font = openpyxl.styles.Font(strike=True)
    assert (names(saved(workbook)), unsure(saved(workbook))) == (["Ada", "Bo"], ["Bo"])
    assert 'struck through: "Bo" (row 4)' in notes(saved(workbook))


@pytest.mark.parametrize(
    "text",
    [
        "In:\nAda\nCy\n\nOut:\nBo",
        "IN\nAda\nCy\nOUT\nBo",
        "*Coming (2)*\n1. Ada\n2. Cy\n*Can't make it (1)*\n1. Bo",
        "Not coming\nBo\nComing\nAda\nCy",
        "In: Ada, Cy\nOut: Bo",
        "Dabei:\nAda\nCy\nAbgesagt:\nBo",
        "Ada - yes\nBo - no\nCy (yes)",
        "Ada: I'm in!\nBo: sorry, can't make it\nCy: yes",
        "Ada ✅\nBo ❌\nCy 👍🏽",
        "✔️ Ada\n✖️ Bo\n✔️ Cy",
        "Ada yes\nBo no\nCy yes",
        "Ada, yes\nBo, no\nCy, yes",
        "The Red Lion, Friday 7pm\nWho's in?\n1) Ada\n2) Bo (out)\n3) Cy\n4)",
    ],
)
def test_common_ways_of_typing_who_is_coming(text):
    assert (names(text), left_out(text), unsure(text)) == (["Ada", "Cy"], [("Bo", "declined")], [])
    assert sorted(names(text, rsvp="none")) == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    "first", ["The Red Lion", "Penny Drop 🎲\nAdd your name", "Hi all, add yourselves:\nMax 12"]
)
@pytest.mark.parametrize("mark", ["{}. ", "{} ", "{}\ufe0f\u20e3 "])
def test_words_above_a_numbered_list_are_skipped_and_named(first, mark):
    text = "\n".join([first, *(mark.format(n) + name for n, name in enumerate(["Ada", "Bo", "Cy"], 1))])
    assert names(text) == ["Ada", "Bo", "Cy"]
    assert first.split("\n")[0] in notes(text)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Alice & Brian",
            "Alice and Brian",
            "Alice/Brian",
            "Carol +1",
            "Carol plus one",
            "Carol x2",
            "Carol (2)",
        ),
        *(
            "Ren&eacute;",
            "O&#039;Tarrow",
            "see you there",
            "Sounds good",
            "me too",
            "Is there parking?",
            "👍",
        ),
        *("Eve - running late", "~Eve~", "Eve 555-123-4567", "Friday 7pm", "Yes", "私も参加します！"),
    ],
)
def test_a_line_that_is_no_plain_name_is_seated_as_it_is_with_a_note(line):
    text = f"Ada Moss\nBo Chen\n{line}\nCy Dunn"
    assert (names(text)[2], unsure(text)) == (line, [line])
    assert line in notes(text)


@pytest.mark.parametrize(
    "line",
    ["Eve (maybe)", "Eve?", "Maybe:\nEve"],
)
def test_a_doubtful_guest_is_seated_under_their_name(line):
    assert unsure(f"Ada\n{line}") == ["Eve"]


@pytest.mark.parametrize(
    "guests",
    [
        "Ada van der Berg\nMaría de la Cruz\nDr. Bo Chen, Jr.\nJean-Luc d'Arc\nWill May\nAda N.\nGuest 7",
        "ada moss\nbo chen",
    ],
)
def test_ordinary_names_are_quiet(guests):
    assert (names(guests), notes(guests)) == (guests.split("\n"), "")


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
    assert "more than one person" in run("cards", "Ada,Bo").err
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

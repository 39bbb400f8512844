"""Who is left out without a question: those whose answer is a plain no."""

import pytest

from tests.guests.helpers import left_out, names, notes, outcomes, refusal


@pytest.mark.parametrize(
    ("heading", "value"),
    [
        ("Attendee Status", "Not Attending"),
        ("approval_status", "pending_approval"),
        ("Order status", "Order refunded"),
        ("Status", "Canceled"),
        ("Status", "No"),
        ("RSVP", "No"),
        ("RSVP", "No, thank you"),
        ("RSVP", "❌"),
        ("RSVP status", "Waiting List"),
        ("Party RSVP (by 3 May)", "Regretfully declines"),
        ("Can you attend?", "Sorry, can't make it"),
        ("Will you be there?", "No I can’t come"),
        ("Are you coming to game night on Friday 29th?", "No"),
        ("Coming?", "FALSE"),
        ("Zusage", "nein"),
        ("Nimmst du teil?", "Leider nein"),
        ("Statut", "Annulé"),
        ("Serez-vous présent(e) ?", "Non"),
        ("¿Vas a asistir?", "No puedo"),
        ("Czy będziesz?", "Nie"),
        ("ご出欠", "欠席"),
        ("您是否参加？", "不参加"),
        ("هل ستحضر؟", "لا"),
        ("क्या आप आएंगे?", "नहीं"),
        ("Refunded", "yes"),
        ("Unable to attend?", "Yes"),
        ("RSVP", "Regretfully Decline"),
    ],
)
def test_a_plain_no_leaves_a_guest_out_and_the_note_undoes_it(heading, value):
    yes = "" if heading in ("Refunded", "Unable to attend?") else "Joyfully Accept"
    text = f"Name;{heading}\nAda;{yes}\nBo;{value}"
    assert (names(text), left_out(text)) == (["Ada"], ["Bo"])
    assert '(marked as not coming): "Bo". --rsvp none keeps everyone.' in notes(text)
    assert names(text, rsvp="none") == ["Ada", "Bo"]


@pytest.mark.parametrize(
    "heading", ["Paid", "Checked in", "Vegetarian?", "Staying for dinner?", "Photo consent", "State"]
)
def test_another_column_leaves_nobody_out_until_it_is_chosen(heading):
    text = f"Name;{heading}\nAda;Yes\nBo;No"
    assert (names(text), names(text, rsvp=heading)) == (["Ada", "Bo"], ["Ada"])
    assert notes(text) == f'Columns not used: "{heading}".'


@pytest.mark.parametrize("columns", ["Unable to attend?\nAda,No\nBo,", "Refunded\nAda,0.00\nBo,0.00"])
def test_columns_that_only_look_like_noes_are_quiet(columns):
    assert names(f"Name,{columns}") == ["Ada", "Bo"]


def test_the_blanks_of_a_chosen_column_of_ticks_are_left_out():
    assert left_out("Name,Friday\nAda,✓\nBo,\nCy,x", rsvp="Friday") == ["Bo"]


def test_a_form_that_was_sent_twice_is_asked_about():
    text = "Name,Email,RSVP,Extra\nAda,a@x.example,yes,2\nBo,b@x.example,yes,0\nada,A@x.example,Yes,1"
    both = ["Ada", "Ada +1", "Ada +2", "Bo", "ada", "ada +1"]
    assert outcomes(text, plus_ones="Extra") == [both[3:], both]
    assert outcomes(text.replace("Yes,1", "Yes,2"), seats="Extra", leave_out=("Bo",))[0] == both[:2]


def test_namesakes_and_a_buyers_tickets_all_stay():
    assert len(names("Name,Email,RSVP\nAda,a@x.org,Yes\nAda,,Yes\nAda,,Yes\nAda,b@x.org,Yes")) == 4
    assert len(names("Order #,Name,Email,Status\n7,Ada,a@x.org,Attending\n7,Ada,a@x.org,Attending")) == 2


def test_a_list_where_nobody_comes_says_why():
    assert "marked as not coming" in str(refusal("Name,RSVP\nAda,No"))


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
        "1) Ada\n2) Bo (out)\n3) Cy\n4)",
    ],
)
def test_common_ways_of_typing_who_is_coming(text):
    assert (names(text), "Bo" in left_out(text)) == (["Ada", "Cy"], True)
    assert sorted(names(text, rsvp="none")) == ["Ada", "Bo", "Cy"]

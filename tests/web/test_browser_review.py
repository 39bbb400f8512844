"""The one look at a list."""

import pytest

from tests.guests.helpers import xlsx
from tests.needs import LISTS
from tests.pdfs import Pdf
from tests.web.journeys import (
    accept,
    add_names,
    choose_file,
    downloaded,
    edit_guest,
    faults_of,
    names_box,
    press,
    seats,
    tick_of,
)
from tests.web.serving import paste

REPLIES = b"Name,RSVP,Partner\nAda Moss,yes,Al Moss\nBo Chen,no,\nCy Young,maybe,\nDee & Eve,yes,\nTotal,,\n"
SAMS = (
    "Name,Phone,Plus ones\nSam Lee,555-0100,0\nAda Moss,555-0101,0\nBo Chen,555-0102,0\nSam Lee,555-0105,1\n"
)


def choose(page, data, name="replies.csv"):
    choose_file(page, "Choose a guest list", name, data if isinstance(data, bytes) else data.encode())


@pytest.fixture
def counts(expect):
    return lambda page, count: expect(page.locator("#print-review-accept")).to_have_text(
        f"Seat these {count} players"
    )


def test_every_doubt_is_on_one_screen_and_a_newer_export_marks_only_what_is_new(page, expect, seated, counts):
    review, marked = page.locator("#print-review"), page.locator("#print-review-rows .in-doubt bdi")
    choose(page, REPLIES)
    counts(page, 3)
    expect(marked).to_have_text(["Dee & Eve", "Total"])
    expect(review.locator(".column.in-doubt")).to_contain_text("Al Moss")
    press(page, "Download the PDF")
    expect(review.locator("h3")).to_be_focused()
    press(page, "Change to Dee · Eve")
    counts(page, 4)
    review.get_by_role("checkbox", name="maybe").uncheck()
    expect(tick_of(page, "Cy Young")).not_to_be_checked()
    tick_of(page, "Bo Chen").check()
    page.reload()
    counts(page, 4)
    accept(page)
    dialog = edit_guest(page, "Ada Moss")
    dialog.get_by_label("Player").fill("Ada Mossé")
    dialog.get_by_role("button", name="Add a plus-one").click()
    seated(page, everyone := ["Ada Mossé", "Ada Mossé +1", "Bo Chen", "Dee", "Eve"])
    text = Pdf(downloaded(page, "Download the PDF")[1]).text
    assert [name for name in [*everyone, "Cy"] if name in text] == everyone

    choose(page, REPLIES + b"Fay Wu,maybe,\nGus/Hal,yes,\n", "newer.csv")
    expect(review.locator(".in-doubt")).to_have_count(1)
    review.locator("li", has_text="Gus/Hal").get_by_role("button", name="Correct").click()
    page.get_by_label("One guest on each line").fill("Gus Roy\nHal Day")
    accept(page)
    expect(page.locator("#print-roster")).to_contain_text("7 players")
    assert {*everyone, "Gus Roy", "Hal Day"} == set(seats(page))


def test_it_reopens_from_the_lists_name_as_the_roster_now_is(served_page, expect, seated, counts):
    page = served_page
    choose(page, "Name,RSVP,Partner\nAda Moss,yes,Al Moss\nBo Chen,yes,\nCy Young,yes,")
    accept(page)
    edit_guest(page, "Bo Chen").get_by_role("button", name="Remove").click()
    press(page, "replies.csv")
    expect(tick_of(page, "Bo Chen")).not_to_be_checked()
    page.get_by_label("Partner").select_option(label="Another guest")
    accept(page)  # while that is still being read
    seated(page, ["Ada Moss", "Cy Young", "Al Moss"])
    press(page, "Undo")
    seated(page, ["Ada Moss", "Cy Young"])
    press(page, "replies.csv")
    tick_of(page, "Ada Moss").uncheck()
    press(page, "Cancel")
    seated(page, ["Ada Moss", "Cy Young"])


def test_a_doubtful_spelling_and_a_sheet_can_be_chosen_and_changed(served_page, expect, seated, counts):
    page = served_page
    choose(page, "Name,RSVP\nSøren,yes\nJosé,yes\nAda,no".encode("cp1252"))
    page.get_by_role("radio", name="Sřren").check()
    accept(page)
    seated(page, ["Sřren", "José"])
    press(page, "replies.csv")
    page.get_by_role("radio", name="Søren").check()
    accept(page)
    seated(page, ["José", "Søren"])
    press(page, "Clear")
    choose(page, xlsx(Family=[["Name"], ["Ada Moss"]], Friends=[["Bo Chen"], ["Cy Lee"]]), "list.xlsx")
    page.get_by_role("radio", name="Friends").check()
    counts(page, 2)
    page.get_by_role("radio", name="All the sheets").check()
    counts(page, 3)


def test_a_choice_is_not_kept_for_another_paste_and_cancel_gives_the_text_back(served_page, expect, seated):
    page = served_page
    paste(page, names_box(page), "Moss, Ada\nChen, Bo")
    press(page, "Cancel")
    expect(names_box(page)).to_have_value("Moss, Ada\nChen, Bo")
    names_box(page).press("Enter")
    page.get_by_role("radio", name="2 players: Ada Moss · Bo Chen").check()
    accept(page)
    seated(page, ["Ada Moss", "Bo Chen"])
    paste(page, names_box(page), "Cy, Dee\nEve, Fay")
    expect(page.locator("#print-review")).to_contain_text("Which of these are the guests?")


@pytest.mark.parametrize("text", ["Total", "not coming"])
def test_the_reader_has_the_last_word_on_a_typed_name(served_page, expect, seated, text):
    names_box(served_page).press_sequentially(f"Ada\n{text}\nBo\n")
    expect(tick_of(served_page, text)).not_to_be_checked()
    seated(served_page, ["Ada", "Bo"])


def test_a_phone_number_tells_namesakes_apart_and_a_typed_latecomer_is_seated_once(
    served_page, expect, seated
):
    page = served_page
    choose(page, SAMS)
    page.get_by_label("Plus ones").select_option(label="Plus-ones")
    accept(page)
    add_names(page, ["Eva Strauß"])
    downloaded(page, "Download the PDF")
    before = seats(page)
    choose(page, SAMS.replace("Sam Lee,555-0100,0\n", "") + "EVA STRAUSS,555-0109,0\nGus Hale,555-0110,0")
    expect(page.locator("#print-review-changes")).to_contain_text(
        "Now coming: Gus Hale\nNo longer coming: Sam Lee"
    )
    accept(page)
    expect(page.locator("#print-roster")).to_contain_text("6 players")
    after = seats(page)
    assert [after[name] for name in ("Sam Lee", "Sam Lee +1", "Eva Strauß")] == [
        before[name] for name in ("Sam Lee +1", "Sam Lee +1", "Eva Strauß")
    ]


@pytest.mark.parametrize("pair", ["declined", "plus-one"])
def test_the_namesake_who_stays_keeps_his_seat(served_page, expect, pair):
    page = served_page
    choose(page, (LISTS / f"newer-lists/{pair}-before.csv").read_bytes())
    accept(page)
    downloaded(page, "Download the PDF")
    before = seats(page)  # of two namesakes, it has the later one
    choose(page, (LISTS / f"newer-lists/{pair}-after.csv").read_bytes())
    expect(page.locator("#print-review-changes")).to_contain_text("No longer coming: Sam Lee")
    accept(page)
    expect(page.locator(".tables").get_by_role("button", name="Sam Lee", exact=True)).to_have_count(1)
    assert seats(page) == before


def test_the_host_says_which_namesake_it_is_where_no_cell_does(served_page, expect, seated):
    page = served_page
    choose(page, "Ada\nSam\nBo\nSam", "list.txt")
    edit_guest(page, "Sam").get_by_label("Player").fill("Sam A")
    page.keyboard.press("Enter")
    choose(page, "Ada\nBo\nSam", "list.txt")
    press(page, "Seat these")
    expect(page.get_by_label("Which Sam is this?")).to_be_focused()
    page.get_by_label("Which Sam is this?").select_option(index=1)
    accept(page)
    seated(page, ["Ada", "Sam A", "Bo"])


def test_two_thousand_rows_on_a_phone(axe, served_page, expect, counts):
    page = served_page
    page.set_viewport_size({"width": 390, "height": 664})
    names = [f"Ada Mo{a}{b}{c}" for a in "abcdefghij" for b in "abcdefghij" for c in "abcdefghijklmnopqrst"]
    choose(page, "\n".join(["Name,RSVP", *(f"{name},yes" for name in names), "Bo & Cy,yes"]))
    counts(page, "2,001")
    expect(page.locator("#print-review-accept")).to_be_in_viewport(ratio=1)
    press(page, "To check: 1")
    expect(tick_of(page, "Bo & Cy")).to_be_in_viewport()
    page.locator("#print-review-rows input").last.uncheck()
    counts(page, "2,000")
    expect(page.locator("#print-review-accept")).to_be_in_viewport(ratio=1)
    accept(page)
    expect(page.locator(".left-out bdi")).to_have_text([names[-1]])
    choose(page, REPLIES)
    page.locator("#print-review").wait_for()
    page.evaluate(axe)
    assert faults_of(page) == []


def test_plus_ones_are_proposed_and_a_total_is_no_answer(served_page, expect):
    rows = [
        "Name,RSVP,Plus One",
        "Ada Moss,Yes,Tom Hardy",
        "Bo Lin,Yes,Yes",
        "Cy Roy,No,No",
        "Dee Kim,Yes,No",
    ]
    choose(served_page, "\n".join([*rows, "Total,3,2"]))
    expect(served_page.get_by_role("button", name="Seat these 5 players")).to_be_visible()
    expect(served_page.locator('[id^="review-answer-"]')).to_have_count(2)

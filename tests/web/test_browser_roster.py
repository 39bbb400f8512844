"""Getting guests into the roster, and changing one of them."""

from tests.pdfs import Pdf
from tests.web.journeys import (
    add_names,
    choose_file,
    downloaded,
    edit_guest,
    names_box,
    open_folds,
    press,
    seats,
)
from tests.web.serving import paste

REPLIES = b"Name,RSVP,Partner\nAda Moss,yes,Al Moss\nBo Chen,no,\nCy Young,maybe,\nDee & Eve,yes,\n"
NAMES = [f"{first} {last}" for first in ["Ada", "Bo", "Cy", "Dee", "Eve"] for last in ["Moss", "Chen"]]


def act(page, name, action):
    page.get_by_role("group", name=name).get_by_role("button", name=action, exact=True).click()


def test_each_doubt_is_one_press_and_a_newer_export_asks_only_about_what_is_new(page, expect, seated):
    question = page.locator("#print-question")
    choose_file(page, "Choose a guest list", "replies.csv", REPLIES)
    expect(question.locator("table")).to_contain_text("Al Moss")
    expect(page.locator("#print-makes")).to_have_text("Waiting for your answer")
    press(page, "Download the PDF")
    expect(question.get_by_role("heading")).to_be_focused()
    press(page, "Not used")
    act(page, "Dee & Eve", "Seat Dee · Eve")
    act(page, "maybe", "Not coming")
    seated(page, ["Ada Moss", "Dee", "Eve"])
    act(page, "Bo Chen", "Bring back")
    dialog = edit_guest(page, "Ada Moss")
    dialog.get_by_label("Player").fill("Ada Mossé")
    dialog.get_by_role("button", name="Add a plus-one").click()
    seated(page, everyone := ["Ada Mossé", "Ada Mossé +1", "Bo Chen", "Dee", "Eve"])
    text = Pdf(downloaded(page, "Download the PDF")[1]).text
    assert [name for name in [*everyone, "Cy"] if name in text] == everyone
    choose_file(page, "Choose a guest list", "newer.csv", REPLIES + b"Fay Wu,maybe,\nGus/Hal,yes,\n")
    expect(question.locator("li > bdi")).to_have_text(["Gus/Hal"])
    act(page, "Gus/Hal", "Correct")
    page.get_by_label("One guest on each line").fill("Gus Roy\nHal Day")
    press(page, "Done")
    expect(page.locator("#print-roster")).to_contain_text("7 players")
    assert {*everyone, "Gus Roy", "Hal Day"} == set(seats(page))


def test_a_name_that_is_being_typed_counts_and_a_removed_guest_stays_out(served_page, expect, seated):
    page = served_page
    names_box(page).press_sequentially("Dan\nBo, Cy\n")
    seated(page, ["Dan", "Bo", "Cy"])
    edit_guest(page, "Dan").get_by_role("button", name="Remove").click()
    names_box(page).press_sequentially("Daniela")
    seated(page, ["Bo", "Cy", "Daniela"])
    assert "Daniela" in Pdf(downloaded(page, "Download the PDF")[1]).text
    expect(names_box(page)).to_have_value("")
    expect(page.locator(".left-out bdi")).to_have_text(["Dan"])


def test_typed_names_are_kept_apart_or_together_from_either_row(served_page, expect):
    page = served_page
    add_names(page, NAMES[:8])
    edit_guest(page, "Ada Chen").get_by_label("Keep apart from").select_option(label="Ada Moss")
    press(page, "Done")
    edit_guest(page, "Bo Moss").get_by_label("Keep together with").select_option(label="Dee Chen")
    press(page, "Done")
    downloaded(page, "Download the PDF")
    at = seats(page)
    assert (at["Ada Moss"] != at["Ada Chen"], at["Bo Moss"] == at["Dee Chen"]) == (True, True)
    expect(edit_guest(page, "Ada Moss").get_by_label("Keep apart from").locator(":checked")).to_have_text(
        "Ada Chen"
    )


def test_a_columns_role_and_the_encoding_can_be_changed(served_page, seated):
    page = served_page
    data = "Name,RSVP\nŁukasz Wałęsa,yes\nBo Chen,no\n".encode("cp1250")
    choose_file(page, "Choose a guest list", "old.csv", data)
    page.get_by_text("Wrong columns").click()
    page.get_by_label("Encoding").select_option("cp1251")
    seated(page, ["Јukasz Waікsa"])
    page.get_by_label("Encoding").select_option("cp1250")
    seated(page, ["Łukasz Wałęsa"])
    page.get_by_label("RSVP").select_option(label="Not used")
    seated(page, ["Łukasz Wałęsa", "Bo Chen"])


def test_a_doubtful_spelling_is_asked_about(served_page, expect, seated):
    page = served_page
    data = "Name,RSVP\nSøren,yes\nJosé,yes\nAda,no".encode("cp1252")
    choose_file(page, "Choose a guest list", "old.csv", data)
    expect(page.get_by_role("heading", name="Which spelling is right?")).to_be_visible()
    page.get_by_role("button", name="Sřren").click()
    seated(page, ["Sřren", "José"])
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Søren").click()
    seated(page, ["Søren", "José"])


def test_an_answer_is_not_kept_for_another_paste_and_cancel_gives_the_text_back(served_page, expect, seated):
    page = served_page
    paste(page, names_box(page), "Moss, Ada\nChen, Bo")
    press(page, "Cancel")
    expect(names_box(page)).to_have_value("Moss, Ada\nChen, Bo")
    names_box(page).press("Enter")
    press(page, "2 players: Ada Moss · Bo Chen")
    seated(page, ["Ada Moss", "Bo Chen"])
    paste(page, names_box(page), "Cy, Dee\nEve, Fay")
    expect(page.locator("#print-question")).to_contain_text("Which of these are the guests?")


def test_a_file_that_fails_is_never_part_of_the_night(served_page, expect, seated):
    page = served_page
    choose_file(page, "Choose a guest list", "wrong.pdf", b"%PDF-1.7\n\x00\x01")
    expect(page.locator("#print-refused")).not_to_be_empty()
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    add_names(page, ["Ada Moss", "Bo Chen"])
    assert "Bo Chen" in Pdf(downloaded(page, "Download the PDF")[1]).text
    expect(page.locator("#print-refused")).to_be_empty()
    add_names(page, ["ada moss"])
    expect(page.locator(".namesakes")).to_contain_text("ada moss")


def test_leaving_everybody_out_is_said(served_page, expect):
    add_names(served_page, ["Ada - no", "Bo - no"])
    expect(served_page.locator("#print-nobody")).to_contain_text("Everybody is left out")


def test_a_double_click_saves_once(served_page):
    page, saved = served_page, []
    names_box(page).press_sequentially("Ada\nBo")
    page.on("download", lambda file: saved.append(file))
    with page.expect_download():
        page.get_by_role("button", name="Download the PDF").dblclick()
    page.reload()
    assert len(saved) == 1


def test_a_table_too_large_for_cards_offers_the_score_sheet(served_page, expect):
    page = served_page
    add_names(page, ["Name,Table", *(f"{name},1" for name in NAMES[:6])])
    press(page, "Use the score sheet")
    expect(page.locator("#print-makes")).to_have_text("Score sheet, 1 page")


def test_a_night_is_the_commands_and_is_changed_by_keyboard(served_page, expect, run, here):
    page = served_page
    add_names(page, NAMES)
    open_folds(page)
    page.get_by_role("group", name="Games").get_by_label("3").check()
    expect(page.get_by_text("Pairs who meet twice or more")).to_be_visible()
    run("cards", *NAMES, "--games", 3, "-o", "same.pdf")
    assert downloaded(page, "Download the PDF")[1] == (here / "same.pdf").read_bytes()
    page.locator(".tables").get_by_role("button", name="Ada Moss").press("Enter")
    for key in ("Tab", "ArrowDown", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".tables dd").nth(1)).to_contain_text("Ada Moss")
    expect(page.locator(".tables").get_by_role("button", name="Ada Moss")).to_be_focused()

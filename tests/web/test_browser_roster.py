"""Getting guests into the roster, and changing one of them."""

from tests.pdfs import Pdf
from tests.web.journeys import (
    accept,
    add_names,
    choose_file,
    downloaded,
    edit_guest,
    names_box,
    open_folds,
    press,
    seats,
)

NAMES = [f"{first} {last}" for first in ["Ada", "Bo", "Cy", "Dee", "Eve"] for last in ["Moss", "Chen"]]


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


def test_a_file_that_fails_is_never_part_of_the_night(served_page, expect, seated):
    page = served_page
    choose_file(page, "Choose a guest list", "wrong.pdf", b"%PDF-1.7\n\x00\x01")
    expect(page.locator("#print-refused")).not_to_be_empty()
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    add_names(page, ["Ada Moss", "Bo Chen"])
    assert "Bo Chen" in Pdf(downloaded(page, "Download the PDF")[1]).text
    expect(page.locator("#print-refused")).to_be_empty()
    add_names(page, ["ada moss"])
    expect(page.locator(".namesakes")).to_contain_text("Ada Moss")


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
    accept(page)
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

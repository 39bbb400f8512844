"""A host who changes their mind."""

import re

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
    wait_for_preview,
)

FIRST_NAMES = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus"]
NAMES = [f"{first} {last}" for last in ["Moss", "Chen", "Hill"] for first in FIRST_NAMES]
DOWNLOAD = "Download the PDF"


def export(names, noes=()):
    rows = (
        f"{name},{'no' if name in noes else 'yes'},{'x' if name in NAMES[:3] else name}" for name in names
    )
    return "\n".join(["Name,RSVP,Crew", *rows]).encode()


def choose(page, data, name="replies.csv"):
    choose_file(page, "Choose a guest list", name, data)


def rename(page, name, new_name):
    edit_guest(page, name).get_by_label("Player").fill(new_name)
    page.keyboard.press("Enter")


def new_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    wait_for_preview(tab)
    return tab


def test_late_changes_move_nobody_until_the_host_mixes_again(page, expect):
    roster, again = page.locator("#print-roster"), page.locator("#print-again")
    add_names(page, NAMES)
    expect(roster).to_contain_text("21 players, 6 tables")
    first = downloaded(page, DOWNLOAD)[1]
    before = seats(page)
    page.reload()
    expect(roster).to_contain_text("These seats now stay")
    assert downloaded(page, DOWNLOAD)[1] == first
    names_box(page).press_sequentially("Hal Day\nIvy Cho\n")
    edit_guest(page, "Ada Moss").get_by_role("button", name="Remove").click()
    downloaded(page, DOWNLOAD)
    after = seats(page)
    assert {name: table for name, table in before.items() if name != "Ada Moss"}.items() < after.items()
    press(page, "Mix again")
    expect(again).to_contain_text("print them all again")
    page.reload()
    press(page, "Undo")
    expect(again).to_be_empty()
    expect(roster).to_contain_text("These seats now stay")
    assert seats(page) == after


def test_print_again_names_just_what_differs_sheet_by_sheet(served_page, expect):
    page, again = served_page, served_page.locator("#print-again p")
    add_names(page, NAMES)
    open_folds(page)
    page.get_by_label("Add a find-your-table page").check()
    downloaded(page, DOWNLOAD)
    before = seats(page)
    page.get_by_label("Add a find-your-table page").uncheck()
    page.get_by_role("radio", name="Standings").check()
    downloaded(page, DOWNLOAD)
    rename(page, "Cy Chen", "Cy Cheng")
    cards = f"Cards – Print again: {before['Cy Chen']} · Find your table"
    expect(again).to_have_text(["Standings – Print again: Page 1", cards])
    downloaded(page, DOWNLOAD)
    expect(again).to_have_text([cards])
    changed = Pdf(downloaded(page, "Download just those pages")[1])
    assert ["Cy Cheng" in one.text for one in changed.pages] == [True, True]
    expect(again).to_have_count(0)
    page.get_by_role("radio", name="Cards").check()
    expect(page.locator("#print-roster")).to_contain_text("6 tables")
    assert seats(page)["Cy Cheng"] == before["Cy Chen"]


def test_a_newer_export_keeps_corrections_seats_and_wishes_even_after_the_list_is_removed(
    served_page, expect
):
    page = served_page
    choose(page, export(NAMES))
    page.get_by_label("Crew").select_option(label="Keep apart")
    accept(page)
    rename(page, "Gus Hill", "Gus Hills")
    downloaded(page, DOWNLOAD)
    before = seats(page)
    assert len({before[name] for name in NAMES[:3]}) == 3
    choose(page, export(["Hal Day", *NAMES[::-1]], ["Dee Moss"]), "replies (1).csv")
    expect(page.locator("#print-review-changes")).to_contain_text(
        re.compile(r"Now coming: Hal Day\s+No longer coming: Dee Moss")
    )
    expect(page.get_by_label("Crew")).to_have_value("apart")
    accept(page)
    press(page, "Remove this list")
    expect(page.locator("#print-roster")).to_be_hidden()
    choose(page, export(NAMES))
    accept(page)
    expect(page.locator("#print-roster")).to_contain_text("21 players, 6 tables")
    assert seats(page) == before


def test_a_wrong_file_and_clear_can_be_undone_after_a_reload(served_page, expect, seated):
    page = served_page
    choose(page, b"Name\nAda\nBo")
    rename(page, "Bo", "Bob")
    choose(page, b"Name\nMilk\nEggs", "shopping.csv")
    page.get_by_label("Replace them").check()
    accept(page)
    seated(page, ["Milk", "Eggs"])
    press(page, "Clear")
    page.reload()
    for _ in range(2):
        press(page, "Undo")
    seated(page, ["Ada", "Bob"])
    expect(page.locator("#print-review")).to_be_hidden()


def test_a_saved_night_asks_before_it_joins_typed_names_and_is_the_commands_too(
    served_page, expect, run, here
):
    page = served_page
    add_names(page, NAMES)
    open_folds(page)
    page.get_by_label("Event").fill("=Gala, 2")
    page.get_by_role("textbox", name="Date").fill("2027-01-31")
    page.get_by_role("group", name="Games").get_by_label("2").check()
    page.get_by_label("Most at one table").fill("3")
    edit_guest(page, "Ada Moss").get_by_label("Keep apart from").select_option(label="Bo Moss")
    press(page, "Done")
    printed = downloaded(page, DOWNLOAD)[1]
    name, saved = downloaded(page, "Save the seating")
    (here / name).write_bytes(saved)
    run("cards", "--names", name, "-o", "same.pdf")
    assert (here / "same.pdf").read_bytes() == printed
    other = new_tab(page)
    add_names(other, NAMES)
    choose(other, saved, name)
    expect(other.get_by_label("Replace them")).to_be_checked()
    accept(other)
    expect(other.get_by_label("Most at one table")).to_have_value("3")
    expect(other.locator("#print-again")).to_be_empty()
    assert downloaded(other, DOWNLOAD)[1] == printed


def test_a_move_outlasts_another_table_size_or_the_page_says_why_not(served_page, expect):
    page, roster = served_page, served_page.locator("#print-roster")
    add_names(page, NAMES[:12])
    expect(roster).to_contain_text("3 tables")
    edit_guest(page, "Ada Moss").get_by_label("Table").select_option(label="Table 3: swap with Eve Chen")
    press(page, "Done")
    open_folds(page)
    page.get_by_label("Most at one table").fill("3")
    expect(roster).to_contain_text("4 tables")
    assert seats(page)["Ada Moss"] == "Table 3"
    page.get_by_role("radio", name="Score sheet").check()
    page.get_by_label("Most at one table").fill("6")
    expect(roster).to_contain_text("You moved Ada Moss to Table 3, but there is no such table now.")


def test_seats_that_were_fixed_for_cards_offer_one_table_on_a_score_sheet(served_page, expect):
    page, roster = served_page, served_page.locator("#print-roster")
    add_names(page, NAMES[:6])
    downloaded(page, DOWNLOAD)
    page.get_by_role("radio", name="Score sheet").check()
    expect(roster).to_contain_text("fixed for tables of 4")
    press(page, "Seat everyone at one table")
    assert len(Pdf(downloaded(page, DOWNLOAD)[1]).pages) == 1
    page.get_by_role("radio", name="Cards").check()
    expect(page.locator("#print-names-problem")).to_contain_text("Move some of them")
    for name, table in [("Ada Moss", "A new table"), ("Bo Moss", "Table 2")]:
        edit_guest(page, name).get_by_label("Table").select_option(label=table)
        press(page, "Done")
        expect(roster).to_contain_text("2 tables")
    expect(page.locator("#print-names-problem")).to_be_empty()


def test_fewer_games_and_then_as_many_again_are_the_same_seats(served_page):
    page = served_page
    add_names(page, NAMES[:11])
    open_folds(page)
    pdfs = []
    for games in "434":
        page.get_by_role("group", name="Games").get_by_label(games).check()
        pdfs.append(downloaded(page, DOWNLOAD)[1])
    assert pdfs[0] == pdfs[2] != pdfs[1]


def test_names_end_with_the_tab_unless_they_are_kept_and_a_kept_night_is_never_overwritten_unasked(
    served_page, expect, seated
):
    page = served_page
    add_names(page, ["Ada", "Bo"])
    page.goto("about:blank")
    page.go_back()
    seated(page, ["Ada", "Bo"])
    stranger = new_tab(page)
    expect(stranger.locator("#print-roster")).to_be_hidden()
    page.get_by_label("Keep on this device").check()
    add_names(stranger, ["Zed"])
    stranger.get_by_label("Keep on this device").check()
    expect(stranger.locator("#print-other-night")).to_contain_text("Ada · Bo")
    weekly = new_tab(page)
    add_names(weekly, ["Cy"])
    seated(page, ["Ada", "Bo", "Cy"])
    press(page, "Clear")
    seated(weekly, [])
    assert "Ada" not in page.evaluate("JSON.stringify(localStorage)")
    press(page, "Undo")
    seated(weekly, ["Ada", "Bo", "Cy"])
    press(stranger, "Keep this one instead")
    expect(page.get_by_label("Keep on this device")).not_to_be_checked()
    seated(page, ["Ada", "Bo", "Cy"])
    seated(new_tab(page), ["Zed"])


def test_the_rules_are_printed_again_only_for_a_new_table_and_an_empty_one_is_withdrawn(served_page, expect):
    page, again = served_page, served_page.locator("#print-again")
    add_names(page, NAMES[:8])
    page.get_by_label("Add the rules for each table").check()
    assert len(Pdf(downloaded(page, DOWNLOAD)[1]).pages) == 3
    rename(page, "Ada Moss", "Ada M")
    expect(again.locator("p")).to_have_text("Cards – Print again: Table 1")
    add_names(page, ["Hal Day"])
    expect(again.locator("p")).to_have_text("Cards – Print again: Table 1 · Table 3 · Rules (Table 3)")
    downloaded(page, "Download just those pages")
    edit_guest(page, "Hal Day").get_by_role("button", name="Remove").click()
    expect(again).to_have_text("Cards – Take away, since nobody sits there now: Table 3")


def test_a_family_gets_one_score_sheet_in_one_tap(served_page, expect):
    add_names(served_page, NAMES[:5])
    press(served_page, "Use the score sheet")
    expect(served_page.locator("#print-roster h3")).to_have_text("5 players, 1 table")
    expect(served_page.locator("#print-one-board")).to_be_hidden()


def test_a_wish_that_the_printed_seats_do_not_meet_is_shown_with_its_move(served_page, expect):
    page, notice = served_page, served_page.locator("#print-seat-problem")
    page.set_viewport_size({"width": 390, "height": 664})
    add_names(page, NAMES[:20])
    downloaded(page, DOWNLOAD)
    edit_guest(page, "Fay Hill").get_by_label("Keep apart from").select_option(label="Eve Hill")
    press(page, "Done")
    expect(notice).to_contain_text("Eve Hill and Fay Hill are still at one table")
    expect(notice.get_by_role("button")).to_be_in_viewport(ratio=1)
    press(page, "Swap Fay Hill with")
    expect(notice).to_be_empty()
    assert seats(page)["Fay Hill"] != seats(page)["Eve Hill"]
    add_names(page, ["Hal Day"])
    expect(notice).to_contain_text("Hal Day will sit alone")
    notice.get_by_role("button").click()
    expect(notice).to_be_empty()


def test_a_name_that_cannot_be_printed_leads_to_its_guest(served_page, expect):
    page = served_page
    add_names(page, ["Ada", "Bo"])
    rename(page, "Bo", "W" * 150)
    press(page, "Correct WWW")
    page.get_by_role("dialog").get_by_label("Player").fill("Will")
    press(page, "Done")
    expect(page.locator("#print-names-problem")).to_be_empty()

"""A host who changes their mind."""

import re

from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, names_box, wait_for_preview

FIRST_NAMES = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus"]
NAMES = [f"{first} {last}" for last in ["Moss", "Chen", "Hill"] for first in FIRST_NAMES]


def seats(page):
    """Each name's table, as the PDF would have it."""
    tables = page.locator(".tables dt").all_inner_texts()
    names = [row.locator("bdi").all_inner_texts() for row in page.locator(".tables dd").all()]
    return {name: table for table, own in zip(tables, names, strict=True) for name in own}


def export(names, noes=()):
    rows = (f"{name},{'no' if name in noes else 'yes'},{'x' * (name in NAMES[:3])}" for name in names)
    return "\n".join(["Name,RSVP,Crew", *rows]).encode()


def test_late_changes_move_nobody_until_the_host_mixes_again(page, expect):
    roster = page.locator("#print-roster")
    names_box(page).fill("\n".join(NAMES))
    expect(roster).to_contain_text("21 players")
    first = downloaded(page, "Download the PDF")[1]
    before = seats(page)
    page.reload()
    expect(roster).to_contain_text("These seats now stay")
    assert downloaded(page, "Download the PDF")[1] == first
    names_box(page).press("ControlOrMeta+Home")
    names_box(page).press_sequentially("Hal Day\nIvy Cho\n")
    expect(roster).to_contain_text("23 players")
    roster.get_by_role("button", name="Ada Moss").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(roster).to_contain_text("22 players")
    after = seats(page)
    assert {name: table for name, table in before.items() if name != "Ada Moss"}.items() < after.items()
    changed = sorted({before["Ada Moss"], after["Hal Day"], after["Ivy Cho"]})
    expect(page.locator("#print-again")).to_have_text(f"Print again: {' · '.join(changed)}")
    page.get_by_role("button", name="Mix again").click()
    expect(page.locator("#print-again")).to_contain_text("print them all again")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#print-again")).to_contain_text("Print again: ")
    assert seats(page) == after


def test_an_updated_export_keeps_the_seats_and_the_wishes(served_page, expect):
    page = served_page
    choose_file(page, "Choose a guest list", "replies.csv", export(NAMES))
    page.get_by_label("Crew").select_option(label="Keep apart")
    downloaded(page, "Download the PDF")
    before = seats(page)
    assert len({before[name] for name in NAMES[:3]}) == 3
    choose_file(
        page, "Choose a guest list", "replies (1).csv", export(["Hal Day", *NAMES[::-1]], ["Dee Moss"])
    )
    expect(page.locator("#print-update")).to_contain_text(
        re.compile(r"Now coming: Hal Day\s+No longer coming: Dee Moss")
    )
    expect(page.get_by_label("Crew")).to_have_value("apart")
    del before["Dee Moss"]
    assert before.items() < seats(page).items()


def test_the_whole_night_is_saved_and_one_table_stays_unnumbered(served_page, expect):
    page = served_page
    page.get_by_role("radio", name="Score sheet").check()
    names_box(page).fill("Ada\nBo\nCy")
    page.get_by_label("Event").fill("=Gala, 2")
    page.get_by_label("Date").fill("2027-01-31")
    page.get_by_text("A bigger night").click()
    page.get_by_role("group", name="Rounds in a game").get_by_label("3").check()
    page.get_by_label("Most at one table").fill("3")
    printed = downloaded(page, "Download the PDF")[1]
    name, saved = downloaded(page, "Save the seating")
    assert saved.decode("utf-8-sig").startswith("Name,Table,")
    other = page.context.new_page()
    other.goto(page.url)
    choose_file(other, "Choose a guest list", name, saved)
    expect(other.get_by_label("Most at one table")).to_have_value("3")
    assert downloaded(other, "Download the PDF")[1] == printed
    assert "=Gala, 2" in Pdf(printed).text


def test_names_end_with_the_tab_unless_they_are_kept(served_page, expect):
    page = served_page

    def new_tab():
        tab = page.context.new_page()
        tab.goto(page.url)
        wait_for_preview(tab)
        return tab

    names_box(page).fill("Ada\nBo")
    page.goto("about:blank")
    page.go_back()
    expect(names_box(page)).to_have_value("Ada\nBo")
    stranger = new_tab()
    expect(names_box(stranger)).to_have_value("")
    page.get_by_label("Keep on this device").check()
    names_box(stranger).fill("Another night")
    weekly = new_tab()
    expect(names_box(weekly)).to_have_value("Ada\nBo")
    names_box(weekly).fill("Ada\nBo\nCy")
    expect(page.locator(".tables bdi")).to_have_text(["Ada", "Bo", "Cy"])
    page.get_by_role("button", name="Clear").click()
    assert "Ada" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.get_by_role("button", name="Undo").click()
    expect(names_box(page)).to_have_value("Ada\nBo\nCy")


def test_a_retyped_name_in_a_long_list_is_glimpsed_as_it_will_print(served_page, expect):
    page = served_page
    names_box(page).fill("\n".join(f"{name} {last}" for last in ["Li", "Wu", "Ng"] for name in NAMES))
    expect(page.locator("#print-roster")).to_contain_text("63 players")
    held_back = []

    def hold_the_whole_list(route):
        if "\n" in route.request.post_data_json["text"]:
            held_back.append(route)
        else:
            route.continue_()

    page.route("**/_page/guests", hold_the_whole_list)
    picture = page.locator("#print-preview svg")
    before = picture.inner_html()
    names_box(page).press("ControlOrMeta+Home")
    names_box(page).press("End")
    with page.expect_request(lambda sent: "Bo Moss Wu" in (sent.post_data or "") and "guests" in sent.url):
        names_box(page).press("n")
    glimpse = picture.inner_html()
    assert glimpse != before
    page.wait_for_timeout(100)  # for the route to be handed over
    held_back.pop().continue_()
    expect(page.locator("#print-roster")).to_contain_text("Ada Moss Lin")
    assert picture.inner_html() == glimpse


def test_undoing_clear_keeps_the_names_on_the_device_again(served_page, expect):
    page = served_page
    names_box(page).fill("Ada\nBo")
    page.get_by_label("Keep on this device").check()
    page.locator("#print-clear").click()
    page.locator("#print-unclear").click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(names_box(other)).to_have_value("Ada\nBo")

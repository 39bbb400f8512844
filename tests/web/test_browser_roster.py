import pytest

from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, names_box
from tests.web.serving import paste

REPLIES = b"Name,RSVP,Partner\nAda Moss,yes,Al Moss\nBo Chen,no,\nCy Young,maybe,\nDee & Eve,yes,\n"
NAMES = [f"{first} {last}" for first in ["Ada", "Bo", "Cy", "Dee", "Eve"] for last in ["Moss", "Chen"]]


@pytest.fixture
def seated(expect):
    return lambda page, names: expect(page.locator(".tables bdi")).to_have_text(names)


def edit(page, name):
    page.locator(".tables").get_by_role("button", name=name, exact=True).click()
    return page.get_by_role("dialog")


def act(page, name, action):
    page.get_by_role("group", name=name).get_by_role("button", name=action).click()


def test_the_host_overrules_the_reader_and_can_undo(page, expect, seated):
    choose_file(page, "Choose a guest list", "replies.csv", REPLIES)
    expect(page.locator(".doubts bdi")).to_have_text(["Cy Young", "Dee & Eve"])
    act(page, "Dee & Eve", "Seat Dee · Eve")
    act(page, "Bo Chen", "Bring back")
    act(page, "Cy Young", "Remove")
    seated(page, ["Ada Moss", "Bo Chen", "Dee", "Eve"])
    dialog = edit(page, "Ada Moss")
    dialog.get_by_label("Player").fill("Ada Mossé")
    dialog.get_by_role("button", name="Add a plus-one").click()
    seated(page, everyone := ["Ada Mossé", "Ada Mossé +1", "Bo Chen", "Dee", "Eve"])
    text = Pdf(downloaded(page, "Download the PDF")[1]).text
    assert [name for name in [*everyone, "Cy"] if name in text] == everyone
    page.get_by_role("button", name="Undo").click()
    seated(page, ["Ada Moss", "Bo Chen", "Dee", "Eve"])


def test_a_columns_role_is_changed_in_a_click(served_page, expect, seated):
    page = served_page
    choose_file(page, "Choose a guest list", "replies.csv", REPLIES)
    expect(page.locator("#print-columns")).to_contain_text("Al Moss")
    page.get_by_label("RSVP").select_option(label="Not used")
    seated(page, ["Ada Moss", "Bo Chen", "Cy Young", "Dee & Eve"])
    page.get_by_label("Partner").select_option(label="Another guest")
    seated(page, ["Ada Moss", "Al Moss", "Bo Chen", "Cy Young", "Dee & Eve"])


def test_an_answer_is_not_kept_for_the_next_paste(served_page, seated):
    page = served_page
    paste(page, names_box(page), "Moss, Ada\nChen, Bo")
    page.get_by_role("button", name='"Ada Moss"', exact=True).click()
    seated(page, ["Ada Moss", "Bo Chen"])
    names_box(page).fill("Ada, Bo, Cy")
    seated(page, ["Ada", "Bo", "Cy"])


def test_a_wrong_file_keeps_the_good_list_and_a_name_in_both_stands_out(served_page, expect, seated):
    page = served_page
    choose_file(page, "Choose a guest list", "good.txt", b"Ada Moss\nBo Chen\n")
    seated(page, ["Ada Moss", "Bo Chen"])
    choose_file(page, "Choose a guest list", "wrong.pdf", b"%PDF-1.7\n\x00\x01")
    expect(page.locator("#print-refused")).to_contain_text("earlier list is still in use")
    expect(page.locator("#print-names-problem")).to_be_empty()
    names_box(page).fill("ada moss")
    seated(page, ["Ada Moss", "Bo Chen", "ada moss"])
    expect(page.locator(".doubts")).to_contain_text("this name is here twice")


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
    names_box(page).fill("\n".join(["Name,Table", *(f"{name},1" for name in NAMES[:6])]))
    page.get_by_role("button", name="Use the score sheet").click()
    expect(page.locator("#print-roster")).to_contain_text("6 players, 1 table")


def test_a_night_is_changed_by_keyboard_saved_and_reopened(page, expect, run, here):
    expect(page.get_by_role("group", name="Games")).to_be_hidden()
    names_box(page).fill("\n".join(NAMES))
    page.get_by_text("A bigger night").click()
    page.get_by_role("group", name="Games").get_by_label("3").check()
    expect(page.locator("#print-roster")).to_contain_text("Pairs who meet twice or more")
    run("cards", *NAMES, "--games", 3, "-o", "same.pdf")
    assert downloaded(page, "Download the PDF")[1] == (here / "same.pdf").read_bytes()

    page.locator(".tables").get_by_role("button", name="Ada Moss").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".tables dd").nth(1)).to_contain_text("Ada Moss")
    expect(page.locator(".tables").get_by_role("button", name="Ada Moss")).to_be_focused()
    edit(page, "Ada Chen").get_by_role("button", name="Remove").click()
    tables = ["Bo MossBo Chen", "Ada MossCy MossCy ChenDee Moss", "Dee ChenEve MossEve Chen"]
    expect(page.locator(".tables dd")).to_have_text(tables)
    printed = downloaded(page, "Download the PDF")[1]
    name, saved = downloaded(page, "Save the seating")

    page.get_by_role("button", name="Clear").click()
    choose_file(page, "Choose a guest list", name, saved)
    expect(page.locator(".tables dd")).to_have_text(tables)
    assert downloaded(page, "Download the PDF")[1] == printed


def test_a_conversation_seats_only_those_who_are_ticked(served_page, expect, seated):
    page = served_page
    names_box(page).fill("Ada Moss\n6:03 PM\nMe\nBo Chen\n6:04 PM\nSorry, I would love to come but I can't")
    expect(page.locator(".senders")).to_contain_text("would love to come but I can't")
    expect(page.locator("#print-roster h3")).to_have_text("0 players")
    page.get_by_role("checkbox", name="Ada Moss").check()
    seated(page, ["Ada Moss"])
    expect(page.get_by_role("checkbox", name="Ada Moss")).to_be_focused()


def test_the_host_points_to_the_heading_and_is_asked_about_columns_once(served_page, seated):
    page = served_page
    names_box(page).fill("Red Lion\nHigh Street\nName\nBo Chen")
    act(page, "Name", "It is a heading")
    seated(page, ["Bo Chen"])
    names_box(page).fill("Moss\tAda\nChen\tBo")
    page.get_by_role("button", name='"Ada Moss"', exact=True).click()
    names_box(page).press("ControlOrMeta+Home")
    page.keyboard.type("De ")
    seated(page, ["Ada De Moss", "Bo Chen"])

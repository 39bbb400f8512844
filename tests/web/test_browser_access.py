import json

import pytest

from tests.catalogs import AIM
from tests.pdfs import Pdf
from tests.web.journeys import (
    accept,
    add_names,
    choose_file,
    downloaded,
    faults_of,
    go_to,
    message_box,
    names_box,
    open_folds,
    start_translating,
)

MOST_TABS = 600
WINDOWS = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 320, "height": 640}}


def every_view(page, expect):
    """Leaves the page in each of its states in turn."""
    yield "blank"
    add_names(page, [*"ABCDEFGHII", "Sam Reed (declined)"])
    open_folds(page)
    page.get_by_label("Most at one table").fill("1")
    expect(page.locator("#print-seat-problem")).to_contain_text("sit alone")
    downloaded(page, "Download the PDF")
    yield "names"
    page.locator(".tables button").first.click()
    yield "one guest"
    page.keyboard.press("Escape")
    teams = b"Red,Blue\nAda Moss,Bo Chen\nCy & Al,Di Park\n"
    choose_file(page, "Choose a guest list", f"{'teams' * 20}.csv", teams)
    expect(page.locator("#print-review")).to_contain_text("Which of these")
    page.locator("#print-review").get_by_role("button", name="Correct").first.click()
    yield "a review"
    accept(page)
    expect(page.locator("#print-again")).not_to_be_empty()
    yield "a list"
    start_translating(page, "ar")
    message_box(page, AIM).fill("{خطأ}")
    expect(message_box(page, AIM)).to_have_attribute("aria-invalid", "true")
    yield "editor"
    page.get_by_role("radio", name="Score sheet").check()
    page.get_by_text("Review", exact=True).click()
    yield "plural forms"
    page.get_by_role("button", name="Another language").click()
    yield "drafts"
    go_to(page, "Shop")
    expect(page.locator("#shop-scanned dd")).to_have_count(3)
    page.get_by_text("Reword the sheets").click()
    yield "shop"


@pytest.mark.parametrize("window", WINDOWS)
def test_every_view_passes_axe_and_none_scrolls_sideways(axe, served_page, expect, window):
    page = served_page
    page.set_viewport_size(WINDOWS[window])
    page.evaluate(axe)
    assert [(view, fault) for view in every_view(page, expect) for fault in faults_of(page)] == []
    if window == "phone":
        start_translating(page, "it")
        page.get_by_role("button", name="See the page").click()
        expect(page.locator(".preview:visible .picture")).to_be_in_viewport()


def tab_to(page, target, key="Tab"):
    target.wait_for()
    for _ in range(MOST_TABS):
        if target.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def test_all_three_journeys_by_keyboard_alone(served_page, expect, here):
    page = served_page
    keys = page.keyboard
    tab_to(page, page.get_by_role("radio", name="Cards"))
    keys.press("ArrowLeft")
    tab_to(page, names_box(page))
    keys.type("Ada Moss\nBo Chen")
    tab_to(page, page.get_by_role("button", name="Download the PDF"))
    name, pdf = downloaded(page)
    assert name == "penny-drop-score-sheet-named.pdf"
    assert "Bo Chen" in Pdf(pdf).text

    for address in ("#translate", "#print"):  # the maker has that tab once its link was followed
        page.evaluate("address => (location.hash = address)", address)
        page.locator(f'nav [href="{address}"][aria-current]').wait_for()
    tab_to(page, page.get_by_role("link", name="Translate"), "Shift+Tab")
    keys.press("Enter")
    tab_to(page, page.get_by_label("Your language"))
    keys.type("it\n")
    expect(page.get_by_role("heading", name="English into Italian")).to_be_focused()
    tab_to(page, message_box(page, AIM))
    keys.type("Vinci.")
    tab_to(page, page.get_by_role("button", name="Download the .po"))
    assert b'msgstr "Vinci."' in downloaded(page)[1]

    tab_to(page, page.get_by_role("link", name="Shop"), "Shift+Tab")
    keys.press("Enter")
    tab_to(page, page.get_by_label("Guide caption"))
    keys.type("Read on")
    tab_to(page, page.get_by_role("button", name="Save", exact=True))
    keys.press("Enter")
    expect(page.locator("#shop-saved")).to_have_text("Nothing is unsaved.")
    assert 'guide = "Read on"' in (here / "printables.toml").read_text(encoding="utf-8")


def test_the_default_publication_is_whole_and_draws_no_warning(published):
    files = json.loads((published / "manifest.json").read_bytes())["files"]
    assert len(files) == 2 * 2 * 9 * (5 + 3 + 3)
    assert [file["path"] for file in files if file["warnings"] or file["behind"]] == []


def test_the_sheets_as_web_pages_are_small_clean_and_fit_a_phone(axe, tab, published):
    pages = [*published.glob("rules*.html"), *published.glob("strategy*.html")]
    assert len(pages) == 36
    assert max(page.stat().st_size for page in pages) < 100_000
    asked = []
    tab.on("request", lambda request: asked.append(request.url))
    tab.set_viewport_size({"width": 360, "height": 700})
    standard = [page for page in pages if "giant" not in page.name]
    for page in standard:
        tab.goto(page.as_uri())
        assert tab.evaluate("[document.documentElement.scrollWidth, document.scripts.length]") == [360, 0], (
            page.name
        )
        tab.evaluate(axe)
        assert tab.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))") == [], (
            page.name
        )
    assert [url for url in asked if not url.startswith("data:")] == [page.as_uri() for page in standard]

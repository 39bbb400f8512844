import os
from pathlib import Path

import pytest

from tests import needs
from tests.catalogs import AIM
from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, go_to, message_box, start_translating

AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
MOST_TABS = 600
WINDOWS = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 320, "height": 640}}


@pytest.fixture(scope="module")
def axe():
    folder = os.environ.get("PRINTABLES_NODE_MODULES")
    if not folder or not (script := Path(folder, "axe-core", "axe.min.js")).is_file():
        needs.missing("axe-core is not installed in the folder that PRINTABLES_NODE_MODULES names")
    return script.read_text(encoding="utf-8")


def every_view(page, expect):
    """Leaves the page in each of its states in turn."""
    yield "blank"
    page.get_by_label("Names, one on each line").fill("\n".join([*"ABCDEFGHII", "Sam Reed (declined)"]))
    page.get_by_text("A bigger night").click()
    page.get_by_label("Most at one table").fill("1")
    expect(page.locator("#print-preview .warnings")).to_contain_text("sit alone")
    yield "names"
    page.locator(".tables button").first.click()
    yield "one guest"
    page.keyboard.press("Escape")
    choose_file(
        page, "Choose a guest list", f"{'teams' * 20}.csv", b"Red,Blue\nAda Moss,Bo Chen\nCy Young,Di Park\n"
    )
    choices = page.locator("#print-list-problem").get_by_role("group", name="Choose one")
    expect(choices).to_be_visible()
    yield "a doubt"
    choices.get_by_role("button").first.click()
    expect(page.locator("#print-columns")).to_be_visible()
    yield "columns"
    start_translating(page, "ar")
    message_box(page, AIM).fill("{خطأ}")
    expect(message_box(page, AIM)).to_have_attribute("aria-invalid", "true")
    yield "editor"
    page.get_by_role("radio", name="Score sheet").check()
    page.get_by_text("Review", exact=True).click()
    yield "plural forms"
    page.get_by_role("button", name="Another language").click()
    yield "drafts"
    if "/make/" in page.url:
        return
    go_to(page, "Shop")
    expect(page.locator("#shop-scanned dd")).to_have_count(3)
    page.get_by_text("Reword the sheets").click()
    yield "shop"


@pytest.mark.parametrize("window", WINDOWS)
def test_every_view_passes_axe(axe, page, expect, window):
    page.set_viewport_size(WINDOWS[window])
    page.evaluate(axe)
    faults = [
        (view, violation["id"], node["target"], node["failureSummary"])
        for view in every_view(page, expect)
        for violation in page.evaluate("runOnly => axe.run({ runOnly })", AXE_RULES)["violations"]
        for node in violation["nodes"]
    ]
    assert faults == []


def test_no_view_scrolls_sideways_on_a_phone(page, expect):
    page.set_viewport_size(WINDOWS["phone"])
    overhang = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    assert [view for view in every_view(page, expect) if page.evaluate(overhang) > 0] == []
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
    tab_to(page, page.get_by_label("Names, one on each line"))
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


@pytest.mark.parametrize("name", ["index.html", "index-ar.html", "index-de.html"])
def test_a_download_page_is_short_and_passes_axe(axe, tab, published, name):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto((published / name).as_uri())
    assert all(link.bounding_box()["y"] < 600 for link in tab.locator("a.sheet").all())
    assert tab.evaluate("document.documentElement.scrollHeight") < 2 * 700
    for summary in tab.locator("summary").all():
        summary.click()
    assert min(link.bounding_box()["height"] for link in tab.locator("a, summary").all()) >= 44
    tab.evaluate(axe)
    assert tab.evaluate("runOnly => axe.run({ runOnly })", AXE_RULES)["violations"] == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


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

import os
import shutil
from pathlib import Path

import pytest

from tests import needs
from tests.catalogs import AIM
from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, go_to, message_box, start_translating

AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
MOST_TABS = 150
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
    page.get_by_label("Most at one table").fill("1")
    expect(page.locator("#print-preview .warnings")).to_contain_text("sit alone")
    yield "names"
    choose_file(
        page, "Choose a guest list", f"{'teams' * 20}.csv", b"Red,Blue\nAda Moss,Bo Chen\nCy Young,Di Park\n"
    )
    expect(page.get_by_role("group", name="Choose one")).to_be_visible()
    yield "a doubt"
    start_translating(page, "ar")
    message_box(page, AIM).fill("{خطأ}")
    expect(message_box(page, AIM)).to_have_attribute("aria-invalid", "true")
    yield "editor"
    page.get_by_role("radio", name="Score sheet").check()
    yield "plural forms"
    page.get_by_role("button", name="Another language").click()
    yield "drafts"
    if "/make/" in page.url:
        return
    go_to(page, "Shop")
    expect(page.locator("#shop-scanned li")).to_have_count(3)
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
    go_to(page, "Print a sheet")
    page.get_by_role("button", name="See the page").click()
    expect(page.locator(".preview:visible img")).to_be_in_viewport()


def tab_to(page, target, key="Tab"):
    target.wait_for()
    for _ in range(MOST_TABS):
        if target.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def test_all_three_journeys_by_keyboard_alone(served_page, expect):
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

    tab_to(page, page.get_by_role("link", name="Translate"), "Shift+Tab")
    keys.press("Enter")
    tab_to(page, page.get_by_label("Language tag"))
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
    tab_to(page, page.get_by_role("button", name="Download the settings"))
    assert b'guide = "Read on"' in downloaded(page)[1]


def test_the_shops_download_page_passes_axe_too(axe, browser, run, here, monkeypatch):
    (here / "few").mkdir()
    shutil.copy(needs.ROOT / "assets/translations/ar.po", here / "few")
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "few")
    assert run("build", "--all").status == 0
    with browser.new_context(viewport={"width": 320, "height": 700}) as context:
        page = context.new_page()
        page.goto((here / "output/index.html").as_uri())
        page.get_by_text("For Penny Drop Giant").first.click()
        page.evaluate(axe)
        assert page.evaluate("runOnly => axe.run({ runOnly })", AXE_RULES)["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

"""The preview is changed in place, and must still be the picture that was sent."""

import io
import time

import pytest
from PIL import Image

from tests.pdfs import difference
from tests.web.journeys import markup_of, names_box, open_folds
from tests.web.serving import PATIENCE_MS


def follow(page, change, *arguments):
    """One change may have the sheet asked for twice, so this waits until the page shows the last reply."""
    asked, answered = [], []
    page.on("request", lambda sent: sent.url.endswith("/_page/sheet") and asked.append(sent))
    page.on("requestfinished", lambda sent: answered.append(sent))
    change(*arguments)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        last = asked[-1] if asked else None
        page.wait_for_timeout(400)
        if last in answered and last is asked[-1] and shows(page, last.response().json()["svg"]):
            return
    pytest.fail("The preview is not the picture that was last sent.")


def shows(page, svg):
    return page.locator("#print-preview svg").inner_html() == markup_of(page, svg)


def test_after_every_kind_of_change_it_looks_as_it_does_afresh(served_page):
    page = served_page
    language = page.locator("#print-locale")
    open_folds(page)
    follow(page, page.get_by_role("radio", name="A4").check)
    follow(page, page.get_by_role("radio", name="Rules").check)
    follow(page, language.select_option, "ar")
    follow(page, page.locator('[name="sheet"][value="score-sheet"]').first.check)
    follow(page, language.select_option, "de")
    # Each new script adds a font, which renumbers the letters of those after it.
    for names in ("Ada, Bo", "ليلى, Ada, Bo", "王芳, ليلى, Bo", "Bo, ليلى, 王芳", "Bo, 王芳"):
        follow(page, names_box(page).fill, names)

    def on_screen():
        page.evaluate("scrollTo(0, 0)")
        return Image.open(io.BytesIO(page.locator("#print-preview .picture").screenshot())).convert("L")

    changed = on_screen()
    page.reload()
    page.locator("#print-roster", has_text="王芳").wait_for()
    assert difference(changed, on_screen()) == 0


def test_a_key_leaves_the_rest_of_the_page_alone(served_page):
    page = served_page
    follow(page, names_box(page).fill, "Ada, Bo")
    parts = page.locator("#print-preview svg > *")
    parts.evaluate_all("parts => parts.forEach((part) => (part.isOld = true))")
    follow(page, names_box(page).press, "a")
    assert parts.count() > 100
    assert parts.evaluate_all("parts => parts.filter((part) => !part.isOld).length") == 1

"""The preview is changed in place, and must still be the picture that was sent."""

import io

from PIL import Image

from tests.pdfs import difference
from tests.web.journeys import expect_picture, names_box, open_folds


def follow(page, change, *arguments):
    replies = []
    # A request that the page gave up on has no body, so only the finished ones count.
    page.on("requestfinished", lambda sent: sent.url.endswith("/_page/sheet") and replies.append(sent))
    change(*arguments)
    page.wait_for_timeout(400)  # a new language has the sheet asked for again
    while not replies:
        page.wait_for_timeout(20)
    expect_picture(page, replies[-1].response().json()["svg"])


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

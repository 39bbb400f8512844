"""The preview is changed in place, and must still be the picture that was sent."""

import io

from PIL import Image

from tests.pdfs import difference
from tests.web.journeys import expect_picture, names_box
from tests.web.serving import paste


def follow(page, change, *arguments):
    with page.expect_response("**/_page/sheet") as reply:
        change(*arguments)
    expect_picture(page, reply.value.json()["svg"])


def replace_names(page, names):
    """In one event, and so with one request: `fill` makes one for each line, and the page cancels some."""
    names_box(page).select_text()
    paste(page, names_box(page), names)


def test_after_every_kind_of_change_it_looks_as_it_does_afresh(served_page):
    page = served_page
    language = page.get_by_role("combobox", name="Language")
    follow(page, page.get_by_role("radio", name="A4").check)
    follow(page, page.get_by_role("radio", name="Rules").check)
    follow(page, language.select_option, "ar")
    follow(page, page.get_by_role("radio", name="Score sheet").check)
    follow(page, language.select_option, "de")
    # Each new script adds a font, which renumbers the letters of those after it.
    for names in ("Ada\nBo", "ليلى\nAda\nBo", "王芳\nليلى\nBo", "Bo\nليلى\n王芳", "Bo\n王芳"):
        follow(page, replace_names, page, names)

    def on_screen():
        return Image.open(io.BytesIO(page.locator("#print-preview .picture").screenshot())).convert("L")

    changed = on_screen()
    page.reload()
    page.locator("#print-roster", has_text="王芳").wait_for()
    assert difference(changed, on_screen()) == 0


def test_a_key_leaves_the_rest_of_the_page_alone(served_page):
    page = served_page
    follow(page, replace_names, page, "Ada\nBo")
    parts = page.locator("#print-preview svg > *")
    parts.evaluate_all("parts => parts.forEach((part) => (part.isOld = true))")
    follow(page, names_box(page).press, "a")
    assert parts.count() > 100
    assert parts.evaluate_all("parts => parts.filter((part) => !part.isOld).length") == 1

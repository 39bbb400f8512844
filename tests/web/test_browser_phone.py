"""A customer who arrives on a phone."""

import pytest

from tests.pdfs import Pdf
from tests.web.journeys import (
    accept,
    add_names,
    downloaded,
    faults_of,
    names_box,
    open_folds,
    wait_for_preview,
)

PHONE = {"width": 390, "height": 664}
SIX = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay"]
LARGE_TEXT = "document.documentElement.style.fontSize = '200%'"
PAGES = {"en": "index.html", "de": "index-de.html", "ar": "index-ar.html"}


@pytest.fixture
def phone(tab):
    tab.set_viewport_size(PHONE)
    return tab


@pytest.mark.parametrize("tag", PAGES)
def test_the_download_page_opens_on_a_button(axe, phone, published, expect, tag):
    phone.goto((published / PAGES[tag]).as_uri())
    phone.evaluate(axe)
    assert phone.evaluate("document.scripts.length") == 0
    expect(phone.locator("a.button:visible")).to_have_count(3)
    for first_screen in ("a.button", "a.named"):
        expect(phone.locator(first_screen).first).to_be_in_viewport(ratio=1)
    assert phone.evaluate("scrollY") == 0
    phone.evaluate("document.querySelectorAll('details').forEach(fold => (fold.open = true))")
    assert min(link.bounding_box()["height"] for link in phone.locator("a, summary").all()) >= 44
    assert faults_of(phone) == []
    phone.evaluate(LARGE_TEXT)
    assert faults_of(phone) == []


def test_six_names_take_three_taps_and_a_second_visit_keeps_the_night(axe, phone, host, expect, seated):
    download_page = host.address.removesuffix("make/")
    phone.goto(download_page)
    phone.get_by_role("link", name="Add your players’ names: Score card").click()
    download = phone.locator("#print-download")
    for control in (names_box(phone), download):
        expect(control).to_be_in_viewport(ratio=1)
    names_box(phone).click()
    phone.keyboard.type("\n".join(SIX))
    expect(phone.locator("#print-makes")).to_have_text("2 cards, 1 page")
    expect(phone.get_by_label("Keep on this device")).to_be_in_viewport(ratio=1)
    name, pdf = downloaded(phone, "Download the PDF")
    assert [guest for guest in SIX if guest in Pdf(pdf).text] == SIX
    expect(phone.locator("#print-saved-as")).to_contain_text(f"Saved as {name}. Print it at 100%")
    expect(phone.get_by_text("If nothing was downloaded")).to_be_hidden()

    phone.get_by_role("radio", name="Score sheet").check()
    open_folds(phone)
    phone.get_by_role("radio", name="A4").check()
    phone.evaluate(axe)
    for tag in ("ar", "de"):
        phone.locator("#print-locale").select_option(tag)
        expect(phone.locator("html")).to_have_attribute("lang", tag)
        expect(download).not_to_have_text("Download the PDF")
        assert faults_of(phone) == []
    phone.goto(download_page)
    phone.get_by_role("link", name="Add your players’ names: Score card").click()
    wait_for_preview(phone)
    expect(phone.locator("[name=sheet]:checked")).to_have_value("cards")
    expect(phone.locator(".fold summary bdi").first).to_have_text("Deutsch · A4 · Standard")
    seated(phone, SIX)


@pytest.mark.parametrize("tag", PAGES)
def test_the_print_view_works_with_text_twice_as_large(axe, phone, server, expect, tag):
    phone.goto(f"{server.address}?locale={tag}")
    expect(phone.locator("html")).to_have_attribute("lang", tag)
    phone.evaluate(LARGE_TEXT)
    phone.evaluate(axe)
    add_names(phone, SIX)
    add_names(phone, ["Gus & Hal"])
    phone.locator("#print-review").wait_for()
    open_folds(phone)
    assert faults_of(phone) == []
    accept(phone)
    expect(phone.locator("#print-download")).to_be_in_viewport(ratio=1)
    assert faults_of(phone) == []

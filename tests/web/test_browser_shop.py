import io
import re
import zipfile

import pytest

from tests.pdfs import Pdf, addresses
from tests.web.journeys import choose_file, downloaded, go_to, message_box

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
SETTINGS = """# Ask Dave before changing these.
[links]
video = "https://example.org/old"  # filmed in May

[shop]
name = "Oak and Ash"

[languages.es.captions]
video = "Mira"
"""


@pytest.fixture
def shop(served_page, here, expect):
    (here / "printables.toml").write_text(SETTINGS)
    go_to(served_page, "Shop")
    expect(served_page.get_by_label("Video link")).to_have_value("https://example.org/old")
    return served_page


def save(page, expect):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#shop-saved")).to_have_text("Nothing is unsaved.")


def choose_little(page):
    for name in ("Arabic", "Chinese", "French", "Hindi", "Japanese", "Polish", "German", "Giant", "Letter"):
        page.locator("#shop-publishing").get_by_label(name).uncheck()


def test_from_a_new_link_to_the_codes_in_the_published_files(shop, expect, here):
    page, link = shop, shop.get_by_label("Video link")
    link.fill("example.org/new")
    expect(page.locator('[id="shop-links.video-problem"]')).to_contain_text("it must start with https://")
    link.fill("https://example.org/new")
    expect(page.locator("#shop-scanned")).to_contain_text("Videohttps://example.org/newGuide")
    page.get_by_label("For", exact=True).select_option("es")
    expect(page.get_by_label("Video caption")).to_have_value("Mira")
    link.fill("https://example.org/es")
    page.get_by_label("For", exact=True).select_option("")
    page.get_by_label("Footer line").fill("Call 555-0100")
    choose_file(page, "Choose a logo", "../ours.svg", LOGO)
    page.get_by_text("Reword the sheets").click()
    message_box(page, "Optional scoring").fill("Keeping score")
    expect(page.get_by_role("textbox", name="Others score a point for each chip")).to_be_visible()
    page.reload()
    expect(page.locator("#shop-saved")).to_have_text("5 unsaved changes.")
    choose_little(page)
    page.get_by_role("button", name="Save and publish").click()
    expect(page.locator("#shop-published h3")).to_have_text("Published 20 PDFs", timeout=120_000)
    expect(page.locator("#shop-published")).to_contain_text("all 20 new or changed PDFs passed")
    expect(page.locator("#shop-published .notes")).to_contain_text("Spanish (es): cards")

    with zipfile.ZipFile(io.BytesIO(downloaded(page, "Download as a zip")[1])) as archive:
        packed = {member: archive.read(member) for member in archive.namelist()}
    folder = here / "output"
    assert packed == {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}
    english, spanish = (Pdf(packed[f"penny-drop-cards-a4{ending}.pdf"]) for ending in ("", "-es"))
    assert "https://example.org/new" in addresses(english.pages[0])
    assert "https://example.org/es" in addresses(spanish.pages[0])
    assert all(words in english.text for words in ("Keeping score", "Call 555-0100"))
    assert ("Mira" in spanish.text, "Mira" in english.text, len(english.reader.pages[0].images)) == (
        True,
        False,
        1,
    )
    text = (here / "printables.toml").read_text()
    assert text.startswith(
        '# Ask Dave before changing these.\n[links]\nvideo = "https://example.org/new"  # filmed in May'
    )
    assert {path.name[:5] for path in here.iterdir()} == {"print", "outpu", "trans", "logo-"}


def test_a_newer_change_on_disk_is_never_overwritten_unasked(shop, expect, here):
    page, file = shop, here / "printables.toml"
    page.get_by_label("Video link").fill("https://example.org/mine")
    page.get_by_label("Footer line").fill("Mine")
    file.write_text(theirs := SETTINGS.replace("/old", "/theirs").replace("Oak", "Elm"))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#shop-conflict")).to_contain_text(
        "Video link has changed on disk meanwhile, to “https://example.org/theirs"
    )
    assert file.read_text() == theirs
    page.get_by_role("button", name="Keep what is on disk").click()
    expect(page.locator("#shop-saved")).to_have_text("Nothing is unsaved.")
    assert all(words in file.read_text() for words in ("/theirs", "Elm", 'footer = "Mine"'))


def test_the_first_save_creates_the_settings(served_page, expect, here):
    go_to(served_page, "Shop")
    served_page.get_by_label("Video link").fill("https://example.org/first")
    save(served_page, expect)
    assert 'video = "https://example.org/first"' in (here / "printables.toml").read_text(encoding="utf-8")


def test_a_bad_value_on_disk_is_mended_in_its_field(shop, expect, here):
    page, file = shop, here / "printables.toml"
    file.write_text(SETTINGS.replace("https://", ""))
    expect(page.locator('[id="shop-links.video-problem"]')).to_contain_text("it must start with https://")
    expect(page.get_by_label("Video link")).to_have_value("example.org/old")
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Oak and Ash")
    page.get_by_label("Video link").fill("https://example.org/old")
    save(page, expect)
    assert file.read_text() == SETTINGS


def test_what_will_not_fit_in_another_language_is_caught_by_its_field(shop, expect, here):
    page = shop
    page.get_by_label("For", exact=True).select_option("es")
    page.get_by_label("Guide caption").fill("Muchas palabras largas " * 8)
    page.get_by_label("For", exact=True).select_option("")
    choose_little(page)
    page.get_by_role("button", name="Save and publish").click()
    problem = page.locator('[id="shop-captions.guide-problem"]')
    expect(problem).to_contain_text(
        re.compile(r"Shorten it by about \d+ characters, to \d+"), timeout=120_000
    )
    expect(page.get_by_label("For", exact=True)).to_have_value("es")
    assert not (here / "output").exists()


def test_edits_on_disk_show_without_a_restart_or_a_reload(served_page, expect, here):
    page = served_page
    (here / "printables.toml").write_text("paper = a4\n")
    expect(page.locator("#banner")).to_contain_text("printables.toml, line 1")
    (here / "printables.toml").write_text('paper = "a4"\n')
    expect(page.get_by_role("radio", name="A4")).to_be_checked()
    expect(page.locator("#banner")).to_be_empty()

    (here / "templates").mkdir()
    sign = here / "templates" / "door-sign.xml"
    sign.write_text("<sheet><title>Before</title><h1>Come in</h1></sheet>")
    page.get_by_role("radio", name="Door sign").check()
    expect(page.get_by_role("img", name="Before")).to_be_visible()
    sign.write_text("<sheet><title>After</title><h1>Games tonight</h1></sheet>")
    expect(page.get_by_role("img", name="After")).to_be_visible()
    assert "Games tonight" in Pdf(downloaded(page, "Download the PDF")[1]).text

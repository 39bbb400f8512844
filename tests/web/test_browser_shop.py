import hashlib
import io
import json
import re
import zipfile

import pytest

import printables
from printables._support.locks import turn_at
from tests import needs
from tests.catalogs import AIM, catalog_text
from tests.pdfs import Pdf, addresses
from tests.publish.staff import SMALL
from tests.web.journeys import choose_file, downloaded, go_to, message_box
from tests.web.serving import Server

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
    """From the proposal: two languages on A4, with no maker."""
    for name in ("Spanish", "A4"):
        page.locator("#shop-publishing").get_by_label(name).check()
    for name in ("Letter", "Add the maker"):
        page.locator("#shop-publishing").get_by_label(name).uncheck()


def publish(page):
    page.get_by_role("button", name="Save and publish").click()


def result(page):
    """While a press is being dealt with, the last result is hidden but still has its text."""
    return page.locator("#shop-published:visible")


def video_links(here):
    found = addresses(Pdf(here / "output/penny-drop-cards.pdf").pages[0])
    return {address for address in found if "example.org" in address}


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
    expect(page.get_by_role("textbox", name="Others score 1 per chip")).to_be_visible()
    page.reload()
    expect(page.locator("#shop-saved")).to_have_text("5 unsaved changes.")
    choose_little(page)
    publish(page)
    expect(result(page).locator("h3")).to_have_text("Published 14 PDFs", timeout=120_000)
    expect(result(page)).to_contain_text("All 14 passed")
    expect(result(page)).to_contain_text("Spanish has its own video link")
    expect(page.locator(".field", has=link)).to_contain_text("Spanish has its own.")
    expect(result(page).locator(".notes")).to_contain_text("Spanish (es): score-sheet, cards")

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
        'paper = "a4"\n\n'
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
    page.get_by_role("button", name="Save", exact=True).click()
    problem = page.locator('[id="shop-captions.guide-problem"]')
    expect(problem).to_contain_text(
        re.compile(r"Shorten it by about \d+ characters, to \d+"), timeout=120_000
    )
    expect(page.get_by_label("For", exact=True)).to_have_value("es")
    assert (here / "printables.toml").read_text() == SETTINGS


def test_the_second_round(served_page, expect, here):
    page, heading = served_page, result(served_page).locator("h3")
    (here / "printables.toml").write_text(SMALL)
    go_to(page, "Shop")
    link, zip_button = page.get_by_label("Video link"), page.get_by_role("button", name="Download as a zip")
    expect(heading).to_have_text("Nothing has been published yet")
    progress = page.locator("#shop-progress:visible")
    with turn_at(here / "output"):  # so that the second press comes during the run
        publish(page)
        expect(progress).to_contain_text("Waiting for it to finish")
        link.fill("https://example.org/first")
        publish(page)
        expect(progress).to_contain_text("Your latest changes are published next.")
    expect(heading).to_have_text("Published 2 PDFs")
    assert video_links(here) == {"https://example.org/first"}

    link.fill("https://example.org/second")
    with turn_at(here / "printables.toml"):  # so that the saving lasts
        publish(page)
        expect(progress).to_have_text("Saving…")
        expect(page.locator("#shop-saved")).to_have_text("Saving…")
        expect(zip_button).to_be_hidden()
    expect(heading).to_have_text("Published 2 PDFs")
    assert video_links(here) == {"https://example.org/second"}

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Video link").fill("https://example.org/third")
    save(other, expect)
    other.close()
    expect(heading).to_have_text("Saved, not yet published")
    expect(result(page)).to_contain_text("Changed since the last publication: Video link.")
    expect(zip_button).to_be_hidden()

    page.get_by_text("to an earlier publication").click()
    newest = page.locator("#shop-history > ol > li").first
    newest.get_by_role("button").click()
    expect(link).to_have_value("https://example.org/second")
    expect(zip_button).to_be_visible()
    expect(newest).to_contain_text("Video link: https://example.org/second → https://example.org/third")

    choose_file(page, "Add a translation", "mail.po", catalog_text(sheets=["cards"]).encode())
    expect(page.locator("#shop-translation-added")).to_contain_text(
        "Italian is added, and ticked. It completes Cards"
    )
    page.locator("#shop-publishing").get_by_label("German").uncheck()
    publish(page)
    expect(page.locator("#shop-publish-problem")).to_contain_text("deletes the downloads in German")
    page.get_by_role("button", name="Delete them and publish").click()
    expect(result(page)).to_contain_text("Cards; in English and Italian")

    (here / "printables.toml").write_text("paper = a4")
    page.get_by_role("button", name="Go back to the last good settings").click()
    expect(heading).to_have_text("Published 2 PDFs")
    expect(link).to_be_enabled()

    page.locator("#shop-history > ol > li").last.get_by_role("button").click()
    expect(page.locator("#shop-publishing").get_by_label("Italian")).to_have_count(0)
    expect(page.locator("#shop-restored")).to_contain_text("Italian translation: removed")
    expect(page.locator("#shop-restored")).to_be_in_viewport()


def test_a_folder_that_cannot_be_shown_is_still_published(tab, here, expect, monkeypatch):
    (here / "printables.toml").write_text(SMALL)
    monkeypatch.setenv("PATH", "")  # so that the server finds no file manager
    with Server(here) as server:
        tab.goto(server.address)
        go_to(tab, "Shop")
        publish(tab)
        tab.get_by_role("button", name="Show the folder").click()
        expect(tab.locator("#shop-reveal-problem")).to_contain_text("could not be opened from here")
        expect(result(tab).locator("h3")).to_have_text("Published 2 PDFs")
        expect(tab.get_by_role("button", name="Download as a zip")).to_be_visible()


def test_unsaved_edits_stay_with_their_own_shop(shop, server, expect, here):
    shop.get_by_label("Footer line").fill("Call 555-0100")
    expect(shop.locator("#shop-saved")).to_have_text("1 unsaved change.")
    other = here / "other"
    other.mkdir()
    (other / "printables.toml").write_text(SETTINGS.replace("/old", "/other"))
    server.stop()
    with Server(other, server.port):
        expect(shop.get_by_label("Video link")).to_have_value("https://example.org/other")
        expect(shop.get_by_label("Footer line")).to_have_value("")
    with Server(here, server.port):
        expect(shop.get_by_label("Footer line")).to_have_value("Call 555-0100")


def test_no_message_names_a_key_or_a_file(shop, expect):
    page, view = shop, shop.locator('[data-view="shop"]')
    page.get_by_label("Video caption").fill("Watch")
    page.get_by_label("For", exact=True).select_option("de")
    expect(view).to_contain_text('Video caption: the caption "Watch" has no version in German')
    seen = view.inner_text()
    page.get_by_label("For", exact=True).select_option("")
    page.get_by_label("Sheet in the preview").select_option("rules")
    page.get_by_text("Reword the sheets").click()
    message_box(page, AIM).fill("Words and words. " * 90)
    page.get_by_label("Sheet in the preview").select_option("cards")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(view).to_contain_text(f"“{AIM}”: shorten")
    assert not re.search(r"\.toml|en\.po|shop\.accent|captions\.", seen + view.inner_text())


def test_edits_on_disk_show_without_a_restart_or_a_reload(served_page, expect, here):
    page = served_page
    (here / "printables.toml").write_text("paper = a4\n")
    expect(page.locator("#banner")).to_contain_text("printables.toml, line 1")
    (here / "printables.toml").write_text('paper = "a4"\n')
    expect(page.get_by_text("English · A4")).to_be_visible()
    expect(page.locator("#banner")).to_be_empty()

    (here / "templates").mkdir()
    sign = here / "templates" / "door-sign.xml"
    sign.write_text("<sheet><title>Before</title><h1>Come in</h1></sheet>")
    page.get_by_role("radio", name="Door sign").check()
    expect(page.get_by_role("img", name="Before")).to_be_visible()
    sign.write_text("<sheet><title>After</title><h1>Games tonight</h1></sheet>")
    expect(page.get_by_role("img", name="After")).to_be_visible()
    assert "Games tonight" in Pdf(downloaded(page, "Download the PDF")[1]).text


def test_the_insert_is_previewed_and_downloaded_at_the_size_of_the_box(shop, expect):
    expect(shop.locator("#shop-publishing").get_by_label("Insert")).not_to_be_checked()
    piece = shop.locator("#shop-piece")
    piece.get_by_role("heading", name="The insert").click()
    expect(shop.get_by_label("Sheet in the preview")).to_have_value("insert")
    piece.get_by_label("Size").fill("3x4in")
    expect(shop.get_by_text("Choose a larger size")).to_be_visible()
    piece.get_by_label("Size").fill("5x7in")
    piece.get_by_label("Title").fill("Anna & Tom")
    with shop.expect_download() as download:
        piece.get_by_role("button").click()
    pdf = Pdf(download.value.path())
    assert (pdf.reader.pages[0].trimbox.width, "Anna & Tom" in pdf.text) == (360, True)
    go_to(shop, "Print a sheet")
    expect(shop.locator("#print-sheets input")).to_have_count(5)


def test_the_drafts_and_unsaved_edits_of_the_last_release_open(shop, expect, here):
    added = needs.ROOT / "tests/promises/format-1/added"
    shop_id = hashlib.sha256(bytes((here / "printables.toml").resolve())).hexdigest()[:16]
    stored = json.loads((added / "browser.json").read_text("utf-8").replace("(the shop's id)", shop_id))
    stored["printables.draft.1-2-3-4"]["po"] = (added / "pl.po").read_text("utf-8")
    shop.evaluate(
        "all => Object.entries(all).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))", stored
    )
    shop.reload()
    expect(shop.get_by_label("Video link")).to_have_value("https://example.org/unsaved")
    expect(shop.locator("#shop-version")).to_contain_text(printables.__version__)
    save(shop, expect)
    assert 'papers = ["a4"]' in (here / "printables.toml").read_text()
    go_to(shop, "Translate")
    expect(message_box(shop, "Set up")).to_have_value("Moje słowa")


def test_a_site_that_takes_single_files_gets_just_the_pdfs_and_links_to_them(served_page, expect, here):
    page, panel, searches = (
        served_page,
        result(served_page),
        served_page.locator("#shop-searches"),
    )
    (here / "printables.toml").write_text(SMALL.replace('["cards"]', '["cards", "score-sheet"]'))
    go_to(page, "Shop")
    expect(searches.locator("p:visible")).to_contain_text(["The guide’s code still opens a search"])
    searches.get_by_role("button", name="Give your guide link").click()
    expect(page.get_by_label("Guide link")).to_be_focused()
    page.get_by_role("button", name="Guide: Print no code").click()
    page.get_by_label("Single files").check()
    expect(page.get_by_label("Add the maker")).to_be_hidden()
    publish(page)
    expect(panel).to_contain_text("Upload these to your site: 4 files")
    with zipfile.ZipFile(io.BytesIO(downloaded(page, "Download as a zip")[1])) as archive:
        pdfs = archive.namelist()
    assert sorted(pdfs) == sorted(path.name for path in (here / "output").iterdir() if path.suffix != ".json")

    page.get_by_label("Where the files will be").fill(
        "https://cdn.example.org/s/files/penny-drop-cards.pdf?v=17"
    )
    page.get_by_label("A maker kept elsewhere").fill("https://example.net/make/")
    page.get_by_label("Video link").fill("https://example.org/new")
    publish(page)
    expect(panel).to_contain_text("replace each so that its address stays: 2 files")
    expect(panel).to_contain_text("if you have not done it yet:Upload these to your site: 2 files")
    expect(page.locator("#shop-paste")).to_be_visible()
    page.get_by_role("button", name="My site has these now").click()
    expect(page.locator("#shop-paste")).to_be_hidden()
    expect(panel.locator("details")).to_have_count(0)
    expect(searches.locator("p:visible")).to_have_count(0)
    links = re.findall('href="(.*?)["?]', page.get_by_label("Links to paste").input_value())
    assert set(links) == {
        "https://example.net/make/",
        *(f"https://cdn.example.org/s/files/{name}" for name in pdfs),
    }
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#shop-snippet")).to_contain_text(re.compile("Copied|copy it with"))


def test_a_file_that_does_not_load_is_mended_in_a_box(shop, expect, here):
    page, file = shop, here / "printables.toml"
    faulty = SETTINGS.replace('video = "https', 'vidoe = "https')
    file.write_text(faulty.replace('Ash"', "Ash"))
    expect(page.locator("#shop-faults")).to_contain_text("Line 6: cannot read")
    expect(page.get_by_role("button", name="last good settings")).to_be_hidden()
    for text, fault in ((faulty, "Line 3"), (SETTINGS, "")):
        page.get_by_label("The settings file").fill(text)
        page.get_by_role("button", name="Save this text").click()
        expect(page.locator("#shop-faults")).to_contain_text(fault)
    expect(page.locator("#shop-broken")).to_be_hidden()
    expect(page.locator("#shop-scanned")).to_contain_text("https://example.org/old")
    assert file.read_text() == SETTINGS


def test_the_preview_has_the_published_paper_and_the_faults_of_other_sheets(shop, expect):
    choose_little(shop)
    expect(shop.locator("#shop-preview .paper svg").first).to_have_attribute("viewBox", re.compile("595"))
    shop.get_by_label("Sheet in the preview").select_option("score-sheet")
    shop.get_by_label("Guide caption").fill("Long words " * 18)
    expect(shop.locator('[data-setting="captions.guide"] .problem')).to_contain_text("Shorten")


def test_a_translation_replaces_no_language_unasked_and_can_be_removed(shop, expect, here):
    page = shop
    choose_file(page, "Add a translation", "pt.po", catalog_text("es", sheets=["cards"]).encode())
    page.get_by_role("button", name="It is Spanish").click()
    expect(page.locator("#shop-translation-problem")).to_contain_text("Should pt.po replace it?")
    page.get_by_role("button", name="Cancel").click()
    assert not (here / "translations").exists()
    choose_file(page, "Add a translation", "pt.po", catalog_text("es", sheets=["cards"]).encode())
    page.get_by_role("button", name="It is Portuguese").click()
    page.get_by_role("button", name="Remove the Portuguese translation").click()
    expect(page.locator("#shop-translation-added")).to_contain_text("is removed")
    assert list((here / "translations").iterdir()) == []


def test_an_empty_name_shows_what_will_print(shop, expect):
    shop.get_by_role("textbox", name="Name", exact=True).fill("")
    expect(shop.locator("#shop-signature")).to_contain_text("will say: Creative Crafthouse")

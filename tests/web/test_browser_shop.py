import io
import zipfile

from tests.pdfs import Pdf, addresses
from tests.web.journeys import downloaded, go_to

SETTINGS = """# Ask Dave before changing these.
[links]
video = "https://example.org/old"  # filmed in May

[shop]
name = "Oak and Ash"

[languages.es.captions]
video = "Mira"
"""


def test_a_shop_edits_its_links_and_downloads_the_settings_and_the_set(served_page, expect, run, here):
    page = served_page
    (here / "printables.toml").write_text(SETTINGS)
    go_to(page, "Shop")
    link = page.get_by_label("Video link")
    expect(link).to_have_value("https://example.org/old")
    link.fill("example.org/new")
    expect(page.locator('[id="shop-links.video-problem"]')).to_contain_text("it must start with https://")
    link.fill("https://example.org/new")
    page.get_by_label("Video caption").fill("Watch us play")
    expect(page.locator("#shop-scanned li").first).to_have_text("https://example.org/new")
    expect(page.locator("#shop-scanned li")).to_have_count(3)

    name, settings = downloaded(page, "Download the settings")
    with zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the set as a zip")[1])) as archive:
        packed = {member: archive.read(member) for member in archive.namelist()}
    assert (here / name).read_text() == SETTINGS
    assert settings.decode() == SETTINGS.replace("/old", "/new") + '\n[captions]\nvideo = "Watch us play"\n'
    (here / name).write_bytes(settings)
    run("build")
    assert packed == {path.name: path.read_bytes() for path in (here / "output").iterdir()} | {name: settings}
    cards = Pdf(packed["penny-drop-cards.pdf"])
    assert "Watch us play" in cards.text
    assert "https://example.org/new" in addresses(cards.pages[0])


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

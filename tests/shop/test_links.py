"""Every code opens what its caption says, and the sheets say whose they are."""

import re

import pytest

from printables import render
from printables._engine.colours import Colour
from printables._shop.earlier_releases import FORMER_GUIDE
from printables._shop.links import DEFAULT_LINKS
from tests import needs
from tests.pdfs import SHIPPED, Pdf, addresses, squeezed

VIDEO = "https://example.org/video"
UNCHECKED = "Traducido por un modelo"


@pytest.fixture
def printed(here):
    def printed(sheet, settings="", **options):
        (here / "printables.toml").write_text(settings, encoding="utf-8")
        return Pdf(render(sheet, settings=here / "printables.toml", **options))

    return printed


def test_our_searches_are_captioned_as_searches(printed):
    cards = printed("cards")
    assert set(addresses(cards.pages[0])) == set(DEFAULT_LINKS.values())
    assert all(words in cards.text for words in ("Find the rules video", "Find the full rules"))


def test_the_shops_own_links_get_the_real_captions(printed):
    settings = f'links.video = "{VIDEO}"\nlinks.guide = "https://example.org/guide"'
    for sheet in ("cards", "rules", "insert"):
        text = printed(sheet, settings).text
        assert ("Find the rules" in text, "Find the full" in text) == (False, False)
        assert ("Rules and strategy guide" in text) == (sheet != "rules")
    assert "Watch the rules video" in printed("rules", settings).text


@pytest.mark.parametrize("locale", SHIPPED)
def test_each_language_tells_a_search_from_the_video(printed, locale):
    own = printed("cards", f'links.video = "{VIDEO}"', locale=locale).text
    assert own != printed("cards", locale=locale).text
    assert "Watch" not in own


@pytest.mark.parametrize("empty", [["video"], ["guide", "shop"], ["video", "guide", "shop"]])
def test_an_empty_link_has_no_code_caption_or_link(printed, empty):
    settings = "".join(f'links.{name} = ""\n' for name in empty)
    kept = {link for name, link in DEFAULT_LINKS.items() if name not in empty}
    captions = {"video": "rules video", "guide": "full rules", "shop": "spare dice"}
    assert set(addresses(printed("cards", settings).pages[0])) == kept
    for sheet in ("cards", "rules", "insert"):
        pdf = printed(sheet, settings)
        annotations = [one.get_object() for page in pdf.reader.pages for one in page.get("/Annots", [])]
        assert {one["/A"]["/URI"] for one in annotations} <= kept
        assert [name for name in empty if captions[name] in pdf.text] == []


def test_the_web_rules_leave_out_an_empty_link(run, here):
    lists = 'languages = ["en"]\nsheets = ["rules"]\nforms = ["plain"]\npapers = ["a4"]\neditions = ["giant"]'
    (here / "printables.toml").write_text(f'links.video = ""\nlinks.shop = ""\n[publish]\n{lists}')
    assert run("build", "--all").status == 0
    for name in ("rules-giant.html", "index.html"):
        page = (here / "output" / name).read_text(encoding="utf-8")
        assert (re.findall('href="(?:http[^"]*)?"', page), "rules video" in page) == ([], False)


def test_init_sets_nothing(run, here):
    run("init")
    lines = (here / "printables.toml").read_text().splitlines()
    assert [line for line in lines if "=" in line and not line.startswith("#")] == ["format = 1"]


def test_the_links_that_an_earlier_init_wrote_were_never_chosen(printed):
    written = {**DEFAULT_LINKS, "guide": FORMER_GUIDE}
    settings = "".join(f'links.{name} = "{link}"\n' for name, link in written.items())
    assert printed("cards", settings).data == printed("cards").data


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "insert"])
def test_one_firms_address_never_stands_beside_anothers_name(printed, sheet):
    named = printed(sheet, 'shop.name = "The Old Mill"').text
    assert ("The Old Mill" in named, "creativecrafthouse.com" in named) == (True, False)
    assert "Crafthouse · example.org" not in printed(sheet, 'links.shop = "https://example.org/"').text
    both = printed(sheet, 'shop.name = "The Old Mill"\nlinks.shop = "https://example.org/"').text
    assert "The Old Mill · example.org" in both


@pytest.mark.parametrize("accent", ["#fff8dc", "#ffffff", "#ffff00", "#88ccff"])
def test_a_pale_accent_gives_headings_that_can_be_read(printed, accent):
    page = printed("rules", f'shop.accent = "{accent}"').pages[0]
    first, *_, last = page.find("Set up")
    area = [round(edge * 4) for edge in (first.box.left, first.box.top, last.box.right, first.box.bottom)]
    colours = page.image(288, "RGB").crop(area).getcolors(100_000)
    _, ink = max(one for one in colours if one[1] != (255, 255, 255))
    linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in ink]
    contrast = 1.05 / (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05)
    assert 4.5 <= contrast < 4.8


def test_a_dark_accent_is_kept():
    assert Colour.from_hex("#2f5d50").readable_on_white.hex == "#2f5d50"


@pytest.mark.parametrize("sheet", ["rules", "strategy", "insert"])
def test_a_model_translated_sheet_says_so_until_it_is_checked(run, here, sheet):
    assert squeezed(UNCHECKED) in squeezed(Pdf(render(sheet, locale="es")).text)
    assert "model" not in Pdf(render(sheet)).text
    (here / "es.po").write_bytes((needs.ROOT / "assets/translations/es.po").read_bytes())
    run("translate", "export", "es.po", "-o", "es.xlsx")
    assert run("translate", "import", "es.xlsx", "--into", "es.po", "--checked-by", "A. Name").status == 0
    assert squeezed(UNCHECKED) not in squeezed(Pdf(render(sheet, locale=here / "es.po")).text)

import re
import unicodedata

import pytest
from PIL import Image

from printables import render
from tests.pdfs import Box, Pdf, addresses

OWN = (
    '[links]\nvideo = "https://example.org/v"\nguide = "https://example.org/g"\n[shop]\nname = '
    '"Zoë’s <Mill> & Co"\n'
)


@pytest.fixture
def cards(run, here):
    def cards(settings, *options):
        (here / "printables.toml").write_bytes(settings if isinstance(settings, bytes) else settings.encode())
        outcome = run("cards", "-o", "x.pdf", *options)
        return outcome, Pdf(here / "x.pdf") if outcome.status == 0 else None

    return cards


def test_init_changes_nothing_until_it_is_edited_and_never_overwrites(run, here):
    assert run("init", "shop", "--templates").status == 0
    assert render("cards", settings="shop/printables.toml") == render("cards")
    rules = here / "shop/templates/parts/rules/set-up.xml"
    rules.write_bytes(rules.read_bytes().replace(b"Set up", b"Get ready"))
    (here / "shop/templates/cards.xml").unlink()
    assert run("init", "shop", "--templates").out.count("Wrote") == 1
    assert run("init", "shop").status == 1
    assert "Get ready" in Pdf(render("rules", settings="shop/printables.toml")).text


def test_own_links_are_in_the_codes_and_end_the_note(cards, run):
    _, pdf = cards(OWN)
    assert addresses(pdf.pages[0])[:4] == ["https://example.org/g"] * 2 + ["https://example.org/v"] * 2
    assert "Zoë’s <Mill> & Co" in pdf.text
    assert run("build").err == ""


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.encode("utf-16-le"),
        OWN.replace("\n", "\r\n").encode(),
        OWN.replace("\n", "\r").encode(),
        OWN.replace(" = ", "\u00a0=\u00a0").encode(),
    ],
)
def test_the_same_cards_however_it_was_saved(cards, saved):
    assert cards(saved)[1].data == cards(OWN)[1].data


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ("[links]\nvideo = “https://example.org”", "line 2: .*curly quotes"),
        ('[shop]\nlogo = "C:\\Users\\me\\logo.png"', "line 2: .*backslash"),
        ('[shop]\nlogo = "art\\new.png"', "shop.logo: .*backslash"),
        ("[links]\nvideo = https://example.org", "line 2: .*straight quotes"),
        ('[shop]\nname = "Mill', "line 2: .*One of its quotes is missing"),
        ('[shop]\nname = "a"\nname = "b"', "line 3: .*repeats"),
        (b"{\\rtf1\\ansi", "Make Plain Text"),
        ('[links]\nvidoe = "https://example.org"', 'Did you mean "video"'),
        ("[link]", 'Did you mean "links"'),
        ('[shop]\npaper = "a4"', "above the first"),
        ('paper = "legal"', "a4, letter"),
        ("links = 3", "must be a heading"),
        ("format = 2", "newer"),
        ('[links]\nvideo = "htps://example.org/penny drop"', "links.video: .*https://, and it has a space"),
        ('[links]\nvideo = "https://example"', "links.video: .*name"),
        (f'[links]\nvideo = "https://example.org/{"x" * 300}"', "too dense to scan.*106 or fewer"),
        (f'[links]\nvideo = "https://example.org/{"x" * 9000}"', "too dense to scan"),
        ('[shop]\naccent = "copper"', "not a colour"),
        ('[shop]\nlogo = "absent.png"', "no file"),
        ('[shop]\nlogo = "printables.toml"', "not a whole PNG, JPEG or SVG"),
        ('[folders]\nfonts = "absent"', "no folder"),
        (f'[captions]\nvideo = "{"W" * 40}"', "captions.video: .*wider than its column"),
        ('[captions]\nvideo = "a \u0378"', "captions.video: no font has"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_mistake_names_its_cause(cards, settings, told, no_system_fonts):
    (status, _, err), _ = cards(settings)
    assert status == 1
    assert re.search(told, err), err


def test_settings_in_an_older_encoding_are_read_unless_that_is_in_doubt(cards):
    assert "Café für Spieler" in cards('[shop]\nname = "Café für Spieler"'.encode("cp1252"))[1].text
    status, _, err = cards('[shop]\nname = "Niña"'.encode("cp1252"))[0]
    assert (status, "Niña" in err, "Save it as UTF-8" in err) == (1, True, True)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_an_address_with_accents_scans_as_plain_ascii(cards, form):
    _, pdf = cards(unicodedata.normalize(form, '[links]\nvideo = "https://bücher.example/règles?q=é%20x"'))
    assert "https://xn--bcher-kva.example/r%C3%A8gles?q=%C3%A9%20x" in addresses(pdf.pages[0])


@pytest.mark.parametrize(("length", "warns"), [(106, False), (107, True), (200, True)])
def test_a_long_address_warns_and_still_scans(cards, length, warns):
    address = "https://example.org/".ljust(length, "x")
    (_, _, err), pdf = cards(f'[links]\nvideo = "{address}"')
    assert ("may blur" in err) == warns
    assert addresses(pdf.pages[0]).count(address) == 2


def test_the_accent_colours_the_page(cards):
    (_, _, err), pdf = cards('[shop]\naccent = "#114488"')
    colours = pdf.pages[0].image(150, "RGB").getcolors(99_999)
    assert err == ""
    assert any(count > 500 and colour == (0x11, 0x44, 0x88) for count, colour in colours)


@pytest.mark.parametrize(
    ("flags", "name", "width"), [([], "cards-a4-de", 595.28), (["--paper", "letter"], "cards-de", 612)]
)
def test_the_files_name_and_its_pages_have_one_paper(run, here, flags, name, width):
    (here / "printables.toml").write_text('languages.de.paper = "a4"')
    run("cards", "--locale", "de", *flags)
    assert Pdf(here / f"output/penny-drop-{name}.pdf").pages[0].size[0] == pytest.approx(width)


def test_a_flag_beats_the_file(cards):
    assert cards('paper = "A4"')[1].pages[0].size[0] == pytest.approx(595.28)
    assert cards('paper = "a4"', "--paper", "letter")[1].pages[0].size[0] == 612


@pytest.mark.parametrize(
    ("name", "mode", "colour", "size"),
    [
        ("logo.png", "RGBA", (0, 128, 0, 255), (900, 200)),
        ("logo.png", "I;16", 30_000, (50, 400)),
        ("logo.jpg", "CMYK", (255, 0, 255, 127), (300, 300)),
    ],
)
def test_a_logo_prints_inside_the_margins(cards, here, name, mode, colour, size):
    Image.new(mode, size, colour).save(here / name)
    _, pdf = cards(f'[shop]\nlogo = "{name}"', *"ABCDE", "--title", "Mill night", "--edition", "giant")
    assert pdf.pages[0].image().getpixel((476, 56)) < 200
    assert "Creative Crafthouse" in [element.get("/Alt") for element in pdf.elements()]
    for sheet in ("rules", "score-sheet", "strategy"):
        page = Pdf(render(sheet, settings="printables.toml", edition="giant", paper="a4", locale="de")).pages[
            0
        ]
        assert Box(36, 36, 559.3, 798.7).holds(page.ink())


def test_a_language_has_its_own_links_and_captions(cards):
    settings = (
        '[captions]\nvideo = "Watch us"\n'
        '[languages.es.links]\nvideo = "https://example.org/es"\n[languages.es.captions]\nvideo = "Míranos"'
    )
    (_, _, err), spanish = cards(settings, "--locale", "es")
    assert err == ""
    assert "Míranos" in spanish.text
    assert "https://example.org/es" in addresses(spanish.pages[0])
    (_, _, err), french = cards(settings, "--locale", "fr")
    assert "languages.fr.captions.video" in err
    assert "Watch us" in french.text
    assert "https://example.org/es" not in addresses(french.pages[0])

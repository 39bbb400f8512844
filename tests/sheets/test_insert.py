"""The card for the box, and any other piece of its own size."""

import json

import pytest
from pypdf import PdfWriter
from pypdf.generic import RectangleObject

from printables import PrintablesError, render
from printables._pdf_check.inspection import inspect_pdf
from printables._shop.shop import default_shop
from tests.pdfs import Pdf, addresses

LOCALES = ["en", "ar", "de", "es", "fr", "hi", "ja", "pl", "zh-Hans"]


def boxes(page):
    return [[round(float(n), 2) for n in page[name]] for name in ("/MediaBox", "/BleedBox", "/TrimBox")]


def test_a_print_shop_gets_two_sides_with_a_bleed(run, here):
    assert run("insert", "--paper", "a4").err == ""
    pdf = Pdf(here / "output/penny-drop-insert.pdf")
    assert [boxes(page) for page in pdf.reader.pages] == [[[0, 0, 306, 450]] * 2 + [[9, 9, 297, 441]]] * 2
    assert "/Duplex" not in pdf.reader.root_object["/ViewerPreferences"]
    for words in (
        "Be the first",
        "Set up",
        "If the hole is occupied",
        "After a safe roll",
        "Winning the round",
    ):
        assert words in pdf.text
    assert ["small parts" in pdf.text, "Dave Janelle" in pdf.text, "This bar" in pdf.text] == [
        True,
        True,
        False,
    ]
    assert addresses(pdf.pages[0]) == [default_shop().settings.text("links.guide")]
    assert pdf.pages[0].image().getpixel((0, 0)) < 128  # the cover's colour runs off the edge


@pytest.mark.thorough
@pytest.mark.parametrize("edition", ["standard", "giant"])
@pytest.mark.parametrize("locale", LOCALES)
def test_it_fits_inside_the_safe_margin_in_every_language(locale, edition):
    for page in Pdf(render("insert", locale=locale, edition=edition, title="Anna & Tom")).pages:
        letters = page.letters
        assert min(min(one.box.left, one.box.top) for one in letters) >= 27
        assert max(one.box.right for one in letters) <= 306 - 27
        assert max(one.box.bottom for one in letters) <= 450 - 27


@pytest.mark.parametrize("sheet", ["insert", "rules"])
def test_a_title_makes_it_for_one_occasion(run, here, sheet):
    assert run(sheet, "--title", "Anna & <b>Tom").status == 0
    assert "Anna & <b>Tom" in Pdf(here / f"penny-drop-{sheet}-named.pdf").pages[0].text


@pytest.mark.parametrize(("size", "points"), [("105x148mm", (297.64, 419.53)), ("5 \u00d7 7 IN", (360, 504))])
def test_another_size(size, points):
    trim = Pdf(render("insert", size=size, locale="ar")).reader.pages[0].trimbox
    assert (trim.width, trim.height) == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ("3x4in", "Choose a larger size"),
        ("2x2in", "Choose a larger size"),
        ("big", "4x6in"),
        ("1x900in", "to 20 in"),
    ],
)
def test_a_size_that_will_not_do_is_refused(size, words):
    with pytest.raises(PrintablesError, match=words):
        render("insert", size=size)


def test_check_measures_a_piece_by_its_own_rules(run, here):
    run("insert", "-o", "x.pdf")
    status, out, _ = run("check", "x.pdf", "--json")
    assert status == 0
    assert '"bleed_pt": 9.0' in json.dumps(json.loads(out))
    writer = PdfWriter(clone_from=here / "x.pdf")
    writer.pages[1].trimbox = RectangleObject((20, 20, 286, 430))
    writer.write(here / "near.pdf")
    faults = inspect_pdf((here / "near.pdf").read_bytes(), "").faults
    assert [fault[:6] for fault in faults if "inside the cut" in fault] == ["Page 2"]


def own(here, attributes, content):
    (here / "templates").mkdir()
    (here / "templates/own.xml").write_text(f"<sheet {attributes}><title>T</title>{content}</sheet>")
    (here / "printables.toml").write_text("")
    return Pdf(render("own", settings=here / "printables.toml"))


def test_any_template_may_have_sides_which_share_a_footer(here):
    pdf = own(here, "", "<side><p>One</p></side><side><p>Two</p></side><footer><p>Foot</p></footer>")
    assert [(page.text, page.size) for page in pdf.pages] == [
        ("One Foot", (612, 792)),
        ("Two Foot", (612, 792)),
    ]


@pytest.mark.parametrize(
    ("attributes", "content", "words"),
    [
        ('bleed="3mm"', "", "only a piece of its own size"),
        ('size="1x1in"', "", "from 2 to 20 in"),
        ('size="4x6in" bleed="9in"', "", "up to 1 in"),
        ('size="4x6in" layout="two-up"', "", "one to a page"),
        ('layout="flow"', "<side/>", "one whole page"),
        ("", "<side/><p>Loose</p>", "inside a <side>"),
    ],
)
def test_a_shape_that_cannot_be(here, attributes, content, words):
    with pytest.raises(PrintablesError, match=words):
        own(here, attributes, content)


def test_a_piece_as_large_as_paper_is_still_checked_as_a_piece(here):
    own(here, 'size="8.5x11in"', "<side><h1>One</h1></side>")
    assert inspect_pdf(render("own", settings=here / "printables.toml"), "").faults == ()

"""A style that a shop set under an earlier release still shows, or the shop is told."""

import shutil
import tomllib

import pytest
from PIL import Image, ImageChops

from printables import PrintablesWarning, render
from tests import needs
from tests.pdfs import Pdf, difference
from tests.promises.stored_shop import EVENING, SHOP

SUCCESSORS = tomllib.loads((needs.ROOT / "assets/earlier-styles.toml").read_text("utf-8"))["successors"]
FORMS = [
    ("cards", {**EVENING, "title": ""}),
    ("cards", {**EVENING, "rounds": 7, "games": 2}),
    ("insert", {}),
    ("rules", {}),
    ("rules", {"large_print": True}),
    ("score-sheet", {**EVENING, "rounds": 7}),
    ("strategy", {}),
    ("standings", {"games": 7}),
]
# Each shows on some kind of element: text, a box, or a picture.
OVERRIDE = 'color = "#0000ff"\nbackground = "#00ff00"\n'


def with_styles(here, text):
    (here / "templates").mkdir(exist_ok=True)
    (here / "templates/styles.toml").write_text(text)
    (here / "printables.toml").write_text("")
    return here / "printables.toml"


def shows_green(pdf):
    return any(
        (0, 255, 0) in [c for _, c in page.image(50, "RGB").getcolors(10**6)] for page in Pdf(pdf).pages
    )


@pytest.mark.parametrize("name", [name for name in SUCCESSORS if "card-logo" not in name])
def test_a_retired_style_shows_in_its_successor(here, name):
    settings = with_styles(here, f"[{name}]\n{OVERRIDE}")
    forms = sorted(FORMS, key=lambda form: not name.startswith(form[0][:4]))
    assert any(shows_green(render(sheet, settings=settings, **options)) for sheet, options in forms)


@pytest.mark.parametrize("name", [name for name in SUCCESSORS if "card-logo" in name])
def test_a_stored_logos_width_is_its_printed_width(here, name):
    settings = with_styles(here, f"[{name}]\nwidth = 72")
    Image.new("RGB", (900, 150), "#00ff00").save(here / "logo.png")
    settings.write_text('shop.logo = "logo.png"')
    red, green, _ = Pdf(render("cards", settings=settings)).pages[0].image(72, "RGB").split()
    left, _, right, _ = ImageChops.subtract(green, red).point(lambda level: 255 * (level > 128)).getbbox()
    assert right - left == pytest.approx(72, abs=1.5)


@pytest.mark.parametrize(
    ("name", "sheet", "words"),
    [
        ("card-list", "cards", "lowest total"),
        ("insert-credit", "insert", "Janelle"),
        ("insert-notes", "insert", "small parts"),
    ],
)
def test_a_stored_size_is_the_printed_size(here, name, sheet, words):
    settings = with_styles(here, f"[{name}]\nsize = 8.2\nmin-size = 8.2")
    page = Pdf(render(sheet, settings=settings)).pages[0]
    assert page.find(words)[0].size == 8.2


@pytest.mark.parametrize("sheet", ["rules", "cards", "insert"])
def test_an_unchanged_copy_of_the_retired_styles_changes_nothing_and_is_not_named(here, sheet):
    text = (needs.ROOT / "assets/earlier-styles.toml").read_text("utf-8")
    settings = with_styles(here, text[text.index("[verdict]") :])
    pages = (Pdf(render(sheet, settings=file)).pages[0].image() for file in (settings, None))
    assert difference(*pages) == 0


@pytest.mark.parametrize("name", ["card-rule", "my-shuot", "large-print.nmae", "crad.name"])
def test_a_style_that_no_sheet_uses_is_named(here, name):
    settings = with_styles(here, f"[{name}]\nsize = 12\n[my-shout]\nsize = 12\n[my-size-2]\nsize = 12")
    own = '<sheet><title>T</title><p class="my-shout my-size-{{ 2 }}">Hello</p></sheet>'
    (here / "templates/own.xml").write_text(own)
    with pytest.warns(PrintablesWarning) as warned:
        render("rules", settings=settings)
    assert [f"[{name}]: no sheet uses" in str(warning.message) for warning in warned] == [True]


@pytest.mark.parametrize(
    ("settings", "foot"),
    [
        ('shop.name = "The Old Mill"', "The Old Mill"),
        ('links.shop = "https://mill.example/"', "mill.example"),
        ('shop.name = "The Old Mill"\nlinks.shop = "https://mill.example/"', "The Old Mill · mill.example"),
    ],
)
@pytest.mark.parametrize(
    "line", [None, "{% if not shop_is_named|default(false) %}{{ shop.name }} · {% endif %}"]
)
def test_an_earlier_shop_line_has_no_dangling_dot(here, settings, foot, line):
    shutil.copytree(SHOP / "templates", here / "templates")
    if line:
        text = f'<p class="shop-line" href="{{{{ links.shop }}}}">{line}{{{{ shop.address }}}}</p>'
        (here / "templates/parts/shop-line.xml").write_text(text, "utf-8")
    (here / "printables.toml").write_text(settings)
    text = Pdf(render("cards", settings=here / "printables.toml")).text
    assert f"dice {foot} Print at" in text

"""What a publisher would send back: credits, breaks, and pages that repeat or stand empty."""

from itertools import pairwise

import pytest
from PIL import Image

from printables import render
from tests.pdfs import SHIPPED, Pdf, difference

NAMES = [f"Guest {n}" for n in range(11)]
CREDIT = "Made by Creative Crafthouse"


@pytest.fixture
def mill(here):
    Image.new("RGB", (1600, 200), "#0000ff").save(here / "logo.png")
    (here / "printables.toml").write_text('[shop]\nname = "The Mill"\nlogo = "logo.png"\nfooter = "Call us"')
    return here / "printables.toml"


def lines_of(letters):
    """How many lines they stand on."""
    return 1 + sum(later.box.right < earlier.box.left for earlier, later in pairwise(letters))


def own_sheet(here, content, width):
    (here / "templates").mkdir(exist_ok=True)
    (here / "templates/styles.toml").write_text(f"[my-narrow]\nwidth = {width}")
    sheet = f'<sheet><title>T</title><row><p class="my-narrow">{content}</p></row></sheet>'
    (here / "templates/own.xml").write_text(sheet, encoding="utf-8")
    (here / "printables.toml").write_text("")
    return here / "printables.toml"


@pytest.mark.parametrize("sheet", ["cards", "standings", "score-sheet"])
def test_the_makers_credit_stays_under_another_shops_name(mill, sheet):
    for page in Pdf(render(sheet, names=NAMES, seating_list=True, table_size=4, settings=mill)).pages:
        assert CREDIT in page.text
        assert "The Mill" in page.text


def test_a_crowded_card_breaks_at_the_dot_and_keeps_its_wide_logo(mill):
    page = Pdf(render("cards", names=NAMES, games=2, date="2027-09-30", pennies=11, settings=mill)).pages[0]
    assert lines_of(page.find("11 pennies each")) == 1
    assert lines_of(page.find("September 30, 2027 11 pennies each")) == 2
    red, _, blue = page.image(72, "RGB").split()
    inked = Image.composite(
        red.point(lambda r: 255 * (r < 9)), Image.new("L", red.size), blue.point(lambda b: 255 * (b > 250))
    )
    left, _, right, _ = inked.getbbox()
    assert right - left > 90


@pytest.mark.parametrize("width", range(50, 100, 7))
def test_a_range_is_never_split(here, width):
    settings = own_sheet(here, "Take the holes 1 to 5 and go", width)
    assert lines_of(Pdf(render("own", settings=settings)).pages[0].find("1 to 5")) == 1


@pytest.mark.parametrize("width", range(50, 100, 7))
def test_a_polish_line_does_not_end_on_one_letter(here, width):
    settings = own_sheet(here, "gracie zgodnie z ruchem zegara", width)
    assert lines_of(Pdf(render("own", locale="pl", settings=settings)).pages[0].find("z ruchem")) == 1


@pytest.mark.parametrize("locale", ["ja", "zh-Hans"])
def test_sentences_join_with_no_space_and_giant_stands_upright(locale):
    pdf = Pdf(render("cards", locale=locale))
    assert "。" in pdf.text
    assert "。 " not in "\n".join(page.extract_text() for page in pdf.reader.pages)
    fonts = [font.get_object()["/BaseFont"] for font in pdf.reader.pages[0]["/Resources"]["/Font"].values()]
    assert [name for name in fonts if "Italic" in name] == []


def test_a_board_can_show_a_penny_in_its_box(here):
    def drawn(box):
        settings = own_sheet(here, "", 9)
        board = f'<sheet><title>T</title><board roll="2" filled="2" box="{box}">B</board></sheet>'
        (here / "templates/own.xml").write_text(board)
        (here / "templates/styles.toml").unlink()
        return Pdf(render("own", settings=settings)).pages[0].image(100, "RGB")

    assert difference(drawn("used"), drawn("empty")) > 0


def test_the_page_number_stands_on_the_footers_baseline():
    page = Pdf(render("standings", names=[f"Guest {n}" for n in range(20)])).pages[0]
    assert page.find("Page 1")[0].box.bottom == pytest.approx(page.find("Print at")[0].box.bottom, abs=0.1)


@pytest.mark.parametrize("width", range(70, 130, 6))
def test_no_paragraph_ends_with_one_word_alone(here, width):
    settings = own_sheet(here, "Put it in the hole and then play your last penny.", width)
    assert lines_of(Pdf(render("own", settings=settings)).pages[0].find("last penny.")) == 1


def test_the_penny_is_drawn_at_its_true_size():
    page = Pdf(render("rules")).pages[0]
    first, *_, last = page.find("US penny, 19 mm")
    above = (first.box.left, first.box.top - 64, last.box.right, first.box.top - 2)
    left, top, right, bottom = (
        page.image(720).crop([10 * side for side in above]).point(lambda grey: 255 * (grey < 200)).getbbox()
    )
    assert (right - left) / 720 * 25.4 == pytest.approx(19.05, abs=0.2)
    assert (bottom - top) / 720 * 25.4 == pytest.approx(19.05, abs=0.2)
    assert "19 mm" not in Pdf(render("rules", edition="giant")).text


@pytest.mark.parametrize("locale", ["en", *SHIPPED])
def test_large_print_takes_two_pages_for_the_rules_and_one_for_a_table(locale):
    rules = Pdf(render("rules", large_print=True, locale=locale))
    assert len(rules.pages) == 2
    # Each of the three results has a board, and the set-up has the other one.
    assert ["".join(one.text for one in page.letters).count("123456") for page in rules.pages] == [1, 3]
    assert len(Pdf(render("score-sheet", large_print=True, locale=locale)).pages) == 1


@pytest.mark.parametrize("sheet", ["score-sheet", "cards", "standings"])
def test_a_pale_accent_leaves_the_grid_dark_enough_to_print(here, sheet):
    (here / "printables.toml").write_text('shop.accent = "#fffbe6"')
    page = Pdf(render(sheet, settings=here / "printables.toml")).pages[0]
    xs, ys = page.grid(bottom=396 if sheet == "cards" else None)
    image, row = page.image(720), (ys[2] + ys[3]) * 5
    darkest = [image.crop((x * 10 - 15, row, x * 10 + 15, row + 1)).getextrema()[0] for x in xs]
    assert len(darkest) > 3
    assert max(darkest) <= 149  # the grey that has a contrast of 3:1


def test_the_last_page_of_the_large_rules_is_more_than_half_full():
    page = Pdf(render("rules", large_print=True)).pages[-1]
    assert page.find(CREDIT)[0].box.top > page.size[1] / 2


def test_a_night_can_be_finished_in_large_print():
    pdf = Pdf(render("standings", names=NAMES, games=8, large_print=True))
    assert all(name in pdf.text for name in NAMES)
    assert pdf.text.count("Our suggestion") == 1
    assert min(letter.size for letter in pdf.pages[0].find("Guest 0")) >= 18


@pytest.mark.parametrize("heading", ["Summe", "Platz"])
def test_a_large_heading_of_the_standings_stands_clear_of_its_lines(heading):
    page = Pdf(render("standings", large_print=True, locale="de", paper="a4")).pages[0]
    first, *_, last = page.find(heading)
    lines, _ = page.grid()
    assert 6 < first.box.left - max(x for x in lines if x < first.box.left) < 9
    assert 6 < min(x for x in lines if x > last.box.right) - last.box.right < 9

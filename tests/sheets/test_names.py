"""Names in the finished PDF: whole, in their own cell, in the right order."""

import csv
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from printables import PrintablesError, PrintablesWarning, render
from tests import needs
from tests.pdfs import Box, Pdf, squeezed

pytestmark = pytest.mark.usefixtures("no_system_fonts")

SCRIPTS = ["Żaneta Łęcka", "Řehoř", "김하늘", "Mia 王芳", "น้ำผึ้ง", "प्रीति", "Tova 🎲", "Ame\u0301lie"]
MARKUP = ["B&K", "Kim <host", "{{ 7*7 }}", "100% Sam", "<b>Jo</b>", "(Al\\)", "{player}"]
LONG = "Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley de la Santísima Trinidad II"
CHEROKEE = "ᏣᎳᎩ"


def first_cell(sheet, name, **options):
    page = Pdf(render(sheet, names=[name], **options)).pages[0]
    return page, page.name_cells(4, 0, 396)[0] if sheet == "cards" else page.name_cells(10)[0]


@pytest.mark.parametrize("sheet", ["cards", "score-sheet"])
@pytest.mark.parametrize("name", [*SCRIPTS, *MARKUP, LONG, "W" * 50])
def test_a_name_prints_whole_inside_its_cell(sheet, name):
    page, cell = first_cell(sheet, name)
    letters = page.letters_in(cell)
    assert squeezed(name) in squeezed(page.text.encode("utf-16", "surrogatepass").decode("utf-16"))
    assert letters
    assert all(cell.holds(letter.box) for letter in letters)
    assert {letter.size for letter in letters} == {14} or (len(name) >= 50 and letters[0].size >= 8)
    bottom = 396 if sheet == "cards" else None
    assert page.grid(0, bottom) == Pdf(render(sheet)).pages[0].grid(0, bottom)


@pytest.mark.parametrize("locale", ["en", "ar"])
@pytest.mark.parametrize(
    ("name", "left_to_right"),
    [
        ("ليلى Haddad", "Haddadىليل"),
        ("נועה ברק (2)", "2קרבהעונ"),
        ("Mia נועה 7", "Mia7העונ"),
        ("\u202eAda", "Ada"),
    ],
)
def test_right_to_left_names_by_glyph_position(name, left_to_right, locale):
    page = Pdf(render("score-sheet", names=[name], locale=locale)).pages[0]
    _, ys = page.grid()
    letters = sorted(page.letters_in(Box(0, ys[1], 612, ys[2])), key=lambda letter: letter.box.left)
    assert re.sub("[()]", "", squeezed("".join(letter.text for letter in letters))) == left_to_right


def test_brackets_face_what_they_hold_in_a_right_to_left_name():
    page, cell = first_cell("score-sheet", "נועה ברק (2)")
    leftmost = min(page.letters_in(cell), key=lambda letter: letter.box.left).box
    glyph = page.image(720).crop([round(edge * 10) for edge in leftmost])
    waist = [glyph.getpixel((x, glyph.height // 2)) for x in range(glyph.width)]
    assert waist.index(min(waist)) < glyph.width / 2


def test_invisible_leftovers_are_neither_a_player_nor_a_box():
    assert render("cards", names=["Ada\ufffc", "\u200d", "\u3164", "Bo"]) == render(
        "cards", names=["Ada", "Bo"]
    )


def test_arabic_letters_join():
    page, cell = first_cell("score-sheet", "محمد")
    inside = page.image(400).crop(
        [round(n * 400 / 72) for n in (cell.left + 3, cell.top + 3, cell.right - 3, cell.bottom - 3)]
    )
    inked = "".join("#" if grey < 255 else " " for grey in inside.resize((inside.width, 1), 4).tobytes())
    assert len(inked.split()) == 1


@pytest.mark.thorough
def test_the_public_sample_of_names():
    with needs.shared_file("public-data", "names.tsv").open(encoding="utf-8") as file:
        names = [row["name"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    beyond_our_fonts = [name for name in names if re.search("[\u13a0-\u13ff\u0700-\u074f]", name)]
    covered = [name for name in names if name not in beyond_our_fonts]
    assert (len(covered), len(beyond_our_fonts)) == (398, 8)
    with pytest.raises(PrintablesError, match="Cannot print 8 names"):
        render("cards", names=names)
    seated = [*covered, "Ada One", "Bo Two"]  # to fill the last card
    pages = Pdf(render("cards", names=seated, paper="a4")).pages
    cells = [*pages[0].name_cells(4, 0, 420), *pages[0].name_cells(4, 422)]
    for number, name in enumerate(seated):
        page, cell = pages[number // 8], cells[number % 8]
        letters = page.letters_in(cell)
        assert set(squeezed(name)) <= set(squeezed("".join(letter.text for letter in letters))), name
        assert all(cell.holds(letter.box) for letter in letters), name


def test_one_message_lists_every_name_that_cannot_be_printed():
    with pytest.raises(PrintablesError) as refusal:
        render("cards", names=["Ada", CHEROKEE, "W" * 150, "Zo\ufffd"])
    for part in (
        "3 names",
        CHEROKEE,
        "U+13E3 CHEROKEE LETTER TSA",
        "too long",
        "retype",
        "--blank-unprintable",
    ):
        assert part in str(refusal.value)
    assert "Ada" not in str(refusal.value)


@pytest.mark.parametrize("form", [{}, {"large_print": True}])
def test_an_unprintable_name_can_be_left_for_handwriting(form):
    with pytest.warns(PrintablesWarning, match=CHEROKEE):
        page = Pdf(
            render("score-sheet", names=["Ada", CHEROKEE, "Cy"], blank_unprintable=True, **form)
        ).pages[0]
    rows = 3 if form.get("large_print") else 10
    written = ["".join(letter.text for letter in page.letters_in(cell)) for cell in page.name_cells(rows)]
    assert written[:3] == ["Ada", "", "Cy"]


@pytest.mark.parametrize("place", ["system", "shop"])
def test_other_fonts_serve_on_a_miss(place, tmp_path, monkeypatch):
    folder = tmp_path / "fonts"
    folder.mkdir()
    (folder / "Broken.ttf").write_bytes(b"not a font")
    (folder / "Empty.otf").touch()
    for script in ("Cherokee", "Syriac"):
        font = Path(f"/usr/share/fonts/truetype/noto/NotoSans{script}-Regular.ttf")
        if not font.exists():
            needs.missing("the fonts-noto-core package is not installed")
        shutil.copy(font, folder)
    (tmp_path / "printables.toml").touch()
    if place == "system":
        monkeypatch.setattr("printables._engine.text.outside_fonts.system_font_folders", lambda: [folder])
    settings = tmp_path / "printables.toml" if place == "shop" else None
    text = Pdf(render("cards", names=[CHEROKEE, "ܡܪܝܡ"], settings=settings)).text
    assert set(CHEROKEE + "ܡܪܝܡ") <= set(text)


def test_poppler_finds_the_names_too(tmp_path):
    names = [*SCRIPTS[:7], "ليلى", "נועה ברק"]
    (tmp_path / "x.pdf").write_bytes(render("score-sheet", names=names))
    text = subprocess.check_output([needs.program("pdftotext"), tmp_path / "x.pdf", "-"]).decode()
    assert [name for name in names if squeezed(name) not in squeezed(text)] == []


@pytest.mark.parametrize(("others", "size"), [(0, 28), (9, 18)])
def test_a_long_name_in_large_print_is_as_large_as_its_row_allows(others, size):
    page = Pdf(render("score-sheet", names=[LONG, *"ABCDEFGHI"[:others]], large_print=True)).pages[0]
    letters, (xs, ys) = page.find(LONG), page.grid()
    assert {letter.size for letter in letters} == {size}
    assert all(Box(xs[0], ys[1], xs[1], ys[2]).holds(letter.box) for letter in letters)

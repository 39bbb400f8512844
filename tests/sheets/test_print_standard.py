"""Every sheet, in every form and language, measured as a finished PDF."""

import subprocess
from itertools import pairwise, product

import pytest
from PIL import ImageFilter

from printables import render
from printables._pdf_check.inspection import inspect_pdf
from tests import needs
from tests.pdfs import SHIPPED, Box, Pdf, addresses, scan

INCH = 72
PAPERS = {"letter": (612, 792), "a4": (595.28, 841.89)}
LOCALES = ("en", *SHIPPED, "en-XA", "ar-XB")
FORMS = (
    *((sheet, {}) for sheet in ("rules", "score-sheet", "cards", "strategy", "standings")),
    *((sheet, {"large_print": True}) for sheet in ("rules", "score-sheet")),
    *((sheet, {"fillable": True}) for sheet in ("score-sheet", "cards", "standings")),
)
LINKS = [
    "https://www.creativecrafthouse.com/",
    "https://www.google.com/search?q=site:creativecrafthouse.com+penny+drop+rules",
    "https://www.youtube.com/results?search_query=creative+crafthouse+penny+drop",
]


# Each translation is tried in both editions and on both papers. Publishing checks the other two pairs.
PRINTINGS = [
    *product(["en"], ("standard", "giant"), PAPERS),
    *(
        pytest.param(tag, *pair, marks=pytest.mark.thorough)
        for tag, pair in product(LOCALES[1:], [("standard", "a4"), ("giant", "letter")])
    ),
]


@pytest.mark.parametrize(("locale", "edition", "paper"), PRINTINGS)
@pytest.mark.parametrize(("sheet", "form"), FORMS, ids=[" ".join([sheet, *form]) for sheet, form in FORMS])
def test_the_standard_holds(sheet, form, edition, paper, locale, no_system_fonts):
    pdf = Pdf(render(sheet, locale=locale, edition=edition, paper=paper, **form))
    width, height = PAPERS[paper]
    assert len(pdf.pages) == 1 or "large_print" in form
    assert pdf.root["/Lang"] == locale
    for page in pdf.pages:
        assert page.size == pytest.approx((width, height), abs=0.005)
        assert Box(INCH / 2, INCH / 2, width - INCH / 2, height - 0.6 * INCH).holds(page.ink())
        assert page.darkness <= 0.08 or locale in ("en-XA", "ar-XB")  # those are padded out
        assert min(letter.size for letter in page.letters) >= 8
        foot = 78 if locale == "en" else 92  # a translation has more lines there
        body = [letter.size for letter in page.letters if letter.box.bottom < height - foot]
        if "large_print" in form:
            assert min(body) >= 18
        elif sheet == "rules":
            assert min(body) >= (10.5 if locale == "en" else 9)
    page = pdf.pages[0]
    if sheet == "cards":
        cut = page.ink(height / 2 - 0.35 * INCH, height / 2 + 0.35 * INCH)
        assert (cut.top + cut.bottom) / 2 == pytest.approx(height / 2, abs=0.5)
        assert cut.bottom - cut.top <= 2
        assert addresses(page) == sorted(LINKS * 2)
    if sheet == "standings":
        xs, ys = page.grid()
        assert min(right - left for left, right in pairwise(xs)) >= 0.6 * INCH
        assert min(lower - upper for upper, lower in pairwise(ys[-17:])) >= 0.45 * INCH - 0.5
    if sheet in ("cards", "score-sheet"):
        seats, pen = (4, 0.45) if sheet == "cards" else (10, 0.55)
        xs, ys = page.grid(0, height / 2 if sheet == "cards" else height)
        names, *scores = [right - left for left, right in pairwise(xs)][
            :: -1 if locale.startswith("ar") else 1
        ]
        assert len(scores) == 6
        assert min(scores) >= 0.75 * INCH - 0.5
        assert names >= 2.35 * INCH
        assert len(ys) == seats + 2
        assert min(lower - upper for upper, lower in pairwise(ys[1:])) >= pen * INCH - 0.5


@pytest.mark.parametrize(("sheet", "form"), FORMS)
def test_our_own_proof_agrees(sheet, form):
    report = inspect_pdf(render(sheet, **form), sheet)
    assert (report.faults, report.warnings) == ((), ())


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "strategy"])
def test_print_settings_fonts_size_and_the_inch(sheet):
    pdf = Pdf(render(sheet))
    preferences = pdf.root["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", "/Simplex")
    assert preferences["/PickTrayByPDFSize"].value is True
    for font in pdf.reader.pages[0]["/Resources"]["/Font"].values():
        descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
        assert descriptor["/FontName"][7] == "+"
        assert len(descriptor["/FontFile2"].get_data()) > 500
    assert len(pdf.data) <= (64_000 if sheet == "strategy" else 60_000)
    page = pdf.pages[0]
    note = page.find("Print at 100%. This bar is 1 inch (25.4 mm).")[-1].box
    beside = page.image(720).crop(
        [10 * round(n) for n in (note.right + 2, note.top - 2, 612, note.bottom + 2)]
    )
    left, _, right, _ = beside.point(lambda grey: 255 * (grey < 160)).getbbox()
    assert right - left == pytest.approx(720, abs=2)


@pytest.mark.parametrize("blur", [0, 1.2])
@pytest.mark.parametrize("miss_mm", [-2, 0, 2])
def test_each_card_scans_after_a_careless_cut(blur, miss_mm):
    image = Pdf(render("cards")).pages[0].image(150).filter(ImageFilter.GaussianBlur(blur))
    cut = round(image.height / 2 + miss_mm / 25.4 * 150)
    for top, bottom in ((0, cut), (cut, image.height)):
        assert sorted(code.text for code in scan(image.crop((0, top, image.width, bottom)))) == LINKS


def test_codes_are_level_m_with_large_modules_a_quiet_zone_and_a_link():
    pdf = Pdf(render("cards"))
    image = pdf.pages[0].image(600)
    codes = scan(image)
    assert len(codes) == 6
    for code in codes:
        (left, top), (right, bottom) = (
            (p.x, p.y) for p in (code.position.top_left, code.position.bottom_right)
        )
        module = (right - left) / (17 + 4 * int(code.extra["Version"]))
        assert code.ec_level == "M"
        assert module / 600 * 25.4 >= 0.6
        quiet = round(4 * module) - 2
        around = image.crop((left - quiet, top - quiet, right + quiet, bottom + quiet))
        around.paste(255, (quiet - 2, quiet - 2, around.width - quiet + 2, around.height - quiet + 2))
        assert around.getextrema() == (255, 255)
    assert sorted(link.get_object()["/A"]["/URI"] for link in pdf.reader.pages[0]["/Annots"]) == sorted(
        [*LINKS, LINKS[0]] * 2
    )


def test_the_two_cards_are_alike():
    page = Pdf(render("cards")).pages[0]
    upper, lower = page.letters_in(Box(0, 0, 612, 396)), page.letters_in(Box(0, 396, 612, 792))
    assert [(one.text, round(one.box.left, 2)) for one in upper] == [
        (o.text, round(o.box.left, 2)) for o in lower
    ]
    assert "www.creativecrafthouse.com" in "".join(letter.text for letter in upper)


@pytest.mark.thorough
def test_verapdf_passes_every_form_and_language(tmp_path):
    verapdf = needs.program("verapdf")
    for locale, (number, (sheet, form)) in product(LOCALES, enumerate(FORMS)):
        (tmp_path / f"{sheet}-{number}-{locale}.pdf").write_bytes(render(sheet, locale=locale, **form))
    names = ["Ada", "김하늘", "ليلى Haddad", "น้ำผึ้ง", "प्रीति", "Tova 🎲", *(f"Guest {n}" for n in range(70))]
    for number, (sheet, form) in enumerate(FORMS):
        if sheet in ("cards", "score-sheet"):
            named = render(sheet, names=names, title="Mill & <Co>", seating_list=True, games=2, **form)
            (tmp_path / f"named-{number}.pdf").write_bytes(named)
    for locale in LOCALES:
        (tmp_path / f"insert-{locale}.pdf").write_bytes(render("insert", locale=locale))
    files = sorted(tmp_path.iterdir())
    report = subprocess.run(
        [verapdf, "-f", "ua1", "--format", "text", "-v", *files], capture_output=True, text=True
    )
    assert [line.split()[0] for line in report.stdout.splitlines()] == ["PASS"] * len(files), report.stdout

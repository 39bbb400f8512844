"""Each check of type and fonts, with a file that breaks it alone."""

import io

import pytest
from fontTools import ttLib
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printables._pdf_check.inspection import inspect_pdf
from tests.pdf_check.spoiling import Copy, put


def letter(setup, code="0001"):
    return f"0 g BT {setup} <{code}> Tj ET"


def descriptor(copy):
    return copy.font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.parametrize(
    ("operators", "size"),
    [
        (letter("/F0 7.9 Tf 100 400 Td"), 7.9),
        (letter("/F0 1 Tf 6 0 0 6 100 400 Tm"), 6),
        ("0.5 0 0 0.5 100 400 cm " + letter("/F0 12 Tf"), 6),
        ("0 0.5 -0.5 0 100 400 cm " + letter("/F0 12 Tf"), 6),
        (letter("/F0 12 Tf 1 0 0 0.5 100 400 Tm"), 6),
        (letter("/F0 7 Tf 1 0 0.8 1 100 400 Tm"), 7),
        ("/F0 5 Tf q /F0 20 Tf Q " + letter("100 400 Td"), 5),
        ("BT /F0 5 Tf 100 400 Td <0001> ' ET", 5),
    ],
)
def test_small_type_is_measured_as_it_prints(operators, size):
    assert Copy().draw(operators).only_fault.startswith(f"Page 1: The smallest type is {size} pt")


@pytest.mark.parametrize(
    "operators",
    [letter("/F0 1 Tf 12 0 0 12 100 400 Tm"), letter("/F0 2 Tf 3 Tr 100 400 Td"), "BT /F0 2 Tf ET"],
    ids=["enlarged", "invisible", "unused"],
)
def test_a_small_size_that_does_not_print_small(operators):
    assert Copy().draw(operators).report.faults == ()


def test_small_type_in_a_form_within_a_form():
    copy = Copy().add_form("Inner", letter("5 5 Td"), Matrix=[0.5, 0, 0, 0.5, 0, 0])
    copy.add_form("Outer", "0.5 0 0 0.5 0 0 cm /Inner Do")
    assert "smallest type is 4.5 pt" in copy.draw("/F0 36 Tf 0.5 0 0 0.5 100 400 cm /Outer Do").only_fault


def test_a_font_chosen_through_the_graphics_state():
    copy = Copy()
    put(copy.page["/Resources"], ExtGState={"/Small": {"/Font": [copy.font.indirect_reference, 5]}})
    assert "smallest type is 5 pt" in copy.draw(letter("/Small gs 100 400 Td")).only_fault


def test_a_standard_font_is_a_fault_only_where_it_prints():
    copy = Copy(fillable=True)
    put(copy.page["/Resources"]["/Font"], Helv=copy.root["/AcroForm"]["/DR"]["/Font"].raw_get("/Helv"))
    assert copy.report.faults == ()
    fault = copy.draw("BT /Helv 12 Tf 100 400 Td (Ada) Tj ET").only_fault
    assert fault.startswith('Page 1: The font "Helvetica" is not embedded')


@pytest.mark.parametrize("program", [b"", b"This is no font, though it is long enough to be one."])
def test_a_font_program_that_is_no_font(program):
    copy = Copy()
    put(descriptor(copy), FontFile2=copy.stream(program))
    assert "is not embedded" in copy.only_fault


def test_a_font_that_is_not_a_subset():
    copy = Copy()
    put(copy.font, BaseFont="/Vollkorn")
    assert '"Vollkorn" is embedded whole' in copy.only_fault


def test_text_that_cannot_be_searched():
    copy = Copy()
    del copy.font["/ToUnicode"]
    assert "cannot be searched" in copy.only_fault


@pytest.mark.parametrize("code", ["0000", "7fff"])
def test_a_missing_glyph(code):
    fault = Copy().draw(letter("/F0 12 Tf 100 400 Td", f"0001{code}{code}")).only_fault
    assert fault.startswith("Page 1: An empty box is printed in place of 2 letters.")


def test_a_missing_glyph_in_another_programs_font():
    file = io.BytesIO()
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(file, initialFontName="Vera")
    canvas.drawString(100, 400, "Ada 김하늘")
    canvas.save()
    (page,) = inspect_pdf(file.getvalue(), "other.pdf").pages
    assert page.missing_glyphs == 3
    assert [(font.embedded, font.subset) for font in page.fonts] == [(True, True)]


def test_text_in_a_mixed_black():
    copy = Copy()
    brown = copy.page.get_contents().get_data().replace(b"0 g", b"0.15 0.11 0.09 rg")
    put(copy.page, Contents=copy.stream(brown))
    assert "a dark mix of colours" in copy.only_warning


@pytest.mark.thorough
def test_overlaps_that_are_not_flagged():
    copy = Copy("rules")
    for font in copy.page["/Resources"]["/Font"].values():
        file = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"]
        program = ttLib.TTFont(io.BytesIO(file.get_data()), recalcBBoxes=False)
        for glyph in map(program["glyf"].__getitem__, program.getGlyphOrder()):
            if glyph.numberOfContours > 0:
                glyph.flags[0] &= ~0x40
        program.save(unflagged := io.BytesIO())
        file.set_data(unflagged.getvalue())
    assert copy.report.faults
    assert all("whose strokes overlap" in fault for fault in copy.report.faults)


@pytest.mark.thorough
@pytest.mark.parametrize("locale", ["zh-Hans", "ja", "ar", "hi"])
def test_our_outlines_are_truetype_and_safe_in_every_script(locale):
    copy = Copy("rules", locale=locale)
    fonts = copy.page["/Resources"]["/Font"].values()
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
    assert copy.report.faults == ()

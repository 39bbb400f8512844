"""Our own sheets pass, and their measurements agree with figures that are reached another way."""

import pytest

from printables import PrintablesError
from printables._pdf_check.inspection import inspect_pdf, scanned_addresses
from tests.pdf_check.spoiling import GUIDE, MILLIMETRE, SHOP, VIDEO, Copy, ours
from tests.pdfs import Pdf


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ("rules", {}),
        ("rules", {"large_print": True, "locale": "ar-XB"}),
        ("score-sheet", {"fillable": True}),
        ("cards", {"paper": "a4", "locale": "en-XA"}),
        ("cards", {"names": ("김하늘", "回回", "ليلى", "प्रीति", "Tova 🎲"), "seating_list": True}),
        ("strategy", {"edition": "giant"}),
    ],
)
def test_a_sheet_passes_with_the_right_measurements(sheet, options):
    pdf = Pdf(ours(sheet, **options))
    report = inspect_pdf(pdf.data, "ours.pdf")
    assert (report.file, report.faults, report.warnings) == ("ours.pdf", (), ())
    assert report.tags.language == options.get("locale", "en")
    assert report.tags.title == pdf.reader.metadata.title
    figures = sum(element["/S"] == "/Figure" for element in pdf.elements())
    assert sum(page.figures for page in report.pages) == figures
    for measured, page in zip(report.pages, pdf.pages, strict=True):
        (width, height), ink, margins = page.size, page.ink(), measured.margins_pt
        assert measured.paper == options.get("paper", "letter")
        assert (margins.left, margins.top, width - margins.right, height - margins.bottom) == pytest.approx(
            ink, abs=1
        )
        assert measured.ink == pytest.approx(page.darkness, abs=0.004)
        assert measured.smallest_type_pt == min(letter.size for letter in page.letters)
        assert bool(measured.cut_line) == (sheet == "cards" and "Find your table" not in page.text)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_cut_line_and_codes_of_the_cards(paper):
    pdf = Pdf(ours("cards", paper=paper))
    (page,) = inspect_pdf(pdf.data, "cards.pdf").pages
    middle = page.height_pt / 2
    assert page.cut_line.offset_pt == pytest.approx(0, abs=0.25)
    assert page.cut_line.clearance_pt == pytest.approx(pdf.pages[0].ink(middle + 2).top - middle, abs=1)
    assert [(code.address, code.link) for code in page.qr_codes] == [(a, a) for a in (VIDEO, GUIDE, SHOP)] * 2
    links = [link.get_object()["/Rect"] for link in pdf.reader.pages[0]["/Annots"]]
    links = [link for link in links if link[3] - link[1] > 50]  # not the address in type
    for code, (left, _, right, _), modules in zip(page.qr_codes, links, [37, 37, 29] * 2, strict=True):
        assert code.module_mm == pytest.approx((right - left) / (modules + 8) / MILLIMETRE, abs=0.006)
        assert code.x_pt == pytest.approx((left + right) / 2, abs=0.5)
        assert code.quiet_zone_modules >= 3.9
        assert (code.error_correction, code.contrast) == ("M", 1)


def test_copying_a_sheet_spoils_nothing_by_itself():
    assert Copy("cards").draw().report.pages == inspect_pdf(ours("cards"), "").pages


def test_scanned_addresses_are_in_reading_order():
    assert scanned_addresses(ours("cards")) == [VIDEO, GUIDE, SHOP] * 2
    assert scanned_addresses(ours("cards", locale="ar-XB")) == [SHOP, GUIDE, VIDEO] * 2
    assert scanned_addresses(ours("score-sheet")) == []


def test_scanned_addresses_reads_the_page_asked_for():
    copy = Copy("cards")
    copy.writer.insert_blank_page(index=0)
    assert [len(scanned_addresses(copy.data, page)) for page in (0, 1)] == [0, 6]
    with pytest.raises(PrintablesError, match="Page 3 is missing"):
        scanned_addresses(copy.data, 2)

"""Measuring a file, a page at a time."""

import re
from collections.abc import Callable
from itertools import count

import pypdfium2 as pdfium
from pypdf import PageObject

from printables._engine.print_standard import PAPERS
from printables._pdf_check import structure
from printables._pdf_check.checksums import checksums_hold
from printables._pdf_check.ink import Ink
from printables._pdf_check.lettering import Lettering, LetteringReader
from printables._pdf_check.lines import palest_line
from printables._pdf_check.objects import entry, numbers, object_number
from printables._pdf_check.opening import (
    DAMAGED,
    FETCH_AGAIN,
    Unreadable,
    explaining_damage,
    limit_cache,
    pdfium_document,
    pypdf_reader,
)
from printables._pdf_check.picture import Picture, draw_page
from printables._pdf_check.qr_codes import all_codes, linked_codes, scanned_codes
from printables._pdf_check.rendering import PDFIUM_LOCK
from printables._pdf_check.report import Page, QrCode, Report
from printables._pdf_check.trim import trim_of
from printables._pdf_check.verdict import file_faults, page_faults, page_warnings

Progress = Callable[[float], None]  # takes the share that is done

_PAPER_TOLERANCE = 0.05  # points: programs round A4 differently
_TAGS_SHARE = 0.15  # of the time that a file takes
_IMAGE = re.compile(rb"/Subtype\s*/Image")  # a logo is the only one that our sheets have


def scanned_addresses(pdf: bytes, page: int = 0) -> list[str]:
    """Scan a page's codes, from top to bottom and left to right."""
    with pdfium_document(pdf) as document, explaining_damage(f"Page {page + 1} is missing or damaged."):
        picture = draw_page(document, page)
    return [code.address for code in scanned_codes(picture) if code.address is not None]


def inspect_pdf(data: bytes, label: str, progress: Progress = lambda share: None) -> Report:
    """Run every check. A file that cannot be read gets a report too, with that as its one fault."""
    try:
        with pdfium_document(data) as document, explaining_damage():
            return _inspect(data, document, label, progress)
    except Unreadable as problem:
        return Report(label, faults=(str(problem),))


def inspect_drawing(data: bytes) -> Report:
    """Check how a file of ours looks, without its fonts and tags. Those take most of the time."""
    with pdfium_document(data) as document, pypdf_reader(data) as (reader, _):
        is_one_sided = structure.print_settings(reader).duplex == "Simplex"
        pages = [
            _measure(page, number, document, Lettering(), structure.TagCounts(), is_one_sided, linked_codes)
            for number, page in enumerate(reader.pages, 1)
        ]
    warnings = page_warnings(pages, has_logo=bool(_IMAGE.search(data)))
    return Report("", tuple(page_faults(pages, has_tags=False)), tuple(warnings))


def _inspect(data: bytes, document: pdfium.PdfDocument, label: str, progress: Progress) -> Report:
    with PDFIUM_LOCK:
        total = len(document)
    with pypdf_reader(data) as (reader, repairs):
        if len(reader.pages) != total:
            raise Unreadable(DAMAGED)
        settings = structure.print_settings(reader)
        tags = structure.tags(reader)
        tagged = count(1)
        counts = structure.count_tags(reader, lambda: progress(_TAGS_SHARE * min(next(tagged) / total, 1)))
        lettering, pages = LetteringReader(), []
        for number, page in enumerate(reader.pages, 1):
            with explaining_damage(f"Page {number} is damaged. {FETCH_AGAIN}"):
                # First, since it refuses an endless drawing, which PDFium would attempt.
                letters = lettering.read(page, _unit_of(page))
                pages.append(_measure(page, number, document, letters, counts, settings.duplex == "Simplex"))
            limit_cache(reader)
            progress(_TAGS_SHARE + (1 - _TAGS_SHARE) * number / total)
    faults = (
        *([DAMAGED] if repairs.were_needed or not checksums_hold(data) else []),
        *file_faults(
            settings, tags, counts.figures_without_text[None], is_piece=any(page.trim for page in pages)
        ),
        *page_faults(pages, tags.structure_tree),
    )
    warnings = page_warnings(pages, has_logo=bool(_IMAGE.search(data)))
    return Report(label, faults, tuple(warnings), settings, tags, tuple(pages))


def _measure(
    page: PageObject,
    number: int,
    document: pdfium.PdfDocument,
    letters: Lettering,
    counts: structure.TagCounts,
    is_one_sided: bool,
    codes_in: Callable[[Picture], list[QrCode]] = all_codes,
) -> Page:
    picture = draw_page(document, number - 1, _unit_of(page))
    ink, key = Ink(picture), object_number(page)
    paper, codes = _paper(picture.width, picture.height), tuple(codes_in(picture))
    return Page(
        number=number,
        width_pt=round(picture.width, 2),
        height_pt=round(picture.height, 2),
        paper=paper,
        margins_pt=ink.margins(),
        cut_line=ink.cut_line(),
        ink=ink.darkness(),
        smallest_type_pt=letters.smallest,
        fonts=tuple(sorted(letters.fonts)),
        missing_glyphs=letters.missing_glyphs,
        tagged=key in counts.contents,
        figures=counts.figures[key],
        figures_without_text=counts.figures_without_text[key],
        qr_codes=codes,
        trim=trim_of(page, document, number - 1, codes, is_for_home=is_one_sided and paper is not None),
        four_ink_text=round(letters.four_ink_bytes / max(letters.shown_bytes, 1), 2),
        line_contrast=palest_line(document, number - 1),
    )


def _unit_of(page: PageObject) -> float:
    (unit,) = numbers(entry(page, "/UserUnit"), 1) or (1.0,)
    return unit


def _paper(width: float, height: float) -> str | None:
    for paper, (paper_width, paper_height) in PAPERS.items():
        if max(abs(width - paper_width), abs(height - paper_height)) <= _PAPER_TOLERANCE:
            return paper
    return None

"""Where a print shop will cut a page, and what comes near the cut."""

from collections.abc import Sequence

import pypdfium2 as pdfium
from pypdf import PageObject

from printables._pdf_check.objects import entry, numbers
from printables._pdf_check.rendering import PDFIUM_LOCK
from printables._pdf_check.report import QrCode, Trim

Box = Sequence[float]  # left, bottom, right and top


def trim_of(
    page: PageObject, document: pdfium.PdfDocument, index: int, codes: Sequence[QrCode], is_for_home: bool
) -> Trim | None:
    """None for a sheet for a home printer, which some programs give a TrimBox of its whole size."""
    media, trim, bleed = (numbers(entry(page, f"/{name}Box"), 4) for name in ("Media", "Trim", "Bleed"))
    if not media or not trim or (is_for_home and trim == media):
        return None
    shown = numbers(entry(page, "/CropBox"), 4) or media
    boxes = [*_lettering(document, index), *(_box_of(code, shown) for code in codes)]
    return Trim(
        width_pt=round(trim[2] - trim[0], 2),
        height_pt=round(trim[3] - trim[1], 2),
        bleed_pt=_clearance(trim, bleed) if bleed else None,
        safe_margin_pt=min((_clearance(box, trim) for box in boxes), default=None),
    )


def _clearance(inner: Box, outer: Box) -> float:
    return round(min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]), 2)


def _box_of(code: QrCode, shown: Box) -> Box:
    x, y, half = shown[0] + code.x_pt, shown[3] - code.y_pt, (code.size_pt or 0) / 2
    return x - half, y - half, x + half, y + half


def _lettering(document: pdfium.PdfDocument, index: int) -> list[Box]:
    with PDFIUM_LOCK:
        page = document[index]
        try:
            text = page.get_textpage()
            return [text.get_rect(number) for number in range(text.count_rects())]
        finally:
            page.close()

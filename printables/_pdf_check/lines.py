"""How dark a page's frames and grids are."""

from ctypes import c_int, c_uint

import pypdfium2 as pdfium

from printables._engine.print_standard import INCH
from printables._pdf_check.rendering import PDFIUM_LOCK

_SHORTEST = 3 * INCH  # a shorter line may be part of a picture, such as the wood's grain


def palest_line(document: pdfium.PdfDocument, index: int) -> float | None:
    """Return the least contrast on white among a page's long lines, or None if it has none."""
    with PDFIUM_LOCK:
        page = document[index]
        try:
            paths = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])
            colours = {_stroke_colour(path) for path in paths if _is_long_line(path)}
        finally:
            page.close()
    return min(map(_contrast_on_white, colours), default=None)


def _is_long_line(path: pdfium.PdfObject) -> bool:
    fill_mode, is_stroked = c_int(), c_int()
    pdfium.raw.FPDFPath_GetDrawMode(path, fill_mode, is_stroked)
    left, bottom, right, top = path.get_bounds()
    return bool(is_stroked.value) and max(right - left, top - bottom) >= _SHORTEST


def _stroke_colour(path: pdfium.PdfObject) -> tuple[int, int, int]:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    pdfium.raw.FPDFPageObj_GetStrokeColor(path, red, green, blue, alpha)
    return red.value, green.value, blue.value


def _contrast_on_white(colour: tuple[int, int, int]) -> float:
    """Apply WCAG's formula."""
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return round(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05), 2)

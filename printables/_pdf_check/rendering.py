"""Finished pages as pictures, drawn by PDFium."""

import io
import threading

import pypdfium2 as pdfium
from PIL import Image

PDFIUM_LOCK = threading.RLock()  # PDFium is not thread-safe, even across documents


def page_image(pdf: bytes, page: int, dpi: float) -> Image.Image:
    with PDFIUM_LOCK:
        document = pdfium.PdfDocument(pdf)
        try:
            bitmap = document[page].render(scale=dpi / 72)
            image: Image.Image = bitmap.to_pil().convert("RGB")
            bitmap.close()
        finally:
            document.close()
    return image


def thumbnail(pdf: bytes) -> bytes:
    """The first page as a small PNG."""
    picture = io.BytesIO()
    # The quicker octree would merge white paper with a pale tint.
    small = page_image(pdf, 0, dpi=96).reduce(2).quantize(96, Image.Quantize.MEDIANCUT)
    small.save(picture, "PNG")
    return picture.getvalue()

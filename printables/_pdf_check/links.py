"""A page's clickable links. PDFium finds them at once among a form's hundreds of fields."""

import ctypes
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw


class PageLink(NamedTuple):
    address: str
    corner: tuple[float, float]
    opposite_corner: tuple[float, float]


def links_on(page: pdfium.PdfPage) -> Iterator[PageLink]:
    """The caller holds PDFium's lock."""
    position, link, box = ctypes.c_int(0), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, position, link):
        action = raw.FPDFLink_GetAction(link)
        length = raw.FPDFAction_GetURIPath(page.pdf, action, None, 0)
        written = ctypes.create_string_buffer(length + 1)
        raw.FPDFAction_GetURIPath(page.pdf, action, written, length)
        address = written.value.decode("utf-8", "replace").strip()
        if address and raw.FPDFLink_GetAnnotRect(link, box):
            yield PageLink(address, (box.left, box.bottom), (box.right, box.top))

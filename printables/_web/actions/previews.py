"""Previews. Nothing is kept here: the page holds each PDF, and sends it back to turn its pages."""

import hmac
import io
import secrets
from collections.abc import Iterable

from msgspec import field

from printables._engine.print_standard import PAPERS
from printables._pdf_check.rendering import page_image
from printables._sheets.building import FinishedSheet
from printables._support.problems import Kind, PrintablesError, Problem
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, problems_reply, to_base64

_NARROWEST, _USUAL_WIDTH, _WIDEST = 300, 850, 1700  # pixels
_SEAL_KEY = secrets.token_bytes()


class View(Fields):
    page: int = 0
    width: int = _USUAL_WIDTH
    paper: str = "letter"


class HeldPdf(Fields):
    pdf: bytes
    seal: str
    pages: int
    view: View = field(default_factory=View)


def preview_reply(sheet: FinishedSheet, view: View, warnings: Iterable[Problem]) -> Reply:
    pages = len(sheet.layout.pages)
    return {
        "held": {"pdf": to_base64(sheet.pdf), "seal": _seal(sheet.pdf, pages), "pages": pages},
        "fileName": sheet.file_name,
        "title": sheet.layout.title,
        "warnings": problems_reply(warnings),
        **picture(sheet.pdf, pages, view),
    }


def picture(pdf: bytes, page_count: int, view: View) -> Reply:
    page = min(max(view.page, 0), page_count - 1)
    width = min(max(view.width, _NARROWEST), _WIDEST)
    paper_width = PAPERS.get(view.paper, PAPERS["letter"])[0]
    # PDFium rounds up, and a picture one pixel too wide would be blurred by the browser's scaling.
    image, encoded = page_image(pdf, page, dpi=72 * (width - 0.01) / paper_width), io.BytesIO()
    # At this quality JPEG looks the same as PNG, and is encoded five times as fast.
    image.save(encoded, "JPEG", quality=92, subsampling=0)
    return {"page": page, "image": f"data:image/jpeg;base64,{to_base64(encoded.getvalue())}"}


def own_pdf(held: HeldPdf) -> bytes:
    """Only a PDF that this process made is ever given to PDFium."""
    if not hmac.compare_digest(_seal(held.pdf, held.pages).encode(), held.seal.encode()):
        text = "This preview is from before the server was restarted."
        raise PrintablesError(Problem(text, kind=Kind.STALE_PREVIEW))
    return held.pdf


def _seal(pdf: bytes, page_count: int) -> str:
    return hmac.new(_SEAL_KEY, b"%d %b" % (page_count, pdf), "sha256").hexdigest()


def turn_page(_: Session, asked: HeldPdf) -> Reply:
    return picture(own_pdf(asked), asked.pages, asked.view)

"""Previews. The server keeps nothing: the page holds each PDF, and sends it back to turn its pages."""

import hmac
import io
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, abort, request

from printables._engine.print_standard import PAPERS
from printables._pdf_check.rendering import page_image
from printables._sheets import Sheet
from printables._support.problems import PrintablesError
from printables._web.fields import Fields, Kind, from_base64, read_fields, to_base64

routes = Blueprint("proofs", __name__)

VIEW: dict[str, Kind] = {"page": int, "width": int, "paper": str}
HELD_PDF: dict[str, Kind] = {"pdf": str, "seal": str, "pages": int}

_NARROWEST, _USUAL_WIDTH, _WIDEST = 300, 850, 1700  # pixels
_SEAL_KEY = secrets.token_bytes()
_working = threading.BoundedSemaphore(2)  # one preview, and one on its way out


def stop_if_abandoned(_done: float = 0) -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(409, "Nobody is waiting for this preview any more.")


@contextmanager
def turn_to_work() -> Iterator[None]:
    """A preview that the page gave up on while it waited is never started."""
    with _working:
        stop_if_abandoned()
        yield


def proof(sheet: Sheet, fields: Fields, warnings: list[str]) -> dict[str, Any]:
    return {
        "held": {
            "pdf": to_base64(sheet.pdf),
            "seal": _seal(sheet.pdf, sheet.page_count),
            "pages": sheet.page_count,
        },
        "fileName": sheet.file_name,
        "title": sheet.title,
        "warnings": list(dict.fromkeys(warnings)),
        **picture(sheet.pdf, sheet.page_count, fields),
    }


def picture(pdf: bytes, page_count: int, fields: Fields) -> dict[str, Any]:
    page = min(max(fields.get("page", 0), 0), page_count - 1)
    width = min(max(fields.get("width", _USUAL_WIDTH), _NARROWEST), _WIDEST)
    paper_width = PAPERS.get(fields.get("paper", ""), PAPERS["letter"])[0]
    # PDFium rounds up, and a picture one pixel too wide would be blurred by the browser's scaling.
    image, encoded = page_image(pdf, page, dpi=72 * (width - 0.01) / paper_width), io.BytesIO()
    # At this quality JPEG looks the same as PNG, and is encoded five times as fast.
    image.save(encoded, "JPEG", quality=92, subsampling=0)
    return {"page": page, "image": f"data:image/jpeg;base64,{to_base64(encoded.getvalue())}"}


def held_pdf(fields: Fields) -> bytes:
    """Only a PDF that this server made is ever given to PDFium."""
    pdf = from_base64(fields, "pdf")
    if not hmac.compare_digest(_seal(pdf, fields["pages"]).encode(), fields["seal"].encode()):
        raise PrintablesError("This preview is from before the server was restarted.", option="seal")
    return pdf


def _seal(pdf: bytes, page_count: int) -> str:
    return hmac.new(_SEAL_KEY, b"%d %b" % (page_count, pdf), "sha256").hexdigest()


@routes.post("/picture")
def turn_page() -> dict[str, Any]:
    fields = read_fields({**HELD_PDF, **VIEW}, *HELD_PDF)
    with turn_to_work():
        return picture(held_pdf(fields), fields["pages"], fields)

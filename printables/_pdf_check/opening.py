"""Opening a file with both readers, or saying plainly why it cannot be checked."""

import io
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
from pypdf import PdfReader

from printables._pdf_check.rendering import PDFIUM_LOCK
from printables._support.problems import PrintablesError

FETCH_AGAIN = "Copy or download it again, or make it again with printables."
DAMAGED = f"The file is damaged. {FETCH_AGAIN}"
_USE_ORIGINAL = "Use the original, or make it again with printables."
_MARKER_REACH = 1024  # viewers look this far from each end of a file for its first and last marker
_MOST_CACHED_OBJECTS = 10_000
_LOG_LOCK = threading.Lock()


class Unreadable(PrintablesError):
    pass


@contextmanager
def pdfium_document(data: bytes) -> Iterator[pdfium.PdfDocument]:
    if not data:
        raise Unreadable(f"The file is empty. {FETCH_AGAIN}")
    if b"%PDF-" not in data[:_MARKER_REACH]:
        raise Unreadable("The file is not a PDF. Choose one of the PDFs that printables made.")
    if b"%%EOF" not in data[-_MARKER_REACH:]:
        raise Unreadable(f"The file is damaged: its end is missing. {FETCH_AGAIN}")
    with PDFIUM_LOCK:
        # By the raw call, since the wrapper gives a file without pages the error of some earlier file.
        handle = pdfium.raw.FPDF_LoadMemDocument64(data, len(data), None)
        if not handle:
            if pdfium.raw.FPDF_GetLastError() in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
                raise Unreadable(f"The file is encrypted, and needs a password to open. {_USE_ORIGINAL}")
            raise Unreadable(DAMAGED)
        document = pdfium.PdfDocument(handle)
        is_encrypted, page_count = pdfium.raw.FPDF_GetSecurityHandlerRevision(handle) >= 0, len(document)
    try:
        if is_encrypted:
            raise Unreadable(
                "The file is encrypted. It opens without a password, "
                f"but may refuse to print or be read aloud. {_USE_ORIGINAL}"
            )
        if page_count < 1:
            raise Unreadable(f"The file has no pages. {FETCH_AGAIN}")
        yield document
    finally:
        with PDFIUM_LOCK:
            document.close()


class Repairs(logging.Handler):
    """pypdf reads past damage, and tells of it only in its log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._thread = threading.get_ident()
        self.were_needed = False

    def emit(self, record: logging.LogRecord) -> None:
        self.were_needed |= threading.get_ident() == self._thread


@contextmanager
def pypdf_reader(data: bytes) -> Iterator[tuple[PdfReader, Repairs]]:
    log, repairs = logging.getLogger("pypdf"), Repairs()
    with _LOG_LOCK:
        level, propagate = log.level, log.propagate
        log.setLevel(logging.WARNING)
        log.propagate = False
        log.addHandler(repairs)
        try:
            yield PdfReader(io.BytesIO(data)), repairs
        finally:
            log.removeHandler(repairs)
            log.setLevel(level)
            log.propagate = propagate


@contextmanager
def explaining_damage(message: str = DAMAGED) -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # on a damaged file pypdf raises nearly every built-in kind
        raise Unreadable(message) from error


def limit_cache(reader: PdfReader) -> None:
    """pypdf keeps every object that it has read, and a page of cards has hundreds of tags."""
    if len(reader.resolved_objects) > _MOST_CACHED_OBJECTS:
        reader.resolved_objects.clear()

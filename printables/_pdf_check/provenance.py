"""Who made a PDF, for what, and which addresses it holds."""

from typing import NamedTuple

from printables._engine.print_standard import NAMED_KEYWORDS, PRODUCER
from printables._pdf_check.links import links_on
from printables._pdf_check.opening import Unreadable, explaining_damage, pdfium_document
from printables._pdf_check.rendering import PDFIUM_LOCK


class Provenance(NamedTuple):
    is_ours: bool = False
    is_named: bool = False
    addresses: tuple[str, ...] = ()


def provenance_of(pdf: bytes) -> Provenance:
    """Read who made a PDF and, for a blank sheet of ours, its links. Each of our QR codes is a link too."""
    try:
        with pdfium_document(pdf) as document, explaining_damage(), PDFIUM_LOCK:
            is_ours = document.get_metadata_value("Producer") == PRODUCER
            is_named = document.get_metadata_value("Keywords") == NAMED_KEYWORDS
            pages = document if is_ours and not is_named else []
            addresses = dict.fromkeys(link.address for page in pages for link in links_on(page))
            return Provenance(is_ours, is_named, tuple(addresses))
    except Unreadable:
        return Provenance()

"""Who made a PDF, for what, and which addresses it holds."""

from typing import NamedTuple

from printables._engine.print_standard import NAMED_KEYWORDS, PRODUCER
from printables._pdf_check.inspection import page_links
from printables._pdf_check.objects import entry, text
from printables._pdf_check.opening import Unreadable, explaining_damage, pypdf_reader


class Provenance(NamedTuple):
    is_ours: bool = False
    is_named: bool = False
    addresses: tuple[str, ...] = ()


def provenance_of(pdf: bytes) -> Provenance:
    """Every QR code that we print is a link too."""
    try:
        with explaining_damage(), pypdf_reader(pdf) as (reader, _):
            links = dict.fromkeys(address for page in reader.pages[:3] for address, _ in page_links(page))
            return Provenance(
                is_ours=text(entry(reader.trailer, "/Info", "/Producer")) == PRODUCER,
                is_named=text(entry(reader.trailer, "/Info", "/Keywords")) == NAMED_KEYWORDS,
                addresses=tuple(links),
            )
    except Unreadable:
        return Provenance()

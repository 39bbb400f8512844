"""What a file tells viewers and screen readers: its print settings, title, language and tags."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pypdf import PdfReader

from printables._pdf_check.objects import entry, is_true, listed, name, object_number, resolved, text
from printables._pdf_check.opening import limit_cache
from printables._pdf_check.report import PrintSettings, Tags


@dataclass
class TagCounts:
    """Each by the object number of the page, or None for tags that name no page."""

    contents: Counter[int | None] = field(default_factory=Counter)
    figures: Counter[int | None] = field(default_factory=Counter)
    figures_without_text: Counter[int | None] = field(default_factory=Counter)


def print_settings(reader: PdfReader) -> PrintSettings:
    preferences = entry(reader.root_object, "/ViewerPreferences")
    return PrintSettings(
        scaling=name(entry(preferences, "/PrintScaling")),
        tray_by_page_size=is_true(entry(preferences, "/PickTrayByPDFSize")),
        duplex=name(entry(preferences, "/Duplex")),
    )


def tags(reader: PdfReader) -> Tags:
    catalog = reader.root_object
    return Tags(
        marked=is_true(entry(catalog, "/MarkInfo", "/Marked")),
        structure_tree=bool(entry(catalog, "/StructTreeRoot", "/K")),
        title=text(entry(reader.trailer, "/Info", "/Title")) or _metadata_title(reader),
        language=text(entry(catalog, "/Lang")),
    )


def _metadata_title(reader: PdfReader) -> str | None:
    titles = reader.xmp_metadata.dc_title if reader.xmp_metadata else None
    return text(next(iter((titles or {}).values()), None))


def count_tags(reader: PdfReader, on_page: Callable[[], None]) -> TagCounts:
    tree, counts = entry(reader.root_object, "/StructTreeRoot"), TagCounts()
    waiting: list[tuple[Any, int | None]] = [(kid, None) for kid in listed(entry(tree, "/K"))]
    seen: set[int] = set()
    while waiting:
        kid, page = waiting.pop()
        if (number := object_number(kid)) is not None:
            if number in seen:
                continue
            seen.add(number)
        limit_cache(reader)
        element = resolved(kid)
        page = _page_of(element) or page
        if isinstance(element, int) or entry(element, "/MCID") is not None:
            if page not in counts.contents:
                on_page()
            counts.contents[page] += 1
            continue
        kids = listed(entry(element, "/K"))
        waiting += [(kid, page) for kid in kids]
        if (role := entry(element, "/S")) and "/Figure" in (role, entry(tree, "/RoleMap", role)):
            page = page or next(filter(None, map(_page_of, map(resolved, kids))), None)
            counts.figures[page] += 1
            if not (text(entry(element, "/Alt")) or text(entry(element, "/ActualText"))):
                counts.figures_without_text[page] += 1
    return counts


def _page_of(element: Any) -> int | None:
    # Left unresolved: the number is enough, and reading the page again is slow.
    return object_number(element.get("/Pg")) if isinstance(element, dict) else None

"""A report as lines for a person. Where pages differ, it gives the worst of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from printables._engine.print_standard import INCH, MILLIMETRE
from printables._pdf_check.report import Font, Page, PrintSettings, QrCode, Report, Tags
from printables._pdf_check.wording import harmless, length, quoted
from printables._support.phrasing import counted

_PAPER_NAMES = {"letter": "US Letter", "a4": "A4"}


def summary(report: Report) -> str:
    verdict = counted(len(report.faults), "fault") if report.faults else "passes"
    if report.warnings:
        verdict += f", with {counted(len(report.warnings), 'warning')}"
    lines = [
        f"{report.file}: {verdict}",
        *(f"  {heading + ':':<16}{words}" for heading, words in _measurements(report)),
        *(f"  Fault: {fault}" for fault in report.faults),
        *(f"  Warning: {warning}" for warning in report.warnings),
    ]
    return "\n".join(map(harmless, lines))


def _measurements(report: Report) -> Iterator[tuple[str, str]]:
    if not (report.print_settings and report.tags):
        return
    pages = report.pages
    yield (
        "Page size",
        "; ".join(f"{size}, {counted(n, 'page')}" for size, n in Counter(map(_size, pages)).items()),
    )
    yield "Printing", _printing(report.print_settings)
    yield "Margins", _margins(pages)
    if cuts := [page.cut_line for page in pages if page.cut_line]:
        offset, clearance = max(abs(cut.offset_pt) for cut in cuts), min(cut.clearance_pt for cut in cuts)
        yield "Cut line", f"{offset / MILLIMETRE:.1f} mm from half height, with {length(clearance)} clear"
    sizes = [page.smallest_type_pt for page in pages if page.smallest_type_pt is not None]
    yield "Smallest type", f"{min(sizes):g} pt" if sizes else "no text"
    yield "Fonts", _fonts(sorted({font for page in pages for font in page.fonts}))
    yield "Missing glyphs", str(sum(page.missing_glyphs for page in pages) or "none")
    yield "Tags", _tags(report.tags, pages)
    yield "Ink", f"{max(page.ink for page in pages):.1%}{' on the darkest page' if pages[1:] else ''}"
    copies: dict[str | None, list[QrCode]] = {}
    for code in (code for page in pages for code in page.qr_codes):
        copies.setdefault(code.address, []).append(code)
    yield from [("QR code", _codes(codes)) for codes in copies.values()] or [("QR codes", "none")]


def _size(page: Page) -> str:
    points = f"{page.width_pt:g} x {page.height_pt:g} pt"
    if trim := page.trim:
        bleed = length(trim.bleed_pt) if trim.bleed_pt else "no"
        return f"cut to {trim.width_pt / INCH:.2f} x {trim.height_pt / INCH:.2f} in, with {bleed} bleed"
    return f"{_PAPER_NAMES[page.paper]} ({points})" if page.paper else points


def _printing(settings: PrintSettings) -> str:
    scaling = "scaling off" if settings.scaling == "None" else "scaling left to the viewer"
    tray = "tray by page size" if settings.tray_by_page_size else "any tray"
    sides = {"Simplex": "one-sided", None: "sides left to the printer"}.get(settings.duplex, "two-sided")
    return f"{scaling}, {tray}, {sides}"


def _margins(pages: Sequence[Page]) -> str:
    if safe := [p.trim.safe_margin_pt for p in pages if p.trim and p.trim.safe_margin_pt is not None]:
        return f"letters and codes keep {length(min(safe))} inside the cut"
    margins = [asdict(page.margins_pt) for page in pages if page.margins_pt]
    if not margins:
        return "nothing is printed"
    return ", ".join(f"{side} {min(page[side] for page in margins) / INCH:.2f} in" for side in margins[0])


def _fonts(fonts: Sequence[Font]) -> str:
    names: dict[str, list[str]] = {}
    for font in fonts:
        state = (
            "embedded and subset" if font.subset else "embedded whole" if font.embedded else "not embedded"
        )
        names.setdefault(state, []).append(font.name)
    return "; ".join(f"{state}: {', '.join(group)}" for state, group in names.items()) or "none"


def _tags(tags: Tags, pages: Sequence[Page]) -> str:
    figures = sum(page.figures for page in pages)
    described = figures - sum(page.figures_without_text for page in pages)
    parts = (
        "tagged" if tags.marked and tags.structure_tree else "not tagged",
        f"title {quoted(tags.title)}" if tags.title else "no title",
        f"language {quoted(tags.language)}" if tags.language else "no language",
        *([f"{described:,} of {counted(figures, 'picture')} described"] if figures else []),
    )
    return f"{', '.join(parts)} (not a full PDF/UA validation)"


def _codes(copies: Sequence[QrCode]) -> str:
    times = f" ({len(copies):,} times)" if copies[1:] else ""
    if copies[0].address is None:
        return f"does not scan{times}"
    module = min(code.module_mm or 0 for code in copies)
    quiet_zone = min(code.quiet_zone_modules or 0 for code in copies)
    return f"{quoted(copies[0].address)}{times}, squares {module:.2f} mm, quiet zone {quiet_zone:g} squares"

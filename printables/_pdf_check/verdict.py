"""Holding the measurements against the print standard."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import combinations

from printables._engine import print_standard as standard
from printables._pdf_check.report import Page, PrintSettings, QrCode, Tags, Trim
from printables._pdf_check.wording import length, page_list, quoted
from printables._support.phrasing import counted

_PIXEL = 0.25  # points; the edge of the ink is known no better
_CUT_TOLERANCE = 0.5  # points
_QUIET_TOLERANCE = 0.3  # modules
_LEAST_CONTRAST = 0.7
_MOST_FOUR_INK_TEXT = 0.5  # less may be headings in a dark accent
_GOOD_MODULE = round(standard.QR_GOOD_MODULE / standard.MILLIMETRE, 2)
_SMALLEST_MODULE = round(standard.QR_SMALLEST_MODULE / standard.MILLIMETRE, 2)

_REMAKE = "Make the file again with printables, and do not save it from another program."
_EDIT = (
    "Undo the last change to the template or its styles. If your templates are copies from an earlier "
    "release, delete them. Then make the file again with printables."
)
_SHORTEN = "Use a shorter address in printables.toml, or a wider code in the template's styles."
_DESCRIBE = "Describe each picture in the template, or make the file again with printables."


def file_faults(settings: PrintSettings, tags: Tags, stray_figures: int, is_piece: bool) -> Iterator[str]:
    requirements = (
        (settings.scaling == "None", "does not turn print scaling off, so a viewer may shrink it"),
        (settings.tray_by_page_size, "does not ask the printer for the paper tray of its size"),
        (is_piece or settings.duplex == "Simplex", "does not ask for one-sided printing"),
        (tags.marked, "is not marked as tagged, so screen readers may ignore its tags"),
        (tags.structure_tree, "has no structure tree, which gives screen readers the reading order"),
        (tags.title, "has no title for a screen reader to announce"),
        (tags.language, "does not name its language, so a screen reader may mispronounce it"),
    )
    yield from (f"The file {problem}. {_REMAKE}" for is_met, problem in requirements if not is_met)
    if stray_figures:
        yield f"The file has {counted(stray_figures, 'picture')} with no alternative text. {_DESCRIBE}"


def page_faults(pages: Sequence[Page], has_tags: bool) -> list[str]:
    def faults(page: Page) -> Iterator[str]:
        if page.trim:
            yield from _trim_faults(page, page.trim)
        else:
            yield from _paper_faults(page)
            yield from _cut_faults(page)
        yield from _type_faults(page)
        yield from _tag_faults(page) if has_tags else ()
        for code in page.qr_codes:
            yield from _code_faults(code)

    return _by_page(pages, faults)


def page_warnings(pages: Sequence[Page], has_logo: bool) -> list[str]:
    """Warn of what prints right, and costs only ink or looks."""

    def warnings(page: Page) -> Iterator[str]:
        yield from _ink_warnings(page, has_logo)
        for code in page.qr_codes:
            yield from _code_warnings(code)
        yield from _spacing_warnings(page.qr_codes)

    return _by_page(pages, warnings)


def _by_page(pages: Sequence[Page], findings: Callable[[Page], Iterable[str]]) -> list[str]:
    """Give each finding once, with the pages that share it."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for page in pages:
        for finding in findings(page):
            places[finding].append(page.number)
    return [f"{page_list(numbers)}: {finding}" for finding, numbers in places.items()]


def _trim_faults(page: Page, trim: Trim) -> Iterator[str]:
    if page.margins_pt is None:
        yield f"The page is blank. {_EDIT}"
    if trim.bleed_pt is None:
        yield f"There is a TrimBox and no BleedBox, which a print shop needs too. {_REMAKE}"
    if trim.safe_margin_pt is not None and trim.safe_margin_pt < standard.SAFE_MARGIN - _PIXEL:
        yield (
            f"A letter or a code is {length(max(trim.safe_margin_pt, 0))} inside the cut, and a print shop "
            f"needs {length(standard.SAFE_MARGIN)}. {_EDIT}"
        )


def _paper_faults(page: Page) -> Iterator[str]:
    if page.paper is None:
        yield f"The page is {page.width_pt:g} x {page.height_pt:g} pt, not upright US Letter or A4. {_REMAKE}"
    if page.margins_pt is None:
        yield f"The page is blank. {_EDIT}"
        return
    for side, margin in asdict(page.margins_pt).items():
        least = standard.BOTTOM_MARGIN if side == "bottom" else standard.MARGIN
        if margin < least - _PIXEL:
            yield (
                f"The {side} margin is {length(margin)}, and a printer may cut off what is "
                f"within {length(least)} of that edge. {_EDIT}"
            )


def _ink_warnings(page: Page, has_logo: bool) -> Iterator[str]:
    most = standard.MOST_INK
    if page.ink > most and not page.trim:
        remedy = "Use fewer dark areas, or less text"
        if has_logo:
            remedy = "Use a lighter logo, or fewer dark areas"
        yield f"Ink covers {page.ink:.1%} of the page, and over {most:.0%} is costly to print. {remedy}."
    if page.four_ink_text > _MOST_FOUR_INK_TEXT:
        yield f"The text is a dark mix of colours, and not black, so a printer may give it fringes. {_EDIT}"
    if page.line_contrast is not None and page.line_contrast < standard.LEAST_LINE_CONTRAST:
        yield (
            f"A frame or grid has a contrast of {page.line_contrast:.1f} to 1, and below "
            f"{standard.LEAST_LINE_CONTRAST:g} to 1 a printer may lose it. "
            "Give it a darker border-color in styles.toml, or make the file again with printables."
        )


def _cut_faults(page: Page) -> Iterator[str]:
    if (cut := page.cut_line) is None:
        if _has_two_cards(page):
            yield f"There are two cards and no dashed cut line between them. {_REMAKE}"
    elif abs(cut.offset_pt) > _CUT_TOLERANCE:
        yield (
            f"The cut line is {length(abs(cut.offset_pt))} {'below' if cut.offset_pt > 0 else 'above'} "
            f"the middle of the page, so the halves would differ. {_REMAKE}"
        )
    elif cut.clearance_pt < standard.CUT_CLEARANCE - _PIXEL:
        yield (
            f"Something is printed {length(cut.clearance_pt)} from the cut line, and scissors need "
            f"{length(standard.CUT_CLEARANCE)}. {_EDIT}"
        )


def _has_two_cards(page: Page) -> bool:
    """Say whether the same codes stand in the same columns, about half a page apart."""
    half = page.height_pt / 2
    upper = [code for code in page.qr_codes if code.y_pt < half]
    lower = [code for code in page.qr_codes if code.y_pt >= half]
    return len(upper) == len(lower) > 0 and all(
        one.address == other.address
        and abs(other.x_pt - one.x_pt) < 2
        and abs(other.y_pt - one.y_pt - half) < standard.MARGIN
        for one, other in zip(upper, lower, strict=True)
    )


def _type_faults(page: Page) -> Iterator[str]:
    if page.smallest_type_pt is not None and page.smallest_type_pt < standard.SMALLEST_TYPE:
        yield (
            f"The smallest type is {page.smallest_type_pt:g} pt, and below {standard.SMALLEST_TYPE:g} pt "
            f"is hard to read. {_EDIT}"
        )
    for font in page.fonts:
        subject = f"The font {quoted(font.name)}"
        if not font.embedded:
            yield f"{subject} is not embedded, so another computer may print other letters. {_REMAKE}"
        elif not font.subset:
            yield f"{subject} is embedded whole, not as a subset, which slows the download. {_REMAKE}"
        if font.unsafe_overlaps:
            yield (
                f"{subject} has {counted(font.unsafe_overlaps, 'letter')} whose strokes overlap, which some "
                f"printers show with white holes. {_REMAKE}"
            )
        if not font.searchable:
            yield f"{subject} gives text that cannot be searched or copied. {_REMAKE}"
    if page.missing_glyphs:
        yield (
            f"An empty box is printed in place of {counted(page.missing_glyphs, 'letter')}. "
            "Make the file again with printables, which names any letter that its fonts lack."
        )


def _tag_faults(page: Page) -> Iterator[str]:
    if page.margins_pt and not page.tagged:
        yield f"Nothing on the page is tagged, so a screen reader would skip it. {_REMAKE}"
    if page.figures_without_text:
        yield f"There is no alternative text for {counted(page.figures_without_text, 'picture')}. {_DESCRIBE}"


def _code_faults(code: QrCode) -> Iterator[str]:
    if code.address is None:
        across, down = code.x_pt / standard.INCH, code.y_pt / standard.INCH
        yield (
            f"The QR code {across:.1f} in from the left and {down:.1f} in from the top "
            f"does not scan: it is covered, damaged or too small. {_REMAKE}"
        )
        return
    subject = f"The QR code for {quoted(code.address)}"
    if code.link is None:
        yield f"{subject} has no clickable link, for those who read on a screen. {_REMAKE}"
    elif code.link != code.address:
        yield f"{subject} opens another address when clicked: {quoted(code.link)}. {_REMAKE}"
    if code.module_mm is not None and code.module_mm < _SMALLEST_MODULE:
        yield (
            f"{subject} has squares of {code.module_mm:.2f} mm, and below {_SMALLEST_MODULE} mm "
            f"they are too small to print. {_SHORTEN}"
        )
    quiet = code.quiet_zone_modules
    if quiet is not None and quiet < standard.QR_QUIET_MODULES - _QUIET_TOLERANCE:
        yield (
            f"{subject} has a blank border (quiet zone) of {quiet:g} squares, "
            f"and phones need {standard.QR_QUIET_MODULES}. {_EDIT}"
        )
    if code.contrast is not None and code.contrast < _LEAST_CONTRAST:
        yield f"{subject} is too faint: it must be black on white. {_REMAKE}"


def _spacing_warnings(codes: Sequence[QrCode]) -> Iterator[str]:
    gaps = [
        max(abs(one.x_pt - other.x_pt), abs(one.y_pt - other.y_pt)) - (one.size_pt + other.size_pt) / 2
        for one, other in combinations(codes, 2)
        if one.size_pt and other.size_pt
    ]
    if gaps and min(gaps) < standard.QR_SPACING - 2 * _PIXEL:
        yield (
            f"Two QR codes are {min(gaps) / standard.MILLIMETRE:.0f} mm apart, and with less than "
            f"{standard.QR_SPACING / standard.MILLIMETRE:.0f} mm a phone may read the wrong one. {_EDIT}"
        )


def _code_warnings(code: QrCode) -> Iterator[str]:
    subject = f"The QR code for {quoted(code.address or '')}"
    if code.module_mm is not None and _SMALLEST_MODULE <= code.module_mm < _GOOD_MODULE:
        yield f"{subject} has squares of {code.module_mm:.2f} mm, which a poor printer may blur. {_SHORTEN}"
    if code.error_correction == "L":
        yield f"{subject} has the weakest error correction, so a smudge may spoil it. {_REMAKE}"

"""Setting an element's text in a box."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from printables._engine.layout.context import Attempt, DoesNotFit, LayoutContext, Unprintable, offset
from printables._engine.layout.frames import Field, Frame, Placed, Slot, Tag, Text
from printables._engine.markup.elements import Element
from printables._engine.markup.origins import origin_of
from printables._engine.markup.styles import Style
from printables._engine.text.font import Typeface
from printables._engine.text.paragraph import Line, Paragraph
from printables._engine.text.shaping import MissingGlyphs, Span
from printables._support.phrasing import quote
from printables._support.problems import Place

_LONG_WORD_REMEDY = "Use a shorter word, or put a soft hyphen where it may break."

_NARROWEST, _OPEN_WIDTH = 4, 12  # ems, for text that may be cut anywhere or is not known yet
_BOLD = 700
SERIF_SCRIPTS = ("Latn", "Cyrl", "Grek")  # elsewhere the letters are sans, so digits must be too
_DENSE_LEADING = 1.12  # other scripts fill more of the line, and need more air than their ink shows
_SQUARE_LEADING = 1.24  # Chinese and Japanese fill their whole square
_SQUARE_SCRIPTS = ("Jpan", "Hans", "Hant")
_MIDDLE = 0.27  # the text's optical middle, in ems above the baseline
_INK_CLEARANCE = 0.03
# Ems above and below the baseline, so that a vowel mark on one line cannot shift it against its neighbour.
_STEADY_INK = {"Arab": (0.99, 0.49)}
_MARK_OVERHANG = 0.16
_SIZE_STEP = 0.5
_ONE_LINE_SHARE = 0.65  # of its size, to which a text shrinks before it takes a second line
_LATIN_WORDS = re.compile("[ -~]*[A-Za-z][ -~]*")  # such as a brand's name, which keeps its lettering
_BLANKS = re.compile("[ \t\r\n\x85\u2028\u2029]+")  # not no-break spaces, which French needs


def _spans(element: Element, typeface: Typeface, context: LayoutContext) -> Iterator[Span]:
    for child in element.children:
        if isinstance(child, str):
            yield Span(child, typeface)
        elif child.tag == "b":
            yield from _spans(child, typeface._replace(weight=max(_BOLD, typeface.weight)), context)
        elif child.tag == "i":
            # A script with no italics would leave a Latin word in it leaning alone.
            italic = not typeface.italic and not _in_other_script(child, context)
            yield from _spans(child, typeface._replace(italic=italic), context)


def _folded(spans: Iterator[Span]) -> tuple[Span, ...]:
    folded: list[Span] = []
    for text, typeface in spans:
        text = _BLANKS.sub(" ", text)
        if not folded or folded[-1].text.endswith(" "):
            text = text.lstrip(" ")
        if folded and folded[-1].typeface == typeface:
            text = folded.pop().text + text
        if text:
            folded.append(Span(text, typeface))
    if folded:
        text, typeface = folded.pop()
        folded += [Span(text.rstrip(" "), typeface)] if text != " " else []
    return tuple(folded)


def _in_other_script(element: Element, context: LayoutContext) -> bool:
    return context.writing.script not in SERIF_SCRIPTS and not _LATIN_WORDS.fullmatch(element.plain_text)


def paragraph_of(element: Element, context: LayoutContext) -> Paragraph | None:
    style = element.style
    typeface = Typeface(style.font, round(style.weight), style.italic)
    if _in_other_script(element, context):
        typeface = typeface._replace(family="sans", italic=False)
    if not (spans := _folded(_spans(element, typeface, context))):
        return None
    try:
        return context.shaped_text.get(spans, lambda: Paragraph(spans, context.writing, context.fonts))
    except MissingGlyphs as missing:
        letters = set(missing.clusters[0])
        piece = next((piece for piece in element.text_pieces() if letters <= set(piece)), "")
        raise Unprintable(element, missing.clusters, origin_of(piece)) from None


def origin_of_longest(element: Element) -> Place | None:
    return origin_of(max(element.text_pieces(), key=lambda piece: len(piece.strip()), default=""))


def _origin_of_longest_word(element: Element) -> Place | None:
    return origin_of(max(element.text_pieces(), key=lambda piece: max(map(len, ["", *piece.split()]))))


def text_widths(element: Element, attempt: Attempt) -> tuple[float, float]:
    """Return the narrowest box that breaks no word, and the narrowest that breaks no line."""
    size = attempt.size(element.style)
    if element.style.fit or element.value_names or element.child("field"):
        return _NARROWEST * size, _OPEN_WIDTH * size
    if (paragraph := paragraph_of(element, attempt.context)) is None:
        return 0, 0
    if element.style.one_line:
        return paragraph.width * _smallest_on_one_line(element.style, size), paragraph.width * size
    least = min(_NARROWEST, paragraph.width) if element.style.break_words else paragraph.longest_word[0]
    return least * size, paragraph.width * size


def set_text(element: Element, width: float, height: float, attempt: Attempt) -> Frame:
    """Set text in a box at least `height` tall. With `fit`, the type shrinks before the box grows."""
    style, size = element.style, attempt.size(element.style)
    fixed = style.fit or bool(element.value_names)
    height = height or (size * style.leading if fixed else 0)
    if element.value_names:
        return Frame(width, height, (Placed(0, 0, Slot(width, height, element)),))
    if fixed:
        with suppress(DoesNotFit):
            return set_fitted(element, width, height, attempt)
        size = style.min_size
    if (paragraph := paragraph_of(element, attempt.context)) is None:
        return _blank(element, width, height, size)
    if style.one_line:
        size = max(min(size, _size_to_span(width, paragraph.width)), _smallest_on_one_line(style, size))
    if paragraph.width * size > width and not style.break_words:
        size = min(size, _size_for_words(element, paragraph, width, attempt))
    lines = paragraph.even_lines(width / size, shortest_last=0.7 if style.balance else 0.18)
    writing = attempt.context.writing
    leading = style.leading
    if _in_other_script(element, attempt.context):
        is_running_text = writing.script in _SQUARE_SCRIPTS and len(lines) > 1
        # The extra air is the first thing to go on a full page.
        leading *= (
            max(_SQUARE_LEADING * attempt.scale**0.4, _DENSE_LEADING) if is_running_text else _DENSE_LEADING
        )
    # A lone Latin line, such as a brand's name, stays with the right-to-left lines around it.
    if paragraph.right_to_left != writing.right_to_left and (paragraph.right_to_left or len(lines) > 1):
        style = replace(style, align={"start": "end", "end": "start"}.get(style.align, style.align))
    steady_ink = _STEADY_INK.get(writing.script) if paragraph.right_to_left else None
    frame = _stacked(lines, style, size, (width, height), leading, steady_ink)
    if max(line.width for line in lines) * size > width + 0.01:
        raise DoesNotFit(element, f"the column is too narrow for {quote(paragraph.text)}. Widen it.")
    return frame


def _size_for_words(element: Element, paragraph: Paragraph, width: float, attempt: Attempt) -> float:
    """Shrink a paragraph that has a word wider than its column, or refuse it past the floor."""
    word_width, word = paragraph.longest_word
    size = min(attempt.size(element.style), _size_to_span(width, word_width))
    if size < element.style.min_size:
        fault = f"the word {quote(word)} is wider than its column. {_LONG_WORD_REMEDY}"
        raise DoesNotFit(element, fault, _origin_of_longest_word(element))
    return size


def _smallest_on_one_line(style: Style, size: float) -> float:
    return max(round(size * _ONE_LINE_SHARE, 1), style.min_size)


def _size_to_span(width: float, ems: float) -> float:
    """Return the largest size, in tenths of a point, at which so many ems fit the width."""
    return int(width / max(ems, 0.1) * 10 + 0.01) / 10


def set_fitted(element: Element, width: float, height: float, attempt: Attempt) -> Frame:
    """Use the largest type that stays whole inside the box. Cut words only if no size avoids it."""
    style, largest = element.style, attempt.size(element.style)
    if (paragraph := paragraph_of(element, attempt.context)) is None:
        return _blank(element, width, height, largest)
    steps = int((largest - style.min_size) / _SIZE_STEP + 0.99)
    sizes = [max(largest - step * _SIZE_STEP, style.min_size) for step in range(steps + 1)]
    most_lines = style.max_lines or len(paragraph.text)
    for may_cut in (False, True):
        for size in sizes:
            needed = paragraph.width * size
            if needed > width * (most_lines + 0.5):
                continue
            if needed > width and not may_cut and paragraph.longest_word[0] * size > width:
                continue
            lines = paragraph.lines(width / size)
            frame = _stacked(lines, style, size, (width, height), style.leading)
            too_wide = max(line.width for line in lines) * size > width + 0.01
            if len(lines) <= most_lines and frame.height <= height + 0.01 and not too_wide:
                return frame
    fault = f"{quote(element.plain_text)} is too long for its box, even at {sizes[-1]:g} pt."
    raise DoesNotFit(element, fault, origin_of_longest(element))


def _stacked(
    lines: list[Line],
    style: Style,
    size: float,
    box: tuple[float, float],
    leading: float,
    steady_ink: tuple[float, float] | None = None,
) -> Frame:
    """Space lines evenly: by the leading, or further where the ink of a tall script needs it."""
    width, least_height = box
    above = [max(line.ascent + _INK_CLEARANCE, 0) for line in lines]
    below = [max(line.descent + _INK_CLEARANCE, 0) for line in lines]
    if steady_ink:
        above = [max(ink - _MARK_OVERHANG, steady_ink[0]) for ink in above]
        below = [max(ink, steady_ink[1]) for ink in below]
    pitch = max([leading, *(under + over for under, over in zip(below, above[1:], strict=False))])
    first = max(above[0], leading / 2 + _MIDDLE)
    last = max(below[-1], leading / 2 - _MIDDLE)
    text_height = (first + pitch * (len(lines) - 1) + last) * size
    height = max(text_height, least_height)
    top = offset(style.valign, height - text_height) + first * size
    items = []
    for number, line in enumerate(lines):
        text = Text(
            line.width * size,
            (line.ascent + line.descent) * size,
            line,
            line.ascent * size,
            size,
            style.color,
        )
        items.append(
            Placed(offset(style.align, width - text.width), top + number * pitch * size - text.baseline, text)
        )
    return Frame(width, height, tuple(items))


def _blank(element: Element, width: float, height: float, size: float) -> Frame:
    if (source := element.child("field")) is None:
        return Frame(width, height)
    # Viewers shrink typed text to the field, and enlarge it too, so the field is one line tall.
    height = height or size * 1.4
    field = Field(
        width,
        min(height, size * 1.4),
        source.attributes["name"],
        source.plain_text,
        size,
        align={"start": "left", "end": "right"}.get(element.style.align, "center"),
        is_number=source.attributes.get("type") == "number",
        adds_up=tuple(source.attributes.get("sum", "").split()),
    )
    form = Frame(width, field.height, (Placed(0, 0, field),), Tag("Form"))
    return Frame(width, height, (Placed(0, offset(element.style.valign, height - field.height), form),))


def baselines(frame: Frame) -> list[float]:
    """List the baselines of the frame's text, in reading order."""
    found = []
    for _, y, item in frame.items:
        if isinstance(item, Text):
            found.append(y + item.baseline)
        elif isinstance(item, Frame):
            found += [y + baseline for baseline in baselines(item)]
    return found

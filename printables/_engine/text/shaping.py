"""Cutting text into runs of one font, script and direction, and shaping them with HarfBuzz."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from printables._engine.text.font import Font, Typeface, is_invisible
from printables._engine.text.font_finder import FontFinder
from printables._support.platform import platform

SOFT_HYPHEN = "\u00ad"
_FEATURES = {"lnum": True}  # Vollkorn's default figures are old-style
_KANA = "\u3041", "\u30fa"
_KANA_TO_HAN = "\u3041", "\u9fff"
_HAN_SELECTORS = "\U000e0100", "\U000e01ef"  # only the Japanese face has the variants that they choose
_HANGUL = "\uac00", "\ud7a3"


class Span(NamedTuple):
    text: str
    typeface: Typeface


class Writing(NamedTuple):
    """How a language is written."""

    tag: str = "en"
    script: str = "Latn"
    right_to_left: bool = False


class Item(NamedTuple):
    """A stretch of a paragraph that HarfBuzz can shape in one call."""

    start: int
    end: int
    font: Font
    script: str
    level: int


# Plain tuples, since a long list of names makes hundreds of thousands of each.
Glyph = tuple[int, float, float, float]  # its number, its advance, and its offsets across and up
Cluster = tuple[int, str, list[Glyph]]  # where it starts in the paragraph, its text, and its glyphs


class Run(NamedTuple):
    font: Font
    clusters: list[Cluster]  # left to right


class MissingGlyphs(Exception):
    def __init__(self, clusters: Sequence[str]) -> None:
        super().__init__(*clusters)
        self.clusters = list(dict.fromkeys(clusters))


@lru_cache(maxsize=8192)
def _script_of(character: str) -> str | None:
    """None for digits, punctuation and marks, which belong to every script."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script or None


def _has_any(text: str, first: str, last: str) -> bool:
    return max(text, default="") >= first and any(first <= character <= last for character in text)


def han_region(text: str, writing: Writing) -> str:
    """Whose forms of the Han characters to use: the text's own hints, then the language's."""
    if _has_any(text, *_KANA) or _has_any(text, *_HAN_SELECTORS) or writing.script == "Jpan":
        return "ja"
    if _has_any(text, *_HANGUL) or writing.script == "Kore":
        return "ko"
    if writing.script == "Hant":
        return "zh-HK" if writing.tag.endswith(("-HK", "-MO")) else "zh-Hant"
    return "zh-Hans"


def clusters_of(text: str) -> list[str]:
    return list(text) if text.isascii() else platform.graphemes(text)


def itemize(spans: Sequence[Span], levels: Sequence[int], writing: Writing, fonts: FontFinder) -> list[Item]:
    text = "".join(span.text for span in spans)
    if len(spans) == 1 and not any(levels) and _is_plain_latin(text):  # most names
        return [Item(0, len(text), fonts.own.primary(spans[0].typeface), "Latn", 0)]
    region = han_region(text, writing)
    # Chinese and Japanese set quotes and dashes full-width, but not in a name such as O’Brien.
    wide = region if writing.script in ("Hans", "Hant", "Jpan") and _has_any(text, *_KANA_TO_HAN) else None
    script = next(filter(None, map(_script_of, text)), "Latn")
    items: list[Item] = []
    missing: list[str] = []
    start = 0
    for span in spans:
        previous: Font | None = None
        plain = not wide and not any(levels) and _is_plain_latin(span.text)
        for piece in [span.text] if plain else clusters_of(span.text):
            own_script = "Latn" if plain else _script_of(piece[0])
            script = own_script or script
            font = fonts.own.primary(span.typeface) if plain else None
            if own_script is None:
                font = _font_for_neutral(piece, previous, span.typeface, wide, fonts)
            font = font or fonts.find(piece, span.typeface, region)
            end = start + len(piece)
            if font is None:
                missing.append(piece)
            elif items and items[-1][2:] == (font, script, levels[start]):
                items[-1] = Item(items[-1].start, end, font, script, levels[start])
            else:
                items.append(Item(start, end, font, script, levels[start]))
            start, previous = end, font
    if missing:
        raise MissingGlyphs(missing)
    return items


def _is_plain_latin(text: str) -> bool:
    """Letters that all our main fonts have, so no cluster needs a search of its own."""
    return max(text) < "\u0149" and text.isprintable()


def _font_for_neutral(
    cluster: str, previous: Font | None, typeface: Typeface, wide_region: str | None, fonts: FontFinder
) -> Font | None:
    """Spaces and a script's own punctuation match their words; digits and brackets match each other."""
    first = cluster[0]
    if "\ufe0f" in cluster or "\ufffd" in cluster or (first.isascii() and first != " "):
        return None
    if first in "—‘’“”…·" and wide_region:
        return fonts.own.han(cluster, wide_region, typeface.weight)
    if previous and (is_invisible(first) or not previous.is_emoji) and previous.covers(cluster):
        return previous
    return None


def shape(text: str, item: Item, writing: Writing) -> Run:
    """Shape the item's part of `text`; the rest is context for joining."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), item.start, item.end - item.start)
    buffer.direction = "rtl" if item.level % 2 else "ltr"
    buffer.script = item.script
    buffer.language = item.font.language or (
        han_region(text, writing) if item.script == "Hani" else writing.tag
    )
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(item.font.shaper, buffer, _FEATURES)
    units, extra_space = item.font.units, item.font.extra_word_space
    glyphs: dict[int, list[Glyph]] = {}
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        number, start = info.codepoint, info.cluster
        if number == 0:
            raise MissingGlyphs([text[start]])
        advance = at.x_advance / units + (extra_space if extra_space and text[start] in " \u00a0" else 0)
        glyph = number, advance, at.x_offset / units, at.y_offset / units
        if start in glyphs:
            glyphs[start].append(glyph)
        else:
            glyphs[start] = [glyph]
    starts = sorted(glyphs)
    ends = dict(zip(starts, [*starts[1:], item.end], strict=False))
    return Run(item.font, [(start, text[start : ends[start]], own) for start, own in glyphs.items()])

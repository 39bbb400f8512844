"""Breaking a shaped paragraph into lines."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import fsum

from printables._engine.text import bidi
from printables._engine.text.binding import bound_places
from printables._engine.text.font_finder import FontFinder
from printables._engine.text.shaping import SOFT_HYPHEN, Item, Run, Span, Writing, clusters_of, itemize, shape
from printables._support.platform import platform

_INSIDE_KOREAN_WORD = re.compile("[\uac00-\ud7a3]{2}")
_DIVIDER = " · "
_UNBROKEN = 3  # letters at each end of a hyphenated word
_TOLERANCE = 1e-6


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    runs: tuple[Run, ...]  # left to right
    width: float
    ascent: float  # of the ink; declared metrics are far too tall for some scripts
    descent: float


class Paragraph:
    """Text shaped once, at no particular size. Raises MissingGlyphs."""

    def __init__(self, spans: Sequence[Span], writing: Writing, fonts: FontFinder) -> None:
        self.text = "".join(span.text for span in spans)
        self._spans, self._writing, self._fonts = spans, writing, fonts
        self.right_to_left = bidi.runs_right_to_left(self.text, writing.right_to_left)
        levels = bidi.paragraph_levels(self.text, int(self.right_to_left))
        self._items = itemize(spans, levels, writing, fonts)
        self._lines: dict[tuple[int, int], Line] = {}
        self._whole = [shape(self.text, item, writing) for item in self._items]
        self._lines[0, len(self.text)] = _assemble(self._items, self._whole)
        self.width = self._lines[0, len(self.text)].width

    @cached_property
    def longest_word(self) -> tuple[float, str]:
        """The width and the text of the widest piece that has no place to break."""
        words = pairwise([0, *self._word_breaks])
        start, end = max(words, key=lambda word: self._estimate(*word), default=(0, 0))
        return self._line(start, end).width, self.text[start:end].strip()

    def hyphenated(self, measure: float) -> "Paragraph":
        """The same text, where a word wider than `measure` may break anywhere but near its ends."""

        def breakable(word: str, span: Span) -> str:
            letters = clusters_of(word)
            if (
                len(letters) < 2 * _UNBROKEN
                or Paragraph([span._replace(text=word)], self._writing, self._fonts).width <= measure
            ):
                return word
            head, tail = "".join(letters[:_UNBROKEN]), "".join(letters[-_UNBROKEN:])
            return SOFT_HYPHEN.join([head, *letters[_UNBROKEN:-_UNBROKEN], tail])

        spans = [
            s._replace(text="".join(breakable(word, s) for word in re.split("([ -])", s.text)))
            for s in self._spans
        ]
        return Paragraph(spans, self._writing, self._fonts)

    def lines(self, measure: float) -> list[Line]:
        """Lines no wider than `measure`. A word is cut only when it cannot fit a line alone."""
        if self.width <= measure + _TOLERANCE:
            return [self._line(0, len(self.text))]
        lines, start = [], 0
        while start < len(self.text):
            end = self._furthest(self._word_breaks, start, measure) or self._cut_word(start, measure)
            lines.append(self._line(start, end))
            start = end
        return lines

    def even_lines(self, measure: float, shortest_last: float) -> list[Line]:
        """As many lines, narrowed until the last is at least that share of the widest."""
        lines = self.lines(measure)
        if len(lines) > 1 and (divided := self._divided(len(lines), measure)):
            return divided
        while (widest := max(line.width for line in lines)) * shortest_last > lines[-1].width:
            narrower = widest - 0.05
            if narrower < self.longest_word[0] or len(trial := self.lines(narrower)) > len(lines):
                break
            lines = trial
        return lines

    def _divided(self, count: int, measure: float) -> list[Line]:
        """A line for each part between dots, with no dots, if that makes as many lines."""
        lengths = [len(part) + len(_DIVIDER) for part in self.text.split(_DIVIDER)]
        if len(lengths) != count:
            return []
        lines = [self._line(start, end - len(_DIVIDER)) for start, end in pairwise([0, *accumulate(lengths)])]
        return lines if all(line.width <= measure for line in lines) else []

    @cached_property
    def _word_breaks(self) -> list[int]:
        language = self._writing.tag.partition("-")[0]
        inside = bound_places(self.text, language)
        ends = (end for end in platform.line_breaks(self.text, language) if end not in inside)
        return [end for end in ends if not _INSIDE_KOREAN_WORD.fullmatch(self.text, end - 1, end + 1)]

    @cached_property
    def _cluster_breaks(self) -> list[int]:
        return list(accumulate(map(len, clusters_of(self.text))))

    @cached_property
    def _shaped_starts(self) -> set[int]:
        return {start for run in self._whole for start, _, _ in run.clusters}

    @cached_property
    def _offsets(self) -> list[float]:
        advances = [0.0] * len(self.text)
        for run in self._whole:
            for start, _, glyphs in run.clusters:
                advances[start] += fsum(advance for _, advance, _, _ in glyphs)
        return [0.0, *accumulate(advances)]

    def _without_spaces(self, start: int, end: int) -> int:
        while end > start and self.text[end - 1] in " \u3000":
            end -= 1
        return end

    def _estimate(self, start: int, end: int) -> float:
        return self._offsets[self._without_spaces(start, end)] - self._offsets[start]

    def _furthest(self, breaks: list[int], start: int, measure: float) -> int | None:
        first = bisect_right(breaks, start)
        # Kerning and joining change at a break, so the estimate only says where to start trying.
        beyond = bisect_right(breaks, measure + 0.15, first, key=lambda end: self._estimate(start, end))
        ends = (breaks[index] for index in reversed(range(first, max(beyond, first + 1))))
        return next((end for end in ends if self._line(start, end).width <= measure + _TOLERANCE), None)

    def _cut_word(self, start: int, measure: float) -> int:
        breaks = self._cluster_breaks
        end = self._furthest(breaks, start, measure) or breaks[bisect_right(breaks, start)]
        return end + self.text.startswith(" ", end)

    def _line(self, start: int, end: int) -> Line:
        end = self._without_spaces(start, end)
        if (start, end) not in self._lines:
            shaped = zip(self._items, self._whole, strict=True)
            within = [(item, run) for item, run in shaped if item.start < end and item.end > start]
            items = [item for item, _ in within]
            # Nothing joins across a space, so such a line is a slice of what is shaped already.
            edges = self.text[start - 1 : start] + self.text[end : end + 1]
            if not edges.strip(" ") and start in self._shaped_starts:
                runs = [Run(run.font, [c for c in run.clusters if start <= c[0] < end]) for _, run in within]
            else:
                runs = self._reshaped(items, start, end)
            self._lines[start, end] = _assemble(items, runs)
        return self._lines[start, end]

    def _reshaped(self, items: list[Item], start: int, end: int) -> list[Run]:
        text = self.text[start:end]
        if text.endswith(SOFT_HYPHEN) and end < len(self.text) and items[-1].font.covers("-"):
            text = text[:-1] + "-"
        cut = (
            item._replace(start=max(item.start, start) - start, end=min(item.end, end) - start)
            for item in items
        )
        return [shape(text, item, self._writing) for item in cut]


def _assemble(items: Sequence[Item], runs: Sequence[Run]) -> Line:
    width = ascent = descent = 0.0
    for run in runs:
        ink = run.font.ink
        for _, _, glyphs in run.clusters:
            for number, advance, _, rise in glyphs:
                above, below = ink(number)
                width += advance
                if above + rise > ascent:
                    ascent = above + rise
                if below - rise > descent:
                    descent = below - rise
    order = bidi.visual_order([item.level for item in items])
    return Line(tuple(runs[index] for index in order if runs[index].clusters), width, ascent, descent)

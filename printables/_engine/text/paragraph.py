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
# Thai, Lao, Burmese, Khmer, Japanese and Chinese.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]")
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
        """Return the width and the text of the widest piece that has no place to break."""
        words = pairwise([0, *self._word_breaks])
        start, end = max(words, key=lambda word: self._estimate(*word), default=(0, 0))
        return self._line(start, end).width, self.text[start:end].strip()

    def lines(self, measure: float) -> list[Line]:
        """Break into lines no wider than `measure`. Cut a word only when it cannot fit a line alone."""
        return self._lines_between(self._line_edges(measure))

    def even_lines(self, measure: float, shortest_last: float) -> list[Line]:
        """Break into as many lines, narrowed until the last is at least that share of the widest."""
        lines = self._lines_with_no_lone_word(measure)
        if len(lines) > 1 and (divided := self._divided(len(lines), measure)):
            return divided
        while (widest := max(line.width for line in lines)) * shortest_last > lines[-1].width:
            narrower = widest - 0.05
            if narrower < self.longest_word[0]:
                break
            trial = self._lines_with_no_lone_word(narrower)
            if len(trial) > len(lines):
                break
            lines = trial
        return lines

    def _lines_with_no_lone_word(self, measure: float) -> list[Line]:
        """Bring a word down to a last line that would have only one."""
        edges = self._line_edges(measure)
        if len(edges) > 2 and self._is_lone_word(edges[-2]):
            last_space = self.text.rfind(" ")
            earlier = [start for start in self._word_breaks if edges[-3] < start < last_space]
            after_spaces = [start for start in earlier if self.text[start - 1] == " "]
            if after_spaces and self._line(after_spaces[-1], len(self.text)).width <= measure:
                edges[-2] = after_spaces[-1]
        return self._lines_between(edges)

    def _is_lone_word(self, start: int) -> bool:
        """Say whether the text from here on is one word, in a script that has spaces between words."""
        rest = self.text[start:]
        return " " not in rest and not _UNSPACED.search(rest)

    def _line_edges(self, measure: float) -> list[int]:
        """Return where each line starts, and where the last one ends."""
        if self.width <= measure + _TOLERANCE:
            return [0, len(self.text)]
        edges = [0]
        while (start := edges[-1]) < len(self.text):
            edges.append(self._furthest(self._word_breaks, start, measure) or self._cut_word(start, measure))
        return edges

    def _lines_between(self, edges: list[int]) -> list[Line]:
        return [self._line(start, end) for start, end in pairwise(edges)]

    def _divided(self, count: int, measure: float) -> list[Line]:
        """Give each part between dots its own line, with no dots, if that makes as many lines."""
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

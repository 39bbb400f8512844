"""The find-your-table pages: who is on them, and the size of type and columns that suits so many."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from heapq import nlargest
from math import ceil
from typing import NamedTuple

from printables._engine.layout.context import LayoutContext
from printables._engine.markup.styles import StyleSheet
from printables._engine.text.font import Typeface
from printables._engine.text.paragraph import Paragraph
from printables._engine.text.shaping import MissingGlyphs, Span, clusters_of

_WIDTH, _HEIGHT, _GAP = 517, 540, 14  # what the narrower and the shorter paper leave for the rows
_SIZES = ("largest", "larger", "usual")  # each has a style, such as list-largest
_ROW_HEIGHT = 1.9  # in ems
_PADDING = 22
_LEAST_LABEL, _LEAST_NAME = 48, 110
_MANY = 400  # guests; past this, one initial may span pages


class ListedGuest(NamedTuple):
    name: str  # empty where it is left for handwriting
    labels: Sequence[str]  # of the table in each game
    key: str  # for the range in the page's head


class ListLayout(NamedTuple):
    size: str
    columns: int
    column_width: int
    label_width: int


def range_key(name: str, guest_count: int) -> str:
    return "".join(clusters_of(name)[: 3 if guest_count > _MANY else 1]).strip().capitalize()


def list_layout(
    entries: Sequence[ListedGuest], context: LayoutContext, styles: StyleSheet, large_print: bool
) -> ListLayout:
    """Choose the largest type that keeps the list on one page, in columns no wider than its names."""
    name = _widest((entry.name for entry in entries), 400, context)
    labels, games = {label for entry in entries for label in entry.labels}, len(entries[0].labels)
    label = _widest({word for one in labels for word in one.split()}, 700, context)
    keys = _SIZES[:-1] if large_print else _SIZES
    sizes = {key: round(styles.style_named(f"list-{key}").size) for key in keys}
    for key, size in sizes.items():
        label_width = min(max(ceil(label * size) + _PADDING, _LEAST_LABEL, size * 4), _WIDTH // 3)
        if games > 1:
            label_width = min(max(ceil(label * size) + _PADDING // 2, _LEAST_LABEL), _WIDTH * 2 // 3 // games)
        wanted = max(ceil(name * size) + _PADDING, _LEAST_NAME) + label_width * games
        most = min(int((_WIDTH + _GAP) / (wanted + _GAP)), 3)
        needed = ceil(len(entries) * size * _ROW_HEIGHT / _HEIGHT)
        if needed <= most or key == keys[-1]:
            # A few long names may wrap, sooner than halve the columns.
            columns = min(needed, max(most, 1 if key != "usual" or games > 2 else 2))
            room = (_WIDTH - _GAP * (columns - 1)) // columns
            return ListLayout(
                key,
                columns,
                min(wanted, room) if columns == 1 else room,
                min(label_width, room * 2 // 3 // games if games > 1 else room // 2),
            )
    raise AssertionError


def _widest(texts: Iterable[str], weight: int, context: LayoutContext) -> float:
    """Measure the widest of the texts, in ems."""
    widths = [0.0]
    for text in nlargest(20, sorted(filter(None, texts)), key=len):
        with suppress(MissingGlyphs):  # layout reports that
            span = Span(text, Typeface("sans", weight, italic=False))
            widths.append(Paragraph([span], context.writing, context.fonts).width)
    return max(widths)

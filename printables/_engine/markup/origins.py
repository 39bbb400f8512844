"""Text that remembers where it was written, so that a problem with it can name that place.

A template's output is one string. In it, a mark before each piece says whose text follows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup, escape

from printables._support.problems import Place

_FIRST_MARK, _LAST_MARK = 0xE1000, 0xEFFFD  # unassigned in Unicode, and allowed in XML
_MARK = re.compile(f"([{chr(_FIRST_MARK)}-{chr(_LAST_MARK)}])")


class TracedText(str):
    origin: Place


class TracedMarkup(Markup):
    """A sentence whose pieces, each escaped already, may have different origins."""

    pieces: Sequence[str] = ()


def traced(text: str, origin: Place | None) -> str:
    if origin is None:
        return text
    copy = TracedText(text)
    copy.origin = origin
    return copy


def origin_of(text: object) -> Place | None:
    return text.origin if isinstance(text, TracedText) else None


def escaped_pieces(value: object) -> Sequence[str]:
    if isinstance(value, TracedMarkup) and value.pieces:
        return value.pieces
    return [traced(escape(value), origin_of(value))]


def joined(pieces: Iterable[str]) -> Markup:
    """Of escaped pieces."""
    kept = tuple(pieces)
    markup = TracedMarkup("".join(kept))
    markup.pieces = kept
    return markup


class OriginMarks:
    """The marks of one run of a template."""

    def __init__(self) -> None:
        self._marks: dict[Place | None, str] = {None: chr(_FIRST_MARK)}
        self._origins: dict[str, Place] = {}
        self._current: Place | None = None

    def marked(self, value: object) -> object:
        if not isinstance(value, TracedText | TracedMarkup) or not value:
            return value
        pieces = (self._mark(origin_of(piece)) + str(piece) for piece in escaped_pieces(value))
        return Markup("".join(pieces) + self._mark(None))

    def pieces(self, marked_text: str) -> Iterator[str]:
        """The next stretch of the output, as text that is traced again."""
        for index, piece in enumerate(_MARK.split(marked_text)):
            if index % 2:
                self._current = self._origins.get(piece)
            elif piece:
                yield traced(piece, self._current)

    def whole(self, marked_text: str) -> str:
        """An attribute's value, with the first origin in it."""
        if not (mark := _MARK.search(marked_text)):
            return marked_text
        return traced(_MARK.sub("", marked_text), self._origins.get(mark[0]))

    def _mark(self, origin: Place | None) -> str:
        if origin is not None and origin not in self._marks:
            self._marks[origin] = mark = chr(min(_FIRST_MARK + len(self._marks), _LAST_MARK))
            self._origins[mark] = origin
        return self._marks[origin]

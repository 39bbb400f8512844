"""Following a page's operators to learn the size and font of all the text that it shows."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from pypdf import PageObject
from pypdf.generic import ByteStringObject, ContentStream, DecodedStreamObject, TextStringObject

from printables._pdf_check.fonts import FontInUse
from printables._pdf_check.objects import entry, listed, numbers, object_number
from printables._pdf_check.report import Font

Matrix = tuple[float, ...]  # a, b, c and d: a shift changes no size
Operations = list[tuple[Any, bytes]]

_IDENTITY = (1.0, 0.0, 0.0, 1.0)
_SHOWING = (b"Tj", b"TJ", b"'", b'"')
_FOLLOWED = {b"q", b"Q", b"cm", b"gs", b"BT", b"Tm", b"Tf", b"Tr", b"Do", b"g", b"rg", b"k", *_SHOWING}
_INVISIBLE_MODES = (3, 7)
_MOST_OPERATIONS = 2_000_000  # on one page; forms within forms multiply
_MOST_CACHED = 200
_LONGEST_SHARED = 100_000  # bytes
_DARKEST_COLOUR = 0.3  # below this in every channel, it is meant for black


@dataclass
class Lettering:
    smallest: float | None = None
    fonts: set[Font] = field(default_factory=set)
    missing_glyphs: int = 0
    shown_bytes: int = 0
    four_ink_bytes: int = 0


class _State(NamedTuple):
    matrix: Matrix
    font: FontInUse | None = None
    size: float = 0
    is_visible: bool = True
    is_four_ink: bool = False


class LetteringReader:
    """Keeps the fonts and forms that it has read, since pages share them."""

    def __init__(self) -> None:
        self._fonts: dict[int, FontInUse] = {}
        self._forms: dict[int | None, Operations] = {}
        self._found = Lettering()
        self._operations_left = 0

    def read(self, page: PageObject, unit: float) -> Lettering:
        if len(self._fonts) + len(self._forms) > _MOST_CACHED:
            self._fonts.clear()
            self._forms.clear()
        self._found, self._operations_left = Lettering(), _MOST_OPERATIONS
        operations = _operations_of(entry(page, "/Contents"))
        self._follow(operations, entry(page, "/Resources"), _State((unit, 0, 0, unit)))
        return self._found

    def _follow(self, operations: Operations, resources: Any, state: _State) -> None:
        self._operations_left -= len(operations)
        if self._operations_left < 0:
            raise ValueError("the page's drawing has no end")
        saved: list[_State] = []
        text_matrix: Matrix = _IDENTITY
        for operands, operator in operations:
            if operator in _SHOWING:
                self._show(listed(operands[-1]), text_matrix, state)
            elif operator == b"q":
                saved.append(state)
            elif operator == b"Q":
                state = saved.pop() if saved else state
            elif operator == b"cm":
                state = state._replace(matrix=_product(_matrix(operands), state.matrix))
            elif operator in (b"BT", b"Tm"):
                text_matrix = _matrix(operands)
            elif operator in (b"g", b"rg", b"k"):
                is_dark_mix = operator == b"rg" and 0 < max(operands) < _DARKEST_COLOUR
                state = state._replace(is_four_ink=is_dark_mix)
            elif operator == b"Tr":
                state = state._replace(is_visible=operands[0] not in _INVISIBLE_MODES)
            elif operator == b"Tf":
                state = self._with_font(state, entry(resources, "/Font", operands[0]), operands[1])
            elif operator == b"Do":
                self._draw(entry(resources, "/XObject", operands[0]), resources, state)
            elif choice := entry(resources, "/ExtGState", operands[0], "/Font"):
                state = self._with_font(state, *choice)

    def _with_font(self, state: _State, font: Any, size: float) -> _State:
        number = object_number(font)
        if number is None:
            return state._replace(font=FontInUse(font), size=size)
        if number not in self._fonts:
            self._fonts[number] = FontInUse(font)
        return state._replace(font=self._fonts[number], size=size)

    def _draw(self, drawing: Any, resources: Any, state: _State) -> None:
        if drawing is None:
            raise ValueError("the page shows a picture that the file lacks")
        if entry(drawing, "/Subtype") != "/Form":
            return
        if (number := object_number(drawing)) not in self._forms:
            self._forms[number] = _operations_of(drawing)
        inside = state._replace(matrix=_product(_matrix(entry(drawing, "/Matrix")), state.matrix))
        self._follow(self._forms[number], entry(drawing, "/Resources") or resources, inside)

    def _show(self, pieces: list[Any], text_matrix: Matrix, state: _State) -> None:
        shown = b"".join(
            piece.original_bytes for piece in pieces if isinstance(piece, ByteStringObject | TextStringObject)
        )
        if not (state.font and state.is_visible and shown.strip(b" ")):
            return
        found = self._found
        found.shown_bytes += len(shown)
        found.four_ink_bytes += len(shown) * state.is_four_ink
        found.fonts.add(state.font.facts)
        found.missing_glyphs += state.font.missing_glyphs(shown)
        a, b, c, d = _product(text_matrix, state.matrix)
        # The height square to the baseline, which neither turning nor slanting changes.
        size = round(abs(state.size * (a * d - b * c)) / (math.hypot(a, b) or 1), 2)
        found.smallest = size if found.smallest is None else min(size, found.smallest)


def _operations_of(stream: Any) -> Operations:
    data = ContentStream(stream, None).get_data()
    if b"BT" not in data and b"Do" not in data:
        return []  # only lines and curves
    return _parsed(data) if len(data) <= _LONGEST_SHARED else _parsed.__wrapped__(data)


@lru_cache(maxsize=64)  # a publication's files share their pictures
def _parsed(data: bytes) -> Operations:
    stream = DecodedStreamObject()
    stream.set_data(data)
    operations = ContentStream(stream, None, forced_encoding="bytes").operations
    return [operation for operation in operations if operation[1] in _FOLLOWED]


def _matrix(value: Any) -> Matrix:
    return (numbers(value, 6) or _IDENTITY)[:4]


def _product(first: Matrix, then: Matrix) -> Matrix:
    (a, b, c, d), (e, f, g, h) = first, then
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h

"""A frame boiled down to its tags and painting operators, once for all the pages that show it."""

from typing import NamedTuple, TypeAlias

from printables._engine.layout.frames import Art, Bitmap, Field, Frame, Link, Slot, Tag, Text
from printables._engine.pdf.drawings import Drawings, PlacedDrawing
from printables._engine.pdf.syntax import string
from printables._engine.pdf.text import TextPainter


class Content(NamedTuple):
    parts: list[str | PlacedDrawing]  # the operators that show text, and drawings


class Decoration(NamedTuple):
    drawing: PlacedDrawing


class Pending(NamedTuple):
    """What cannot be finished until the page and the copy are known."""

    x: float
    y: float
    item: Slot | Link | Field


class Tagged(NamedTuple):
    role: str
    entries: str
    marks: list["Mark"]
    figure_box: tuple[float, float, float, float] | None


Mark: TypeAlias = Content | Decoration | Pending | Tagged


class Marker:
    def __init__(self, text: TextPainter, drawings: Drawings) -> None:
        self._text, self._drawings = text, drawings

    def marks(self, frame: Frame, x: float = 0, y: float = 0) -> list[Mark]:
        marks: list[Mark] = []
        self._collect(frame, x, y, marks, in_figure=False)
        return marks

    def _collect(self, frame: Frame, left: float, top: float, marks: list[Mark], in_figure: bool) -> None:
        """A tagged frame's marks go inside its tag, and any other's straight into `marks`."""
        if frame.tag is None:
            self._collect_items(frame, left, top, marks, in_figure)
            return
        is_figure = frame.tag.role == "Figure"
        box = (left, top, frame.width, frame.height) if is_figure else None
        tagged = Tagged(frame.tag.role, _entries(frame.tag), [], box)
        marks.append(tagged)
        self._collect_items(frame, left, top, tagged.marks, is_figure)

    def _collect_items(
        self, frame: Frame, left: float, top: float, marks: list[Mark], in_figure: bool
    ) -> None:
        for across, down, item in frame.items:
            x = left + across
            y = top + down
            if isinstance(item, Frame):
                self._collect(item, x, y, marks, in_figure)
            elif isinstance(item, Text):
                _add_content(marks, self._text.show(item, x, y))
            elif not isinstance(item, Art | Bitmap):
                marks.append(Pending(x, y, item))
            elif in_figure:
                _add_content(marks, self._drawings.place(item, x, y))
            else:
                marks.append(Decoration(self._drawings.place(item, x, y)))


def _add_content(marks: list[Mark], part: str | PlacedDrawing) -> None:
    if marks and isinstance(last := marks[-1], Content):
        last.parts.append(part)
    else:
        marks.append(Content([part]))


def _entries(tag: Tag) -> str:
    entries = f"/Alt{string(tag.description)}" if tag.description else ""
    pairs = (
        f"/{key} {value}" if isinstance(value, int) else f"/{key}/{value}" for key, value in tag.attributes
    )
    return f"{entries}/A<<{''.join(pairs)}>>" if tag.attributes else entries

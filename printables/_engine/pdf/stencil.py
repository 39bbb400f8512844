"""A copy's content and tags with their numbers left open, so that thousands of copies can share them."""

from collections.abc import Mapping
from typing import NamedTuple

from printables._engine.layout.frames import Field, Link, Slot
from printables._engine.pdf.canvas import Box
from printables._engine.pdf.drawings import PlacedDrawing
from printables._engine.pdf.marks import Content, Decoration, Mark, Pending, Tagged
from printables._engine.pdf.syntax import numbers


class Annotation(NamedTuple):
    item: Link | Field
    box: Box
    owner: int  # its element


def is_only_text(marks: list[Mark]) -> bool:
    return len(marks) == 1 and isinstance(marks[0], Content)


class Stencil:
    """Elements are counted from 0. In a tag, {0} stands for the object number of element 0."""

    def __init__(
        self, marks: list[Mark], fills: Mapping[Slot, list[Mark]], corner: tuple[float, float], first_id: int
    ) -> None:
        self._fills, self._corner, self._first_id = fills, corner, first_id
        self.content: list[str | PlacedDrawing | Slot] = []  # a slot stands for the text that fills it
        self.owners: list[int] = []  # the element of each marked content
        self.annotations: list[Annotation] = []
        self._tags: list[str] = []
        self.top_elements = " ".join(self._add(marks, -1, "Document"))
        self.element_count, self._all_tags = len(self._tags), "\0".join(self._tags)

    def tags(self, elements: range, annotations: list[int], page: int, root: int) -> list[bytes]:
        filled = self._all_tags.format(*elements, annotations=annotations, page=page, root=root)
        return filled.encode("ascii").split(b"\0") if elements else []

    def _add(self, marks: list[Mark], parent: int, role: str, slot: Slot | None = None) -> list[str]:
        """Returns the marks as the kids of the element `parent`."""
        kids = []
        for mark in marks:
            if isinstance(mark, Tagged):
                kids += self._add_element(mark, parent)
            elif isinstance(mark, Content):
                kids.append(str(self._first_id + len(self.owners)))
                self.owners.append(parent)
                self._write(f"/{role}<</MCID {kids[-1]}>>BDC", *([slot] if slot else mark.parts), "EMC")
            elif isinstance(mark, Decoration):
                self._write("/Artifact BMC", mark.drawing, "EMC")
            elif isinstance(mark.item, Slot):
                filling = self._fills[mark.item]
                kids += self._add(filling, parent, role, mark.item if is_only_text(filling) else None)
            else:
                kids.append(self._add_annotation(mark, mark.item, parent))
        return kids

    def _add_element(self, mark: Tagged, parent: int) -> list[str]:
        index = len(self._tags)
        self._tags.append("")
        entries = f"/S/{mark.role}/P {{{'root' if parent < 0 else parent}}} 0 R/Pg {{page}} 0 R{mark.entries}"
        if mark.figure_box:
            entries += f"/A<</O/Layout/BBox[{numbers(*self._on_page(*mark.figure_box))}]>>"
        if kids := self._add(mark.marks, index, mark.role):
            entries += f"/K[{' '.join(kids)}]"
        elif mark.role == "P":  # a blank for handwriting: nothing for a screen reader to stop at
            self._tags.pop()
            return []
        self._tags[index] = f"<<{entries}>>\n"
        return [f"{{{index}}} 0 R"]

    def _add_annotation(self, mark: Pending, item: Link | Field, parent: int) -> str:
        box = self._on_page(mark.x, mark.y, item.width, item.height)
        self.annotations.append(Annotation(item, box, parent))
        return f"<</Type/OBJR/Obj {{annotations[{len(self.annotations) - 1}]}} 0 R>>"

    def _write(self, *parts: str | PlacedDrawing | Slot) -> None:
        for part in parts:
            if isinstance(part, str) and self.content and isinstance(last := self.content[-1], str):
                self.content[-1] = f"{last}\n{part}"
            else:
                self.content.append(part)

    def _on_page(self, x: float, y: float, width: float, height: float) -> Box:
        left, top = self._corner[0] + x, self._corner[1] - y
        return round(left, 2), round(top - height, 2), round(left + width, 2), round(top, 2)

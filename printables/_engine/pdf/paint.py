"""Painting pages, and building the structure tree as they go by."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from printables._engine.layout.frames import Copy, Field, Frame, Link, Page, Slot
from printables._engine.pdf.canvas import Box, TaggedCanvas
from printables._engine.pdf.drawings import Drawings, TracedArt
from printables._engine.pdf.fields import Form
from printables._engine.pdf.marks import Content, Decoration, Mark, Marker, Pending, Tagged
from printables._engine.pdf.syntax import numbers, references, string
from printables._engine.pdf.text import TextPainter

_PRODUCER = "Penny Drop Printables"
_PREFERENCES = "<</DisplayDocTitle true/PrintScaling/None/PickTrayByPDFSize true/Duplex/Simplex>>"
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


def paint(
    pages: Sequence[Page], title: str, language: str, traced: TracedArt, progress: Callable[[float], None]
) -> bytes:
    painter = _Painter(pages, traced)
    for done, page in enumerate(pages, 1):
        painter.paint(page)
        progress(done / len(pages))
    return painter.finish(title, language)


@dataclass
class _PageInProgress:
    """Elements and fields name their page, so they wait until it has its number."""

    height: float
    owners: list[int] = field(default_factory=list)  # the element of each marked content, by its id
    elements: list[tuple[int, str]] = field(default_factory=list)
    fields: list[tuple[int, Field, str, int]] = field(default_factory=list)

    def rectangle(self, copy: Copy, x: float, y: float, width: float, height: float) -> Box:
        left, top = copy.x + x, self.height - copy.y - y
        return round(left, 2), round(top - height, 2), round(left + width, 2), round(top, 2)


class _Painter:
    def __init__(self, pages: Sequence[Page], traced: TracedArt) -> None:
        self._canvas = canvas = TaggedCanvas()
        self._text, self._form = TextPainter(pages), Form(canvas)
        self._marker = Marker(self._text, Drawings(canvas, traced))
        self._tree, self._root = canvas.reserve_object(), canvas.reserve_object()
        self._sections: list[str] = []
        self._parents: list[str] = []  # the parent tree, by key
        self._shared: dict[Frame, list[Mark]] = {}
        self._copies = 0

    def paint(self, page: Page) -> None:
        canvas, progress = self._canvas, _PageInProgress(page.height)
        frames = dict.fromkeys(copy.frame for copy in page.copies)
        self._shared = {frame: self._shared.get(frame) or self._marker.marks(frame) for frame in frames}
        canvas.setPageSize((page.width, page.height))
        for copy in page.copies:
            self._copies += copy.begins_sheet
            canvas.saveState()
            canvas.translate(copy.x, page.height - copy.y)
            self._sections += self._emit(self._shared[copy.frame], self._root, "Document", copy, progress)
            canvas.restoreState()
        number = canvas.end_tagged_page(self._parent_key(canvas.add_object(references(progress.owners))))
        for element, entries in progress.elements:
            canvas.fill_object(element, f"<<{entries}/Pg {number} 0 R>>")
        for annotation, item, placement, copy_number in progress.fields:
            self._form.write(item, annotation, f"{placement}/P {number} 0 R", copy_number)

    def _parent_key(self, target: int) -> int:
        self._parents.append(f"{len(self._parents)} {target} 0 R")
        return len(self._parents) - 1

    def _emit(
        self, marks: list[Mark], parent: int, role: str, copy: Copy, page: _PageInProgress
    ) -> list[str]:
        """Paint the marks, and return them as the kids of the element `parent`."""
        canvas, kids = self._canvas, []
        for mark in marks:
            if isinstance(mark, Tagged):
                kids += self._emit_element(mark, parent, copy, page)
            elif isinstance(mark, Content):
                kids.append(str(len(page.owners)))
                canvas.addLiteral(f"/{role}<</MCID {len(page.owners)}>>BDC")
                for part in mark.parts:
                    if isinstance(part, str):
                        canvas.addLiteral(part)
                    else:
                        part.draw(canvas)
                canvas.addLiteral("EMC")
                page.owners.append(parent)
            elif isinstance(mark, Decoration):
                canvas.addLiteral("/Artifact BMC")
                mark.form.draw(canvas)
                canvas.addLiteral("EMC")
            elif isinstance(mark.item, Slot):
                filling = self._marker.marks(copy.fills[mark.item], mark.x, mark.y)
                kids += self._emit(filling, parent, role, copy, page)
            else:
                kids.append(f"<</Type/OBJR/Obj {self._annotate(mark, mark.item, parent, copy, page)} 0 R>>")
        return kids

    def _emit_element(self, mark: Tagged, parent: int, copy: Copy, page: _PageInProgress) -> list[str]:
        number = self._canvas.reserve_object()
        entries = f"/S/{mark.role}/P {parent} 0 R{mark.entries}"
        if mark.figure_box:
            entries += f"/A<</O/Layout/BBox[{numbers(*page.rectangle(copy, *mark.figure_box))}]>>"
        if mark.marks and (kids := self._emit(mark.marks, number, mark.role, copy, page)):
            entries += f"/K[{' '.join(kids)}]"
        elif mark.role == "P":  # a blank for handwriting: nothing for a screen reader to stop at
            return []
        page.elements.append((number, entries))
        return [f"{number} 0 R"]

    def _annotate(
        self, mark: Pending, item: Link | Field, parent: int, copy: Copy, page: _PageInProgress
    ) -> int:
        rectangle = page.rectangle(copy, mark.x, mark.y, item.width, item.height)
        key = self._parent_key(parent)
        if isinstance(item, Link):
            return self._canvas.add_link(item.address, rectangle, string(item.description), key)
        number = self._canvas.reserve_annotation()
        page.fields.append((number, item, f"/Rect[{numbers(*rectangle)}]/StructParent {key}", self._copies))
        return number

    def finish(self, title: str, language: str) -> bytes:
        canvas = self._canvas
        self._text.embed_fonts(canvas)
        canvas.fill_object(self._root, f"<</S/Document/P {self._tree} 0 R/K[{' '.join(self._sections)}]>>")
        parents = canvas.add_object(f"<</Nums[{' '.join(self._parents)}]>>")
        canvas.fill_object(
            self._tree,
            f"<</Type/StructTreeRoot/K {self._root} 0 R/ParentTree {parents} 0 R"
            f"/ParentTreeNextKey {len(self._parents)}>>",
        )
        metadata = _METADATA.format(title=html.escape(title)).encode()
        catalog = {
            "Lang": f"({language})",
            "MarkInfo": "<</Marked true>>",
            "StructTreeRoot": f"{self._tree} 0 R",
            "Metadata": f"{canvas.add_stream(metadata, Type='/Metadata', Subtype='/XML')} 0 R",
            "ViewerPreferences": _PREFERENCES,  # the canvas's own setter refuses PickTrayByPDFSize
            **self._form.catalog_entries(),
        }
        return canvas.finish(catalog, info=f"<</Title{string(title)}/Producer({_PRODUCER})>>")

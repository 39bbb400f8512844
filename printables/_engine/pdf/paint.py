"""Painting pages, and building the structure tree as they go by."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from printables._engine.layout.frames import Copy, Field, Frame, Link, Page, Slot
from printables._engine.pdf.annotations import Annotations
from printables._engine.pdf.document import Document
from printables._engine.pdf.drawings import Drawings
from printables._engine.pdf.lettering import Lettering
from printables._engine.pdf.marks import Content, Decoration, Mark, Marker, Pending, Tagged
from printables._engine.pdf.syntax import numbers, references, string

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


def paint(pages: Sequence[Page], title: str, language: str, progress: Callable[[float], None]) -> bytes:
    painter = _Painter(pages)
    for done, page in enumerate(pages, 1):
        painter.paint(page)
        progress(done / len(pages))
    return painter.finish(title, language)


@dataclass
class _PageInProgress:
    height: float
    operators: list[str] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)  # the element of each marked content, by its id
    elements: list[tuple[int, str]] = field(default_factory=list)
    annotations: list[tuple[int, Link | Field, str, int]] = field(default_factory=list)

    def rectangle(self, copy: Copy, x: float, y: float, width: float, height: float) -> str:
        left, top = copy.x + x, self.height - copy.y - y
        return f"[{left:.2f} {top - height:.2f} {left + width:.2f} {top:.2f}]"


class _Painter:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._document = document = Document()
        self._lettering, self._drawings = Lettering(pages), Drawings(document)
        self._marker = Marker(self._lettering, self._drawings)
        self._annotations = Annotations(document)
        self._resources, self._tree, self._root = document.reserve(), document.reserve(), document.reserve()
        self._sections: list[str] = []
        self._parents: list[str] = []  # the parent tree, by key
        self._shared: dict[Frame, list[Mark]] = {}
        self._copies = 0

    def paint(self, page: Page) -> None:
        document, progress = self._document, _PageInProgress(page.height)
        self._shared = {
            copy.frame: self._shared.get(copy.frame) or self._marker.marks(copy.frame)
            for copy in {copy.frame: copy for copy in page.copies}.values()
        }
        for copy in page.copies:
            self._copies += copy.begins_sheet
            progress.operators.append(f"q 1 0 0 1 {numbers(copy.x, page.height - copy.y)} cm")
            self._sections += self._emit(self._shared[copy.frame], self._root, "Document", copy, progress)
            progress.operators.append("Q")
        key = self._parent_key(document.add(references(progress.owners)))
        annotated = [annotation[0] for annotation in progress.annotations]
        content = "\n".join(progress.operators)
        number = document.add_page((page.width, page.height), content, self._resources, annotated, key)
        for element, entries in progress.elements:
            document.put(element, f"<<{entries}/Pg {number} 0 R>>")
        for annotation, item, placement, copy_number in progress.annotations:
            self._annotations.write(item, annotation, f"{placement}/P {number} 0 R", copy_number)

    def _parent_key(self, target: int) -> int:
        self._parents.append(f"{len(self._parents)} {target} 0 R")
        return len(self._parents) - 1

    def _emit(
        self, marks: list[Mark], parent: int, role: str, copy: Copy, page: _PageInProgress
    ) -> list[str]:
        """Paint the marks, and return them as the kids of the element `parent`."""
        kids = []
        for mark in marks:
            if isinstance(mark, Tagged):
                kids += self._emit_element(mark, parent, copy, page)
            elif isinstance(mark, Content):
                kids.append(str(len(page.owners)))
                page.operators.append(f"/{role}<</MCID {len(page.owners)}>>BDC {mark.operators} EMC")
                page.owners.append(parent)
            elif isinstance(mark, Decoration):
                page.operators.append(mark.operators)
            elif isinstance(mark.item, Slot):
                filling = self._marker.marks(copy.fills[mark.item], mark.x, mark.y)
                kids += self._emit(filling, parent, role, copy, page)
            else:
                kids.append(self._annotate(mark, mark.item, parent, copy, page))
        return kids

    def _emit_element(self, mark: Tagged, parent: int, copy: Copy, page: _PageInProgress) -> list[str]:
        number = self._document.reserve()
        entries = f"/S/{mark.role}/P {parent} 0 R{mark.entries}"
        if mark.figure_box:
            entries += f"/A<</O/Layout/BBox{page.rectangle(copy, *mark.figure_box)}>>"
        if mark.marks and (kids := self._emit(mark.marks, number, mark.role, copy, page)):
            entries += f"/K[{' '.join(kids)}]"
        elif mark.role == "P":  # a blank for handwriting: nothing for a screen reader to stop at
            self._document.put(number, "null")
            return []
        page.elements.append((number, entries))
        return [f"{number} 0 R"]

    def _annotate(
        self, mark: Pending, item: Link | Field, parent: int, copy: Copy, page: _PageInProgress
    ) -> str:
        number = self._document.reserve()
        rectangle = page.rectangle(copy, mark.x, mark.y, item.width, item.height)
        page.annotations.append(
            (number, item, f"/Rect{rectangle}/StructParent {self._parent_key(parent)}", self._copies)
        )
        return f"<</Type/OBJR/Obj {number} 0 R>>"

    def finish(self, title: str, language: str) -> bytes:
        document = self._document
        fonts = self._lettering.write_fonts(document)
        document.put(self._resources, f"<</Font<<{fonts}>>/XObject<<{self._drawings.resources}>>>>")
        document.put(self._root, f"<</S/Document/P {self._tree} 0 R/K[{' '.join(self._sections)}]>>")
        parents = document.add(f"<</Nums[{' '.join(self._parents)}]>>")
        document.put(
            self._tree,
            f"<</Type/StructTreeRoot/K {self._root} 0 R/ParentTree {parents} 0 R"
            f"/ParentTreeNextKey {len(self._parents)}>>",
        )
        metadata = _METADATA.format(title=html.escape(title)).encode()
        catalog = {
            "Lang": f"({language})",
            "MarkInfo": "<</Marked true>>",
            "StructTreeRoot": f"{self._tree} 0 R",
            "Metadata": f"{document.add_stream(metadata, '/Type/Metadata/Subtype/XML', compress=False)} 0 R",
            "ViewerPreferences": _PREFERENCES,
            **self._annotations.catalog_entries(),
        }
        return document.finish(catalog, info=f"<</Title{string(title)}/Producer({_PRODUCER})>>")

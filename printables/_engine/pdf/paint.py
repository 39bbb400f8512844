"""Painting pages, and building the structure tree as they go by."""

import html
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from printables._engine.layout.frames import Copy, Field, Frame, Link, Page, Slot
from printables._engine.layout.shapes import ArtCache
from printables._engine.pdf.canvas import TaggedCanvas
from printables._engine.pdf.drawings import Drawings, PlacedDrawing
from printables._engine.pdf.fields import FillableFields
from printables._engine.pdf.marks import Content, Mark, Marker, Pending, Tagged
from printables._engine.pdf.stencil import Stencil, is_only_text
from printables._engine.pdf.syntax import numbers, references, string
from printables._engine.pdf.text import TextPainter
from printables._engine.print_standard import NAMED_KEYWORDS, PRODUCER
from printables._support.cache import Cache
from printables._support.seals import Seal, sealed

_PREFERENCES = "/DisplayDocTitle true/PrintScaling/None/PickTrayByPDFSize true"
_ONE_SIDED = "/Duplex/Simplex"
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


class About(NamedTuple):
    title: str
    language: str
    is_named: bool = False


def paint(pages: Sequence[Page], about: About, traced: ArtCache, progress: Callable[[float], None]) -> bytes:
    painter = _Painter(traced)
    for done, page in enumerate(pages, 1):
        painter.paint(page)
        progress(done / len(pages))
    return painter.finish(about, is_one_sided=all(page.bleed is None for page in pages))


class _Stamped(NamedTuple):
    """One copy on the page. Its tags and fields name the page, so they wait until that has its number."""

    stencil: Stencil
    elements: range
    annotations: list[int]
    fields: list[tuple[int, Field, str, int]]


class _Painter:
    def __init__(self, traced: ArtCache) -> None:
        self._canvas = canvas = TaggedCanvas()
        self._text, self._fields = TextPainter(), FillableFields(canvas)
        self._marker = Marker(self._text, Drawings(canvas, traced))
        self._tree, self._root = canvas.reserve_objects(2)
        self._sections: list[str] = []
        self._parents: list[str] = []  # the parent tree, by key
        self._marks: Cache[Frame, tuple[list[Mark], list[Pending]]] = Cache(4)
        self._stencils: Cache[Hashable, Stencil] = Cache(64)
        self._copies = 0

    def paint(self, page: Page) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.width, page.height))
        if (bleed := page.bleed) is not None:
            canvas.setBleedBox((0, 0, page.width, page.height))
            canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        owners: list[int] = []  # the element of each marked content, by its id
        stamped = [self._stamp(copy, (copy.x, page.height - copy.y), owners) for copy in page.copies]
        number = canvas.end_tagged_page(self._parent_key(canvas.add_object(references(owners))))
        for stencil, elements, annotations, fields in stamped:
            canvas.fill_objects(elements, stencil.tags(elements, annotations, number, self._root))
            self._sections.append(stencil.top_elements.format(*elements))
            for annotation, field, placement, copy_number in fields:
                self._fields.write(field, annotation, f"{placement}/P {number} 0 R", copy_number)

    def _stamp(self, copy: Copy, corner: tuple[float, float], owners: list[int]) -> _Stamped:
        canvas, frame = self._canvas, copy.frame
        self._copies += copy.begins_sheet
        marks, slots = self._marks.get(frame, lambda: _with_slots(self._marker.marks(frame)))
        fills = {
            slot: self._marker.marks(copy.fills[slot], x, y) for x, y, slot in slots if isinstance(slot, Slot)
        }
        # Copies share a stencil where their slots differ only in their text.
        shape = tuple(is_only_text(filling) or copy.fills[slot] for slot, filling in fills.items())
        stencil = self._stencils.get(
            (frame, corner, len(owners), shape), lambda: Stencil(marks, fills, corner, len(owners))
        )
        canvas.addLiteral(f"q 1 0 0 1 {numbers(*corner)} cm")
        for part in stencil.content:
            self._draw(part, fills)
        canvas.addLiteral("Q")
        stamped = _Stamped(stencil, canvas.reserve_objects(stencil.element_count), [], [])
        owners += [stamped.elements[owner] for owner in stencil.owners]
        for item, box, owner in stencil.annotations:
            key = self._parent_key(stamped.elements[owner])
            if isinstance(item, Link):
                number = canvas.add_link(item.address, box, string(item.description), key)
            else:
                number = canvas.reserve_annotation()
                stamped.fields.append(
                    (number, item, f"/Rect[{numbers(*box)}]/StructParent {key}", self._copies)
                )
            stamped.annotations.append(number)
        return stamped

    def _draw(self, part: str | PlacedDrawing | Slot, fills: Mapping[Slot, list[Mark]]) -> None:
        if isinstance(part, str):
            self._canvas.addLiteral(part)
        elif isinstance(part, PlacedDrawing):
            part.draw(self._canvas)
        elif isinstance(text := fills[part][0], Content):
            for line in text.parts:
                self._draw(line, fills)

    def _parent_key(self, target: int) -> int:
        self._parents.append(f"{len(self._parents)} {target} 0 R")
        return len(self._parents) - 1

    def finish(self, about: About, is_one_sided: bool) -> bytes:
        canvas = self._canvas
        self._text.embed_fonts(canvas)
        canvas.fill_object(self._root, f"<</S/Document/P {self._tree} 0 R/K[{' '.join(self._sections)}]>>")
        parents = canvas.add_object(f"<</Nums[{' '.join(self._parents)}]>>")
        canvas.fill_object(
            self._tree,
            f"<</Type/StructTreeRoot/K {self._root} 0 R/ParentTree {parents} 0 R"
            f"/ParentTreeNextKey {len(self._parents)}>>",
        )
        metadata = _METADATA.format(title=html.escape(about.title)).encode()
        catalog = {
            "Lang": f"({about.language})",
            "MarkInfo": "<</Marked true>>",
            "StructTreeRoot": f"{self._tree} 0 R",
            "Metadata": f"{canvas.add_stream(metadata, Type='/Metadata', Subtype='/XML')} 0 R",
            # The canvas's own setter refuses PickTrayByPDFSize.
            "ViewerPreferences": f"<<{_PREFERENCES}{_ONE_SIDED if is_one_sided else ''}>>",
            **self._fields.catalog_entries(),
        }
        keywords = f"/Keywords{string(NAMED_KEYWORDS)}" if about.is_named else ""
        pdf = canvas.finish(catalog, info=f"<</Title{string(about.title)}{keywords}/Producer({PRODUCER})>>")
        return sealed(pdf, Seal.PERSONAL if about.is_named else Seal.GENERAL)


def _with_slots(marks: list[Mark]) -> tuple[list[Mark], list[Pending]]:
    def pending(among: list[Mark]) -> Iterator[Pending]:
        for mark in among:
            if isinstance(mark, Pending):
                yield mark
            elif isinstance(mark, Tagged):
                yield from pending(mark.marks)

    return marks, list(pending(marks))

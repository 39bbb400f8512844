"""reportlab's canvas, with a way in for what it cannot make: shaped fonts, tags and fields.

Those arrive as ready-made objects. Every use of reportlab's private attributes is in this module.
"""

import io
import zlib
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printables._engine.pdf.object_file import ObjectFile
from printables._support.seals import EMPTY_SEAL

Box = tuple[float, float, float, float]  # left, bottom, right and top

PRINTS = 4  # the flag of an annotation that is on paper too


class TaggedCanvas(Canvas):
    _doc: Any
    _code: list[str]

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), pageCompression=0, invariant=1, pdfVersion=(1, 7))
        # The canvas's own compression adds ASCII85, unless that is turned off for the whole process.
        self._doc.defaultStreamFilters = [_Flate()]
        self._resources: Any = pdfdoc.PDFResourceDictionary()  # one for all the pages
        self._file = ObjectFile()
        self._doc.format = self._whole_file
        self._links: dict[tuple[str, Box, str], str] = {}
        self._drawings: dict[str, object] = {}  # the content streams, by their operators

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's selects Helvetica, which would be listed and not embedded

    def reserve_objects(self, count: int) -> range:
        first = self._doc.objectcounter + 1
        self._doc.objectcounter += count
        return range(first, first + count)

    def fill_objects(self, reserved: range, bodies: list[bytes]) -> None:
        for number, body in zip(reserved, bodies, strict=True):
            self._file.write(number, body)

    def fill_object(self, number: int, body: str) -> int:
        self._file.write(number, body.encode("ascii"))
        return number

    def add_object(self, body: str) -> int:
        return self.fill_object(self.reserve_objects(1)[0], body)

    def add_stream(self, data: bytes, **entries: str | int) -> int:
        self._doc.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data))
        return self._last_object

    def add_font(self, name: str, number: int) -> None:
        self._resources.Font[name] = f"{number} 0 R"

    def add_link(self, address: str, box: Box, description: str, parent_key: int) -> int:
        """Add a link to the page, and return its object's number. `description` is in PDF's spelling."""
        if (link := (address, box, description)) in self._links:
            self.reserve_annotation()
        else:  # spelling it is slow, and every page of cards has the same six
            self.linkURL(address, box, Contents=description, F=PRINTS)
            made = self._doc.idToObject[self._doc.numberToId[self._last_object]]
            self._links[link] = made.format(self._doc).removesuffix(b">>").decode("ascii")
        return self.fill_object(self._last_object, f"{self._links[link]}/StructParent {parent_key}>>")

    def reserve_annotation(self) -> int:
        """Reserve an object for an annotation on the current page."""
        self._addAnnotation(b"null")  # type: ignore[attr-defined]
        return self._last_object

    def end_tagged_page(self, parent_key: int) -> int:
        self.showPage()
        number, page = self._last_object, self._doc.idToObject[self._doc.numberToId[self._last_object]]
        self._resources.XObject.update(page.XObjects.dict if page.XObjects else {})
        page.Resources, page.XObjects = self._doc.Reference(self._resources), None
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs, page.Trans = parent_key, "/S", None
        if page.stream not in self._drawings:  # each table's copy of the rules shares one
            self._drawings[page.stream] = self._doc.Reference(pdfdoc.PDFStream(content=page.stream))
        page.Contents = self._drawings[page.stream]
        return number

    def finish(self, catalog: dict[str, str], info: str) -> bytes:
        for key, value in catalog.items():
            setattr(self._doc.Catalog, key, value)  # `setCatalogEntry` would quote it
        self._doc.info = _Info(info)
        return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]

    def _whole_file(self) -> bytes:
        """Write reportlab's own objects after ours, and return the file. Writing one may add others."""
        document, number = self._doc, 0
        while (number := number + 1) <= document.objectcounter:
            if not self._file.has(number):
                own = document.idToObject[document.numberToId[number]]
                self._file.write(number, pdfdoc.format(own, document, toplevel=1).rstrip(b"\n"))
        root, info = (document.Reference(own).format(document) for own in (document.Catalog, document.info))
        identity = EMPTY_SEAL.encode()
        return self._file.finish(b"/Root %b/Info %b/ID[<%b><%b>]" % (root, info, identity, identity))

    @property
    def _last_object(self) -> int:
        return int(self._doc.objectcounter)


class _Flate(pdfdoc.PDFStreamFilterZCompress):
    def encode(self, text: str | bytes) -> bytes:
        # Nearly as small as at zlib's usual level, and quicker.
        return zlib.compress(text.encode() if isinstance(text, str) else text, 4)


class _Info(pdfdoc.PDFInfo):
    """Without reportlab's invented author and dates."""

    def __init__(self, body: str) -> None:
        self._body = body.encode("ascii")

    def format(self, document: object) -> bytes:
        return self._body


class RgbImage(ImageReader):
    """Pixels that are decoded already, so that drawing them needs no Pillow."""

    mode, _dataA = "RGB", None

    def __init__(self, size: tuple[int, int], rgb: bytes) -> None:
        self._size, self._rgb = size, rgb

    def getSize(self) -> tuple[int, int]:
        return self._size

    def getRGBData(self) -> bytes:
        return self._rgb

    def jpeg_fh(self) -> None:
        return None

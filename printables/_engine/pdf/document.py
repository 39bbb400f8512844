"""The reportlab document. Every use of reportlab's private attributes is in this module.

reportlab has no API for tags or shaped text, so those arrive here as ready-made objects. It also writes
each object uncompressed, which for tags is most of a file, so we pack its objects and ours in object streams.
"""

import hashlib
import io
import zlib
from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printables._engine.pdf.syntax import references

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_OBJECTS_PER_STREAM = 500
_COMPRESSION = 4  # nearly as small as zlib's usual 6, and quicker


class BareCanvas(Canvas):
    def _make_preamble(self) -> None:
        # reportlab's own preamble selects Helvetica, which would be listed and not embedded.
        self._preamble = ""


class Document:
    def __init__(self) -> None:
        canvas: Any = BareCanvas(io.BytesIO(), invariant=1)
        self._canvas, self._doc = canvas, canvas._doc
        self._file = io.BytesIO()
        self._file.write(_HEADER)
        self._places: dict[int, bytes] = {}
        self._waiting: dict[int, str] = {}
        self._catalog = self._number_of(self._doc.Catalog)

    def reserve(self) -> int:
        self._doc.objectcounter += 1
        number: int = self._doc.objectcounter
        return number

    def put(self, number: int, body: str) -> int:
        self._waiting[number] = body
        if len(self._waiting) == _OBJECTS_PER_STREAM:
            self._pack()
        return number

    def add(self, body: str) -> int:
        return self.put(self.reserve(), body)

    def add_stream(self, data: bytes, entries: str = "", compress: bool = True) -> int:
        number = self.reserve()
        self._write(number, _stream(data, entries, compress))
        return number

    def add_page(
        self, size: tuple[float, float], content: str, resources: int, annotations: Sequence[int], key: int
    ) -> int:
        self._canvas.setPageSize(size)
        self._canvas.showPage()
        page = self._doc.Pages.pages[-1]
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.__Refs__ = ["Parent"]
        page.Contents = f"{self.add_stream(content.encode('ascii'))} 0 R"
        page.Resources, page.StructParents, page.Tabs, page.Trans = f"{resources} 0 R", key, "/S", None
        page.Annots = pdfdoc.PDFArray([references(annotations)[1:-1]]) if annotations else None
        return self._number_of(page)

    def finish(self, catalog: dict[str, str], info: str) -> bytes:
        self._doc.Catalog.Outlines, self._doc.Catalog.__Refs__ = None, ["Pages"]
        for key, value in catalog.items():
            setattr(self._doc.Catalog, key, value)
        info_number = self.add(info)
        number = 0
        while (number := number + 1) <= self._doc.objectcounter:  # formatting one object may add another
            if name := self._doc.numberToId.get(number):
                body = pdfdoc.format(self._doc.idToObject[name], self._doc, toplevel=1)
                self.put(number, body.decode("ascii"))
        self._pack()
        self._write_index(f"/Root {self._catalog} 0 R/Info {info_number} 0 R")
        return self._file.getvalue()

    def _number_of(self, thing: object) -> int:
        number: int = self._doc.idToObjectNumberAndVersion[self._doc.Reference(thing).name][0]
        return number

    def _write(self, number: int, body: bytes) -> None:
        self._places[number] = _place(1, self._file.tell(), 0)
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))

    def _pack(self) -> None:
        if not self._waiting:
            return
        holder, offset, index = self.reserve(), 0, []
        for position, (number, body) in enumerate(self._waiting.items()):
            self._places[number] = _place(2, holder, position)
            index.append(f"{number} {offset} ")
            offset += len(body) + 1
        head = "".join(index)
        data = (head + "\n".join(self._waiting.values())).encode("ascii")
        self._write(holder, _stream(data, f"/Type/ObjStm/N {len(index)}/First {len(head)}"))
        self._waiting.clear()

    def _write_index(self, entries: str) -> None:
        last, start = self.reserve(), self._file.tell()
        self._places |= {0: _place(0, 0, 0xFFFF), last: _place(1, start, 0)}
        digest = hashlib.sha256(self._file.getbuffer()).hexdigest()[:32]
        table = b"".join(self._places[number] for number in range(last + 1))
        self._write(
            last, _stream(table, f"/Type/XRef/Size {last + 1}/W[1 4 2]{entries}/ID[<{digest}><{digest}>]")
        )
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)


def _place(kind: int, where: int, position: int) -> bytes:
    return (kind << 48 | where << 16 | position).to_bytes(7)


def _stream(data: bytes, entries: str, compress: bool = True) -> bytes:
    if compress:
        data, entries = zlib.compress(data, _COMPRESSION), f"{entries}/Filter/FlateDecode"
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode("ascii"), len(data), data)

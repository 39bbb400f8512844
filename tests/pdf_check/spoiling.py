"""Our own PDFs, each spoilt in one way."""

import io
from functools import cache

import qrcode
from pypdf import PdfWriter
from pypdf.annotations import Link
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    PdfObject,
    StreamObject,
)

from printables import render
from printables._pdf_check.inspection import inspect_pdf

MILLIMETRE = 72 / 25.4
ADDRESS = "https://example.org/penny"
VIDEO = "https://www.youtube.com/results?search_query=creative+crafthouse+penny+drop"
GUIDE = "https://www.google.com/search?q=site:creativecrafthouse.com+penny+drop+rules"
SHOP = "https://www.creativecrafthouse.com/"

ours = cache(render)


def pdf_value(value):
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): pdf_value(item) for key, item in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(pdf_value, value))
    return NameObject(value) if isinstance(value, str) else FloatObject(value)


def put(holder, **entries):
    holder.get_object().update(pdf_value({f"/{key}": value for key, value in entries.items()}))


class Copy:
    """An editable copy of a sheet. Places are in points from the bottom left corner."""

    def __init__(self, sheet="score-sheet", **options):
        self.writer = PdfWriter(clone_from=io.BytesIO(ours(sheet, **options)))
        self.root, self.page = self.writer.root_object, self.writer.pages[0]
        self.font = self.page["/Resources"]["/Font"]["/F0"]

    def stream(self, data, **entries):
        stream = StreamObject()
        stream.set_data(data)
        put(stream, **entries)
        return self.writer._add_object(stream)

    def draw(self, operators="", before="", page=0):
        """`before` applies to what the page already has."""
        page = self.writer.pages[page]
        old = page.get_contents().get_data()
        put(page, Contents=self.stream(b"q %b\n%b\nQ\n%b" % (before.encode(), old, operators.encode())))
        return self

    def add_form(self, name, operators, **entries):
        form = self.stream(operators.encode(), Subtype="/Form", BBox=[0, 0, 612, 792], **entries)
        put(self.page["/Resources"]["/XObject"], **{name: form})
        return self

    def add_link(self, address, rectangle):
        self.writer.add_annotation(0, Link(rect=rectangle, url=address))
        return self

    def add_code(
        self,
        module_mm=0.7,
        link=ADDRESS,
        grey=0,
        level=qrcode.ERROR_CORRECT_M,
        turn="1 0 0 1",
        x=130,
        version=2,
    ):
        """Around (x, 400), on a patch of white. Version 2 is 25 modules across."""
        code = qrcode.QRCode(version=version, error_correction=level, border=0)
        code.add_data(ADDRESS)
        rows, size = code.get_matrix(), module_mm * MILLIMETRE
        half = len(rows) / 2
        squares = "".join(
            f"{across - half} {half - 1 - down} 1 1 re "
            for down, row in enumerate(rows)
            for across, dark in enumerate(row)
            if dark
        )
        self.draw(
            f"1 g {x - 60} 340 120 120 re f "
            f"q {turn} {x} 400 cm {size} 0 0 {size} 0 0 cm {grey} g {squares}f Q"
        )
        reach = (half + 4) * size
        return self.add_link(link, (x - reach, 400 - reach, x + reach, 400 + reach)) if link else self

    def elements(self, role, node=None):
        node = (node or self.root["/StructTreeRoot"]["/K"]).get_object()
        if isinstance(node, dict):
            if node.get("/S") == role:
                yield node
            for kid in filter(None, node.get("/K", [])):
                yield from self.elements(role, kid)

    @property
    def data(self):
        file = io.BytesIO()
        self.writer.write(file)
        return file.getvalue()

    @property
    def report(self):
        return inspect_pdf(self.data, "copy.pdf")

    @property
    def only_fault(self):
        (fault,) = self.report.faults
        return fault

    @property
    def only_warning(self):
        """Of a file that has no fault."""
        report = self.report
        (warning,) = report.warnings
        assert report.faults == ()
        return warning

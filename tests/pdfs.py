"""Finished PDFs as PDFium and pypdf see them. Boxes are in points from the page's top left corner."""

import io
import unicodedata
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import pypdf
import pypdfium2 as pdfium
import zxingcpp
from PIL import ImageChops, ImageStat

SHIPPED = ("es", "fr", "de", "pl", "ja", "zh-Hans", "ar", "hi")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other, slack=0.0):
        return (
            self.left - slack <= other.left
            and self.top - slack <= other.top
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )


class Letter(NamedTuple):
    text: str
    size: float
    box: Box


def squeezed(text):
    """Without spaces and invisible characters, which extractors add and drop as they like."""
    kept = (c for c in text if not c.isspace() and unicodedata.category(c) not in ("Cf", "Cc", "Cn"))
    return unicodedata.normalize("NFC", "".join(kept))


class Pdf:
    def __init__(self, data):
        self.data = data if isinstance(data, bytes) else data.read_bytes()
        self.reader = pypdf.PdfReader(io.BytesIO(self.data), strict=True)
        self.root = self.reader.trailer["/Root"]
        self.pages = [Page(self.data, number) for number in range(len(self.reader.pages))]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    def elements(self, node=None):
        """The structure tree's elements, in reading order."""
        node = (node or self.root["/StructTreeRoot"]["/K"]).get_object()
        yield node
        for kid in node.get("/K", []):
            if isinstance(kid.get_object(), dict) and "/S" in kid.get_object():
                yield from self.elements(kid)


class Page:
    def __init__(self, data, number):
        self._data, self._number = data, number

    def _read(self, reader):
        document = pdfium.PdfDocument(self._data)
        try:
            return reader(document[self._number])
        finally:
            document.close()

    @cached_property
    def size(self):
        return self._read(lambda page: page.get_size())

    @cached_property
    def text(self):
        raw = self._read(lambda page: page.get_textpage().get_text_range())
        return " ".join(raw.replace("\ufffe", "-").split())

    @cached_property
    def letters(self):
        def read(page):
            text, height = page.get_textpage(), page.get_height()
            for index in range(text.count_chars()):
                character = chr(pdfium.raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
                if character.strip() and not pdfium.raw.FPDFText_IsGenerated(text, index):
                    left, bottom, right, top = text.get_charbox(index)
                    size = pdfium.raw.FPDFText_GetFontSize(text, index)
                    yield Letter(character, round(size, 2), Box(left, height - top, right, height - bottom))

        return self._read(lambda page: list(read(page)))

    def find(self, words):
        """The letters of the first place where the words stand."""
        wanted = "".join(words.split())
        start = "".join(letter.text for letter in self.letters).index(wanted)
        return self.letters[start : start + len(wanted)]

    def letters_in(self, box):
        def middle(of):
            x, y = (of.left + of.right) / 2, (of.top + of.bottom) / 2
            return Box(x, y, x, y)

        return [letter for letter in self.letters if box.holds(middle(letter.box))]

    def image(self, dpi=72, mode="L"):
        return self._read(lambda page: page.render(scale=dpi / 72).to_pil().convert(mode))

    def ink(self, top=0, bottom=None):
        """The box around everything that is printed between two heights."""
        band = self._fine.crop((0, round(top * 2), self._fine.width, round((bottom or self.size[1]) * 2)))
        found = band.point(lambda grey: 255 * (grey < 250)).getbbox()
        return found and Box(found[0] / 2, top + found[1] / 2, found[2] / 2, top + found[3] / 2)

    @cached_property
    def _fine(self):
        return self.image(144)

    @property
    def darkness(self):
        return 1 - ImageStat.Stat(self._fine).mean[0] / 255

    def grid(self, top=0, bottom=None):
        """The x of each upright line and the y of each level one, in the table between two heights."""
        band = self._fine.crop((0, round(top * 2), self._fine.width, round((bottom or self.size[1]) * 2)))
        dark = band.point(lambda grey: 255 * (grey < 228))
        width, height = dark.size
        level = _middles(dark.resize((1, height), 4).tobytes(), least=0.83 * 255)
        edge = dark.crop((76, 0, 82, height)).resize((1, height), 4).tobytes()
        sides = max((list(run) for on, run in groupby(range(height), lambda y: edge[y] > 0) if on), key=len)
        inside = dark.crop((0, sides[-1] - 70, width, sides[-1] - 10))
        upright = _middles(inside.resize((width, 1), 4).tobytes(), least=0.97 * 255)
        return [x / 2 for x in upright], [top + y / 2 for y in level if sides[0] - 9 <= y <= sides[-1] + 9]

    def name_cells(self, seats, top=0, bottom=None):
        xs, ys = self.grid(top, bottom)
        return [
            Box(xs[0], upper, xs[1], lower)
            for upper, lower in zip(ys[-seats - 1 :], ys[-seats:], strict=False)
        ]


def _middles(profile, least):
    runs = (list(run) for on, run in groupby(range(len(profile)), lambda i: profile[i] >= least) if on)
    return [(run[0] + run[-1] + 1) / 2 for run in runs]


def scan(image):
    return zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)


def addresses(page):
    return sorted(code.text for code in scan(page.image(150)))


def difference(one, other):
    """The share of pixels that differ plainly."""
    apart = ImageChops.difference(one, other).convert("L").point(lambda grey: 255 * (grey > 48))
    return ImageStat.Stat(apart).mean[0] / 255

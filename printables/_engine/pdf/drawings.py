"""Vector art and bitmaps, each stored once however often it is shown."""

import io
from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from printables._engine.colours import BLACK
from printables._engine.layout.frames import Art, Bitmap
from printables._engine.layout.shapes import Ellipse, Part, Rectangle, Shape
from printables._engine.pdf.document import BareCanvas, Document
from printables._engine.pdf.syntax import numbers

_BLEED = 3  # strokes lie partly outside their drawing's grid
_ROUND_JOIN = 1
_NON_ZERO_WINDING = 1


class Drawings:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._stored: dict[tuple[Shape, ...] | bytes, int] = {}

    def show(self, item: Art | Bitmap, x: float, y: float) -> str:
        """The operators that paint it with its top left corner `y` below the origin."""
        if isinstance(item, Bitmap):
            return (
                f"q {numbers(item.width, 0, 0, item.height, x, -y - item.height)} cm"
                f"/X{self._bitmap(item)} Do Q"
            )
        across, left = (-item.scale, x + item.width) if item.flipped else (item.scale, x)
        return f"q {across:.5f} 0 0 {-item.scale:.5f} {numbers(left, -y)} cm/X{self._art(item)} Do Q"

    @property
    def resources(self) -> str:
        return "".join(f"/X{number} {number} 0 R" for number in self._stored.values())

    def _bitmap(self, bitmap: Bitmap) -> int:
        if bitmap.rgb not in self._stored:
            width, height = bitmap.pixel_size
            entries = (
                f"/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceRGB"
                "/BitsPerComponent 8"
            )
            self._stored[bitmap.rgb] = self._document.add_stream(bitmap.rgb, entries)
        return self._stored[bitmap.rgb]

    def _art(self, art: Art) -> int:
        if art.shapes not in self._stored:
            bounds = numbers(
                -_BLEED, -_BLEED, art.width / art.scale + _BLEED, art.height / art.scale + _BLEED
            )
            entries = f"/Type/XObject/Subtype/Form/BBox[{bounds}]/Resources<<>>"
            self._stored[art.shapes] = self._document.add_stream(_operators(art.shapes), entries)
        return self._stored[art.shapes]


@lru_cache(maxsize=256)  # a preview draws the same art at every keystroke
def _operators(shapes: tuple[Shape, ...]) -> bytes:
    canvas = BareCanvas(io.BytesIO())
    canvas.setLineJoin(_ROUND_JOIN)
    for shape in shapes:
        _paint(canvas, shape)
    return str(canvas.getCurrentPageContent()).encode("ascii")


def _paint(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if shape.clip:
        canvas.clipPath(_path(canvas, (shape.clip,)), stroke=0, fill=0)
    if shape.fill == BLACK:
        canvas.setFillGray(0)  # black ink alone: mixed from three colours it would fringe a QR code
    elif shape.fill:
        canvas.setFillColorRGB(*(round(channel, 3) for channel in shape.fill))
    if shape.stroke:
        canvas.setStrokeColorRGB(*(round(channel, 3) for channel in shape.stroke))
        canvas.setLineWidth(shape.line_width)
        canvas.setDash(list(shape.dash))
    canvas.drawPath(_path(canvas, shape.parts), bool(shape.stroke), bool(shape.fill), _NON_ZERO_WINDING)
    canvas.restoreState()


def _path(canvas: Canvas, parts: tuple[Part, ...]) -> PDFPathObject:
    path: PDFPathObject = canvas.beginPath()
    for part in parts:
        if isinstance(part, Ellipse):
            path.ellipse(part.x - part.x_radius, part.y - part.y_radius, 2 * part.x_radius, 2 * part.y_radius)
        elif isinstance(part, Rectangle) and part.radius:
            path.roundRect(*part[:4], min(part.radius, part.width / 2, part.height / 2))
        elif isinstance(part, Rectangle):
            path.rect(*part[:4])
        else:
            path.moveTo(*part.steps[0])
            for step in part.steps[1:]:
                if len(step) == 2:
                    path.lineTo(*step)
                else:
                    path.curveTo(*step)
            if part.closed:
                path.close()
    return path

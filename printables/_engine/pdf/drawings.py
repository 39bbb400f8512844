"""Vector art and bitmaps, each stored once however often it is shown."""

from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from printables._engine.layout.frames import Art, Bitmap
from printables._engine.layout.shapes import ArtCache, Ellipse, Part, Rectangle, Shape
from printables._engine.pdf.canvas import RgbImage, TaggedCanvas
from printables._engine.pdf.syntax import numbers

_BLEED = 3  # strokes lie partly outside their drawing's grid
_ROUND_JOIN = 1
_NON_ZERO_WINDING = 1


class PlacedDrawing(NamedTuple):
    matrix: str
    name: str

    def draw(self, canvas: Canvas) -> None:
        canvas.addLiteral(f"q {self.matrix} cm")  # spelt once for all the pages, unlike `transform`'s
        canvas.doForm(self.name)
        canvas.addLiteral("Q")


class Drawings:
    def __init__(self, canvas: TaggedCanvas, traced: ArtCache) -> None:
        self._canvas, self._traced = canvas, traced
        self._drawings: dict[tuple[Shape, ...] | bytes, str] = {}

    def place(self, item: Art | Bitmap, x: float, y: float) -> PlacedDrawing:
        """With its top left corner `y` below the origin."""
        key = item.rgb if isinstance(item, Bitmap) else item.shapes
        if key not in self._drawings:
            self._drawings[key] = name = str(len(self._drawings))
            self._add_form(name, item)
        if isinstance(item, Bitmap):
            return PlacedDrawing(
                numbers(item.width, 0, 0, item.height, x, -y - item.height), self._drawings[key]
            )
        across, left = (-item.scale, x + item.width) if item.flipped else (item.scale, x)
        return PlacedDrawing(f"{across:.5f} 0 0 {-item.scale:.5f} {numbers(left, -y)}", self._drawings[key])

    def _add_form(self, name: str, item: Art | Bitmap) -> None:
        canvas = self._canvas
        if isinstance(item, Bitmap):
            canvas.beginForm(name, 0, 0, 1, 1)
            canvas.drawImage(RgbImage(item.pixel_size, item.rgb), 0, 0, 1, 1)
            canvas.endForm()
            return
        right, bottom = (length / item.scale + _BLEED for length in (item.width, item.height))
        canvas.beginForm(name, -_BLEED, -_BLEED, right, bottom)
        canvas.addLiteral(self._traced.get(item.shapes, lambda: _trace(item.shapes)))
        canvas.endForm(Resources="<<>>")


def _trace(shapes: tuple[Shape, ...]) -> str:
    canvas = TaggedCanvas()
    canvas.setLineJoin(_ROUND_JOIN)
    for shape in shapes:
        _paint(canvas, shape)
    return str(canvas.getCurrentPageContent())


def _paint(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if shape.clip:
        canvas.clipPath(_path(canvas, (shape.clip,)), stroke=0, fill=0)
    if shape.fill and shape.fill.is_grey:
        canvas.setFillGray(
            shape.fill.red
        )  # black ink alone: mixed from three colours it would fringe a QR code
    elif shape.fill:
        canvas.setFillColorRGB(*(round(channel, 3) for channel in shape.fill))
    if shape.stroke and shape.stroke.is_grey:
        canvas.setStrokeGray(shape.stroke.red)
    elif shape.stroke:
        canvas.setStrokeColorRGB(*(round(channel, 3) for channel in shape.stroke))
    if shape.stroke:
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

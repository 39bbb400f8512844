"""Fonts and pictures inside a page, since many sites take only single files."""

import base64
import io

import uharfbuzz as hb
from fontTools.ttLib import TTFont
from PIL import Image

from printables._engine.layout.frames import Bitmap
from printables._engine.text.font import Typeface
from printables._shop.shop import Shop
from printables._support.files import resource

_FACES = {
    "upright": Typeface("serif", 400, False),
    "bold": Typeface("serif", 700, False),
    "italic": Typeface("serif", 400, True),
}
_LOGO_PIXELS = (420, 110)  # over one and a half times its size on a screen


def embedded_fonts(shop: Shop, text: str, italic_text: str) -> dict[str, str]:
    """Just the text's letters of each face, in Base64."""
    return {name: _subset(shop, face, italic_text if face.italic else text) for name, face in _FACES.items()}


def _subset(shop: Shop, typeface: Typeface, text: str) -> str:
    face = hb.Face(hb.Blob.from_file_path(str(shop.fonts.own.primary(typeface).path)))
    request = hb.SubsetInput()
    request.unicode_set.update(set(map(ord, text)))
    request.layout_feature_tag_set.clear()
    request.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"kern", b"mark", b"lnum")})
    request.pin_axis_location(face, "wght", typeface.weight)
    request.flags = hb.SubsetFlags.NO_HINTING
    font = TTFont(io.BytesIO(hb.subset(face, request).blob.data), recalcTimestamp=False)
    font.flavor = "woff"  # about half the size
    file = io.BytesIO()
    font.save(file)
    return base64.b64encode(file.getvalue()).decode()


def picture_address(name: str) -> str:
    return _data_address("image/svg+xml", resource("assets", "web", "pictures", name).read_bytes())


def logo_address(logo: Bitmap) -> str:
    image = Image.frombytes("RGB", logo.pixel_size, logo.rgb)
    image.thumbnail(_LOGO_PIXELS, Image.Resampling.LANCZOS)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=70)
    return _data_address("image/webp", file.getvalue())


def _data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"

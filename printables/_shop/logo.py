"""A shop's logo, made ready for white paper."""

import io
import warnings

from printables._engine.layout.frames import Bitmap
from printables._support import limits
from printables._support.problems import PrintablesError

_PRINTED_PIXELS = (720, 320)  # over 450 dpi in the masthead


def decode_logo(data: bytes, label: str) -> Bitmap:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > limits.LOGO_PIXELS:
            raise Image.DecompressionBombError
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
            image = image.point(lambda level: level / 257)
        image = image.convert("RGBA")
        image.thumbnail(_PRINTED_PIXELS, Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise PrintablesError(
            f"{label} has too many pixels. Save the logo about 1,000 pixels wide.", option="shop.logo"
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise PrintablesError(
            f"{label} is not a whole PNG or JPEG picture. Save the logo again as a PNG.", option="shop.logo"
        ) from None
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if flat.convert("L").getextrema() == (255, 255):
        raise PrintablesError(
            f"{label} is all white, and would not show on paper. Use the logo's dark version.",
            option="shop.logo",
        )
    return Bitmap(flat.width, flat.height, flat.size, flat.tobytes())

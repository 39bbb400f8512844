"""A shop's logo, made ready for white paper."""

import io
import warnings
from functools import lru_cache
from pathlib import Path

from printables._engine.layout.frames import Bitmap
from printables._support import limits
from printables._support.files import read_file
from printables._support.problems import PrintablesError

_PRINTED_PIXELS = (720, 320)  # over 450 dpi in the masthead


def load_logo(path: Path) -> Bitmap:
    return _decoded(read_file(path, limits.LOGO_BYTES, "settings"), str(path))


@lru_cache(maxsize=1)
def _decoded(data: bytes, label: str) -> Bitmap:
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
            f"{label} has too many pixels. Save the logo about 1,000 pixels wide."
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise PrintablesError(
            f"{label} is not a whole PNG or JPEG picture. Save the logo again as a PNG."
        ) from None
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if flat.convert("L").getextrema() == (255, 255):
        raise PrintablesError(
            f"{label} is all white, and would not show on paper. Use the logo's dark version."
        )
    return Bitmap(flat.width, flat.height, flat.size, flat.tobytes())

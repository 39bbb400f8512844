"""A shop's logo, made ready for white paper."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple
from warnings import catch_warnings

from printables._engine.layout.frames import Bitmap
from printables._engine.markup.styles import StyleSheet
from printables._engine.print_standard import INCH
from printables._support import limits
from printables._support.checksum import sha256
from printables._support.problems import PrintablesError, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_KEPT_PIXELS = (1080, 320)  # over 450 dpi in the masthead
_WIDE = 3  # times its height
_LEAST_DPI = 150
_PAPER, _PALE = 250, 225  # levels of grey: from the first it is margin, and from the second hardly seen
_MOST_PALE = 0.5


class Logo(NamedTuple):
    bitmap: Bitmap
    doubts: tuple[Problem, ...] = ()
    was_svg: bool = False

    @property
    def is_wide(self) -> bool:
        return self.bitmap.width > _WIDE * self.bitmap.height

    def blur(self, styles: StyleSheet, label: str) -> Iterator[Problem]:
        """Warn if it has too few pixels for the size at which these styles print it."""
        box = styles.style_named("wide-logo" if self.is_wide else "logo")
        sides = (self.bitmap.width, box.width), (self.bitmap.height, box.height)
        dpi = max((pixels / points * INCH for pixels, points in sides if points), default=_LEAST_DPI)
        if dpi >= _LEAST_DPI:
            return
        remedy = f"Use an SVG, or a picture at least {_LEAST_DPI / dpi + 0.05:.1f} times as wide."
        if self.was_svg:
            remedy = "Crop its page to the logo, or save it as a PNG."
        text = f"{label} will look blurred: it prints at {dpi:.0f} dpi, and needs {_LEAST_DPI}. {remedy}"
        yield Problem(text, option="shop.logo")


def is_svg(data: bytes) -> bool:
    return not data.startswith((b"\x89PNG", b"\xff\xd8")) and b"svg" in data[:4096].replace(b"\0", b"")


def logo_file_name(data: bytes) -> str:
    """Name a logo's file by its content, so that it replaces no other picture."""
    if is_svg(data):
        suffix = "svg"
    elif data.startswith(b"\x89PNG"):
        suffix = "png"
    else:
        suffix = "jpg"
    return f"logo-{sha256(data)[:8]}.{suffix}"


def decode_logo(data: bytes, label: str) -> Logo:
    from PIL import Image

    from printables._shop.svg_logo import draw_svg

    png, doubts = draw_svg(data, label) if is_svg(data) else (data, [])
    image = _opened(png, label)
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if not (inked := flat.convert("L").point(lambda grey: 255 * (grey < _PAPER)).getbbox()):
        all_white = f"{label} is all white, and would not show on paper. Use the logo's dark version."
        raise _refusal(" ".join([all_white, *doubts]))
    if _pale_share(image, flat) > _MOST_PALE:
        doubts.append(f"Much of {label} is too pale to show on white paper. Use the logo's dark version.")
    flat = flat.crop(inked)
    flat.thumbnail(_KEPT_PIXELS, Image.Resampling.LANCZOS)
    bitmap = Bitmap(flat.width, flat.height, flat.size, flat.tobytes())
    return Logo(bitmap, tuple(Problem(text, option="shop.logo") for text in doubts), is_svg(data))


def _opened(data: bytes, label: str) -> "Image":
    from PIL import Image, ImageOps

    try:
        with catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > limits.LOGO_PIXELS:
            raise Image.DecompressionBombError
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
            image = image.point(lambda level: level / 257)
        return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise _refusal(f"{label} has too many pixels. Save the logo about 1,000 pixels wide.") from None
    except (OSError, ValueError, SyntaxError):
        raise _refusal(
            f"{label} is not a whole PNG, JPEG or SVG picture. Save the logo again as a PNG."
        ) from None


def _pale_share(image: "Image", flat: "Image") -> float:
    """Return the share of the drawing that is pale. Where it fills its box, that may be its ground."""
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 200))
    box, greys = solid.getbbox() or (0, 0, 1, 1), flat.convert("L")
    levels = greys.histogram(solid)
    if not sum(levels) or sum(levels) > 0.7 * (box[2] - box[0]) * (box[3] - box[1]):
        return float(not any(greys.histogram()[:_PALE]))
    return sum(levels[_PALE:]) / sum(levels)


def _refusal(text: str) -> PrintablesError:
    return PrintablesError(text, option="shop.logo")

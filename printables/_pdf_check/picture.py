"""A page in grey, as a printer would get it: turned, cropped, and without what shows only on a screen."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from printables._pdf_check.links import links_on
from printables._pdf_check.rendering import PDFIUM_LOCK

_PIXELS_PER_POINT = 4
_MOST_PIXELS = 16_000_000
_LONGEST_SIDE = 16_000

Box = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Link(NamedTuple):
    address: str
    box: Box


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    pixels: memoryview  # the image's own, row by row, so that the scanner needs no copy
    width: float  # in points
    height: float
    links: tuple[Link, ...]

    def across(self, pixels: float) -> float:
        return pixels * self.width / self.image.width

    def down(self, pixels: float) -> float:
        return pixels * self.height / self.image.height


def draw_page(document: pdfium.PdfDocument, index: int, unit: float = 1) -> Picture:
    """`unit` is the page's UserUnit, which PDFium ignores."""
    with PDFIUM_LOCK:
        page = document[index]
        try:
            width, height = page.get_size()
            scale = min(
                _PIXELS_PER_POINT * unit,
                math.sqrt(_MOST_PIXELS / (width * height)),
                _LONGEST_SIDE / max(width, height),
            )
            bitmap = page.render(scale=scale, grayscale=True, optimize_mode="print")
            to_pixels = bitmap.get_posconv(page).to_bitmap
            placed = []
            for address, corner, opposite_corner in links_on(page):
                xs, ys = zip(to_pixels(*corner), to_pixels(*opposite_corner), strict=True)
                placed.append(Link(address, (min(xs), min(ys), max(xs), max(ys))))
            image = bitmap.to_pil()
            pixels = memoryview(bitmap.buffer).cast("B").cast("B", (bitmap.height, bitmap.stride))
            bitmap.close()
        finally:
            page.close()
    return Picture(image, pixels, width * unit, height * unit, tuple(placed))


def darker_than(image: Image.Image, grey: float) -> Image.Image:
    """255 where the image is darker, and 0 elsewhere."""
    return image.point([255 * (value < grey) for value in range(256)])


def mean(image: Image.Image) -> float:
    """From 0 to 1."""
    counts = image.histogram()
    return sum(value * count for value, count in enumerate(counts)) / (255 * max(sum(counts), 1))


def grey_range(image: Image.Image) -> tuple[int, int]:
    greys = [value for value, count in enumerate(image.histogram()) if count] or [255]
    return greys[0], greys[-1]

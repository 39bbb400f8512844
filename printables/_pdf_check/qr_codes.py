"""Scanning and measuring a page's QR codes."""

import math
from collections.abc import Iterable
from typing import cast

import zxingcpp
from PIL import Image

from printables._engine.print_standard import MILLIMETRE
from printables._pdf_check.picture import Box, Picture, darker_than, grey_range
from printables._pdf_check.report import QrCode

_WIDEST_QUIET_ZONE = 8  # modules; we look no further
_SAMPLES_PER_MODULE = 10
_EDGE_BLUR = 4  # samples beside a code that its own edge may darken
_QUIET_GREY = 224
_SAME_ROW = 18  # points
_SMALLEST_CODE = 10 * MILLIMETRE


def scanned_codes(picture: Picture) -> list[QrCode]:
    return _in_reading_order(_measured(symbol, picture) for symbol in _scan(picture))


def linked_codes(picture: Picture) -> list[QrCode]:
    """Find the codes on a page of ours, quickly. We put a link over each, so few pages need a scan."""
    has_code = any(_is_large_square(link.box, picture) for link in picture.links)
    return all_codes(picture) if has_code else []


def all_codes(picture: Picture) -> list[QrCode]:
    """Find every code. A square link with no code under it stands for one that does not scan."""
    symbols = _scan(picture)
    boxes = [_box(symbol) for symbol in symbols]
    failed: list[Box] = []
    for link in picture.links:
        if _is_large_square(link.box, picture) and not any(
            _holds_middle(link.box, b) for b in boxes + failed
        ):
            failed.append(link.box)
    return _in_reading_order(
        [
            *(_measured(symbol, picture) for symbol in symbols),
            *(QrCode(*_middle(box, picture), _link_over(box, picture)) for box in failed),
        ]
    )


def _is_large_square(box: Box, picture: Picture) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    return picture.across(width) >= _SMALLEST_CODE and abs(width - height) <= width / 10


def _scan(picture: Picture) -> list[zxingcpp.Barcode]:
    # Its list of failed codes is no use here: it takes dice and table lines for codes.
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)
    return zxingcpp.read_barcodes(
        picture.pixels,
        formats=formats,
        text_mode=zxingcpp.TextMode.Plain,
        # A QR code is found at any angle, and one that scans only shrunk or inverted is not fit to print.
        try_rotate=False,
        try_downscale=False,
        try_invert=False,
    )


def _corners(symbol: zxingcpp.Barcode) -> list[tuple[int, int]]:
    place = symbol.position
    return [(at.x, at.y) for at in (place.top_left, place.top_right, place.bottom_right, place.bottom_left)]


def _box(symbol: zxingcpp.Barcode) -> Box:
    xs, ys = zip(*_corners(symbol), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _middle(box: Box, picture: Picture) -> tuple[float, float]:
    return round(picture.across(box[0] + box[2]) / 2, 1), round(picture.down(box[1] + box[3]) / 2, 1)


def _holds_middle(outer: Box, inner: Box) -> bool:
    return all(outer[axis] <= (inner[axis] + inner[axis + 2]) / 2 <= outer[axis + 2] for axis in (0, 1))


def _link_over(box: Box, picture: Picture, address: str | None = None) -> str | None:
    """Return the link over a box. Of several, give one that differs, since a click may follow any."""
    links = [link.address for link in picture.links if _holds_middle(link.box, box)]
    return min(links, key=lambda link: link == address, default=None)


def _measured(symbol: zxingcpp.Barcode, picture: Picture) -> QrCode:
    version = int(cast("dict[str, str]", symbol.extra)["Version"])
    modules = 17 + 4 * version
    top_left, top_right, bottom_right, bottom_left = _corners(symbol)
    width = (math.dist(top_left, top_right) + math.dist(bottom_left, bottom_right)) / 2
    height = (math.dist(top_left, bottom_left) + math.dist(top_right, bottom_right)) / 2
    box = _box(symbol)
    darkest, lightest = grey_range(picture.image.crop(box))
    return QrCode(
        *_middle(box, picture),
        link=_link_over(box, picture, symbol.text),
        address=symbol.text,
        module_mm=round(picture.across(min(width, height)) / modules / MILLIMETRE, 2),
        quiet_zone_modules=_quiet_zone(_upright(symbol, modules, picture.image)),
        error_correction=symbol.ec_level,
        contrast=round((lightest - darkest) / 255, 2),
        version=version,
        smallest_version=_smallest_version(symbol),
        size_pt=round(picture.across(max(width, height)), 1),
    )


def _smallest_version(symbol: zxingcpp.Barcode) -> int:
    fresh = zxingcpp.create_barcode(symbol.text, symbol.format, ec_level=symbol.ec_level)
    modules: int = fresh.to_image(add_quiet_zones=False).shape[0]
    return (modules - 17) // 4


def _upright(symbol: zxingcpp.Barcode, modules: int, image: Image.Image) -> Image.Image:
    """Square up the code and its surroundings. What lies beyond the page is black."""
    (x, y), (right_x, right_y), _, (low_x, low_y) = _corners(symbol)
    inner, border = modules * _SAMPLES_PER_MODULE, _WIDEST_QUIET_ZONE * _SAMPLES_PER_MODULE
    a, b, d, e = ((length / inner) for length in (right_x - x, low_x - x, right_y - y, low_y - y))
    matrix = a, b, x - border * (a + b), d, e, y - border * (d + e)
    return image.transform((inner + 2 * border,) * 2, Image.Transform.AFFINE, matrix)


def _quiet_zone(upright: Image.Image) -> float:
    inked, side = darker_than(upright, _QUIET_GREY), upright.width
    border = _WIDEST_QUIET_ZONE * _SAMPLES_PER_MODULE
    inked.paste(0, (border - _EDGE_BLUR,) * 2 + (side - border + _EDGE_BLUR,) * 2)
    clear, blocked = 0, border + 1
    while blocked - clear > 1:
        reach = (clear + blocked) // 2
        if inked.crop((border - reach,) * 2 + (side - border + reach,) * 2).getbbox():
            blocked = reach
        else:
            clear = reach
    return clear / _SAMPLES_PER_MODULE if clear > _EDGE_BLUR else 0.0


def _in_reading_order(codes: Iterable[QrCode]) -> list[QrCode]:
    rows: list[list[QrCode]] = []
    for code in sorted(codes, key=lambda code: code.y_pt):
        if not rows or code.y_pt - rows[-1][0].y_pt > _SAME_ROW:
            rows.append([])
        rows[-1].append(code)
    return [code for row in rows for code in sorted(row, key=lambda code: code.x_pt)]

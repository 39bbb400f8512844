"""QR codes: one black path, with its quiet zone inside the box."""

from bisect import bisect_right
from itertools import groupby
from typing import Any

import qrcode
from qrcode.exceptions import DataOverflowError

from printables._engine.colours import BLACK, WHITE
from printables._engine.layout.context import Attempt, QrSymbol
from printables._engine.layout.frames import Art, Frame, Link, Placed, Tag
from printables._engine.layout.links import address_of
from printables._engine.layout.shapes import Rectangle, Shape
from printables._engine.markup.elements import Element
from printables._engine.markup.origins import origin_of
from printables._engine.print_standard import MILLIMETRE, QR_GOOD_MODULE, QR_QUIET_MODULES, QR_SMALLEST_MODULE
from printables._support.phrasing import quote
from printables._support.problems import PrintablesError

_MASK = 4  # trying all eight is slow, and scans no better: see docs/measurements.md
_VERSIONS = range(1, 41)


def _modules_across(version: int) -> int:
    return 17 + 4 * version + 2 * QR_QUIET_MODULES


def _densest_version(size: float, module: float) -> int:
    return max((version for version in _VERSIONS if size / _modules_across(version) >= module), default=0)


def _code(address: str) -> "qrcode.QRCode[Any]":
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=QR_QUIET_MODULES, mask_pattern=_MASK)
    code.add_data(address)
    return code


def _needed_version(address: str) -> int:
    try:
        return int(_code(address).best_fit())
    except (DataOverflowError, ValueError):
        return _VERSIONS.stop


def _dark_runs(address: str, version: int) -> tuple[Rectangle, ...]:
    code = _code(address)
    code.version = version
    code.make(fit=False)
    runs = []
    for y, row in enumerate(code.get_matrix()):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append(Rectangle(x, y, length, 1))
            x += length
    return tuple(runs)


def _shorten(address: str, size: float) -> str:
    version = _densest_version(size, QR_GOOD_MODULE)
    if not version:
        return "Make the code wider in the template's styles."
    most = bisect_right(range(1, 3000), version, key=lambda length: _needed_version("x" * length))
    return f"It has {len(address)} characters; use an address of {most} or fewer."


def _symbol(address: str, size: float) -> QrSymbol | None:
    version = _needed_version(address)
    if version > _densest_version(size, QR_SMALLEST_MODULE):
        return None
    return QrSymbol(_modules_across(version), _dark_runs(address, version))


def qr_code(element: Element, size: float, attempt: Attempt) -> Frame:
    address, origin = address_of(element), origin_of(element.attributes["href"])
    symbol = attempt.context.qr_symbols.get((address, size), lambda: _symbol(address, size))
    if symbol is None:
        fault = f"the link {quote(address)} is too long: its QR code would be too dense to scan."
        raise PrintablesError(element.problem(f"{fault} {_shorten(address, size)}", origin))
    if (module := size / symbol.across) < QR_GOOD_MODULE:
        attempt.warnings[element] = element.problem(
            f"the QR code for {quote(address)} has squares of {module / MILLIMETRE:.2f} mm, "
            f"which a poor printer may blur. {_shorten(address, size)}",
            origin,
        )
    paper = Shape((Rectangle(0, 0, symbol.across, symbol.across),), WHITE)
    art = Art(size, size, (paper, Shape(symbol.dark_runs, BLACK)), scale=module)
    figure = Frame(size, size, (Placed(0, 0, art),), Tag("Figure", element.plain_text))
    link = Link(size, size, address, element.plain_text)
    return Frame(size, size, (Placed(0, 0, figure), Placed(0, 0, link)), Tag("Link"))

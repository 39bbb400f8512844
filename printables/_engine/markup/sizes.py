"""Sizes and lengths as people write them: 4x6in, 105x148mm, 0.125in."""

import re

from printables._engine.print_standard import INCH, MILLIMETRE

_UNITS = {"in": INCH, "mm": MILLIMETRE}
_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{1,4})?)"
SIZE = f"{_NUMBER}x{_NUMBER}(in|mm)"
LENGTH = f"{_NUMBER}(in|mm)"
SIZE_CHOICES = "a width and a height from 2 to 20 in (51 to 508 mm), as in 4x6in or 105x148mm"
BLEED_CHOICES = "a length of up to 1 in (25 mm), as in 0.125in or 3mm"

_NAMED_SIZES = {"a5": "148x210mm", "a6": "105x148mm", "a7": "74x105mm"}
_TYPED_UNIT = r"(mm|cm|inches|inch|in|[\"”″]|''|)"
_TYPED_SIZE = re.compile(rf"{_NUMBER}{_TYPED_UNIT}(?:[x×*]|by){_NUMBER}{_TYPED_UNIT}")


def sizes_meant(typed: str) -> list[str]:
    """In our spelling. With no unit, there is one for each unit in which it is in range."""
    text = "".join(typed.lower().replace(",", ".").split())
    if not (found := _TYPED_SIZE.fullmatch(text)):
        return [_NAMED_SIZES[text]] if text in _NAMED_SIZES else []
    units = {unit if unit in ("mm", "cm") else "in" for unit in (found[2], found[4]) if unit}
    sizes = []
    for unit in (units or ("in", "cm", "mm")) if len(units) < 2 else ():
        width, height = (float(number) * (10 if unit == "cm" else 1) for number in (found[1], found[3]))
        sizes.append(f"{width:g}x{height:g}{'in' if unit == 'in' else 'mm'}")
    return [size for size in sizes if size_in_points(size)]


def size_in_points(text: str) -> tuple[float, float] | None:
    """None for what is no size, or is out of range."""
    if not (found := re.fullmatch(SIZE, text)):
        return None
    width, height = (float(number) * _UNITS[found[3]] for number in (found[1], found[2]))
    return (width, height) if all(2 <= round(side / INCH, 3) <= 20 for side in (width, height)) else None


def bleed_in_points(text: str) -> float | None:
    if not (found := re.fullmatch(LENGTH, text)):
        return None
    length = float(found[1]) * _UNITS[found[2]]
    return length if length <= INCH else None

"""Colours, and whether they can be read on paper."""

import colorsys
import re
from typing import NamedTuple, Self

from printables._engine.print_standard import LEAST_LINE_CONTRAST

_READABLE_CONTRAST = 4.5  # WCAG AA for ordinary text
_DARKENING_STEP = 0.004
_ROUNDING = 0.05  # of a contrast, when a viewer turns the colour into whole numbers


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def from_hex(cls, text: str) -> Self | None:
        if not (match := re.fullmatch("#?((?:[0-9a-fA-F]{3}){1,2})", text.strip())):
            return None
        digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
        return cls(*(channel / 255 for channel in bytes.fromhex(digits)))

    def toward(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(ours + (theirs - ours) * share for ours, theirs in zip(self, other, strict=True)))

    @property
    def is_grey(self) -> bool:
        return self.red == self.green == self.blue

    @property
    def hex(self) -> str:
        return "#" + bytes(round(channel * 255) for channel in self).hex()

    @property
    def readable_on_white(self) -> "Colour":
        """Return this colour, or its nearest darker shade that will do for text."""
        return self._darkened_to(_READABLE_CONTRAST)

    @property
    def visible_on_white(self) -> "Colour":
        """Return this colour, or its nearest darker shade that will do for a line."""
        return self._darkened_to(LEAST_LINE_CONTRAST + _ROUNDING)

    def _darkened_to(self, contrast: float) -> "Colour":
        hue, lightness, saturation = colorsys.rgb_to_hls(*self)
        shade = self
        while shade.contrast_on_white < contrast:
            lightness -= _DARKENING_STEP
            channels = colorsys.hls_to_rgb(hue, lightness, saturation)
            shade = Colour(*(round(channel * 255) / 255 for channel in channels))
        return shade

    @property
    def contrast_on_white(self) -> float:
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self)
        return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


WHITE = Colour(1, 1, 1)
BLACK = Colour(0, 0, 0)
INK = BLACK  # a dark brown would be printed with four inks, and fringe

"""Where the ink lies on a page: its margins, its cut line and its darkness."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from PIL import Image

from printables._pdf_check.picture import Picture, darker_than, mean
from printables._pdf_check.report import CutLine, Margins

_PAPER_GREY = 250  # anything darker is ink, so a pale tint counts
_THICKEST_LINE = 2.5  # points, as are the dashes
_SHORTEST_DASH, _LONGEST_DASH = 2, 24
_SHORTEST_LINE = 0.6  # of the page's width
_SAMPLED_COLUMNS = 401  # a prime, so that they keep step with no pattern on the page


def _sampled(image: Image.Image) -> Image.Image:
    return image.resize((_SAMPLED_COLUMNS, image.height), Image.Resampling.NEAREST)


class Ink:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._inked = darker_than(picture.image, _PAPER_GREY)
        self._width, self._height = self._inked.size

    def darkness(self) -> float:
        return round(1 - mean(_sampled(self._picture.image)), 4)

    def margins(self) -> Margins | None:
        if (box := self._inked.getbbox()) is None:
            return None
        left, top, right, bottom = box
        across, down = self._picture.across, self._picture.down
        sides = down(top), across(self._width - right), down(self._height - bottom), across(left)
        return Margins(*(round(side, 2) for side in sides))

    def cut_line(self) -> CutLine | None:
        """The dashed line across the page that is nearest to half height."""
        lines = [(top, end) for top, end in self._thin_bands() if self._is_dashed((top + end) // 2)]
        if not lines:
            return None
        top, end = min(lines, key=lambda line: abs(sum(line) - self._height))
        middle = (top + end) / 2
        above = self._inked.crop((0, 0, self._width, top)).getbbox()
        below = self._inked.crop((0, end, self._width, self._height)).getbbox()
        clearance = min(
            middle - (above[3] if above else 0), (end + below[1] if below else self._height) - middle
        )
        down = self._picture.down
        return CutLine(round(down(middle - self._height / 2), 2), round(down(clearance), 2))

    def _thin_bands(self) -> Iterator[tuple[int, int]]:
        """Each few rows that are a quarter inked or more, among rows that are not."""
        shares = _sampled(self._inked).resize((1, self._height), Image.Resampling.BOX).tobytes()
        top = 0
        for is_inked, rows in groupby(shares, lambda share: share >= 255 / 4):
            end = top + len(list(rows))
            if is_inked and self._picture.down(end - top) <= _THICKEST_LINE:
                yield top, end
            top = end

    def _is_dashed(self, row: int) -> bool:
        pixels = self._inked.crop((0, row, self._width, row + 1)).tobytes()
        starts = [
            dash.start()
            for dash in re.finditer(b"\xff+", pixels)
            if _SHORTEST_DASH <= self._picture.across(len(dash[0])) <= _LONGEST_DASH
        ]
        if not (steps := [later - earlier for earlier, later in pairwise(starts)]):
            return False
        usual = median(steps)
        even_length = sum(step for step in steps if abs(step - usual) <= 2)
        return (
            self._picture.across(usual) <= 2 * _LONGEST_DASH and even_length >= _SHORTEST_LINE * self._width
        )

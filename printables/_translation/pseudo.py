"""Pseudo-translations, which show what a longer or a right-to-left language does to a sheet."""

import math
import re

from printables._translation.language import PSEUDO_MIRRORED
from printables._translation.phrases import TOKEN, visible_length

_EXTRA_LENGTH = 0.35
_FILLER = "one two three four five six seven eight nine ten "
_ACCENTED = str.maketrans("aceginorstuyzACDEGINORSTUWY", "àçéğîñöřšţûýžÅÇĎÉĞÎÑÖŘŠŢÛŴÝ")


def pseudo_translate(text: str, tag: str) -> str:
    pieces = TOKEN.split(text)
    if tag == PSEUDO_MIRRORED:
        pieces[::2] = (re.sub("[A-Za-z]+", "\u200f\u202e\\g<0>\u202c\u200f", piece) for piece in pieces[::2])
        return "".join(pieces)
    extra = math.ceil(visible_length(text) * _EXTRA_LENGTH)
    pieces[-1] += f" {_FILLER * (extra // len(_FILLER) + 1)}"[:extra].removesuffix(" ").ljust(extra, "e")
    pieces[::2] = (piece.translate(_ACCENTED) for piece in pieces[::2])
    return "".join(pieces)

"""Text that somebody typed or pasted, made fit for one printed line."""

import re
import unicodedata

# Invisible leftovers of copy and paste, and the direction controls that would reverse a word.
# Joiners and the plain direction marks stay: Persian, Indic scripts and emoji need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffc\ufffe\uffff]"
)
# Only its first character is invisible, and the rest would print.
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
# Characters that fonts draw as nothing. Alone, they are an empty line and not a name.
_INKLESS = re.compile(
    "[\\s\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\uffa0]*"
)
# NFC would replace the CJK compatibility ideographs, which people use in their names.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_EDGE = " \u200b\u200e\u200f\u2060\u00ad"


def tidy(text: str) -> str:
    """Compose accents, drop control characters and fold every kind of space to one plain space."""
    if text.isascii() and text.isprintable():  # most are, and need only this
        return " ".join(text.split())
    visible = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text))
    # A lone surrogate is a byte that the terminal could not decode.
    whole = re.sub("[\ud800-\udfff]", "\ufffd", visible)
    if _INKLESS.fullmatch(whole):
        return ""
    spaced = " ".join(whole.split())
    return _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), spaced).strip(_EDGE)

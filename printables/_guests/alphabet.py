"""Alphabetical order as a reader of each language expects it."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ŧ": "t", "ŋ": "n", "ə": "e"}
    | {"æ": "ae", "œ": "oe", "þ": "th", "ґ": "г", "є": "е", "і": "и", "ђ": "д", "ј": "и", "ћ": "т"}
    | {"љ": "л", "њ": "н", "џ": "ч"}
)

# In each group the first letter is followed by letters of their own; = joins those that sort as one.
_DANISH = "z<æ=ä<ø=ö<å y=ü"
_SWEDISH = "z<å<ä=æ<ö=ø y=ü"
_CROATIAN = "c<č<ć d<dž<đ l<lj n<nj s<š z<ž"
_TAILORINGS = {
    "az": "c<ç e<ə g<ğ h<x<ı k<q o<ö s<ş u<ü",
    "bs": _CROATIAN,
    "cs": "c<č h<ch r<ř s<š z<ž",
    "da": _DANISH,
    "es": "n<ñ",
    "et": "s<š<z<ž w<õ<ä<ö<ü",
    "fi": _SWEDISH,
    "hr": _CROATIAN,
    "hu": "c<cs d<dz<dzs g<gy l<ly n<ny o<ö=ő s<sz t<ty u<ü=ű z<zs",
    "is": "a<á d<ð e<é i<í o<ó u<ú y<ý z<þ<æ<ö=ø",
    "lt": "c<č i=y s<š z<ž",
    "lv": "c<č g<ģ k<ķ l<ļ n<ņ s<š z<ž",
    "nb": _DANISH,
    "nn": _DANISH,
    "no": _DANISH,
    "pl": "a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż",
    "ro": "a<ă<â i<î s<ș=ş t<ț=ţ",
    "ru": "и<й",
    "sk": "a<ä c<č h<ch o<ô r<ř s<š z<ž",
    "sl": "c<č<ć d<đ s<š z<ž",
    "sr": _CROATIAN + " д<ђ и<ј л<љ н<њ т<ћ ч<џ",
    "sv": _SWEDISH,
    "tr": "c<ç g<ğ h<ı o<ö s<ş u<ü",
    "uk": "г<ґ е<є и<і<ї<й",
    "vi": "a<ă=ằ=ắ=ẳ=ẵ=ặ<â=ầ=ấ=ẩ=ẫ=ậ d<đ e<ê=ề=ế=ể=ễ=ệ o<ô=ồ=ố=ổ=ỗ=ộ<ơ=ờ=ớ=ở=ỡ=ợ u<ư=ừ=ứ=ử=ữ=ự",
}
# Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowels and the kana voicing marks.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u3099\u309a]")
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}

Weight = tuple[int, int]
SortKey = tuple[tuple[Weight, ...], str, str]
_SPACE, _NUMBER = 0, 1


def alphabetical_order(language: str) -> Callable[[str], SortKey]:
    """Letters decide first, then accents, then case. "Guest 2" comes before "Guest 10"."""
    code = re.split("[-_]", language.lower())[0]
    return partial(_sort_key, code, *_alphabet(_TAILORINGS.get(code, "")))


def _sort_key(code: str, own_letters: dict[str, Weight], pieces: re.Pattern[str], name: str) -> SortKey:
    composed = unicodedata.normalize("NFKC", name)
    if code in ("tr", "az"):
        composed = composed.replace("I", "ı").replace("İ", "i")
    lower = composed.casefold()
    weights: list[Weight] = []
    for piece in pieces.findall(lower):
        if piece in own_letters:
            weights.append(own_letters[piece])
        elif piece.isdecimal():
            weights.append((_NUMBER, int(piece)))
        elif piece in " -":
            weights.append((_SPACE, 0))
        else:
            plain = without_accents(piece).translate(_KATAKANA_AS_HIRAGANA)
            weights += [(ord(letter), 0) for letter in plain if unicodedata.category(letter)[0] in "LM"]
    return tuple(weights), unicodedata.normalize("NFD", lower), name


def without_accents(lowercase: str) -> str:
    if lowercase.isascii():
        return lowercase
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", lowercase)).translate(_PLAIN)


def _alphabet(tailoring: str) -> tuple[dict[str, Weight], re.Pattern[str]]:
    own_letters = {
        letter: (ord(group[0]), step)
        for group in tailoring.split()
        for step, equals in enumerate(group.split("<"))
        for letter in equals.split("=")
    }
    longest_first = sorted(own_letters, key=len, reverse=True)
    return own_letters, re.compile("|".join([*longest_first, r"\d{1,18}", "."]))

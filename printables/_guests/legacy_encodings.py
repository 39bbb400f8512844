"""Which older encoding a file is in, judged by whether its words could be names.

Statistical detectors need running text, and a guest list may have two accented letters in all.
"""

import re
import unicodedata
from dataclasses import dataclass

from printables._guests.headings import classify
from printables._guests.phrases import some_quoted
from printables._support.problems import PrintablesError, Warn

# The commonest first, which settles encodings that read a file alike.
_ENCODINGS = {
    "cp1252": "Western European",
    "mac-roman": "Mac Western",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "iso8859-2": "Central European, ISO",
    "cp850": "Western European, DOS",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
}
# The accented letters of each language. One word seldom mixes two of these.
_ALPHABETS = [
    set(letters)
    for letters in (
        *("àâæçéèêëîïôœùûüÿ", "áéíóúüñ", "áâãàçéêíóôõú", "àèéìòù", "àçéèíïòóúü", "äöüßé", "åäöé", "æøåé"),
        *("áðéíóúýþæö", "ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž"),
        *("ăâîşţ", "çğıİöşüâ", "ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
    )
]
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s])+")
_QUOTES_AND_SIGNS = re.compile(
    r"^[“„‘«•·¿¡]+|[”“»…®™]+$|(?<=\b[A-Za-z])[’´](?=\w)|[’´]s$|(?<=s)’$|(?<=\b[MNn])[ªº°]$"
    r"|(?<=[a-z])[–—’](?=[A-Z])|^[€£§°–—×½’]$|・"
)
_VOWEL = re.compile("[aeiouyæøœı]")
# Rare in Western names, and just what Turkish, Slavic and Hungarian letters turn into.
_SELDOM_WESTERN = re.compile(
    r"(?i)[ðþýšž]|œ(?!u)|iæ|(?:ien|[iuy]t)ë\b|[aeiou]è\b|\bè[^v]|è[aeiou]|ì\w|õ(?!e)|ê\b|ñ(?![aeiouáéíóú])"
)
_MOST_WORDS = 400
_ENOUGH_FOR_STATISTICS = 40


@dataclass(frozen=True)
class _Reading:
    encoding: str
    words: tuple[str, ...]
    # The share of its words that no language would spell so.
    oddness: float

    @property
    def title(self) -> str:
        return f"{self.encoding} ({_ENCODINGS[self.encoding]})"

    @property
    def examples(self) -> str:
        return some_quoted(self.words[:3])

    def __str__(self) -> str:
        return f"{self.title} gives {self.examples}"


def choose_legacy_encoding(data: bytes, label: str, note: Warn, whole_file: bool = True) -> str:
    sample = b"\n".join(re.findall(rb"[\x30-\x7e]{0,30}[\x80-\xff][\x30-\xff]{0,200}", _accented_part(data)))
    readings = _readings(sample)
    likeliest = [reading for reading in readings if reading.oddness <= min(readings[0].oddness, 0.25)]
    chosen = _settle(likeliest, sample, mac_line_ends=b"\r" in data and b"\n" not in data)
    if chosen is None and not whole_file:
        raise PrintablesError(
            f"Part of {label} is not UTF-8 like the rest: {some_quoted(readings[0].words)}. "
            "Retype that part, and save the file as UTF-8.",
            option="names",
        )
    if chosen is None:
        offered = (likeliest + [reading for reading in readings if reading not in likeliest][:2])[:8]
        raise PrintablesError(
            f"Cannot tell how the letters in {label} were saved: {'; '.join(map(str, offered))}. "
            f"Choose the one that is right, as in --encoding {offered[0].encoding}, "
            'or save the list again as "CSV UTF-8" or .xlsx.',
            option="encoding",
            choices=[reading.encoding for reading in offered],
        )
    rivals = "".join(f"; {reading}" for reading in [r for r in likeliest if r is not chosen][:2])
    remedy = f"choose another with --encoding{rivals}" if whole_file else "retype it"
    note(
        f"{'The text in' if whole_file else 'Part of'} {label} is not UTF-8. It was read as "
        f"{chosen.title}, which gives {chosen.examples}. "
        f"If that is wrong, {remedy}."
    )
    return chosen.encoding


def _accented_part(data: bytes) -> bytes:
    lines = re.finditer(rb"[\x80-\xff][^\r\n]{0,2000}", data)
    pieces = []
    for line, _ in zip(lines, range(_MOST_WORDS), strict=False):
        lead = data[max(line.start() - 30, 0) : line.start()].replace(b"\r", b"\n").rpartition(b"\n")[2]
        pieces.append(lead + line[0])
    return b"\n".join(pieces)


def _readings(sample: bytes) -> list[_Reading]:
    """Every different way to read the sample, the least odd first. Mac Roman reads anything."""
    readings: dict[tuple[str, ...], _Reading] = {}
    for encoding in _ENCODINGS:
        # The slack forgives a two-byte character that the sample cut in half.
        text = sample.decode(encoding, "replace")
        if text.count("\ufffd") > len(sample) // 2000:
            continue
        words = tuple(dict.fromkeys(word for word in _WORD.findall(text) if not word.isascii()))[:_MOST_WORDS]
        odd = sum(not _could_be_a_word(word) for word in words)
        readings.setdefault(words, _Reading(encoding, words, odd / max(len(words), 1)))
    return sorted(readings.values(), key=lambda reading: reading.oddness)


def _settle(likeliest: list[_Reading], sample: bytes, mac_line_ends: bool) -> _Reading | None:
    if len(likeliest) <= 1:
        return next(iter(likeliest), None)
    by_encoding = {reading.encoding: reading for reading in likeliest}
    with_heading = [r for r in likeliest if any(classify(word).is_name for word in r.words[:10])]
    if len(with_heading) == 1:
        return with_heading[0]
    if mac_line_ends and "mac-roman" in by_encoding:
        return by_encoding["mac-roman"]
    if western := by_encoding.get("cp1252") or by_encoding.get("mac-roman"):
        return None if any(map(_SELDOM_WESTERN.search, western.words)) else western
    if len(likeliest[0].words) < _ENOUGH_FOR_STATISTICS:
        return None
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=list(by_encoding)).best()
    return by_encoding.get(best.encoding.replace("_", "-")) if best and best.coherence >= 0.5 else None


def _could_be_a_word(text: str) -> bool:
    return all(map(_could_be_spelled, _QUOTES_AND_SIGNS.sub(" ", text).split()))


def _could_be_spelled(word: str) -> bool:
    if word.isascii():
        return True
    if any(unicodedata.category(character)[0] not in "LM" for character in word):
        return False
    stem = re.sub("^(?:Ma?c|D[aeiu]|L[ae]|[OD])(?=[A-Z].*[a-z])", "", word)
    if not (stem[1:] == stem[1:].lower() or stem.replace("ß", "").isupper()):
        return False
    scripts = {unicodedata.name(character, "?").split()[0] for character in word}
    if scripts != {"LATIN"}:
        return scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"} or (
            len(scripts) == 1 and "HALFWIDTH" not in scripts
        )
    accented = [c if c == "İ" else c.lower() for c in word if not c.isascii()]
    return (
        any(alphabet.issuperset(accented) for alphabet in _ALPHABETS)
        and (len(accented) < len(word) or len(word) == 1)
        and bool(_VOWEL.search(unicodedata.normalize("NFD", word.lower())))
        # A capital turned into a small letter: "ƒmile" or "éric" where a name should start.
        and not (word[0].islower() and not word[0].isascii() and word[0] not in "éàü")
    )

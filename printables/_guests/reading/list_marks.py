"""The numbers, letters and bullets that people type before names."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

_BULLET = re.compile(
    r"(?:[-*+>–—] |[•◦▪▫■□●○‣⁃·・►▶➤→☐☑☒\uf0a7\uf0b7]\ufe0f? ?)(?:\[[ xX]?\] ?)?|\[[ xX]?\] ?|[-*]$"
)
_NUMBER = re.compile(r"(?:\(\d{1,5}\)|#?\d{1,5}(?:\.\)|\.-|[.):、．）]| ?[-–](?= )))(?!\d)[ \u2060]*|[①-⑳] ?")
_KEYCAP = re.compile("(?:\\d\ufe0f?\u20e3)+ ?")
# These are marks only where the whole list has them: "50 Cent" and "*Star*" are names.
_BARE_NUMBER = re.compile(r"#?(\d{1,5})[ -](?=\D)")
_TIGHT_BULLET = re.compile(r"[-*–](?=\w)|o ")
# A capital with a full stop is an initial.
_LETTER = re.compile(r"\(?([a-zA-Z]{1,5})\) ?|([a-z]{1,5}|[IVX]{1,5})\. ")
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx")
    for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]


def without_marks(lines: Sequence[str]) -> list[str]:
    """The lines in order. One that was only a mark, such as a spare "12.", is now empty."""
    lines = _strip(_KEYCAP, _strip(_BULLET, lines))
    numbered = sum(bool(_NUMBER.match(line)) for line in lines)
    if numbered > 1 or 2 * numbered >= len(lines):
        return _strip(_NUMBER, lines)
    # The rest may be a title and a total.
    nearly_all = max(2, len(lines) - 2, len(lines) // 2 + 1)
    numbers = [int(mark[1]) for line in lines if (mark := _BARE_NUMBER.match(line))]
    is_counting = numbers[:3] == [1, 2, 3] or (len(numbers) >= nearly_all and numbers[0] == 1)
    if is_counting and numbers == sorted(set(numbers)):
        return _strip(_BARE_NUMBER, lines)
    letters = [(mark[1] or mark[2]).lower() for line in lines if (mark := _LETTER.match(line))]
    if len(letters) >= nearly_all and letters in ([*ascii_lowercase][: len(letters)], _ROMAN[: len(letters)]):
        return _strip(_LETTER, lines)
    if sum(bool(_TIGHT_BULLET.match(line)) for line in lines) >= nearly_all:
        return _strip(_TIGHT_BULLET, lines)
    return lines


def _strip(marks: re.Pattern[str], lines: Sequence[str]) -> list[str]:
    return [line[mark.end() :].strip() if (mark := marks.match(line)) else line for line in lines]

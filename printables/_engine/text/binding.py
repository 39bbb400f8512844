"""Words that belong on one line, though a space stands between them."""

import re

_RANGE = re.compile(r"(?<!\d)\d\d? ?[^\d\s.,:;!?·\u3001\u3002\uff0c]{1,3} ?\d\d?(?!\d)")  # "1 to 5"
_COUNTED = re.compile(r"\d[\u4e00-\u9fff]")  # a number and its counter, in Chinese or Japanese
_ONE_LETTER_WORD = re.compile(r"(?<!\S)(?:[^\W\d] )+\S")
_BINDS_ONE_LETTER_WORDS = ("pl", "cs", "sk")


def bound_places(text: str, language: str) -> set[int]:
    """Find the places before which a line must not break."""
    bound = [*_RANGE.finditer(text), *_COUNTED.finditer(text)]
    if language in _BINDS_ONE_LETTER_WORDS:
        bound += _ONE_LETTER_WORD.finditer(text)
    return {place for words in bound for place in range(words.start() + 1, words.end())}


def with_no_break_spaces(text: str, language: str) -> str:
    inside = bound_places(text, language)
    return "".join("\u00a0" if c == " " and place in inside else c for place, c in enumerate(text))

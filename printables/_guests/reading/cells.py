"""What the text in a cell looks like."""

import re
from collections.abc import Sequence

from printables._guests.reading.answers import Meaning, meaning_of
from printables._guests.reading.grid import Row
from printables._guests.reading.words import EVERY_WORD, WORDS, fold

SAMPLE_ROWS = 200
ENTITY = re.compile(r"&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|[A-Za-z]{2,8});")
SUFFIX = re.compile(r"(?:[JS]n?r|I{2,3}|IV|Ph\.?D|M\.?D|Esq|DDS|CPA|MBA|RN|OBE|MBE)\.?")
PLUS_ONE = re.compile(r"(?P<name>.{1,200}?) ?\(?(?:\+|\bplus) ?(?P<count>\d|one)\b.*")

_MOST_WORDS = 7  # in a name
_ADDRESS = re.compile(r"<?[^\s@]{1,64}@[^\s@]+\.\w+>?|(?:https?://|www\.)\S+")
_NUMERIC = re.compile(r"(?i)[\W\d_]*\d[\W\d_tz]*(?:[ap]\.?m\.?|utc|usd|eur)?")
_SPREADSHEET_ERROR = re.compile(
    r"#(?:N/A|NV|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR|BEZUG|WERT)!|NAME\?)|=(?:…|.*[(&!].*|\$?[A-Z]+\$?\d+)"
)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def is_data(text: str) -> bool:
    """Say whether a text is a number, a date, a phone number or an address, and so is no heading."""
    return len(text) < 100 and bool(_NUMERIC.fullmatch(text) or _ADDRESS.fullmatch(text))


def is_spreadsheet_error(text: str) -> bool:
    """Say whether a cell has an error, or a formula whose value the file lacks."""
    return bool(_SPREADSHEET_ERROR.fullmatch(text))


def could_be_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_data(text) and meaning_of(text) is Meaning.OTHER


def is_just_a_name(text: str) -> bool:
    """Say whether a text is capitalised words that mean nothing to us, and so needs no closer look."""
    return (
        text.istitle()
        and text.replace(" ", "").isalpha()
        and text.count(" ") < _MOST_WORDS
        and max(text) < "\u0590"  # the scripts after that have no capitals, so theirs could be any words
        and EVERY_WORD.isdisjoint(fold(text).split())
    )


def is_sentence(text: str) -> bool:
    words = text.split()
    small = [word for word in words if word.islower()]
    long_and_small = [word for word in small if len(word.strip(".")) > 3]  # unlike "van der" and "de la"
    is_prose = len(long_and_small) > 1 and len(words) > (4 if text.islower() else 3)
    ends_small = len(words) > 3 and len(small) > 1 and words[-1].islower() and not text.islower()
    return is_prose or ends_small or has_words_of_a_sentence(text)


def has_words_of_a_sentence(text: str) -> bool:
    words = text.split()
    return len(words) > _MOST_WORDS or any(
        word.islower() and fold(word) in WORDS["sentence"] for word in words
    )


def are_whole_names(texts: Sequence[str]) -> bool:
    """Say whether most are different, and begin and end with a capitalised word."""
    whole = {text for text in texts if _is_whole_name(text)}
    return 3 * len(whole) > 2 * len(texts)


def _is_whole_name(text: str) -> bool:
    words = text.split()
    has_figures = any(map(str.isdigit, text))
    return 2 <= len(words) <= 4 and words[0][0].isupper() and words[-1][0].isupper() and not has_figures


def sample(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] if (cell := row.cell(column))]


def holds_names(rows: Sequence[Row], column: int) -> bool:
    values = sample(rows, column)[:40]
    return 2 * sum(map(could_be_name, values)) > len(values)


def is_total(text: str) -> bool:
    """Say whether a text is like "Total", "Total guests: 12" or "12 guests"."""
    terms = fold(text).split()
    words = [term for term in terms if not term.isdecimal()]
    core = " ".join(word for word in words if word not in WORDS["person"] | {"number", "of", "rows"})
    if not core:
        return len(terms) > 1 and bool(words) and (terms[0].isdecimal() or terms[0] == "number")
    return core in WORDS["total"] and (len(words) < len(terms) or core not in WORDS["total_or_name"])


def is_footer(text: str) -> bool:
    first, second, *rest = [*fold(text).split(), "", ""]
    is_page = first == "page" and second.isdecimal() and any(rest)
    return is_page or (bool(second) and not WORDS["footer"].isdisjoint([first, f"{first} {second}"]))


def is_title(text: str) -> bool:
    """Say whether a text is like "Guest list" or "Friday game night"."""
    terms = fold(text).split()
    return not WORDS["title"].isdisjoint(terms) and (len(terms) > 1 or len(text) > 8)


def table_label(text: str) -> str | None:
    """Return the table that a cell names. "Table 3", "#3", "03" and "3.0" are all table 3."""
    if text.isascii() and (not (folded := fold(text)) or folded in WORDS["no_table"]):
        return None
    parts = re.fullmatch(r"([^\W\d]+)[\s:.#-]*((?<=\W).+|\d+)", text)
    text = parts[2] if parts and fold(parts[1]) in WORDS["table"] else text
    number = re.fullmatch(r"(?i)(?:#|n[or°º]\.?|number)? ?(\d{1,18})(?:[.,]0+)?\.?", text)
    return str(int(number[1])) if number else text


def table_title(text: str) -> str | None:
    """Return the label in a line such as "Table 3" or "Table Oak:", which heads the guests below it."""
    terms = fold(text).split()
    label = table_label(text.rstrip(": ")) if len(terms) > 1 and terms[0] in WORDS["table"] else None
    return label if label and (text.endswith(":") or label.isdecimal() or len(label) == 1) else None

"""What the text in a cell looks like."""

import re
from collections.abc import Sequence

from printables._guests.reading.answers import Answer, answer_in
from printables._guests.reading.grid import Row
from printables._guests.reading.words import WORDS, fold

SAMPLE_ROWS = 200
ENTITY = re.compile(r"&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|[A-Za-z]{2,8});")
# As a chat program copies a message: "[18:03, 29/01/2027] Ada: I'm in" or "1/29/27, 6:03 PM - Ada: I'm in".
CHAT_MESSAGE = re.compile(
    r"(?:\[[^\]\n]{0,14}\d:\d\d[^\]\n]{0,20}\]|[\d/.-]{5,10},? \d\d?:\d\d.{0,8}? -) ([^:\n]{1,80}): .*"
)

_ADDRESS = re.compile(r"<?[^\s@]{1,64}@[^\s@]+\.\w+>?|(?:https?://|www\.)\S+")
_NUMERIC = re.compile(r"(?i)[\W\d_]*\d[\W\d_tz]*(?:[ap]\.?m\.?|utc|usd|eur)?")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR|BEZUG|WERT)!|NAME\?)")
_SUFFIX = re.compile(r"(?:[JS]n?r|I{2,3}|IV|Ph\.?D|M\.?D|Esq|DDS|CPA|MBA|RN|OBE|MBE)\.?")


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def is_data(text: str) -> bool:
    """A number, a date, a phone number or an address: anything but a heading."""
    return len(text) < 100 and bool(_NUMERIC.fullmatch(text) or _ADDRESS.fullmatch(text))


def is_spreadsheet_error(text: str) -> bool:
    return bool(_SPREADSHEET_ERROR.fullmatch(text))


def is_name_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text.strip()))


def could_be_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_data(text) and answer_in(text) is Answer.OTHER


def sample(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] if (cell := row.cell(column))]


def holds_names(rows: Sequence[Row], column: int) -> bool:
    values = sample(rows, column)[:40]
    return 2 * sum(map(could_be_name, values)) > len(values)


def is_total(text: str, beside_number: bool = False) -> bool:
    """Such as "Total", "Total guests: 12" or "12 guests"."""
    terms = fold(text).split()
    rest = [term for term in terms if not term.isdecimal()]
    has_number = beside_number or len(rest) < len(terms)
    core = " ".join(t for t in rest if t not in WORDS["person"] and t not in ("number", "of", "rows"))
    if not core:
        return len(terms) > 1 and bool(rest) and (terms[0].isdecimal() or terms[0] == "number")
    return core in WORDS["total"] and (has_number or core not in WORDS["total_or_name"])


def is_footer(text: str) -> bool:
    first, second, *rest = [*fold(text).split(), "", ""]
    is_page = first == "page" and second.isdecimal() and any(rest)
    return is_page or (bool(second) and not WORDS["footer"].isdisjoint([first, f"{first} {second}"]))


def is_title(text: str) -> bool:
    """Such as "Guest list" or "Friday game night"."""
    terms = fold(text).split()
    return not WORDS["title"].isdisjoint(terms) and (len(terms) > 1 or len(text) > 8)


def table_label(text: str) -> str | None:
    """The cells "Table 3", "#3", "03" and "3.0" are all table 3."""
    if text.isascii() and (not (folded := fold(text)) or folded in WORDS["no_table"]):
        return None
    parts = re.fullmatch(r"([^\W\d]+)[\s:.#-]*((?<=\W).+|\d+)", text)
    text = parts[2] if parts and fold(parts[1]) in WORDS["table"] else text
    number = re.fullmatch(r"(?i)(?:#|n[or°º]\.?|number)? ?(\d{1,18})(?:[.,]0+)?\.?", text)
    return str(int(number[1])) if number else text


def table_title(text: str) -> str | None:
    """The label in a line such as "Table 3" or "Table Oak:", which names the guests below it."""
    terms = fold(text).split()
    label = table_label(text.rstrip(": ")) if len(terms) > 1 and terms[0] in WORDS["table"] else None
    return label if label and (text.endswith(":") or label.isdecimal() or len(label) == 1) else None

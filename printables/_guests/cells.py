"""What the text in a cell looks like."""

import re
from collections.abc import Sequence

from printables._guests import vocabulary as words
from printables._guests.grid import Row
from printables._guests.vocabulary import fold

SAMPLE_ROWS = 200

_ADDRESS = re.compile(r"<?[^\s@]{1,64}@[^\s@]+\.\w+>?|(?:https?://|www\.)\S+")
_NUMERIC = re.compile(r"(?i)[\W\d_]*\d[\W\d_tz]*(?:[ap]\.?m\.?|utc|usd|eur)?")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR|BEZUG|WERT)!|NAME\?)")
_SUFFIX = re.compile(r"(?:[JS]n?r|I{2,3}|IV|Ph\.?D|M\.?D|Esq|DDS|CPA|MBA|RN|OBE|MBE)\.?")
_FOOTER = re.compile(
    r"(?i)(?:report |last )?(?:exported|generated|printed|updated|created)(?::| on | by | at | from | \d)"
    r"|page \d+(?: of |/)\d|end of (?:list|report)|sent from my "
)
_CONTACT_DETAILS = re.compile(r"\w@\w|\d{3}[ .-]?\d{4}")
_ANSWERS = words.YES.union(words.NO, words.PRESENT, *words.ABSENT.values())
_NO_TABLE = frozenset(("", "tbd", "tba", "tbc", "n a", "none", "null", "unassigned"))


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
    return any(map(str.isalpha, text)) and not is_data(text) and fold(text) not in _ANSWERS


def sample(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] if (cell := row.cell(column))]


def holds_names(rows: Sequence[Row], column: int) -> bool:
    values = sample(rows, column)
    return 2 * sum(map(could_be_name, values)) > len(values)


def is_total(text: str, beside_number: bool = False) -> bool:
    """Such as "Total", "Total guests: 12" or "12 guests"."""
    terms = fold(text).split()
    rest = [term for term in terms if not term.isdecimal()]
    has_number = beside_number or len(rest) < len(terms)
    core = " ".join(
        term for term in rest if term not in words.PERSON and term not in ("number", "of", "rows")
    )
    if not core:
        return len(terms) > 1 and bool(rest) and (terms[0].isdecimal() or terms[0] == "number")
    return core in words.TOTAL and (has_number or core not in words.TOTAL_OR_NAME)


def table_label(text: str) -> str | None:
    """The cells "Table 3", "#3", "03" and "3.0" are all table 3."""
    if fold(text) in _NO_TABLE and text.isascii():
        return None
    if (parts := re.fullmatch(r"([^\W\d]+)[\s:.#-]*((?<=\W).+|\d+)", text)) and fold(parts[1]) in words.TABLE:
        text = parts[2]
    number = re.fullmatch(r"(?i)(?:#|n[or°º]\.?|number)? ?(\d{1,18})(?:[.,]0+)?\.?", text)
    return str(int(number[1])) if number else text


def table_title(text: str) -> str | None:
    """The label in a line such as "Table 3" or "Table Oak:", which names the guests below it."""
    terms = fold(text).split()
    if len(terms) > 1 and terms[0] in words.TABLE:
        label = table_label(text.rstrip(": "))
        if label and (text.endswith(":") or label.isdecimal() or len(label) == 1):
            return label
    return None


def is_footer(text: str) -> bool:
    return bool(_FOOTER.match(text))


def has_contact_details(text: str) -> bool:
    return bool(_CONTACT_DETAILS.search(text))


def is_title(text: str) -> bool:
    """Such as "Guest list" or "Friday game night"."""
    terms = fold(text).split()
    return not words.TITLE.isdisjoint(terms) and (len(terms) > 1 or len(text) > 8)

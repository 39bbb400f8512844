"""What one typed line holds: a section's heading, or a name with what is written beside it."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.answers import CROSSES, TICKS, Answer, answer_in
from printables._guests.reading.headings import classify
from printables._guests.reading.words import EVERY_WORD, WORDS, fold
from printables._guests.roster import Reason
from printables._support.phrasing import phrase

_MARKS = f"[{TICKS}{CROSSES}❓][\ufe0f\U0001f3fb-\U0001f3ff]?"
_ADDRESS_AFTER = re.compile(r'"?(.+?)"? ?[<(][^\s@<>()]+@[^\s@<>()]+[>)]')
_REMARK_AFTER = re.compile(
    rf"(.+?)(?: ?[(\[（]([^()\[\]]+)[)\]）]|(?: ?[-–—=] | [-–—]|[,:] |：)(.+)| ?((?:{_MARKS} ?)+|\?))"
)
_MARK_BEFORE = re.compile(rf"({_MARKS}) ?(.+)")
_AND = "|".join(sorted(WORDS["and"]))
_BETWEEN_NAMES = re.compile(rf",? (?:{_AND}) |\s*[,;/|+&，、،＆]\s*")
_PLUS = re.compile(r"(.+?) ?\(?(?:\+|\bplus) ?(\d|one)\b.*")
# Lost letters, and UTF-8 that some earlier program took for Windows or Mac text.
_GARBLED = re.compile(r"\ufffd|\w\?+\w|^\?+\w|\?\?|[ÃÂÅÄÐ][\xa1-\xbf‚„†‡‰‹›™˜]|â€|√[^\x00-\x7f]")
_NOT_IN_NAMES = re.compile(
    rf"[?!:@()\[\]~*。！？：{TICKS}{CROSSES}]| [-–—] "
    r"|\d{3}[ .-]?\d{4}|\d[/.]\d|\d ?[ap]m\b|\b[x×] ?\d|\d[x×]\b"
)
_SMALL_LAST = re.compile(r" ([a-zà-ÿ]{2,})$")
_MOST_WORDS = 7


class TypedLine(NamedTuple):
    name: str
    answer: Answer | None = None
    remark: str = ""
    table: str | None = None


class Section(NamedTuple):
    """What a line such as "Table 2" or "Waiting list:" says of the names below it."""

    heading: str = ""
    answer: Answer | None = None
    table: str | None = None


def is_just_a_name(text: str) -> bool:
    """Capitalised words, none of which means anything to us. Most lines are, and need no closer look."""
    return (
        text.istitle()
        and text.replace(" ", "").isalpha()
        and text.count(" ") < _MOST_WORDS
        and max(text) < "\u0590"  # the scripts after that have no capitals, so theirs could be any words
        and not _GARBLED.search(text)
        and EVERY_WORD.isdisjoint(fold(text).split())
    )


def read_line(text: str, after_a_space: bool = False) -> TypedLine:
    """With `after_a_space`, the last word may be the answer, as in "Bo no"."""
    if len(text) > 300:
        return TypedLine(text)
    if "@" in text and (addressed := _ADDRESS_AFTER.fullmatch(text)):
        return TypedLine(addressed[1])
    ways = [(found[2], found[1])] if (found := _MARK_BEFORE.fullmatch(text)) else []
    if found := _REMARK_AFTER.fullmatch(text):
        ways.append((found[1], found[2] or found[3] or found[4]))
    if after_a_space and (found := _SMALL_LAST.search(text)):
        ways.append((text[: found.start()], found[1]))
    for name, remark in ways:
        if table := cells.table_title(remark):
            return TypedLine(name, table=table)
        if remark == "?" and (doubt_about(name) or (" " in name and not name.istitle())):
            continue  # a question
        if _PLUS.fullmatch(remark) and answer_in(remark) is Answer.YES:
            continue  # the host must see the plus-one
        # A lone letter or digit is an initial or a count: "Ada (N)", "Bo (1)".
        if (
            name
            and (answer := answer_in(remark)) is not Answer.OTHER
            and not re.fullmatch(r"\W*[\dA-Za-z]\W*", remark)
        ):
            return TypedLine(name.rstrip(" -–—:,"), answer, remark)
    return TypedLine(text)


def ends_with_answers(lines: Sequence[str]) -> bool:
    """As in "Ada yes" and "Bo no", where small letters set the answer apart. "Jenny Sim" is a name."""
    sample = lines[: cells.SAMPLE_ROWS]
    answers = [
        answer_in(found[1]) for line in sample if line[:1].isupper() and (found := _SMALL_LAST.search(line))
    ]
    has_both = Answer.YES in answers and any(answer.is_no for answer in answers)
    return has_both and 2 * sum(answer is not Answer.OTHER for answer in answers) > len(sample)


def _section_answer(text: str) -> Answer | None:
    answer = answer_in(re.sub(r"\(\d+\)", "", text))
    return None if answer is Answer.OTHER or sum(map(str.isalpha, text)) < 2 else answer


def sections_in(lone_cells: Sequence[str]) -> dict[str, Section]:
    """Without a colon, a word such as "In" or "Absent" may be a name, unless both kinds occur."""
    texts = [text for text in dict.fromkeys(lone_cells) if len(text) < 60]
    answers = {text: answer for text in texts if (answer := _section_answer(text))}
    tables = {text: table for text in texts if (table := cells.table_title(text))}
    has_both = Answer.YES in answers.values() and len(set(answers.values())) > 1
    sections = {text: Section(text) for text in lone_cells if text.rstrip("*_").endswith((":", "："))}
    for text, answer in answers.items():
        if text in sections or has_both or (len(text) > 7 and answer.is_no):
            sections[text] = Section(text, answer)
    # One "Table 1" alone is the title that Numbers gives everything.
    are_tables = len(set(tables.values())) > 1
    return sections | {
        text: Section(text, table=table if are_tables else None) for text, table in tables.items()
    }


def split_at_label(text: str) -> list[str]:
    """The heading and the name in "Table 1: Ada", "Players: Ada" or "Out: Ada"."""
    label, colon, name = text.partition(": ")
    is_label = colon and (
        cells.table_title(f"{label}:") or classify(label).certainty or _section_answer(label)
    )
    return [f"{label}:", name] if is_label else [text]


def doubt_about(name: str) -> Reason | None:
    """Why it does not look like one person's name."""
    if _GARBLED.search(name):
        return Reason(phrase("some letters look garbled, and need retyping"))
    if cells.ENTITY.search(name):
        return Reason(phrase("it has a web page's codes for letters"), proposal=(html.unescape(name),))
    if plus := _PLUS.fullmatch(name[:200]):
        extras = range(1, int(plus[2]) + 1 if plus[2].isdecimal() else 2)
        return Reason(
            phrase("it may need more than one seat"), proposal=(plus[1], *(f"{plus[1]} +{n}" for n in extras))
        )
    parts = [part for part in _BETWEEN_NAMES.split(name) if part]
    if len(parts) > 1 and not all(map(cells.is_name_suffix, parts[1:])):
        return Reason(phrase("it may be more than one person"), proposal=tuple(parts))
    words = name.split()
    is_prose = any(word.islower() and fold(word) in WORDS["sentence"] for word in words)
    is_no_name = not any(map(str.isalpha, name)) or _section_answer(name) or cells.is_title(name)
    if is_prose or is_no_name or len(words) > _MOST_WORDS or _NOT_IN_NAMES.search(name):
        return Reason(phrase("it may not be just a name"))
    return None

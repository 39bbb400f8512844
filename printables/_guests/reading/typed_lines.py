"""A typed list is a grid too. Each name is a row, and its section or its tail is its answer or its table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from email.utils import getaddresses
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.answers import CROSSES, TICKS, Meaning, meaning_of
from printables._guests.reading.grid import Row
from printables._guests.reading.headings import classify
from printables._guests.reading.list_marks import without_marks
from printables._guests.roster import RowDoubt
from printables._support.phrasing import phrase

NAME, ANSWER, TABLE = range(3)  # the columns

_MARK = f"[{TICKS}{CROSSES}❓][\ufe0f\U0001f3fb-\U0001f3ff]?"
_MARK_BEFORE = re.compile(rf"(?P<tail>{_MARK}) ?(?P<name>.+)")
_AFTER_A_DASH = re.compile(r"(?P<name>.+?)(?: ?[-–—] | [-–—])(?P<tail>.*[^\W\d].*)")
_OTHER_TAILS = (
    re.compile(r"(?P<name>.+?) ?[(\[（](?P<tail>[^()\[\]]{2,})[)\]）]"),
    re.compile(r"(?P<name>.+?)(?:[,:] | = |：)(?P<tail>.{2,})"),
    re.compile(rf"(?P<name>.+?) ?(?P<tail>(?:{_MARK} ?)+)"),
    re.compile(r"(?P<name>(?:[^\W\d_a-z][\w.'’-]* ?){1,3})(?P<tail>\?)"),
    _MARK_BEFORE,
)
_SMALL_LAST_WORD = re.compile(r"(?P<name>[^\Wa-z].*) (?P<tail>[a-zà-ÿ]{2,})")
_RECIPIENT = re.compile(r'"?(.+?)"? ?[<(][^\s@<>()]+@[^\s@<>()]+[>)]')
_COMMA = re.compile(rf"\s*[,;\t，、،](?! ?{cells.SUFFIX.pattern}(?:$|[,;]))\s*")
_LAST_TWO = re.compile(r"(?:(?!Mrs?\b|Dr\b)(.+) )?(?:and|und|et) (.+)|()& (.+)")
_LONGEST_LINE = 300
_UNMARKED = RowDoubt(phrase("it has no number or bullet, unlike the others"))


class Line(NamedTuple):
    name: str
    answer: str = ""
    table: str = ""


def is_labelled(text: str) -> bool:
    """Say whether a line is like "Table 1: Ada", "Players: Ada" or "Out: Ada"."""
    label, colon, _ = text.partition(": ")
    return bool(
        colon and (cells.table_title(f"{label}:") or classify(label).certainty or _is_an_answer(label))
    )


def as_rows(lines: Sequence[Row], splits_every_line: bool) -> list[Row]:
    """Turn lines of one cell into rows. Names are parted at commas only in a list written that way."""
    is_written_across = len(lines) == 1 or 2 * sum(is_labelled(line.cells[0]) for line in lines) > len(lines)
    parts = [part for line in lines for part in _parts(line, splits_every_line or is_written_across)]
    texts = without_marks([part.cells[0] for part in parts])
    has_marks = sum(text != part.cells[0] for text, part in zip(texts, parts, strict=True)) > 1
    unusual = [text for text in texts if not cells.is_just_a_name(text)]
    sections = _sections(unusual)
    tails = [*_OTHER_TAILS, *([_SMALL_LAST_WORD] if _ends_with_answers(texts) else [])]
    rows = []
    section = Line("")
    for part, text in zip(parts, texts, strict=True):
        if text in sections:
            section = sections[text]
            rows.append(replace(part, is_section=True))
        elif text:
            line = Line(text) if part.is_certain or cells.is_just_a_name(text) else read_line(text, tails)
            doubt = part.doubt or (_UNMARKED if has_marks and text == part.cells[0] else None)
            row = line.name, line.answer or section.answer, line.table or section.table
            rows.append(Row(part.number, row, part.wrapped, doubt, part.is_certain))
    return rows


def _parts(line: Row, splits: bool) -> Iterator[Row]:
    text = line.cells[0]
    if recipients := _recipients(text):
        yield from (replace(line, cells=(name,), is_certain="@" not in name) for name in recipients)
    elif not splits or (cells.is_sentence(text) and not _is_list_of_names(text)):
        yield line
    else:
        if is_labelled(text):
            label, _, text = text.partition(": ")
            yield replace(line, cells=(f"{label}:",))
        yield from (replace(line, cells=(name,)) for name in _split(text))


def _is_list_of_names(text: str) -> bool:
    names = _split(text)
    return len(names) > 1 and 2 * sum(map(cells.is_sentence, names)) < len(names)


def _split(text: str) -> list[str]:
    *names, last = _COMMA.split(text.rstrip(".") if "," in text and not text.endswith("r.") else text)
    last_two = _LAST_TWO.fullmatch(last) if names and len(last) < _LONGEST_LINE else None
    return list(filter(None, [*names, *(last_two.groups() if last_two else [last])]))


def _recipients(text: str) -> list[str]:
    """Split a mail's recipients. Outlook parts them by semicolons, and quotes no comma."""
    if "@" not in text:
        return []
    named = [_RECIPIENT.fullmatch(part.strip()) for part in text.split(";")]
    if all(found and "@" not in found[1] for found in named):
        return [found[1] for found in named if found]
    found = getaddresses([text.replace(";", ",")]) if "<" in text else []
    return [name or address for name, address in found] if all("@" in one for _, one in found) else []


def read_line(text: str, tails: Sequence[re.Pattern[str]] = _OTHER_TAILS) -> Line:
    """Part a name from its answer: whatever follows a dash, or else a tail whose words we know."""
    if len(text) > _LONGEST_LINE:
        return Line(text)
    for pattern in (*tails, _AFTER_A_DASH):
        found = pattern.fullmatch(text)
        if not found or cells.PLUS_ONE.fullmatch(text) or ": " in found["name"] or ": " in found["tail"]:
            continue
        name, tail = found["name"].rstrip(" -–—:,"), found["tail"].strip()
        if cells.table_title(tail):
            return Line(name, table=tail)
        if name and (pattern is _AFTER_A_DASH or meaning_of(tail) is not Meaning.OTHER):
            return Line(name, tail)
    return Line(text)


def _ends_with_answers(texts: Sequence[str]) -> bool:
    """Say whether lines end as "Ada yes" and "Bo no" do, in small letters. "Jenny Sim" is a name."""
    sample = texts[: cells.SAMPLE_ROWS]
    meanings = [meaning_of(found["tail"]) for text in sample if (found := _SMALL_LAST_WORD.fullmatch(text))]
    has_both = Meaning.YES in meanings and Meaning.NO in meanings
    return has_both and 2 * sum(meaning is not Meaning.OTHER for meaning in meanings) > len(sample)


def _is_an_answer(text: str) -> bool:
    return sum(map(str.isalpha, text)) > 1 and meaning_of(text) is not Meaning.OTHER


def _sections(texts: Sequence[str]) -> dict[str, Line]:
    """Find headings such as "In" and "Absent". With no colon they may be names, unless both occur."""
    titles = {text: re.sub(r"\(\d+\)", "", text).strip("*_:： ") for text in texts}
    answers = {text: meaning_of(title) for text, title in titles.items() if _is_an_answer(title)}
    has_both = Meaning.YES in answers.values() and len(set(answers.values())) > 1
    tables = [text for text in titles if cells.table_title(text)]
    with_colons = [text for text in titles if text.rstrip("*_").endswith((":", "："))]
    sections = {}
    for text in [*with_colons, *(answers if has_both else ())]:
        is_the_title = (
            text == texts[0] and (len(with_colons) == 1 or cells.is_title(text)) and text not in answers
        )
        sections[text] = Line("", "" if is_the_title or classify(titles[text]).certainty else titles[text])
    # One "Table 1" alone is the title that Numbers gives everything.
    return sections | {text: Line("", table=text.rstrip(": ") if len(tables) > 1 else "") for text in tables}

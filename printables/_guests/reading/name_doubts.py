"""Why some text does not look like one person's name."""

import html
import re

from printables._guests.reading import cells
from printables._guests.reading.answers import CROSSES, TICKS, Meaning, meaning_of, says_not_coming
from printables._guests.reading.headings import Certainty, classify
from printables._guests.reading.words import WORDS, fold, lacks_its_accents
from printables._guests.roster import RowDoubt
from printables._support.phrasing import phrase

_AND = "|".join(sorted(WORDS["and"]))
# "B&K" is one name, and "Ada&Bo" two.
_BETWEEN_NAMES = re.compile(
    rf",? (?:{_AND}|[&+/|]) |(?<=\w\w)[&+/|](?=\w\w)|\s*[,;，、،＆](?! ?{cells.SUFFIX.pattern}$)\s*"
)
# Lost letters, and UTF-8 that some earlier program took for Windows or Mac text.
_GARBLED = re.compile(r"\ufffd|\w\?+\w|^\?+\w|\?\?|[ÃÂÅÄÐ][\xa1-\xbf‚„†‡‰‹›™˜]|â€|√[^\x00-\x7f]")
_MESSAGE = re.compile(r"\[?\d[\w/.,: ]{3,30}(?:\]| -) (?P<sender>[^:]{1,60}): ")  # "[18:03] Ada: I'm in"
_NOT_IN_NAMES = re.compile(
    rf"""[?!@\[\]。！？：{TICKS}{CROSSES}] | :(\ |/|$) | \ [-–—]\ | ^www\.  # a message or an address
    | \([a-z][^()]*\)$ | ^[~*_].*[~*_]$ | ^(\#+|//)\               # a remark, or a line marked up
    | \d{{3}}[ .-]?\d{{4}} | \d[/.:]\d | \d\ ?[ap]m\b                # a phone number, a date or a time
    | \b[x×]\ ?\d | \d[x×]\b                                       # a count
    | ^[\d\s.,:/+()%$€£-]+$ | ^\W+$                                # no letters
    | ^[^"]*"[^"]*$                                                # half of a quotation""",
    re.VERBOSE,
)


# Translators: Those in small letters say why a line of a guest list is left out, or is asked about.
NOT_JUST_A_NAME = phrase("it may not be just a name")
MAY_BE_A_HEADING = phrase("it may be a heading")
UNREAD_CELL = phrase("its cell has an error, or no value")


def doubt_about(name: str, commas_are_usual: bool = False, is_headed: bool = False) -> RowDoubt | None:
    """Judge one name. Commas are usual in a list of "Moss, Ada", and small letters under a heading."""
    if _GARBLED.search(name):
        return RowDoubt(phrase("some letters look garbled, and need retyping"))
    if cells.is_just_a_name(name):
        return None
    if cells.is_spreadsheet_error(name) or any(map(cells.is_spreadsheet_error, name.split())):
        return RowDoubt(UNREAD_CELL, is_unlikely=True)
    if cells.ENTITY.search(name):
        return RowDoubt(phrase("it has a web page's codes for letters"), parts=[html.unescape(name)])
    if plus := cells.PLUS_ONE.fullmatch(name):
        count = int(plus["count"]) if plus["count"].isdecimal() else 1
        extras = (f"{plus['name']} +{number}" for number in range(1, count + 1))
        return RowDoubt(phrase("it may need more than one seat"), parts=[plus["name"], *extras])
    if message := _MESSAGE.match(name):
        return RowDoubt(NOT_JUST_A_NAME, parts=[message["sender"]], is_unlikely=True)
    parts = [part for part in _BETWEEN_NAMES.split(name) if part]
    are_all_plain = all(_is_plain(part, is_headed) for part in parts)
    is_surname_first = commas_are_usual and len(parts) == 2 and "," in name
    if len(parts) > 1 and are_all_plain:
        return None if is_surname_first else RowDoubt(phrase("it may be more than one person"), parts=parts)
    if len(parts) > 1 or not _is_plain(name, is_headed):
        return RowDoubt(NOT_JUST_A_NAME, is_unlikely=_is_an_answer(name) or cells.is_sentence(name))
    return RowDoubt(MAY_BE_A_HEADING, is_unlikely=True) if _is_a_heading(name) else None


def _is_plain(name: str, is_headed: bool) -> bool:
    is_prose = cells.has_words_of_a_sentence(name) if is_headed else cells.is_sentence(name)
    return not (_is_an_answer(name) or is_prose or cells.is_total(name) or _NOT_IN_NAMES.search(name))


def _is_an_answer(name: str) -> bool:
    # "Tak" and "Sim" are names, though each is also a yes.
    is_no_name = name.islower() or " " in name or fold(name) in WORDS["sentence"] or says_not_coming(name)
    return meaning_of(name) is not Meaning.OTHER and is_no_name


def _is_a_heading(name: str) -> bool:
    may_be_a_name = not WORDS["heading_or_name"].isdisjoint(fold(name).split()) or lacks_its_accents(name)
    return classify(name).certainty is Certainty.NAME and not may_be_a_name

"""The host's say in how a list's letters are read."""

import codecs
from collections.abc import Iterable, Mapping, Sequence

from printables._guests.questions import Answer, Question
from printables._guests.roster import Guest
from printables._support.phrasing import named, phrase, quote, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem

_ALIASES = {"ansi": "cp1252", "windows": "cp1252", "mac": "mac-roman", "unicode": "utf-16"}
# Python's own codecs, in which no program saves a file.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
_OLDER = ("cp1252", "cp1250", "mac-roman", "cp1251")
_OFFERED = ("utf-8", "utf-16", *_OLDER)


def codec_name(typed: str) -> str:
    try:
        typed.encode("ascii")  # No codec's name has other letters.
        name = codecs.lookup(_ALIASES.get(typed.strip().lower(), typed)).name
        "a".encode(name)  # Fails for the codecs that are not about text, such as zip.
    except (LookupError, ValueError):
        name = None
    if name is None or name in _NOT_FOR_FILES:
        raise PrintablesError(
            f"There is no encoding called {quote(typed)}. Common ones are: {', '.join(_OFFERED)}.",
            option="encoding",
            choices=_OFFERED,
        )
    return name


def which_spelling(readings: Mapping[str, Sequence[Guest]]) -> Question | None:
    """`readings` has the guests that each likely encoding gives. They matter only if they print otherwise."""
    encodings: dict[tuple[str, ...], str] = {}
    for encoding, guests in readings.items():
        encodings.setdefault(_printed_texts(guests), encoding)
    if len(encodings) < 2:
        return None
    agreed = set.intersection(*map(set, encodings))
    answers = []
    for texts, encoding in encodings.items():
        own = [text for text in texts if text not in agreed]
        effect = f"gives {some_quoted(own, 3)}" if own else ""
        seated = [guest.name for guest in readings[encoding]]
        answers.append(Answer({"encoding": encoding}, seated, label=" · ".join(own[:3]), effect=effect))
    # Translators: Above two or more readings of the same names, each with other accents.
    text = phrase("Which spelling is right? If none is, save the list as an Excel workbook.")
    return Question("encoding", text, answers)


def _printed_texts(guests: Sequence[Guest]) -> tuple[str, ...]:
    """Their names and their tables' names, once each."""
    texts = [text for guest in guests for text in (guest.name, guest.table, *guest.later_tables) if text]
    return tuple(dict.fromkeys(texts))


def how_accents_were_read(names: Iterable[str], encoding: str, label: str) -> Problem | None:
    """A short list that is not Unicode may well be misread, and only its host can tell."""
    accented = [name for name in names if not name.isascii()]
    if encoding.startswith(("utf", "ascii")) or not accented:
        return None
    first = accented[0].encode(encoding, "replace")
    readings = {first.decode(other, "replace"): other for other in reversed(_OLDER)}
    others = [
        Choice("encoding", other, f"gives {quote(reading)}", phrase("It is {name}", name=quote(reading)))
        for reading, other in reversed(readings.items())
        if reading != accented[0]
    ]
    text = (
        f"The text in {label} is not UTF-8. It was read as {encoding}, which gives "
        f'{some_quoted(accented, 3)}. If that is wrong, save it as "CSV UTF-8", or choose its encoding.'
    )
    for_hosts = phrase(
        "Check the accents in {names}. If they are wrong, choose the right spelling.",
        names=named(accented, 3),
    )
    return Problem(for_hosts.instead_of(text, even_in_english=True), option="encoding", choices=others)

"""The host's say in how a list's letters are read."""

import codecs
from collections.abc import Mapping, Sequence

from printables._guests.questions import Answer, Question
from printables._guests.roster import Guest
from printables._support.phrasing import phrase, quote, some_quoted
from printables._support.problems import PrintablesError

_ALIASES = {"ansi": "cp1252", "windows": "cp1252", "mac": "mac-roman", "unicode": "utf-16"}
# Python's own codecs, in which no program saves a file.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
_OFFERED = ("utf-8", "utf-16", "cp1252", "cp1250", "mac-roman", "cp1251")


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
    """Ask between the guests that each likely encoding gives, if they would print differently."""
    encodings: dict[tuple[str, ...], str] = {}
    for encoding, guests in readings.items():
        encodings.setdefault(_printed_texts(guests), encoding)
    if len(encodings) < 2:
        return None
    agreed = set.intersection(*map(set, encodings))
    answers = []
    for texts, encoding in encodings.items():
        own = [text for text in texts if text not in agreed]
        effect = f"gives {some_quoted(own, 3)}" if own else "gives the same"
        seated = [guest.name for guest in readings[encoding]]
        answers.append(Answer({"encoding": encoding}, seated, effect, " · ".join(own[:3])))
    # Translators: Above two or more readings of the same names, each with other accents.
    text = phrase("Which spelling is right? If none is, save the list as an Excel workbook.")
    return Question("encoding", text, answers, offers_as_is=False)


def _printed_texts(guests: Sequence[Guest]) -> tuple[str, ...]:
    """List their names and their tables' names, once each."""
    texts = [text for guest in guests for text in (guest.name, guest.table, *guest.later_tables) if text]
    return tuple(dict.fromkeys(texts))

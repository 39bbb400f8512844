"""The words that guest lists use, from `assets/guest-words.toml`."""

import re
import tomllib
from collections import defaultdict

from printables._guests.alphabet import without_accents
from printables._support.files import resource

_LONGEST = 200
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|['’][sS]\b")
_BEFORE_NUMBER = re.compile(r"(?<=[a-z])(?=\d)")
_CONTRACTION = re.compile(r"['’](?=t\b)")
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0971-\u0eff])+")  # \w leaves out the vowel signs of India


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation: "Guest's_Prénom*" gives "guest prenom"."""
    text = text[:_LONGEST]
    if not text.istitle() or "'" in text or "’" in text:  # spares most names the slow part
        text = _CONTRACTION.sub("", _WORD_JOINT.sub(" ", text))
    return " ".join(_WORD.findall(without_accents(text.casefold())))


def _load() -> dict[str, list[str]]:
    terms = defaultdict[str, list[str]](list)
    for language in tomllib.loads(resource("assets", "guest-words.toml").read_text("utf-8")).values():
        for kind, listed in language.items():
            terms[kind] += map(str.strip, listed.split(","))
    return terms


_AS_WRITTEN = _load()
_SPELLINGS = frozenset(term for terms in _AS_WRITTEN.values() for term in terms)
WORDS = {kind: frozenset(map(fold, terms)) for kind, terms in _AS_WRITTEN.items()}
EVERY_WORD = frozenset(word for terms in WORDS.values() for term in terms for word in term.split())
_UNSPACED = {term for terms in WORDS.values() for term in terms if "\u3040" <= term < "\ua000"}
_UNSPACED_TERM = re.compile("|".join(sorted(_UNSPACED, key=lambda term: (-len(term), term))))


def terms_in(text: str) -> list[str]:
    """Chinese and Japanese have no spaces, so there the known words part the text."""
    spaced = _BEFORE_NUMBER.sub(" ", fold(text))
    return _UNSPACED_TERM.sub(r" \g<0> ", spaced).split()


def lacks_its_accents(text: str) -> bool:
    """As "Nev" does, which is somebody's name, while "Név" is a heading."""
    word = text.lower().strip(" :*")
    return word.isascii() and word.isalpha() and word not in _SPELLINGS

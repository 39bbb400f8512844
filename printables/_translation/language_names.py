"""Languages by their names, from CLDR."""

import re
import unicodedata
from collections.abc import Iterator

from babel import Locale
from babel.localedata import locale_identifiers

_LONGEST = 80
# What people call a language, where CLDR calls it something else or has no locale for it.
_OTHER_NAMES = (
    ("fa", "Farsi"),
    ("fa-AF", "Dari"),
    ("zh-Hans", "Mandarin"),
    ("tl", "Tagalog"),
    ("bn", "Bengali"),
    ("sl", "Slovene"),
    ("es", "Castilian"),
)


def known_languages() -> list[tuple[str, str]]:
    """Each tag with its English name: those with plural rules of their own, and their best-known variants."""
    known, names = set(locale_identifiers()), Locale("en").languages
    listed = [(code.replace("_", "-"), name) for code, name in sorted(names.items()) if code in known]
    return [*listed, *_OTHER_NAMES]


def tag_named(typed: str) -> str | None:
    if not (wanted := _folded(typed[:_LONGEST])):
        return None
    return next((code.replace("_", "-") for code, name in _names(wanted) if _folded(name) == wanted), None)


def _names(wanted: str) -> Iterator[tuple[str, str]]:
    """The quickest to find come first: each language's own name is in a file of its own."""
    english, identifiers = Locale("en").languages, sorted(locale_identifiers())
    yield from _OTHER_NAMES
    yield from sorted(english.items(), key=lambda item: (len(item[0]), item[0]))
    for code in (code for code in identifiers if code.isalpha() and code in english):
        yield code, (own := Locale(code).languages.get(code, ""))
        if any(name and _folded(name) in wanted for name in (own, english[code])):
            for variant in (Locale.parse(one) for one in identifiers if one.startswith(f"{code}_")):
                yield from (
                    (str(variant), variant.get_display_name(reader) or "") for reader in (variant, "en")
                )


def _folded(name: str) -> str:
    return re.sub(r"[\s(),（）\u0300-\u036f-]", "", unicodedata.normalize("NFKD", name.casefold()))

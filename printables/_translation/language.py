"""A language: its tag, how it is written, and how it shows numbers and dates."""

import datetime
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from printables._engine.text.shaping import Writing
from printables._support.phrasing import quote
from printables._support.platform import platform
from printables._support.problems import PrintablesError

if TYPE_CHECKING:
    from babel import Locale

PSEUDO_ACCENTED, PSEUDO_MIRRORED = "en-XA", "ar-XB"
PSEUDO_LOCALES = (PSEUDO_ACCENTED, PSEUDO_MIRRORED)

_TAG = re.compile(
    r"(?P<language>[a-z]{2,3})(?:-(?P<script>[a-z]{4}))?(?:-(?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(?P<variants>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3})){0,3})"
)
_RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Aran", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mand", "Samr")
_GETTEXT_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl"}


def normal_tag(typed: str) -> str | None:
    """`pt_br` and `pt_BR.UTF-8` as `pt-BR`; None for what is no language tag."""
    name, _, modifier = typed.strip().lower().replace("_", "-").partition("@")
    if not (parts := _TAG.fullmatch(re.sub(r"\.utf-?8$", "", name))):
        return None
    script = (parts["script"] or "").title() or _GETTEXT_SCRIPTS.get(modifier)
    code = _two_letter_code(parts["language"])
    pieces = code, script, (parts["region"] or "").upper()
    return "-".join(filter(None, pieces)) + parts["variants"]


def _two_letter_code(code: str) -> str:
    if len(code) == 2:
        return code
    from babel.core import get_global

    # Babel leaves out the aliases that also name a script or a region.
    alias: str = {"srp": "sr", "hbs": "sr"}.get(code) or get_global("language_aliases").get(code, code)
    return alias if alias.isalpha() else code


def tag_for(typed: str) -> str | None:
    """From a tag, a three-letter code, or the language's name in English or in itself."""
    if (tag := normal_tag(typed)) and (len(tag) != 3 or _script_of(tag)):
        return tag
    from printables._translation.language_names import tag_named

    return tag_named(typed) or tag


@dataclass(frozen=True)
class Language:
    writing: Writing

    @property
    def tag(self) -> str:
        return self.writing.tag

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def direction(self) -> str:
        return "rtl" if self.writing.right_to_left else "ltr"

    @cached_property
    def _formatter(self) -> Callable[[float], str]:
        return platform.number_formatter(self.tag, as_percent=False)

    def __getstate__(self) -> dict[str, Writing]:
        return {"writing": self.writing}  # a formatter cannot be sent to another process

    def number(self, value: float) -> str:
        return self._formatter(value)

    def percent(self, share: float) -> str:
        return platform.number_formatter(self.tag, as_percent=True)(share)

    def date(self, day: datetime.date) -> str:
        return platform.long_date(day, self.tag)

    @property
    def locale(self) -> "Locale | None":
        from babel import Locale, UnknownLocaleError

        for candidate in (self.tag, f"{self.code}-{self.writing.script}", self.code):
            try:
                return Locale.parse(candidate, sep="-", resolve_likely_subtags=False)
            except (UnknownLocaleError, ValueError):
                continue
        return None

    @property
    def own_name(self) -> str:
        name = self._name_in(self.locale)
        return name[:1].title() + name[1:]

    @property
    def english_name(self) -> str:
        return self._name_in("en")

    def _name_in(self, reader: "Locale | str | None") -> str:
        locale = self.locale
        if self.tag in PSEUDO_LOCALES:
            return self.tag
        if locale is None:  # CLDR knows more names than languages
            from babel import Locale

            return str(Locale("en").languages.get(self.tag, self.tag))
        has_script = self.writing.script in self.tag.split("-")
        name = locale.get_display_name(reader) if has_script or not locale.script else None
        return name or locale.get_language_name(reader) or self.tag


ENGLISH = Language(Writing())


def language_for(typed: str) -> Language:
    return language_tagged(tag_for(typed) or typed)


def language_tagged(typed: str) -> Language:
    tag = normal_tag(typed)
    if tag == ENGLISH.tag:
        return ENGLISH
    if tag is None or (script := _script_of(tag)) is None:
        raise PrintablesError(
            f"{quote(typed)} is not a language that we know. Give its name, or a tag such as it or pt-BR; "
            "for a rare language add its script, as in xyz-Latn.",
            option="locale",
        )
    return Language(Writing(tag, script, script in _RIGHT_TO_LEFT_SCRIPTS))


def usual_region(code: str) -> str:
    from babel.core import get_global

    return str(get_global("likely_subtags").get(code.replace("-", "_"), "")).rpartition("_")[2]


def _script_of(tag: str) -> str | None:
    from babel.core import get_global

    code, *rest = tag.split("-")
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return rest[0]
    likely = get_global("likely_subtags")
    alias = get_global("language_aliases").get(code, code)
    full: str | None = likely.get("_".join([code, *rest[:1]])) or likely.get(code) or likely.get(alias)
    return full.split("_")[1] if full else None

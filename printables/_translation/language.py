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
    pieces = parts["language"], script, (parts["region"] or "").upper()
    return "-".join(filter(None, pieces)) + parts["variants"]


@dataclass(frozen=True)
class Language:
    writing: Writing

    @property
    def tag(self) -> str:
        return self.writing.tag

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]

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
        if locale is None or self.tag in PSEUDO_LOCALES:
            return self.tag
        has_script = self.writing.script in self.tag.split("-")
        name = locale.get_display_name(reader) if has_script or not locale.script else None
        return name or locale.get_language_name(reader) or self.tag


ENGLISH = Language(Writing())


def language_for(typed: str) -> Language:
    tag = normal_tag(typed)
    if tag == ENGLISH.tag:
        return ENGLISH
    if tag is None or (script := _script_of(tag)) is None:
        raise PrintablesError(
            f"{quote(typed)} is not a language tag that we know. Use one such as it, pt-BR or zh-Hant; "
            "for a rare language add its script, as in xyz-Latn.",
            option="locale",
        )
    return Language(Writing(tag, script, script in _RIGHT_TO_LEFT_SCRIPTS))


def _script_of(tag: str) -> str | None:
    from babel.core import get_global

    code, *rest = tag.split("-")
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return rest[0]
    likely = get_global("likely_subtags")
    alias = get_global("language_aliases").get(code, code)
    full: str | None = likely.get("_".join([code, *rest[:1]])) or likely.get(code) or likely.get(alias)
    return full.split("_")[1] if full else None

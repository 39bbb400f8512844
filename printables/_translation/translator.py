"""The `_` and `ngettext` that templates call."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup, escape

from printables._engine.markup.sandbox import TemplateFault
from printables._engine.text.bidi import isolate
from printables._support.problems import PrintablesError, counted, quote
from printables._translation import phrases
from printables._translation.catalog import COUNT, Catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._translation.po import Entry
from printables._translation.pseudo import pseudo_translate

IN_ENGLISH = "missing or fuzzy, and printed in English"


class Use(NamedTuple):
    entry: Entry
    text: str  # the form that was chosen


class Translator:
    """Notes what one sheet asked for. `lengths` cuts messages short, to try out what would fit."""

    def __init__(self, catalog: Catalog, lengths: Mapping[str, int] | None = None) -> None:
        self.catalog, self.language = catalog, catalog.language
        self._lengths = lengths or {}
        self.used: dict[str, Use] = {}
        self.untranslated: dict[str, None] = {}
        self._faults: dict[str, None] = {}

    def gettext(self, source: str, /, **values: object) -> Markup:
        return self._translate(source, None, 1, values)

    def ngettext(self, source: str, plural: str, count: int, /, **values: object) -> Markup:
        return self._translate(source, plural, int(count), {COUNT: count, **values})

    def inserted(self, value: object) -> Markup:
        """A value as it goes into a sentence: a number in the language's digits, text fenced for bidi."""
        if isinstance(value, Markup):
            return value
        if isinstance(value, int | float):
            return escape(self.language.number(value))
        if not isinstance(value, str):
            raise TemplateFault("only text and numbers can go into a message. Check the names of its values.")
        return escape(isolate(value, self.language.writing.right_to_left))

    def raise_faults(self) -> None:
        if self._faults:
            raise PrintablesError("\n".join(self._faults), option="locale")

    def shortfall(self, sheet: str) -> str | None:
        if not self.untranslated or self.language.code == ENGLISH.code:
            return None
        count = len(self.untranslated)
        return (
            f"{self.catalog.label}: {counted(count, 'message')} of the {sheet} sheet "
            f"{'is' if count == 1 else 'are'} "
            f"{IN_ENGLISH}, starting with {quote(next(iter(self.untranslated)))}. "
            f"To list them, run: printables translate check {self.catalog.label}"
        )

    def _translate(self, source: str, plural: str | None, count: int, values: Mapping[str, object]) -> Markup:
        english = source if plural is None or count == 1 else plural
        for fault in phrases.faults(english, values, ()):
            raise TemplateFault(f"in {quote(english)}, {fault}")
        inserted = {name: self.inserted(value) for name, value in values.items()}
        if self.language.tag in PSEUDO_LOCALES and self.catalog.file is None:
            return phrases.to_markup(pseudo_translate(english, self.language.tag), inserted)
        if entry := self.catalog.finished(source, plural):
            faults = [f"{self.catalog.place(entry)}: {fault}" for fault in self.catalog.faults(entry)]
            self._faults |= dict.fromkeys(faults)
            if not faults:
                text = entry.forms[0 if plural is None else self.catalog.form_for(count)].strip()
                self.used[source] = Use(entry, text)
                return phrases.to_markup(
                    phrases.shortened(text, self._lengths.get(source, len(text) * 2)), inserted
                )
        self.untranslated[source] = None
        markup = phrases.to_markup(english, inserted)
        return Markup("\u2066{}\u2069").format(markup) if self.language.writing.right_to_left else markup

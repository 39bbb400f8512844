"""The `_` and `ngettext` that templates call."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from markupsafe import Markup

from printables._engine.markup.functions import TemplateFault, is_ordinary_number
from printables._engine.markup.origins import escaped_pieces, joined, origin_of, traced
from printables._engine.text.bidi import isolate
from printables._support import host_phrases
from printables._support.phrasing import counted, quote
from printables._support.problems import Kind, Place, Problem, Problems
from printables._translation import phrases
from printables._translation.catalog import COUNT, Catalog
from printables._translation.earlier_wordings import earlier_numbers
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._translation.messages import Message
from printables._translation.po import FUZZY
from printables._translation.pseudo import pseudo_translate


class Translator:
    """Notes what one sheet asked for and could not have."""

    def __init__(self, catalog: Catalog, english: Catalog, messages: Callable[[], Sequence[Message]]) -> None:
        """Take the shop's rewordings as `english`. `messages` is slow, so only a doubt calls it."""
        self.catalog, self.language = catalog, catalog.language
        self._english, self._messages = english, messages
        self.problems = Problems()
        self.untranslated: dict[str, None] = {}
        self._reworded: dict[str, None] = {}
        self._left_out: dict[str, None] = {}

    def gettext(self, source: str, /, **values: object) -> Markup:
        return self._translate(source, None, 1, values)

    def addition(self, source: str, /, **values: object) -> Markup:
        """Translate a sentence that the sheet can do without, or leave it out if the translation lacks it."""
        is_translated = self.catalog.file and self.language.code != ENGLISH.code
        if is_translated and not self.catalog.printable(source, None):
            self._left_out[source] = None
            return Markup()
        return self.gettext(source, **values)

    def ngettext(self, source: str, plural: str, count: float | str, /, **values: object) -> Markup:
        if not (
            is_ordinary_number(count)
            or (isinstance(count, str) and count[:12].isdecimal() and len(count) < 12)
        ):
            raise TemplateFault("the count given to ngettext must be a number.")
        return self._translate(source, plural, int(count), {COUNT: count, **values})

    def shortfall(self, sheet: str, where_to_translate: Mapping[str, str]) -> Iterator[Problem]:
        place = Place(self.catalog.label, option="locale")
        # Only a message that updating the file would add is new.
        empty = [source for source in self._left_out if source in self.catalog.entries]
        is_taken_on = sheet in (self.catalog.sheets or [sheet])
        new = len(self._left_out) - len(empty) if is_taken_on else 0
        if self._reworded or new:
            text = (
                f"it is behind the English of the {sheet} sheet: "
                f"{counted(len(self._reworded), 'message')} printed in an earlier wording, "
                f"and {counted(new, 'new one')} left out."
            )
            yield Problem(text, place, kind=Kind.BEHIND, values=where_to_translate)
        elif empty and not self.untranslated:
            text = (
                f"the {sheet} sheet lacks {counted(len(empty), 'message')}, starting with {quote(empty[0])}."
            )
            yield Problem(text, place, kind=Kind.BEHIND)
        if self.untranslated and self.language.code != ENGLISH.code:
            count, first = len(self.untranslated), next(iter(self.untranslated))
            text = (
                f"{counted(count, 'message')} of the {sheet} sheet {'is' if count == 1 else 'are'} "
                f"missing or fuzzy, and printed in English, starting with {quote(first)}."
            )
            text = host_phrases.PARTLY_ENGLISH.instead_of(text)
            yield Problem(text, place, kind=Kind.PRINTED_IN_ENGLISH)

    def _inserted(self, value: object) -> object:
        """Prepare a value for a sentence: a number in the language's digits, text fenced for bidi."""
        if isinstance(value, Markup):
            return value
        if isinstance(value, int | float) and is_ordinary_number(value):
            return self.language.number(value)
        if not isinstance(value, str):
            raise TemplateFault("only text and numbers can go into a message. Check the names of its values.")
        return traced(isolate(value, self.language.writing.right_to_left), origin_of(value))

    def _translate(self, source: str, plural: str | None, count: int, values: Mapping[str, object]) -> Markup:
        english = source if plural is None or count == 1 else plural
        for fault in phrases.faults(english, values, ()):
            raise TemplateFault(f"in {quote(english)}, {fault}")
        inserted = {name: self._inserted(value) for name, value in values.items()}
        if self.language.tag in PSEUDO_LOCALES and self.catalog.file is None:
            return phrases.to_markup(pseudo_translate(english, self.language.tag), inserted)
        if (markup := self._from(self.catalog, source, plural, count, inserted)) is not None:
            return markup
        self.untranslated[source] = None
        markup = self._from(self._english, source, plural, count, inserted) or phrases.to_markup(
            english, inserted
        )
        if self.language.writing.right_to_left:
            return joined(["\u2066", *escaped_pieces(markup), "\u2069"])
        return markup

    def _from(
        self, catalog: Catalog, source: str, plural: str | None, count: int, values: Mapping[str, object]
    ) -> Markup | None:
        if not (entry := catalog.printable(source, plural)):
            return None
        own = self._english.printable(source, plural)
        follows_shop = not self._english.file or entry.shop_english == (own.rewording if own else ())
        is_earlier = entry.source != source or FUZZY in entry.flags
        # A shop's own English is never behind: it chose those words, whatever ours are now.
        if catalog.language.code != ENGLISH.code and (is_earlier or not follows_shop):
            self._reworded[source] = None
        place = catalog.place(entry)
        if any(catalog.faults(entry)):
            fixed = next((message.fixed for message in self._messages() if message.source == source), {})
            earlier = earlier_numbers(entry, source)
            if faults := [Problem(fault, place) for _, fault in catalog.faults(entry, [*fixed, *earlier])]:
                self.problems += faults
                return None
            still_true = [name for name in earlier if values.get(name) == self._inserted(earlier[name])]
            if any(catalog.faults(entry, [*fixed, *still_true])):
                return None  # it spells out "twelve", say, and the host plays with 10
        text = entry.forms[0 if entry.plural is None else catalog.form_for(count)].strip()
        if unknown := phrases.placeholders(text) - set(values):
            raise TemplateFault(f"{quote(source)} is given no value for {{{min(unknown)}}}.")
        return phrases.to_markup(text, values, place)

"""One language's translations."""

import gettext
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePath

from printables._support import limits
from printables._support.files import read_file
from printables._support.problems import Place, PrintablesError, Problem
from printables._translation import phrases
from printables._translation.earlier_wordings import earlier_translations
from printables._translation.language import Language, language_tagged, normal_tag
from printables._translation.po import FUZZY, Entry, PoFile
from printables._translation.po_reading import read_po

STATUS_HEADER = "X-Translation-Status"
SHEETS_HEADER = "X-Sheets"
CHECKED_BY = "checked by "
COUNT = "count"  # the placeholder that picks a plural form
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_SAMPLE_COUNTS = range(201)
_SIMPLE_RULES = ("nplurals=1; plural=0;", "nplurals=2; plural=(n != 1);", "nplurals=2; plural=(n > 1);")


def usual_plural_forms(language: Language) -> str:
    """Return CLDR's rule, without a form for millions alone: nobody holds so many pennies."""
    from babel.messages.plurals import get_plural
    from babel.plural import to_gettext

    if (locale := language.locale) is None:
        return _SIMPLE_RULES[1]

    def groups(rule: Callable[[int], object]) -> set[frozenset[int]]:
        return {frozenset(group) for group in _counts_by(rule).values()}

    # Babel's table of gettext rules has gaps, where it answers with English's rule.
    for forms in (*_SIMPLE_RULES, str(get_plural(locale).plural_forms)):
        if groups(gettext.c2py(forms.split("plural=")[1].rstrip(";"))) == groups(locale.plural_form):
            return forms
    return to_gettext(locale.plural_form)


def _counts_by(rule: Callable[[int], object]) -> dict[object, list[int]]:
    counts: dict[object, list[int]] = {}
    for count in _SAMPLE_COUNTS:
        counts.setdefault(rule(count), []).append(count)
    return counts


class Catalog:
    def __init__(self, language: Language, file: PoFile | None = None, label: str = "") -> None:
        self.language, self.file, self.label = language, file, label
        self.region_tags: tuple[str, ...] = ()  # such as es-MX, where this stands in for that
        entries = [entry for entry in (file.entries if file else []) if entry.context is None]
        self.entries = {entry.source: entry for entry in entries if not entry.obsolete}
        self._earlier = earlier_translations(entries)

    def __getstate__(self) -> dict[str, object]:
        """Leave out the plural rule, since a function cannot be sent to another process."""
        return {name: value for name, value in vars(self).items() if name != "_plural_rule"}

    @property
    def tags(self) -> list[str]:
        """List the tags that it answers to, the most general first."""
        language = self.language
        general = language.code, f"{language.code}-{language.writing.script}"
        return list(dict.fromkeys([*general, language.tag, *self.region_tags]))

    @property
    def status(self) -> str:
        """Say why the translation should not be trusted yet, if its header says so."""
        return self.file.header(STATUS_HEADER) if self.file else ""

    @property
    def sheets(self) -> list[str]:
        """List the sheets that its translator has taken on. With none, it is for them all."""
        return self.file.header(SHEETS_HEADER).replace(",", " ").split() if self.file else []

    @property
    def is_model_translated(self) -> bool:
        """Say whether a model translated it, and nobody has checked it since."""
        return self.status.startswith("model-translated")

    @property
    def is_checked(self) -> bool:
        return self.status.startswith(CHECKED_BY)

    def finished(self, source: str, plural: str | None) -> Entry | None:
        """Return the entry, unless it is missing, empty, fuzzy, or for other English."""
        entry = self.entries.get(source) or self._earlier.retired.get(source)
        if entry is None or FUZZY in entry.flags or entry.plural != plural:
            return None
        return entry if any(form.strip() for form in entry.forms) else None

    def stand_in(self, source: str) -> Entry | None:
        """Return the translation of an earlier wording."""
        return self._earlier.stand_ins.get(source)

    def printable(self, source: str, plural: str | None) -> Entry | None:
        return self.finished(source, plural) or self.stand_in(source)

    @cached_property
    def plural_forms(self) -> str:
        stated = self.file.header("Plural-Forms") if self.file else ""
        return stated if stated and "INTEGER" not in stated else usual_plural_forms(self.language)

    @cached_property
    def _plural_rule(self) -> tuple[int, Callable[[int], int]]:
        try:
            if not (parts := _PLURAL_FORMS.fullmatch(self.plural_forms)):
                raise ValueError
            count, rule = int(parts[1]), gettext.c2py(" ".join(parts[2].split()))
            if all(0 <= rule(n) < count for n in _SAMPLE_COUNTS):
                return count, rule
        except (ValueError, ArithmeticError, SyntaxError, RecursionError):
            pass
        fault = (
            "the header's Plural-Forms does not work. "
            f"For this language write: Plural-Forms: {usual_plural_forms(self.language)}"
        )
        raise PrintablesError(
            Problem(fault, Place(self.label, self.file.head.line if self.file else 1, option="locale"))
        )

    @cached_property
    def counts_by_form(self) -> list[list[int]]:
        """List the counts that take each plural form."""
        forms, rule = self._plural_rule
        counts = _counts_by(rule)
        return [counts.get(form, []) for form in range(forms)]

    def form_for(self, count: int) -> int:
        return self._plural_rule[1](count if count in _SAMPLE_COUNTS else abs(count) % 100 + 100)

    def faults(self, entry: Entry, fixed: Collection[str] = ()) -> Iterator[tuple[int, str]]:
        """Yield each fault with its form's number. A placeholder whose value is `fixed` may be spelt out."""
        allowed = phrases.placeholders("".join(entry.our_english))
        required = phrases.placeholders("".join(entry.english)) & allowed
        if phrases.placeholders("".join(entry.forms)) <= allowed:  # or else the missing one was mistyped
            required = required.difference(fixed)
        if entry.plural is None:
            yield from ((0, fault) for fault in phrases.faults(entry.forms[0], allowed, required))
            return
        needed = len(self.counts_by_form)
        if any(map(str.strip, entry.forms[needed:])):
            yield (
                needed - 1,
                f"it has {len(entry.forms)} plural forms and the language has {needed}. Remove the last.",
            )
        for number, (form, counts) in enumerate(
            zip([*entry.forms, *[""] * needed], self.counts_by_form, strict=False)
        ):
            if form.strip():
                # A form for just one or two counts may spell its number out.
                faults = phrases.faults(form, allowed, required - {COUNT} if len(counts) <= 2 else required)
                yield from ((number, fault) for fault in faults)
            elif counts:
                yield number, f"the plural form for {listed_counts(counts)} is empty. Fill it in."

    def place(self, entry: Entry) -> Place:
        return Place(self.label, entry.line, option="locale", message=entry.source)


def listed_counts(counts: Sequence[int], most: int = 4) -> str:
    return (
        ", ".join(map(str, counts[:most])) + (" and so on" if counts[most:] else "")
        if counts
        else "fractions"
    )


def read_catalog(data: bytes, label: str) -> Catalog:
    return catalog_of(read_po(data, label), label)


def catalog_of(file: PoFile, label: str) -> Catalog:
    stem = PurePath(label).stem
    endings = ["-".join(re.split("[-_. ]", stem)[start:]) for start in range(6)]
    header = file.header("Language")
    for typed in filter(None, [_with_script_of_name(header, stem), *endings]):
        try:
            return Catalog(language_tagged(typed), file, label)
        except PrintablesError:
            continue
    raise PrintablesError(
        f"{label} does not say which language it is in. Name the file after the language, as in it.po, "
        'or add the line "Language: it\\n" to its header.',
        option="locale",
    )


def _with_script_of_name(header: str, stem: str) -> str:
    """Prefer the file's name if it adds a script to the header's language, since Poedit drops scripts."""
    stated = (normal_tag(header) or "").split("-")
    named = (normal_tag(stem) or "").split("-")
    has_script = [any(len(part) == 4 and part.isalpha() for part in tag) for tag in (stated, named)]
    return stem if stated[0] == named[0] and has_script == [False, True] else header


def open_catalog(path: Path) -> Catalog:
    return read_catalog(read_file(path, limits.TEXT_FILE_BYTES, "locale"), str(path))

"""When a sheet cannot be printed: whose text is at fault, and what would mend it."""

import unicodedata
from dataclasses import replace
from typing import NamedTuple

from printables._engine.layout.context import DoesNotFit, Unprintable
from printables._engine.layout.pages import TooTall, fits
from printables._engine.layout.text import LONG_WORD_REMEDY
from printables._engine.markup.elements import Element
from printables._sheets.drafting import Drafter
from printables._support.problems import PrintablesError, counted, quote
from printables._translation import phrases
from printables._translation.translator import Translator

_FONT_REMEDY = "install a font that has it (or put one in the settings' fonts folder)"
_LABEL_ALLOWANCE = 12  # characters: a short label may fairly be several times its English
_BRIEF = 20  # characters of a title or a date that always have room
_SEARCH_STEPS = 8
_MOST_LISTED = 8


class PlayerFault(NamedTuple):
    name: str
    table: str
    fault: DoesNotFit | Unprintable


def describe_characters(clusters: list[str]) -> str:
    def described(cluster: str) -> str:
        names = (f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster[:3])
        return f"{quote(cluster)} ({', '.join(names)})"

    more = f" and {len(clusters) - 3} more" if len(clusters) > 3 else ""
    return ", ".join(map(described, clusters[:3])) + more


def unprintable_players(faults: list[PlayerFault], left_blank: bool) -> str:
    def reason(fault: DoesNotFit | Unprintable) -> str:
        if isinstance(fault, DoesNotFit):
            return "too long for its box, even in the smallest type"
        if any("\ufffd" in cluster for cluster in fault.clusters):
            return "U+FFFD stands where a letter was lost when the list was saved; retype the name"
        return f"no font has {describe_characters(fault.clusters)}"

    listed = "".join(
        f"\n  {quote(name, 90)}, table {table}: {reason(fault)}" for name, table, fault in faults
    )
    if left_blank:
        return f"Left {counted(len(faults), 'line')} blank for handwriting:{listed}"
    return (
        f"Cannot print {counted(len(faults), 'name')}:{listed}\n"
        f"Shorten or respell each; for a missing character, {_FONT_REMEDY}; "
        "or add --blank-unprintable to leave those lines for handwriting."
    )


def explain(fault: DoesNotFit | Unprintable, drafter: Drafter) -> PrintablesError:
    if isinstance(fault, TooTall):
        return _too_tall(fault, drafter)
    if isinstance(fault, Unprintable):
        place, option = _source_of(fault.element, drafter, fault.clusters[0])
        problem = (
            f"no font has {describe_characters(fault.clusters)}. Use another character, or {_FONT_REMEDY}."
        )
    else:
        place, option = _source_of(fault.element, drafter, "")
        problem = fault.problem
    return PrintablesError(f"{place}: {problem}", option=option)


def cut_word(element: Element, word: str, drafter: Drafter) -> str:
    place, _ = _source_of(element, drafter, word)
    return (
        f"{place}: {quote(word)} is too wide for its column, so we hyphenated it, perhaps badly. "
        f"{LONG_WORD_REMEDY}"
    )


def _source_of(element: Element, drafter: Drafter, containing: str) -> tuple[str, str | None]:
    """The place and the option that the element's text came from."""
    request, settings, translator = drafter.request, drafter.settings, drafter.translator
    captions = {**settings.captions, **settings.own_captions_in(drafter.language)}
    sources = [
        (request.title, "--title", "title"),
        (request.date, "--date", "date"),
        (settings.shop_name, f"{settings.label}, shop.name", "shop.name"),
        *(
            (text, f"{settings.label}, captions.{name}", f"captions.{name}")
            for name, text in captions.items()
        ),
        *(
            (piece.strip(), translator.catalog.place(use.entry), "locale")
            for use in translator.used.values()
            for piece in phrases.TOKEN.split(use.text)[::2]
        ),
    ]
    shown = "".join(element.plain_text.split())
    found = [
        (len(text), place, option)
        for text, place, option in sources
        if text and containing in text and "".join(text.split()).replace("\u00ad", "") in shown
    ]
    return max(found)[1:] if found else (f"{element.place}, <{element.tag}>", None)


def _too_tall(fault: TooTall, drafter: Drafter) -> PrintablesError:
    translator, sheet = drafter.translator, drafter.request.sheet
    request = drafter.request
    brief = replace(request, title=request.title[:_BRIEF], date=request.date[:_BRIEF])
    if brief != request and fits(drafter.asking(brief).sheet(), drafter.paper, drafter.surroundings):
        option, text = max(("title", request.title), ("date", request.date), key=lambda pair: len(pair[1]))
        problem = (
            f"--{option} {quote(text)} is too long for this sheet, even in the smallest type. Shorten it."
        )
        return PrintablesError(problem, option=option)
    if not (lengths := _lengths_that_fit(drafter)):
        return PrintablesError(f"{fault.element.place}: the {sheet} sheet does not fit. {fault.problem}")
    cuts = {
        source: phrases.visible_length(translator.used[source].text) - most
        for source, most in lengths.items()
    }
    lines = [
        f"{translator.catalog.place(translator.used[source].entry)}: "
        f"shorten {quote(translator.used[source].text, 40)} "
        f"by about {counted(cut, 'character')}, to {lengths[source]}."
        for source, cut in sorted(cuts.items(), key=lambda item: -item[1])
    ]
    if rest := sorted(cuts.values(), reverse=True)[_MOST_LISTED:]:
        lines[_MOST_LISTED:] = [
            f"Then take about {sum(rest)} characters out of {counted(len(rest), 'other message')}."
        ]
    opening = (
        f"The {sheet} sheet does not fit: in the smallest type allowed, "
        f"{translator.catalog.label} needs {fault.fullness + 0.005:.0%} of the page."
    )
    return PrintablesError("\n".join([opening, *lines]), option="locale")


def _lengths_that_fit(drafter: Drafter) -> dict[str, int]:
    """Found by trial: the translations that outgrew their English the most are cut until the page fits."""
    actual = {source: phrases.visible_length(use.text) for source, use in drafter.translator.used.items()}

    def capped(ratio: float) -> dict[str, int]:
        caps = {source: int(phrases.visible_length(source) * ratio) + _LABEL_ALLOWANCE for source in actual}
        return {source: cap for source, cap in caps.items() if cap < actual[source]}

    def would_fit(lengths: dict[str, int]) -> bool:
        sheet = drafter.sheet(Translator(drafter.translator.catalog, lengths))
        return fits(sheet, drafter.paper, drafter.surroundings)

    if not actual or not would_fit(capped(0)):
        return {}
    fitting, too_long = 0.0, min(max(length / max(len(source), 1) for source, length in actual.items()), 16)
    for _ in range(_SEARCH_STEPS):
        middle = (fitting + too_long) / 2
        fitting, too_long = (middle, too_long) if would_fit(capped(middle)) else (fitting, middle)
    lengths = capped(fitting)
    if len(lengths) <= 2 * _MOST_LISTED:  # spare the ones whose length makes no difference
        for source in sorted(lengths, key=lambda source: actual[source] - lengths[source]):
            others = {other: length for other, length in lengths.items() if other != source}
            lengths = others if others and would_fit(others) else lengths
    return lengths

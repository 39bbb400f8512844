"""When a sheet cannot be printed: whose text is at fault, and what would mend it."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from printables._engine.layout.context import DoesNotFit, Unprintable
from printables._engine.layout.fitted import TooTall
from printables._engine.layout.pages import fits
from printables._engine.markup.elements import Element
from printables._engine.markup.origins import origin_of
from printables._sheets.composing import Composer
from printables._sheets.shortening import Passage, lengths_that_fit, printed_texts
from printables._support.phrasing import Phrase, counted, named, phrase, quote
from printables._support.problems import Choice, Kind, Place, PrintablesError, Problem
from printables._translation import phrases

_FONT_REMEDY = "install a font that has it (or put one in the settings' fonts folder)"
_ORDINARY_LENGTH = 30  # characters of a title, a caption or a shop's name
_MOST_LISTED = 8


class PlayerFault(NamedTuple):
    name: str
    table: str  # empty on a sheet that has no tables
    fault: DoesNotFit | Unprintable


def describe_characters(clusters: list[str]) -> str:
    def described(cluster: str) -> str:
        names = (f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster[:3])
        return f"{quote(cluster)} ({', '.join(names)})"

    more = f" and {len(clusters) - 3} more" if len(clusters) > 3 else ""
    return ", ".join(map(described, clusters[:3])) + more


def _reason(fault: DoesNotFit | Unprintable) -> str:
    if isinstance(fault, DoesNotFit):
        return "too long for its box, even in the smallest type"
    if any("\ufffd" in cluster for cluster in fault.clusters):
        return "U+FFFD stands where a letter was lost when the list was saved; retype the name"
    return f"no font has {describe_characters(fault.clusters)}"


def unprintable_players(faults: list[PlayerFault], left_blank: bool) -> Problem:
    listed = "".join(
        f"\n  {quote(name, 90)}{table and f', table {table}'}: {_reason(why)}" for name, table, why in faults
    )
    names = named([fault.name for fault in faults], 30)
    if left_blank:
        text = f"Left {counted(len(faults), 'line')} blank for handwriting:{listed}"
        return Problem(
            phrase("Left blank for handwriting: {names}", names=names).instead_of(text), option="names"
        )
    text = (
        f"Cannot print {counted(len(faults), 'name')}:{listed}\n"
        f"Shorten or respell each; for a missing character, {_FONT_REMEDY}."
    )
    return Problem(
        _cannot_print(names).instead_of(text, even_in_english=True),
        option="names",
        choices=[Choice("blank-unprintable", effect="leaves those lines for handwriting")],
        values={"names": "\n".join(fault.name for fault in faults)},
    )


def _cannot_print(names: str) -> Phrase:
    return phrase(
        "Cannot print these, which are too long or have a character that we lack: {names}", names=names
    )


def unprintable_table(label: str, fault: DoesNotFit | Unprintable) -> Problem:
    text = f"The table {quote(label)}: {_reason(fault)}. Rename it in the list."
    return Problem(_cannot_print(quote(label)).instead_of(text), option="names")


def missing_footer(sheet: Element, composer: Composer) -> Iterator[Problem]:
    footer = composer.shop.settings.text("shop.footer", composer.catalog.tags)
    if footer and (origin := origin_of(footer)) and origin not in printed_texts(sheet):
        text = f"the {composer.request.sheet} sheet lacks it. Add {{{{ shop.footer }}}} to your template."
        yield Problem(text, origin)


@contextmanager
def explaining_faults(sheet: Element, composer: Composer) -> Iterator[None]:
    try:
        yield
    except Unprintable as fault:
        text = f"no font has {describe_characters(fault.clusters)}. Use another character, or {_FONT_REMEDY}."
        short = phrase(
            "No font has {characters}. Use another character.", characters=named(fault.clusters, 3)
        )
        text = short.instead_of(text, even_in_english=True)
        raise PrintablesError(fault.element.problem(text, fault.origin)) from None
    except DoesNotFit as fault:
        if not composer.advises:
            text = "This does not fit on the page. Working out what to shorten…"
            raise PrintablesError(Problem(text, kind=Kind.ADVICE_FOLLOWS)) from None
        problems = _too_small(fault, composer) or _what_to_shorten(fault, sheet, composer)
        raise PrintablesError(*problems) from None


def _fits(sheet: Element, composer: Composer) -> bool:
    try:
        return fits(sheet, composer.paper, composer.context)
    except Unprintable:  # it is reported once the rest fits
        return True


def _too_small(fault: DoesNotFit, composer: Composer) -> list[Problem]:
    """Blame the chosen size, if the sheet would fit at its usual one."""
    request = composer.request
    if not request.size:
        return []
    usual = Composer(request.without({"size"}), composer.shop, composer.catalog).sheet()
    if not _fits(usual, composer):
        return []
    needed = f": it needs {fault.fullness + 0.005:.0%} of the room" if isinstance(fault, TooTall) else ""
    text = f"the {request.sheet} does not fit on {request.size}, even in the smallest type{needed}."
    return [Problem(f"{text} Choose a larger size.", Place(option="size"))]


def _what_to_shorten(fault: DoesNotFit, sheet: Element, composer: Composer) -> list[Problem]:
    """Find the texts to cut. The one that layout stumbled on may only be squeezed by another."""
    sheet_fits = partial(_fits, composer=composer)
    if not isinstance(fault, TooTall) and sheet_fits(sheet):
        return [fault.problem]
    passages = {
        origin: Passage(text, max(phrases.visible_length(origin.message), 1) if origin.message else 20)
        for origin, text in printed_texts(sheet).items()
        if "links" not in origin.part.split(".")  # nobody can shorten an address
    }
    translated = {origin: passage for origin, passage in passages.items() if origin.message}
    long_typed = {
        origin: passage
        for origin, passage in passages.items()
        if not origin.message and len(passage.text) > _ORDINARY_LENGTH
    }
    rounds = [long_typed, translated] if fault.origin else [long_typed, translated, passages]
    if translated and composer.shop.catalogs.is_shipped(composer.catalog):  # which its reader cannot change
        typed = {origin: passage for origin, passage in passages.items() if not origin.message}
        for suspects in (long_typed, typed):
            if lengths := lengths_that_fit(sheet, suspects, sheet_fits):
                return _cuts(lengths, passages, fault, composer)
        if problem := _crowding_logo(composer):
            return [problem]
    for suspects in rounds:
        if lengths := lengths_that_fit(sheet, suspects, sheet_fits):
            if list(lengths) == [fault.origin] and fault.origin and fault.origin.message:
                break
            return _cuts(lengths, passages, fault, composer)
    return [fault.problem]


def _crowding_logo(composer: Composer) -> Problem | None:
    request, shop = composer.request, composer.shop
    if not shop.logo:
        return None
    without = Composer(request, shop.with_settings(shop.settings.without({"shop.logo"})), composer.catalog)
    text = (
        f"The logo leaves too little room on the {request.sheet} sheet in {composer.language.english_name}."
    )
    is_at_fault = _fits(without.sheet(), without)
    return Problem(f"{text} Choose a squarer one, or none.", option="shop.logo") if is_at_fault else None


def _cuts(
    lengths: dict[Place, int], passages: dict[Place, Passage], fault: DoesNotFit, composer: Composer
) -> list[Problem]:
    sheet = composer.request.sheet
    excess = {origin: len(passages[origin].text) - most for origin, most in lengths.items()}
    worst_first = sorted(excess, key=lambda origin: -excess[origin])
    problems = []
    for origin in worst_first[:_MOST_LISTED]:
        shown = quote(passages[origin].text.strip("\u2066\u2067\u2068\u2069"), 40)
        cut = f"by about {counted(excess[origin], 'character')}, to {lengths[origin]}."
        too_long = f"{shown} is too long for the {sheet} sheet, even in the smallest type. Shorten it {cut}"
        short = phrase("{text} is too long. Shorten it.", text=shown)
        problems.append(
            Problem(
                f"shorten {shown} {cut}" if origin.message else short.instead_of(too_long),
                origin,
                values={"length": str(lengths[origin])},
            )
        )
    if rest := [excess[origin] for origin in worst_first[_MOST_LISTED:]]:
        others = f"Then take about {sum(rest)} characters out of {counted(len(rest), 'other message')}."
        problems.append(Problem(others, option="locale"))
    if any(origin.message for origin in lengths):
        needed = f"{fault.fullness + 0.005:.0%} of" if isinstance(fault, TooTall) else "more than"
        label = f"the {composer.language.english_name} text"
        opening = (
            f"The {sheet} sheet does not fit: in the smallest type allowed, {label} needs {needed} the page."
        )
        problems.insert(0, Problem(opening, option="locale"))
    return problems

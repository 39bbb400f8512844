"""Everything that could be wrong with a translation, found before anybody prints it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from printables._engine.markup.templates import Templates
from printables._engine.print_standard import PAPERS
from printables._engine.text.fonts import FontFinder, Typeface
from printables._engine.text.shaping import clusters_of, han_region
from printables._game.facts import GAME
from printables._guests import Guest
from printables._sheets import fullness_of, make_sheet
from printables._sheets.diagnosis import describe_characters
from printables._sheets.request import EDITIONS, FILLABLE_SHEETS, LARGE_PRINT_SHEETS, Request
from printables._shop.settings import Settings
from printables._support.problems import PrintablesError
from printables._translation.catalog import Catalog
from printables._translation.messages import Message
from printables._translation.po import Entry, PoFile


class Problem(NamedTuple):
    entry: Entry
    text: str


class PageUse(NamedTuple):
    """A sheet's tightest case, over the editions and papers."""

    sheet: str
    fullness: float
    scale: float
    errors: list[str]
    warnings: list[str]


def message_problems(catalog: Catalog, messages: Sequence[Message], settings: Settings) -> list[Problem]:
    fonts, problems = FontFinder(settings.folders.get("fonts")), []
    for message in messages:
        if entry := catalog.finished(message.source, message.plural):
            faults = [*catalog.faults(entry), *_missing_characters(entry, catalog, fonts)]
            problems += [Problem(entry, fault) for fault in dict.fromkeys(faults)]
    return sorted(problems, key=lambda problem: problem.entry.line)


def _missing_characters(entry: Entry, catalog: Catalog, fonts: FontFinder) -> Iterator[str]:
    text = " ".join(" ".join(entry.forms).split())
    typeface, region = Typeface("sans", 400, italic=False), han_region(text, catalog.language.writing)
    if missing := [c for c in dict.fromkeys(clusters_of(text)) if fonts.find(c, typeface, region) is None]:
        yield (
            f"no font has {describe_characters(missing)}. Use another character, "
            "or install a font that has it."
        )


def without(catalog: Catalog, problems: Sequence[Problem]) -> Catalog:
    """The catalog with English standing in for its faulty messages, so that the rest can be tried."""
    if catalog.file is None:
        return catalog
    faulty = {problem.entry.source for problem in problems}
    sound = [entry for entry in catalog.file.entries if entry.source not in faulty]
    return Catalog(catalog.language, PoFile(catalog.file.head, sound), catalog.label)


def page_use(catalog: Catalog, settings: Settings) -> Iterator[PageUse]:
    for sheet in sorted(Templates(settings.folders.get("templates")).sheet_names()):
        tightest, errors = (0.0, 1.0), []
        warnings: list[str] = []
        for edition, paper in product(EDITIONS, PAPERS):
            request = Request(sheet, edition, paper)
            try:
                fullness, scale = fullness_of(request, settings, catalog)
                tightest = max(tightest, (fullness, scale), key=lambda case: (-case[1], case[0]))
                for variant in _variants(request):
                    make_sheet(variant, settings, catalog, warnings.append)
            except PrintablesError as error:
                errors.append(f"{error}\n(Found with --edition {edition} --paper {paper}.)")
                break
        yield PageUse(sheet, *tightest, errors, warnings)


def _variants(request: Request) -> Iterator[Request]:
    """The forms of a sheet that between them show every message, at every size."""
    if request.sheet in FILLABLE_SHEETS:
        guests = (Guest("Ada", "10"), Guest("Bo", "10"), Guest("Cy", "11"), Guest("Dee", "11"))
        request = replace(request, guests=guests, date="2027-09-30", pennies=GAME.pennies, seating_list=True)
    yield replace(request, fillable=request.sheet in FILLABLE_SHEETS)
    if request.sheet in LARGE_PRINT_SHEETS:
        yield replace(request, large_print=True)

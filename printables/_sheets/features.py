"""What a shop's sheets support, so that nobody thinks an option was applied when it was not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from printables._engine.markup.templates import SUFFIX
from printables._engine.print_standard import PAPERS
from printables._game.facts import EDITIONS, GAME
from printables._guests.roster import Guest
from printables._sheets.composing import Composer, lines_in, require_sheet, seats_in
from printables._sheets.declarations import Declaration, built_in_features, declaration_of
from printables._sheets.request import FEATURES, NAMES, OPTIONS, Request
from printables._shop.built_in import BUILT_IN_SHEETS
from printables._shop.shop import Shop
from printables._support.problems import Choice, Place, PrintablesError, Problem
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH

_SAMPLE_GUESTS = (Guest("Ada", "10"), Guest("Bo", "10"), Guest("Cy", "11"), Guest("Dee", "11"))


def unsupported_features(request: Request, shop: Shop) -> list[str]:
    allowed = _declared(request.sheet, shop).allowed
    refused = [feature for feature in request.features if feature not in allowed]
    if shop.has_own_templates:  # a copy may say nothing, or have lost the line that printed something
        refused += _features_not_shown(request.without(refused), shop)
    return refused


def refusals(request: Request, shop: Shop) -> Iterator[Problem]:
    sheet = request.sheet
    for feature in unsupported_features(request, shop):
        problem = Problem(f"the {sheet} sheet does not take this. Leave it out.", Place(option=feature))
        if feature == "games" and not request.games:
            text = f"The list has {request.listed_games} games, and the {sheet} sheet can show only one."
            problem = Problem(text, option=feature, choices=[Choice(feature, "1", "prints the first")])
        if sheet in BUILT_IN_SHEETS and feature in built_in_features(sheet):
            remedy = "Our own template can. To use it, move your copies out of the templates folder."
            problem = replace(problem, text=f"{problem.text} {remedy}")
        yield problem


def supported_features(sheet: str, shop: Shop) -> frozenset[str]:
    texts: dict[str, Any] = {option.keyword: option.label for option in OPTIONS.values() if option.is_text}
    texts["size"] = "5x7in"  # not the insert's own, which a copy that ignores the option would show too
    asked = Request(sheet, large_print=True, fillable=True, rounds=1, with_rules=True, **texts)
    everything = with_samples(asked, frozenset(FEATURES))
    declared = _declared(sheet, shop)
    try:
        return frozenset(FEATURES).difference(unsupported_features(everything, shop))
    except PrintablesError:  # building the sheet reports that
        return declared.promised


def with_samples(request: Request, features: frozenset[str]) -> Request:
    """Fill a request in as a host might, so that the messages about players and tables show."""
    filled = replace(request, guests=_SAMPLE_GUESTS, date="2027-09-30", pennies=GAME.pennies, games=2)
    return filled.without({NAMES, "date", "pennies", "games"} - features)


def as_hosts_use_it(request: Request, shop: Shop) -> Request:
    """Fill a request in for an ordinary night: named, titled, and with several tables and games."""
    features = supported_features(request.sheet, shop)
    guests = tuple(Guest(f"Ada {letter}") for letter in "ABCDEFGHIJKLMNOPQR")
    night = replace(
        request, guests=guests, title="Friday game night", date="2027-09-30", pennies=GAME.pennies, games=2
    )
    return night.without({NAMES, "title", "date", "pennies", "games"} - features)


def published_variants(sheet: str, shop: Shop) -> Iterator[Request]:
    """Yield each form of a sheet. In each edition, the plain US Letter one comes first."""
    features = supported_features(sheet, shop) & _declared(sheet, shop).promised
    for edition, paper in product(EDITIONS, [None] if shop.is_piece(sheet) else PAPERS):
        yield Request(sheet, edition=edition, paper=paper)
        if "fillable" in features:
            yield Request(sheet, edition=edition, paper=paper, fillable=True)
        if "large-print" in features:
            yield Request(sheet, edition=edition, paper=paper, large_print=True)


def _declared(sheet: str, shop: Shop) -> Declaration:
    require_sheet(sheet, shop)
    return declaration_of(sheet, *shop.templates.source(sheet + SUFFIX))


def _features_not_shown(request: Request, shop: Shop) -> Iterator[str]:
    if not request.features:
        return
    english = Catalog(ENGLISH)
    sheet = Composer(request, shop, english).sheet()
    for feature in request.features:
        if feature == NAMES:
            is_shown = bool(seats_in(sheet) or lines_in(sheet))
        elif feature == "with-rules":
            is_shown = bool(seats_in(sheet))
        elif feature == "large-print":
            is_shown = sheet.attributes.get("layout") == "flow"
        elif feature == "size":
            is_shown = sheet.attributes.get("size") == request.size
        elif feature == "fillable":
            is_shown = any(element.tag == "field" for element in sheet.walk())
        else:
            without = Composer(request.without({feature}), shop, english).sheet()
            is_shown = without.plain_text != sheet.plain_text
            if feature == "rounds" and seats_in(sheet):  # an older copy of the grid keeps its five columns
                is_shown = len(list(without.walk())) != len(list(sheet.walk()))
        if not is_shown:
            yield feature

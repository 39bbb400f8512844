"""Everything that could be wrong with a translation, found before anybody prints it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printables._engine.text.font import Typeface
from printables._engine.text.shaping import clusters_of, han_region
from printables._game.facts import MOST_ROUNDS
from printables._sheets.building import lay_out
from printables._sheets.diagnosis import describe_characters
from printables._sheets.features import published_variants, supported_features, with_samples
from printables._sheets.request import NAMES, Request
from printables._shop.shop import Shop
from printables._support.problems import PrintablesError, Problem
from printables._translation import phrases
from printables._translation.catalog import Catalog
from printables._translation.earlier_wordings import earlier_numbers
from printables._translation.messages import Message
from printables._translation.po import Entry, PoFile


class PageUse(NamedTuple):
    """A sheet's tightest case, over the editions and papers."""

    sheet: str
    fullness: float
    scale: float
    warnings: list[Problem]
    errors: Sequence[Problem] = ()
    failed_variant: Request | None = None


def message_problems(catalog: Catalog, shop: Shop) -> list[Problem]:
    """A translator asks at every key, so a message that was sound is not judged again until it changes."""
    verdicts = shop.message_verdicts(catalog)
    problems = []
    for message in shop.messages:
        if not (entry := catalog.printable(message.source, message.plural)):
            continue
        find_faults = partial(_faults, entry, message, catalog, shop)
        key = entry.our_english, entry.english, tuple(entry.forms), *message.fixed, bool(message.templates)
        if verdicts.get(key, find_faults):  # looked at afresh, since a font may have been installed
            for fault, form in find_faults().items():
                problems.append(Problem(fault, catalog.place(entry), values={"form": str(form)}))
    return sorted(problems, key=lambda problem: problem.place.line)


def _faults(entry: Entry, message: Message, catalog: Catalog, shop: Shop) -> dict[str, int]:
    """Each once, with the first plural form that has it."""
    faults: dict[str, int] = {}
    if message.templates:  # a web page has the visitor's fonts
        faults = dict.fromkeys(_missing_characters(entry, catalog, shop), 0)
    for form, fault in catalog.faults(entry, [*message.fixed, *earlier_numbers(entry, message.source)]):
        faults.setdefault(fault, form)
    return faults


def spelt_out(catalog: Catalog, shop: Shop) -> Iterator[Problem]:
    for message in shop.messages:
        if message.fixed and (entry := catalog.finished(message.source, message.plural)):
            if any(catalog.faults(entry, message.fixed)):
                continue
            absent = phrases.placeholders(entry.english[0]) - phrases.placeholders("".join(entry.forms))
            for name in sorted(absent.intersection(message.fixed)):
                value = message.fixed[name]
                text = f"to check: it has no {{{name}}}. That is right only if you wrote {value} in words."
                yield Problem(text, catalog.place(entry))


def _missing_characters(entry: Entry, catalog: Catalog, shop: Shop) -> Iterator[str]:
    text = " ".join(" ".join(entry.forms).split())
    typeface, region = Typeface("sans", 400, italic=False), han_region(text, catalog.language.writing)
    clusters = dict.fromkeys(clusters_of(text))
    if missing := [cluster for cluster in clusters if shop.fonts.find(cluster, typeface, region) is None]:
        yield (
            f"no font has {describe_characters(missing)}. Use another character, "
            "or install a font that has it."
        )


def without_faulty_messages(catalog: Catalog, problems: Sequence[Problem]) -> Catalog:
    """English stands in for them, so that the rest can be tried."""
    if catalog.file is None:
        return catalog
    faulty = {problem.place.message for problem in problems}
    sound = [entry for entry in catalog.file.entries if entry.source not in faulty]
    return Catalog(catalog.language, PoFile(catalog.file.head, sound), catalog.label)


def trials(sheet: str, shop: Shop) -> list[Request]:
    """Every published variant, blank and filled in, which between them show every message."""
    features = supported_features(sheet, shop)
    requests = []
    for variant in published_variants(sheet, shop):
        requests.append(variant)
        if not variant.fillable:
            filled = with_samples(variant, features)
            if NAMES in features:  # with a table size, the standings do not warn of invented seats
                filled = replace(filled, seating_list=True, table_size=2)
            requests.append(filled)
            requests += [replace(filled, rounds=MOST_ROUNDS)] if "rounds" in features else []
    return list(dict.fromkeys(requests))


def page_use(sheet: str, catalog: Catalog, shop: Shop) -> PageUse:
    use = PageUse(sheet, 0.0, 1.0, [])
    for request in trials(sheet, shop):
        try:
            layout = lay_out(request, shop, catalog)
        except PrintablesError as error:
            return use._replace(errors=error.problems, failed_variant=request)
        use.warnings.extend(layout.warnings)
        is_tighter = (-layout.scale, layout.fullness) > (-use.scale, use.fullness)
        if is_tighter and not request.is_named:
            use = use._replace(fullness=layout.fullness, scale=layout.scale)
    return use

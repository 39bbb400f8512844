"""Everything that could be wrong with a translation, found before anybody prints it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._engine.text.font import Typeface
from printables._engine.text.shaping import clusters_of, han_region
from printables._sheets.building import lay_out
from printables._sheets.diagnosis import describe_characters
from printables._sheets.features import published_forms, supported_features, with_samples
from printables._sheets.request import NAMES, Request
from printables._shop.shop import Shop
from printables._support.problems import PrintablesError, Problem
from printables._translation.catalog import Catalog
from printables._translation.po import Entry, PoFile


class PageUse(NamedTuple):
    """A sheet's tightest case, over the editions and papers."""

    sheet: str
    fullness: float
    scale: float
    warnings: list[Problem]
    errors: Sequence[Problem] = ()
    failed_form: Request | None = None


def message_problems(catalog: Catalog, shop: Shop) -> list[Problem]:
    problems = []
    for message in shop.messages:
        if entry := catalog.printable(message.source, message.plural):
            faults = [*catalog.faults(entry), *_missing_characters(entry, catalog, shop)]
            problems += [Problem(fault, catalog.place(entry)) for fault in dict.fromkeys(faults)]
    return sorted(problems, key=lambda problem: problem.place.line)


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


def page_use(sheet: str, catalog: Catalog, shop: Shop) -> PageUse:
    """Tries every published form, blank and filled in, which between them show every message."""
    use, features = PageUse(sheet, 0.0, 1.0, []), supported_features(sheet, shop)
    for form in published_forms(sheet, shop):
        filled = replace(with_samples(form, features), seating_list=NAMES in features)
        for request in dict.fromkeys([form, filled]):
            try:
                layout = lay_out(request, shop, catalog)
            except PrintablesError as error:
                return use._replace(errors=error.problems, failed_form=form)
            use.warnings.extend(layout.warnings)
            if request is form and (-layout.scale, layout.fullness) > (-use.scale, use.fullness):
                use = use._replace(fullness=layout.fullness, scale=layout.scale)
    return use

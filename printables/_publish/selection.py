"""Which sheets, languages and forms a publication has. Each sheet in each language stands on its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from printables._engine.print_standard import PAPERS
from printables._game.facts import EDITIONS
from printables._publish.jobs import Job
from printables._publish.manifest import Download
from printables._sheets.drafting import Drafter
from printables._sheets.features import published_forms
from printables._sheets.request import Request
from printables._shop.settings import Publishing
from printables._shop.shop import Shop
from printables._support.phrasing import counted, quote, some
from printables._support.problems import Kind, Place, PrintablesError, Problem, Problems
from printables._translation.catalog import Catalog
from printables._translation.coverage import untranslated
from printables._translation.language import ENGLISH, PSEUDO_LOCALES

_MOST_NAMED = 10


@dataclass
class Selection:
    catalogs: list[Catalog]
    jobs: list[Job] = field(default_factory=list)
    stale: list[Download] = field(default_factory=list)  # kept, since their translation is no longer whole
    warnings: list[Problem] = field(default_factory=list)


def select(shop: Shop, wanted: Publishing, earlier: Sequence[Download]) -> Selection:
    papers, editions = wanted.papers or PAPERS, wanted.editions or EDITIONS
    forms = {
        sheet: [
            form for form in published_forms(sheet, shop) if form.paper in papers and form.edition in editions
        ]
        for sheet in shop.sheet_names
    }
    earlier = [d for d in earlier if d.paper in papers and d.edition in editions]
    with_messages = {sheet for message in shop.messages for sheet in message.sheets}
    selection = Selection(_catalogs(shop, wanted.languages))
    for catalog in selection.catalogs:
        is_english = catalog.language.code == ENGLISH.code
        sheets = [sheet for sheet in forms if is_english or sheet in with_messages]
        lacking = (
            {}
            if is_english
            else {s: found for s in sheets if (found := _in_english(forms[s], catalog, shop))}
        )
        kept = [d for d in earlier if d.locale == catalog.language.tag and d.sheet in lacking]
        selection.jobs += [
            Job(forms[sheet], catalog, shop.settings) for sheet in sheets if sheet not in lacking
        ]
        selection.stale += [replace(download, stale=True) for download in kept]
        if lacking:
            selection.warnings.append(_left_out(catalog, lacking, len(kept), shop))
    selection.warnings += _unused_sections(shop, selection.catalogs)
    return selection


def _catalogs(shop: Shop, asked: Sequence[str]) -> list[Catalog]:
    """English first."""
    found, problems = dict[str, Catalog](), Problems()
    for typed in asked or [ENGLISH.tag, *shop.catalogs.paths]:
        with problems.gathering():
            catalog = shop.catalogs.find(typed)
            if catalog.language.tag not in PSEUDO_LOCALES:
                found.setdefault(catalog.language.tag, catalog)
    if asked and asked is shop.settings.publishing.languages:
        key = Place(str(shop.settings.path), part="publish.languages", option="publish.languages")
        problems = Problems(p if p.place.file else Problem(p.text, key) for p in problems)
    problems.raise_any()
    if not found:
        raise PrintablesError("A pseudo-locale is never published. Choose a real language.", option="locale")
    return sorted(found.values(), key=lambda one: (one.language.tag != ENGLISH.tag, one.language.tag))


def _in_english(forms: Sequence[Request], catalog: Catalog, shop: Shop) -> list[str]:
    """The messages that these forms would really print untranslated."""
    found: dict[str, None] = {}
    for form in forms if untranslated(catalog, shop.messages, [forms[0].sheet]) else ():
        if form.paper == forms[0].paper:
            drafter = Drafter(form, shop, catalog)
            drafter.sheet()
            found |= drafter.translator.untranslated
    return list(found)


def _left_out(catalog: Catalog, lacking: dict[str, list[str]], kept: int, shop: Shop) -> Problem:
    language, missing = catalog.language, list(dict.fromkeys(m for own in lacking.values() for m in own))
    outcome = f"keeps its last {counted(kept, 'good file')}, marked stale" if kept else "is left out"
    named = [quote(message, 200) for message in missing[:_MOST_NAMED]]
    named += [f"and {len(missing) - _MOST_NAMED} more"] if len(missing) > _MOST_NAMED else []
    text = (
        f"{language.english_name} ({language.tag}), for {some(list(lacking))}, {outcome}: "
        f"it lacks {counted(len(missing), 'message')}." + "".join(f"\n  {line}" for line in named)
    )
    values = {"file": catalog.label}
    if shop.catalogs.is_shipped(catalog):  # the shop has no file of its own yet
        values = {"file": str(shop.settings.translations_folder / f"{language.tag}.po"), "copy": language.tag}
    return Problem(text, kind=Kind.LANGUAGE_LEFT_OUT, values=values)


def _unused_sections(shop: Shop, catalogs: Sequence[Catalog]) -> Iterator[Problem]:
    """Such as es-MX, where the Spanish that is published is es."""
    published = {catalog.language.tag for catalog in catalogs}
    for tag in shop.settings.language_tags:
        is_unused = not any(tag in catalog.tags for catalog in catalogs) and shop.catalogs.has(tag)
        if is_unused and (nearest := shop.catalogs.nearest(tag)) in published:
            text = (
                f"this section applies to nothing that is published, since that language is {nearest}. "
                f"Rename it to languages.{nearest}, or publish {tag} in its place."
            )
            yield Problem(text, Place(str(shop.settings.path), part=f"languages.{tag}", option="languages"))

"""Which sheets, languages and forms a publication has.

Each edition of a sheet, in each language, stands on its own.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from printables._publish.manifest import Download
from printables._sheets.drafting import Drafter
from printables._sheets.features import published_forms
from printables._sheets.file_names import file_name_on
from printables._sheets.request import Request
from printables._shop.settings import Publishing
from printables._shop.shop import Shop
from printables._support.phrasing import counted, quote, some, suggest
from printables._support.problems import Kind, Place, PrintablesError, Problem, Problems
from printables._translation.catalog import Catalog
from printables._translation.coverage import untranslated
from printables._translation.language import ENGLISH, PSEUDO_LOCALES

_MOST_NAMED = 10


@dataclass
class Selection:
    catalogs: list[Catalog]
    fresh: list[tuple[Catalog, list[Request]]] = field(default_factory=list)  # one sheet's forms in each
    stale: list[Download] = field(default_factory=list)  # kept, since their translation is no longer whole
    warnings: list[Problem] = field(default_factory=list)

    @property
    def languages(self) -> set[str]:
        """Those that have something in it."""
        return {catalog.language.tag for catalog, _ in self.fresh} | {one.locale for one in self.stale}


def select(shop: Shop, wanted: Publishing, earlier: Sequence[Download]) -> Selection:
    forms = _forms(shop, wanted)
    selection = Selection(_catalogs(shop, wanted.languages))
    for catalog in selection.catalogs:
        lacking = {}
        kept = []
        for sheet in _sheets_in(catalog, forms, shop):
            missing = missing_by_edition(forms[sheet], catalog, shop)
            if whole := [form for form in forms[sheet] if not missing[form.edition]]:
                selection.fresh.append((catalog, whole))
            waiting = [form for form in forms[sheet] if missing[form.edition]]
            names = {file_name_on(form, form.paper, catalog.language.tag) for form in waiting}
            kept += [replace(download, stale=True) for download in earlier if download.path in names]
            if waiting:
                title = f"{sheet} ({waiting[0].edition} edition)" if whole else sheet
                lacking[title] = [message for own in missing.values() for message in own]
        selection.stale += kept
        if lacking:
            selection.warnings.append(_left_out(catalog, lacking, len(kept), shop))
    selection.warnings += _unused_sections(shop, selection.catalogs)
    return selection


def missing_by_edition(forms: Sequence[Request], catalog: Catalog, shop: Shop) -> dict[str, list[str]]:
    """The messages that one sheet's forms would really print untranslated."""
    missing: dict[str, dict[str, None]] = {form.edition: {} for form in forms}
    is_english = catalog.language.code == ENGLISH.code
    if not is_english and untranslated(catalog, shop.messages, [forms[0].sheet]):
        for form in (form for form in forms if form.paper == forms[0].paper):
            drafter = Drafter(form, shop, catalog)
            drafter.sheet()
            missing[form.edition] |= drafter.translator.untranslated
    return {edition: list(messages) for edition, messages in missing.items()}


def _forms(shop: Shop, wanted: Publishing) -> dict[str, list[Request]]:
    for sheet in wanted.sheets:
        if sheet not in shop.sheet_names:
            text = f"there is no sheet named {quote(sheet)}. {suggest(sheet, shop.sheet_names)}"
            raise PrintablesError(Problem(text, _setting("publish.sheets", shop)))

    def is_wanted(form: Request) -> bool:
        chosen = ((form.paper, wanted.papers), (form.edition, wanted.editions), (form.form, wanted.forms))
        return all(own is None or own in listed or not listed for own, listed in chosen)

    sheets = [sheet for sheet in shop.sheet_names if sheet in (wanted.sheets or shop.paper_sheets)]
    forms = {sheet: list(filter(is_wanted, published_forms(sheet, shop))) for sheet in sheets}
    if not any(forms.values()):
        text = "none of the chosen sheets comes in these forms, so nothing would be published. Add plain."
        raise PrintablesError(Problem(text, _setting("publish.forms", shop)))
    return {sheet: own for sheet, own in forms.items() if own}


def _sheets_in(catalog: Catalog, sheets: Collection[str], shop: Shop) -> list[str]:
    """A sheet with no messages is the same in every language, so only English has it."""
    if catalog.language.code == ENGLISH.code:
        return list(sheets)
    return [sheet for sheet in sheets if any(sheet in message.sheets for message in shop.messages)]


def _setting(key: str, shop: Shop) -> Place:
    return Place(str(shop.settings.path), part=key, option=key)


def _catalogs(shop: Shop, asked: Sequence[str]) -> list[Catalog]:
    """English first."""
    found, problems = dict[str, Catalog](), Problems()
    for typed in asked or [ENGLISH.tag, *shop.catalogs.paths]:
        with problems.gathering():
            catalog = shop.catalogs.find(typed)
            if catalog.language.tag not in PSEUDO_LOCALES:
                found.setdefault(catalog.language.tag, catalog)
    if asked and asked is shop.settings.publishing.languages:
        key = _setting("publish.languages", shop)
        problems = Problems(p if p.place.file else Problem(p.text, key) for p in problems)
    problems.raise_any()
    if not found:
        raise PrintablesError("A pseudo-locale is never published. Choose a real language.", option="locale")
    return sorted(found.values(), key=lambda one: (one.language.tag != ENGLISH.tag, one.language.tag))


def _left_out(catalog: Catalog, lacking: dict[str, list[str]], kept: int, shop: Shop) -> Problem:
    language, missing = catalog.language, list(dict.fromkeys(m for own in lacking.values() for m in own))
    outcome = f"keeps its last {counted(kept, 'good file')}, marked stale" if kept else "is left out"
    named = [quote(message, 200) for message in missing[:_MOST_NAMED]]
    named += [f"and {len(missing) - _MOST_NAMED} more"] if len(missing) > _MOST_NAMED else []
    text = (
        f"{language.english_name} ({language.tag}), for {some(list(lacking))}, {outcome}: "
        f"it lacks {counted(len(missing), 'message')}." + "".join(f"\n  {line}" for line in named)
    )
    return Problem(text, kind=Kind.LANGUAGE_LEFT_OUT, values=shop.where_to_translate(catalog))


def _unused_sections(shop: Shop, catalogs: Sequence[Catalog]) -> Iterator[Problem]:
    """Such as es-MX, where the Spanish that is published is es."""
    published = {catalog.language.tag for catalog in catalogs}
    for tag in shop.settings.language_tags:
        is_unused = not any(tag in catalog.tags for catalog in catalogs) and shop.catalogs.has(tag)
        if is_unused and (nearest := shop.catalogs.nearest(tag)) in published:
            text = (
                f"what is set here applies to nothing that is published, since that language is {nearest}. "
                f"Set it for {nearest}, or publish {tag} in its place."
            )
            place = Place(str(shop.settings.path), part=f"languages.{tag}", option="languages")
            yield Problem(text, place, kind=Kind.UNUSED_SECTION, values={"tag": nearest})

"""Which sheets, languages and variants a publication has.

Each edition of a sheet, in each language, stands on its own.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from printables._publish.blanks import Blank, BlankFinder, Blanks, Flags, loose_blanks
from printables._publish.folder import MAKER_INDEX, Folder
from printables._sheets.composing import Composer
from printables._sheets.features import published_variants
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


@dataclass(frozen=True)
class Selection:
    downloads: Blanks  # in the order of the download page
    loose: Blanks
    has_maker: bool
    warnings: list[Problem]

    @property
    def catalogs(self) -> list[Catalog]:
        return list({catalog.language.tag: catalog for _, catalog in self.downloads.values()}.values())


def select(folder: Folder, shop: Shop, flags: Flags) -> Selection:
    downloads: Blanks = {}
    warnings: list[Problem] = []
    if not flags.is_plain:
        downloads = _chosen(flags.over(shop.settings.publishing), folder, shop, warnings)
    if flags.only_adds:
        downloads |= _kept(folder, shop, flags, downloads)
    if not downloads:
        raise PrintablesError("No sheet is wholly translated, so there is nothing to publish.", *warnings)
    in_order = dict(sorted(downloads.items(), key=lambda item: _position(item[1], shop)))
    loose = loose_blanks(folder, shop, flags, published=downloads)
    selection = Selection(in_order, loose, _has_maker(folder, shop, flags), warnings)
    warnings += _unused_sections(shop, selection.catalogs)
    return selection


def _chosen(wanted: Publishing, folder: Folder, shop: Shop, warnings: list[Problem]) -> Blanks:
    """Choose the sheets. One is first published when it is wholly translated, and then it stays."""
    variants = _variants(shop, wanted)
    published = {(one.sheet, one.edition, one.locale) for one in folder.manifest.downloads}
    chosen: Blanks = {}
    for catalog in _catalogs(shop, wanted.languages):
        tag = catalog.language.tag
        lacking = {}
        for sheet in _sheets_in(catalog, variants, shop):
            new_variants = [
                variant for variant in variants[sheet] if (sheet, variant.edition, tag) not in published
            ]
            missing = missing_by_edition(new_variants, catalog, shop)
            waiting = [edition for edition, messages in missing.items() if messages]
            ready = [variant for variant in variants[sheet] if variant.edition not in waiting]
            for variant in ready:
                _add(chosen, Blank(variant, catalog))
            if waiting:
                title = f"{sheet} ({waiting[0]} edition)" if ready else sheet
                lacking[title] = [message for own in missing.values() for message in own]
        if lacking:
            warnings.append(_left_out(catalog, lacking, shop))
    return chosen


def _add(chosen: Blanks, blank: Blank) -> None:
    name = file_name_on(blank.request, blank.request.paper, blank.catalog.language.tag)
    if name in chosen:
        raise PrintablesError(f"Two sheets would both be saved as {name}. Rename your own template.")
    chosen[name] = blank


def _kept(folder: Folder, shop: Shop, flags: Flags, chosen: Collection[str]) -> Blanks:
    """Return the rest of the last publication, which a run that only adds must renew."""
    finder = BlankFinder(shop, flags)
    found = {one.path: finder.find(one.path) for one in folder.manifest.downloads if one.path not in chosen}
    if lost := [name for name, blank in found.items() if not blank and (folder.path / name).exists()]:
        raise PrintablesError(
            f"{some(lost)} in {folder.path} cannot be renewed, for want of a translation or a template, "
            "so nothing was changed. Put that back, or delete those files."
        )
    return {name: blank for name, blank in found.items() if blank}


def _has_maker(folder: Folder, shop: Shop, flags: Flags) -> bool:
    """Say whether the maker is to be published. Only the settings take it away."""
    if shop.settings.takes_single_files:
        if flags.maker:
            text = 'the maker needs a site that takes a folder. Set this to "folder", or publish without it.'
            raise PrintablesError(Problem(text, _setting("publish.site", shop)))
        return False
    is_there = MAKER_INDEX in folder.listed
    in_settings: bool | None = shop.settings.value("publish.maker")
    if flags.maker or (is_there and flags.only_adds):
        return True
    return is_there if in_settings is None or flags.is_plain else in_settings


def _position(blank: Blank, shop: Shop) -> tuple[object, ...]:
    request, tag = blank.request, blank.catalog.language.tag
    variant = request.edition == "giant", request.paper == "a4", request.large_print, request.fillable
    return tag != ENGLISH.tag, tag, shop.sheet_names.index(request.sheet), variant


def missing_by_edition(variants: Sequence[Request], catalog: Catalog, shop: Shop) -> dict[str, list[str]]:
    """List the messages that one sheet's variants would really print untranslated."""
    missing: dict[str, dict[str, None]] = {variant.edition: {} for variant in variants}
    is_english = catalog.language.code == ENGLISH.code
    if variants and not is_english and untranslated(catalog, shop.messages, [variants[0].sheet]):
        for variant in (variant for variant in variants if variant.paper == variants[0].paper):
            composer = Composer(variant, shop, catalog)
            composer.sheet()
            missing[variant.edition] |= composer.translator.untranslated
    return {edition: list(messages) for edition, messages in missing.items()}


def _variants(shop: Shop, wanted: Publishing) -> dict[str, list[Request]]:
    for sheet in wanted.sheets:
        if sheet not in shop.sheet_names:
            text = f"there is no sheet named {quote(sheet)}. {suggest(sheet, shop.sheet_names)}"
            raise PrintablesError(Problem(text, _setting("publish.sheets", shop)))

    def is_wanted(variant: Request) -> bool:
        chosen = (
            (variant.paper, wanted.papers),
            (variant.edition, wanted.editions),
            (variant.variant, wanted.variants),
        )
        return all(own is None or own in listed or not listed for own, listed in chosen)

    sheets = [sheet for sheet in shop.sheet_names if sheet in (wanted.sheets or shop.paper_sheets)]
    variants = {sheet: list(filter(is_wanted, published_variants(sheet, shop))) for sheet in sheets}
    if not any(variants.values()):
        text = "none of the chosen sheets comes in these forms, so nothing would be published. Add plain."
        raise PrintablesError(Problem(text, _setting("publish.forms", shop)))
    return {sheet: own for sheet, own in variants.items() if own}


def _sheets_in(catalog: Catalog, sheets: Collection[str], shop: Shop) -> list[str]:
    """List a language's sheets. One with no messages is the same in all, so only English has it."""
    if catalog.language.code == ENGLISH.code:
        return list(sheets)
    return [sheet for sheet in sheets if any(sheet in message.sheets for message in shop.messages)]


def _setting(key: str, shop: Shop) -> Place:
    return Place(str(shop.settings.path), part=key, option=key)


def _catalogs(shop: Shop, asked: Sequence[str]) -> list[Catalog]:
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
    return list(found.values())


def _left_out(catalog: Catalog, lacking: dict[str, list[str]], shop: Shop) -> Problem:
    language, missing = catalog.language, list(dict.fromkeys(m for own in lacking.values() for m in own))
    named = [quote(message, 200) for message in missing[:_MOST_NAMED]]
    named += [f"and {len(missing) - _MOST_NAMED} more"] if len(missing) > _MOST_NAMED else []
    text = (
        f"{language.english_name} ({language.tag}), for {some(list(lacking))}, is left out: "
        f"it lacks {counted(len(missing), 'message')}." + "".join(f"\n  {line}" for line in named)
    )
    return Problem(text, kind=Kind.LANGUAGE_LEFT_OUT, values=shop.where_to_translate(catalog))


def _unused_sections(shop: Shop, catalogs: Sequence[Catalog]) -> Iterator[Problem]:
    """Warn of a section that applies to nothing, such as es-MX where only es is published."""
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

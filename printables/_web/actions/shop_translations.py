"""Adding a translation that somebody has sent to the shop."""

from pathlib import Path, PurePath

from printables._publish.selection import missing_by_edition
from printables._sheets import translation_check
from printables._sheets.features import published_variants
from printables._shop.editing import ShopFiles
from printables._shop.history import History, Occasion
from printables._shop.shop import Shop
from printables._shop.snapshot import take_snapshot
from printables._support import limits
from printables._support.files import check_size, has_content
from printables._support.locks import turn_at
from printables._support.phrasing import quote
from printables._support.problems import Choice, Kind, PrintablesError, Problem
from printables._support.typed_text import tidy
from printables._support.writing import update_files
from printables._translation.catalog import Catalog, read_catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES, language_tagged
from printables._translation.po_writing import write_po
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session


class TranslationFields(Fields):
    label: str
    file: bytes
    language: str = ""  # which the staff have said that it is, where its name and its header disagree
    may_replace: bool = False


class RemovalFields(Fields):
    tag: str


def add(session: Session, asked: TranslationFields) -> Reply:
    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    catalog = read_catalog(check_size(asked.file, label, limits.TEXT_FILE_BYTES), label)
    catalog, data = _in_its_language(catalog, asked)
    files = ShopFiles(session.settings_file)
    shop = files.saved
    _require_sound(catalog, shop)
    sheets = [_completeness(sheet, catalog, shop) for sheet in shop.sheets_in_use]
    if not any(sheet["editions"] for sheet in sheets):
        raise PrintablesError(
            f"{label} completes no sheet yet, so it was not added. Ask its translator for more."
        )
    language = catalog.language
    earlier = shop.catalogs.own_file_for(language.tag)
    path = earlier or shop.settings.translations_folder / f"{language.tag}.po"
    is_replacing = bool(earlier) and not has_content(path, data)
    if (is_replacing or (not earlier and shop.catalogs.ships(language.tag))) and not asked.may_replace:
        text = f"There is a translation into {language.english_name} already. Should {label} replace it?"
        way = Choice("may-replace", label=f"Replace the {language.english_name}")
        raise PrintablesError(Problem(text, kind=Kind.QUESTION, choices=[way]))
    with turn_at(files.path):
        if is_replacing:
            History(files.path).keep(take_snapshot(files.path), Occasion.REPLACED)
        update_files({path: data})
    return {
        "tag": _offered_as(path, ShopFiles(session.settings_file).saved),
        "name": language.english_name,
        "sheets": sheets,
        "isReplacing": is_replacing,
    }


def remove(session: Session, asked: RemovalFields) -> Reply:
    """Remove one of the shop's translations. It stays in the history, and ours returns if there is one."""
    files = ShopFiles(session.settings_file)
    with turn_at(files.path):
        path = files.saved.catalogs.own.get(asked.tag)
        if path and asked.tag != ENGLISH.tag:
            History(files.path).keep(take_snapshot(files.path), Occasion.REPLACED)
            update_files({}, [path])
            listed = files.saved.settings.publishing.languages
            left = list(filter(ShopFiles(session.settings_file).saved.catalogs.has, listed))
            if len(left) < len(listed):
                files.save({"publish.languages": left or [ENGLISH.tag]}, None)
    return {}


def _in_its_language(catalog: Catalog, asked: TranslationFields) -> tuple[Catalog, bytes]:
    by_header = catalog.language
    try:
        by_name = language_tagged(PurePath(catalog.label).stem)
    except PrintablesError:
        return catalog, asked.file
    if by_name.code == by_header.code or asked.language == by_header.tag:
        return catalog, asked.file
    if asked.language != by_name.tag or not catalog.file:
        text = (
            f"{catalog.label} is named for {by_name.english_name}, but says inside that it is "
            f"{by_header.english_name}. Which is it?"
        )
        ways = [
            Choice("language", one.tag, label=f"It is {one.english_name}") for one in (by_name, by_header)
        ]
        raise PrintablesError(Problem(text, kind=Kind.QUESTION, choices=ways))
    catalog.file.set_header("Language", by_name.tag.replace("-", "_"))
    return Catalog(by_name, catalog.file, catalog.label), write_po(catalog.file)


def _require_sound(catalog: Catalog, shop: Shop) -> None:
    if catalog.language.tag in (ENGLISH.tag, *PSEUDO_LOCALES):
        raise PrintablesError(
            f"{catalog.label} is no translation. To change the English, use Reword the sheets."
        )
    if faults := translation_check.message_problems(catalog, shop):
        opening = (
            f"{catalog.label} was not added. Send this to its translator, who can mend it under Translate:"
        )
        raise PrintablesError(
            opening, *(Problem(f"{quote(one.place.message)}: {one.text}") for one in faults)
        )


def _completeness(sheet: str, catalog: Catalog, shop: Shop) -> Reply:
    missing = missing_by_edition(list(published_variants(sheet, shop)), catalog, shop)
    return {"name": sheet, "editions": [edition for edition, messages in missing.items() if not messages]}


def _offered_as(path: Path, shop: Shop) -> str:
    """Find the tag under which a translation is offered. A pl-PL stands in for our pl."""
    return next(tag for tag, own in shop.catalogs.paths.items() if own == path)

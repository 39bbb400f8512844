"""Adding a translation that somebody has sent to the shop."""

from pathlib import Path

from printables._publish.selection import missing_by_edition
from printables._sheets import translation_check
from printables._sheets.features import published_variants
from printables._shop.editing import ShopFiles
from printables._shop.history import History, Occasion
from printables._shop.shop import Shop
from printables._shop.snapshot import take_snapshot
from printables._support import limits
from printables._support.files import check_size, has_content, write_files
from printables._support.locks import turn_at
from printables._support.phrasing import quote
from printables._support.problems import PrintablesError, Problem
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog, read_catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session


class TranslationFields(Fields):
    label: str
    file: bytes


def add(session: Session, asked: TranslationFields) -> Reply:
    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    catalog = read_catalog(check_size(asked.file, label, limits.TEXT_FILE_BYTES), label)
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
    is_replacing = bool(earlier) and not has_content(path, asked.file)
    with turn_at(files.path):
        if is_replacing:
            History(files.path).keep(take_snapshot(files.path), Occasion.REPLACED)
        write_files({path: asked.file})
    return {
        "tag": _offered_as(path, ShopFiles(session.settings_file).saved),
        "name": language.english_name,
        "sheets": sheets,
        "isReplacing": is_replacing,
    }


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
    """A pl-PL stands in for our pl."""
    return next(tag for tag, own in shop.catalogs.paths.items() if own == path)

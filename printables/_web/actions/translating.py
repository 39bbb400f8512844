"""The "Translate" view. The browser keeps a draft: the .po as it was opened, and what was typed since."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, field

from printables._sheets import translation_check
from printables._sheets.building import lay_out
from printables._sheets.features import supported_features, with_samples
from printables._sheets.request import NAMES, Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.files import check_size
from printables._support.problems import SHORTFALLS, PrintablesError
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog, catalog_of
from printables._translation.coverage import coverage, to_do
from printables._translation.editing import (
    add_sheets,
    based_on,
    mark_as_checked,
    messages_for,
    new_file,
    remove_checked_mark,
    updated,
)
from printables._translation.language import language_for
from printables._translation.messages import Message
from printables._translation.page_messages import PAGES
from printables._translation.po import Entry
from printables._translation.po_reading import read_po
from printables._translation.po_writing import write_po
from printables._web.actions import previews
from printables._web.actions.fields import Fields
from printables._web.actions.messages import described, messages_reply
from printables._web.actions.session import Reply, Session, file_reply, problems_reply

_WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A group of messages, but a page of the score sheet and not a sheet of its own.
_SEATING_LIST = "seating-list"


class StartFields(Fields):
    tag: str
    copy: bool = False  # from the translation that the language, or its parent, has already


class DraftFields(Fields):
    label: str
    po: str = ""
    file: bytes | None = None  # from the translator's computer, in place of `po`
    edits: dict[str, list[str]] = field(default_factory=dict)
    reviewer: str = ""  # who has checked it
    unmark: bool = False  # it is no longer to say that it was checked
    more_sheets: tuple[Annotated[str, Meta(pattern=r"^[\w-]{1,100}\Z")], ...] = ()


class ImportFields(DraftFields, kw_only=True):
    workbook: bytes
    workbook_label: str


class CheckFields(DraftFields):
    sheet: str = "rules"
    trial: int = 0
    skip: tuple[str, ...] = ()  # the editions that have failed already


class PreviewFields(DraftFields):
    sheet: str = "rules"
    edition: str = "standard"
    paper: str | None = None
    large_print: bool = False
    sample: bool = False
    standard_only: bool = False  # the Giant's own messages are not counted
    advice: bool = True  # on what to shorten, which takes a while to work out
    view: previews.View = field(default_factory=previews.View)


def languages(_: Session, asked: Fields) -> Reply:
    from printables._translation.language_names import known_languages

    return {"languages": known_languages()}


def find(session: Session, asked: StartFields) -> Reply:
    """Name the language that was meant, and the translation that prints for it now."""
    catalogs, language = session.shop().catalogs, language_for(asked.tag)
    existing = (
        catalogs.for_tag(language.tag) if language.code != "en" and catalogs.nearest(language.tag) else None
    )
    return described(Catalog(language)) | {"existing": existing and described(existing)}


def start(session: Session, asked: StartFields) -> Reply:
    shop, language = session.shop(), language_for(asked.tag)
    if asked.copy:
        file = based_on(shop.catalogs.for_tag(language.tag), language, shop.messages)
    else:
        file = new_file(language, shop.messages, MAIN_SHEETS)
    return _opened(Catalog(language, file), shop.messages)


def open_draft(session: Session, asked: DraftFields) -> Reply:
    shop = session.shop()
    return _opened(_edited(asked, shop), shop.messages)


def po_file(session: Session, asked: DraftFields) -> Reply:
    catalog = _edited(asked, session.shop())
    assert catalog.file is not None
    return file_reply(write_po(catalog.file), f"{catalog.language.tag}.po", "text/x-gettext-translation")


def export_workbook(session: Session, asked: DraftFields) -> Reply:
    from printables._translation.review_workbook import workbook_of

    shop = session.shop()
    catalog = _edited(asked, shop)
    messages = shop.messages
    # A template may have gained a sentence since the draft was opened.
    current = Catalog(catalog.language, updated(catalog, messages)[0])
    workbook = workbook_of(current, messages_for(current, messages))
    return file_reply(workbook, f"{catalog.language.tag}-review.xlsx", _WORKBOOK_TYPE)


def import_workbook(session: Session, asked: ImportFields) -> Reply:
    from printables._translation.review_workbook import bring_back

    shop = session.shop()
    catalog = _edited(asked, shop)
    messages = shop.messages
    label = tidy(asked.workbook_label[: limits.NAME_CHARACTERS])
    imported = bring_back(check_size(asked.workbook, label, limits.TEXT_FILE_BYTES), label, catalog, messages)
    return _opened(catalog, messages) | {
        "changes": imported.changes,
        "warnings": list(map(str, imported.warnings)),
    }


def check_sheet(session: Session, asked: CheckFields) -> Reply:
    """Run one trial of a sheet at a time, so that nothing waits long behind it."""
    shop = session.shop()
    trials = translation_check.trials(asked.sheet, shop)
    request = trials[asked.trial % len(trials)]
    if request.edition in asked.skip:
        return {"trials": len(trials)}
    catalog = _edited(asked, shop)
    problems = translation_check.message_problems(catalog, shop)
    try:
        lay_out(request, shop, translation_check.without_faulty_messages(catalog, problems))
    except PrintablesError as error:
        form = {
            "edition": request.edition,
            "paper": request.paper,
            "largePrint": request.large_print,
            "sample": request.is_named,
        }
        return {"trials": len(trials), "problems": problems_reply(error.problems), "form": form}
    return {"trials": len(trials)}


def preview(session: Session, asked: PreviewFields) -> Reply:
    """Preview a draft. If the page cannot be made, still reply with the messages' problems."""
    shop = session.shop()
    catalog = _edited(asked, shop)
    problems = translation_check.message_problems(catalog, shop)
    faulty = {problem.place.message for problem in problems}
    counted = [one for one in shop.messages if one.edition != "giant" or not asked.standard_only]
    reply: Reply = {
        "coverage": coverage(catalog, counted),
        "toDo": {sheet: to_do(catalog, shop.messages, sheet, faulty) for sheet in _translatable_sheets(shop)},
        "faulty": sorted(faulty),
        "problems": problems_reply(problems),
        "remarks": problems_reply(translation_check.spelt_out(catalog, shop)),
    }
    if asked.sheet in PAGES and asked.sheet not in shop.sheet_names:
        return reply
    request, sound = _sheet_request(asked, shop), translation_check.without_faulty_messages(catalog, problems)
    try:
        layout = lay_out(request, shop, sound, advises=asked.advice)
    except PrintablesError as error:
        return reply | {"failed": True, "problems": problems_reply([*problems, *error.problems])}
    # What is still in English shows in the editor's own counts.
    warnings = [w for w in layout.warnings if w.kind not in SHORTFALLS]
    view = previews.View(page=len(layout.pages) - 1, pdf=asked.view.pdf)
    return reply | {
        "fullness": layout.fullness,
        "scale": layout.scale,
        "isUnfinished": any(warning.kind in SHORTFALLS for warning in layout.warnings),
        **previews.view_reply(layout, view if request.seating_list else asked.view, warnings, shop, session),
    }


def _translatable_sheets(shop: Shop) -> list[str]:
    return [sheet for sheet in shop.paper_sheets if any(sheet in message.sheets for message in shop.messages)]


def _sheet_request(asked: PreviewFields, shop: Shop) -> Request:
    request = Request(asked.sheet, edition=asked.edition, paper=asked.paper, large_print=asked.large_print)
    if asked.sheet == _SEATING_LIST:
        return with_samples(
            replace(request, sheet="score-sheet", seating_list=True), frozenset([NAMES, "games"])
        )
    return with_samples(request, supported_features(asked.sheet, shop)) if asked.sample else request


def _edited(asked: DraftFields, shop: Shop) -> Catalog:
    label, edits = tidy(asked.label[: limits.NAME_CHARACTERS]), asked.edits
    data = asked.po.encode() if asked.file is None else asked.file
    typed = "".join(form for forms in edits.values() for form in forms).encode()
    for part in (data, typed):
        check_size(part, label, limits.TEXT_FILE_BYTES, "locale")
    as_opened = shop.caches.drafts.get(data, lambda: read_po(data, label))
    catalog = catalog_of(as_opened.copy(), label)
    for source, forms in edits.items():
        if forms and (entry := catalog.entries.get(source)):
            entry.settle(forms)
        elif source and any(forms) and catalog.file:  # its English came after the file, and has gone again
            catalog.file.entries.append(Entry(source, source if forms[1:] else None, forms=forms))
    if catalog.file and (reviewer := tidy(asked.reviewer[: limits.NAME_CHARACTERS])):
        mark_as_checked(catalog.file, reviewer)
    if catalog.file and catalog.is_checked and asked.unmark:
        remove_checked_mark(catalog.file)
    add_sheets(catalog, asked.more_sheets)
    return catalog


def _opened(catalog: Catalog, messages: list[Message]) -> Reply:
    """Describe a catalog, brought up to date as by `translate update` so that each message has an entry."""
    file = updated(catalog, messages)[0]
    current = Catalog(catalog.language, file)
    groups = list(dict.fromkeys(sheet for message in messages for sheet in message.sheets))
    own = [sheet for sheet in groups if sheet in current.sheets] or groups
    return {
        "sheets": own,
        "otherSheets": [sheet for sheet in groups if sheet not in own],
        "po": write_po(file).decode(),
        "label": f"{catalog.language.tag}.po",
        **described(current),
        "messages": messages_reply(messages_for(current, messages), current),
    }

"""The "Translate" view. The browser keeps a draft: the .po as it was opened, and what was typed since."""

from dataclasses import replace

from msgspec import field

from printables._sheets import translation_check
from printables._sheets.building import lay_out
from printables._sheets.features import supported_features, with_samples
from printables._sheets.request import NAMES, Request
from printables._shop.shop import Shop
from printables._support import limits
from printables._support.files import check_size
from printables._support.problems import Kind, PrintablesError
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog, read_catalog
from printables._translation.coverage import coverage
from printables._translation.editing import new_file, updated
from printables._translation.language import language_for
from printables._translation.messages import Message
from printables._translation.po import FUZZY, write_po
from printables._web.actions import previews
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, file_reply, problems_reply

_SEATING_LIST = "seating-list"  # a group of messages, but a page of the cards and not a sheet of its own


class StartFields(Fields):
    tag: str
    copy: bool = False  # from the translation that the language has already


class DraftFields(Fields):
    label: str
    po: str = ""
    file: bytes | None = None  # from the translator's computer, in place of `po`
    edits: dict[str, list[str]] = field(default_factory=dict)


class PreviewFields(DraftFields):
    sheet: str = "rules"
    edition: str = "standard"
    paper: str | None = None
    sample: bool = False
    view: previews.View = field(default_factory=previews.View)


def start(session: Session, asked: StartFields) -> Reply:
    shop, language = session.shop(), language_for(asked.tag)
    if asked.copy and language.tag in shop.catalogs.paths:
        return _opened(shop.catalogs.for_tag(language.tag), shop.messages)
    return _opened(Catalog(language, new_file(language, shop.messages)), shop.messages)


def open_draft(session: Session, asked: DraftFields) -> Reply:
    return _opened(_edited(asked), session.shop().messages)


def po_file(_: Session, asked: DraftFields) -> Reply:
    catalog = _edited(asked)
    assert catalog.file is not None
    return file_reply(write_po(catalog.file), f"{catalog.language.tag}.po", "text/x-gettext-translation")


def preview(session: Session, asked: PreviewFields) -> Reply:
    """A page that cannot be made is no refusal here: the messages' problems are wanted all the more."""
    shop, catalog = session.shop(), _edited(asked)
    request, problems = _sheet_request(asked, shop), translation_check.message_problems(catalog, shop)
    reply: Reply = {"coverage": coverage(catalog, shop.messages)}
    try:
        layout = lay_out(request, shop, translation_check.without_faulty_messages(catalog, problems))
    except PrintablesError as error:
        return reply | {"failed": True, "problems": problems_reply([*problems, *error.problems])}
    # What is still in English shows in the editor's own counts.
    warnings = [
        warning for warning in layout.warnings if warning.kind not in (Kind.PRINTED_IN_ENGLISH, Kind.BEHIND)
    ]
    view = previews.View(page=len(layout.pages) - 1, pdf=asked.view.pdf)
    return reply | {
        "problems": problems_reply(problems),
        "fullness": layout.fullness,
        "scale": layout.scale,
        **previews.view_reply(layout, view if request.seating_list else asked.view, warnings, shop, session),
    }


def _sheet_request(asked: PreviewFields, shop: Shop) -> Request:
    request = Request(asked.sheet, asked.edition, asked.paper)
    if asked.sheet == _SEATING_LIST:
        return with_samples(replace(request, sheet="cards", seating_list=True), frozenset([NAMES]))
    return with_samples(request, supported_features(asked.sheet, shop)) if asked.sample else request


def _edited(asked: DraftFields) -> Catalog:
    label, edits = tidy(asked.label[: limits.NAME_CHARACTERS]), asked.edits
    data = asked.po.encode() if asked.file is None else asked.file
    typed = "".join(form for forms in edits.values() for form in forms).encode()
    for part in (data, typed):
        check_size(part, label, limits.TEXT_FILE_BYTES, "locale")
    catalog = read_catalog(data, label)
    for source, forms in edits.items():
        if forms and (entry := catalog.entries.get(source)):
            entry.forms, entry.previous = forms, []
            entry.flags = [flag for flag in entry.flags if flag != FUZZY]
    return catalog


def _opened(catalog: Catalog, messages: list[Message]) -> Reply:
    """Brought up to date as by `translate update`, so that every message has an entry to edit."""
    language, file = catalog.language, updated(catalog, messages)[0]
    entries = Catalog(language, file).entries
    return {
        "po": write_po(file).decode(),
        "label": f"{language.tag}.po",
        "tag": language.tag,
        "name": language.english_name,
        "direction": "rtl" if language.writing.right_to_left else "ltr",
        "countsByForm": catalog.counts_by_form,
        "messages": [
            {
                "source": message.source,
                "plural": message.plural,
                "sheets": message.sheets,
                "notes": message.notes[1:],  # the first only lists the sheets
                "comments": entry.comments,
                "forms": entry.forms,
                "fuzzy": FUZZY in entry.flags,
            }
            for message in messages
            for entry in [entries[message.source]]
        ],
    }

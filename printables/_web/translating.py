"""The "Translate" view. The browser keeps a draft: the .po as it was opened, and what was typed since."""

import re
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response

from printables._game.facts import GAME
from printables._guests import Guest
from printables._sheets import make_sheet, translation_check
from printables._sheets.request import FILLABLE_SHEETS, Request
from printables._shop.settings import Settings
from printables._support import limits
from printables._support.files import check_size
from printables._support.problems import PrintablesError
from printables._support.typed_text import tidy
from printables._translation.catalog import Catalog, catalog_for_tag, catalog_paths, read_catalog
from printables._translation.coverage import coverage
from printables._translation.editing import new_file, updated
from printables._translation.language import language_for
from printables._translation.messages import Message, all_messages
from printables._translation.po import FUZZY, write_po
from printables._web import proofs
from printables._web.disk import current_settings, templates_of
from printables._web.downloads import download
from printables._web.fields import Fields, Kind, from_base64, read_fields
from printables._web.options import request_from

routes = Blueprint("translating", __name__)

_DRAFT: dict[str, Kind] = {"po": str, "label": str, "edits": {str: [str]}}
_SEATING_LIST = "seating-list"  # a group of messages, but a page of the cards and not a sheet of its own
_SAMPLE_GUESTS = (Guest("Ada", "1"), Guest("Bo", "1"), Guest("Cy", "2"), Guest("Dee", "2"))
_SAMPLE_DATE = "2027-09-30"


@routes.post("/translation/start")
def start() -> dict[str, Any]:
    """With "copy", from the translation that the language has already."""
    fields = read_fields({"tag": str, "copy": bool}, "tag")
    settings, language = current_settings(), language_for(fields["tag"])
    folder, messages = settings.folders.get("translations"), all_messages(templates_of(settings))
    if fields.get("copy") and language.tag in catalog_paths(folder):
        return _opened(catalog_for_tag(language.tag, folder), messages)
    return _opened(Catalog(language, new_file(language, messages)), messages)


@routes.post("/translation/open")
def open_draft() -> dict[str, Any]:
    """A file from the translator's computer, or a draft that the browser kept."""
    fields = read_fields({**_DRAFT, "file": str}, "label")
    return _opened(_edited(fields), all_messages(templates_of(current_settings())))


@routes.post("/translation/po")
def po_file() -> Response:
    catalog = _edited(read_fields(_DRAFT, "po", "label"))
    assert catalog.file is not None
    return download(write_po(catalog.file), f"{catalog.language.tag}.po", "text/x-gettext-translation")


@routes.post("/translation/sheet")
def preview() -> dict[str, Any]:
    """A page that cannot be made is no refusal here: the messages' problems are wanted all the more."""
    choices: dict[str, Kind] = {"sheet": str, "edition": str, "sample": bool}
    fields = read_fields({**_DRAFT, **proofs.VIEW, **choices}, "po", "label", "sheet")
    with proofs.turn_to_work():
        settings, catalog, request = current_settings(), _edited(fields), _sheet_request(fields)
        messages = all_messages(templates_of(settings))
        problems = translation_check.message_problems(catalog, messages, settings)
        notes = [(problem.entry.source, problem.text) for problem in problems]
        reply: dict[str, Any] = {"coverage": coverage(catalog, messages), "problems": notes}
        try:
            return reply | _proof(request, settings, translation_check.without(catalog, problems), fields)
        except PrintablesError as error:
            general, by_message = _share_out(str(error), catalog)
            return reply | {"problems": notes + by_message, "failure": general}


def _proof(request: Request, settings: Settings, catalog: Catalog, fields: Fields) -> dict[str, Any]:
    warnings: list[str] = []
    sheet = make_sheet(request, settings, catalog, warnings.append)
    # What is still in English shows in the editor's own counts.
    others = [warning for warning in warnings if not warning.startswith(f"{catalog.label}:")]
    view = {**fields, "page": sheet.page_count - 1} if request.seating_list else fields
    return {"fullness": sheet.fullness, "scale": sheet.scale, **proofs.proof(sheet, view, others)}


def _sheet_request(fields: Fields) -> Request:
    request = request_from(fields)
    if request.sheet == _SEATING_LIST:
        return replace(request, sheet="cards", guests=_SAMPLE_GUESTS, seating_list=True)
    if fields.get("sample") and request.sheet in FILLABLE_SHEETS:
        return replace(request, guests=_SAMPLE_GUESTS, date=_SAMPLE_DATE, pennies=GAME.pennies)
    return request


def _share_out(problem: str, catalog: Catalog) -> tuple[str, list[tuple[str, str]]]:
    """The lines that name a place in the file go to that message, since the editor shows no line numbers."""
    sources = {catalog.place(entry): source for source, entry in catalog.entries.items()}
    general, by_message = [], []
    for line in problem.split("\n"):
        if (parts := re.fullmatch(r"(.*?, line \d+): (.*)", line)) and parts[1] in sources:
            by_message.append((sources[parts[1]], parts[2]))
        else:
            general.append(line)
    return "\n".join(
        general
    ) or "This sheet cannot be printed until the marked message is mended.", by_message


def _edited(fields: Fields) -> Catalog:
    label = tidy(fields["label"][: limits.NAME_CHARACTERS])
    data = from_base64(fields, "file") if "file" in fields else fields.get("po", "").encode()
    edits = fields.get("edits", {})
    typed = "".join(form for forms in edits.values() for form in forms).encode()
    for part in (data, typed):
        check_size(part, label, limits.TEXT_FILE_BYTES, "locale")
    catalog = read_catalog(data, label)
    for source, forms in edits.items():
        if forms and (entry := catalog.entries.get(source)):
            entry.forms, entry.previous = forms, []
            entry.flags = [flag for flag in entry.flags if flag != FUZZY]
    return catalog


def _opened(catalog: Catalog, messages: list[Message]) -> dict[str, Any]:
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

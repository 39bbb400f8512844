"""The server's routes. Only `/` and `/api/pdf` are for other programs to rely on."""

import threading
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    request,
    send_file,
    send_from_directory,
)
from werkzeug.exceptions import RequestEntityTooLarge

from printables._engine.text.font import Typeface
from printables._guests.roster import guests_named, shared_names
from printables._pdf_check.rendering import thumbnail
from printables._publish.page_markup import PAGE_FILES, page_html
from printables._sheets.building import make_sheet
from printables._sheets.request import Request
from printables._shop.shop import default_shop, open_shop_here
from printables._support import limits
from printables._support.desktop import open_for_viewing
from printables._support.problems import PrintablesError
from printables._web.actions import (
    VISITOR_ACTIONS,
    Action,
    choices,
    perform,
    shop,
    shop_history,
    shop_translations,
)
from printables._web.actions.fields import Fields, SheetFields, read_fields, request_from
from printables._web.actions.session import Reply, Session, problems_reply
from printables._web.server.downloads import download
from printables._web.server.guards import require_own_page
from printables._web.server.publisher import Publisher

SETTINGS_FILE = "PRINTABLES_SETTINGS_FILE"
PUBLISHER = "PRINTABLES_PUBLISHER"
LARGEST_BODY = 32 * limits.MEGABYTE  # room for the largest guest list, in base64

routes = Blueprint("routes", __name__)

_ACTIONS: dict[str, Action] = {
    **VISITOR_ACTIONS,
    "stamp": choices.stamp,
    "choices": choices.choices,
    "words": choices.words,
    "shop/open": shop.open_files,
    "shop/sheet": shop.preview,
    "shop/scan": shop.scan,
    "shop/trial": shop.try_publishing,
    "shop/history": shop_history.versions,
}
_WRITING_ACTIONS: dict[str, Action] = {
    "shop/save": shop.save,
    "shop/restore": shop_history.restore,
    "shop/last-good-settings": shop_history.restore_last_good_settings,
    "shop/settings-text": shop_history.save_settings_text,
    "shop/remove-translation": shop_translations.remove,
    "shop/add-translation": shop_translations.add,
}
# Stated here, since Windows' registry may call a script plain text, which a browser then refuses to run.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_DAY = 24 * 60 * 60
_working = threading.BoundedSemaphore(2)  # one preview, and one on its way out


class _PdfFields(SheetFields):
    names: Sequence[str] = ()


class _UploadedFields(Fields):
    publication: str


class _StartFields(Fields):
    may_drop: Sequence[str] = ()  # the languages that staff have agreed to delete


@routes.get("/")
def page() -> str:
    return page_html("/_page/files/")


@routes.post("/api/pdf")
def pdf() -> Response:
    asked = read_fields(_json_body(limits.GUEST_LIST_BYTES), _PdfFields)
    _stop_if_abandoned()
    guests = guests_named(asked.names)
    opened = _session().shop()
    catalog = opened.catalogs.for_tag(asked.locale or "en")  # unlike the command's, it can name no file
    sheet = make_sheet(request_from(asked, guests), opened, catalog, _stop_if_abandoned)
    warnings = map(str, [*shared_names(guests), *sheet.layout.warnings])
    return download(sheet.pdf, sheet.file_name, "application/pdf", warnings)


@routes.post("/_page/<path:name>")
def action(name: str) -> tuple[Reply, int]:
    if name in _WRITING_ACTIONS:
        require_own_page()
    wanted = _ACTIONS.get(name) or _WRITING_ACTIONS.get(name) or abort(404)
    body = _json_body(LARGEST_BODY)
    with _working:
        _stop_if_abandoned()  # while it waited for its turn
        try:
            return perform(wanted, body, _session()), 200
        except PrintablesError as error:
            return {"problems": problems_reply(error.problems)}, 400


@routes.post("/_page/publication/<any(start, state, reveal, uploaded):step>")
def publication(step: str) -> tuple[Reply, int]:
    require_own_page()
    publisher: Publisher = current_app.config[PUBLISHER]
    try:
        if step == "start":
            publisher.start(read_fields(_json_body(limits.MEGABYTE), _StartFields).may_drop)
        elif step == "uploaded":
            publisher.mark_uploaded(read_fields(_json_body(limits.MEGABYTE), _UploadedFields).publication)
        elif step == "reveal" and not open_for_viewing(publisher.status().folder.path):
            raise PrintablesError("The folder could not be opened from here. Find it by its name above.")
    except PrintablesError as error:
        return {"problems": problems_reply(error.problems)}, 400
    return publisher.state(), 200


@routes.get("/_page/publication.zip")
def published_zip() -> Response:
    publisher: Publisher = current_app.config[PUBLISHER]
    return download(publisher.status().as_zip(), "penny-drop-downloads.zip", "application/zip")


@routes.get("/_page/files/<path:name>")
def file(name: str) -> Response:
    if (media_type := _MEDIA_TYPES.get(PurePosixPath(name).suffix)) is None:
        abort(404)
    return send_from_directory(PAGE_FILES, name, mimetype=media_type)


@routes.get("/_page/files/fonts/<any(upright, italic):style>.ttf")
def font(style: str) -> Response:
    serif = default_shop().fonts.own.primary(Typeface("serif", 400, style == "italic"))
    return send_file(serif.path, "font/ttf", max_age=_DAY)


@routes.get("/_page/thumbnails/<sheet>.png")
def sheet_thumbnail(sheet: str) -> Response:
    opened = _session().shop()
    made = make_sheet(Request(sheet), opened, opened.catalogs.english)
    # The page puts the stamp in the address, so a kept one is never out of date.
    return Response(thumbnail(made.pdf), mimetype="image/png", headers={"Cache-Control": f"max-age={_DAY}"})


def _session() -> Session:
    settings_file: Path | None = current_app.config[SETTINGS_FILE]
    return Session(lambda: open_shop_here(settings_file), _stop_if_abandoned, settings_file)


def _stop_if_abandoned(_done: float = 0) -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(409, "Nobody is waiting for this any more.")


def _json_body(limit: int) -> bytes:
    """Read a JSON body. Forms are never parsed, since werkzeug spools them to disk."""
    if not request.is_json:
        abort(415, "Send JSON, with the header Content-Type: application/json.")
    request.max_content_length = limit
    try:
        return request.get_data(cache=False)
    except RequestEntityTooLarge:
        abort(413, f"The request is larger than the limit of {limit // limits.MEGABYTE} MB.")

"""The two routes that other programs may rely on."""

from flask import Blueprint, Response, render_template

from printables._game.facts import STARTING_PENNIES
from printables._guests.reading import guests_from_names
from printables._sheets import make_sheet
from printables._support import limits
from printables._web.disk import current_settings
from printables._web.downloads import download
from printables._web.fields import read_fields
from printables._web.options import SHEET_OPTIONS, catalog_from, request_from

routes = Blueprint("public", __name__)


@routes.get("/")
def page() -> str:
    return render_template("page.html", penny_choices=[(n, n) for n in STARTING_PENNIES], limits=limits)


@routes.post("/api/pdf")
def pdf() -> Response:
    fields = read_fields(
        {**SHEET_OPTIONS, "locale": str, "names": [str]}, "sheet", limit=limits.GUEST_LIST_BYTES
    )
    guest_list, settings = guests_from_names(fields.get("names", ())), current_settings()
    request, warnings = request_from(fields, guest_list.guests), list(guest_list.notes)
    sheet = make_sheet(request, settings, catalog_from(fields, settings), warnings.append)
    return download(sheet.pdf, sheet.file_name, "application/pdf", warnings)

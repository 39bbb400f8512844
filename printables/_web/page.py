"""What the page is made of: its files, and the choices that it offers."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort, send_file, send_from_directory

from printables._engine.markup.templates import BUILT_IN_SHEETS
from printables._engine.text.fonts import Typeface, primary_font
from printables._pdf_check.rendering import thumbnail
from printables._sheets import make_sheet
from printables._sheets.request import FILLABLE_SHEETS, LARGE_PRINT_SHEETS, Request
from printables._shop.settings import Settings, default_settings
from printables._support.files import resource
from printables._support.problems import PrintablesError
from printables._translation.catalog import Catalog, catalog_for_tag, catalog_paths
from printables._translation.language import ENGLISH
from printables._web import disk
from printables._web.shop import editable_values

routes = Blueprint("page", __name__)

# Stated here, since Windows' registry may call a script plain text, which a browser then refuses to run.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_DAY = 24 * 60 * 60


@routes.get("/files/<path:name>")
def file(name: str) -> Response:
    if (media_type := _MEDIA_TYPES.get(PurePosixPath(name).suffix)) is None:
        abort(404)
    return send_from_directory(resource("assets", "web"), name, mimetype=media_type)


@routes.get("/fonts/<any(upright, italic):style>.ttf")
def font(style: str) -> Response:
    return send_file(primary_font(Typeface("serif", 400, style == "italic")).path, "font/ttf", max_age=_DAY)


@routes.get("/thumbnails/<sheet>.png")
def sheet_thumbnail(sheet: str) -> Response:
    pdf = make_sheet(Request(sheet), disk.current_settings(), Catalog(ENGLISH), warn=lambda _: None).pdf
    # The page puts the stamp in the address, so a kept one is never out of date.
    return Response(thumbnail(pdf), mimetype="image/png", headers={"Cache-Control": f"max-age={_DAY}"})


@routes.get("/stamp")
def stamp() -> dict[str, Any]:
    return {"stamp": disk.stamp()}


@routes.get("/choices")
def choices() -> dict[str, Any]:
    """A broken file is reported beside the choices that remain, so that the page still opens."""
    before_reading = disk.stamp()
    problems: list[str] = []
    try:
        settings = disk.current_settings()
    except PrintablesError as error:
        settings, problems = default_settings(), [str(error)]
    languages = [
        {
            "tag": c.language.tag,
            "name": c.language.own_name,
            "english": c.language.english_name,
            "status": c.status,
        }
        for c in _catalogs(settings, problems)
    ]
    return {
        "stamp": before_reading,
        "problems": problems,
        "sheets": _sheets(settings),
        "languages": languages,
        "settings": editable_values(settings),
    }


def _sheets(settings: Settings) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "players": name in FILLABLE_SHEETS,
            "largePrint": name in LARGE_PRINT_SHEETS or name not in BUILT_IN_SHEETS,
        }
        for name in disk.templates_of(settings).sheet_names()
    ]


def _catalogs(settings: Settings, problems: list[str]) -> Iterator[Catalog]:
    yield Catalog(ENGLISH)
    folder, tags = settings.folders.get("translations"), []
    try:
        tags = [tag for tag in catalog_paths(folder) if tag != ENGLISH.tag]
    except PrintablesError as error:
        problems.append(str(error))
    for tag in tags:
        try:
            yield catalog_for_tag(tag, folder)
        except PrintablesError as error:
            problems.append(str(error))

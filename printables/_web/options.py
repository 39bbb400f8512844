"""The command's options, as a request names them."""

from printables._guests import Guest
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._translation.catalog import Catalog, catalog_for_tag
from printables._web.fields import Fields, Kind

SHEET_OPTIONS: dict[str, Kind] = {
    "sheet": str,
    "edition": str,
    "paper": str,
    "large-print": bool,
    "fillable": bool,
    "title": str,
    "date": str,
    "pennies": int,
    "table-size": int,
    "seating-list": bool,
    "blank-unprintable": bool,
}


def request_from(fields: Fields, guests: tuple[Guest, ...] = ()) -> Request:
    chosen = {key.replace("-", "_"): fields[key] for key in SHEET_OPTIONS if key in fields}
    chosen |= {key: chosen[key].lower() for key in ("edition", "paper") if key in chosen}
    return Request(guests=guests, **chosen)


def catalog_from(fields: Fields, settings: Settings) -> Catalog:
    """By its tag alone: unlike the command's --locale, a request's can name no file."""
    return catalog_for_tag(fields.get("locale") or "en", settings.folders.get("translations"))

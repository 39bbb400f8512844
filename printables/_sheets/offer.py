"""What the page offers: a shop's sheets, and some languages."""

from collections.abc import Iterable
from typing import Any

from printables._sheets.features import supported_features
from printables._shop.shop import Shop
from printables._support.problems import Problems
from printables._translation.catalog import Catalog


def offer(shop: Shop, catalogs: Iterable[Catalog], problems: Problems) -> dict[str, Any]:
    """A sheet that cannot be read is left out, and noted in `problems`."""
    sheets: list[dict[str, Any]] = []
    pieces: list[dict[str, Any]] = []
    for name in shop.sheet_names:
        with problems.gathering():
            listing = pieces if shop.is_piece(name) else sheets
            listing.append({"name": name, "features": sorted(supported_features(name, shop))})
    languages = [
        {
            "tag": catalog.language.tag,
            "name": catalog.language.own_name,
            "english": catalog.language.english_name,
            "status": catalog.status,
            "isModelTranslated": catalog.is_model_translated,
            "paper": shop.settings.text("paper", catalog.tags),
        }
        for catalog in catalogs
    ]
    return {"sheets": sheets, "pieces": pieces, "languages": languages, "paper": shop.settings.text("paper")}

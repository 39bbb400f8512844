"""Which paper a sheet is on."""

from printables._sheets.request import Request
from printables._shop.shop import Shop
from printables._translation.catalog import Catalog


def paper_for(request: Request, shop: Shop, catalog: Catalog) -> str:
    """The one asked for, or else the shop's for that language."""
    return request.paper or shop.settings.text("paper", catalog.tags)

"""What a PDF is saved as."""

from printables._sheets.paper import paper_for
from printables._sheets.request import Request
from printables._shop.shop import Shop
from printables._translation.catalog import Catalog


def file_name_for(request: Request, shop: Shop, catalog: Catalog) -> str:
    paper = None if shop.is_piece(request.sheet) else paper_for(request, shop, catalog)
    return file_name_on(request, paper, catalog.language.tag)


def file_name_on(request: Request, paper: str | None, language_tag: str) -> str:
    """For a caller that knows the paper. A piece is on none."""
    marks = {
        "giant": request.edition == "giant",
        "a4": paper == "a4",
        "large-print": request.large_print,
        "fillable": request.fillable,
        "named": request.is_named,
        language_tag: language_tag != "en",
    }
    words = ["penny-drop", request.sheet, *(mark for mark, applies in marks.items() if applies)]
    return f"{'-'.join(words)}.pdf"

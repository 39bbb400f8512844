"""What a PDF is saved as."""

from printables._sheets.composing import Composer
from printables._sheets.paper import paper_for
from printables._sheets.request import Request
from printables._shop.blank_names import marks_in
from printables._shop.shop import Shop
from printables._translation.catalog import Catalog


def file_name_for(request: Request, shop: Shop, catalog: Catalog) -> str:
    if not shop.is_piece(request.sheet):
        return file_name_on(request, paper_for(request, shop, catalog), catalog.language.tag)
    is_usual = not request.size or request.size == _usual_size(request, shop, catalog)
    return file_name_on(request, None if is_usual else request.size, catalog.language.tag)


def _usual_size(request: Request, shop: Shop, catalog: Catalog) -> str:
    return Composer(request.without({"size"}), shop, catalog).sheet().attributes.get("size", "")


def file_name_on(request: Request, paper_or_size: str | None, language_tag: str) -> str:
    marks = {
        "giant": request.edition == "giant",
        paper_or_size: paper_or_size != "letter",
        "large-print": request.large_print,
        "fillable": request.fillable,
        "named": request.is_named,
        language_tag: language_tag != "en",
    }
    words = ["penny-drop", request.sheet, *(mark for mark, applies in marks.items() if mark and applies)]
    return f"{'-'.join(words)}.pdf"


def blank_saved_as(name: str, shop: Shop) -> tuple[Request, str] | None:
    """Return the request and the language's tag of the blank sheet that has this name, if one has."""
    for sheet in sorted(shop.sheet_names, key=len, reverse=True):
        marks = marks_in(name, sheet)
        if not marks:
            continue
        paper = "a4" if marks["a4"] else "letter"
        request = Request(
            sheet,
            edition="giant" if marks["giant"] else "standard",
            paper=None if shop.is_piece(sheet) else paper,
            size=marks["size"] or "",
            large_print=bool(marks["large_print"]),
            fillable=bool(marks["fillable"]),
        )
        return request, marks["tag"] or "en"
    return None

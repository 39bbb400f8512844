"""Previews. Nothing is kept between them: the page asks again for another page, or for the PDF."""

from collections.abc import Iterable

from printables._engine.svg import page_svg
from printables._sheets.building import LaidOutSheet, finish
from printables._shop.shop import Shop
from printables._support.problems import Problem
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, file_reply, problems_reply


class View(Fields):
    page: int = 0
    glimpse: bool = False  # that page alone will do
    pdf: bool = False  # the file, in place of a picture
    only_pages: tuple[int, ...] = ()  # of the file


def view_reply(
    layout: LaidOutSheet, view: View, warnings: Iterable[Problem], shop: Shop, session: Session
) -> Reply:
    if view.only_pages:
        wanted = set(view.only_pages)
        pages = [page for number, page in enumerate(layout.pages) if number in wanted] or layout.pages
        layout = layout._replace(pages=pages, file_name=layout.file_name.replace(".pdf", "-changes.pdf"))
    if view.pdf:
        return file_reply(finish(layout, shop, session.progress).pdf, layout.file_name, "application/pdf")
    return {
        "pages": len(layout.pages),
        "warnings": problems_reply(warnings),
        **picture(layout, min(max(view.page, 0), len(layout.pages) - 1), shop),
    }


def picture(layout: LaidOutSheet, page: int, shop: Shop) -> Reply:
    return {"title": layout.title, "page": page, "svg": page_svg(layout.pages[page], shop.caches.svg_art)}

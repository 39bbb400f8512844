"""The rules and the strategy sheet as web pages, for whoever scans a code at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from printables._engine.html.page import sheet_html
from printables._engine.layout.text import SERIF_SCRIPTS
from printables._publish.download_page import link_colour, page_name, page_with_fonts, usual_paper
from printables._publish.embedding import logo_address, picture_address
from printables._publish.manifest import Download
from printables._publish.page_words import Speaker
from printables._sheets.composing import Composer
from printables._sheets.file_names import file_name_on
from printables._sheets.request import Request
from printables._shop.built_in import WEB_SHEETS
from printables._shop.shop import Shop
from printables._support.archives import Files
from printables._support.web_addresses import scannable
from printables._translation.catalog import Catalog
from printables._translation.page_messages import DOWNLOAD_PAGE

_LIST_NUMBERS = "0123456789."


class WebPages(NamedTuple):
    listed: list[Download]
    files: Files


class _Source(NamedTuple):
    catalog: Catalog
    pdf: Download


def web_pages(shop: Shop, catalogs: Sequence[Catalog], downloads: Sequence[Download]) -> WebPages:
    sources = {} if shop.settings.takes_single_files else _sources(shop, catalogs, downloads)
    logo = logo_address(shop.logo.bitmap) if shop.logo else ""
    pages = WebPages([], {})
    for name in sources:
        listing, pages.files[name] = _page(name, sources, shop, logo)
        pages.listed.append(listing)
    return pages


def _sources(shop: Shop, catalogs: Sequence[Catalog], downloads: Sequence[Download]) -> dict[str, _Source]:
    """By each page's name. Its PDF is the plainest, on its readers' paper."""
    sources: dict[str, _Source] = {}
    for catalog in catalogs:
        tag, paper = catalog.language.tag, usual_paper(catalog, shop.settings)
        own = [one for one in downloads if one.locale == tag and one.sheet in WEB_SHEETS]
        for pdf in sorted(own, key=lambda one: (one.large_print, one.fillable, one.paper != paper)):
            pdf_name = file_name_on(Request(pdf.sheet, edition=pdf.edition), None, tag)
            name = pdf_name.removeprefix("penny-drop-").removesuffix(".pdf") + ".html"
            sources.setdefault(name, _Source(catalog, pdf))
    return sources


def _page(name: str, sources: dict[str, _Source], shop: Shop, logo: str) -> tuple[Download, bytes]:
    catalog, pdf = sources[name]
    composer = Composer(Request(pdf.sheet, edition=pdf.edition), shop, catalog)
    sheet = sheet_html(composer.sheet(), composer.context, logo)
    languages = [
        (other.catalog.language, path)
        for path, other in sources.items()
        if (other.pdf.sheet, other.pdf.edition) == (pdf.sheet, pdf.edition)
    ]
    has_serifs = catalog.language.writing.script in SERIF_SCRIPTS
    names = {
        "_": Speaker(shop, catalog, DOWNLOAD_PAGE).say,
        "catalog": catalog,
        "pdf": pdf,
        "index": page_name(catalog.language.tag),
        "languages": languages,
        "body": Markup(sheet.body),
        "css": Markup(sheet.css),
        "has_serifs": has_serifs,
        "accent": link_colour(shop.settings),
        "line": shop.colours["line"].hex,
        "emblem": picture_address("emblem.svg"),
    }
    page = page_with_fonts("web-page.html", names, shop, _LIST_NUMBERS, sheet.italic_text)
    links = {key: scannable(link) for key, link in shop.settings.links_for(catalog.tags).items() if link}
    listing = Download(
        path=name,
        sheet=pdf.sheet,
        edition=pdf.edition,
        locale=pdf.locale,
        title=pdf.title,
        translation_status=pdf.translation_status,
        behind=pdf.behind,
        links={key: address for key, address in links.items() if address in sheet.addresses},
    )
    return listing.holding(page), page

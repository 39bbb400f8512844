"""The static pages that list the downloads, one for each language, and the snippet for a site builder."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printables._game.facts import GAME
from printables._publish.embedding import embedded_fonts, picture_address
from printables._publish.manifest import SIGNATURE, Download
from printables._publish.page_words import Speaker
from printables._sheets.features import supported_features
from printables._sheets.request import NAMES
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.settings import Settings
from printables._shop.shop import Shop
from printables._support.archives import Files
from printables._support.files import resource
from printables._support.web_addresses import scannable, shown
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH
from printables._translation.page_messages import DOWNLOAD_PAGE

INDEX = "index.html"
_MOST_SNIPPET_BYTES = 64_000  # that a page on Shopify takes

# From CLDR's paper sizes. Readers of these languages live on both sides, so the shop's own paper leads.
_LETTER_REGIONS = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
_LETTER_LANGUAGES = ("en", "es", "fil")


def page_name(tag: str) -> str:
    return INDEX if tag == ENGLISH.tag else f"index-{tag}.html"


def usual_paper(catalog: Catalog, settings: Settings) -> str:
    """Return the shop's choice for that language, or else A4 where its readers use that."""
    has_its_own = settings.own_value("paper", catalog.tags)
    regions = [part for part in catalog.language.tag.split("-") if part.isupper()]
    may_use_letter = regions[0] in _LETTER_REGIONS if regions else catalog.language.code in _LETTER_LANGUAGES
    return settings.text("paper", catalog.tags) if has_its_own or may_use_letter else "a4"


def link_colour(settings: Settings) -> str:
    return settings.accent.readable_on_white.hex


def download_pages(
    shop: Shop,
    catalogs: Sequence[Catalog],
    downloads: Sequence[Download],
    web_pages: Sequence[Download],
    has_maker: bool,
) -> Files:
    settings, pages, shelves = shop.settings, dict[str, bytes](), []
    shared = {
        "languages": [(catalog.language, page_name(catalog.language.tag)) for catalog in catalogs],
        "named_sheets": [s for s in shop.paper_sheets if has_maker and NAMES in supported_features(s, shop)],
        "accent": link_colour(settings),
        "year": str(GAME.year),
        "emblem": picture_address("emblem.svg"),
        "dovetail": picture_address("dovetail.svg"),
    }
    for catalog in catalogs:
        own = [download for download in downloads if download.locale == catalog.language.tag]
        usual = "standard", usual_paper(catalog, settings)
        own.sort(
            key=lambda d: (
                shop.sheet_names.index(d.sheet),
                d.edition != usual[0],
                d.paper != usual[1],
                d.large_print,
                d.fillable,
            )
        )
        first_of = {download.sheet: download for download in reversed(own)}
        plainest = [download for download in own if first_of[download.sheet] is download]
        own_pages = [page for page in web_pages if page.locale == catalog.language.tag]
        page_of = {(page.sheet, page.edition): page for page in own_pages}
        signature = settings.signature_in(catalog)
        shelf = {
            "_": Speaker(shop, catalog, DOWNLOAD_PAGE).say,
            "catalog": catalog,
            "downloads": own,
            "web_pages": own_pages,
            "to_read": [(page, one) for one in plainest if (page := page_of.get((one.sheet, one.edition)))],
            "footer": settings.text("shop.footer", catalog.tags),
            "main": [first_of[sheet] for sheet in MAIN_SHEETS if sheet in first_of],
            "more": [download for download in plainest if download.sheet not in MAIN_SHEETS],
            "shop_name": signature.name or shown(signature.link),
            "shop_address": signature.link and scannable(signature.link),
        }
        if not settings.takes_single_files:
            pages[page_name(catalog.language.tag)] = page_with_fonts(
                "download-page.html", shared | shelf, shop
            )
        shelves.append(shelf)
    if pages:
        pages.setdefault(INDEX, next(iter(pages.values())))  # a shop may publish no English
    if base_url := settings.text("publish.base_url"):
        elsewhere = settings.text("publish.maker_url") if settings.takes_single_files else ""
        pages |= _snippets(shelves, shared | {"base": base_url, "maker_elsewhere": elsewhere})
    return pages


def _snippets(shelves: Sequence[Mapping[str, Any]], values: Mapping[str, Any]) -> Files:
    """Write the links to paste. Languages that one page of a site cannot hold go on to another file."""
    template = _environment().get_template("snippet.html")
    opening = b"<!-- " + SIGNATURE + b" -->\n"
    parts = [opening]
    for shelf in shelves:
        links = template.render(**values, **shelf).encode() + b"\n"
        if len(parts[-1]) + len(links) > _MOST_SNIPPET_BYTES:
            parts.append(opening)
        parts[-1] += links
    names = ["snippet.html", *(f"snippet-{number}.html" for number in range(2, len(parts) + 1))]
    return dict(zip(names, parts, strict=True))


def page_with_fonts(
    name: str, values: Mapping[str, Any], shop: Shop, unwritten: str = "", italic_text: str | None = None
) -> bytes:
    """Render a page twice: first to learn its letters. `unwritten` are those that the browser adds."""
    template = _environment().get_template(name)
    text = Markup(template.render(**values, fonts={}).partition("</style>")[2]).striptags() + unwritten
    fonts = embedded_fonts(shop, text, text if italic_text is None else italic_text)
    return template.render(**values, fonts=fonts).encode()


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(resource("assets", "downloads"))
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )

"""The static pages that list the downloads, one for each language, and the snippet for a site builder."""

import base64
from collections.abc import Sequence
from functools import cache

import uharfbuzz as hb
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printables._engine.colours import INK
from printables._engine.text.font import Typeface
from printables._game.facts import GAME
from printables._publish.manifest import Download
from printables._publish.page_words import Speaker
from printables._sheets.features import supported_features
from printables._sheets.request import NAMES
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.settings import Publishing, Settings
from printables._shop.shop import Shop
from printables._support.archives import Files
from printables._support.files import resource
from printables._support.web_addresses import scannable
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH
from printables._translation.page_messages import DOWNLOAD_PAGE

INDEX = "index.html"
SNIPPET = "snippet.html"

# From CLDR's paper sizes. Readers of these languages live on both sides, so the shop's own paper leads.
_LETTER_REGIONS = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
_LETTER_LANGUAGES = ("en", "es", "fil")
_FACES = {
    "upright": Typeface("serif", 400, False),
    "bold": Typeface("serif", 700, False),
    "italic": Typeface("serif", 400, True),
}


def page_name(tag: str) -> str:
    return INDEX if tag == ENGLISH.tag else f"index-{tag}.html"


def usual_paper(catalog: Catalog, settings: Settings) -> str:
    """The shop's choice for that language, or else A4 where its readers use that."""
    has_its_own = any(tag in settings.language_papers for tag in catalog.tags)
    regions = [part for part in catalog.language.tag.split("-") if part.isupper()]
    may_use_letter = regions[0] in _LETTER_REGIONS if regions else catalog.language.code in _LETTER_LANGUAGES
    return settings.paper_in(catalog) if has_its_own or may_use_letter else "a4"


def download_pages(
    shop: Shop, catalogs: Sequence[Catalog], downloads: Sequence[Download], wanted: Publishing
) -> Files:
    settings, pages, shelves = shop.settings, dict[str, bytes](), []
    accent = settings.accent if settings.accent.is_readable_on_white else INK
    shared = {
        "languages": [(catalog.language, page_name(catalog.language.tag)) for catalog in catalogs],
        "named_sheets": [
            s for s in shop.sheet_names if wanted.maker and NAMES in supported_features(s, shop)
        ],
        "settings": settings,
        "accent": accent.hex,
        "year": str(GAME.year),
        "emblem": _data_address("emblem.svg"),
        "dovetail": _data_address("dovetail.svg"),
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
        shelf = {
            "_": Speaker(shop, catalog, DOWNLOAD_PAGE).say,
            "catalog": catalog,
            "downloads": own,
            "footer": settings.footer_in(catalog),
            "main": [first_of[sheet] for sheet in MAIN_SHEETS if sheet in first_of],
            "shop_address": scannable(settings.links_in(catalog)["shop"]),
        }
        template = _environment().get_template("download-page.html")
        text = Markup(template.render(**shared, **shelf, fonts={}).partition("</style>")[2]).striptags()
        fonts = {name: _embedded_font(shop, face, text) for name, face in _FACES.items()}
        pages[page_name(catalog.language.tag)] = template.render(**shared, **shelf, fonts=fonts).encode()
        shelves.append(shelf)
    pages.setdefault(INDEX, next(iter(pages.values())))  # a shop may publish no English
    if wanted.base_url:
        snippet = _environment().get_template("snippet.html")
        pages[SNIPPET] = snippet.render(**shared, shelves=shelves, base=wanted.base_url).encode(
            "ascii", "xmlcharrefreplace"
        )
    return pages


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(resource("assets", "downloads"))
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def _data_address(picture: str) -> str:
    data = resource("assets", "web", "pictures", picture).read_bytes()
    return f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"


def _embedded_font(shop: Shop, typeface: Typeface, text: str) -> str:
    """Just the page's letters, inside the page, since many sites take only single files."""
    face = hb.Face(hb.Blob.from_file_path(str(shop.fonts.own.primary(typeface).path)))
    request = hb.SubsetInput()
    request.unicode_set.update(set(map(ord, text)))
    request.layout_feature_tag_set.add(int.from_bytes(b"lnum"))
    request.pin_axis_location(face, "wght", typeface.weight)
    request.flags = hb.SubsetFlags.NO_HINTING
    return base64.b64encode(hb.subset(face, request).blob.data).decode()

"""The static page that lists the downloads."""

from collections.abc import Sequence
from itertools import groupby

from jinja2 import Environment, StrictUndefined

from printables._engine.colours import INK
from printables._publish.manifest import Download
from printables._shop.settings import Settings
from printables._support.files import resource
from printables._support.web_addresses import scannable
from printables._translation.language import language_for

NAME = "index.html"
SIGNATURE = b'<meta name="generator" content="Penny Drop Printables">'


def index_page(downloads: Sequence[Download], settings: Settings, named_sheets: Sequence[str]) -> bytes:
    """`downloads` come grouped by language, English first. `named_sheets` lead to the maker."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(resource("assets", "download-page.html").read_text(encoding="utf-8"))
    accent = settings.accent if settings.accent.is_readable_on_white else INK
    return template.render(
        languages=[(language_for(tag), list(own)) for tag, own in groupby(downloads, lambda d: d.locale)],
        named_sheets=named_sheets,
        shop_name=settings.shop_name,
        shop_address=scannable(settings.links["shop"]),
        accent=accent.hex,
    ).encode()

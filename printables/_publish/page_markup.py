"""The web page's HTML, which `printables serve` and the maker share."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printables._guests.reading.options import READING_OPTIONS
from printables._sheets.request import OPTIONS
from printables._shop.declared_settings import SETTINGS
from printables._support import limits
from printables._support.files import resource
from printables._support.phrasing import option_name
from printables._support.version import __version__

PAGE_FILES = resource("assets", "web")


def _script(name: str) -> Markup:
    return Markup((PAGE_FILES / "scripts" / name).read_text(encoding="utf-8"))


def page_html(files_at: str, maker: dict[str, Any] | None = None) -> str:
    """`files_at` is where its scripts, styles and pictures are. `maker` is what the maker is told."""
    environment = Environment(
        loader=FileSystemLoader(PAGE_FILES / "markup"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    reading_options = {
        option_name(keyword): {"role": option.role, "unset": option.unset}
        for keyword, option in READING_OPTIONS.items()
    }
    return environment.get_template("page.html").render(
        _=str,
        script=_script,
        options=OPTIONS,
        settings=SETTINGS,
        reading_options=reading_options,
        limits=limits,
        version=__version__,
        files=files_at,
        maker=maker,
    )

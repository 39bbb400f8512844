"""An SVG logo as pixels, drawn from its own file alone."""

from xml.etree import ElementTree

import resvg_py

from printables._engine.text.own_fonts import SANS, SERIF
from printables._support.platform import platform
from printables._support.problems import PrintablesError

_PIXELS = 3000  # leaves enough once wide margins are trimmed
_EMBEDDED = ("#", "data:image/png", "data:image/jp")  # an embedded SVG could name a file in its turn


def svg_as_png(data: bytes, label: str) -> tuple[bytes, list[str]]:
    """With what the shop should know about the result."""
    try:
        root = ElementTree.fromstring(data)
        for element in root.iter():
            links = (value for name, value in element.items() if name.rpartition("}")[2] == "href")
            if not element.tag.endswith("}a") and not all(
                link.strip().startswith(_EMBEDDED) for link in links
            ):
                text = f"{label} links to another file, which is not read. Embed its pictures, or use a PNG."
                raise PrintablesError(text, option="shop.logo")
        fonts = (platform.font_file(*font, "") for font in (SANS, SERIF))
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),  # just what was checked
            width=_PIXELS,
            height=_PIXELS,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(found[0]) for found in fonts if found],
            font_family="Noto Sans",
            sans_serif_family="Noto Sans",
            serif_family="Vollkorn",
        )
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        text = f"{label} is not a whole SVG picture. Save it again as a plain SVG, or as a PNG."
        raise PrintablesError(text, option="shop.logo") from None
    has_text = any(element.tag.rpartition("}")[2] == "text" for element in root.iter())
    lettering = (
        f"The lettering in {label} prints in our fonts, not its own. Save it with the text as outlines."
    )
    return bytes(png), [lettering] * has_text

"""An SVG logo as pixels, drawn from its own file alone."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from printables._engine.text.font import Font, Typeface
from printables._engine.text.own_fonts import OwnFonts
from printables._support import limits
from printables._support.phrasing import quote
from printables._support.platform import platform
from printables._support.problems import PrintablesError
from printables._support.text_files import decode

_PIXELS = 3000  # leaves enough once wide margins are trimmed
_FILTERED_PIXELS = 900  # a shadow's time goes with the area
_SECONDS = 8
_MEMORY = 700 * limits.MEGABYTE
_EMBEDDED = re.compile("data:im(?:g|age)/(png|jpe?g)")  # an embedded SVG could name a file in its turn
_NEW_COLOUR = r"(?:color|(?:ok)?l(?:ab|ch))\([^)]*\)"
_AFTER_FALLBACK = re.compile(rf"((?<![\w-])([\w-]{{1,30}})\s*:[^;{{}}]{{1,60}});\s*\2\s*:\s*{_NEW_COLOUR}")
_UNDRAWN = re.compile(r"\b(var|color|color-mix|light-dark|hwb|(?:ok)?l(?:ab|ch))\(")
_COLOUR_ATTRIBUTES = ("fill", "stroke", "color", "stop-color", "flood-color")


class DrawnSvg(NamedTuple):
    png: bytes
    doubts: list[str]  # what the shop should know about the result


def draw_svg(data: bytes, label: str) -> DrawnSvg:
    own_fonts = OwnFonts()
    fonts = [own_fonts.primary(Typeface(family, 400, False)) for family in ("sans", "serif")]
    try:
        root = fromstring(decode(data, label).text.lstrip())
        for element in root.iter():
            _keep_only_embedded(element, label)
            _use_fallback_colours(element)
        job = json.dumps([tostring(root, encoding="unicode"), [str(font.path) for font in fonts]])
    except (ParseError, ValueError, RecursionError):
        raise _not_whole(label) from None
    if undrawn := list(dict.fromkeys(_undrawn(root, fonts))):
        raise _refusal(
            f"Part of {label} would print black or not at all: we cannot draw {', '.join(undrawn[:4])}. "
            "Save the logo as a PNG."
        )
    has_filters = any(_name(element.tag) == "filter" for element in root.iter())
    png = _drawn(job, _FILTERED_PIXELS if has_filters else _PIXELS, label)
    doubts = []
    if _lettering(root):
        doubts.append(
            f"The lettering in {label} prints in our fonts, not its own. Save it with the text as outlines."
        )
    return DrawnSvg(png, doubts)


def _drawn(job: str, pixels: int, label: str) -> bytes:
    script = Path(__file__).with_name("svg_worker.py")
    try:
        png = platform.run_apart(script, [pixels], job.encode(), _SECONDS, _MEMORY)
    except TimeoutError:
        raise _refusal(f"{label} has effects that take too long to draw. Save the logo as a PNG.") from None
    except MemoryError:
        raise _refusal(f"{label} is too large to draw. Save it as a PNG about 1,000 pixels wide.") from None
    if not png:
        raise _not_whole(label)
    return png


def _keep_only_embedded(element: Element, label: str) -> None:
    for name, value in element.items():
        link = value.strip()
        if _name(name) != "href" or _name(element.tag) == "a" or link.startswith("#"):
            continue
        if not (embedded := _EMBEDDED.match(link)):
            raise _refusal(
                f"{label} links to another file, which is not read. Embed its pictures, or use a PNG."
            )
        element.set(name, f"data:image/{embedded[1]}{link[embedded.end() :]}")


def _use_fallback_colours(element: Element) -> None:
    """resvg draws a colour that it does not know as black, where a browser would take the one before."""
    if _name(element.tag) == "style":
        element.text = _AFTER_FALLBACK.sub(r"\1", element.text or "")
    if style := element.get("style"):
        style = _AFTER_FALLBACK.sub(r"\1", style)
        for name in _COLOUR_ATTRIBUTES:
            if name in element.attrib:
                style = re.sub(rf"(?<![\w-]){name}\s*:\s*{_NEW_COLOUR};?", "", style)
        element.set("style", style)


def _undrawn(root: Element, fonts: list[Font]) -> Iterator[str]:
    for element in root.iter():
        styles = [element.get(name, "") for name in ("style", *_COLOUR_ATTRIBUTES)]
        if _name(element.tag) == "style":
            styles.append(element.text or "")
        for function in _UNDRAWN.findall(" ".join(styles)):
            yield f"colours written as {function}()"
        # In a <switch>, as Illustrator writes it, the drawing itself comes next.
        if _name(element.tag) != "switch" and any(_name(child.tag) == "foreignObject" for child in element):
            yield "an effect that needs a browser, such as an angular gradient"
    for character in dict.fromkeys(_lettering(root)):
        if not any(font.covers(character) for font in fonts):
            yield f"the character {quote(character)}"


def _lettering(root: Element) -> str:
    texts = (element for element in root.iter() if _name(element.tag) == "text")
    return "".join("".join(piece.split()) for text in texts for piece in text.itertext())


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _not_whole(label: str) -> PrintablesError:
    return _refusal(f"{label} is not a whole SVG picture. Save it again as a plain SVG, or as a PNG.")


def _refusal(text: str) -> PrintablesError:
    return PrintablesError(text, option="shop.logo")

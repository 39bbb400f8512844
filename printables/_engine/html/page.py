"""A blank sheet's elements as HTML and the CSS that they need."""

import re
from collections.abc import Iterator
from html import escape
from itertools import count, groupby
from typing import NamedTuple

from printables._engine.html import css
from printables._engine.html.pictures import picture_html
from printables._engine.layout.context import LayoutContext
from printables._engine.layout.links import address_of
from printables._engine.layout.tables import heading_rows
from printables._engine.markup.elements import Element
from printables._engine.text.binding import with_no_break_spaces
from printables._support.web_addresses import shown

_DIVS = ("sheet", "side", "header", "footer", "column", "row")
_NOT_ON_SCREEN = ("title", "field", "value", "ruler", "fold")
_BLANKS = re.compile("[ \t\r\n]+")


class Html(NamedTuple):
    """The page around it sets --accent, --line, --serif, --sans, --italic, and --air for the leading."""

    body: str
    css: str
    addresses: list[str]
    italic_text: str


def sheet_html(sheet: Element, context: LayoutContext, logo_address: str) -> Html:
    writer = _Writer(context, logo_address)
    body = writer.element(sheet, None)
    rules = "".join(f".sheet .{name}{{{rule}}}\n" for rule, name in writer.classes.items())
    italic = (one for one in sheet.walk() if one.tag == "i" or (one.is_text and one.style.italic))
    italic_text = " ".join(element.plain_text for element in italic)
    return Html(f'<div class="sheet">{body}</div>', css.BASE + rules, writer.addresses, italic_text)


def _is_shown(element: Element) -> bool:
    """Say whether an element belongs on a web page, which has no players and no page numbers."""
    is_about_a_copy = element.tag not in ("th", "td") and element.is_text and element.value_names
    return not (element.tag in _NOT_ON_SCREEN or element.style.print_only or is_about_a_copy)


class _Writer:
    def __init__(self, context: LayoutContext, logo_address: str) -> None:
        self._context, self._logo_address = context, logo_address
        self._language = context.writing.tag.partition("-")[0]
        self._picture_numbers = count()
        self._column_heads: set[Element] = set()
        self.classes: dict[str, str] = {}  # by their declarations
        self.addresses: list[str] = []

    def element(self, element: Element, parent: Element | None) -> str:
        if element.tag in ("b", "i"):
            return f"<{element.tag}>{self._content(element)}</{element.tag}>"
        if element.tag == "qr":
            return self._link(element, escape(shown(address_of(element))), "code")
        if element.is_picture:
            placing = "" if parent and parent.is_row else css.MARGINS[element.style.align]
            return picture_html(
                element, self._context, self._logo_address, next(self._picture_numbers), placing
            )
        if element.tag == "table":
            self._column_heads.update(cell for row in heading_rows(element) for cell in row.elements)
        content = self._content(element)
        if not content.strip() and element.tag not in ("th", "td"):
            return ""
        if "href" in element.attributes:
            content = self._link(element, content)
        tag = "div" if element.tag in _DIVS else element.tag
        rule = css.declarations(element, parent)
        name = self.classes.setdefault(rule, f"s{len(self.classes)}")
        return f'<{tag} class="{name}"{"".join(self._attributes(element))}>{content}</{tag}>'

    def _content(self, element: Element) -> str:
        match [child for child in element.elements if _is_shown(child)]:
            case [Element(tag="qr") as code, Element(tag="p") as caption] if caption.plain_text:
                return self._link(code, self._content(caption), "code")
        pieces = []
        for is_text, run in groupby(_in_reading_order(element), lambda child: isinstance(child, str)):
            if is_text:
                text = _BLANKS.sub(" ", "".join(map(str, run)))
                pieces.append(escape(with_no_break_spaces(text, self._language), quote=False))
            else:
                children = (child for child in run if isinstance(child, Element) and _is_shown(child))
                pieces += [self.element(child, element) for child in children]
        return "".join(pieces)

    def _link(self, element: Element, content: str, kind: str = "") -> str:
        address = address_of(element)
        self.addresses.append(address)
        named = f' class="{kind}"' if kind else ""
        return f'<a href="{escape(address)}"{named}>{content}</a>'

    def _attributes(self, element: Element) -> Iterator[str]:
        for name in ("colspan", "rowspan"):
            if name in element.attributes:
                yield f' {name}="{element.attributes[name]}"'
        if element.tag == "th":
            yield ' scope="col"' if element in self._column_heads else ' scope="row"'


def _in_reading_order(element: Element) -> list[Element | str]:
    """Put the header first and the footer last, since a template may write them anywhere."""
    places = {"header": -1, "footer": 1}
    return sorted(
        element.children, key=lambda child: 0 if isinstance(child, str) else places.get(child.tag, 0)
    )

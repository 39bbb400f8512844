"""Reading a rendered template into elements, and refusing what the vocabulary does not allow."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.parsers import expat

from printables._engine.markup import checks
from printables._engine.markup.elements import POSITION, Element
from printables._engine.markup.sandbox import PLACE_ATTRIBUTE
from printables._engine.markup.styles import Scope, Style, StyleSheet
from printables._engine.markup.templates import Rendered
from printables._engine.markup.vocabulary import HEADINGS, Vocabulary
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem

_DEEPEST = 30
_WIDE_STOPS = ("\u3002", "\uff01", "\uff1f")
_CHARACTERS_PER_ELEMENT = 50
_STAMP = re.compile(f' {PLACE_ATTRIBUTE}="([^"]*)"'.encode())
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass
class _Open:
    element: Element
    scope: Scope  # of its children
    children: list[Element | str] = field(default_factory=list)


def parse_sheet(
    rendered: Rendered, vocabulary: Vocabulary, styles: StyleSheet, most_elements: int
) -> Element:
    return _Parser(rendered, vocabulary, styles, most_elements).parse(rendered.xml)


def _stamped_place(stamp: str) -> Place:
    line, _, file = stamp.partition(" ")
    return Place(file, int(line) if line.isdecimal() else 0)


class _Parser:
    def __init__(
        self, rendered: Rendered, vocabulary: Vocabulary, styles: StyleSheet, most_elements: int
    ) -> None:
        self._marks, self._vocabulary, self._styles = rendered.marks, vocabulary, styles
        self._known_styles: dict[tuple[str, str, Style | int, Scope], Style] = {}
        self._elements_left = most_elements
        self._characters_left = most_elements * _CHARACTERS_PER_ELEMENT
        self._place = Place(rendered.label)
        self._heading_level = 0
        self._document = _Open(Element("", {}, Style(), (), self._place), styles.top_scope)
        self._open = [self._document]

    def parse(self, xml: str) -> Element:
        data = _NOT_XML.sub(" ", xml).strip().encode()
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            if stamps := _STAMP.findall(data, 0, parser.ErrorByteIndex):
                self._place = _stamped_place(html.unescape(stamps[-1].decode()))
            raise self._malformed(error) from None
        (sheet,) = (child for child in self._document.children if isinstance(child, Element))
        checks.check_sheet(sheet)
        checks.check_shape(sheet)
        return sheet

    def _malformed(self, error: expat.ExpatError) -> PrintablesError:
        reason = expat.ErrorString(error.code)
        unclosed = self._open[-1].element
        if unclosed.tag and reason in (
            expat.errors.XML_ERROR_TAG_MISMATCH,
            expat.errors.XML_ERROR_NO_ELEMENTS,
        ):
            return unclosed.error(f"it is not closed. End it with </{unclosed.tag}>.")
        text = (
            f"the markup is broken here or just after ({reason}). A template is one <sheet>; "
            'every tag needs its closing >, and attributes need straight quotes, as in class="note".'
        )
        return PrintablesError(Problem(text, self._place))

    def _refuse_doctype(self, *_: object) -> None:
        raise PrintablesError(Problem("a template cannot have a DOCTYPE. Remove that line.", self._place))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if stamp := attributes.pop(PLACE_ATTRIBUTE, None):
            self._place = _stamped_place(stamp)
        attributes = {name: self._marks.whole(value) for name, value in attributes.items()}
        parent = self._open[-1].element
        classes = attributes.pop("class", "")
        names = [tag, *classes.split()]
        scope = self._open[-1].scope
        key = tag, classes, parent.style if "width" in parent.attributes else id(parent.style), scope
        if key not in self._known_styles:
            self._known_styles[key] = self._styles.style_for(names, parent.style, scope)
        element = Element(tag, attributes, self._known_styles[key], (), self._place)
        allowed = self._vocabulary[parent.tag].children if parent.tag else {"sheet"}
        if tag not in allowed:
            where = f"inside <{parent.tag}>" if parent.tag else "at the top of a template"
            raise element.error(f"there is no such element {where}. {suggest(tag, allowed)}")
        for name in classes.split():
            if name not in self._styles.names:
                raise element.error(f"there is no style {quote(name)}. {suggest(name, self._styles.names)}")
        checks.check_attributes(element, self._vocabulary[tag])
        self._check_heading_order(element)
        if "width" in attributes:
            element = replace(element, style=replace(element.style, width=int(attributes["width"])))
        if parent.tag == "ol":
            attributes[POSITION] = str(len(self._open[-1].children) + 1)
        self._elements_left -= 1
        if len(self._open) > _DEEPEST or self._elements_left < 0:
            raise element.error("the template has too many elements, or nests them too deeply. Simplify it.")
        self._open.append(_Open(element, self._styles.scope_inside(names, scope)))

    def _check_heading_order(self, element: Element) -> None:
        if element.tag in HEADINGS:
            level = HEADINGS.index(element.tag) + 1
            if level > self._heading_level + 1:
                raise element.error(f"screen readers need an <h{level - 1}> before it. Use that, or a <p>.")
            self._heading_level = level

    def _text(self, marked_text: str) -> None:
        parent, pieces = self._open[-1], list(self._marks.pieces(marked_text))
        text = "".join(pieces)
        if self._vocabulary[parent.element.tag].has_text:
            parent.children += pieces
            self._characters_left -= len(text.strip())
            if self._characters_left < 0:
                raise parent.element.error(
                    "the sheet has far too much text. Shorten it, and check its loops."
                )
        elif text.strip():
            raise parent.element.error(
                f"it cannot hold text directly. Put {quote(text)} inside <p> and </p>."
            )

    def _end(self, _: str) -> None:
        closed = self._open.pop()
        element = closed.element.holding(*_joined_without_spaces(closed.children))
        checks.check_content(element, self._vocabulary[element.tag])
        self._open[-1].children.append(_without_empty_links(element))


def _without_empty_links(element: Element) -> Element:
    """Drop each code that has no address, with its caption. A paragraph just loses its link."""
    if element.tag == "p" and element.attributes.get("href") == "":
        return replace(element, attributes={})
    if _is_empty_code(element):
        return element  # its parent leaves it out
    kept = [child for child in element.children if isinstance(child, str) or not _is_empty_code(child)]
    return element if len(kept) == len(element.children) else element.holding(*kept)


def _is_empty_code(element: Element) -> bool:
    """Say whether this is a code with no address, alone or in a column with its caption."""
    if element.tag == "column" and [child.tag for child in element.elements] == ["qr", "p"]:
        return _is_empty_code(element.elements[0])
    return element.tag == "qr" and not element.attributes["href"]


def _joined_without_spaces(children: list[Element | str]) -> Iterator[Element | str]:
    """Drop the template's space after a Chinese or Japanese full stop, which has its own."""
    before = ""
    for child in children:
        text = child if isinstance(child, str) else "".join(child.text_pieces())
        if isinstance(child, Element) or text.strip() or not before.endswith(_WIDE_STOPS):
            yield child
            before = text

"""What the pages say is what translators are given: no less, and no more."""

import ast
import re
from html.parser import HTMLParser

import pytest

from printables._publish.page_markup import page_html
from printables._sheets.request import OPTIONS
from printables._translation.po_reading import read_po
from printables._translation.scanning import Found, scan_code
from tests import needs
from tests.catalogs import MESSAGES
from tests.pdfs import SHIPPED

OF_THE_MAKER = {message.source: message for message in MESSAGES if "maker" in message.sheets}
SAME_IN_EVERY_LANGUAGE = {"A4", "Giant"}


class HostsWords(HTMLParser):
    """The texts in the parts that are marked for hosts."""

    def __init__(self, html):
        super().__init__()
        self.texts, self._open = set(), [False]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_fixed = (
            tag in ("script", "noscript") or "lang" in given or (tag == "option" and given.get("value"))
        )
        is_for_hosts = (self._open[-1] or "data-for-hosts" in given) and not is_fixed
        if is_for_hosts:
            self.texts |= {given.get("placeholder") or "", given.get("aria-label") or ""}
        if tag not in ("input", "img", "meta", "link"):
            self._open.append(is_for_hosts)

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        if self._open[-1]:
            self.texts.add(" ".join(data.split()))


def test_every_text_in_the_hosts_markup_is_a_message():
    texts = {text for text in HostsWords(page_html("", {"blanks": []})).texts if re.search("[A-Za-z]", text)}
    assert {option.label for option in OPTIONS.values()} & texts
    assert texts - set(OF_THE_MAKER) == SAME_IN_EVERY_LANGUAGE


def test_every_marked_string_in_the_source_is_gathered():
    trees = (ast.parse(path.read_bytes()) for path in (needs.ROOT / "printables").rglob("*.py"))
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    marked = {
        call.args[0].value for call in calls if getattr(call.func, "id", "") in ("translatable", "phrase")
    }
    assert "Seat everyone afresh" in marked
    assert marked - set(OF_THE_MAKER) == set()


def test_a_script_gives_its_plurals_and_its_notes():
    assert OF_THE_MAKER["{count} player"].plural == "{count} players"
    assert OF_THE_MAKER["of {pages}"].meanings == ["After the page's number."]
    assert OF_THE_MAKER["Making the file…"].meanings == []


@pytest.mark.parametrize("tag", SHIPPED)
def test_our_catalogs_have_just_the_messages_in_use(tag):
    path = needs.ROOT / f"assets/translations/{tag}.po"
    live = {entry.source for entry in read_po(path.read_bytes(), path.name).entries if not entry.obsolete}
    assert live == {message.source for message in MESSAGES}


def test_a_message_is_found_however_it_is_quoted():
    script = b"""// Translators: A greeting.\nsay('Hello'); `${sayCount("One", "Many", 2)}`; // say("No")"""
    assert scan_code(script, "javascript") == [
        Found("Hello", None, ("A greeting.",)),
        Found("One", "Many", ()),
    ]
    assert scan_code(b"phrase('Good ' 'day')", "python") == [Found("Good day", None, ())]

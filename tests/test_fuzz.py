"""A damaged file of any kind but a guest list gives a result or a user's error, and nothing else.

Seeded as it stands. PRINTABLES_FUZZ_SECONDS=600 runs each reader for that long, on fresh inputs.
"""

import copy
import os
import re
import time
import traceback

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables import PrintablesError
from printables._sheets.building import make_sheet
from printables._sheets.composing import Composer
from printables._sheets.request import Request
from printables._shop.editing import ShopFiles
from printables._shop.logo import decode_logo
from printables._shop.shop import default_shop, open_shop
from printables._support.archives import unzipped, zipped
from printables._translation.catalog import Catalog, read_catalog
from printables._translation.editing import updated
from printables._translation.language import ENGLISH
from printables._translation.po_reading import read_po
from printables._translation.po_writing import write_po
from printables._translation.review_workbook import bring_back, workbook_of
from tests.catalogs import MESSAGES, catalog_text

SECONDS = float(os.environ.get("PRINTABLES_FUZZ_SECONDS", "0"))
CARD_MESSAGES = [message for message in MESSAGES if "cards" in message.sheets]
CATALOG = "\n\n".join(
    re.sub("#[.:].*\n", "", block)
    for n, block in enumerate(catalog_text("pl").split("\n\n"))
    if not n or "cards" in block
).replace('msgid "Total"', 'msgctxt "In place of: Total"\nmsgid "Sum"')
TEMPLATE = """{% set subtitle = _("Own") %}<sheet layout="page" columns="2"><title>{{ subtitle }}</title>
<header><h1>Tom <i>and</i> {{ title }}</h1></header>
<row class="sides">
<section class="panel"><h2>Two</h2><board filled="1 4" roll="6">b</board></section>
<column class="code"><qr href="{{ links.shop }}">q</qr>
<p class="caption">{{ caption("shop") or "c" }}</p></column>
<ol>{% for n in range(3) %}
<li>{{ ngettext("{count} a", "{count} b", n) }} {{ risk(n)|percent }}</li>{% endfor %}</ol></row>
<table><tr><th colspan="2">H</th></tr><tr><th class="name" rowspan="1">{{ player(1) }}</th>
<td><field name="a" sum="a">t</field></td></tr></table><hr/><ul><li><p>x</p><die value="3">d</die></li></ul>
<footer><row><p class="page-number">{{ page }}</p><ruler/><icon name="chip"/></row></footer></sheet>"""
STYLES = """format = 1
[sheet]\nsize = 11\ngap = 4\npadding = [1, 2]
[panel]\nwidth = 120\nborder = 1\nradius = 3\ngrow = 1\nstack = false
[th]\nheight = 20\nfit = true\nmax-lines = 2\ncolor = "accent"
[board]\nwidth = 90\n[hr]\nheight = 5\n[qr]\nwidth = 84
[li]\nleading = 1.2\nalign = "end"\n[large-print.p]\nmin-size = 18\n"""
SETTINGS = """format = 1\npaper = "a4"\n[links]\nvideo = "https://a.example:80/é?q=1#f"
[captions]\nshop = "Our shop"
[shop]\nname = "Mill"\naccent = "#123456"\nlogo = ""\n[folders]\nfonts = "."
[languages.en.links]\nshop = "http://b.example"\n[languages.Spanish]\npaper = "a4"
[publish]\nlanguages = ["en"]\npapers = ["a4"]\nmaker = false\nbase_url = "https://a.example/f"\n"""
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" width="90mm" height="30" viewBox="0 0 90 30">
<defs><linearGradient id="g"><stop offset="0" stop-color="#123"/></linearGradient></defs>
<g transform="rotate(5)"><path id="p" d="M1 1L40 20A9 9 0 1 0 9 9z" fill="url(#g)"/></g>
<use href="#p" x="20"/><text y="20" font-size="9">Mill</text></svg>"""
REVIEWED = read_catalog(catalog_text("pl").encode(), "pl.po"), CARD_MESSAGES[:12]
WORKBOOK = unzipped(workbook_of(*REVIEWED))
ROWS = "xl/worksheets/sheet1.xml"
PIECES = [
    *"\"'\\\n\r\0\t {}<>&%#[]=.,-/:@~|09\u00a0\u00ad\u200b\u202e\u2068\ufeff\u0301é王ب🎲",
    *(
        "{{",
        "}}",
        "{%",
        "%}",
        "<b>",
        "</b>",
        "<p>",
        "</p>",
        "<row>",
        "<tr/>",
        "<table/>",
        "<li/>",
        "<hr/>",
        "<ol/>",
    ),
    *(
        "msgid",
        "msgstr",
        'msgstr[1] ""',
        'msgctxt "c"',
        "msgid_plural",
        "#~ ",
        "#, fuzzy\n",
        "{count}",
        "\\x80",
        "\\n",
    ),
    *(
        "flow",
        "two-up",
        "true",
        "nan",
        "inf",
        "-1",
        "0",
        "0.001",
        "799",
        "1e99",
        "[]",
        "{}",
        "none",
        "page",
        "game",
    ),
    *(
        "utf-7",
        "utf-16",
        "hex",
        "cp932",
        "ar",
        "zh_TW",
        "xx-Zzzz",
        "n/0",
        "2026-01-01",
        "{{ player(2) }}",
        "grow",
    ),
]


@st.composite
def damaged(draw, original):
    """The original with a few of its words, or stretches of them, replaced."""
    tokens = re.findall(r"\w+|\W", original)
    for _ in range(draw(st.integers(1, 4))):
        at, source = (draw(st.integers(0, len(tokens) - 1)) for _ in range(2))
        new = st.sampled_from(PIECES) | st.text(max_size=3) | st.just("".join(tokens[source : source + 9]))
        tokens[at : at + draw(st.sampled_from([0, 1, 1, 1, 2, 12]))] = [draw(new)]
    return "".join(tokens).encode(draw(st.sampled_from(["utf-8"] * 8 + ["utf-16", "cp1252"])), "replace")


def make(sheet, shop=None, catalog=None):
    request = Request(sheet, title="Night", pennies=10 if sheet == "cards" else None)
    shop, catalog = shop or default_shop(), catalog or Catalog(ENGLISH)
    Composer(request, shop, catalog).sheet()  # unlike make_sheet's, its error still has its cause
    assert make_sheet(request, shop, catalog).pdf[:5] == b"%PDF-"


def use_catalog(data, _):
    catalog = read_catalog(data, "pl.po")
    merged, _ = updated(catalog, CARD_MESSAGES)
    try:
        again = read_po(write_po(merged), "pl.po")
    except PrintablesError as error:
        pytest.fail(f"we cannot read what we wrote: {error}")
    assert {entry.key: entry.forms for entry in again.entries if not entry.obsolete} == {
        entry.key: entry.forms for entry in merged.entries if not entry.obsolete
    }
    make("cards", catalog=catalog)


def use_template(data, folder, name="own.xml"):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates/own.xml").write_text(TEMPLATE)
    (folder / "templates" / name).write_bytes(data)
    (folder / "printables.toml").touch()
    shop = open_shop(folder / "printables.toml")
    make("own", shop)
    assert len(shop.messages) >= len(MESSAGES)


def use_styles(data, folder):
    use_template(data, folder, "styles.toml")


def use_settings(data, folder):
    (folder / "printables.toml").write_bytes(data)
    make("cards", open_shop(folder / "printables.toml"))


def use_logo(data, _):
    assert decode_logo(data, "logo.svg").bitmap.rgb


def use_workbook(data, _):
    catalog = copy.deepcopy(REVIEWED[0].file)
    bring_back(zipped(WORKBOOK | {ROWS: data}), "pl.xlsx", Catalog(REVIEWED[0].language, catalog), MESSAGES)
    assert len(read_po(write_po(catalog), "pl.po").entries) == len(MESSAGES)


def use_edits(data, folder):
    (folder / "printables.toml").write_bytes(data)
    files = ShopFiles(folder / "printables.toml")
    edits = {"languages.es.links.video": "https://c.example/", "shop.footer": "Hi", "paper": "letter"}
    files.save(edits, None)
    assert edits.items() <= ShopFiles(folder / "printables.toml").values.items()


READERS = {
    "logo": (LOGO, use_logo),
    "review": (WORKBOOK[ROWS].decode(), use_workbook),
    "settings being edited": (SETTINGS, use_edits),
    "catalog": (CATALOG, use_catalog),
    "markup": (TEMPLATE, use_template),
    "flowing markup": (TEMPLATE.replace('"page" columns="2"', '"flow" columns="1"'), use_template),
    "styles": (STYLES, use_styles),
    "settings": (SETTINGS, use_settings),
}


@pytest.mark.thorough
@pytest.mark.parametrize("reader", READERS)
def test_a_result_or_a_users_error(reader, tmp_path, no_system_fonts):
    original, use = READERS[reader]
    use(original.encode(), tmp_path)

    @settings(max_examples=200 if SECONDS else 10 if reader == "logo" else 60, derandomize=not SECONDS)
    @given(damaged(original))
    def survives(data):
        try:
            use(data, tmp_path)
        except PrintablesError as error:
            # A crash in our code that was passed off as the template's mistake leaves its traceback here.
            frames = traceback.extract_tb(error.__context__.__traceback__) if error.__context__ else []
            if frames and any("cannot be worked out" in problem.text for problem in error.problems):
                assert f"{os.sep}printables{os.sep}_" not in frames[-1].filename, error

    deadline = time.monotonic() + SECONDS
    survives()
    while time.monotonic() < deadline:
        survives()

"""An option is declared once, and everything else follows from that."""

import inspect
import re
import shutil
import subprocess
import sys
import typing

import pytest

from printables import render
from printables._publish.page_markup import page_html
from printables._sheets.request import OPTIONS
from tests import needs
from tests.pdfs import Pdf

VENUE = """    venue: Annotated[
        str,
        Option(
            label=translatable("Venue"),
            help="Where it is.",
            spot=Spot.OCCASION,
            for_one_occasion=True,
            needs="venue",
        ),
    ] = ""
"""

ASK_THE_PAGE = """
from printables._shop.shop import default_shop
from printables._web.server.app import create_app

client = create_app().test_client()
assert '<label for="print-venue">Venue</label>' in client.get("/").text
sheets = client.post("/_page/choices", json={}).json["sheets"]
assert [sheet["name"] for sheet in sheets if "venue" in sheet["features"]] == ["cards"]
answer = client.post("/api/pdf", json={"sheet": "cards", "venue": "The Old Mill"})
assert "cards-named.pdf" in answer.headers["Content-Disposition"]
assert default_shop().caches.shaped_text._values == {}
assert "Venue" in [message.source for message in default_shop().messages]
"""


def test_render_takes_each_option_with_its_type_and_default():
    parameters = dict(inspect.signature(render).parameters)
    for own in ("sheet", "names", "locale", "settings"):
        del parameters[own]
    assert {keyword: parameter.default for keyword, parameter in parameters.items()} == {
        option.keyword: option.default for option in OPTIONS.values()
    }
    for option in OPTIONS.values():
        assert option.kind in typing.get_args(parameters[option.keyword].annotation)


def test_the_print_view_has_one_control_for_each_option():
    view = page_html("").partition('data-view="translate"')[0]
    for_hosts = {*OPTIONS} - {"seed", "size"}  # Mix again changes the one, and the other is the Shop view's
    assert sorted(re.findall('data-option="(.*?)"', view)) == sorted(for_hosts)


@pytest.mark.thorough
def test_a_new_text_option_takes_one_declaration_and_its_use_in_a_template(here):
    for folder in ("printables", "templates", "assets"):
        shutil.copytree(needs.ROOT / folder, here / folder)
    for name, old, new in [
        ("printables/_sheets/request.py", "    guests: tuple", f"{VENUE}    guests: tuple"),
        ("templates/cards.xml", 'supports="', 'supports="venue '),
        ("templates/parts/print-note.xml", "<ruler", "{% if venue %}<p>{{ venue }}</p>{% endif %}<ruler"),
    ]:
        text = (here / name).read_text(encoding="utf-8")
        (here / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "printables", "cards", "--venue", "The Old Mill"], check=True)
    assert "The Old Mill" in Pdf(here / "penny-drop-cards-named.pdf").text
    subprocess.run([sys.executable, "-c", ASK_THE_PAGE], check=True)

"""The rules as a web page, and the insert, in the published folder."""

import hashlib
import html
import json
import math
import random
import re

import pytest
from PIL import Image

from printables._publish.manifest import read_manifest
from printables._publish.report import reminders
from printables._shop.shop import default_shop
from tests.catalogs import AIM
from tests.pdfs import Pdf, squeezed
from tests.publish.staff import SMALL
from tests.publish.test_status import NEW, OLD, edit

RULES = SMALL.replace('["cards"]', '["rules"]')


@pytest.fixture
def output(run, here):
    (here / "printables.toml").write_text('shop.name = "Mill <script>"\n' + RULES)
    assert run("build", "--all").status == 0
    return here / "output"


def read(path):
    return path.read_text(encoding="utf-8")


def paragraphs(page):
    main = re.sub("<svg.*?</svg>", "", page.partition("<main>")[2].partition("</main>")[0])
    found = re.findall(r"<(h\d|p|li) [^>]*>(.*?)</\1>", main)
    return [squeezed(html.unescape(re.sub("<[^>]*>", "", text))) for _, text in found]


def test_the_page_says_what_the_pdf_says_and_leads_on(output):
    page = read(output / "rules.html")
    printed = "".join(Pdf(output / "penny-drop-rules.pdf").text.split())
    said = paragraphs(page)
    assert len(said) > 25
    assert [text for text in said if "".join(text.split()) not in printed] == []
    assert ["This bar" in page, "<script" in page, "Mill &lt;script&gt;" in page] == [False, False, True]
    assert 'aria-label="The die shows 3."' in page
    links = set(re.findall('<a href="([^"]*)"', page))
    assert links >= {OLD, "penny-drop-rules.pdf", "rules-de.html", "index.html"}
    assert all((output / link).is_file() for link in links if ":" not in link)
    assert 'href="rules-de.html"' in read(output / "index-de.html")
    assert "KI-Modell" in read(output / "rules-de.html")
    assert [one["path"] for one in json.loads(read(output / "manifest.json"))["web_pages"]] == [
        "rules.html",
        "rules-de.html",
    ]


@pytest.mark.thorough
def test_a_page_whose_translation_lacks_a_sentence_gets_the_new_link(run, here, output):
    run("init", "--templates")
    edit(here / "templates/parts/rules/aim.xml", AIM, "Run out first.")
    edit(here / "printables.toml", OLD, NEW)
    assert run("build", "--all").status == 0
    for page in (read(output / "rules.html"), read(output / "rules-de.html")):
        assert ("Run out first." in page, NEW in page, OLD in page) == (True, True, False)


@pytest.mark.thorough
def test_the_insert_is_published_only_when_named_and_a_page_goes_with_its_sheet(run, here, output):
    edit(here / "printables.toml", '["rules"]', '["insert"]')
    edit(here / "printables.toml", '["letter"]', '["a4"]')
    assert run("build", "--all").status == 0
    assert sorted(path.name for path in output.glob("*.pdf")) == [
        "penny-drop-insert-de.pdf",
        "penny-drop-insert.pdf",
    ]
    assert list(output.glob("rules*")) == []
    assert run("build", "--all", "--check").status == 0
    edit(here / "printables.toml", 'sheets = ["insert"]', "")
    edit(here / "printables.toml", '["en", "de"]', '["en"]')
    assert run("build", "--all").status == 0
    assert (list(output.glob("*insert*")), (output / "strategy.html").is_file()) == ([], True)


@pytest.mark.thorough
def test_an_edited_copy_of_a_page_is_not_lost(run, here, output):
    ours = read(output / "rules.html") + "<!-- for the wedding -->"
    (output / "rules-wedding.html").write_text(ours, encoding="utf-8")
    assert run("build", "--all").status == 0
    assert [read(path) for path in here.rglob("rules-wedding*")] == [ours]


@pytest.mark.thorough
def test_a_pages_checksum_is_noted_once_and_shows_an_edit(run, output):
    checksum = hashlib.sha256((output / "rules.html").read_bytes()).hexdigest()
    manifest = read(output / "manifest.json")
    assert manifest.count(checksum) == 1
    assert json.loads(manifest)["web_pages"][0]["sha256"] == checksum
    edit(output / "rules.html", "</main>", "Ours</main>")
    assert "kept as printables-history/rules-earlier-1.html" in run("build", "--all").err


@pytest.mark.thorough
def test_a_manifest_that_has_a_pages_checksum_twice_still_serves(output, staff):
    manifest = json.loads(read(output / "manifest.json"))
    manifest["checksums"] |= {page["path"]: page["sha256"] for page in manifest["web_pages"]}
    (output / "manifest.json").write_text(json.dumps(manifest))
    assert staff.zip()["rules.html"] == (output / "rules.html").read_bytes()


@pytest.mark.thorough
def test_staff_are_warned_of_a_page_that_a_logo_makes_heavy(run, here, output, staff):
    assert "kB" not in run("build", "--all").err
    noise = random.Random(1).randbytes(420 * 110 * 3)
    Image.frombytes("RGB", (420, 110), noise).save(here / "logo.png")
    (here / "printables.toml").write_text('shop.logo = "logo.png"\n' + RULES)
    status, _, err = run("build", "--all")
    kilobytes = math.ceil((output / "rules.html").stat().st_size / 1000)
    assert status == 0
    for said in (err, str(staff.settled()["folder"]["warnings"])):
        assert "over 100 kB" in said
        assert f"rules.html: {kilobytes} kB" in said
        assert "Use a simpler or smaller logo" in said


@pytest.mark.thorough
def test_a_heavy_page_is_not_blamed_on_a_logo_that_is_not_there(output):
    manifest = json.loads(read(output / "manifest.json"))
    manifest["web_pages"][0]["bytes"] = 100_000
    manifest["web_pages"][1]["bytes"] = 100_001
    (output / "manifest.json").write_text(json.dumps(manifest))
    (warning,) = reminders(read_manifest(output), default_shop())
    assert warning.text.endswith("on a phone. Shorten the sheet's text.\n  rules-de.html: 101 kB")

"""A shop's own English, links for a language, footer and folders."""

import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from printables._shop.built_in import TRANSLATIONS
from tests.catalogs import AIM, write_catalog
from tests.pdfs import Pdf, addresses

THEIRS = "Lose your pennies first."


@pytest.fixture
def reworded(here):
    (here / "translations").mkdir()
    (here / "translations/en.po").write_text(f'msgid "{AIM}"\nmsgstr "{THEIRS}"\n')


def printed(run, *arguments):
    outcome = run(*arguments, "-o", "x.pdf")
    assert outcome.status == 0, outcome.err
    return Pdf(Path("x.pdf")), outcome.err


def test_a_rewording_prints_with_no_settings_file_and_other_languages_are_behind(run, reworded):
    pdf, warnings = printed(run, "rules")
    assert (THEIRS in pdf.text, AIM in pdf.text, warnings) == (True, False, "")
    pdf, warnings = printed(run, "rules", "--locale", "de")
    assert "Werde deine" in pdf.text
    assert "behind the English of the rules sheet: 1 message" in warnings
    assert printed(run, "cards", "--locale", "de")[1] == ""


def test_a_shops_wording_goes_into_its_own_copy_and_never_into_ours(run, here, reworded, monkeypatch):
    ours = here / "installed/de.po"
    ours.parent.mkdir()
    ours.write_bytes(shipped := (TRANSLATIONS / "de.po").read_bytes())
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", ours.parent)
    advice = printed(run, "rules", "--locale", "de")[1].partition("run: printables ")[2].strip()
    assert advice.startswith("translate new de --copy -o ")
    status, _, err = run("translate", "update", "installed/de.po")
    assert (status, advice in err, ours.read_bytes()) == (1, True, shipped)
    assert run(*advice.split(maxsplit=5)).status == 0
    assert THEIRS in (here / "translations/de.po").read_text(encoding="utf-8")
    assert "translate update" in printed(run, "rules", "--locale", "de")[1]


def test_a_translator_gets_the_shops_english_and_needs_nothing_else(run, here, reworded, monkeypatch):
    (here / "home").mkdir()
    run("translate", "new", "de", "--copy", "-o", "home/de.po")
    file = here / "home/de.po"
    assert f'msgid "{THEIRS}"' in file.read_text(encoding="utf-8")
    assert "Werde deine" in printed(run, "rules", "--locale", file)[0].text
    text = re.sub(f'(msgid "{THEIRS}"\nmsgstr ).*', r'\1"Verliere zuerst."', file.read_text(encoding="utf-8"))
    file.write_text(text.replace("#, fuzzy\n", ""), encoding="utf-8")
    monkeypatch.chdir(here / "home")
    run("translate", "update", "de.po")
    assert run("translate", "check", "de.po", "--sheet", "rules")[::2] == (0, "")
    monkeypatch.chdir(here)
    file.rename(here / "translations/de.po")
    pdf, warnings = printed(run, "rules", "--locale", "de")
    assert ("Verliere zuerst." in pdf.text, warnings) == (True, "")


def test_a_rewording_of_no_sentence_warns(run, here, reworded):
    (here / "translations/en.po").write_text('msgid "Set upp"\nmsgstr "Get ready"\n')
    assert 'no sheet has the sentence "Set upp"' in printed(run, "rules")[1]


@pytest.mark.parametrize("tag", ["es-MX", "zh-CN", "es-ES", "fr-CA"])
def test_a_regions_section_applies_to_it(run, here, tag):
    (here / "printables.toml").write_text(
        f'[languages.{tag}]\npaper = "a4"\nlinks.video = "https://example.org/own"'
    )
    pdf, warnings = printed(run, "rules", "--locale", tag)
    assert (addresses(pdf.pages[0]), round(pdf.pages[0].size[0]), warnings) == (
        ["https://example.org/own"],
        595,
        "",
    )


def test_a_section_for_no_translation_warns(run, here):
    (here / "printables.toml").write_text('[languages.it]\npaper = "a4"')
    assert "applies to nothing" in printed(run, "rules")[1]
    assert printed(run, "rules", "--locale", write_catalog("it.po"))[1] == ""


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "strategy", "standings"])
def test_the_footer_is_on_every_sheet(run, here, sheet):
    (here / "printables.toml").write_text('shop.footer = "Call <555> & ask"')
    pdf, warnings = printed(run, sheet)
    assert ("Call <555> & ask" in pdf.text, warnings) == (True, "")


def test_a_template_without_the_footer_says_so(run, here):
    (here / "printables.toml").write_text('shop.footer = "Call us"')
    (here / "templates").mkdir()
    (here / "templates/sign.xml").write_text("<sheet><title>Sign</title><h1>Hi</h1></sheet>")
    assert "shop.footer: the sign sheet lacks it" in printed(run, "sheet", "sign")[1]


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="it is a shell script here")
def test_the_launcher_serves_its_own_folder_from_anywhere(run, here):
    run("init", "my shop's", "--launcher")
    (launcher,) = (here / "my shop's").glob("Open Penny Drop.*")
    with subprocess.Popen(
        [launcher, "--no-browser", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            asked = urllib.request.Request(
                f"{address}_page/shop/open", b"{}", {"Content-Type": "application/json"}
            )
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asked) as answer:
                assert b"my shop's/printables.toml" in answer.read()
        finally:
            server.terminate()

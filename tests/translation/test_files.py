"""Translation files as they are really saved."""

import re
import subprocess

import pytest

from printables import PrintablesError, render
from tests import needs
from tests.catalogs import AIM, PLAYERS, catalog_text, line_of, write_catalog
from tests.pdfs import Pdf

ITALIAN = {AIM: "Sii il primo: perché no? È così."}


def without(header):
    return lambda text: re.sub(f'"{header}:.*\n', "", text).encode()


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "empty date": lambda text: text.replace("YEAR-MO-DA HO:MI+ZONE", "").encode(),
    "odd date": lambda text: text.replace("YEAR-MO-DA HO:MI+ZONE", "ieri, 31/31").encode(),
    "charset placeholder": lambda text: text.replace("UTF-8", "CHARSET").encode(),
    "legacy charset": lambda text: text.replace("UTF-8", "windows-1252").encode("cp1252"),
    "latin-1 that is cp1252": lambda text: text.replace("UTF-8", "ISO-8859-1").encode("cp1252"),
    "utf-8 under an older header": lambda text: text.replace("UTF-8", "ISO-8859-2").encode(),
    "windows-1254": lambda text: text.replace("UTF-8", "windows-1254").encode("cp1254", "replace"),
    "fuzzy header": lambda text: text.replace('msgid ""', '#, fuzzy\nmsgid ""', 1).encode(),
    "no language": without("Language"),
    "no plural rule": without("Plural-Forms"),
    "no header": lambda text: text.split("\n\n", 1)[1].encode(),
    "plural placeholder": lambda text: re.sub(
        "nplurals=.*;", "nplurals=INTEGER; plural=EXPRESSION;", text
    ).encode(),
    "no blank lines": lambda text: text.replace("\n\n", "\n").encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
    "wrapped": lambda text: text.replace('"Sii il ', '""\n"Sii il "\n"').encode(),
    "octal escapes": lambda text: text.replace("é", r"\303\251").encode(),
}


@pytest.mark.thorough
@pytest.mark.parametrize("saved", SAVED)
def test_the_same_page_however_it_was_saved(here, saved):
    clean = [
        render(sheet, locale=write_catalog(changes=ITALIAN), **o)
        for sheet, o in (("rules", {}), ("cards", {"pennies": 10}))
    ]
    (here / "it.po").write_bytes(SAVED[saved](catalog_text(changes=ITALIAN)))
    assert [render("rules", locale="it.po"), render("cards", locale="it.po", pennies=10)] == clean
    assert ITALIAN[AIM] in Pdf(clean[0]).text


def test_a_tag_typed_loosely(run, here):
    assert run("translate", "new", "pt_br").status == 0
    assert run("rules", "--locale", "pt-BR.po").status == 0
    assert Pdf(here / "output/penny-drop-rules-pt-BR.pdf").root["/Lang"] == "pt-BR"
    assert (
        render("rules", locale="ZH_hans")
        == render("rules", locale="zh-CN")
        == render("rules", locale="zh-Hans")
    )


BROKEN = {
    "unclosed quote": (lambda t: t.replace('così."', "così.").encode(), "not closed"),
    "inner quote": (lambda t: t.replace("perché", '"perché"').encode(), "after the closing quote"),
    "curly quotes": (lambda t: t.replace('"Sii', "“Sii").replace('così."', "così.”").encode(), "curly"),
    "backslash": (lambda t: t.replace("perché", r"per\ché").encode(), "backslash"),
    "legacy bytes": (lambda t: t.encode().replace("é".encode(), b"\xe9"), "not valid UTF-8"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_file_is_an_error_with_its_line(here, kind):
    spoil, cause = BROKEN[kind]
    (here / "it.po").write_bytes(spoil(catalog_text(changes=ITALIAN)))
    with pytest.raises(PrintablesError, match=rf"it\.po, line {line_of('Sii il')}: .*{cause}"):
        render("rules", locale="it.po")
    msgfmt = subprocess.run([needs.program("msgfmt"), "-o", "it.mo", "it.po"], capture_output=True)
    assert msgfmt.returncode != 0


def test_a_duplicate_names_both_lines(here):
    (here / "it.po").write_bytes(f'{catalog_text()}\nmsgid "{AIM}"\nmsgstr "x"\n'.encode())
    with pytest.raises(PrintablesError, match=f"duplicate of line {line_of(AIM)}"):
        render("rules", locale="it.po")


@pytest.mark.parametrize(
    "text", ["Tom & Jerry", "50% risk %s %(x)s", "2 < 5 > 1", "<p>&amp;</p> <qr/>", 'a "b" \\n']
)
def test_text_prints_as_typed(here, text):
    assert text in Pdf(render("rules", locale=write_catalog(changes={AIM: text}))).text


@pytest.mark.parametrize(
    "reach", ["{most.__class__}", "{most[0]}", "{most!r}", "{most:>999999}", "{}", "{game}", "{{ 7*7 }}"]
)
def test_a_placeholder_reaches_nothing_but_its_value(here, reach):
    with pytest.raises(PrintablesError, match=r"line \d+: .* is not a placeholder"):
        render("rules", locale=write_catalog(changes={PLAYERS: f"{{fewest}} {{most}} {reach}"}))

"""Translations and template copies made before we reworded the English."""

import re
import shutil

import pytest

from printables import PrintablesWarning, render
from printables._translation.earlier_wordings import EARLIER
from tests.catalogs import MESSAGES
from tests.pdfs import SHIPPED, Pdf
from tests.promises.stored_shop import SHOP

SHEETS = ["rules", "score-sheet", "cards", "strategy"]
ENGLISH = re.compile(r"\b(the|and|of|your?|each|rules|rounds?|rolls?|scoring|chips)\b", re.IGNORECASE)


def test_every_rewording_is_a_message():
    assert set(EARLIER) <= {message.source for message in MESSAGES}


@pytest.mark.parametrize("is_updated", [False, True])
@pytest.mark.parametrize("edition", ["standard", "giant"])
@pytest.mark.parametrize("sheet", SHEETS)
def test_a_translation_that_was_whole_leaves_no_english(sheet, edition, is_updated, run, here):
    file = shutil.copy(SHOP / "translations/pl.po", here)
    if is_updated:
        assert run("translate", "update", file).status == 0
    with pytest.warns(PrintablesWarning, match="is behind"):
        text = Pdf(render(sheet, locale=file, edition=edition)).text
    assert not ENGLISH.search(text)


@pytest.mark.thorough
@pytest.mark.parametrize("locale", SHIPPED)
def test_stored_templates_print_in_every_language(locale, here):
    shutil.copytree(SHOP, here / "shop", ignore=shutil.ignore_patterns("*.po"))
    for sheet in SHEETS:
        for edition in ("standard", "giant"):
            pdf = render(sheet, locale=locale, edition=edition, settings=here / "shop/printables.toml")
            assert not ENGLISH.search(Pdf(pdf).text.replace("Chips", ""))


@pytest.mark.parametrize("is_updated", [False, True])
def test_numbers_that_were_spelt_out_print_while_they_are_true(is_updated, run, here):
    def spelt_out(entry):
        english, mark, german = entry.partition("\nmsgstr")
        for name, value in re.findall(r"(\{\w+\}) is (\d+)[,.]", english):
            german = german.replace(name, "zwölf" if value == "12" else value)
        return english + mark + german

    entries = (SHOP.parent / "added-3/whole-de.po").read_text("utf-8").split("\n\n")
    (here / "de.po").write_text("\n\n".join(map(spelt_out, entries)), "utf-8")
    if is_updated:
        assert run("translate", "update", "de.po").status == 0
    assert run("translate", "check", "de.po").status == 0
    for edition in ("giant", "standard"):
        status, _, err = run("rules", "--locale", "de.po", "--edition", edition, "-o", "x.pdf")
        assert (status, "printed in English" in err, "zwölf" in Pdf(here / "x.pdf").text) == (0, False, True)
    status, _, err = run("rules", "--locale", "de.po", "--pennies", "10", "--rounds", "3", "-o", "x.pdf")
    text = Pdf(here / "x.pdf").text
    assert (status, "printed in English" in err, "zwölf" in text) == (0, True, False)
    assert ("10 pennies" in text, "3 rounds" in text) == (True, True)

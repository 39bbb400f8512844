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

"""Copies of release 2.0.0's templates, and a whole translation of its sheets."""

import shutil
from pathlib import Path

import pytest

from printables import PrintablesWarning, render
from tests.pdfs import Pdf, squeezed
from tests.promises.test_rewordings import ENGLISH

STORED = Path(__file__).parent / "format-1/added-3"
TEMPLATES = STORED / "templates"
COPIES = sorted(path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.*"))
NAMES = ["Ada Moss", "Bo Chen", "Cy", "Dee", "Eli"]
FORMS = [
    ("rules", {}),
    ("rules", {"large_print": True}),
    ("score-sheet", {"names": NAMES}),
    ("score-sheet", {"names": NAMES, "large_print": True}),
    ("cards", {"names": NAMES, "seating_list": True}),
    ("standings", {"names": NAMES}),
    ("strategy", {}),
    ("insert", {}),
]


def assert_every_form_prints(here, locale):
    (here / "printables.toml").write_text("")
    for sheet, options in FORMS:
        text = Pdf(render(sheet, settings=here / "printables.toml", locale=locale, **options)).text
        assert "Penny Drop" in text
        assert all(squeezed(name) in squeezed(text) for name in options.get("names", ()))
        assert locale == "en" or not ENGLISH.search(text.replace("Chips", ""))


@pytest.mark.parametrize("locale", ["en", "de"])
def test_a_copy_of_every_template_prints(here, locale):
    shutil.copytree(TEMPLATES, here / "templates")
    assert_every_form_prints(here, locale)


@pytest.mark.thorough
@pytest.mark.parametrize("name", COPIES)
def test_a_copy_of_one_template_prints_among_todays(here, name):
    (here / "templates" / name).parent.mkdir(parents=True)
    shutil.copy(TEMPLATES / name, here / "templates" / name)
    assert_every_form_prints(here, "en")


@pytest.mark.parametrize("edition", ["standard", "giant"])
@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "insert"])
def test_a_translation_that_was_whole_leaves_no_english(sheet, edition):
    with pytest.warns(PrintablesWarning, match="is behind"):
        text = Pdf(render(sheet, locale=STORED / "whole-de.po", edition=edition)).text
    assert not ENGLISH.search(text.replace("Chips", ""))

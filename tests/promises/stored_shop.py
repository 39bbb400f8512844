"""A shop's folder as format 1 wrote it: `init --templates`, and a whole translation."""

from pathlib import Path

from printables import render
from tests.pdfs import Pdf

SHOP = Path(__file__).parent / "format-1" / "shop"
EVENING = {
    "names": ["Ada", "Bo", "Cy", "Dee", "Eve"],
    "title": "Gala",
    "date": "2027-01-31",
    "pennies": 10,
    "table_size": 3,
    "seating_list": True,
}
FORMS = {
    "rules": ("rules", {}),
    "giant rules": ("rules", {"edition": "giant"}),
    "large rules": ("rules", {"large_print": True}),
    "strategy": ("strategy", {}),
    "giant strategy": ("strategy", {"edition": "giant"}),
    "score sheet": ("score-sheet", {}),
    "named giant score sheet": ("score-sheet", {**EVENING, "edition": "giant"}),
    "large score sheet": ("score-sheet", {"large_print": True}),
    "fillable giant cards": ("cards", {"fillable": True, "edition": "giant"}),
    "named cards": ("cards", EVENING),
}
CASES = [f"{locale}: {form}" for locale in ("en", "pl") for form in FORMS]


def words_of(case):
    locale, form = case.split(": ")
    sheet, options = FORMS[form]
    return Pdf(render(sheet, locale=locale, settings=SHOP / "printables.toml", **options)).text


def still_stored(download):
    """Return a stored manifest's entry, without the two keys that were always empty."""
    assert not download.get("stale") and not download.get("faults")
    return {key: value for key, value in download.items() if key not in ("stale", "faults")}.items()

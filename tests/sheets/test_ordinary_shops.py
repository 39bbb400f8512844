"""Whatever an ordinary shop sets, every sheet still prints as hosts will use it."""

import json
import random

import pytest
from PIL import Image

from printables import PrintablesError, render
from tests.pdfs import SHIPPED, Pdf

NAMES = ["The Old Mill Games & Gifts", "Toy Box", "Spielwaren Hofmann & Töchter", "Creative Crafthouse"]
FOOTERS = ["12 High Street, Springfield · Open every day 9 to 5 · 555 0100", "Handmade since 1987", ""]
LOGOS = [None, (300, 300), (600, 250), (900, 120)]
GUESTS = [
    f"{first} {last}"
    for first in ("Ada", "Bo", "Cy", "Dee", "Eve", "Fay")
    for last in ("Moss", "Chen", "Park")
]
OCCASION = {"title": "Friday game night", "date": "2027-09-30"}
NIGHT = {**OCCASION, "names": GUESTS, "games": 3}
USES = {
    "rules": {"title": OCCASION["title"]},
    "strategy": {},
    "insert": OCCASION,
    "standings": NIGHT,
    "cards": {**NIGHT, "pennies": 10},
    "score-sheet": {**NIGHT, "pennies": 10},
}


def settings_file(folder, name, footer, logo=None):
    text = f"[shop]\nname = {json.dumps(name)}\nfooter = {json.dumps(footer)}\n"
    if logo:
        Image.new("RGB", logo, "#c9a77c").save(folder / "logo.png")
        text += 'logo = "logo.png"\n'
    (folder / "printables.toml").write_text(f'{text}[links]\nshop = "https://www.oldmillgames.example/"\n')
    return folder / "printables.toml"


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 4))]
)
@pytest.mark.parametrize("locale", ["en", *SHIPPED])
def test_every_sheet_fits(here, locale, seed):
    chance = random.Random(f"{locale} {seed}")
    for sheet, options in USES.items():
        shop = [chance.choice(values) for values in (NAMES, FOOTERS, LOGOS)]
        edition = chance.choice(["standard", "giant"])
        pdf = render(sheet, locale=locale, edition=edition, settings=settings_file(here, *shop), **options)
        assert pdf.startswith(b"%PDF"), shop


def test_the_standings_take_fewer_lines_on_a_page_and_lose_nobody(here):
    settings = settings_file(here, NAMES[0], FOOTERS[0])
    for count in (15, 16, 17):
        pdf = Pdf(render("standings", names=GUESTS[:count], settings=settings, locale="de"))
        assert [name for name in GUESTS if name in pdf.text] == GUESTS[:count]
        assert ("Seite 1 von" in pdf.text) == (len(pdf.pages) > 1)


def test_an_error_blames_the_shops_text_and_not_our_translation(here):
    settings = settings_file(here, NAMES[0], "Open on most days of the week. " * 6, (900, 120))
    with pytest.raises(PrintablesError) as raised:
        render("cards", locale="de", settings=settings, rounds=7, **NIGHT)
    assert ("shop.footer" in str(raised.value), ".po" in str(raised.value)) == (True, False)

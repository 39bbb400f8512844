import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from printables import render
from tests import needs
from tests.pdfs import SHIPPED, Pdf, difference


@pytest.mark.parametrize(
    ("sheet", "phrases"),
    [
        (
            "rules",
            [
                *(
                    "empty hand",
                    "2 to 10 players",
                    "12 pennies",
                    "10 or 11",
                    "The highest starts",
                    "clockwise",
                ),
                *(
                    "must roll at least once",
                    "another 6 is safe too",
                    "every penny you can see",
                    "box stays shut",
                ),
                *("you win at once", "they face empty holes", "the box keeps its pennies", "equal piles"),
                *(
                    "Optional: keep score over 5 rounds",
                    "lowest total wins",
                    "Poker chips replace the pennies",
                ),
                *("Small parts", "Dave Janelle, 2015", "Creative Crafthouse"),
            ],
        ),
        (
            "score-sheet",
            [
                *("Event", "Date", "Winner", "Player Round 1 Round 2 Round 3 Round 4 Round 5 Total"),
                *(
                    "winner scores 0",
                    "holding 4 pennies writes 4",
                    "Equal totals share a place",
                    "Count chips",
                ),
            ],
        ),
        (
            "cards",
            ["Find the rules video", "More about the game", "Games and spare dice", "lowest total wins"],
        ),
        (
            "strategy",
            [
                *("0% 17% 33% 50% 67% 83%", "Roll with at most 1 hole filled", "Pass with 2 or more"),
                *("the starter wins 55%", "not an official rule or a guarantee", "11 left.", "10 left."),
                *("11 in hand, turn over", "5. After you are caught"),
            ],
        ),
    ],
)
def test_the_sheet_states_the_facts(sheet, phrases):
    text = Pdf(render(sheet)).text
    assert [phrase for phrase in phrases if phrase not in text] == []


PIECES = {
    "en": "penn(y|ies)|coin",
    "es": "moneda|centavo|penique",
    "fr": "pièces? de monnaie|centime",
    "de": "münze|pfennig",
    "pl": "monet|grosz",
    "ja": "コイン|硬貨",
    "zh-Hans": "硬币",
}


@pytest.mark.parametrize("locale", PIECES)
@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "strategy"])
def test_giant_never_speaks_of_pennies(sheet, locale):
    hosts_choice = {"pennies": 10} if sheet in ("cards", "score-sheet") else {}
    pdf = Pdf(render(sheet, edition="giant", locale=locale, **hosts_choice))
    spoken = " ".join(element.get("/Alt", "") for element in pdf.elements())
    assert "Penny Drop Giant" in pdf.text
    assert not re.search(PIECES[locale], f"{pdf.text} {spoken}".replace("Penny Drop Giant", "").lower())


def test_giant_draws_chips():
    standard, giant = (
        Pdf(render("cards", edition=e)).pages[0].image(200, "RGB") for e in ("standard", "giant")
    )
    emblem = (105, 100, 205, 205)
    assert difference(standard.crop(emblem), giant.crop(emblem)) > 0.03


def test_the_tags_follow_the_reading_order():
    elements = list(Pdf(render("rules")).elements())
    assert [e["/S"] for e in elements if e["/S"].startswith("/H")] == [
        "/H1",
        *["/H2"] * 2,
        *["/H3"] * 3,
        *["/H2"] * 3,
    ]
    assert [e["/Alt"] for e in elements if e["/S"] == "/Figure"][2:4] == [
        "The die shows 6.",
        "A penny falls through hole 6 into the box.",
    ]
    table = Counter(element["/S"] for element in Pdf(render("score-sheet")).elements())
    assert (table["/TR"], table["/TH"], table["/TD"]) == (11, 17, 60)


@pytest.mark.parametrize("locale", ["en", "en-XA", *SHIPPED])
@pytest.mark.parametrize("sheet", ["rules", "score-sheet"])
def test_large_print_strands_no_heading(sheet, locale):
    pdf = Pdf(render(sheet, large_print=True, locale=locale))
    assert len(pdf.pages) > 1
    for page in pdf.pages:
        body = [letter for letter in page.letters if letter.box.bottom < 792 - 78]
        assert max(body, key=lambda letter: letter.box.bottom).size == 18


def test_large_print_loses_no_word():
    def words(**options):
        return Counter(Pdf(render("rules", **options)).text.split())

    assert words() - words(large_print=True) == Counter()


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards"])
def test_the_committed_pdf_looks_like_a_fresh_build(sheet):
    committed, fresh = Pdf(needs.ROOT / "output" / f"penny-drop-{sheet}.pdf"), Pdf(render(sheet))
    assert committed.text == fresh.text, "run: printables build"
    assert difference(*(pdf.pages[0].image(100, "RGB") for pdf in (committed, fresh))) < 0.0001, (
        "run: printables build"
    )


def test_the_bytes_do_not_depend_on_the_process(tmp_path):
    names = ["Ada", "王芳", "ليلى", "김하늘", "Bo"]
    for seed, zone in (("1", "Pacific/Kiritimati"), ("2", "Pacific/Pago_Pago")):
        command = [sys.executable, "-m", "printables", "cards", *names, "--date", "2027-01-31", "-o", "x.pdf"]
        environment = {**os.environ, "PYTHONHASHSEED": seed, "TZ": zone, "PYTHONPATH": str(needs.ROOT)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        assert (tmp_path / "x.pdf").read_bytes() == render("cards", names=names, date="2027-01-31")

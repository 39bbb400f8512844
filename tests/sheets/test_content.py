import os
import re
import subprocess
import sys
from collections import Counter

import pytest
from PIL import ImageStat

from printables import render
from tests import needs
from tests.pdfs import SHIPPED, Box, Pdf, addresses, difference


@pytest.mark.parametrize(
    ("sheet", "phrases"),
    [
        ("rules", "run out of pennies|2 to 10 players|six-sided die|brings 12 pennies|10 or 11|19 mm"),
        ("rules", "The highest roll goes first|clockwise|must roll at least once|pass to end your turn"),
        ("rules", "Exactly one|If the hole is empty|If you roll a 6|If the hole is occupied|take-back"),
        ("rules", "every 6 is safe|all the pennies on the board|in the box stay there|you win right away"),
        ("rules", "Official rules|The board is on top|The box is inside|Find the rules video"),
        ("rules", "Optional: keep score for 5 rounds|for each penny they have left|lowest total wins"),
        ("rules", "The rules are the same|small parts|supervise as needed|Dave Janelle, 2015"),
        ("score-sheet", "Event|Date|Winner|Player Round 1 Round 2 Round 3 Round 4 Round 5 Total"),
        ("score-sheet", "is optional|ends when someone runs out of pennies|in the box don’t count|Reset"),
        ("score-sheet", "4 pennies left writes 4|Tied players share a place|Count chips"),
        ("cards", "Find the rules video|Find the full rules|Games and spare dice|lowest total wins"),
        ("cards", "Optional scoring|on the board or in the box don’t count|Reset|Ties stand|Count chips"),
        ("strategy", "0/6|1/6|5/6|100% 83% 67% 50% 33% 17%|Roll with at most 1 hole occupied"),
        ("strategy", "Pass with 2 or more|the starter wins 55%|not an official rule or a guarantee"),
        ("strategy", "11 left.|10 left.|11 in hand, turn over|5. After a take-back"),
    ],
)
def test_the_sheet_states_the_facts(sheet, phrases):
    text = Pdf(render(sheet)).text
    assert [phrase for phrase in phrases.split("|") if phrase not in text] == []


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "strategy"])
def test_the_foot_names_the_shop_once_and_its_address_is_a_link(sheet):
    pdf = Pdf(render(sheet))
    assert pdf.text.count("Creative Crafthouse") == (2 if sheet == "cards" else 1)
    letter = pdf.pages[0].find("www.creativecrafthouse.com")[9].box
    links = [link.get_object() for link in pdf.reader.pages[0]["/Annots"]]
    boxes = ((link["/A"]["/URI"], *link["/Rect"]) for link in links)
    assert [
        uri for uri, x, low, right, high in boxes if Box(x, 792 - high, right, 792 - low).holds(letter, 1)
    ] == ["https://www.creativecrafthouse.com/"]


def test_the_rules_have_a_code_for_the_video():
    assert ["youtube" in address for address in addresses(Pdf(render("rules")).pages[0])] == [True]


def test_a_take_back_has_the_one_dark_sign_in_grey():
    page = Pdf(render("rules")).pages[0]

    def sign_before(words):
        box = page.find(words)[0].box
        return (
            1
            - ImageStat.Stat(
                page.image().crop((box.left - 16, box.top - 1, box.left - 7, box.bottom + 1))
            ).mean[0]
            / 255
        )

    assert sign_before("Your turn is over") > 2 * sign_before("That’s a safe")


PIECES = {
    "en": "penn(y|ies)|coin",
    "es": "moneda|centavo|penique",
    "fr": "pièces? de monnaie|centime",
    "de": "münze|pfennig",
    "pl": "monet|grosz",
    "ja": "コイン|硬貨",
    "zh-Hans": "硬币",
}


@pytest.mark.thorough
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
    assert [e["/Alt"] for e in elements if e["/S"] == "/Figure"][3:5] == [
        "The die shows 6.",
        "A penny falls through hole 6 into the box.",
    ]
    table = Counter(element["/S"] for element in Pdf(render("score-sheet")).elements())
    assert (table["/TR"], table["/TH"], table["/TD"]) == (11, 17, 60)


@pytest.mark.thorough
@pytest.mark.parametrize("locale", ["en", "en-XA", *SHIPPED])
def test_large_print_strands_no_heading(locale):
    pdf = Pdf(render("rules", large_print=True, locale=locale))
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


@pytest.mark.thorough
def test_the_bytes_do_not_depend_on_the_process(tmp_path):
    names = ["Ada", "王芳", "ليلى", "김하늘", "Bo"]
    for seed, zone in (("1", "Pacific/Kiritimati"), ("2", "Pacific/Pago_Pago")):
        command = [sys.executable, "-m", "printables", "cards", *names, "--date", "2027-01-31", "-o", "x.pdf"]
        environment = {**os.environ, "PYTHONHASHSEED": seed, "TZ": zone, "PYTHONPATH": str(needs.ROOT)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        assert (tmp_path / "x.pdf").read_bytes() == render("cards", names=names, date="2027-01-31")

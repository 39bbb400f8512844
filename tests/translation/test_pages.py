"""What a language does to the page."""

import json
import re
from collections import Counter

import pytest

from printables import PrintablesError, render
from tests import needs
from tests.catalogs import AIM, MESSAGES, write_catalog
from tests.pdfs import Box, Pdf, difference, squeezed

UDHR_TAGS = (
    "en de-1996 fr es pt-BR pl cs tr hu is yo vi el-monoton ru uk ar fa ur he hi bn ta th km am ka "
    "hy zh zh-Hant ja ko"
)
PASSAGES = [
    message.source
    for message in MESSAGES
    if re.match("<b>Roll again.*pennies|Everyone rolls", message.source)
]


def test_a_right_to_left_sheet_mirrors_but_its_board_does_not():
    page = Pdf(render("rules", locale="ar")).pages[0]
    assert page.find("Penny")[0].box.left > 250
    start = [found.start() for found in re.finditer("123456", "".join(one.text for one in page.letters))][1]
    numerals = page.letters[start : start + 6]
    assert [letter.text for letter in sorted(numerals, key=lambda letter: letter.box.left)] == list("123456")
    assert numerals[0].box.left > 390, "the first panel is on the right"


def test_numbers_and_latin_names_keep_their_order_inside_hebrew(here):
    catalog = write_catalog("he.po", {"Set up": "אב 25 Big Box גד"})
    page = Pdf(render("rules", locale=catalog)).pages[0]
    anchor = next(letter for letter in page.letters if letter.text == "א")
    row = [
        letter
        for letter in page.letters
        if letter.size == anchor.size and abs(letter.box.bottom - anchor.box.bottom) < 6
    ]
    assert (
        "".join(letter.text for letter in sorted(row, key=lambda letter: letter.box.left)) == "דגBigBox25בא"
    )


def test_english_in_a_right_to_left_sheet_keeps_its_full_stop_at_the_end(run, here):
    run("translate", "new", "he")
    run("rules", "--locale", "he.po", "-o", "x.pdf")
    letters = Pdf(here / "x.pdf").pages[0].letters
    start = "".join(letter.text for letter in letters).index("Yourturnisover")
    last = letters[start + 13].box
    assert [
        letter.text
        for letter in letters
        if Box(last.right - 1, last.top, last.right + 9, last.bottom + 1).holds(letter.box)
    ] == ["."]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_long_word_stays_in_its_column(here, paper):
    page = Pdf(
        render("score-sheet", paper=paper, locale=write_catalog("de.po", {"Total": "Gesamtpunktzahl"}))
    ).pages[0]
    xs, ys = page.grid()
    assert all(Box(xs[-2], ys[0], xs[-1], ys[1]).holds(letter.box) for letter in page.find("Gesamtpunktzahl"))
    assert xs[1] - xs[0] >= 2.35 * 72


def test_a_heading_too_long_even_so_breaks_only_at_a_soft_hyphen(here):
    catalog = write_catalog("de.po", {"Total": "Gesamtpunktzahl"})
    with pytest.raises(PrintablesError, match=r'de\.po, line \d+: the word "Gesamtpunktzahl".*soft hyphen'):
        render("score-sheet", large_print=True, locale=catalog)
    catalog = write_catalog("de.po", {"Total": "Gesamt\u00adpunkt\u00adzahl"})
    page = Pdf(render("score-sheet", large_print=True, locale=catalog)).pages[0]
    xs, ys = page.grid()
    letters = page.letters_in(Box(xs[-2], ys[0], xs[-1], ys[1]))
    assert "".join(letter.text for letter in letters) == "Gesamt-punkt-zahl"
    assert all(
        xs[-2] < letter.box.left < letter.box.right < xs[-1] and letter.size == 18 for letter in letters
    )


def test_longer_text_shrinks_evenly(here):
    catalog = write_catalog(translate=lambda text: text + " la" * (len(text) // 5 if len(text) > 40 else 0))
    sizes = Counter(
        letter.size for letter in Pdf(render("rules", locale=catalog)).pages[0].letters if letter.size > 8
    )
    body, count = sizes.most_common(1)[0]
    assert 9 <= body < 10.5
    assert count > 0.8 * sizes.total()


def test_numbers_and_percentages_follow_the_locale(here):
    assert "17 %" in Pdf(render("strategy", locale="fr")).text
    assert "১৭%" in Pdf(render("strategy", locale=write_catalog("bn.po"))).text


def test_the_title_and_the_pictures_words_are_translated():
    english, french = (Pdf(render("rules", locale=locale)) for locale in ("en", "fr"))
    assert french.reader.metadata.title != english.reader.metadata.title == "Penny Drop – Official rules"
    assert not {e["/Alt"] for e in french.elements() if "/Alt" in e} & {
        e.get("/Alt") for e in english.elements()
    }


def test_the_accented_pseudo_locale_is_35_percent_longer():
    english, pseudo = (Pdf(render("rules", locale=locale)) for locale in ("en", "en-XA"))
    assert len(pseudo.text) / len(english.text) == pytest.approx(1.35, abs=0.04)
    assert difference(english.pages[0].image(), pseudo.pages[0].image()) > 0.01


@pytest.mark.thorough
@pytest.mark.parametrize("tag", UDHR_TAGS.split())
def test_running_text_in_many_scripts(here, tag, no_system_fonts):
    texts = json.loads(needs.shared_file("public-data", "udhr.json").read_text(encoding="utf-8"))[tag]
    changes = {AIM: texts[0], **dict(zip(PASSAGES, (texts[3], texts[1]), strict=True))}
    pdf = Pdf(render("rules", locale=write_catalog(f"{tag}.po", changes)))
    (page,) = pdf.pages
    assert Box(36, 36, 576, 748.8).holds(page.ink())
    assert min(letter.size for letter in page.letters if letter.box.bottom < 714) >= 9
    printed = set(squeezed(page.text)) | set(page.text)
    assert {c for c in squeezed("".join(changes.values())) if c.isalpha()} <= printed

import pytest

from printables._engine.text.font import Typeface
from printables._engine.text.paragraph import Paragraph
from printables._engine.text.shaping import Span, Writing, _is_plain_latin
from printables._shop.shop import default_shop

ENGLISH = Writing()


def paragraph(text, writing=ENGLISH):
    return Paragraph([Span(text, Typeface("sans", 400, False))], writing, default_shop().fonts)


def lines(text, measure, writing=ENGLISH):
    broken = paragraph(text, writing).lines(measure)
    in_order = (sorted(cluster for run in line.runs for cluster in run.clusters) for line in broken)
    return ["".join(text for _, text, _ in clusters) for clusters in in_order]


@pytest.mark.parametrize(
    ("words", "writing"),
    [
        (["ผู้เล่น", "ทอย", "ลูกเต๋า", "หนึ่ง", "ครั้ง"], Writing("th", "Thai")),
        (["មនុស្ស", "មាន", "សេរីភាព"], Writing("km", "Khmr")),
    ],
)
def test_scripts_without_spaces_break_between_words(words, writing):
    measure = max(paragraph(word, writing).width for word in words) + 0.05
    broken = lines("".join(words), measure, writing)
    boundaries = {"".join(words[:count]) for count in range(len(words) + 1)}
    assert len(broken) > 1
    assert {"".join(broken[:count]) for count in range(len(broken) + 1)} <= boundaries


@pytest.mark.parametrize("measure", range(4, 12))
def test_japanese_punctuation_neither_starts_nor_ends_a_line_wrongly(measure):
    broken = lines(
        "「チップ」を置きます。プレイヤーは、ちょっと（一回）待つ。", measure, Writing("ja", "Jpan")
    )
    assert not any(line[0] in "、。」）ッょっー" or line[-1] in "「（" for line in broken)


def test_han_characters_take_their_regional_forms():
    def glyph(writing):
        (run,) = paragraph("直", writing).lines(9)[0].runs
        ((_, _, [(number, *_)]),) = run.clusters
        return number

    assert glyph(Writing("ja", "Jpan")) != glyph(Writing("zh-Hans", "Hans"))


def test_right_to_left_text_wraps_from_the_top_down():
    assert lines("אחת שתיים שלוש", 3.2, Writing("he", "Hebr", True)) == ["אחת", "שתיים", "שלוש"]


def test_a_soft_hyphen_shows_only_at_a_break():
    assert lines("Gesamt\u00adpunktzahl", 5) == ["Gesamt-", "punktzahl"]
    assert paragraph("Gesamt\u00adpunktzahl").width == pytest.approx(paragraph("Gesamtpunktzahl").width)


def test_a_no_break_space_holds():
    assert lines("une pièce\u00a0!", 4.4) == ["une", "pièce\u00a0!"]


def test_a_mark_after_a_space_survives_a_break_there():
    assert lines("roll \u0301pass", 2.4) == ["roll", "\u0301pass"]


@pytest.mark.parametrize(
    "typeface", [Typeface(f, 400, italic) for f in ("serif", "sans") for italic in (False, True)]
)
def test_the_main_fonts_have_all_of_plain_latin(typeface):
    letters = "".join(filter(_is_plain_latin, map(chr, range(0x300))))
    assert len(letters) > 250
    assert default_shop().fonts.own.primary(typeface).covers(letters)


def test_a_cut_word_keeps_its_clusters_whole():
    assert set(lines("e\u0301" * 6, 0.7)) == {"e\u0301"}

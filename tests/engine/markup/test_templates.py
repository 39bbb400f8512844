"""A shop's own templates: what they can do, and what each mistake is told."""

import pytest

from printables import render
from tests.pdfs import Pdf


@pytest.fixture
def sheet(run, here):
    (here / "templates").mkdir()
    (here / "printables.toml").touch()
    (here / "secret.txt").write_text("SECRET")

    def sheet(body, *options, encoding="utf-8"):
        text = f"<sheet>\n<title>Own</title>\n{body}\n</sheet>\n"
        (here / "templates/own.xml").write_text(text, encoding=encoding)
        return run("sheet", "own", "-o", "own.pdf", *options)

    return sheet


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_prints_as_typed(sheet, here, encoding):
    assert (
        sheet("<h1>Tom & Jerry</h1><p>2 < 5&nbsp;&amp; café {{ '<b>' }}</p>", encoding=encoding).status == 0
    )
    assert Pdf(here / "own.pdf").text == "Tom & Jerry 2 < 5 & café <b>"


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("<tabel/>", ["<tabel>", 'Did you mean "table"?', "column, die"]),
        ('<p class="asid">x</p>', ["<p>", 'Did you mean "aside"?']),
        ('<die valu="2">x</die>', ["<die>", "class, value"]),
        ('<die value="7">x</die>', ["a number from 1 to 6"]),
        ('<die value="2"/>', ["screen readers"]),
        ("<qr>x</qr>", ['needs href="…"']),
        ('<qr href="htps://a.example">x</qr>', ["https://"]),
        ("<p>open", ["<p>", "not closed"]),
        ("<p class=“aside”>x</p>", ["straight quotes"]),
        ("<row>loose</row>", ["<row>", "inside <p>"]),
        ("<h2>x</h2>", ["<h1> before it"]),
        ("<table><tr><td/></tr><tr><td/><td/></tr></table>", ["<tr>", "Make them equal"]),
        ("<logo>x</logo>", ["no logo"]),
        ("<p>{{ gaint }}</p>", ['Did you mean "giant"?']),
        ("<p>{{ game.penies }}</p>", ["penies", "pennies"]),
        ("<p>{{ 1|numbr }}</p>", ['Did you mean "number"?']),
        ("<p>{{ 1 </p>", ["is closed"]),
        ('<p>{{ _("{x}") }}</p>', ["not a placeholder"]),
        ("<p>{{ risk('two') }}</p>", ["given to risk must be a number"]),
        ("<p>{{ risk() }}</p>", ["risk cannot be called so"]),
        ("<p>{{ _(5) }}</p>", ["must be text"]),
        ("<p>{{ 'five'|number }}</p>", ["must be a number"]),
        ("<p>{{ ngettext('a', 'b', 'c') }}</p>", ["must be a number"]),
        ("<p>{{ 1 / 0 }}</p>", ["division by zero"]),
        ('{% include "parts/masthed.xml" %}', ['Did you mean "parts/masthead.xml"?']),
        ("<p>\u0378</p>", ["no font has", "U+0378"]),
        ('<p><field name="a" sum="b">x</field></p>', ['no field "b"']),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_choices(sheet, here, body, told, no_system_fonts):
    status, _, err = sheet(body)
    assert status == 1
    assert [part for part in ["own.xml, line 3", *told] if part not in err] == [], err
    assert not (here / "own.pdf").exists()


def test_a_name_in_a_row_gets_room_though_it_has_no_width_of_its_own(sheet, here):
    sheet('<row><p>{{ player(1) }}</p><p class="grow">Hello</p></row>')
    assert Pdf(render("own", names=["Ada Moss"], settings="printables.toml")).text == "Ada Moss Hello"


def test_a_mistake_in_a_part_names_that_part(sheet, here):
    (here / "templates/part.xml").write_text("\n<p><blink/></p>")
    assert "part.xml, line 2, <blink>" in sheet('{% include "part.xml" %}').err


@pytest.mark.parametrize(
    "body",
    [
        '<p>{% include "../secret.txt" %}</p>',
        '<p>{% include "SECRET_PATH" %}</p>',
        '<p>{% include "link.xml" %}</p>',
        "<p>{{ _.__globals__ }}</p>",
        "<p>{{ ''.__class__.__mro__ }}</p>",
        "<p>{{ '{0.__class__}'.format(game) }}</p>",
        "<p>{{ 'x'.ljust(10000000000) }}</p>",
        "<p>{{ 'x' * 10000000000 }}</p>",
        "<p>{{ '%9999999999d' % 1 }}</p>",
        "<p>{{ 9 ** (9 ** 9) }}</p>",
        "<p>{{ 'x'|center(10000000000) }}</p>",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% for c in range(9999) %}{% endfor "
        "%}{% endfor %}{% endfor %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a ~ '' }}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        '{% include "own.xml" %}',
        "<column>" * 5000 + "</column>" * 5000,
        "{% if 1 %}" * 3000 + "{% endif %}" * 3000,
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
        "{% for a in range(9999) %}<p>x</p><p>x</p>{% endfor %}",
        "<p>{% for a in range(9999) %}" + "word " * 100 + "{% endfor %}</p>",
    ],
    ids=lambda body: body[:40],
)
def test_a_template_can_neither_reach_out_nor_run_away(sheet, here, body):
    try:
        (here / "templates/link.xml").symlink_to(here / "secret.txt")
    except OSError:
        pytest.skip("this account cannot make links")
    status, _, err = sheet(body.replace("SECRET_PATH", (here / "secret.txt").as_posix()))
    assert status == 1
    assert "own.xml" in err
    assert "SECRET" not in err


@pytest.mark.parametrize("function", ["_game.strategy.risk", "_translation.language.Language.percent"])
@pytest.mark.parametrize("bug", [KeyError, TypeError])
def test_a_bug_in_our_own_function_is_not_blamed_on_the_template(sheet, monkeypatch, function, bug):
    def broken(*_):
        raise bug("ours")

    monkeypatch.setattr(f"printables.{function}", broken)
    with pytest.raises(bug, match="ours"):
        sheet("<p>{{ risk(1)|percent }}</p>")


def test_entities_cannot_be_declared(run, here, sheet):
    (here / "templates/own.xml").write_text('<!DOCTYPE s [<!ENTITY a SYSTEM "secret.txt">]><sheet/>')
    assert "DOCTYPE" in run("sheet", "own").err


def test_a_shops_styles_are_laid_over_ours(sheet, here):
    (here / "templates/styles.toml").write_text("[h1]\nsize = 21\n")
    sheet('<h1>Big</h1><p class="aim">Aim</p>')
    assert [letter.size for letter in Pdf(here / "own.pdf").pages[0].letters] == [21] * 3 + [16.5] * 3


@pytest.mark.parametrize(
    ("styles", "told"),
    [
        ("[p]\nsise = 9", 'Did you mean "size"?'),
        ("[p]\nsize = 6", "from 8 to 200"),
        ('[p]\ncolor = "coper"', "accent"),
        ("size = 9", "must be a heading"),
        ("format = 2", "newer"),
    ],
)
def test_a_mistake_in_the_styles(sheet, here, styles, told):
    (here / "templates/styles.toml").write_text(styles)
    err = sheet("<p>x</p>").err
    assert "styles.toml" in err
    assert told in err


def test_english_rules_are_refused_before_they_shrink_below_the_floor(run, here):
    run("init", "--templates")
    rules = here / "templates/rules.xml"
    original = rules.read_text(encoding="utf-8")
    outcomes = []
    for sentences in (12, 90):
        extra = f"<p>{'House rules may apply here. ' * sentences}</p>"
        rules.write_text(original.replace("</sheet>", f"{extra}</sheet>"), encoding="utf-8")
        outcomes.append(run("rules", "-o", "x.pdf"))
    assert [outcome.status for outcome in outcomes] == [0, 1]
    assert "House rules may apply" in outcomes[1].err
    assert 10.5 <= Pdf(here / "x.pdf").pages[0].find("House rules")[0].size < 11.5


@pytest.mark.parametrize("bounds", ["roundz", "'5'", "", "1, 5, 0"])
def test_a_range_of_anything_but_whole_numbers_says_so(run, here, bounds):
    (here / "templates").mkdir(exist_ok=True)
    loop = f"{{% for n in range({bounds}) %}}<p>x</p>{{% endfor %}}"
    (here / "templates/own.xml").write_text(f"<sheet><title>Own</title>{loop}</sheet>")
    assert "line 1: range takes whole numbers" in run("sheet", "own").err


def test_a_loop_over_a_number_says_so(run, here):
    (here / "templates").mkdir(exist_ok=True)
    (here / "templates/own.xml").write_text("<sheet><title>Own</title>{% for n in 3 %}{% endfor %}</sheet>")
    assert "line 1: a loop needs a list or a range" in run("sheet", "own").err

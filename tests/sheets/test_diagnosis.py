"""A problem is laid at the door of the text that causes it, and all of them come at once."""

import re

import pytest

from printables import PrintablesError, render
from tests.pdfs import Pdf

NAME = "The Old Mill Woodcraft and Games Emporium!"
CAPTION = "Watch the whole family learn how to play it today!"


@pytest.fixture
def problems(here, no_system_fonts):
    def problems(sheet, settings="", **options):
        (here / "printables.toml").write_text(settings, encoding="utf-8")
        with pytest.raises(PrintablesError) as caught:
            render(sheet, settings="printables.toml", **options)
        return caught.value.problems

    return problems


def own_template(folder, text, name="own"):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "printables.toml").touch()
    (folder / f"templates/{name}.xml").write_text(text, encoding="utf-8")


def test_long_settings_are_named_with_a_length_that_fits(problems, here):
    texts = {"shop.name": NAME * 3, "captions.video": CAPTION * 2}

    def settings():
        return "\n".join(f'{key} = "{text}"' for key, text in texts.items())

    found = problems("cards", settings())
    assert found
    for problem in found:
        texts[problem.option] = texts[problem.option][: int(re.search(r"to (\d+)\.$", problem.text)[1])]
    (here / "printables.toml").write_text(settings())
    assert texts["shop.name"].strip() in Pdf(render("cards", settings="printables.toml")).text


@pytest.mark.parametrize("sheet", ["rules", "score-sheet", "cards", "strategy"])
@pytest.mark.parametrize("locale", ["ar", "de"])
def test_a_long_shop_name_is_never_blamed_on_a_translation(run, here, sheet, locale):
    (here / "printables.toml").write_text(f'shop.name = "{(NAME * 4)[:150]}"')
    status, _, err = run(sheet, "--locale", locale)
    assert (status, err[:34]) in [(0, ""), (1, "Error: printables.toml, shop.name:")]


@pytest.mark.parametrize("layout", ["page", "flow"])
def test_an_oversized_paragraph_is_named_and_not_its_heading(problems, here, layout):
    paragraph = "Lorem ipsum dolor. " * 520
    own_template(
        here,
        f'<sheet layout="{layout}"><title>T</title>\n<section><h1>Heading</h1>\n'
        f'<p class="aim">{paragraph}</p></section></sheet>',
    )
    (problem,) = problems("own")
    assert (problem.place.line, problem.place.part) == (3, "<p>")


def test_text_keeps_its_origin_inside_a_message_and_a_macro(problems, here):
    own_template(
        here,
        "{% macro line(words) %}<p>{{ words }}</p>{% endmacro %}<sheet><title>T</title>"
        '{{ line(_("Welcome to <b>{event}</b> at {shop}", event=title, shop=shop.name)) }}</sheet>',
    )
    assert [p.option for p in problems("own", title="Gala \u0378")] == ["title"]
    assert [p.option for p in problems("own", 'shop.name = "\u0378"', title="Gala")] == ["shop.name"]


def test_a_message_can_still_be_measured_compared_and_used_in_an_attribute(here):
    own_template(
        here,
        '<sheet><title>T</title><p>{{ title|length }} {{ title == "A&B" }} {{ title|trim ~ "!" }}</p>'
        '<p class="{{ _("aim") }}">{{ shop.name|first }}</p></sheet>',
    )
    assert Pdf(render("own", settings="printables.toml", title="A&B")).text == "3 True A&B! C"


def test_every_problem_of_a_request_comes_at_once(problems):
    found = problems(
        "cards",
        f'captions.guide = "\u0378"\nlinks.video = "https://example.org/{"x" * 300}"',
        names=["Ada", "\u0378"],
        title="\u0378",
        date="2027-02-30",
        table_size=9,
        large_print=True,
    )
    expected = {"date", "large-print", "table-size", "title", "captions.guide", "links.video", "names"}
    assert sorted(problem.option for problem in found) == sorted(expected)


def test_every_problem_of_the_settings_comes_at_once(problems):
    found = problems("cards", 'paper = 4\nlinks.video = "video"\nlinks.gide = ""\nshop.accent = "teal"')
    assert {problem.option for problem in found} == {"paper", "links.video", "links.gide", "shop.accent"}


def test_the_error_can_still_be_made_and_read_as_released():
    error = PrintablesError("Choose.", option="column", choices=["1", "2"])
    assert (str(error), error.args, error.option, error.choices) == (
        "Choose.",
        ("Choose.",),
        "column",
        ("1", "2"),
    )
    assert PrintablesError("Plain.").option is None

"""Every front offers what a template supports, and refuses the rest."""

import json
from pathlib import Path

import pytest

from printables import render
from printables._shop.shop import open_shop
from printables._web.actions import choices
from printables._web.actions.session import Session
from tests.pdfs import Pdf

OWN = """<sheet layout="flow" {}><title>Own</title>
<h1>Own {{{{ title }}}}</h1><p>{{{{ player(1) }}}}</p><p>{{{{ player(2) }}}}</p></sheet>"""


@pytest.fixture
def own(here, monkeypatch):
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    (here / "templates").mkdir()
    (here / "printables.toml").touch()
    return lambda attribute="": (here / "templates/own.xml").write_text(OWN.format(attribute))


def offered_on_the_page():
    return {
        sheet["name"]: sheet["features"]
        for sheet in choices.choices(Session(lambda: open_shop(Path("printables.toml"))), None)["sheets"]
    }


def test_any_sheet_takes_names_and_the_other_options(own, run, here):
    own()
    assert run("sheet", "own", "Ada", "Bo", "Cy", "--title", "Gala", "-o", "x.pdf").status == 0
    assert [page.text for page in Pdf(here / "x.pdf").pages] == ["Own Gala Ada Bo", "Own Gala Cy"]
    run("sheet", "cards", "Ada", "--pennies", "10", "--fillable", "-o", "x.pdf")
    expected = render("cards", names=["Ada"], pennies=10, fillable=True)
    assert (here / "x.pdf").read_bytes() == expected


@pytest.mark.parametrize(
    ("attribute", "features"),
    [
        ("", ["large-print", "names", "title"]),
        ('supports="names"', ["names"]),
        ('supports="names date fillable"', ["names"]),  # it says so, but shows neither
    ],
)
def test_the_page_and_the_command_agree_on_what_is_supported(own, run, attribute, features):
    own(attribute)
    assert offered_on_the_page()["own"] == features
    arguments = {"names": "Ada", "title": "--title=T", "date": "--date=D"}
    for feature in ("names", "title", "date", "fillable", "large-print"):
        status, _, err = run("sheet", "own", arguments.get(feature, f"--{feature}"))
        assert (status == 0) == (feature in features)
        assert (f"--{feature}: the own sheet does not take this" in err) == (feature not in features)


@pytest.mark.parametrize(("attribute", "forms"), [("", 4), ('supports="large-print"', 8)])
@pytest.mark.thorough
def test_a_form_is_published_only_where_the_template_promises_it(own, run, here, attribute, forms):
    own(attribute)
    (here / "printables.toml").write_text('publish.sheets = ["own"]')
    run("build", "--all")
    files = json.loads((here / "output/manifest.json").read_bytes())["files"]
    assert sum(file["sheet"] == "own" for file in files) == forms


def test_a_misspelt_feature_is_named(own, run):
    own('supports="titel"')
    assert (
        'own.xml, line 1, <sheet>: it cannot support "titel". Did you mean "title"?'
        in run("sheet", "own").err
    )


def test_render_refuses_an_unknown_keyword():
    with pytest.raises(TypeError, match="titel"):
        render("cards", titel="Gala")


def test_a_template_can_ask_whether_a_seat_is_taken(run, here):
    (here / "printables.toml").write_text("format = 1\n")
    (here / "templates").mkdir()
    (here / "templates/seats.xml").write_text(
        "<sheet><title>Seats</title>{% for n in range(1, 4) %}"
        "<p>{% if player(n) %}{{ player(n) }}{% else %}Free{% endif %}</p>{% endfor %}</sheet>"
    )
    pdf = Pdf(render("seats", names=["Ada", "Bo", "Cy", "Dee", "Eve"], settings="printables.toml"))
    assert [page.text for page in pdf.pages] == ["Ada Bo Cy", "Dee Eve Free"]


def test_an_arabic_paragraph_on_an_english_sheet_ends_on_its_left(here):
    (here / "printables.toml").write_text("format = 1\n")
    (here / "templates").mkdir()
    (here / "templates/note.xml").write_bytes("<sheet><title>Note</title><p>مرحبا بكم!</p></sheet>".encode())
    letters = Pdf(render("note", settings="printables.toml")).pages[0].letters
    assert min(letters, key=lambda letter: letter.box.left).text == "!"

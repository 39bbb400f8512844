"""The manual's examples run, and its tables name what the code has."""

import re
import shlex

import pytest
import typer

from printables._cli import app
from printables._engine.markup.styles import PROPERTIES
from printables._sheets.composing import VOCABULARY
from printables._shop.shop import default_shop
from tests import needs
from tests.pdfs import Pdf

DOCS = needs.ROOT / "docs"


def examples(page, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def guest_list(here):
    (here / "guests.csv").write_text("Name\nAda\nBo\nCy\nDee\nEve\n")


@pytest.mark.parametrize("page", ["hosts.md", "translators.md", "staff.md"])
def test_a_guide_can_be_followed_from_top_to_bottom(run, page):
    commands = [shlex.split(line) for block in examples(page, "sh") for line in block.splitlines()]
    assert len(commands) >= 4
    for program, *arguments in commands:
        assert (program, run(*arguments).status) == ("printables", 0), arguments


def test_the_settings_example(run, here):
    (here / "printables.toml").write_text(examples("settings.md", "toml")[0], encoding="utf-8")
    assert run("cards", "--locale", "es", "-o", "x.pdf").err == ""
    assert "Mira cómo" in Pdf(here / "x.pdf").text


def test_the_template_example(run, here):
    run("init", "--templates")
    (here / "templates/house-rules.xml").write_text(examples("templates.md", "xml")[0], encoding="utf-8")
    (here / "templates/styles.toml").write_text(examples("templates.md", "toml")[0], encoding="utf-8")
    assert run("sheet", "house-rules").err == ""
    assert "1. Start with 12 each." in Pdf(here / "output/penny-drop-house-rules.pdf").text


def test_the_python_example(here):
    exec(examples("interface.md", "python")[0], {})
    assert "Noche de juegos" in Pdf(here / "cards.pdf").text


def test_the_reference_has_every_element_attribute_and_property():
    named = set(re.findall(r"`([\w-]+)`", (DOCS / "templates.md").read_text(encoding="utf-8")))
    attributes = {name for kind in VOCABULARY.values() for name in kind.attributes}
    assert {*VOCABULARY, *attributes, *PROPERTIES} - named == set()


def test_links_between_pages_lead_somewhere():
    for page in (needs.ROOT / "README.md", *DOCS.glob("*.md")):
        for link in re.findall(r"\]\(([^:)#]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)


def test_ci_runs_the_readmes_test_command():
    readme = (needs.ROOT / "README.md").read_text(encoding="utf-8")
    command = next(line for line in readme.splitlines() if ".venv/bin/pytest" in line)
    assert command in (needs.ROOT / ".ci/run").read_text().splitlines()


def test_the_styles_and_parts_that_the_reference_names_are_there():
    section = (DOCS / "templates.md").read_text(encoding="utf-8").partition("## Our styles and parts")[2]
    styles = re.findall(r"`([\w-]+)`", " ".join(re.findall(r"(?m)^\| (`.*?) \|", section)))
    assert len(styles) >= 12
    assert set(styles) <= set(default_shop().styles(large_print=False, translated=False).names)
    for part in re.findall(r"`(parts/[\w/-]+\.xml)`", section):
        assert (needs.ROOT / "templates" / part).is_file()


def test_every_flag_that_the_manual_shows_is_there():
    def flags(command):
        yield from (flag for parameter in command.params for flag in parameter.opts)
        for child in getattr(command, "commands", {}).values():
            yield from flags(child)

    pages = [page for page in DOCS.glob("*.md") if page.name not in ("architecture.md", "measurements.md")]
    shown = {
        flag for page in pages for flag in re.findall(r"(?<![\w-])--[a-z][a-z-]+", page.read_text("utf-8"))
    }
    assert len(shown) > 30
    shown.remove("--reinstall")  # uv's
    assert shown - {"--help", *flags(typer.main.get_command(app))} == set()

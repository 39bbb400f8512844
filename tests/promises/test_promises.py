"""What a release has offered stays. Add to `released.json` and `format-1/`; never take from them."""

import inspect
import json
import pkgutil
import shutil
from dataclasses import astuple
from pathlib import Path

import pytest
import typer
from msgspec.structs import asdict
from openpyxl import load_workbook

import printables
from printables._cli import app
from printables._publish.manifest import read_manifest
from printables._shop.shop import default_shop, open_shop
from tests import needs
from tests.pdfs import Pdf, addresses

HERE = Path(__file__).parent
STORED = HERE / "format-1"
PARTS = needs.ROOT / "templates/parts"


def flags(command, path="printables"):
    yield from (f"{path} {flag}" for parameter in command.params for flag in parameter.opts if flag[0] == "-")
    for name, child in getattr(command, "commands", {}).items():
        yield from flags(child, f"{path} {name}")


def offered():
    functions = (printables.render, printables.read_names)
    return {
        "names": printables.__all__,
        "parameters": [
            f"{function.__name__} {parameter.kind.name} {parameter.replace(annotation=parameter.empty)}"
            for function in functions
            for parameter in inspect.signature(function).parameters.values()
        ],
        "flags": list(flags(typer.main.get_command(app))),
        "styles": list(default_shop().styles(large_print=False, translated=False).names),
        "parts": sorted(path.relative_to(PARTS).as_posix() for path in PARTS.rglob("*.xml")),
    }


@pytest.mark.parametrize("kind", ["names", "parameters", "flags", "styles", "parts"])
def test_nothing_released_is_gone_and_nothing_offered_is_unpinned(kind):
    released = set(json.loads((HERE / "released.json").read_bytes())[kind])
    gone, unpinned = released - set(offered()[kind]), set(offered()[kind]) - released
    assert (gone, unpinned) == (set(), set())


def test_every_module_is_private():
    found = [module.name for module in pkgutil.iter_modules(printables.__path__)]
    found += [
        path.parent.name for path in Path(printables.__file__).parent.glob("*/*.py")
    ]  # with no __init__
    assert "_engine" in found
    assert [name for name in found if not name.startswith("_")] == []


@pytest.mark.filterwarnings("ignore:.*will look blurred")
def test_stored_settings_template_styles_and_translation_open_whole():
    pdf = Pdf(
        printables.render(
            "own",
            settings=STORED / "printables.toml",
            locale="it",
            names=["Ada", "Bo", "Cy", "Dee"],
            title="Sera",
            date="2027-01-31",
            pennies=10,
            fillable=True,
        )
    )
    page = pdf.pages[0]
    for words in (
        *("Il nostro foglio", "Sera 31 gennaio 2027 10 monete", "The Old Mill at example.org/shop"),
        *("standard small", "1. 2 10 12 10 5 6 5 0 2015", "50% 2 11", "Guarda", "Ada Bo"),
    ):
        assert words in page.text
    assert (len(pdf.pages), len(pdf.reader.get_fields()), round(page.size[0])) == (2, 4, 595)
    assert page.find("standard")[0].size == 13
    assert addresses(page) == ["https://example.org/video-it"]


def test_a_stored_translation_still_serves_our_sheets():
    with pytest.warns(printables.PrintablesWarning, match="printed in English"):
        assert "Come si gioca" in Pdf(printables.render("rules", locale=STORED / "words/it.po")).text


def test_a_stored_manifest_opens_whole(tmp_path):
    (stored,) = json.loads(Path(shutil.copy(STORED / "manifest.json", tmp_path)).read_bytes())["files"]
    (read,) = read_manifest(tmp_path).downloads
    assert stored.items() <= asdict(read).items()


def test_the_later_keys_rewordings_and_a_saved_seating_open_whole(run, here):
    shutil.copytree(STORED / "added", here, dirs_exist_ok=True)
    assert run("cards", "--names", "night.csv", "-o", "en.pdf").status == 0
    english = Pdf(here / "en.pdf")
    assert all(words in english.text for words in ("Keeping score", "Call 555-0100", "=Bo Cy", "Ada Dee"))
    assert "behind" not in run("cards", "--locale", "it", "-o", "it.pdf").err
    (page,) = Pdf(here / "it.pdf").pages
    assert ("Segnare i punti" in page.text, round(page.size[0])) == (True, 595)
    publishing = open_shop(here / "printables.toml").settings.publishing
    stored = (("en", "it"), ("a4",), ("standard",), False, "https://example.org/files/")
    assert astuple(publishing) == (*stored, (), ())


def test_a_stored_seating_gives_the_same_seats(run, here):
    stored = STORED / "added/seating.csv"
    assert run("cards", "--names", str(stored), "--save-seating", "again.csv", "-o", "x.pdf").status == 0
    assert (here / "again.csv").read_text("utf-8").splitlines() == stored.read_text("utf-8").splitlines()


def test_a_stored_workbook_comes_back_with_its_correction(run, here):
    shutil.copy(STORED / "added/pl.po", here)
    workbook = load_workbook(STORED / "added/pl.xlsx")
    cells = [
        cell for row in workbook.worksheets[0].iter_rows() for cell in row if cell.value == "Przygotowanie"
    ]
    translation, _before_review = cells
    translation.value = "Na początek"
    workbook.save(here / "pl.xlsx")
    assert run("translate", "import", "pl.xlsx", "--into", "pl.po").status == 0
    assert "Na początek" in Pdf(printables.render("rules", locale=here / "pl.po")).text


def test_a_stored_manifest_with_a_maker_opens_whole(tmp_path):
    stored = json.loads((STORED / "added/manifest-with-maker.json").read_bytes())
    shutil.copy(STORED / "added/manifest-with-maker.json", tmp_path / "manifest.json")
    read = read_manifest(tmp_path)
    assert "make/index.html" in read.other_files
    assert (read.other_files, len(read.downloads)) == (stored["other_files"], len(stored["files"]))

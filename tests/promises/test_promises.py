"""What the user docs show keeps working, and what a release stored still opens. See `format-1/`."""

import inspect
import json
import pkgutil
import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict
from openpyxl import load_workbook

import printables
from printables._publish.manifest import read_manifest
from printables._shop.shop import open_shop
from tests import needs
from tests.pdfs import Pdf, addresses
from tests.promises.stored_shop import still_stored
from tests.publish.staff import Staff

HERE = Path(__file__).parent
STORED = HERE / "format-1"
DOCUMENTED_KEYWORDS = {
    printables.render: "names locale edition paper settings title date pennies rounds games table_size "
    "shuffle seed seating_list blank_unprintable fillable large_print size",
    printables.read_names: "column encoding rsvp seats plus_ones leave_out as_is",
}


def test_the_documented_python_names_and_keywords_stay():
    names = {"render", "read_names", "PrintablesError", "PrintablesWarning", "__version__"}
    assert names <= set(printables.__all__)
    for function, keywords in DOCUMENTED_KEYWORDS.items():
        assert set(keywords.split()) <= set(inspect.signature(function).parameters)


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
    with pytest.warns(printables.PrintablesWarning, match="printed in English|left out"):
        assert "Come si gioca" in Pdf(printables.render("rules", locale=STORED / "words/it.po")).text


def test_a_stored_manifest_opens_whole(tmp_path):
    (stored,) = json.loads(Path(shutil.copy(STORED / "manifest.json", tmp_path)).read_bytes())["files"]
    (read,) = read_manifest(tmp_path).downloads
    assert still_stored(stored) <= asdict(read).items()


def test_the_later_keys_rewordings_and_a_saved_seating_open_whole(run, here):
    shutil.copytree(STORED / "added", here, dirs_exist_ok=True)
    assert run("cards", "--names", "night.csv", "-o", "en.pdf").status == 0
    english = Pdf(here / "en.pdf")
    assert all(words in english.text for words in ("Keeping score", "Call 555-0100", "=Bo Cy", "Ada Dee"))
    assert " 0 messages printed in an earlier wording" in run("cards", "--locale", "it", "-o", "it.pdf").err
    (page,) = Pdf(here / "it.pdf").pages
    assert ("Segnare i punti" in page.text, round(page.size[0])) == (True, 595)
    settings = open_shop(here / "printables.toml").settings
    stored = [settings.value(f"publish.{name}") for name in ("languages", "papers", "editions", "maker")]
    assert stored == [("en", "it"), ("a4",), ("standard",), False]
    assert settings.value("publish.base_url") == "https://example.org/files/"


def test_a_stored_seating_gives_the_same_seats(run, here):
    stored = STORED / "added/seating.csv"
    assert run("cards", "--names", str(stored), "--save-seating", "again.csv", "-o", "x.pdf").status == 0
    again, before = (path.read_text("utf-8").splitlines() for path in (here / "again.csv", stored))
    assert [line.split(",")[:3] for line in again] == [line.split(",") for line in before]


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
    with pytest.warns(match="printed in an earlier wording"):
        assert "Na początek" in Pdf(printables.render("rules", locale=here / "pl.po")).text


def test_a_stored_manifest_with_a_maker_opens_whole(tmp_path):
    stored = json.loads((STORED / "added/manifest-with-maker.json").read_bytes())
    shutil.copy(STORED / "added/manifest-with-maker.json", tmp_path / "manifest.json")
    read = read_manifest(tmp_path)
    assert "make/index.html" in read.other_files
    assert (read.other_files, len(read.downloads)) == (stored["other_files"], len(stored["files"]))


@pytest.mark.parametrize("translation", [STORED / "added/pl.po", needs.ROOT / "assets/translations/pl.po"])
def test_an_untouched_stored_workbook_changes_nothing(run, here, translation):
    shutil.copy(translation, here)
    outcome = run("translate", "import", STORED / "added/pl.xlsx", "--into", "pl.po")
    assert outcome == (0, "pl.po: 0 changes.\n", "")


def test_a_corrected_row_for_a_message_that_is_gone_is_kept_and_stops_no_other(run, here):
    shutil.copy(STORED / "added/pl.po", here)
    workbook = load_workbook(STORED / "added/pl.xlsx")
    corrections = {"Mix number": "Numer tasowania", "Set up": "Na początek"}
    for english, translation, *_ in workbook.worksheets[0].iter_rows():
        translation.value = corrections.get(english.value, translation.value)
    workbook.save(here / "pl.xlsx")
    assert run("translate", "import", "pl.xlsx", "--into", "pl.po").status == 0
    assert all(words in (here / "pl.po").read_text("utf-8") for words in corrections.values())


def test_a_stored_history_zip_is_listed_and_restored_whole(here):
    shutil.copytree(STORED / "added-2/printables-history", here / "printables-history")
    staff = Staff()
    (version,) = staff.versions()
    assert (version["wasPublished"], version["isReadable"]) == (True, True)
    assert staff.ask("shop/restore", number=version["number"]).status_code == 200
    values = staff.ask("shop/open").json["values"]
    assert (values["shop.name"], values["links.video"]) == ("The Old Mill", "https://example.org/video")
    assert (here / values["shop.logo"]).read_bytes() == (STORED / "added/logo.svg").read_bytes()
    for name in ("en.po", "it.po"):
        assert (here / "translations" / name).read_bytes() == (
            STORED / "added/translations" / name
        ).read_bytes()


def test_a_stored_manifest_with_inputs_opens_whole_and_is_published_again(here):
    (here / "output").mkdir()
    stored = json.loads(Path(shutil.copy(STORED / "added-2/manifest.json", here / "output")).read_bytes())
    read = json.loads(read_manifest(here / "output").as_bytes())
    for key in ("inputs", "sections", "checksums", "other_files", "had_settings"):
        assert read[key] == stored[key]
    assert all(
        still_stored(then) <= now.items() for then, now in zip(stored["files"], read["files"], strict=True)
    )
    assert Staff().verdict() == "outdated"


def test_a_seating_that_the_page_saved_gives_its_seats(run, here):
    games = json.loads((STORED / "added-2/nights.json").read_bytes())["printed"]["shown"]["games"]
    assert run("cards", "--names", STORED / "added-2/page-seating.csv", "-o", "x.pdf").status == 0
    text = Pdf(here / "x.pdf").text
    places = [text.index(" ".join(names)) for game in games for names in game.values()]
    assert places == sorted(places)

"""Seatings with options, a translation of one sheet, its workbook, and a list of files to upload."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict
from openpyxl import load_workbook

from printables._publish.manifest import read_manifest
from printables._publish.uploads import read_uploads
from printables._shop.history import History
from tests.pdfs import Pdf, addresses
from tests.promises.stored_shop import still_stored
from tests.publish.staff import Staff

STORED = Path(__file__).parent / "format-1/added-3"

# Each one's options, and its date as it is printed.
SEATINGS = {
    "command-seating.csv": (
        {"locale": "de", "title": "=Gala, 2", "date": "2027-01-31", "pennies": "11", "rounds": "3"},
        "31. Januar 2027",
    ),
    "page-seating.csv": (
        {"locale": "es", "title": "Spring cup", "date": "2027-03-14", "pennies": "10", "rounds": "4"},
        "14 de marzo de 2027",
    ),
}
ITALIAN = ["Scheda dei punti", "Giocatore", "Mano 1", "Totale", "11 monete a testa"]


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def tables_of(rows):
    """The names at each table, of the first game and then of the second."""
    tables = {}
    for game in ("Game 1", "Game 2"):
        for row in rows:
            tables.setdefault((game, row[game]), []).append(row["Name"].removeprefix("'"))
    return list(tables.values())


@pytest.mark.parametrize("name", SEATINGS)
def test_a_stored_seating_prints_its_seats_and_its_occasion(run, here, name):
    options, date = SEATINGS[name]
    assert run("cards", "--names", STORED / name, "-o", "x.pdf").status == 0
    pdf, tables = Pdf(here / "x.pdf"), tables_of(rows_of(STORED / name))
    places = [pdf.text.index(" ".join(names)) for names in tables]
    assert places == sorted(places)
    assert (pdf.text.count(options["title"]), pdf.text.count(date)) == (len(tables), len(tables))
    assert pdf.root["/Lang"] == options["locale"]


@pytest.mark.parametrize("name", SEATINGS)
def test_a_stored_seatings_options_print_as_if_they_were_typed(run, here, name):
    options, _ = SEATINGS[name]
    seats = (f"{row['Name']},{row['Game 1']},{row['Game 2']}\n" for row in rows_of(STORED / name))
    (here / "seats.csv").write_text("Name,Game 1,Game 2\n" + "".join(seats), "utf-8")
    typed = [f"--{option}={value}" for option, value in options.items()]
    assert run("cards", "--names", "seats.csv", *typed, "-o", "typed.pdf").status == 0
    assert run("cards", "--names", STORED / name, "-o", "stored.pdf").status == 0
    assert Pdf(here / "stored.pdf").text == Pdf(here / "typed.pdf").text


@pytest.mark.parametrize("name", SEATINGS)
def test_a_stored_seating_is_saved_again_with_every_cell(run, here, name):
    assert run("cards", "--names", STORED / name, "--save-seating", "again.csv", "-o", "x.pdf").status == 0
    for then, now in zip(rows_of(STORED / name), rows_of(here / "again.csv"), strict=True):
        assert then.items() <= now.items()


@pytest.mark.parametrize(
    ("name", "rival"), [("command-seating.csv", "Cy Young"), ("page-seating.csv", "Eve Hill")]
)
def test_a_stored_seatings_wishes_hold_in_further_games(run, here, name, rival):
    more = ("--games", 6, "--save-seating", "more.csv")
    assert run("cards", "--names", STORED / name, *more, "-o", "x.pdf").status == 0
    at = {row["Name"]: row for row in rows_of(here / "more.csv")}
    for game in (f"Game {number}" for number in range(1, 7)):
        assert at["Ada Moss"][game] == at["Al Moss"][game]
        assert at["Bo Chen"][game] != at[rival][game]


@pytest.fixture
def italian(here):
    return Path(shutil.copy(STORED / "cards-it.po", here / "it.po"))


def missing_from_italian_cards(run, words):
    assert run("cards", "--locale", "it.po", "--pennies", 11, "-o", "it.pdf").status == 0
    text = Pdf(Path("it.pdf")).text
    return [one for one in words if one not in text]


def test_a_stored_translation_of_one_sheet_prints(run, italian):
    assert missing_from_italian_cards(run, ITALIAN) == []


def test_a_stored_translation_of_one_sheet_is_updated_for_that_sheet_alone(run, italian):
    assert run("translate", "update", italian).status == 0
    lines = italian.read_text("utf-8").splitlines()
    assert '"X-Sheets: cards\\n"' in lines
    places = [line for line in lines if line.startswith("#. On: ")]
    assert places
    assert [line for line in places if "cards" not in line] == []
    assert missing_from_italian_cards(run, ITALIAN) == []


def test_an_untouched_stored_workbook_of_one_sheet_changes_nothing(run, italian):
    outcome = run("translate", "import", STORED / "cards-it.xlsx", "--into", "it.po")
    assert outcome == (0, "it.po: 0 changes.\n", "")
    assert missing_from_italian_cards(run, ITALIAN) == []


def test_a_stored_workbook_of_one_sheet_brings_a_correction_a_plural_and_a_new_message(run, here, italian):
    workbook = load_workbook(STORED / "cards-it.xlsx")
    corrections = {"Totale": "Somma", "{count} monete a testa": "{count} soldi a testa"}
    for english, translation, *_ in workbook.worksheets[0].iter_rows():
        translation.value = corrections.get(translation.value, translation.value)
        if english.value == "Event":
            translation.value = "Serata"
    workbook.save(here / "it.xlsx")
    assert run("translate", "import", "it.xlsx", "--into", "it.po").status == 0
    assert missing_from_italian_cards(run, ["Somma", "11 soldi a testa", "Serata"]) == []
    assert missing_from_italian_cards(run, ITALIAN) == ["Totale", "11 monete a testa"]


@pytest.fixture
def shop(here):
    """Its PDFs are not kept, so it needs publishing again, as it does under any later release."""
    return shutil.copytree(STORED / "shop", here, dirs_exist_ok=True)


def test_a_stored_list_of_uploads_and_its_manifest_open_whole(shop):
    manifest = read_manifest(shop / "output")
    stored = json.loads((shop / "output/manifest.json").read_bytes())
    for then, now in zip(stored["files"], json.loads(manifest.as_bytes())["files"], strict=True):
        assert still_stored(then) <= now.items()
    uploads = json.loads((shop / "printables-history/to-upload.json").read_bytes())
    assert uploads.items() <= asdict(read_uploads(History(shop / "printables.toml"), manifest)).items()


@pytest.mark.thorough
def test_no_file_drops_off_a_stored_list_of_uploads_at_the_next_publication(shop):
    staff = Staff()
    folder = staff.publish()["folder"]
    assert (folder["verdict"], folder["takesSingleFiles"]) == ("published", True)
    renewed = sorted(name for names in folder["changes"].values() for name in names)
    assert renewed == ["penny-drop-cards-de.pdf", "penny-drop-cards.pdf"]
    # Only the list knows of these: Spanish is from its `latest`, and French from its `earlier`.
    to_delete = sorted(folder["earlierChanges"]["removed"])
    assert to_delete == ["penny-drop-cards-es.pdf", "penny-drop-cards-fr.pdf"]
    assert "https://example.org/video" in addresses(Pdf(shop / "output/penny-drop-cards.pdf").pages[0])
    staff.ask("publication/uploaded", publication=folder["publication"])
    folder = staff.settled()["folder"]
    assert (folder["changes"], folder["earlierChanges"]) == ({}, {})

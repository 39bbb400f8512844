import io
import json
import os
import subprocess
from pathlib import Path

import pypdf
import pytest

from printables import render
from tests import needs
from tests.pdfs import Pdf


def widgets(pdf, page=0):
    annotations = (annotation.get_object() for annotation in pdf.reader.pages[page]["/Annots"])
    return [annotation for annotation in annotations if annotation["/Subtype"] == "/Widget"]


def test_fields_have_tooltips_and_tab_in_reading_order():
    pdf = Pdf(render("score-sheet", fillable=True))
    tips = [field["/TU"] for field in widgets(pdf)]
    assert tips[:4] == ["Event", "Date", "Name of player 1", "Score of player 1 in round 1"]
    assert tips[-2:] == ["Total of player 10", "Winner"]
    assert len(set(tips)) == 73
    places = [(-round(field["/Rect"][3] / 10), field["/Rect"][0]) for field in widgets(pdf)]
    assert places == sorted(places)
    assert pdf.reader.pages[0]["/Tabs"] == "/S"
    assert not any(field.get("/Ff", 0) & 1 for field in widgets(pdf)), "totals must take typing too"


def test_given_names_are_drawn_and_every_card_has_its_own_fields():
    pdf = Pdf(render("cards", names=["Ada", "王芳", "Cy", "Dee", "Eve"], fillable=True))
    names = [field["/T"] for field in widgets(pdf)]
    assert "王芳" in pdf.text
    assert [name for name in names if "name" in name] == [
        "sheet-1-name-4",
        "sheet-2-name-3",
        "sheet-2-name-4",
    ]
    assert len(set(names)) == len(names) == len(pdf.reader.get_fields())


def test_large_print_tables_have_their_own_fields_too():
    pdf = Pdf(render("score-sheet", names=list("ABCDEFGHIJK"), fillable=True, large_print=True))
    names = [field.get_object()["/T"] for field in pdf.root["/AcroForm"]["/Fields"]]
    # Two lines on each sheet, and six cells for each player.
    assert len(set(names)) == len(names) == 2 * 2 + 11 * 6


@pytest.mark.thorough
def test_totals_add_themselves_in_pdf_js(tmp_path):
    library = Path(os.environ.get("PRINTABLES_NODE_MODULES", "."), "pdfjs-dist")
    if not library.is_dir():
        needs.missing("pdf.js is not installed: set PRINTABLES_NODE_MODULES to a folder that has pdfjs-dist")
    (tmp_path / "form.pdf").write_bytes(render("cards", fillable=True))
    typing = [
        *(("sheet-1-score-1-1", "4"), ("sheet-1-score-1-2", "11"), ("sheet-1-score-1-5", "3")),
        *(("sheet-1-score-2-1", "0"), ("sheet-2-score-1-1", "7")),
        ("sheet-1-total-4", "9"),
        *(("sheet-1-score-3-1", "5"), ("sheet-1-score-3-1", "")),
    ]
    driver = Path(__file__).with_name("type_into_form.mjs")
    command = [needs.program("node"), driver, library, tmp_path / "form.pdf", json.dumps(typing)]
    values = json.loads(subprocess.check_output(command).splitlines()[-1])
    totals = [values.get(f"sheet-{card}-total-{row}", "") for card in (1, 2) for row in range(1, 5)]
    assert totals == ["18", "0", "", "9", "7", "", "", ""]


def test_a_score_filled_in_by_a_program_shows_in_its_own_cell_alone():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(render("score-sheet", fillable=True)))
    writer.update_page_form_field_values(writer.pages[0], {"sheet-1-score-1-1": "77"}, auto_regenerate=False)
    writer.write(filled := io.BytesIO())
    fields = widgets(Pdf(filled.getvalue()))
    assert [field["/T"] for field in fields if b"77" in field["/AP"]["/N"].get_data()] == [
        "sheet-1-score-1-1"
    ]

"""A small job stays small, and neither gettext's tools nor a reviewer's workbook undo a translator's work."""

import json
import shutil
import subprocess
import warnings

import openpyxl
import pytest

from printables import render
from printables._translation.phrases import from_marks
from printables._translation.po_reading import read_po
from printables._translation.po_writing import write_po
from tests import needs
from tests.catalogs import AIM, MESSAGES, catalog_text, line_of, write_catalog
from tests.pdfs import Pdf

EARLIER_POLISH = needs.ROOT / "tests/promises/format-1/added/pl.po"


def live(path):
    return {one.source: one for one in read_po(path.read_bytes(), path.name).entries if not one.obsolete}


def sources_of(*sheets):
    return {message.source for message in MESSAGES if set(sheets) & set(message.sheets)}


def retype(path, source, text):
    file = read_po(path.read_bytes(), path.name)
    next(entry for entry in file.entries if entry.source == source).settle([text])
    path.write_bytes(write_po(file))


def review(path, text=None, drops_column=False, drops_copy=False):
    book = openpyxl.load_workbook(path)
    sheet = book.worksheets[0]
    if text:
        next(row for row in sheet.iter_rows() if row[0].value == AIM)[1].value = text
    if drops_column:
        sheet.delete_cols(5)
    if drops_copy:
        del book["As exported"]
    book.save(path)


def test_the_file_remembers_its_sheets(run, here):
    run("translate", "new", "it", "--sheet", "rules", "--sheet", "cards")
    run("translate", "update", "it.po")
    assert set(live(here / "it.po")) == sources_of("rules", "cards")
    assert [line.split(":")[0] for line in run("translate", "check", "it.po").out.splitlines()[:-1]] == [
        "cards",
        "rules",
    ]
    run("translate", "export", "it.po")
    assert openpyxl.load_workbook("it.xlsx").worksheets[0].max_row < len(sources_of("rules", "cards")) + 10
    run("translate", "update", "it.po", "--sheet", "strategy")
    run("translate", "update", "it.po")
    assert set(live(here / "it.po")) == sources_of("rules", "cards", "strategy")


@pytest.mark.parametrize("width", [20, 79, 300])
@pytest.mark.parametrize("tool", ["msgcat", "msgmerge", "msgattrib"])
def test_a_round_trip_through_gettext_changes_nothing_that_prints(run, here, tool, width):
    def printed():
        with warnings.catch_warnings(action="ignore"):
            return Pdf(render("rules", locale=here / "pl.po", settings=here / "printables.toml")).text

    (here / "printables.toml").write_text('folders.translations = "translations"')
    write_catalog("translations/en.po", {AIM: "Empty your hand first."}, sheets=[])
    retype(here / "translations/en.po", AIM, "Empty your hand first.")
    shutil.copy(EARLIER_POLISH, here)
    run("translate", "update", "pl.po")
    before = printed()
    assert [words for words in ("Empty your hand", "Official rules", "occupied") if words in before] == []
    run("translate", "new", "pl", "-o", "template.pot")
    arguments = {"msgcat": [], "msgmerge": ["template.pot", "-q"], "msgattrib": ["--clear-previous"]}[tool]
    subprocess.run([needs.program(tool), "pl.po", *arguments, f"--width={width}", "-o", "pl.po"], check=True)
    assert printed() == before
    run("translate", "update", "pl.po")
    assert printed() == before


def test_flags_are_read_from_both_kinds_of_line_and_the_earlier_flag_still_counts():
    text = f'#= fuzzy\n#, reworded\n#| msgid ""\n#| "Be "\n#| "first."\nmsgid "{AIM}"\nmsgstr "Vinci."\n'
    file = read_po(text.encode(), "it.po")
    (again,) = read_po(write_po(file), "it.po").entries
    assert (sorted(again.flags), again.previous) == (["fuzzy", "reworded"], ['msgid "Be first."'])


def test_each_placeholder_that_must_stay_is_flagged_for_poedit():
    flags = {entry.source: entry.flags for entry in read_po(catalog_text().encode(), "it.po").entries}
    flagged = [
        bool(flags[source]) for source in ("{count} penny each", "Round {number}", "If you roll a {six}", AIM)
    ]
    assert flagged == [True, True, False, False]


def test_merged_translations_and_another_kind_of_export_are_refused(run, here):
    write_catalog()
    status, _, err = run("translate", "export", "it.po", "-o", "x.xliff")
    assert (status, ".xlsx" in err, (here / "x.xliff").exists()) == (1, True, False)
    write_catalog(
        changes={"Official rules": "#-#-#-#-#  a.po  #-#-#-#-#\nRegole\n#-#-#-#-#  b.po  #-#-#-#-#\nNorme"}
    )
    status, _, err = run("rules", "--locale", "it.po")
    assert (status, "Keep just one" in err, '"Official rules"' in err) == (1, True, True)


@pytest.mark.parametrize(
    "broken", ["msgid “Set up”", 'msgid Set up"', 'msgid "Set up', 'msgid ""\n"Set "\n"up']
)
def test_a_broken_quote_is_blamed_on_its_own_message(run, here, broken):
    (here / "it.po").write_text(catalog_text().replace('msgid "Set up"', broken), encoding="utf-8")
    (said,) = run("translate", "check", "it.po").err.splitlines()
    number = line_of(broken.splitlines()[0] if "\n" not in broken else '"Set "') + ("\n" in broken)
    assert (f"line {number}:" in said, 'message "Set up"' in said) == (True, True)


@pytest.mark.parametrize("drops_copy", [False, True])
def test_newer_typing_stays_when_the_reviewer_deletes_the_earlier_text(run, here, drops_copy):
    path = write_catalog(changes={AIM: "Vecchio."})
    run("translate", "export", "it.po")
    retype(path, AIM, "Nuovo.")
    review("it.xlsx", drops_column=True, drops_copy=drops_copy)
    err = run("translate", "import", "it.xlsx", "--into", "it.po").err
    assert (live(path)[AIM].forms, "Vecchio" in err) == (["Nuovo."], drops_copy)


def test_an_overruled_edit_does_not_return_with_the_same_workbook(run):
    path = write_catalog(changes={AIM: "Mio."})
    for name in ("one.xlsx", "two.xlsx"):
        run("translate", "export", "it.po", "-o", name)
        review(name, "**Suo** ****davvero.")
        run("translate", "import", name, "--into", "it.po")
        assert live(path)[AIM].forms == ["<b>Suo</b> davvero."]  # a new workbook has its say again
        retype(path, AIM, "Mio.")
        assert "The change stays" in run("translate", "import", name, "--into", "it.po").err
        assert live(path)[AIM].forms == ["Mio."]


# The page's own tests have the same cases.
@pytest.mark.parametrize(
    ("typed", "message"), json.loads((needs.ROOT / "tests/translation/marks.json").read_bytes())
)
def test_the_pages_marks_are_understood(typed, message):
    assert from_marks(typed) == message

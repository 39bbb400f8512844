"""Languages by name, one sheet at a time, and a reviewer's workbook."""

import re
import shutil
from collections import defaultdict

import openpyxl
import pytest
from openpyxl.comments import Comment

from printables import render
from printables._translation.catalog import Catalog, open_catalog
from printables._translation.editing import remove_checked_mark
from printables._translation.language import language_for
from printables._translation.phrases import placeholders
from printables._translation.po_reading import read_po
from printables._translation.translator import Translator
from printables._web.actions.messages import messages_reply
from tests import needs
from tests.catalogs import AIM, MESSAGES, PLAYERS, catalog_text, write_catalog
from tests.pdfs import Pdf

ROUNDS = "After {count} round"


def entries(path):
    return {entry.source: entry for entry in read_po(path.read_bytes(), path.name).entries}


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *(("Italian", "it"), ("italiano", "it"), ("ita", "it"), ("rus", "ru"), ("heb", "he"), ("ger", "de")),
        *(
            ("русский", "ru"),
            ("francais", "fr"),
            ("Brazilian Portuguese", "pt-BR"),
            ("中文 (简体)", "zh-Hans"),
        ),
        *(("fil", "fil"), ("srp", "sr"), ("Lao", "lo"), ("Norwegian", "no")),
    ],
)
def test_a_language_is_known_by_its_names_and_codes(run, here, typed, tag):
    run("translate", "new", typed)
    assert [path.name for path in here.iterdir()] == [f"{tag}.po"]


def test_a_name_works_wherever_a_tag_does():
    assert {render("rules", locale=typed) for typed in ("es", "Spanish", "español", "spa")} == {
        render("rules", locale="es")
    }


@pytest.mark.parametrize(
    ("name", "tag", "wins"),
    [("pl_PL", "pl", True), ("zh_CN", "zh-Hans", True), ("ar_SA", "ar", True), ("de_AT", "de", False)],
)
def test_a_shops_file_under_crowdins_name_wins_over_ours(run, here, name, tag, wins):
    write_catalog(f"translations/{name}.po", {AIM: "Ours alone."})
    for locale, expected in ((tag, wins), (name, True)):
        assert run("rules", "--locale", locale, "-o", "x.pdf").status == 0
        assert ("alone" in Pdf(here / "x.pdf").text) == expected


def test_a_region_can_start_from_its_parent(run, here):
    assert "German is translated already" in run("translate", "new", "de-AT", "-o", "blank.po").err
    run("translate", "new", "de-AT", "--copy")
    assert entries(here / "de-AT.po")["Official rules"].forms == ["Offizielle Regeln"]


def test_a_form_that_no_whole_number_takes_may_be_empty(run, here):
    path = write_catalog("pl.po")
    text = path.read_text(encoding="utf-8").replace("nplurals=3", "nplurals=4")
    path.write_text(re.sub(r"(msgstr\[2\].*\n)", r'\1msgstr[3] ""\n', text), encoding="utf-8")
    assert run("translate", "check", path, "--sheet", "cards")[::2] == (0, "")


def test_a_value_that_never_changes_may_be_spelt_out(run, here):
    path = write_catalog("it.po", {"If you roll a {six}": "Ogni sei"})
    status, out, err = run("translate", "check", path, "--sheet", "rules")
    assert (status, "1 to check" in out, "only if you wrote 6 in words" in err) == (0, True, True)
    assert "Ogni sei" in Pdf(render("rules", locale=path)).text


def test_the_notes_give_every_fixed_value_rightly(monkeypatch):
    seen, translate = defaultdict(set), Translator._translate

    def noting(self, source, plural, count, values):
        for name in placeholders(source):
            seen[source, name].add(str(values[name]).strip("\u2066\u2068\u2069"))
        return translate(self, source, plural, count, values)

    monkeypatch.setattr(Translator, "_translate", noting)
    for edition, number in (("standard", 2), ("giant", 2), ("standard", 3), ("giant", 3)):
        night = {"rounds": number, "games": number, "pennies": number + 8, "fillable": True}
        for sheet, options in (("rules", {}), ("strategy", {}), ("cards", night), ("score-sheet", night)):
            render(sheet, edition=edition, **options)
    plurals = {message.source for message in MESSAGES if message.plural}
    printed = {
        key: min(values)
        for key, values in seen.items()
        if len(values) == 1 and min(values)[0].isdigit() and key[0] not in plurals
    }
    assert printed == {(m.source, name): value for m in MESSAGES for name, value in m.fixed.items()}


def test_notes_say_who_you_is_and_what_the_giant_edition_shares():
    for message in (message for message in MESSAGES if message.templates):
        notes = " ".join(message.notes)
        assert "You: " in notes or not re.search(r"(?i)\byour?\b", message.source)
        assert re.search("Giant edition shares|edition only", notes)


def test_one_sheet_is_a_job_of_its_own(run, here):
    run("translate", "new", "it", "--sheet", "rules")
    assert set(entries(here / "it.po")) == {m.source for m in MESSAGES if "rules" in m.sheets}
    write_catalog("it.po", sheets=["rules"])
    status, out, err = run("translate", "check", "it.po", "--sheet", "rules")
    assert (status, err, "cards" in out) == (0, "", False)
    assert 'Did you mean "rules"' in run("translate", "check", "it.po", "--sheet", "rule").err


@pytest.fixture
def review(run, here):
    """Exports a Polish file, lets `change` loose on its rows, and imports the result."""
    write_catalog("pl.po", {"Set up": "=1+1", "Total": "007", "Winner": "Tak\u00a0: <i>ty</i>"})
    assert run("translate", "export", "pl.po", "-o", "out.xlsx").status == 0

    def imported(change=lambda rows: None, *options):
        rows = [list(row) for row in openpyxl.load_workbook("out.xlsx", data_only=True).active.values]
        change({row[0]: row for row in reversed(rows)})
        book = openpyxl.load_workbook("out.xlsx")
        book.remove(book.active)
        book.create_sheet("Mine", 0)
        for row in [rows[0], *sorted(rows[1:], key=str)]:
            book.active.append([None, *reversed(row)])
        for cell in (cell for row in book.active for cell in row if cell.value):
            cell.data_type = "s"
        book.save("back.xlsx")
        return run("translate", "import", "back.xlsx", "--into", "pl.po", *options)

    return imported


def test_an_untouched_workbook_changes_nothing_however_it_is_rearranged(review, here):
    before = (here / "pl.po").read_bytes()
    assert review()[1:] == ("pl.po: 0 changes.\n", "")
    assert (here / "pl.po").read_bytes() == before


def test_edits_notes_and_plural_forms_come_back(review, here):
    def change(rows):
        rows[AIM][1:3] = "Nowe.", rows[AIM][2] + " Too formal?"
        rows[ROUNDS + "s"][1] = "Po {count} rundach"

    out = review(change, "--checked-by", "Ola").out
    found = entries(here / "pl.po")
    assert (found[AIM].forms, found[AIM].comments) == (["Nowe."], ["Too formal?"])
    assert found[ROUNDS].forms == [ROUNDS + "s", "Po {count} rundach", ROUNDS + "s"]
    assert ('is now "Nowe."' in out, "3 changes" in out) == (True, True)
    assert b"X-Translation-Status: checked by Ola" in (here / "pl.po").read_bytes()


def test_a_broken_placeholder_is_refused_by_its_row(review, here):
    def change(rows):
        rows[PLAYERS][1], rows[AIM][1] = "Od {fewest} do {wielu}.", "Nowe."

    before = (here / "pl.po").read_bytes()
    status, _, err = review(change)
    row = int(re.search(r"back.xlsx, row (\d+): \"{wielu}", err)[1])
    assert PLAYERS in [cell.value for cell in openpyxl.load_workbook("back.xlsx").active[row]]
    assert (status, (here / "pl.po").read_bytes()) == (1, before)


def test_work_done_in_the_file_meanwhile_is_not_undone(review, here):
    write_catalog("pl.po", {AIM: "Nowsze."})
    review()
    assert entries(here / "pl.po")[AIM].forms == ["Nowsze."]


def exported(run, tag):
    write_catalog(f"{tag}.po")
    run("translate", "export", f"{tag}.po")
    book = openpyxl.load_workbook(f"{tag}.xlsx")
    return book, {row[0].value: row for row in book.active.iter_rows()}


@pytest.mark.parametrize("lost", ["title", "property"])
def test_another_languages_workbook_is_refused(run, here, lost):
    book, rows = exported(run, "de")
    rows[AIM][1].value = "Werde deine Münzen los."
    if lost == "title":
        book.active.title = "Reviewed"
    else:
        book.properties.language = None
    book.save("back.xlsx")
    before = write_catalog("it.po").read_bytes()
    status, _, err = run("translate", "import", "back.xlsx", "--into", "it.po")
    assert (status, "review of German" in err, (here / "it.po").read_bytes()) == (1, True, before)
    assert "is a workbook" in run("translate", "check", "back.xlsx").err


def test_cell_comments_and_own_columns_become_notes_once_and_a_change_shows_its_words(run, here):
    book, rows = exported(run, "it")
    assert "Translation column" in book["How to review"]["A1"].value
    rows[AIM][1].comment = Comment("Too formal?", "Gina")
    book.active["G1"], book.active.cell(rows[AIM][0].row, 7).value = "Verdict", "Redo"
    rows[PLAYERS][1].value = PLAYERS.replace("players.", "people.")
    book.save("back.xlsx")
    out = run("translate", "import", "back.xlsx", "--into", "it.po").out
    assert '"…{fewest} to {most} players." is now "…{fewest} to {most} people."' in out
    assert "0 changes" in run("translate", "import", "back.xlsx", "--into", "it.po").out
    assert entries(here / "it.po")[AIM].comments == ["Verdict: Redo", "Too formal?"]


def test_a_checked_file_no_longer_says_model_translated(run, here):
    run("translate", "new", "de", "--copy")
    run("translate", "export", "de.po")
    run("translate", "import", "de.xlsx", "--into", "de.po", "--checked-by", "Uta")
    checked = open_catalog(here / "de.po")
    assert checked.status == "checked by Uta"
    assert "model-translated" not in " ".join(checked.file.head.comments).lower()
    remove_checked_mark(checked.file)
    assert checked.is_model_translated


@pytest.mark.parametrize(
    ("typed", "name"), [("Farsi", "Persian"), ("mandarin", "Chinese"), ("Tagalog", "Tagalog")]
)
def test_everyday_names_of_languages(run, typed, name):
    assert f"messages for {name}" in run("translate", "new", typed).out


def test_a_broken_line_is_quoted_with_its_message(run, here):
    (here / "it.po").write_text('msgid "Set up"\nmsgstr "Prepara\n')
    assert 'in the message "Set up". The line is: msgstr "Prepara' in run("translate", "check", "it.po").err


def test_the_standard_edition_needs_no_message_of_the_giants_and_has_none_to_spare(monkeypatch, here):
    asked, translate = set(), Translator._translate
    monkeypatch.setattr(
        Translator,
        "_translate",
        lambda own, source, *rest: asked.add(source) or translate(own, source, *rest),
    )
    render("rules")
    (here / "own.toml").write_text('links.video = "https://example.org/"')
    render("rules", large_print=True, locale="es", settings="own.toml")
    assert asked == {m.source for m in MESSAGES if "rules" in m.sheets and m.edition != "giant"}


@pytest.mark.parametrize("name", ["release-2.xlsx", "release-3.xlsx"])
def test_a_reviewers_replace_all_comes_back(run, here, name):
    """LibreOffice replaced "ronda" with "mano": in release 2's on the sheet shown, and in 3's on all."""
    saved = needs.ROOT / "tests/translation/saved-by-libreoffice"
    shutil.copy(saved / "es.po", here)
    assert run("translate", "import", saved / name, "--into", "es.po").status == 0
    assert any(
        "Tras {count} manos" in form for entry in entries(here / "es.po").values() for form in entry.forms
    )


def test_a_fresh_file_is_not_behind_the_english(run):
    run("translate", "new", "it")
    assert "behind" not in run("rules", "--locale", "it.po").err


def test_an_empty_caption_is_reported_without_advice_to_update(run):
    write_catalog("it.po", translate=lambda english: "" if english == "Find the rules video" else english)
    err = run("rules", "--locale", "it.po").err
    assert ('lacks 1 message, starting with "Find the rules video"' in err, "update" in err) == (True, False)


def test_the_files_name_gives_the_script_that_poedit_dropped(here):
    (here / "pa-Arab.po").write_bytes(catalog_text("pa").encode())
    assert open_catalog(here / "pa-Arab.po").language.direction == "rtl"


def test_a_wide_column_blames_its_own_heading(run):
    write_catalog(
        "it.po", {"Total": "Totalecomplessivodituttiipuntidituttelemani" * 2, "Player": "Partecipante"}
    )
    err = run("cards", "--locale", "it.po").err
    assert ("Totalecomplessivo" in err, "Partecipante" in err, "Round" in err) == (True, False, False)


def test_a_plural_box_for_one_says_that_it_serves_21_too():
    russian = Catalog(language_for("ru"))
    captions = {message["counts"][0] for message in messages_reply(MESSAGES, russian) if message["counts"]}
    assert {caption[:5] for caption in captions if caption} == {"1, 21"}

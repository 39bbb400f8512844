"""translate new, update, check and list."""

import gettext
import re
import shutil
import subprocess

import pytest

from printables import render
from printables._translation.catalog import open_catalog
from tests import needs
from tests.catalogs import AIM, MESSAGES, PLAYERS, line_of, write_catalog
from tests.pdfs import SHIPPED, Pdf

SHIPPED_FOLDER = needs.ROOT / "assets/translations"
LONGEST = next(
    message.source
    for message in MESSAGES
    if "Decide before you start" in message.source and "penny" in message.source
)


@pytest.mark.thorough
@pytest.mark.parametrize(("tag", "forms"), [("it", 2), ("pl", 3), ("ar", 6), ("ko", 1), ("cy", 6)])
def test_a_new_file_is_standard(run, here, tag, forms):
    assert run("translate", "new", tag).status == 0
    text = (here / f"{tag}.po").read_text(encoding="utf-8")
    assert f"nplurals={forms};" in text
    assert f'msgstr[{forms - 1}] ""' in text
    assert run("translate", "check", f"{tag}.po", "--sheet", "strategy").status == 0
    subprocess.run(
        [needs.program("msgfmt"), "-c", "-o", "x.mo", f"{tag}.po"], check=True, capture_output=True
    )


def test_every_message_says_where_it_is_and_what_it_means():
    assert [
        message.source
        for message in MESSAGES
        if message.templates and all(note.startswith("{") for note in message.meanings)
    ] == []
    total = next(message for message in MESSAGES if message.source == "Total")
    assert total.notes[0] == "On: score-sheet, cards, standings."
    assert "characters" in total.notes[1]


def test_every_printed_word_is_translatable(here):
    catalog = write_catalog(
        "ru.po", translate=lambda text: re.sub(r"(\{\w+\}|</?b>)|[A-Za-z]", lambda m: m[1] or "г", text)
    )
    for sheet in ("rules", "score-sheet", "cards", "strategy", "standings"):
        named = {
            "names": list("12345"),
            "table_size": 3,
            "pennies": 10,
            "seating_list": True,
            "fillable": True,
        }
        pdf = Pdf(render(sheet, locale=catalog, **(named if sheet in ("cards", "score-sheet") else {})))
        spoken = [pdf.reader.metadata.title, *(element.get("/Alt", "") for element in pdf.elements())]
        spoken += [field["/TU"] for field in (pdf.reader.get_fields() or {}).values()]
        latin = set(re.findall("[A-Za-z]+", " ".join([pdf.text, *spoken])))
        assert latin - {"Creative", "Crafthouse"} == {"www", "creativecrafthouse", "com"}


def test_new_never_overwrites_and_can_copy(run, here):
    (here / "es.po").write_text("mine")
    assert run("translate", "new", "es").status == 1
    assert (here / "es.po").read_text() == "mine"
    run("translate", "new", "es", "--copy", "-o", "copy.po")
    assert (here / "copy.po").read_bytes() == (SHIPPED_FOLDER / "es.po").read_bytes()
    assert run("translate", "new", "Italian!").status == 1


def test_the_rules_alone_are_a_complete_job(run):
    write_catalog(sheets=["rules"])
    assert run("rules", "--locale", "it.po").err == ""
    assert re.search(
        r"\d+ messages of the cards sheet are missing or fuzzy", run("cards", "--locale", "it.po").err
    )


def test_a_fuzzy_message_prints_in_english_with_a_warning(run, here):
    path = write_catalog(changes={AIM: "Forse."})
    path.write_bytes(
        path.read_bytes().replace(f'msgid "{AIM}"'.encode(), f'#, fuzzy\nmsgid "{AIM}"'.encode())
    )
    assert "1 message of the rules sheet is" in run("rules", "--locale", path, "-o", "x.pdf").err
    assert AIM in Pdf(here / "x.pdf").text
    assert f"line {line_of('Forse.')}" in run("translate", "check", path, "--sheet", "rules").err


def test_update_loses_no_work(run, here):
    path = write_catalog(changes={AIM: "Mano vuota!", "Set up": "Preparazione"})
    path.write_bytes(path.read_bytes().replace(b'msgid "Total"', b'# Ask Gina.\nmsgid "Total"'))
    run("init", "--templates")
    aim, set_up = (here / f"templates/parts/rules/{name}.xml" for name in ("aim", "set-up"))
    aim.write_bytes(aim.read_bytes().replace(AIM.encode(), b"Be first to run out of pennies."))
    set_up.write_bytes(set_up.read_bytes().replace(b'"Set up"', b'"Before you begin"'))
    (here / "templates/own.xml").write_text('<sheet><title>{{ _("Our poster") }}</title></sheet>')
    assert (
        "2 new messages, 1 to review (marked fuzzy), 1 no longer used" in run("translate", "update", path).out
    )
    text = path.read_text(encoding="utf-8")
    assert (
        f'#, fuzzy\n#| msgid "{AIM}"\nmsgid "Be first to run out of pennies."\nmsgstr "Mano vuota!"' in text
    )
    assert '#~ msgid "Set up"\n#~ msgstr "Preparazione"' in text
    assert "# Ask Gina." in text
    assert '#. On: own.\n#. The Giant edition shares this.\n#: own.xml\nmsgid "Our poster"' in text
    subprocess.run([needs.program("msgfmt"), "-c", "-o", "x.mo", path], check=True, capture_output=True)
    aim.unlink()
    set_up.unlink()
    run("translate", "update", path)
    assert open_catalog(path).finished("Set up", None).forms == ["Preparazione"]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        (
            {PLAYERS: "Da {minimo} a {most} SEGNO"},
            "is not a placeholder of this message. Write {fewest} exactly",
        ),
        ({"Round {number}": "SEGNO"}, "{number} is missing"),
        ({AIM: "<b>SEGNO"}, "<b> is never closed"),
        ({AIM: "<b><i>SEGNO</b></i>"}, "closes no <b>"),
        ({AIM: "SEGNO \u0378"}, "no font has"),
        ({"Total": "SEGNO" + "punteggio" * 9}, "wider than its column"),
        ({"Table": "SEGNO" + " del tavolo" * 12}, "too long for its box"),
    ],
)
def test_check_gives_the_line_and_the_remedy(run, changes, told, no_system_fonts):
    sheet = next(message.sheets[0] for message in MESSAGES if message.source in changes)
    status, out, err = run("translate", "check", write_catalog(changes=changes), "--sheet", sheet)
    assert status == 1
    assert re.search(rf"it\.po, line {line_of('SEGNO')}: .*{re.escape(told)}", err), err
    assert re.search(rf"{sheet}: \d+ of \d+ messages translated; (page \d+% full|cannot be printed yet)", out)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (
            lambda text: re.sub(r"msgstr\[2\].*\n", "", text),
            "the plural form for 0, 5, 6, 7 and so on is empty",
        ),
        (lambda text: re.sub("plural=.*;", "plural=n/0;", text), "Plural-Forms does not work"),
    ],
)
def test_check_counts_plural_forms(run, spoil, told):
    path = write_catalog("pl.po")
    path.write_bytes(spoil(path.read_bytes().decode()).encode())
    assert told in run("translate", "check", path, "--sheet", "cards").err


def test_the_advice_on_what_to_shorten_works(run):
    wordy = "{zero} " + "Questa frase continua ancora. " * 150
    status, _, err = run("rules", "--locale", write_catalog(changes={LONGEST: wordy}))
    ((line, most),) = re.findall(r"line (\d+): shorten .* by about [\d,]+ characters, to (\d+)", err)
    assert (status, int(line)) == (1, line_of("Questa frase"))
    assert run("rules", "--locale", write_catalog(changes={LONGEST: wordy[: int(most)]})).status == 0
    assert run("rules", "--locale", write_catalog(changes={LONGEST: wordy[: int(most) + 400]})).status == 1


def test_list_shows_completeness_and_who_translated(run, here):
    (here / "printables.toml").touch()
    write_catalog("translations/it.po", sheets=["rules"])
    rows = {line.split()[0]: line for line in run("translate", "list").out.splitlines()}
    assert re.search(r"Italian +100% +\d\d?% ", rows["it"])
    for tag in SHIPPED:
        assert rows[tag].count("100%") == 9
        assert "model-translated, not yet checked by a native speaker" in rows[tag]
    assert "never published" in rows["ar-XB"]


@pytest.mark.thorough
@pytest.mark.parametrize("tag", SHIPPED)
def test_a_shipped_catalog_is_current_and_sound(run, here, tag):
    path = shutil.copy(SHIPPED_FOLDER / f"{tag}.po", here)
    run("translate", "update", path)
    assert (here / f"{tag}.po").read_bytes() == (SHIPPED_FOLDER / f"{tag}.po").read_bytes(), (
        "run translate update"
    )
    status, _, err = run("translate", "check", path)
    assert (status, err) == (0, "")


@pytest.mark.parametrize("tag", SHIPPED)
def test_gnu_gettext_reads_what_we_read(tmp_path, tag):
    source, compiled = SHIPPED_FOLDER / f"{tag}.po", tmp_path / "x.mo"
    subprocess.run([needs.program("msgfmt"), "-c", "-o", compiled, source], check=True)
    with compiled.open("rb") as file:
        theirs, ours = gettext.GNUTranslations(file), open_catalog(source)
    for entry in ours.entries.values():
        if entry.plural is None:
            assert theirs.gettext(entry.source) == entry.forms[0]
        else:
            for count in (1, 2, 10, 11, 12, 22):
                assert theirs.ngettext(entry.source, entry.plural, count) == entry.forms[ours.form_for(count)]


def test_several_files_are_updated_together_or_not_at_all(run, here):
    for tag in ("it", "nl"):
        run("translate", "new", tag, "--sheet", "rules")
    before = (here / "it.po").read_bytes()
    status, _, err = run("translate", "update", "it.po", "missing.po")
    assert (status, "missing.po does not exist" in err, (here / "it.po").read_bytes()) == (1, True, before)
    out = run("translate", "update", "*.po", "--sheet", "maker").out
    assert [line.partition(":")[0] for line in out.splitlines()] == ["it.po", "nl.po"]
    assert all("Download the PDF" in (here / name).read_text(encoding="utf-8") for name in ("it.po", "nl.po"))

"""Neither the command nor the page reports success over files that are wrong."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from printables import PrintablesError
from printables._publish.jobs import run_jobs
from printables._support.writing import write_files
from tests import needs
from tests.catalogs import catalog_text
from tests.pdfs import Pdf, addresses

OLD, NEW = "https://example.org/old", "https://example.org/new"
CARDS = ["penny-drop-cards.pdf", "penny-drop-cards-de.pdf"]


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def codes(pdf):
    return addresses(Pdf(pdf).pages[0])


def pdfs_in(folder):
    return sorted(path.name for path in folder.glob("*.pdf"))


def texts(problems):
    return "\n".join(problem["text"] for problem in problems)


@pytest.mark.thorough
def test_a_saved_link_is_not_published_and_the_state_survives_a_restart(staff, output):
    assert (staff.verdict(), OLD in codes(staff.zip()[CARDS[0]])) == ("published", True)
    staff.save({"links.video": NEW})
    for _ in range(2):
        folder = staff.settled()["folder"]
        assert (folder["verdict"], folder["differences"], staff.zip()) == ("outdated", ["links.video"], None)
        staff.restart()
    staff.save({"links.video": OLD})
    assert staff.verdict() == "published"


@pytest.mark.thorough
def test_the_check_rebuilds_nothing(run, output, monkeypatch):
    monkeypatch.setattr("printables._sheets.building._Job", None)
    monkeypatch.setattr("printables._publish.jobs.ProcessPoolExecutor", None)
    edit("printables.toml", "[publish]", "# A remark.\n[publish]")
    assert run("build", "--all", "--check").status == 0
    edit("printables.toml", OLD, NEW)
    status, out, _ = run("build", "--all", "--check")
    assert (status, "links.video" in out) == (1, True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("templates/styles.toml", "[card]\ngap = 3", "template:styles.toml"),
        ("translations/de.po", catalog_text("de"), "translation:de"),
        ("translations/en.po", 'msgid "Player"\nmsgstr "Who"', "wording:Player"),
        ("fonts/ours.ttf", "font", "font:ours.ttf"),
    ],
    ids=lambda value: value[:20],
)
def test_each_kind_of_input_counts(staff, output, here, name, content, key):
    write_files({here / "translations/it.po": catalog_text().encode()})  # it is not published
    write_files({here / name: content.encode()})
    assert staff.settled()["folder"]["differences"] == [key]


@pytest.mark.thorough
def test_a_wish_during_a_run_is_published_next(staff, output):
    staff.ask("publication/start")
    staff.save({"links.video": NEW})
    assert staff.publish()["folder"]["verdict"] == "published"
    assert NEW in codes(staff.zip()[CARDS[1]])


@pytest.mark.thorough
def test_a_language_has_its_own_link_and_footer_and_the_report_says_so(staff, output):
    own = {"languages.de.links.video": "https://example.org/de", "languages.de.footer": "Ruf an"}
    staff.save({**own, "links.video": NEW, "shop.footer": "Call us"})
    warnings = texts(staff.publish()["folder"]["warnings"])
    assert "German has its own video link: https://example.org/de" in warnings
    english, german = (Pdf(output / name).text for name in CARDS)
    assert ["Call us" in english, "Ruf an" in english, "Call us" in german, "Ruf an" in german] == [
        1,
        0,
        0,
        1,
    ]
    assert "Ruf an" in (output / "index-de.html").read_text(encoding="utf-8")


@pytest.mark.thorough
@pytest.mark.parametrize("is_older", [False, True])
def test_plain_build_renews_a_publication(run, output, is_older):
    if is_older:
        files = json.loads((output / "manifest.json").read_bytes())["files"]
        older = [{key: file[key] for key in file.keys() - {"links", "faults"}} for file in files]
        (output / "manifest.json").write_text(json.dumps({"format": 1, "files": older}))
    edit("printables.toml", OLD, NEW)
    assert [run("build", *flags).status for flags in (["--check"], [], ["--check"])] == [1, 0, 0]
    assert all(NEW in codes(output / name) for name in [*CARDS, "penny-drop-rules.pdf"])
    assert run("build", "--all", "--check").status == 0


@pytest.mark.thorough
def test_plain_build_with_a_customers_settings_is_not_taken_for_the_shops(run, staff, output, here):
    (here / "bar.toml").write_text(f'links.video = "{OLD}"\nshop.name = "The Bar"')
    assert run("build", "--settings", "bar.toml").status == 0
    folder = staff.settled()["folder"]
    assert (folder["verdict"], folder["differences"]) == ("outdated", ["shop.name"])


def test_repeated_options_publish_each(run, output):
    both = ["--locale", "en", "--locale", "es", "--paper", "a4", "--paper", "letter"]
    summary = "output: 5 PDFs. Cards; in English, German (in part) and Spanish; on Letter and A4"
    assert run("build", "--all", *both).out.startswith(summary)
    assert pdfs_in(output) == [f"penny-drop-cards{end}.pdf" for end in ("-a4-es", "-a4", "-de", "-es", "")]


@pytest.mark.thorough
def test_a_sheet_that_we_wrote_alone_is_ours(run, output):
    run("strategy")
    edit("printables.toml", "links.video", f'links.shop = "{NEW}"\nlinks.video')
    edit("printables.toml", '["cards"]', '["strategy"]')
    assert run("build", "--all").status == 0
    assert "example.org/new" in Pdf(output / "penny-drop-strategy.pdf").text


@pytest.mark.thorough
@pytest.mark.parametrize("keeps_our_page", [False, True])
def test_a_page_changed_by_hand_is_kept_and_said(run, output, here, keeps_our_page):
    mine = (output / "index.html").read_bytes() * keeps_our_page + b"<p>Mine</p>"
    (output / "index.html").write_bytes(mine)
    assert run("build", "--all", "--check").status == 1
    err = run("build", "--all").err
    (kept,) = here.glob("printables-history/index-*.html")
    assert (kept.read_bytes(), kept.name in err) == (mine, True)
    assert run("build", "--all", "--check").status == 0


@pytest.mark.thorough
@pytest.mark.parametrize("has_manifest", [False, True])
def test_a_maker_that_no_manifest_lists_is_removed(run, output, has_manifest):
    page = (output / "index.html").read_bytes()
    old = [
        "make/index.html",
        "make/files/shop-0123456789ab.pack",
        "make/page-0123456789ab/a/b.js",
        "index-fr.html",
    ]
    write_files({output / name: page for name in [*old, "make/mine.txt"]})
    if not has_manifest:
        (output / "manifest.json").unlink()
    assert run("build", "--all", "--check").status == 1
    assert run("build", "--all").status == 0
    assert [name for name in [*old, "make/mine.txt"] if (output / name).exists()] == ["make/mine.txt"]


@pytest.mark.thorough
def test_the_second_of_two_runs_waits(run, output):
    from printables._support.locks import turn_at

    edit("printables.toml", OLD, NEW)
    command = [sys.executable, "-m", "printables", "build", "--all"]
    with turn_at(output):
        second = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        assert "Waiting" in second.stderr.readline()
        assert OLD in codes(output / CARDS[0])
        edit("printables.toml", NEW, f"{NEW}er")
    second.communicate()
    assert (second.returncode, f"{NEW}er" in codes(output / CARDS[0])) == (0, True)


@pytest.mark.thorough
def test_a_language_is_deleted_only_once_staff_agree(staff, output):
    staff.save({"publish.languages": ["en"]})
    (question,) = staff.publish()["failure"]
    assert ("German" in question["text"], pdfs_in(output)) == (True, sorted(CARDS))
    assert staff.publish(may_drop=["de"])["failure"] == []
    assert pdfs_in(output) == CARDS[:1]


@pytest.mark.thorough
def test_a_failure_goes_when_its_cause_does(staff, output, here):
    staff.save({"publish.sheets": ["cards", "rules"]})
    (output / "penny-drop-rules.pdf").mkdir()
    (output / "penny-drop-rules.pdf/mine.txt").write_text("mine")
    assert "is a folder" in texts(staff.publish()["failure"])
    assert staff.settled()["failure"]
    shutil.rmtree(output / "penny-drop-rules.pdf")
    assert staff.settled()["failure"] == []


@pytest.mark.thorough
def test_a_catalog_that_was_drafted_from_can_be_published(run, output, here):
    (here / "translations").mkdir()
    shutil.copy(needs.ROOT / "assets/translations/de.po", here / "translations")
    edit(here / "translations/de.po", 'msgid "Be the first to run out of chips."', 'msgid "Gone."')
    edit(
        "printables.toml", 'editions = ["standard"]\nsheets = ["cards"]', 'sheets = ["rules", "score-sheet"]'
    )
    edit("printables.toml", '["en", "de"]', '["de"]')
    status, _, err = run("build", "--all")
    assert (status, "for rules (giant edition), is left out" in err) == (0, True)
    made = ["rules-de", "score-sheet-de", "score-sheet-giant-de"]
    assert pdfs_in(output) == [f"penny-drop-{name}.pdf" for name in made]


@pytest.mark.parametrize(("work", "job"), [(str, lambda: 0), (int, "x"), (os._exit, 3)])
def test_any_failure_in_the_pool_ends_with_a_message(work, job):
    with pytest.raises(PrintablesError, match="othing was changed"):
        list(run_jobs(work, [job] * 5))


@pytest.mark.thorough
def test_a_rename_that_is_held_for_a_moment_is_tried_again(here, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_files({here / "a.pdf": b"new"})
    assert [path.read_bytes() for path in here.iterdir()] == [b"new"]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("lists", "words"),
    [
        ('sheets = ["rule"]', 'Did you mean "rules"'),
        ('sheets = ["rules"]\nforms = ["fillable"]', "Add plain"),
    ],
)
def test_lists_that_give_nothing_are_refused(run, here, lists, words):
    (here / "printables.toml").write_text(f"[publish]\n{lists}")
    status, _, err = run("build", "--all")
    assert (status, words in err, (here / "output").exists()) == (1, True, False)


@pytest.mark.thorough
def test_the_report_mentions_a_twin_that_was_not_reworded(staff, output):
    reworded = {"wording:Be the first to run out of pennies.": ["Lose every penny."]}
    staff.save({**reworded, "publish.sheets": ["rules"], "publish.editions": "", "publish.languages": ["en"]})
    warnings = texts(staff.publish(may_drop=["de"])["folder"]["warnings"])
    assert 'in the Giant edition still says "Be the first to run out of chips."' in warnings


@pytest.mark.thorough
def test_a4_leads_where_it_is_used_and_too_many_files_are_said(run, output, monkeypatch):
    monkeypatch.setattr("printables._publish.report._MOST_FILES", 8)
    assert "The folder has 9 files" in run("build", "--all", "--paper", "a4", "--paper", "letter").err
    pages = [(output / name).read_text(encoding="utf-8") for name in ("index.html", "index-de.html")]
    assert [re.search(r'href="(\S+\.pdf)', page)[1] for page in pages] == [
        CARDS[0],
        "penny-drop-cards-a4-de.pdf",
    ]

"""With no option given, nothing is lost, and no old link or guest's name is left in what a shop uploads."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from printables._support.writing import write_files
from tests import needs
from tests.pdfs import Pdf
from tests.publish.test_status import CARDS, NEW, OLD, codes, edit, pdfs_in


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


def manifest_files(output):
    return {file["path"]: file for file in json.loads((output / "manifest.json").read_bytes())["files"]}


def test_the_first_command_has_nothing_to_warn_about(run, here):
    status, out, err = run("build")
    assert (status, out.count("Wrote"), err) == (0, 3, "")


def test_named_sheets_stay_out_of_the_output_folder_and_never_replace_each_other(run, here):
    for names in (["Ada", "Bo"], ["Cy", "Dee"], ["Ada", "Bo"], ["Cy", "Dee"]):
        assert run("cards", *names).status == 0
    saved = sorted(path.name for path in here.iterdir())
    assert saved == ["penny-drop-cards-named-2.pdf", "penny-drop-cards-named.pdf"]
    assert ["Cy" in Pdf(here / name).text for name in saved] == [True, False]


@pytest.mark.skipif(not (needs.ROOT / ".git").exists(), reason="it needs a checkout")
def test_git_ignores_named_sheets():
    names = ["penny-drop-cards-named-2.pdf", "penny-drop-score-sheet-a4-named-es.pdf"]
    ignored = subprocess.check_output(["git", "check-ignore", *names], cwd=needs.ROOT, text=True)
    assert ignored.split() == names


def test_an_insert_of_another_size_is_another_file(run, here):
    for size in ([], ["--size", "105x148mm"], ["--size", "4x6in"]):
        run("insert", *size)
    assert pdfs_in(here / "output") == ["penny-drop-insert-105x148mm.pdf", "penny-drop-insert.pdf"]


@pytest.mark.parametrize("is_published", [False, True])
def test_plain_build_from_another_folder_is_refused(run, here, output, monkeypatch, is_published):
    if not is_published:
        (output / "manifest.json").unlink()
    before = contents(output)
    (here / "elsewhere").mkdir()
    monkeypatch.chdir(here / "elsewhere")
    status, _, err = run("build", "-o", "../output")
    assert (status, "--settings" in err, contents(output)) == (1, True, before)


def test_plain_build_renews_every_blank_sheet_in_the_folder(run, here):
    (here / "printables.toml").write_text(f'links.video = "{OLD}"\nlinks.guide = "{OLD}"')
    run("build", "--locale", "es")
    run("insert", "--size", "105x148mm")
    edit("printables.toml", OLD, NEW)
    assert [run("build", *flags).status for flags in (["--check"], [], ["--check"])] == [1, 0, 0]
    for name in ("cards-es", "rules-es", "cards", "insert-105x148mm"):
        found = codes(here / f"output/penny-drop-{name}.pdf")
        assert (NEW in found, OLD in found) == (True, False)


def test_a_sheet_that_cannot_be_renewed_is_named(run, here):
    run("build")
    (here / "output/penny-drop-cards-it.pdf").write_bytes((here / "output/penny-drop-cards.pdf").read_bytes())
    (here / "printables.toml").write_text(f'links.video = "{NEW}"')
    status, _, err = run("build")
    assert (status, "penny-drop-cards-it.pdf" in err) == (1, True)


def test_flags_only_add_and_only_the_settings_remove(run, output):
    edit("printables.toml", OLD, NEW)
    assert run("build", "--all", "--locale", "es").status == 0
    assert pdfs_in(output) == sorted([*CARDS, "penny-drop-cards-es.pdf"])
    assert all(NEW in codes(path) for path in output.glob("*.pdf"))
    assert "Removed: penny-drop-cards-es.pdf" in run("build", "--all").out


def test_a_sentence_that_a_translation_lacks_holds_no_file_back(run, here, output):
    run("init", "--templates")
    edit(here / "templates/cards.xml", "</section>", '<p>{{ _("Have fun.") }}</p></section>')
    edit("printables.toml", OLD, NEW)
    status, _, err = run("build", "--all")
    german = output / CARDS[1]
    assert (status, NEW in codes(german), "Have fun." in Pdf(german).text) == (0, True, True)
    assert "German (de): cards" in err
    marks = [file["behind"] for file in manifest_files(output).values()]
    assert marks == [False, True]


def test_a_pdf_that_fails_the_check_stops_the_publication(run, here, output):
    before = contents(output)
    run("init", "--templates")
    # The check takes a square link for a code that does not scan.
    square = '<column><p href="https://example.org/" class="my-square">M</p></column>'
    edit(here / "templates/cards.xml", '<row class="card-codes">', f'<row class="card-codes">{square}')
    (here / "templates/styles.toml").write_text("[my-square]\nsize = 34\nleading = 1")
    status, _, err = run("build", "--all")
    assert (status, "fails the print check" in err, contents(output)) == (1, True, before)


def test_much_ink_is_only_a_warning(run, staff, here, output):
    write_files({here / "templates/styles.toml": b'[card-row]\nbackground = "#999999"'})
    status, _, err = run("build", "--all")
    assert (status, "Ink covers" in err, staff.verdict()) == (0, True, "published")


@pytest.mark.parametrize("stray", ["old/party.pdf", "night.csv", "old/cards.pdf"])
def test_what_must_not_be_uploaded_makes_the_folder_unfit_everywhere(run, staff, output, stray):
    (output / "old").mkdir()
    if stray == "old/cards.pdf":
        (output / stray).write_bytes((output / CARDS[0]).read_bytes())
        assert staff.verdict() == "published"  # until its link is old
        edit("printables.toml", OLD, NEW)
    elif stray == "night.csv":
        run("cards", "Ada", "Bo", "--save-seating", output / stray)
    else:
        run("cards", "Ada", "Bo", "-o", output / stray)
    status, _, err = run("build", "--all")
    assert (status, os.path.normpath(stray) in err) == (1, True)
    assert (run("build", "--all", "--check").status, staff.verdict(), staff.zip()) == (1, "unfit", None)
    (output / stray).unlink()
    assert (run("build", "--all", "--check").status, staff.verdict()) == (0, "published")
    assert staff.zip() == contents(output)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
@pytest.mark.parametrize("pause", [0.001, 0.05])
def test_ctrl_c_twice_stops_with_the_folder_as_it_was(here, output, pause):
    before = contents(output)
    (here / "printables.toml").write_text(f'links.video = "{NEW}"')
    # It says when the workers have begun.
    program = """
from printables._cli import main
from printables._publish import jobs, planning
planning.run_jobs = lambda work, tasks, _: jobs.run_jobs(work, tasks, lambda share: print(share, flush=True))
main()"""
    command = [sys.executable, "-c", program, "build", "--all"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as running:
        running.stdout.readline()
        os.killpg(running.pid, signal.SIGINT)
        time.sleep(pause)
        os.killpg(running.pid, signal.SIGINT)
        _, err = running.communicate(timeout=60)
    assert (running.returncode, "Traceback" in err, contents(output)) == (130, False, before)


@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: data.replace(b"\x08\0", b"\x63\0")])
def test_a_damaged_version_is_listed_as_unreadable_and_stops_nothing(staff, output, here, damage):
    (kept,) = here.glob("printables-history/*.zip")
    kept.write_bytes(damage(kept.read_bytes()))
    staff.save({"links.video": NEW})
    assert staff.publish()["folder"]["verdict"] == "published"
    assert [version["isDamaged"] for version in staff.versions()] == [False, True]

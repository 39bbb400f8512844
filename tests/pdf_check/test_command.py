"""What `printables check` prints, and its exit status."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf.generic import TextStringObject

from printables._pdf_check.command import check_files
from tests.pdf_check.spoiling import SHOP, Copy, ours, put

DOCS = Path(__file__).parents[2] / "docs" / "check.md"
# Programs rely on these. A release may add a key, and may never remove or rename one.
KEYS = {
    "": "format ok files",
    "files": "file ok faults warnings print_settings tags pages",
    "print_settings": "scaling tray_by_page_size duplex",
    "tags": "marked structure_tree title language",
    "pages": "number width_pt height_pt paper margins_pt cut_line ink smallest_type_pt fonts missing_glyphs "
    "tagged figures figures_without_text four_ink_text qr_codes trim line_contrast",
    "margins_pt": "top right bottom left",
    "cut_line": "offset_pt clearance_pt",
    "fonts": "name embedded subset searchable unsafe_overlaps",
    "qr_codes": "x_pt y_pt link address module_mm quiet_zone_modules error_correction contrast version "
    "smallest_version size_pt",
}


@pytest.fixture
def cards(here):
    (here / "cards.pdf").write_bytes(ours("cards"))
    return "cards.pdf"


def keys_in(value, name=""):
    if isinstance(value, list):
        return keys_in(value[0], name) if value else {}
    if not isinstance(value, dict):
        return {}
    found = {name: set(value)}
    for key, item in value.items():
        found |= keys_in(item, key)
    return found


def test_a_sound_file(run, cards):
    status, out, err = run("check", cards)
    assert (status, err) == (0, "")
    assert out.startswith("cards.pdf: passes\n")
    for told in (
        "US Letter (612 x 792 pt), 1 page",
        "scaling off, tray by page size, one-sided",
        "0.0 mm from half height",
        "Smallest type:  8 pt",
        "embedded and subset: ",
        "not a full PDF/UA validation",
        f'"{SHOP}" (2 times), squares 0.8',
    ):
        assert told in out


def test_a_warning_alone_does_not_fail(run, here):
    (here / "dense.pdf").write_bytes(Copy().add_code(0.5).data)
    status, out, _ = run("check", "dense.pdf")
    assert status == 0
    assert "passes, with 1 warning" in out
    assert "Warning: Page 1: The QR code" in out


def test_bad_files_do_not_stop_the_rest(run, here, cards):
    (here / "folder").mkdir()
    (here / "cut.pdf").write_bytes(ours("cards")[:9000])
    files = "absent.pdf", "folder", "cut.pdf", cards
    status, out, err = run("check", *files)
    assert (status, err) == (1, "")
    for told in (
        "does not exist",
        "is a folder",
        "is damaged",
        "cards.pdf: passes",
        "4 files checked, 3 with",
    ):
        assert told in out
    status, out, err = run("check", "--json", *files)
    document = json.loads(out)
    assert (status, err, document["ok"]) == (1, "", False)
    assert [(file["file"], file["ok"]) for file in document["files"]] == [(f, f == cards) for f in files]
    assert all(set(file) == set(KEYS["files"].split()) for file in document["files"])


def test_the_json_keys_are_kept_and_documented(run, cards):
    status, out, _ = run("check", "--json", cards)
    document = json.loads(out)
    assert (status, document["format"], document["ok"]) == (0, 1, True)
    assert keys_in(document) == {name: set(keys.split()) for name, keys in KEYS.items()}
    documented = DOCS.read_text(encoding="utf-8")
    assert [key for keys in KEYS.values() for key in keys.split() if f"`{key}`" not in documented] == []


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_control_characters_never_reach_the_terminal(run, here, options):
    nasty = "a\x1b[2J\x07\x9b\u202e\rb\nforged.pdf: passes"
    copy = Copy().add_code(link=nasty)
    copy.writer.add_metadata({"/Title": nasty})
    put(copy.root, Lang=TextStringObject(nasty))
    put(copy.font, BaseFont=f"/{nasty}")
    (here / "nasty.pdf").write_bytes(copy.data)
    _, out, _ = run("check", *options, "nasty.pdf", f"{nasty}.pdf")
    assert "[2J" in out
    assert out.replace("\n", "").isprintable()
    assert "\nforged" not in out


def test_each_file_has_a_progress_bar_that_ends_before_its_report(cards, capsys):
    @contextmanager
    def bar(description):
        shares = []
        yield shares.append
        print(description, shares[-1])

    assert check_files([Path(cards)] * 2, False, bar)
    assert "Checking file 2 of 2 1.0\n\ncards.pdf: passes" in capsys.readouterr().out

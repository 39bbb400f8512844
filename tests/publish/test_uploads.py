"""For a site that takes single files, no PDF drops off the list until staff say that it is uploaded."""

import hashlib
import shutil
from pathlib import Path

import pytest

from printables._publish import download_page
from printables._publish.manifest import Download, Manifest
from printables._publish.uploads import Uploads
from tests.publish.staff import SMALL

pytestmark = pytest.mark.thorough

ENGLISH, GERMAN = "penny-drop-cards.pdf", "penny-drop-cards-de.pdf"


@pytest.fixture
def uploaded(staff):
    Path("printables.toml").write_text(f'{SMALL}site = "files"\n')
    folder = staff.publish()["folder"]
    assert sorted(folder["changes"]["added"]) == [GERMAN, ENGLISH]
    staff.ask("publication/uploaded", publication=folder["publication"])
    assert to_upload(staff) == ({}, {})
    return folder


def to_upload(staff):
    folder = staff.settled()["folder"]
    return folder["changes"], folder["earlierChanges"]


def test_a_second_publication_and_a_restart_keep_the_first_ones_files(staff, uploaded):
    staff.save({"languages.de.links.video": "https://example.org/de"})
    seen = staff.publish()["folder"]["publication"]
    staff.save({"links.video": "https://example.org/new"})
    staff.publish()
    staff.publish()
    staff.restart()
    waiting = ({"changed": [ENGLISH]}, {"changed": [GERMAN]})
    assert to_upload(staff) == waiting
    staff.ask("publication/uploaded", publication=seen)  # from a tab that has not seen the newer list
    assert to_upload(staff) == waiting


def test_what_changed_while_the_site_took_a_folder_is_not_taken_for_uploaded(staff, uploaded):
    staff.save({"publish.site": "folder", "links.video": "https://example.org/new"})
    staff.publish()
    staff.save({"publish.site": "files"})
    staff.publish()
    assert sorted(to_upload(staff)[0]["added"]) == [GERMAN, ENGLISH]


def test_a_damaged_list_offers_every_file(staff, uploaded):
    Path("printables-history/to-upload.json").write_bytes(b'{"latest": "\xff')
    assert sorted(to_upload(staff)[0]["added"]) == [GERMAN, ENGLISH]


def test_a_file_that_comes_back_before_it_was_deleted_is_to_be_replaced():
    again = Manifest(downloads=[Download(GERMAN)])
    assert Uploads({GERMAN: "removed"}).after(again).latest == {GERMAN: "changed"}


def test_deleting_the_folder_does_not_forget_what_the_site_has(staff, uploaded):
    shutil.rmtree("output")
    staff.save({"languages.de.links.video": "https://example.org/de"})
    staff.publish()
    assert to_upload(staff) == ({"changed": [GERMAN]}, {})


def test_the_links_carry_checksums_and_are_to_be_pasted_whenever_they_change(staff, uploaded):
    for edits in ({"publish.base_url": "https://example.org/f/"}, {"links.video": "https://example.org/new"}):
        staff.save(edits)
        staff.publish()
        folder = staff.publish()["folder"]
        checksum = hashlib.sha256(Path("output", GERMAN).read_bytes()).hexdigest()
        assert f'"https://example.org/f/{GERMAN}?v={checksum[:8]}"' in folder["snippets"][0]
        assert folder["mustPaste"]
        staff.ask("publication/uploaded", publication=folder["publication"])
        assert not staff.publish()["folder"]["mustPaste"]


def test_links_that_one_page_cannot_hold_go_on_to_another(staff, uploaded, monkeypatch):
    monkeypatch.setattr(download_page, "_MOST_SNIPPET_BYTES", 500)
    staff.save({"publish.base_url": "https://example.org/f/"})
    first, second = staff.publish()["folder"]["snippets"]
    assert (ENGLISH in first, GERMAN in first, GERMAN in second) == (True, False, True)
    assert staff.verdict() == "published"

"""For a site that takes single files, no PDF drops off the list until staff say that it is uploaded."""

from pathlib import Path

import pytest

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
    waiting = Uploads({GERMAN: "removed"}, {})
    assert waiting.after({"added": [GERMAN]}) == Uploads({GERMAN: "changed"}, {})

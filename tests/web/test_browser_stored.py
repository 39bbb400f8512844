"""What the page kept in a browser under an earlier release."""

import csv
import json

import pytest

from tests import needs
from tests.pdfs import Pdf
from tests.web.journeys import downloaded, edit_guest, go_to, message_box

STORED = needs.ROOT / "tests/promises/format-1/added-2"
NIGHTS = json.loads((STORED / "nights.json").read_bytes())
LATER = STORED.with_name("added-3")
FORMAT_2_NIGHTS = json.loads((LATER / "nights.json").read_bytes())


def reopen_with(page, storage, records):
    put = (
        "([kind, all]) => Object.entries(all).forEach(([k, v]) => window[kind].setItem(k, JSON.stringify(v)))"
    )
    page.goto(f"{page.url}_page/files/pictures/emblem.svg")  # the page itself would store its own on leaving
    page.evaluate("sessionStorage.clear()")  # the tab's own night would come before the device's
    page.evaluate(put, [storage, records])
    page.go_back()
    page.reload()


@pytest.mark.parametrize("case", NIGHTS)
def test_a_stored_night_opens_with_its_names_and_seats(served_page, expect, case):
    page, shown = served_page, NIGHTS[case]["shown"]
    reopen_with(page, "sessionStorage", {"printables.night./": NIGHTS[case]["stored"]})
    for number, tables in enumerate(shown["games"]):
        if number:
            page.get_by_label("Game", exact=True).select_option(index=number)
        expect(page.locator(".tables dd")).to_have_text(["".join(names) for names in tables.values()])
    expect(page.locator(".left-out bdi")).to_have_text(shown["leftOut"])


def test_a_stored_draft_opens_with_each_message(served_page, expect):
    page = served_page
    records = json.loads((STORED / "draft.json").read_bytes())
    records[f"printables.draft.{records['printables.open-draft']}"]["po"] = (
        STORED / "draft-it.po"
    ).read_text("utf-8")
    reopen_with(page, "localStorage", records)
    go_to(page, "Translate")
    expect(message_box(page, "Set up")).to_have_value("Preparazione")
    expect(message_box(page, "On your turn")).to_have_value("Al **tuo** turno")


# One of these nights is in Spanish, and so is its page. So controls are not found by their words.
def expect_roster(page, expect, shown):
    for number, tables in enumerate(shown["games"]):
        if len(shown["games"]) > 1:
            page.locator("#print-roster .game select").select_option(index=number)
        expect(page.locator(".tables dd")).to_have_text(["".join(names) for names in tables.values()])
        expect(page.locator(".tables dt")).to_have_text(list(tables))
    expect(page.locator(".left-out bdi")).to_have_text(shown["leftOut"])


def reopen_night(page, expect, case, storage):
    night = FORMAT_2_NIGHTS[case]
    reopen_with(page, storage, night[storage])
    expect_roster(page, expect, night["shown"])
    return night


@pytest.mark.parametrize("case", FORMAT_2_NIGHTS)
def test_a_format_2_night_opens_in_its_tab_and_is_undone_to_its_start(served_page, expect, case):
    page, undo = served_page, served_page.locator("#print-undo")
    night = reopen_night(page, expect, case, "sessionStorage")
    undo.click()
    expect_roster(page, expect, night["afterUndo"])
    for _ in night["sessionStorage"]["printables.night./"]["past"][1:]:
        undo.click()
    expect(undo).to_be_hidden()
    expect(page.locator("#print-title")).to_have_value("")


@pytest.mark.parametrize("case", FORMAT_2_NIGHTS)
def test_a_format_2_night_on_the_device_opens_in_a_new_tab_and_prints(served_page, expect, case):
    page = served_page
    night = reopen_night(page, expect, case, "localStorage")
    expect(page.locator("[name=keep-on-device]")).to_be_checked()
    page.locator("#print-download").focus()
    text = Pdf(downloaded(page)[1]).text
    tables = [names for game in night["shown"]["games"] for names in game.values()]
    places = [text.index(" ".join(names)) for names in tables]
    assert places == sorted(places)
    assert text.count(night["localStorage"]["printables.night./"]["night"]["options"]["title"]) == len(tables)
    assert [name for name in night["shown"]["leftOut"] if name in text] == []


def test_a_format_2_night_knows_what_was_handed_out(served_page, expect):
    reopen_night(served_page, expect, "typed", "sessionStorage")
    # The other table is named too, once the cards' own words have changed.
    expect(served_page.locator("#print-again p")).to_contain_text("Table 1")


def test_a_format_2_night_keeps_its_file_its_options_and_its_wishes(served_page, expect):
    page = served_page
    reopen_night(page, expect, "from a file", "sessionStorage")
    expect(page.locator("#print-chosen bdi")).to_have_text("replies.csv")
    for name, wish, other in [("Ada Moss", "together", "Al Moss"), ("Bo Chen", "apart", "Eve Hill")]:
        expect(edit_guest(page, name).locator(f"#print-{wish} :checked")).to_have_text(other)
        page.keyboard.press("Escape")
    page.locator("#print-night:not([open]) > summary").evaluate_all("all => all.forEach(one => one.click())")
    page.locator("#print-save").focus()
    saved = downloaded(page)[1].decode("utf-8-sig")
    stored = (LATER / "page-seating.csv").read_text("utf-8-sig")
    for then, now in zip(*(csv.DictReader(text.splitlines()) for text in (stored, saved)), strict=True):
        assert then.items() <= now.items()

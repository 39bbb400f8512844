"""What the page kept in a browser under an earlier release."""

import json

import pytest

from tests import needs
from tests.web.journeys import go_to, message_box

STORED = needs.ROOT / "tests/promises/format-1/added-2"
NIGHTS = json.loads((STORED / "nights.json").read_bytes())


def reopen_with(page, storage, records):
    put = (
        "([kind, all]) => Object.entries(all).forEach(([k, v]) => window[kind].setItem(k, JSON.stringify(v)))"
    )
    page.goto(f"{page.url}_page/files/pictures/emblem.svg")  # the page itself would store its own on leaving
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

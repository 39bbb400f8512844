import io
import re

import openpyxl

from printables._translation.po_reading import read_po
from printables._translation.po_writing import write_po
from tests import needs
from tests.catalogs import AIM, MESSAGES, PLAYERS, catalog_text
from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, go_to, message_box, start_translating
from tests.web.serving import Server


def entries(po):
    return {entry.source: entry for entry in read_po(po, "it.po").entries}


def test_a_translator_starts_a_language_and_downloads_both_files(page, expect, run, here):
    start_translating(page, "it")
    message_box(page, AIM).fill("Svuota **la mano** & vinci.")
    players = message_box(page, PLAYERS)
    players.fill("Da {fewest} a {molti}.")
    expect(page.locator("li", has=players).locator(".problem")).to_contain_text("{molti}")
    expect(page.locator("#translate-fullness")).to_contain_text("% full")
    page.get_by_role("button", name="Download the PDF").click()
    expect(players).to_be_focused()
    players.fill("Da {fewest} a {most} giocatori.")

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    pdf_name, pdf = downloaded(page, "Download the PDF")
    po_name, po = downloaded(page, "Download the .po")
    assert "will print in English" in asked[0]
    assert "Da 2 a 10 giocatori." in Pdf(pdf).text
    assert (po_name, entries(po)[AIM].forms) == ("it.po", ["Svuota <b>la mano</b> & vinci."])
    (here / po_name).write_bytes(po)
    run("rules", "--locale", po_name)
    assert pdf == (here / "output" / pdf_name).read_bytes()


def test_a_file_keeps_its_comments_headers_flags_and_obsolete_entries(served_page, expect):
    page = served_page
    original = (
        catalog_text("it", {AIM: "Vecchio."})
        .replace('"MIME-Version', '"X-Team: Torino\\n"\n"MIME-Version')
        .replace(f'msgid "{AIM}"', f'#, fuzzy, no-wrap\nmsgid "{AIM}"')
        .replace('msgid "Set up"', '# Ask <b>Gina</b>\n#, fuzzy\nmsgid "Set up"')
    )
    original = f'# Fatto a mano\n{original}\n# Retired\n#~ msgid "Zzz"\n#~ msgstr "Sparito"\n'.encode()
    go_to(page, "Translate")
    choose_file(page, "Choose a .po file", "mine.po", original)
    expect(page.get_by_text("Comment: Ask <b>Gina</b>")).to_be_visible()
    page.locator("li", has=message_box(page, AIM)).get_by_role("button", name="It is right").click()
    message_box(page, "Official rules").fill('Come si "gioca"')

    po = downloaded(page, "Download the .po")[1]
    before, after = entries(original), entries(po)
    before[AIM].flags.remove("fuzzy")
    before["Official rules"].forms = ['Come si "gioca"']
    for entry in (*before.values(), *after.values()):
        entry.line = 0
    assert after == before
    assert after["Zzz"].obsolete
    assert po.split(b"\n\n")[0] == original.split(b"\n\n")[0]


def test_a_button_marks_where_a_word_may_break(served_page, expect):
    page = served_page
    start_translating(page, "de")
    box = message_box(page, "Set up")
    box.fill("Vor")
    page.locator("li", has=box).get_by_role("button", name="Soft hyphen").click()
    page.keyboard.type("bereitung")
    expect(box).to_have_value("Vor¬bereitung")
    assert entries(downloaded(page, "Download the .po")[1])["Set up"].forms == ["Vor\u00adbereitung"]


def test_a_broken_file_is_explained(served_page, expect):
    page = served_page
    go_to(page, "Translate")
    choose_file(page, "Choose a .po file", "it.po", b'msgid "Set up"\nmsgstr "Prepara\n')
    expect(page.locator("#translate-file-problem")).to_contain_text("it.po, line 2: the quote is not closed")
    choose_file(
        page, "Choose a .po file", "it.po", catalog_text(changes={AIM: "Perché"}).encode("cp1252", "replace")
    )
    expect(page.locator("#translate-file-problem")).to_contain_text(
        re.compile(r"it.po, line \d+: .*in the message")
    )


def test_plural_boxes_have_the_numbers_that_occur_and_their_own_problems(page, expect):
    start_translating(page, "ar")
    page.get_by_role("radio", name="Score sheet").check()
    row = page.locator(".messages li", has=page.get_by_role("textbox", name=re.compile("count.*penny each")))
    expect(row.locator("small")).to_have_text(["For 10", "For 11, 12"])
    row.get_by_role("textbox").first.fill("أ {count}")
    row.get_by_role("textbox").last.fill("ب")
    expect(row.locator(".problem")).to_have_text(
        ["", "The placeholder {count} is missing. Put it in, exactly as in the English."]
    )
    row.get_by_role("button", name="{count}").last.click()
    forms = entries(downloaded(page, "Download the .po")[1])["{count} penny each"].forms
    assert forms[3:5] == ["أ {count}", "ب{count}"]


def test_buttons_insert_marks_that_the_browser_can_undo(served_page, expect):
    page = served_page
    start_translating(page, "Hebrew")
    message_box(page, AIM).fill("אחר")
    box = page.get_by_role("textbox", name="Or you can all agree")
    inserts = page.locator(".form", has=box)
    box.press_sequentially("הביאו *א")
    expect(inserts.locator(".problem")).to_contain_text("* is never closed. Add * where")
    box.press("Backspace")
    box.press("Backspace")
    inserts.get_by_role("button", name="Bold").click()
    inserts.get_by_role("button", name="{other}").click()
    box.press("End")
    inserts.get_by_role("button", name="{one}").click()
    expect(box).to_have_value("הביאו **{other}**{one}")
    box.press("ControlOrMeta+Z")
    expect(box).to_have_value("הביאו **{other}**")
    expect(message_box(page, AIM)).to_have_value("אחר")
    row = page.locator(".messages li", has=box)
    expect(row.locator(".remark")).to_contain_text("only if you wrote 10 in words")
    expect(row.locator(".problem")).to_be_empty()
    page.get_by_role("button", name="Next to do").click()
    expect(page.get_by_role("textbox", name="Everyone rolls once")).to_be_focused()


def test_languages_are_found_by_name_and_a_parent_is_offered(page, expect):
    go_to(page, "Translate")
    expect(page.locator(".languages")).to_contain_text("Polish – Polskihas a translation")
    page.get_by_label("Your language").fill("österr")
    page.get_by_role("button", name="Austrian German").click()
    page.get_by_role("button", name="Begin from the existing German").click()
    expect(message_box(page, "Official rules")).to_have_value("Offizielle Regeln")
    expect(page.locator("#translate-status")).to_contain_text("model-translated")


def test_a_file_that_would_stop_the_shops_build_does_not_download_unnoticed(served_page, expect):
    page = served_page
    start_translating(page, "it")
    page.get_by_role("textbox", name="Be the first to run out of chips.").fill("Parole e parole. " * 90)
    expect(page.locator("#translate-fullness")).to_contain_text("% full")
    findings = page.locator("#translate-findings")
    expect(findings).to_contain_text("Rules (Giant, Letter)")
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page.locator("#translate-editor .messages")).to_contain_text("Shorten")
    assert downloaded(page, "Download the .po")[0] == "it.po"
    expect(page.locator("#translate-downloaded")).to_contain_text("Last downloaded")
    page.get_by_role("textbox", name="Be the first to run out of chips.").fill("Parole.")
    expect(findings).to_be_empty()
    expect(page.locator("#translate-downloaded")).to_contain_text("before your latest changes")


def test_the_standard_edition_can_be_done_alone_and_the_page_says_what_is_whole(served_page, expect):
    page, whole = served_page, served_page.locator("#translate-whole")
    file = read_po(catalog_text(sheets=["rules"]).encode(), "it.po")
    for entry, message in zip(file.entries, MESSAGES, strict=True):
        if message.edition == "giant" or message.source == AIM:
            entry.forms = [""] * len(entry.forms)
    go_to(page, "Translate")
    choose_file(page, "Choose a .po file", "half.po", write_po(file))
    expect(whole).to_contain_text("No sheet is whole yet")
    page.get_by_label("Leave the Giant’s messages for later").check()
    expect(page.get_by_role("textbox", name="Be the first to run out of chips.")).to_be_hidden()
    message_box(page, AIM).fill("Vinci.")
    expect(whole).to_contain_text("Whole: Rules (Standard only).")
    expect(page.locator("#translate-progress")).to_have_text(re.compile(r"Rules: (\d+) of \1$"))
    page.get_by_role("radio", name="Cards").check()
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.get_by_role("radio", name="Cards")).to_be_checked()
    later.get_by_role("button", name="Another language").click()
    expect(later.locator("#translate-drafts")).to_contain_text("Begun from half.po")
    later.get_by_label("Your language").fill("fars")
    later.keyboard.press("Enter")
    expect(later.get_by_role("heading", name="English into Persian")).to_be_visible()


def test_a_workbook_goes_out_and_comes_back_and_its_reviewer_signs(page, expect):
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    page.get_by_text("Review", exact=True).click()
    book = openpyxl.load_workbook(io.BytesIO(downloaded(page, "Download a workbook")[1]))
    next(row for row in book.active.iter_rows() if row[0].value == AIM)[1].value = "Dopo."
    book.save(reviewed := io.BytesIO())
    choose_file(page, "Bring back the workbook", "it.xlsx", reviewed.getvalue())
    expect(page.locator("#translate-changes")).to_contain_text('"Prima." is now "Dopo."')
    expect(message_box(page, AIM)).to_have_value("Dopo.")
    choose_file(page, "Bring back the workbook", "notes.xlsx", b"no workbook")
    expect(page.locator("#translate-workbook-problem")).to_contain_text("notes.xlsx")
    assert "Notes.xlsx" not in page.locator("#translate-workbook-problem").inner_text()
    expect(page.locator("#translate-changes")).to_be_empty()
    page.get_by_role("button", name="Undo the workbook").click()
    expect(message_box(page, AIM)).to_have_value("Prima.")
    choose_file(page, "Bring back the workbook", "it.xlsx", reviewed.getvalue())
    page.get_by_role("button", name="Mark as checked").click()
    expect(page.locator("#translate-workbook-problem")).to_contain_text("Type the name")
    page.get_by_label("Checked by").fill("Gina")
    page.get_by_role("button", name="Mark as checked").click()
    expect(page.locator("#translate-status")).to_contain_text("checked by Gina")
    po = downloaded(page, "Download the .po")[1]
    assert (entries(po)[AIM].forms, b"checked by Gina" in po) == (["Dopo."], True)


def test_a_sheet_that_is_partly_english_asks_before_it_downloads(served_page):
    page, asked = served_page, []
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    with page.expect_download():
        page.locator("#translate-download-pdf").click()
    assert ["will print in English" in question for question in asked] == [True]


def test_a_draft_of_format_1_opens_whole(served_page, expect):
    page = served_page
    po = (needs.ROOT / "tests/promises/format-1/shop/translations/pl.po").read_text(encoding="utf-8")
    stored = {
        "printables.draft.1-2": {"started": 1790000000000, "po": po, "label": "pl.po", "name": "Polish"},
        "printables.edits.1-2": {"Set up": ["Moje słowa"]},
        "printables.open-draft": "1-2",
    }
    page.evaluate(
        "all => Object.entries(all).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))", stored
    )
    page.reload()
    go_to(page, "Translate")
    expect(message_box(page, "Set up")).to_have_value("Moje słowa")
    expect(message_box(page, "Official rules")).to_have_value(entries(po.encode())["How to play"].forms[0])


def test_typing_survives_a_reload_and_a_stopped_server(served_page, expect, server):
    page = served_page
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    page.locator("#translate-editor").get_by_role("radio", name="Giant").check()
    page.reload()
    expect(message_box(page, AIM)).to_have_value("Prima.")
    expect(page.locator("#translate-editor").get_by_role("radio", name="Giant")).to_be_checked()
    page.locator("#translate-editor").get_by_role("radio", name="Standard").check()

    server.stop()
    message_box(page, "Set up").fill("Preparazione")
    expect(page.locator("#banner")).to_contain_text("The server has stopped")
    with Server(server.folder, server.port):
        expect(page.locator("#banner")).to_be_empty()
        expect(page.locator("#translate-preview > .problem")).to_be_empty()
        page.reload()
        expect(message_box(page, "Set up")).to_have_value("Preparazione")
        page.on("dialog", lambda dialog: dialog.accept())
        text = Pdf(downloaded(page, "Download the PDF")[1]).text
    assert "Prima." in text
    assert "Preparazione" in text


def test_starting_a_language_again_offers_its_draft(served_page, expect):
    page = served_page
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    expect(page.locator("#translate-progress")).to_contain_text("Rules: 1 of")
    page.get_by_role("button", name="Another language").click()
    expect(page.locator(".languages")).to_contain_text("Spanish")
    page.get_by_label("Your language").fill("italiano")
    page.get_by_role("button", name="Start translating").click()
    expect(page.locator("#translate-offers li").first).to_contain_text(
        re.compile(r"1 of \d+ done, last edited")
    )
    page.get_by_role("button", name="Carry on with Italian").click()
    expect(message_box(page, AIM)).to_have_value("Prima.")


def test_two_tabs_stay_in_step(served_page, expect):
    page = served_page
    start_translating(page, "it")
    other = page.context.new_page()
    other.goto(page.url)
    message_box(other, AIM).fill("Prima.")
    expect(message_box(page, AIM)).to_have_value("Prima.")
    message_box(page, AIM).press("End")
    page.keyboard.type("!")
    message_box(page, "Set up").fill("Preparazione")
    for tab in (page, other):
        found = entries(downloaded(tab, "Download the .po")[1])
        assert (found[AIM].forms, found["Set up"].forms) == (["Prima.!"], ["Preparazione"])


def test_full_storage_is_announced_and_the_file_still_downloads(served_page, expect):
    page = served_page
    start_translating(page, "it")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    message_box(page, AIM).fill("Prima.")
    expect(page.locator("#translate-unsaved")).to_contain_text("a reload would lose your typing")
    assert entries(downloaded(page, "Download the .po")[1])[AIM].forms == ["Prima."]


def test_a_new_language_begins_with_the_three_main_sheets_and_can_take_on_more(served_page, expect):
    page, sheets = served_page, served_page.locator("#translate-sheets input")
    start_translating(page, "it")
    expect(sheets).to_have_count(3)
    message_box(page, AIM).fill("Vinci.****")
    message_box(page, "If you roll a {six}").fill("Hai fatto sei")
    expect(page.locator("#translate-progress")).to_contain_text("1 to check")
    page.get_by_text("Add another sheet").click()
    page.get_by_role("button", name="Strategy").click()
    expect(page.get_by_role("radio", name="Strategy")).to_be_checked()
    po = downloaded(page, "Download the .po")[1]
    assert (entries(po)[AIM].forms, "Odds and tactics" in entries(po), "Standings" in entries(po)) == (
        ["Vinci."],
        True,
        False,
    )


def test_a_tab_that_is_loading_catches_up_and_one_that_is_not_looked_at_asks_nothing(served_page, expect):
    page, held, sent = served_page, [], []
    start_translating(page, "it")
    other = page.context.new_page()
    other.route("**/translation/open", lambda route: held.append(route), times=1)
    with other.expect_request("**/translation/open"):
        other.goto(page.url)
    message_box(page, AIM).fill("Primo")
    while not held:
        other.wait_for_timeout(20)
    held[0].continue_()
    expect(message_box(other, AIM)).to_have_value("Primo")
    other.locator("#translate-preview .picture").wait_for()
    other.on("request", lambda request: request.url.endswith("translation/sheet") and sent.append(request))
    message_box(page, AIM).press_sequentially(" e ultimo")
    expect(message_box(other, AIM)).to_have_value(re.compile("e ultimo"))
    assert sent == []


ONLY_THE_RULES_TRIALS_END = """() => {
  const send = window.fetch;
  window.fetch = (address, request) => {
    const isTrial = String(address).endsWith("translation/check");
    const isHeld = isTrial && JSON.parse(request.body).sheet !== "rules";
    return isHeld ? new Promise(() => {}) : send(address, request);
  };
}"""


def test_a_giant_message_that_is_too_long_is_still_to_do(served_page, expect):
    page, giant = served_page, "Be the first to run out of chips."
    page.evaluate(ONLY_THE_RULES_TRIALS_END)
    go_to(page, "Translate")
    choose_file(
        page, "Choose a .po file", "it.po", catalog_text(changes={giant: "Troppo lungo. " * 140}).encode()
    )
    page.get_by_role("button", name="Next to do").click()
    expect(message_box(page, giant)).to_be_focused()


def test_a_full_storage_is_said_beside_the_box(served_page, expect):
    page = served_page
    start_translating(page, "it")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    box = message_box(page, "Winning the round")
    box.fill("Vincere")
    expect(page.locator(".form", has=box)).to_contain_text("storage is full")


def test_plural_boxes_filled_from_the_top_give_no_false_fault(served_page, expect):
    page = served_page
    start_translating(page, "ar")
    page.get_by_role("radio", name=re.compile("^Score sheet")).check()
    row = page.locator(".messages > li:visible", has_text="After {count} round").first
    *spelt_out, last = row.get_by_role("textbox").all()
    for box in spelt_out:
        box.fill("جولة")
    last.fill("{count} جولات")
    (entry,) = [one for one in entries(downloaded(page, "Download the .po")[1]).values() if any(one.forms)]
    assert entry.forms == ["{count} جولات", "جولة", "جولة", *["{count} جولات"] * 3]
    expect(row).not_to_contain_text("missing")


def test_enter_marks_a_file_as_checked_and_the_mark_comes_off(served_page, expect):
    page = served_page
    start_translating(page, "it")
    page.locator("#translate-sharing").evaluate("fold => { fold.closest('details').open = true }")
    page.get_by_label("Checked by").fill("Uta")
    page.keyboard.press("Enter")
    expect(page.locator("#translate-status")).to_contain_text("checked by Uta")
    page.get_by_role("button", name="Take the mark off").click()
    expect(page.locator("#translate-status")).to_be_empty()


def test_a_fault_of_the_giant_does_not_hold_up_the_standard_pdf(served_page, expect):
    page = served_page
    start_translating(page, "it")
    giant = page.locator(".messages > li.twin:visible").first
    giant.get_by_role("textbox").first.fill("{sbagliato}")
    expect(giant).to_contain_text("is not a placeholder")
    page.locator('[name="standard-only"]').check()
    page.on("dialog", lambda dialog: dialog.accept())
    assert downloaded(page, "Download the PDF")[0] == "penny-drop-rules-it.pdf"

from printables._translation.po import read_po
from tests.catalogs import AIM, PLAYERS, catalog_text
from tests.pdfs import Pdf
from tests.web.journeys import choose_file, downloaded, go_to, message_box, start_translating
from tests.web.serving import Server


def entries(po):
    return {entry.source: entry for entry in read_po(po, "it.po").entries}


def test_a_translator_starts_a_language_and_downloads_both_files(page, expect, run, here):
    start_translating(page, "it")
    message_box(page, AIM).fill("Svuota <b>la mano</b> & vinci.")
    players = message_box(page, PLAYERS)
    players.fill("Da {fewest} a {molti}.")
    expect(page.locator("li", has=players).locator(".problem")).to_contain_text("{molti}")
    expect(page.locator("#translate-fullness")).to_contain_text("% full")
    page.get_by_role("button", name="Download the PDF").click()
    expect(players).to_be_focused()
    players.fill("Da {fewest} a {most} giocatori.")

    pdf_name, pdf = downloaded(page, "Download the PDF")
    po_name, po = downloaded(page, "Download the .po")
    assert "Da 2 a 10 giocatori." in Pdf(pdf).text
    assert (po_name, entries(po)[AIM].forms) == ("it.po", ["Svuota <b>la mano</b> & vinci."])
    (here / po_name).write_bytes(po)
    run("rules", "--locale", po_name)
    assert pdf == (here / "output" / pdf_name).read_bytes()


def test_a_file_keeps_its_comments_headers_flags_and_obsolete_entries(page, expect):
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
    message_box(page, "How to play").fill('Come si "gioca"')

    po = downloaded(page, "Download the .po")[1]
    before, after = entries(original), entries(po)
    before[AIM].flags.remove("fuzzy")
    before["How to play"].forms = ['Come si "gioca"']
    for entry in (*before.values(), *after.values()):
        entry.line = 0
    assert after == before
    assert after["Zzz"].obsolete
    assert po.split(b"\n\n")[0] == original.split(b"\n\n")[0]


def test_a_broken_file_is_explained(page, expect):
    go_to(page, "Translate")
    choose_file(page, "Choose a .po file", "it.po", b'msgid "Set up"\nmsgstr "Prepara\n')
    expect(page.locator("#translate-file-problem")).to_contain_text("it.po, line 2: the quote is not closed")


def test_plural_forms_and_right_to_left_input(page, expect):
    start_translating(page, "ar")
    page.get_by_role("radio", name="Score sheet").check()
    boxes = page.locator(".messages li:visible", has=page.locator("label")).first.locator("textarea")
    expect(boxes).to_have_count(6)
    forms = [f"شكل {number} {{count}}" for number in range(6)]
    for box, form in zip(boxes.all(), forms, strict=True):
        expect(box).to_have_attribute("dir", "rtl")
        box.fill(form)
    assert forms in [entry.forms for entry in entries(downloaded(page, "Download the .po")[1]).values()]


def test_typing_survives_a_reload_and_a_stopped_server(served_page, expect, server):
    page = served_page
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    page.reload()
    expect(message_box(page, AIM)).to_have_value("Prima.")

    server.stop()
    message_box(page, "Set up").fill("Preparazione")
    expect(page.locator("#banner")).to_contain_text("The server has stopped")
    with Server(server.folder, server.port):
        expect(page.locator("#banner")).to_be_empty()
        expect(page.locator("#translate-preview .problem")).to_be_empty()
        page.reload()
        expect(message_box(page, "Set up")).to_have_value("Preparazione")
        text = Pdf(downloaded(page, "Download the PDF")[1]).text
    assert "Prima." in text
    assert "Preparazione" in text


def test_starting_a_language_again_keeps_the_earlier_draft(page, expect):
    start_translating(page, "it")
    message_box(page, AIM).fill("Prima.")
    page.get_by_role("button", name="Another language").click()
    page.get_by_role("button", name="Start translating").click()
    expect(message_box(page, AIM)).to_have_value("")
    page.get_by_role("button", name="Another language").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard Italian").first.click()
    page.get_by_role("button", name="Italian", exact=True).click()
    expect(message_box(page, AIM)).to_have_value("Prima.")


def test_two_tabs_keep_each_others_typing(page, expect):
    start_translating(page, "it")
    other = page.context.new_page()
    other.goto(page.url)
    message_box(other, AIM).fill("Prima.")
    message_box(page, "Set up").fill("Preparazione")
    page.reload()
    expect(message_box(page, AIM)).to_have_value("Prima.")
    expect(message_box(page, "Set up")).to_have_value("Preparazione")


def test_full_storage_is_announced_and_the_file_still_downloads(page, expect):
    start_translating(page, "it")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    message_box(page, AIM).fill("Prima.")
    expect(page.locator("#translate-unsaved")).to_contain_text("a reload would lose your typing")
    assert entries(downloaded(page, "Download the .po")[1])[AIM].forms == ["Prima."]

"""The maker on a static host: offline, republished, framed, and when things go wrong."""

import re

import openpyxl
import pytest

from printables import render
from tests.guests.helpers import saved
from tests.pdfs import Pdf, addresses
from tests.web.journeys import (
    FIND_SNAPSHOT,
    STARTS_FROM_SNAPSHOT,
    choose_file,
    downloaded,
    names_box,
    wait_for_preview,
)
from tests.web.static_host import StaticHost

BROKEN_WORDS = """() => [...document.querySelectorAll(".sheets span")].flatMap(({ lastChild: text }) =>
  [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word))"""

SPOIL_THE_KEPT_WASM = """async () => {
  const store = await caches.open(`penny-drop ${new URL(".", location.href)}`);
  const wasm = (await store.keys()).find(({ url }) => url.endsWith(".wasm"));
  await store.put(wasm, new Response("cut", { headers: { "Content-Type": "application/wasm" } }));
}"""


@pytest.fixture
def small_shop(here, monkeypatch, published):
    """English alone. `published` has filled the download cache."""
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    return here / "output"


def test_the_download_page_leads_to_it_and_no_name_is_sent(tab, host, expect):
    tab.goto(f"{host.address}../index.html")
    tab.locator("header summary").click()
    tab.get_by_role("link", name="Español").click()
    assert tab.locator('a[href^="make/"][href*="sheet=rules"]').count() == 0
    tab.locator('a[href^="make/"][href*="sheet=score-sheet&locale=es"]').first.click()
    names_box(tab).fill("Wilhelmina\nBo")
    expect(tab.get_by_text("Los nombres nunca salen de este dispositivo")).to_be_visible()
    name, pdf = downloaded(tab, "Descargar el PDF")
    assert (name, pdf) == (
        "penny-drop-score-sheet-named-es.pdf",
        render("score-sheet", names=["Wilhelmina", "Bo"], locale="es"),
    )
    assert [path for path, _ in host.sent if "Wilhelmina" in path] == []


def test_the_form_and_a_picture_come_before_the_engine(tab, host, expect):
    held = []
    tab.context.route("**/*.wasm", lambda route: held.append(route), times=1)
    tab.goto(host.address)
    expect(tab.locator("#maker-loading")).to_contain_text("You can type meanwhile")
    expect(tab.locator(".paper .placeholder")).to_be_visible()
    names_box(tab).fill("Ada\nBo")
    assert tab.locator("#maker-loading progress").evaluate("bar => bar.position") < 0.9
    while not held:
        tab.wait_for_timeout(20)
    held[0].continue_()
    expect(tab.locator("#print-roster")).to_contain_text("2 players")
    expect(tab.locator("#maker-loading")).to_be_hidden()


def test_it_works_offline_and_a_new_publication_replaces_the_old(tab, expect, run, here, small_shop):
    def visit(address):
        tab.goto(address)
        names_box(tab).fill("Ada")
        return addresses(Pdf(downloaded(tab, "Download the PDF")[1]).pages[0])

    def publish(link):
        little = '[publish]\npapers = ["letter"]\neditions = ["standard"]\nforms = ["plain"]'
        (here / "printables.toml").write_text(f'links.video = "{link}"\n{little}')
        assert run("build", "--all", "--maker").status == 0

    with StaticHost(small_shop, drops_html=True) as host:
        for link in ("https://example.org/old", "https://example.org/new"):
            publish(link)
            assert link in visit(host.address)
            expect(tab.locator("#offline-note")).to_be_visible()
        kept = tab.evaluate(
            "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
        )
        assert len([address for address in kept if "/files/shop-" in address]) == 1
    for address in ("", "index.html"):
        tab.goto(f"{host.address}../{address}")
    tab.get_by_role("link", name="Read it on screen").first.click()
    expect(tab.get_by_role("heading", name="On your turn")).to_be_visible()
    tab.go_back()
    tab.get_by_role("link", name="Add your players’ names").first.click()
    assert "https://example.org/new" in visit(f"{host.address}index.html?sheet=cards")
    choose_file(tab, "Choose a guest list", "list.xlsx", saved(openpyxl.Workbook()))
    expect(tab.locator("#print-refused")).to_contain_text("needs a connection the first time")
    assert downloaded(tab, "Download the PDF")[1]
    choose_file(tab, "Choose a guest list", "list.csv", "Name\nZoë\n".encode())
    expect(tab.locator("#print-roster")).to_contain_text("Zoë")
    names_box(tab).fill("נועה")  # a font that was never fetched
    names_box(tab).press("Enter")
    expect(tab.locator("#print-names-problem")).to_contain_text("need a connection the first time")
    expect(tab.get_by_role("button", name="Correct נועה")).to_be_visible()


@pytest.mark.parametrize(
    "sandbox", [None, "allow-same-origin", ""], ids=["plain", "no downloads", "no origin"]
)
def test_in_another_sites_frame_it_works_or_offers_its_own_tab(tab, host, here, expect, sandbox):
    limits = "" if sandbox is None else f'sandbox="allow-scripts {sandbox}"'
    (here / "index.html").write_text(
        f'<iframe src="{host.address}" {limits} width="1200" height="800"></iframe>'
    )
    with StaticHost(here) as site:
        tab.goto(site.origin.replace("127.0.0.1", "localhost"))
        frame = tab.frame_locator("iframe")
        expect(frame.get_by_role("link", name="in its own tab")).to_have_attribute("href", host.address)
        if sandbox == "":
            expect(frame.get_by_text("cannot run here")).to_be_visible()
            expect(frame.locator("#maker-failure").get_by_role("link")).to_have_count(3)
            return
        downloads = []
        tab.on("download", lambda file: downloads.append(file))
        names_box(frame).fill("Ada\nBo")
        frame.get_by_role("button", name="Download the PDF").click()
        frame.get_by_text("Can’t find it?").click()
        expect(frame.get_by_text("If nothing was downloaded")).to_contain_text(host.address)
        while sandbox is None and not downloads:
            tab.wait_for_timeout(20)
        assert [file.path().read_bytes() for file in downloads] == [render("cards", names=["Ada", "Bo"])] * (
            not sandbox
        )


def test_it_works_without_its_slash_on_a_host_that_rewrites_text(tab, host):
    def with_other_line_ends(name, data):
        return data if b"\0" in data else data.replace(b"\n", b"\r\n")

    host.spoil = with_other_line_ends
    tab.goto(host.address.removesuffix("/") + "?sheet=rules")
    assert downloaded(tab, "Download the PDF")[1] == render("rules")


def test_an_iphone_takes_the_way_round_wasm_gc(browser, host):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
    said = []
    telling = b'console.log("refused"); throw new WebAssembly.CompileError'
    host.spoil = lambda name, data: (
        data.replace(b"throw new WebAssembly.CompileError(mark);", b"{ %b(mark); }" % telling)
        if name.endswith("engine.js")
        else data
    )
    with browser.new_context(user_agent=agent, viewport={"width": 340, "height": 700}) as context:
        page = context.new_page()
        page.on("console", lambda note: said.append(note.text))
        page.goto(f"{host.address}?locale=es")
        names_box(page).fill("Ada\nBo")
        wait_for_preview(page)
        assert downloaded(page, "Descargar el PDF")[1] == render("cards", names=["Ada", "Bo"], locale="es")
        assert names_box(page).get_attribute("autocorrect") == "off"
        assert page.get_by_role("link", name="Traducir").count() == 0
        assert page.evaluate(BROKEN_WORDS) == []
    assert "refused" in said


def test_a_start_that_killed_the_tab_is_not_run_again_unasked(tab, host, expect):
    tab.goto(f"{host.address}../index.html")
    tab.evaluate("sessionStorage.setItem('printables.starting', 'true')")  # as a crash leaves it
    for _ in range(2):
        tab.goto(host.address)
        expect(tab.get_by_text("stopped this tab")).to_be_visible()
    assert not any(".wasm" in path for path, _ in host.sent)
    tab.get_by_role("button", name="Try again").click()
    wait_for_preview(tab)
    tab.reload()
    wait_for_preview(tab)


def test_no_message_speaks_of_what_only_a_terminal_can_do(maker_page, expect):
    page, seen = maker_page, ""
    for name, data, words in [
        ("list.pdf", b"%PDF-1.7\n\x00\x01", "copy the names and paste them"),
        ("list.txt", "Ada Moss\nJosé Muñoz\nBo Chen".encode("cp1252"), "José Muńoz"),
        ("list.txt", "ᏣᎳᎩ\nBo Chen".encode(), "Cannot print"),
    ]:
        choose_file(page, "Choose a guest list", name, data)
        if words == "Cannot print":
            page.locator("#print-review").wait_for(state="hidden")
        expect(page.locator("main")).to_contain_text(words)
        seen += page.locator("main").inner_text()
    assert not re.search("UTF-8|install|settings", seen)


@pytest.mark.parametrize(
    ("part", "spoil"),
    [
        (".wasm", lambda data: data[:-9]),
        ("engine-", lambda data: data[::-1]),
        ("NotoSans-", lambda data: None),
    ],
    ids=["cut", "changed", "missing"],
)
def test_a_spoilt_download_gives_a_message_a_retry_and_the_blank_sheets(tab, host, expect, part, spoil):
    host.spoil = lambda name, data: spoil(data) if part in name else data
    tab.goto(f"{host.address}?locale=es")
    names_box(tab).fill("Ada\nBo")
    failure = tab.locator("#maker-failure")
    expect(failure.get_by_text("No llegó una parte")).to_be_visible()
    blanks = [link.get_attribute("href") for link in failure.get_by_role("link").all()]
    assert blanks == [f"../penny-drop-{sheet}-es.pdf" for sheet in ("rules", "score-sheet", "cards")]
    host.spoil = lambda name, data: data
    failure.get_by_role("button", name="Reintentar").click()
    expect(tab.locator("#print-roster")).to_contain_text("2 jugadores")
    expect(failure).to_be_hidden()


def test_a_missing_script_is_told_plainly_and_can_be_tried_again(tab, host, expect):
    host.spoil = lambda name, data: None if name.endswith("lane.js") else data
    with tab.expect_response(re.compile(r"\.wasm$")):  # Python's progress must not hide the message
        tab.goto(host.address)
    expect(tab.get_by_text("did not arrive")).to_be_visible()
    host.spoil = lambda name, data: data
    tab.get_by_role("button", name="Try again").click()
    wait_for_preview(tab)


def test_an_old_browser_is_told_plainly_and_downloads_little(tab, host, expect):
    tab.add_init_script("delete Intl.Segmenter")
    tab.goto(host.address)
    expect(tab.get_by_text("too old")).to_be_visible()
    expect(tab.locator("#maker-failure").get_by_role("link")).to_have_count(3)
    tab.wait_for_load_state("networkidle")
    assert (tab.get_by_text("too old").is_visible(), host.megabytes < 2) == (True, True)


@pytest.mark.parametrize("mishap", ["crash", "stall"])
def test_a_bad_workbook_costs_a_message_and_not_the_typing(tab, host, expect, mishap):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "Ada"
    if mishap == "crash":
        workbook.active["ZZ99999"] = "x"  # calamine asks for more memory than there is
    else:
        endless = b'postMessage({ working: true }); while (body.includes("list.xlsx"));'
        changes = {b"postMessage({ working: true });": endless, b"15_000": b"500"}
        host.spoil = lambda name, data: (
            re.sub(b"|".join(map(re.escape, changes)), lambda m: changes[m[0]], data)
            if name.endswith(".js")
            else data
        )
    tab.goto(host.address)
    names_box(tab).fill("Bo\nCy")
    choose_file(tab, "Choose a guest list", "list.xlsx", saved(workbook))
    expect(tab.locator("#print-refused")).to_contain_text("beyond any guest list")
    assert downloaded(tab, "Download the PDF")[1] == render("cards", names=["Bo", "Cy"])


def test_a_return_visit_downloads_no_part_again_but_one_that_is_spoilt(maker_page, host):
    def parts_fetched():
        host.sent.clear()
        page.reload()
        wait_for_preview(page)
        return [path.rpartition(".")[2] for path, _ in host.sent if path.endswith((".wasm", ".pack", ".ttf"))]

    page = maker_page
    page.locator("#offline-note").wait_for()
    assert parts_fetched() == []
    page.evaluate(SPOIL_THE_KEPT_WASM)
    assert parts_fetched() == ["wasm"]


def test_the_print_button_hands_the_pdf_to_the_browser(served_page):
    page = served_page
    page.evaluate(
        """() => { const make = URL.createObjectURL; URL.createObjectURL = (b) => make(window.blob = b) }"""
    )
    page.get_by_role("button", name="Print", exact=True).click()
    page.locator("iframe").wait_for(state="attached")
    assert bytes(page.evaluate("async () => [...new Uint8Array(await blob.arrayBuffer())]")) == render(
        "cards"
    )


HAS_NAME = """async ([address, name]) => {
  const bytes = await (await caches.match(address)).arrayBuffer();
  return new TextDecoder("latin1").decode(bytes).includes(name);
}"""
SPOIL = """async (address) => {
  const store = await caches.open(`penny-drop ${new URL(".", location.href)}`);
  const kept = await store.match(address);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  bytes.fill(255, 5e6, 6e6);
  await store.put(address, new Response(bytes, { headers: kept.headers }));
}"""


def test_a_return_starts_from_a_snapshot_with_no_name_in_it_or_else_afresh(maker_page, seated):
    page, names = maker_page, ["Wilhelmina Quist", "Bo"]
    names_box(page).fill("\n".join(names))
    while not (address := page.evaluate(FIND_SNAPSHOT)):
        assert page.evaluate("performance.now()") < 180_000
        page.wait_for_timeout(300)
    assert [page.evaluate(HAS_NAME, [address, text]) for text in ("Wilhelmina", "Penny Drop")] == [
        False,
        True,
    ]
    assert page.evaluate(STARTS_FROM_SNAPSHOT)
    page.reload()
    # A workbook brings in a compiled extension that the snapshot has never seen.
    workbook = openpyxl.Workbook()
    for name in ("Zoë Marsh", "دينا"):
        workbook.active.append([name])
    choose_file(page, "Choose a guest list", "list.xlsx", saved(workbook))
    seated(page, [*names, "Zoë Marsh", "دينا"])
    expected = render("cards", names=[*names, "Zoë Marsh", "دينا"])
    assert downloaded(page, "Download the PDF")[1] == expected
    page.evaluate(SPOIL, address)
    page.reload()
    assert downloaded(page, "Download the PDF")[1] == expected

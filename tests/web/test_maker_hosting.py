"""The maker on a static host: offline, republished, framed, and when things go wrong."""

import re
import shutil

import openpyxl
import pytest

from printables import render
from printables._publish.maker import fetching
from tests.guests.helpers import saved
from tests.pdfs import Pdf, addresses
from tests.web.journeys import choose_file, downloaded, names_box, wait_for_preview
from tests.web.static_host import StaticHost


@pytest.fixture
def small_shop(here, monkeypatch, published):
    """English alone. `published` has filled the download cache."""
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    return here / "output"


def test_the_download_page_leads_to_it_and_no_name_is_sent(tab, host, expect):
    tab.goto(f"{host.address}../index.html")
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
    tab.context.route("**/*.wasm", lambda route: held.append(route))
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
        names_box(tab).fill("Ada\nBo")
        return addresses(Pdf(downloaded(tab, "Download the PDF")[1]).pages[0])

    def publish(link):
        (here / "printables.toml").write_text(f'links.video = "{link}"')
        assert run("build", "--all", "--maker").status == 0

    with StaticHost(small_shop) as host:
        for link in ("https://example.org/old", "https://example.org/new"):
            publish(link)
            assert link in visit(host.address)
            expect(tab.locator("#offline-note")).to_be_visible()
        kept = tab.evaluate(
            "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
        )
        assert len([address for address in kept if "/files/shop-" in address]) == 1
    assert "https://example.org/new" in visit(f"{host.address}index.html?sheet=cards")
    choose_file(tab, "Choose a guest list", "list.csv", "Name\nZoë\n".encode())
    expect(tab.locator("#print-roster")).to_contain_text("Zoë")
    names_box(tab).fill("נועה")  # a font that was never fetched
    expect(tab.locator("#maker-failure")).to_contain_text("Check your connection")


def test_it_works_in_another_sites_frame(tab, host, here):
    (here / "index.html").write_text(f'<iframe src="{host.address}" width="1200" height="800"></iframe>')
    with StaticHost(here) as site:
        tab.goto(site.origin.replace("127.0.0.1", "localhost"))
        frame = tab.frame_locator("iframe")
        names_box(frame).fill("Ada\nBo")
        with tab.expect_download() as saving:
            frame.get_by_role("button", name="Download the PDF").click()
    assert saving.value.path().read_bytes() == render("cards", names=["Ada", "Bo"])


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
    expect(failure.get_by_text("did not arrive")).to_be_visible()
    blanks = [link.get_attribute("href") for link in failure.get_by_role("link").all()]
    assert blanks == [f"../penny-drop-{sheet}-es.pdf" for sheet in ("rules", "score-sheet", "cards")]
    host.spoil = lambda name, data: data
    failure.get_by_role("button", name="Try again").click()
    expect(tab.locator("#print-roster")).to_contain_text("2 jugadores")
    expect(failure).to_be_hidden()


def test_a_missing_script_and_an_old_browser_are_told_plainly(tab, host, expect):
    host.spoil = lambda name, data: None if name.endswith("lane.js") else data
    tab.goto(host.address)
    expect(tab.get_by_text("did not arrive")).to_be_visible()
    host.spoil = lambda name, data: data
    tab.add_init_script("delete window.WebAssembly")
    tab.get_by_role("button", name="Try again").click()
    expect(tab.get_by_text("too old")).to_be_visible()
    expect(tab.locator("#maker-failure").get_by_role("link")).to_have_count(3)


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
    expect(tab.locator("#print-list-problem")).to_contain_text("beyond any guest list")
    tab.get_by_role("button", name="Remove this list").click()
    assert downloaded(tab, "Download the PDF")[1] == render("cards", names=["Bo", "Cy"])


def test_without_npm_it_loads_pyodide_from_the_cdn(tab, run, here, small_shop, monkeypatch):
    (here / "cdn").mkdir()
    for name, data in fetching.pyodide().items():
        (here / "cdn" / name).write_bytes(data)
    with StaticHost(here / "cdn", headers=[("Access-Control-Allow-Origin", "*")]) as cdn:
        monkeypatch.setattr(fetching, "PYODIDE_CDN", f"{cdn.origin}/")
        monkeypatch.setattr(fetching, "pyodide", fetching._download_pyodide)  # past the cache
        monkeypatch.setattr(shutil, "which", lambda _: None)
        assert f"from Pyodide's CDN ({cdn.origin}/)" in run("build", "--all", "--maker").err
        assert list(small_shop.rglob("*.wasm")) == []
        with StaticHost(small_shop) as host:
            tab.goto(host.address)
            wait_for_preview(tab)
            assert downloaded(tab, "Download the PDF")[1] == render("cards")
        assert len(cdn.sent) == len(fetching.PYODIDE_FILES)


def test_the_print_button_hands_the_pdf_to_the_browser(page):
    page.evaluate(
        """() => { const make = URL.createObjectURL; URL.createObjectURL = (b) => make(window.blob = b) }"""
    )
    page.get_by_role("button", name="Print", exact=True).click()
    page.locator("iframe").wait_for(state="attached")
    assert bytes(page.evaluate("async () => [...new Uint8Array(await blob.arrayBuffer())]")) == render(
        "cards"
    )

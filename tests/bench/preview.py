"""How long the web page's preview takes to follow a keystroke: python -m tests.bench.preview

The time runs from the key's own event to Chromium's report that the new picture is on screen. Beside it is
the way to the same picture without the page: run the command, then draw the PDF's first page with PDFium.
With --beside and the folder of another checkout, its page takes turns with ours.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from printables._pdf_check.rendering import page_image
from tests.needs import ROOT
from tests.web.serving import CHROMIUM_FLAGS, CHROMIUM_NAMES, Server, paste

TARGET_MS = 150
TYPST_PEER = ROOT / "tests" / "bench" / "peers" / "peer_typst.py"
WINDOW = {"width": 1360, "height": 900}
PEER_RUNS = 7
TURNS = 3

STOPWATCH = """
window.delays = [];
window.pressed = null;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
// Chromium does not report when an inline SVG is on screen, so a dot of text is painted at the same moment.
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target.closest?.(".paper"))) return;
  const dot = Object.assign(document.createElement("p"), { id: "dot", textContent: "." });
  dot.setAttribute("elementtiming", "page");
  Object.assign(dot.style, { position: "fixed", top: 0 });
  document.querySelector("#dot")?.remove();
  document.body.append(dot);
}).observe(document, { childList: true, attributeFilter: ["aria-label"], subtree: true });
new PerformanceObserver((list) => {
  if (pressed !== null) delays.push(list.getEntries()[0].renderTime - pressed);
  pressed = null;
}).observe({ type: "element" });
// A page that does not fit gets no new picture, so its time runs to the frame after the verdict.
window.timeVerdicts = () => new MutationObserver(() => requestAnimationFrame(() => {
  if (pressed !== null) delays.push(performance.now() - pressed);
  pressed = null;
})).observe(document.querySelector("#translate-meter"), { attributes: true });
"""


def guest_list(count):
    letters = "abcdefghijklmnopqrstuvwxyz"
    surnames = ("".join(letters[n // 26**place % 26] for place in range(4)).title() for n in range(count))
    return "\n".join(f"Ada {surname}" for surname in surnames)


def keystrokes(page, box, count, letters_in_a_row=4):
    """Types some letters and rubs them out again, with other letters each time."""
    letters = iter("etaoinshrdlucmfwypvbgkqjxz" * count)
    box.focus()
    page.keyboard.press("Control+End")
    page.evaluate("pressed = null; delays.length = 0")
    for done in range(count):
        page.wait_for_timeout(500)  # a long list's other pages are by then being made, as in real use
        page.keyboard.press("Backspace" if done // letters_in_a_row % 2 else next(letters))
        page.evaluate(
            "n => new Promise(function wait(go) { delays.length > n ? go() : setTimeout(wait, 50, go) })",
            done,
        )
    return page.evaluate("delays")


def names_on_cards(page, names, count):
    paste(page, page.locator("#print-names"), names)
    page.locator("#print-roster").wait_for()
    page.keyboard.type("\nZed" if page.locator("#print-names").input_value() else "Zed")
    return keystrokes(page, page.locator("#print-names"), count)


def new_lines_on_cards(page, names, count):
    """Each key adds a guest or takes one away, so that the whole list must be read and seated again."""
    paste(page, page.locator("#print-names"), f"{names}\n")
    page.locator("#print-roster").wait_for()
    return keystrokes(page, page.locator("#print-names"), count, letters_in_a_row=1)


def translated_rules(page, tag, count, is_overfull=False):
    page.get_by_role("link", name="Translate").click()
    page.get_by_label("Your language").fill(tag)
    page.get_by_role("button", name="Start translating").click()
    page.get_by_role("button", name="Begin from the existing").click()
    page.locator("#translate-preview").get_by_role("img", name="page").wait_for()
    box = page.get_by_role("textbox", name="Push your luck")
    if is_overfull:
        box.fill("Muchas palabras de más. " * 40)
        page.evaluate("timeVerdicts()")
    return keystrokes(page, box, count)


def by_command(arguments, pdf):
    delays = []
    for _ in range(PEER_RUNS):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, *map(str, arguments), pdf], check=True, capture_output=True, cwd=pdf.parent
        )
        page_image(pdf.read_bytes(), 0, dpi=65)
        delays.append((time.perf_counter() - start) * 1000)
    return delays


def report(label, delays):
    median, slow = statistics.median(delays), statistics.quantiles(delays, n=10, method="inclusive")[-1]
    within = sum(delay <= TARGET_MS for delay in delays)
    print(f"  {label:<22} median {median:5.0f} ms   90th percentile {slow:5.0f} ms   ", end="")
    print(f"{within} of {len(delays)} within {TARGET_MS} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keystrokes", type=int, default=24)
    parser.add_argument("--pixel-ratio", type=float, default=1, help="2 for a high-density screen")
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--adding", action="store_true", help="only the key that adds a guest")
    options = parser.parse_args()
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None) or sys.exit("Install chromium.")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running, sync_playwright() as playwright:
        checkouts = {"the page": None, **({"the other page": options.beside} if options.beside else {})}
        servers = {
            label: running.enter_context(Server(folder, checkout=path)) for label, path in checkouts.items()
        }
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        pdf, list_file = Path(folder, "peer.pdf"), Path(folder, "names.txt")

        def delays_on(server, journey):
            with browser.new_context(viewport=WINDOW, device_scale_factor=options.pixel_ratio) as context:
                page = context.new_page()
                page.add_init_script(STOPWATCH)
                page.goto(server.address)
                page.locator("#print-preview").get_by_role("img", name="page").wait_for()
                page.wait_for_timeout(1000)  # for the thumbnails
                return journey(page, count=options.keystrokes // TURNS)

        def on_page(journey):
            delays = {label: [] for label in servers}
            for _ in range(TURNS):
                for label, server in servers.items():
                    delays[label] += delays_on(server, journey)
            for label, own in delays.items():
                report(label, own)

        print("Cards with 2,000 names, and a key that adds or removes one")
        on_page(partial(new_lines_on_cards, names=guest_list(2000)))
        if options.adding:
            return
        for count in (8, 100, 2000):
            print(f"Cards with {count:,} names")
            list_file.write_text(names := guest_list(count), encoding="utf-8")
            on_page(partial(names_on_cards, names=names))
            report("the command", by_command(["-m", "printables", "cards", "--names", list_file, "-o"], pdf))
            if TYPST_PEER.exists():
                report("Typst, as a command", by_command([TYPST_PEER, "cards", list_file], pdf))
        for tag in ("es", "de", "ar"):
            print(f"Rules translated into {tag}")
            on_page(partial(translated_rules, tag=tag))
            report("the command", by_command(["-m", "printables", "rules", "--locale", tag, "-o"], pdf))
        print("A translation that overfills the rules")
        on_page(partial(translated_rules, tag="es", is_overfull=True))


if __name__ == "__main__":
    main()

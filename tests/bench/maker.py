"""What the maker downloads, and how long its visitor waits: python -m tests.bench.maker

Each visit is a new browser profile, on a host that gzips. Bare Pyodide is started the same way, in turn.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from printables._publish.maker import fetching
from tests.bench.preview import STOPWATCH, WINDOW, guest_list, keystrokes
from tests.web.serving import CHROMIUM_FLAGS, CHROMIUM_NAMES
from tests.web.static_host import StaticHost

VISITS = 5
THREE_NAMES = {
    "Chinese": "王芳\n欧阳娜娜\n龚睿晗",
    "Japanese": "山田太郎\n佐藤さくら\n渡邊翔",
    "Korean": "김하늘\n박서준\n황혜린",
}
BARE_PAGE = (
    """<script>new Worker("bare.js", { type: "module" }).onmessage = () => (document.title = "up")</script>"""
)
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const info = { abi_version: "2026_0", arch: "wasm32", platform: "emscripten_5_0_3", python: "3.14.2" };
await loadPyodide({ lockFileContents: { info, packages: {} }, packageBaseUrl: "./" });
postMessage("up");"""


def main():
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None) or sys.exit("Install chromium.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build = [sys.executable, "-m", "printables", "build", "--all", "--maker", "-o", "."]
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
        for name, data in {
            **fetching.pyodide(),
            "bare.html": BARE_PAGE.encode(),
            "bare.js": BARE_WORKER.encode(),
        }.items():
            Path(folder, name).write_bytes(data)
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        with StaticHost(folder, compress=True) as host:

            def visit(address, is_up):
                page = browser.new_context(viewport=WINDOW).new_page()
                page.add_init_script(STOPWATCH)
                host.sent.clear()
                started = time.perf_counter()
                page.goto(address)
                page.wait_for_function(is_up, polling=20)
                return page, time.perf_counter() - started, host.megabytes

            ours, bare = [], []
            for _ in range(VISITS + 1):  # the first only lets the host compress
                page, seconds, _ = visit(f"{host.address}../bare.html", "document.title === 'up'")
                bare.append(seconds)
                page.context.close()
                page, seconds, megabytes = visit(host.address, "document.querySelector('.paper [src^=data]')")
                ours.append(seconds)
                if len(ours) <= VISITS:
                    page.context.close()
            one, other = statistics.median(ours[1:]), statistics.median(bare[1:])
            print(f"First preview: {megabytes:.1f} MB, {one:.1f} s")
            print(f"Bare Pyodide: {other:.1f} s; ratio {one / other:.2f}")
            page.locator("#offline-note").wait_for()
            print(f"Then, when idle: {host.megabytes - megabytes:.1f} MB")
            box = page.locator("#print-names")
            for language, names in THREE_NAMES.items():
                host.sent.clear()
                box.fill(names)
                page.locator("#print-roster", has_text=names[-3:]).wait_for()
                print(f"Three {language} names: {host.megabytes:.1f} MB more")
            box.fill(guest_list(8))
            page.locator("#print-roster", has_text="8 players").wait_for()
            print(f"Key to preview, 8 names: median {statistics.median(keystrokes(page, box, 24)):.0f} ms")


if __name__ == "__main__":
    main()

"""What the maker downloads, and how long its visitor waits: python -m tests.bench.maker

Each visitor has a new browser profile, and comes back three times. The host gzips. Bare Pyodide takes turns
with the maker, and with --beside and the folder of another checkout, so does its maker.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from printables._publish.maker import fetching
from printables._publish.page_markup import PAGE_FILES
from tests.bench.preview import STOPWATCH, WINDOW, guest_list, names_on_cards
from tests.needs import ROOT
from tests.web.serving import CHROMIUM_FLAGS, CHROMIUM_NAMES
from tests.web.static_host import StaticHost

VISITORS = 5
RETURNS = 3
STAY = 4000  # ms on the page after it is kept, in which the snapshot is made
THREE_NAMES = {
    "Chinese": "王芳\n欧阳娜娜\n龚睿晗",
    "Japanese": "山田太郎\n佐藤さくら\n渡邊翔",
    "Korean": "김하늘\n박서준\n황혜린",
}
HAS_PREVIEW = "document.querySelector('.paper > :not(.placeholder)')"
HAS_NAMES = "document.querySelector('#print-names')?.value || document.querySelector('.tables bdi')"
BARE_PAGE = (
    """<script>new Worker("bare.js", { type: "module" }).onmessage = () => (document.title = "up")</script>"""
)
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
import { LOCK } from "./pyodide-lock.js";
await loadPyodide({ lockFileContents: LOCK, packageBaseUrl: "./" });
postMessage("up");"""


def publish(checkout, folder):
    folder.mkdir()
    build = [sys.executable, "-m", "printables", "build", "--all", "--maker", "-o", "."]
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    subprocess.run(build, cwd=folder, env=environment, check=True, capture_output=True)
    for name, data in fetching.pyodide().items():
        (folder / name).write_bytes(data)
    shutil.copy(PAGE_FILES / "scripts/carriers/pyodide-lock.js", folder)
    (folder / "bare.html").write_text(BARE_PAGE)
    (folder / "bare.js").write_text(BARE_WORKER)
    return folder


def visit(profile, address, *signs):
    """A new tab, and the seconds until each sign was true of it."""
    page = profile.new_page()
    page.add_init_script(STOPWATCH)
    started = time.perf_counter()
    page.goto(address, wait_until="commit")
    seconds = []
    for sign in signs:
        page.wait_for_function(sign, polling=20)
        seconds.append(time.perf_counter() - started)
    return page, *seconds


def leave(page):
    page.locator("#offline-note").wait_for()
    page.wait_for_timeout(STAY)
    page.close()


def come_and_come_back(profile, host, results):
    host.sent.clear()
    page, seconds = visit(profile, host.address, HAS_PREVIEW)
    results["First download, MB"].append(host.megabytes)
    results["First visit, s"].append(seconds)
    leave(page)
    results["With what comes when idle, MB"].append(host.megabytes)
    for number in range(1, RETURNS + 1):
        page, seconds = visit(profile, host.address, HAS_PREVIEW)
        results[f"Return {number}, s"].append(seconds)
        leave(page)


def come_back_to_kept_names(profile, host, results):
    page, _ = visit(profile, host.address, HAS_PREVIEW)
    page.locator("#print-names").fill(guest_list(8))
    page.locator('[name="keep-on-device"]').check()
    leave(page)
    page, to_names, to_preview = visit(profile, host.address, HAS_NAMES, HAS_PREVIEW)
    results["Return to kept names: the names, s"].append(to_names)
    results["Return to kept names: their preview, s"].append(to_preview)
    page.close()


def type_names(profile, host):
    page, _ = visit(profile, host.address, HAS_PREVIEW)
    page.locator("#offline-note").wait_for()
    box = page.locator("#print-names")
    for language, names in THREE_NAMES.items():
        host.sent.clear()
        box.fill(names)
        page.wait_for_timeout(4000)  # the roster shows a name before its font has come
        print(f"Three {language} names: {host.megabytes:.1f} MB more")
    page.get_by_role("button", name="Clear").click()
    delays = names_on_cards(page, guest_list(8), 24)
    print(f"Key to preview, 8 names: median {statistics.median(delays):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path)
    beside = parser.parse_args().beside
    checkouts = {"ours": ROOT, **({"beside": beside.resolve()} if beside else {})}
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None) or sys.exit("Install chromium.")
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running, sync_playwright() as playwright:
        hosts = {
            label: running.enter_context(StaticHost(publish(checkout, Path(scratch, label)), compress=True))
            for label, checkout in checkouts.items()
        }

        def new_profile():
            """On disk, as a visitor's is: a private window keeps no machine code."""
            return playwright.chromium.launch_persistent_context(
                tempfile.mkdtemp(dir=scratch), executable_path=chromium, args=CHROMIUM_FLAGS, viewport=WINDOW
            )

        results = {label: defaultdict(list) for label in hosts}
        for _ in range(VISITORS):
            with new_profile() as profile:
                _, seconds = visit(profile, f"{hosts['ours'].address}../bare.html", "document.title === 'up'")
                results["ours"]["Starting bare Pyodide, s"].append(seconds)
            for label, host in hosts.items():
                with new_profile() as profile:
                    come_and_come_back(profile, host, results[label])
                    if label == "ours":
                        come_back_to_kept_names(profile, host, results[label])
        for measure, values in results["ours"].items():
            ours = statistics.median(values)
            line = f"{measure:40}{ours:6.2f}"
            if others := results.get("beside", {}).get(measure):
                other = statistics.median(others)
                line += f" beside {other:5.2f}: {ours / other:.2f}"
            print(line, flush=True)
        with new_profile() as profile:
            type_names(profile, hosts["ours"])


if __name__ == "__main__":
    main()

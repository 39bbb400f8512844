"""Steps that several browser tests take."""

import time
from pathlib import Path

from tests.pdfs import SHIPPED


def downloaded(page, button=None):
    """The name and the content of the file that the button saves. With none, Enter is pressed."""
    with page.expect_download() as saving:
        if button:
            page.get_by_role("button", name=button).click()
        else:
            page.keyboard.press("Enter")
    return saving.value.suggested_filename, Path(saving.value.path()).read_bytes()


def go_to(page, view):
    if view == "Translate":  # the maker has no tab for it at first
        page.evaluate("location.hash = 'translate'")
    else:
        page.get_by_role("link", name=view, exact=True).click()
    page.locator("nav [aria-current]", has_text=view).wait_for()


def start_translating(page, tag):
    go_to(page, "Translate")
    page.get_by_label("Your language").fill(tag)
    page.get_by_role("button", name="Start translating").click()
    if tag in SHIPPED:
        page.get_by_role("button", name="from nothing").click()
    page.locator("#translate-preview .picture").wait_for()


def message_box(page, english):
    return page.get_by_role("textbox", name=english, exact=True)


def choose_file(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def names_box(page):
    return page.locator("#print-names")


def add_names(page, names):
    names_box(page).fill("".join(f"{name}\n" for name in names))


def open_folds(page):
    for summary in page.locator('[data-view="print"] details:not([open]) > summary:visible').all()[::-1]:
        summary.click()


def seats(page):
    """Each name's table, as the roster has it."""
    rows = page.locator(".tables > div").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('dt, bdi')].map(part => part.textContent))"
    )
    return {name: table for table, *names in rows for name in names}


def edit_guest(page, name):
    page.locator(".tables").get_by_role("button", name=name, exact=True).first.click()
    return page.get_by_role("dialog")


def press(page, name):
    page.get_by_role("button", name=name).click()


def accept(page):
    """Presses the review's one button."""
    page.locator("#print-review-accept").click()
    page.locator("#print-review").wait_for(state="hidden")


def tick_of(page, name):
    return page.locator("#print-review-rows").get_by_role("checkbox", name=name, exact=True)


def wait_for_preview(page):
    page.locator("#print-preview .picture").wait_for()


def markup_of(page, svg):
    return page.evaluate(
        "svg => new DOMParser().parseFromString(svg, 'text/html').querySelector('svg').innerHTML",
        svg.replace("\n", ""),
    )


def expect_picture(page, svg):
    """Waits until the host's preview has just that picture's elements, in their order."""
    from playwright.sync_api import expect

    expect(page.locator("#print-preview svg")).to_have_js_property("innerHTML", markup_of(page, svg))


def ask(page, action, **fields):
    """An action's reply, by whichever carrier the page has."""
    carrier = page.locator('script[src$="carrier.js"]').get_attribute("src")
    return page.evaluate(
        "async ([carrier, ...asked]) => (await import(new URL(carrier, location))).ask(...asked)",
        [carrier, action, fields],
    )


# Once axe-core is in the page.
FAULTS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly });
  const faults = violations.flatMap(({ nodes }) => nodes.map((one) => one.target + one.failureSummary));
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, "it scrolls sideways"] : faults;
}"""


def faults_of(page):
    return page.evaluate(FAULTS)


FIND_SNAPSHOT = """async () => {
  const store = await caches.open(`penny-drop ${new URL(".", location.href)}`);
  return (await store.keys()).find(({ url }) => url.includes("/snapshot-"))?.url ?? null;
}"""

# Starts an engine as the page does, and says whether that came from the snapshot.
STARTS_FROM_SNAPSHOT = """() => new Promise((resolve) => {
  const { assets, first, stamp } = JSON.parse(document.querySelector("#publication").textContent);
  const address = document.querySelector('script[src$="carrier.js"]').src.replace("carrier.js", "engine.js");
  const worker = new Worker(address, { type: "module" });
  worker.onmessage = ({ data }) => "progress" in data || (worker.terminate(), resolve(data.isRestored));
  worker.postMessage({ start: { assets, first, stamp, base: new URL(".", location.href).href } });
})"""


def return_from_snapshot(driver):
    """Wait in a browser that Selenium drives until the snapshot is made, and reload."""
    driver.set_script_timeout(120)
    deadline = time.monotonic() + 180
    while not driver.execute_async_script(f"({FIND_SNAPSHOT})().then(arguments[0])"):
        assert time.monotonic() < deadline
        time.sleep(0.5)
    assert driver.execute_async_script(f"({STARTS_FROM_SNAPSHOT})().then(arguments[0])")
    driver.refresh()

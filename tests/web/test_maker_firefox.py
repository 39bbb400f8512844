"""One whole journey in a second browser. Playwright cannot drive Debian's Firefox, so Selenium does."""

import pytest

from printables import render
from tests import needs
from tests.web.journeys import return_from_snapshot


@pytest.fixture
def firefox(here):
    try:
        from selenium import webdriver
    except ImportError:
        needs.missing("selenium is not installed")
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program("firefox-esr", "firefox")
    options.add_argument("--headless")
    preferences = {
        "download.folderList": 2,
        "download.dir": str(here),
        "download.open_pdf_attachments_inline": False,
    }
    for name, value in preferences.items():
        options.set_preference(f"browser.{name}", value)
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # it costs more than it saves here
    with webdriver.Firefox(options, webdriver.FirefoxService(needs.program("geckodriver"))) as driver:
        driver.implicitly_wait(60)
        yield driver


def test_a_host_makes_a_named_sheet(firefox, host, here):
    from selenium.webdriver.support.wait import WebDriverWait

    def control(name):
        return firefox.find_element("id", f"print-{name}")

    (here / "list.csv").write_text("Name\nZoë\n", encoding="utf-8")
    firefox.get(f"{host.address}?sheet=score-sheet&locale=de")
    return_from_snapshot(firefox)
    firefox.find_element("css selector", "#print-sheets input")
    control("names").send_keys("Ada\nليلى")
    control("list").send_keys(str(here / "list.csv"))
    firefox.find_elements("css selector", ".fold > summary")[1].click()
    control("date").send_keys("2027-03-01")
    patiently = WebDriverWait(firefox, 90, 0.1)
    patiently.until(lambda _: "3 Personen" in control("roster").text)
    control("download").click()
    saved = here / "penny-drop-score-sheet-named-de.pdf"
    patiently.until(lambda _: saved.exists() and saved.read_bytes().endswith(b"%%EOF\n"))
    assert saved.read_bytes() == render(
        "score-sheet", names=["Ada", "ليلى", "Zoë"], locale="de", date="2027-03-01"
    )
    assert sum(path.endswith(".wasm") for path, _ in host.sent) == 1


def test_a_translator_types_and_inserts_placeholders(firefox, host):
    from selenium.webdriver import Keys

    firefox.get(f"{host.address}#translate")
    firefox.find_element("css selector", "#translate-opening:not([hidden]) .languages li")
    firefox.find_element("id", "translate-tag").send_keys("Hebrew", Keys.ENTER)
    row = firefox.find_element("xpath", "//li[.//p[starts-with(., 'Or you can all agree')]]")
    box = row.find_element("css selector", ".phrase")
    box.click()
    box.send_keys("הביאו **{other}** או ")
    row.find_element("xpath", ".//button[.='{one}']").click()
    firefox.switch_to.active_element.send_keys(" סוף")
    assert box.get_property("value") == "הביאו **{other}** או {one} סוף"

"""A host's and a translator's whole job in Safari's engine, as WebKitGTK has it."""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from printables import render
from tests import needs
from tests.catalogs import AIM
from tests.pdfs import Pdf
from tests.web.journeys import FAULTS, return_from_snapshot

ENTER = "\ue007"  # this driver types nothing for a line feed


@pytest.fixture
def webkit(here):
    try:
        from selenium import webdriver
        from selenium.webdriver.remote.client_config import ClientConfig
        from selenium.webdriver.remote.remote_connection import RemoteConnection
        from selenium.webdriver.webkitgtk.options import Options
    except ImportError:
        needs.missing("selenium is not installed")
    programs = [needs.program(name) for name in ("xvfb-run", "dbus-run-session", "WebKitWebDriver")]
    options = Options()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with socket.create_server(("127.0.0.1", 0)) as spare:  # the driver cannot say which port it took
        port = spare.getsockname()[1]
    config = ClientConfig(f"http://127.0.0.1:{port}")
    environment = {**os.environ, "HOME": str(here)}
    command = [programs[0], "-a", *programs[1:], f"--port={port}"]
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            until(lambda: is_listening(port))
            driver = webdriver.Remote(RemoteConnection(client_config=config), options=options)
            driver.implicitly_wait(60)
            yield driver
            driver.quit()
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def press(driver, selector):
    driver.execute_script("arguments[0].click()", driver.find_element("css selector", selector))


def saved(here, name):
    def is_whole():
        found = [path for path in here.rglob(name) if path.stat().st_size]
        return found and not list(here.rglob("*.wkdownload")) and found[0]

    return until(is_whole)


def test_a_host_makes_an_arabic_sheet_and_it_outlasts_a_reload(webkit, host, here):
    def control(name):
        return webkit.find_element("id", f"print-{name}")

    names = ["Ada", "Bo", "Cy", "Dee", "Eve"]
    webkit.get(f"{host.address}?sheet=cards&locale=ar")
    webkit.find_element("css selector", "#print-sheets input")
    control("names").send_keys(ENTER.join(names))
    press(webkit, ".fold + .fold > summary")
    control("date").send_keys("2027-03-01")
    return_from_snapshot(webkit)
    until(lambda: "Eve" in control("roster").text)
    press(webkit, "#print-download")
    made = saved(here, "penny-drop-cards-named-ar.pdf").read_bytes()
    assert made == render("cards", names=names, locale="ar", date="2027-03-01")


def test_both_pages_fit_a_phone_and_pass_axe(webkit, host, here, axe):
    """Its window cannot be so narrow, so the pages are in a frame of a phone's size."""
    faults = f"({FAULTS})().then(arguments[0])"
    is_in_sight = "return document.querySelector(arguments[0]).getBoundingClientRect().bottom <= innerHeight"
    for tag, page in [("en", "index.html"), ("de", "index-de.html"), ("ar", "index-ar.html")]:
        for address, button in [(f"../{page}", "a.button"), (f"?locale={tag}", "#print-download")]:
            webkit.get(f"{host.address}licences.txt")
            frame = f'<iframe src="{host.address}{address}" width="390" height="664"></iframe>'
            webkit.execute_script("document.body.innerHTML = arguments[0]", frame)
            webkit.switch_to.frame(0)
            webkit.find_element("css selector", "a.button, #print-sheets input")
            webkit.execute_script(axe)
            assert webkit.execute_script(is_in_sight, button)
            for size in ("100%", "200%"):
                webkit.execute_script("document.documentElement.style.fontSize = arguments[0]", size)
                assert webkit.execute_async_script(faults) == [], (address, size)


def test_a_translator_types_and_downloads_the_file(webkit, host, here):
    webkit.get(f"{host.address}#translate")
    webkit.find_element("css selector", "#translate-opening:not([hidden]) .languages li")
    webkit.find_element("id", "translate-tag").send_keys("Italian")
    press(webkit, "#translate-start .primary")
    row = webkit.find_element("xpath", f"//li[.//p[.='{AIM}']]")
    box = row.find_element("css selector", ".phrase")
    webkit.execute_script("arguments[0].scrollIntoView({ block: 'center' })", box)
    box.click()
    box.send_keys("Resta senza monete.")
    webkit.find_element("css selector", "#translate-preview .picture")
    press(webkit, "#translate-download-po")
    with pytest.warns(UserWarning) as warned:
        assert "Resta senza monete." in Pdf(render("rules", locale=saved(here, "it.po"))).text
    assert any("printed in English" in str(warning.message) for warning in warned)
    assert sum(path.endswith(".wasm") for path, _ in host.sent) == 1

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from printables._web.server.app import create_app
from tests import needs
from tests.web.journeys import wait_for_preview
from tests.web.serving import CHROMIUM_FLAGS, CHROMIUM_NAMES, PATIENCE_MS, Server
from tests.web.static_host import StaticHost


@pytest.fixture
def client(here):
    return create_app().test_client()


@pytest.fixture
def server(here):
    with Server(here) as running:
        yield running


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The default download folder, with its maker. It takes long, so pytest's workers share one."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "published"
    with FileLock(f"{folder}.lock"):
        if not (folder / "manifest.json").exists():
            folder.mkdir(exist_ok=True)
            command = [sys.executable, "-m", "printables", "build", "--all", "--maker", "-o", "."]
            built = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            if "could not download" in built.stderr or "needs Node.js" in built.stderr:
                needs.missing("the maker's downloads need pip, npm and a network")
            assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def host(published):
    with StaticHost(published) as running:
        yield running


# For a module and no longer: Playwright leaves an event loop running in the thread.
@pytest.fixture(scope="module")
def playwright():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        needs.missing("playwright is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    # Optimising Pyodide's WebAssembly takes longer than a test then uses it.
    flags = [*CHROMIUM_FLAGS, "--js-flags=--liftoff-only"]
    launched = playwright.chromium.launch(executable_path=needs.program(*CHROMIUM_NAMES), args=flags)
    yield launched
    launched.close()


@pytest.fixture
def expect(playwright):
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="module")
def axe():
    folder = os.environ.get("PRINTABLES_NODE_MODULES")
    if not folder or not (script := Path(folder, "axe-core", "axe.min.js")).is_file():
        needs.missing("axe-core is not installed in the folder that PRINTABLES_NODE_MODULES names")
    return script.read_text(encoding="utf-8")


@pytest.fixture
def seated(expect):
    """Waits until the roster has just these names, in this order."""
    return lambda page, names: expect(page.locator(".tables bdi")).to_have_text(names)


@pytest.fixture
def tab(browser):
    """An empty one, in a new profile."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@contextmanager
def watched(tab, address):
    """Fails the test on a script error, a breach of the security policy or a request to another server."""
    mishaps, own = [], ("/".join(address.split("/")[:3]), "data:", "blob:", "chrome")
    tab.on("pageerror", mishaps.append)
    tab.on("console", lambda note: "Security Policy" in note.text and mishaps.append(note.text))
    tab.on("request", lambda sent: sent.url.startswith(own) or mishaps.append(sent.url))
    tab.goto(address)
    wait_for_preview(tab)
    yield tab
    assert mishaps == []


@pytest.fixture
def served_page(tab, server):
    with watched(tab, server.address) as opened:
        yield opened


@pytest.fixture
def maker_page(tab, host):
    with watched(tab, host.address) as opened:
        yield opened


@pytest.fixture(params=["served_page", "maker_page"])
def page(request):
    """The same page, by each of its carriers."""
    return request.getfixturevalue(request.param)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"playwright", "published", "page"} & set(item.fixturenames):
            item.add_marker(pytest.mark.thorough)

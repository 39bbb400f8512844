import pytest

from printables._web.server.app import create_app
from tests import needs
from tests.web.serving import CHROMIUM_FLAGS, CHROMIUM_NAMES, Server

PATIENCE_MS = 60_000  # nothing here is timed; this only ends a test that would otherwise hang


@pytest.fixture
def client(here):
    return create_app().test_client()


@pytest.fixture
def server(here):
    with Server(here) as running:
        yield running


# For a module and no longer: Playwright leaves an event loop running in the thread.
@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        needs.missing("playwright is not installed")
    chromium = needs.program(*CHROMIUM_NAMES)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def page(browser, server):
    """Fails the test on a script error, a breach of the security policy or a request to another server."""
    mishaps = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(PATIENCE_MS)
        opened = context.new_page()
        opened.on("pageerror", mishaps.append)
        opened.on("console", lambda note: "Security Policy" in note.text and mishaps.append(note.text))
        own = (server.address, "data:", "blob:")
        opened.on("request", lambda sent: sent.url.startswith(own) or mishaps.append(sent.url))
        opened.goto(server.address)
        opened.locator("#print-preview img").wait_for()
        yield opened
    assert mishaps == []

"""Packing the maker. Running it is tested in `tests/web`."""

import json
import os

import pytest

from printables import PrintablesError
from printables._publish.maker import fetching, site
from printables._support import store
from tests import needs


@pytest.fixture(autouse=True)
def english_alone(here, monkeypatch):
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")


@pytest.fixture
def empty_cache(here, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: here / "cache")
    return here / "cache"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_with_no_network_it_says_so_and_changes_nothing(run, here, empty_cache, monkeypatch):
    run("build")
    before = contents(here / "output")
    for name, value in {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}.items():
        monkeypatch.setenv(name, value)
    status, _, err = run("build", "--all", "--maker")
    assert (status, contents(here / "output")) == (1, before)
    assert "network" in err


def test_a_cached_download_is_checked_before_it_is_used(empty_cache):
    made = []

    def fetch():
        made.append(1)
        return {"a": b"content"}

    assert store.stored("piece", fetch) == store.stored("piece", fetch) == {"a": b"content"}
    (empty_cache / "piece").write_bytes((empty_cache / "piece").read_bytes().replace(b"content", b"CONTENT"))
    assert (store.stored("piece", fetch), len(made)) == ({"a": b"content"}, 2)


@pytest.mark.thorough
def test_a_pyodide_with_another_checksum_is_refused(monkeypatch):
    if not fetching._download_pyodide():
        needs.missing("npm cannot fetch Pyodide")
    monkeypatch.setitem(fetching.PYODIDE_CHECKSUMS, "pyodide.mjs", "0")
    with pytest.raises(Exception, match="wrong checksums"):
        fetching._download_pyodide()


@pytest.mark.thorough
def test_it_is_reproducible_licensed_and_removed_only_by_the_settings(run, here):
    status, _, err = run("build", "--all", "--maker")
    if "pip could not" in err:
        needs.missing("the maker's downloads need a network")
    assert (status, run("build", "--all", "--maker", "--check").status) == (0, 0)
    notices = (here / "output/make/licences.txt").read_text(encoding="utf-8")
    parts = [part.split("\n", 2) for part in notices.split("\n\n\n") if "\n====" in part[:60]]
    assert {title.split()[0] for title, _, text in parts if len(text) > 200} >= {
        *("Pyodide", "uharfbuzz", "msgspec", "uniseg", "jinja2", "markupsafe", "idna", "qrcode", "reportlab"),
        *("babel", "chardet", "python-calamine", "fontpkg_vollkorn", "manimgx_fonts", "manimgx_fonts_cjk"),
        "xlrd",
    }
    assert [name for name in ("HarfBuzz", "Unicode", "Emscripten") if name not in notices] == []
    manifest = json.loads((here / "output/manifest.json").read_bytes())
    manifest["other_files"] += ["make/../../mine.txt", "make/.."]
    (here / "output/manifest.json").write_text(json.dumps(manifest))
    (here / "mine.txt").touch()
    assert "Removed" not in run("build", "--all").out
    (here / "printables.toml").write_text("publish.maker = false")
    assert "Removed: make/index.html" in run("build", "--all").out
    assert ((here / "output/make").exists(), (here / "mine.txt").exists()) == (False, True)
    assert "make/" not in (here / "output/index.html").read_text(encoding="utf-8")


def test_it_needs_the_whole_folder(run):
    assert run("build", "--maker").status == 2


def test_a_version_with_no_wheel_for_browsers_is_not_blamed_on_the_network(here, monkeypatch):
    (here / "msgspec-0.1-py3-none-any.whl").touch()
    for name, value in {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(here),
        "PIP_CONFIG_FILE": os.devnull,
    }.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(PrintablesError, match=r"no wheel for them.*msgspec==0\.1"):
        fetching._download_wheel("msgspec", "99")


@pytest.mark.thorough
def test_python_that_cannot_be_imported_is_not_published(run, here, monkeypatch):
    if not fetching.pyodide():
        needs.missing("npm cannot fetch Pyodide")
    whole = site.our_files()
    del whole["printables/_support/limits.py"]
    monkeypatch.setattr(site, "our_files", lambda: whole)
    (here / "printables.toml").write_text('publish.sheets = ["rules"]\npublish.forms = ["plain"]')
    status, _, err = run("build", "--all", "--maker")
    assert (status, "limits" in err, "Node.js" in err, (here / "output").exists()) == (1, True, False, False)

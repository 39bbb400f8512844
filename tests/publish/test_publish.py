import hashlib
import json
import re
from html import unescape
from urllib.parse import unquote

import pytest

from printables import render
from tests.catalogs import write_catalog
from tests.pdfs import SHIPPED


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())["files"]


def snapshot(folder):
    return {
        path: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.rglob("*") if path.is_file()
    }


def test_the_whole_publication(run, here):
    (here / "printables.toml").write_text('[shop]\nname = "<Mill> & Co"')
    write_catalog("translations/it.po", sheets=["rules"])
    write_catalog("translations/en-XA.po")
    status, _, err = run("build", "--all", "-o", "site")
    files, page = manifest(here / "site"), (here / "site/index.html").read_text(encoding="utf-8")
    assert status == 0
    assert "Italian (it) is left out: it lacks" in err
    assert {file["locale"] for file in files} == {"en", *SHIPPED}
    assert len({file["path"] for file in files}) == 9 * 2 * 2 * (4 + 2 + 2)
    for file in files:
        assert hashlib.sha256((here / "site" / file["path"]).read_bytes()).hexdigest() == file["sha256"]
    sample = render("rules", edition="giant", paper="a4", locale="es", settings="printables.toml")
    assert (here / "site/penny-drop-rules-giant-a4-es.pdf").read_bytes() == sample
    linked = [unquote(unescape(link)) for link in re.findall(r'(?:href|src)="([^"#:]+)"', page)]
    assert {path.relative_to(here / "site").as_posix() for path in snapshot(here / "site")} == {
        *linked,
        "index.html",
        "manifest.json",
    }
    assert next(link for link in linked if link.endswith(".pdf")) == "penny-drop-rules.pdf"
    assert all(
        words in page
        for words in ("Español", "日本語", "العربية", "Print at 100%", " kB", "&lt;Mill&gt; &amp; Co")
    )
    assert page.count("not yet checked by a native speaker") == len(SHIPPED)


@pytest.fixture
def site(run, here, monkeypatch):
    """A small publication: English and the shop's Italian."""
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    run("init", "--templates")
    write_catalog("translations/it.po")
    assert run("build", "--all").status == 0
    return here / "output"


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_a_rebuild_touches_only_what_changed(run, here, site):
    before = snapshot(site)
    assert run("build", "--all", "--check").status == 0
    edit(here / "printables.toml", "youtube.com", "example.org")
    status, out, _ = run("build", "--all", "--check")
    assert (status, snapshot(site)) == (1, before)
    assert "Would be changed: penny-drop-cards.pdf" in out
    out = run("build", "--all").out
    touched = {
        path.relative_to(site).as_posix() for path, state in snapshot(site).items() if state != before[path]
    }
    assert touched == set(re.findall("Changed: (.*)", out))
    assert {name for name in touched if not re.search("cards|rules", name)} <= {"manifest.json", "index.html"}


def test_only_its_own_files_are_removed(run, here, site):
    for stranger in (site / "prices.pdf", here / "outside.pdf"):
        stranger.write_text("keep")
    listed = [*manifest(site), {"path": "../outside.pdf"}, {"path": str(here / "outside.pdf")}]
    (site / "manifest.json").write_text(json.dumps({"files": listed}))
    (here / "translations/it.po").unlink()
    assert "Removed: penny-drop-rules-it.pdf" in run("build", "--all").out
    assert list(site.rglob("*-it.*")) == []
    assert (site / "prices.pdf").exists()
    assert (here / "outside.pdf").exists()


def test_one_failing_sheet_leaves_the_earlier_set(run, here, site):
    before = snapshot(site)
    edit(here / "printables.toml", "#a04a1a", "#224466")
    edit(here / "templates/strategy.xml", "<table>", "<tabel>")
    status, _, err = run("build", "--all")
    assert (status, snapshot(site)) == (1, before)
    assert "penny-drop-strategy.pdf" in err


def test_editing_the_english_keeps_the_translated_downloads(run, here, site):
    italian = {path: state for path, state in snapshot(site).items() if path.stem.endswith("-it")}
    edit(here / "templates/rules.xml", "Be the first to run out of p", "Be first to run out of p")
    for _ in range(2):
        status, _, err = run("build", "--all")
        assert status == 0
        assert '"Be first to run out of pennies."' in err
        assert italian.items() <= snapshot(site).items()
        assert {(file["locale"], file["stale"]) for file in manifest(site)} == {("en", False), ("it", True)}
    assert run("build", "--all", "--check").status == 1
    edit(here / "translations/it.po", "Be the first to run out of p", "Be first to run out of p")
    run("build", "--all")
    assert not any(file["stale"] for file in manifest(site))


def test_a_new_sheet_is_published_without_holding_back_a_language(run, here, site):
    (here / "templates/poster.xml").write_text('<sheet><title>{{ _("Poster") }}</title><h1>Hi</h1></sheet>')
    assert "Italian (it), for poster, is left out" in run("build", "--all").err
    assert {file["locale"] for file in manifest(site) if file["sheet"] == "poster"} == {"en"}
    assert not any(file["stale"] for file in manifest(site))


@pytest.mark.parametrize(
    ("name", "content"), [("index.html", "<h1>Mine</h1>"), ("manifest.json", '{"name": "app"}')]
)
def test_somebody_elses_site_is_not_overwritten(run, here, name, content):
    (here / name).write_text(content)
    assert run("build", "--all", "-o", ".").status == 1
    assert [path.read_text() for path in here.iterdir()] == [content]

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


@pytest.mark.thorough
def test_a_publication_in_every_language(run, here):
    chosen = '[publish]\neditions = ["standard"]\nforms = ["plain"]'
    (here / "printables.toml").write_text(f'[shop]\nname = "<Mill> & Co"\n{chosen}')
    write_catalog("translations/it.po", sheets=["rules"])
    write_catalog("translations/en-XA.po")
    status, _, err = run("build", "--all", "-o", "site")
    files, folder = manifest(here / "site"), here / "site"
    pages = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.html")}
    assert status == 0
    assert "Italian (it), for score-sheet, cards, strategy and standings, is left out: it lacks" in err
    assert {file["locale"] for file in files} == {"en", "it", *SHIPPED}
    assert len({file["path"] for file in files}) == 2 * (9 * 5 + 1)
    for file in files:
        assert hashlib.sha256((folder / file["path"]).read_bytes()).hexdigest() == file["sha256"]
    sample = render("rules", paper="a4", locale="es", settings="printables.toml")
    assert (folder / "penny-drop-rules-a4-es.pdf").read_bytes() == sample
    linked = {
        name: [unquote(unescape(link)) for link in re.findall(r'(?:href|src)="([^"#:]+)"', page)]
        for name, page in pages.items()
    }
    assert {link for links in linked.values() for link in links if not (folder / link).is_file()} == set()
    for tag in ("it", *SHIPPED):
        own = {file["path"] for file in files if file["locale"] == tag}
        assert {link for link in linked[f"index-{tag}.html"] if link.endswith(".pdf")} == own
    first = re.findall(r'<a class="button" href="([^"]+)"', pages["index.html"])[:3]
    assert first == [f"penny-drop-{sheet}.pdf" for sheet in ("rules", "score-sheet", "cards")]
    assert all(
        words in pages["index.html"] for words in ("Español", "Print at 100%", "&lt;Mill&gt; &amp; Co")
    )
    assert '<html lang="ar" dir="rtl">' in pages["index-ar.html"]
    assert "Traducido por un modelo" in pages["index-es.html"]
    assert not any(
        '<span lang="en"' in pages[f"index-{tag}.html"] or "<script" in pages[f"index-{tag}.html"]
        for tag in SHIPPED
    )
    assert '<span lang="en"' in pages["index-it.html"]


@pytest.fixture
def site(run, here, monkeypatch):
    """A small publication: English and the shop's Italian."""
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    run("init", "--templates")
    edit(here / "printables.toml", '# papers = ["letter"]\n# editions', 'papers = ["letter"]\neditions')
    edit(here / "printables.toml", '# sheets = ["rules", "score-sheet",', 'sheets = ["rules", "strategy",')
    write_catalog("translations/it.po")
    assert run("build", "--all").status == 0
    return here / "output"


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.mark.thorough
def test_a_rebuild_touches_only_what_changed(run, here, site):
    before = snapshot(site)
    assert run("build", "--all", "--check").status == 0
    edit(here / "printables.toml", "[links]\n", '[links]\nvideo = "https://example.org/new"\n')
    status, out, _ = run("build", "--all", "--check")
    assert (status, snapshot(site)) == (1, before)
    assert "Changed since it was published: links.video" in out
    out = run("build", "--all").out
    touched = {
        path.relative_to(site).as_posix() for path, state in snapshot(site).items() if state != before[path]
    }
    assert touched == set(re.findall("Changed: (.*)", out))
    assert {name for name in touched if not re.search("cards|rules", name)} <= {"manifest.json"}


@pytest.mark.thorough
def test_only_its_own_files_are_removed(run, here, site):
    for stranger in (site / "prices.pdf", here / "outside.pdf"):
        stranger.write_text("keep")
    listed = [*manifest(site), {"path": "../outside.pdf"}, {"path": str(here / "outside.pdf")}]
    (site / "manifest.json").write_text(
        json.dumps({"files": listed, "other_files": ["index-it.html", "../outside.pdf"]})
    )
    (here / "translations/it.po").unlink()
    assert "Removed: penny-drop-rules-it.pdf" in run("build", "--all").out
    assert list(site.rglob("*-it.*")) == []
    assert (site / "prices.pdf").exists()
    assert (here / "outside.pdf").exists()


def test_one_failing_sheet_leaves_the_earlier_set(run, here, site):
    before = snapshot(site)
    edit(here / "printables.toml", '# accent = "#a04a1a"', 'accent = "#224466"')
    edit(here / "templates/strategy.xml", "<table>", "<tabel>")
    status, _, err = run("build", "--all")
    assert (status, snapshot(site)) == (1, before)
    assert "penny-drop-strategy.pdf" in err


@pytest.mark.thorough
def test_a_new_sheet_is_published_without_holding_back_a_language(run, here, site):
    edit(here / "printables.toml", '"strategy",', '"poster",')
    (here / "templates/poster.xml").write_text('<sheet><title>{{ _("Poster") }}</title><h1>Hi</h1></sheet>')
    assert "Italian (it), for poster, is left out" in run("build", "--all").err
    assert {file["locale"] for file in manifest(site) if file["sheet"] == "poster"} == {"en"}
    assert not any(file["behind"] for file in manifest(site))


def test_another_programs_manifest_is_not_overwritten(run, here):
    (here / "manifest.json").write_text(content := '{"name": "app"}')
    assert run("build", "--all", "--locale", "en", "--paper", "letter", "-o", ".").status == 1
    assert [path.read_text() for path in here.iterdir()] == [content]


@pytest.mark.parametrize("is_format_1", [False, True])
@pytest.mark.thorough
def test_the_wrong_folder_never_puts_our_links_in_a_shops_downloads(
    run, here, site, monkeypatch, is_format_1
):
    edit(here / "printables.toml", "[links]\n", '[links]\nvideo = "https://example.org/new"\n')
    run("build", "--all")
    if is_format_1:
        (site / "manifest.json").write_text(json.dumps({"format": 1, "files": manifest(site)}))
    before = snapshot(site)
    monkeypatch.chdir(here / "translations")
    status, _, err = run("build", "--all", "-o", site)
    assert (status, snapshot(site)) == (1, before)
    assert "made with a shop's settings" in err


@pytest.mark.thorough
def test_just_what_is_asked_for_is_published_with_its_snippet(run, here):
    (here / "printables.toml").write_text(
        '[publish]\nlanguages = ["en"]\nbase_url = "https://example.org/f"\n[languages.es-MX.links]\nshop = "https://example.org/mx"'
    )
    run("build")
    assert (
        "applies to nothing"
        in run("build", "--all", "--locale", "Spanish", "--paper", "a4", "--edition", "giant").err
    )
    files, snippet = manifest(here / "output"), (here / "output/snippet.html").read_text("utf-8")
    assert {(file["locale"], file["paper"], file["edition"]) for file in files} == {("es", "a4", "giant")}
    assert sorted(re.findall('href="(.*?)"', snippet)) == sorted(
        f"https://example.org/f/{f['path']}?v={f['sha256'][:8]}" for f in files
    )
    assert not re.search("style|class|script", snippet)
    assert '<html lang="es"' in (here / "output/index.html").read_text(encoding="utf-8")
    assert run("build", "--all", "--paper", "letter", "--edition", "standard").status == 0


@pytest.mark.thorough
def test_what_a_killed_run_left_behind_is_noticed_and_cleared(run, site):
    (leftover := site / "thumbnails/.printables-0123456789ab.tmp").write_text("half")
    assert run("build", "--all", "--check").status == 1
    assert (run("build", "--all").status, leftover.exists()) == (0, False)


def test_a_language_that_cannot_be_published_names_its_setting(run, here):
    (here / "printables.toml").write_text('publish.languages = ["en", "it"]')
    assert "publish.languages: There is no translation" in run("build", "--all").err

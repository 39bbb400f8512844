"""The shop's own files at each publication, and translations that arrive."""

import random
import tomllib

import pytest

from printables._shop.history import History, Occasion
from printables._web.actions.session import to_base64
from tests.catalogs import AIM, PLAYERS, catalog_text
from tests.pdfs import Pdf, addresses

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'


def own_files(folder):
    paths = [folder / "printables.toml", *folder.glob("translations/*")]
    return {path.name: path.read_bytes() for path in paths}


@pytest.mark.thorough
def test_a_publication_is_listed_with_its_changes_and_restored_and_that_is_undone(staff, output, here):
    first = own_files(here)
    staff.add_translation(catalog_text())
    staff.save(
        {"links.video": "https://example.org/new", f"wording:{AIM}": ["Lose them."]}, logo=to_base64(LOGO)
    )
    staff.publish()
    newer, older = staff.versions()
    changes = {change["key"]: (change["before"], change["after"]) for change in newer["changes"]}
    assert set(changes) == {"links.video", "shop.logo", f"wording:{AIM}", "translation:it"}
    assert changes["links.video"] == ("https://example.org/old", "https://example.org/new")
    assert (newer["isPresent"], older["isPresent"], older["changes"]) == (True, False, None)
    staff.save({"shop.footer": "Never published"})
    latest = own_files(here)
    staff.ask("shop/restore", number=older["number"])
    assert (own_files(here), staff.verdict()) == (first, "outdated")
    staff.ask("shop/restore", number=staff.versions()[0]["number"])
    assert own_files(here) == latest


def test_going_back_replaces_no_picture(staff, here):
    (here / "printables.toml").write_text('shop.logo = "ours.svg"\n')
    (here / "ours.svg").write_bytes(LOGO)
    staff.add_translation(catalog_text())
    staff.add_translation(catalog_text(changes={AIM: "Altro."}))
    (here / "ours.svg").write_bytes(newer := LOGO.replace(b'r="3"', b'r="2"'))
    staff.ask("shop/restore", number=staff.versions()[0]["number"])
    named = tomllib.loads((here / "printables.toml").read_text())["shop"]["logo"]
    assert ((here / named).read_bytes(), (here / "ours.svg").read_bytes()) == (LOGO, newer)
    assert (here / "translations/it.po").read_bytes() == catalog_text().encode()


def test_twenty_publications_are_kept(here):
    history = History(here / "printables.toml")
    for number in [*range(23), 22]:
        history.keep({"printables.toml": b"# %d" % number}, Occasion.PUBLISHED)
    kept = [version.snapshot()["printables.toml"] for version in history.versions()]
    assert kept == [b"# %d" % number for number in range(22, 2, -1)]


@pytest.mark.parametrize("was_saved", [True, False])
def test_the_last_good_settings_are_the_way_out_of_a_broken_file(staff, here, was_saved):
    if was_saved:
        staff.save({"shop.name": "Oak"})
    (here / "printables.toml").write_text("paper = a4")
    assert staff.ask("shop/open").status_code == 400
    assert staff.ask("shop/history").json["broken"]["hasEarlier"] == was_saved
    assert staff.ask("shop/last-good-settings").status_code == (200 if was_saved else 400)
    if not was_saved:
        assert (here / "printables.toml").read_text() == "paper = a4"
        return
    assert staff.ask("shop/open").json["values"]["shop.name"] == "Oak"
    staff.ask("shop/restore", number=staff.versions()[0]["number"])
    assert (here / "printables.toml").read_text() == "paper = a4"


def test_an_added_translation_says_what_it_completes(staff, here):
    text = catalog_text(sheets=["rules"]).replace('msgstr "Be the first to run out of chips."', 'msgstr ""')
    added = staff.add_translation(text).json
    assert (added["tag"], added["name"]) == ("it", "Italian")
    assert [sheet for sheet in added["sheets"] if sheet["editions"]] == [
        {"name": "rules", "editions": ["standard"]}
    ]
    assert staff.add_translation(catalog_text("pl-PL")).json["tag"] == "pl"


@pytest.mark.parametrize(
    "text",
    [catalog_text("en"), catalog_text(sheets=[]), catalog_text(changes={PLAYERS: "Da {molti}."}), "Ciao"],
    ids=["english", "empty", "faulty", "no-catalog"],
)
def test_a_translation_that_cannot_be_published_is_not_added(staff, here, text):
    assert (staff.add_translation(text).status_code, list(here.iterdir())) == (400, [])


def test_only_a_shop_that_never_chose_or_published_gets_the_proposal(staff, here):
    assert staff.ask("shop/open").json["proposal"] == {
        "publish.languages": ["en"],
        "publish.papers": ["letter"],
        "publish.editions": ["standard"],
        "publish.sheets": ["rules", "score-sheet", "cards"],
        "publish.maker": True,
    }
    staff.save({"publish.maker": False})
    assert staff.ask("shop/open").json["proposal"] == {}


LINKS = [f"https://example.org/{letter}" for letter in "abc"]


def change_something(staff, chance):
    match chance.choice(["link", "link", "own link", "languages", "translation", "restore", "restart"]):
        case "link":
            staff.save({f"links.{chance.choice(['video', 'guide', 'shop'])}": chance.choice(LINKS)})
        case "own link":
            staff.save({"languages.de.links.video": chance.choice([*LINKS, ""])})
        case "languages":
            staff.save({"publish.languages": chance.choice([["en"], ["de"], ["en", "de"]])})
        case "translation":  # without the cards, they print in English
            staff.add_translation(catalog_text("de", sheets=chance.choice([["rules"], ["cards"]])))
        case "restore":
            staff.ask("shop/restore", number=chance.choice(staff.versions())["number"])
        case "restart":
            staff.settled()
            staff.restart()


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [0, 1])
def test_whenever_the_page_says_published_every_code_is_the_saved_one(staff, output, here, seed):
    chance, seen = random.Random(seed), set()
    staff.save({f"links.{name}": LINKS[0] for name in ("video", "guide", "shop")})
    staff.publish()
    (here / "printables-history").joinpath(min(p.name for p in here.glob("printables-history/*"))).unlink()
    for _ in range(10):
        seen.add(verdict := staff.verdict())
        if verdict == "published":
            saved, zipped = tomllib.loads((here / "printables.toml").read_text()), staff.zip()
            assert zipped == {p.relative_to(output).as_posix(): p.read_bytes() for p in output.rglob("*.*")}
            for path in output.glob("*.pdf"):
                own = saved.get("languages", {}).get("de", {}) if path.stem.endswith("-de") else {}
                links = saved["links"] | own.get("links", {})
                assert set(addresses(Pdf(path).pages[0])) == set(links.values())
        else:
            assert staff.zip() is None
        for _ in range(chance.randint(1, 2)):
            change_something(staff, chance)
            if chance.random() < 0.4:  # and the next change may come while it runs
                staff.ask("publication/start", may_drop=["en", "de"])
    staff.settled()
    assert {"published", "outdated"} <= seen

"""A new setting needs its declaration, and a template that prints it."""

import pytest

from printables._publish.inputs import inputs_of
from printables._publish.page_markup import page_html
from printables._shop.declared_settings import SETTINGS
from printables._shop.packed import packed_shop
from printables._shop.setting import Setting, read_text
from printables._shop.shop import open_shop_here
from tests.pdfs import Pdf
from tests.publish.staff import Staff


@pytest.fixture(autouse=True)
def slogan(here, monkeypatch):
    declared = Setting(
        key="shop.slogan", read=read_text, example="Play on", by_language=True, spot="footer", label="Slogan"
    )
    monkeypatch.setitem(SETTINGS, declared.key, declared)


def test_it_is_in_the_starting_file_and_on_the_page(run, here):
    run("init")
    under_shop = (here / "printables.toml").read_text("utf-8").split("\n[shop]")[1].split("\n[")[0]
    assert '# slogan = "Play on"' in under_shop
    assert '<label for="shop-shop.slogan">Slogan</label>' in page_html("")


def test_it_is_saved_printed_counted_and_carried_by_the_maker(run, here):
    (here / "templates").mkdir()
    (here / "templates/poster.xml").write_text("<sheet><title>A</title><h1>{{ shop.slogan }}</h1></sheet>")
    before = inputs_of(open_shop_here(None), [])
    Staff().save({"shop.slogan": "Roll on", "languages.es.slogan": "Sigue"})
    shop = open_shop_here(None)
    assert inputs_of(shop, []).keys() - before.keys() == {"shop.slogan", "languages.es.slogan"}
    (here / "printables.toml").write_bytes(packed_shop(shop, [shop.catalogs.find("es")])["printables.toml"])
    for locale, words in (("en", "Roll on"), ("es", "Sigue")):
        run("sheet", "poster", "--locale", locale, "-o", "x.pdf")
        assert Pdf(here / "x.pdf").text == words

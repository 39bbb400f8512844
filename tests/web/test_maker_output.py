"""What the maker makes, beside what the command makes."""

import base64
import gzip
import io
import json
import re

import pytest
from PIL import Image

from printables import render
from printables._sheets.features import published_variants
from printables._sheets.file_names import file_name_on
from printables._shop.shop import default_shop
from tests import needs
from tests.guests.helpers import ods, xls, xlsx
from tests.guests.test_workbook_marks import marked_xls
from tests.pdfs import SHIPPED, Pdf, addresses, difference, squeezed
from tests.web.journeys import ask, choose_file, downloaded, names_box, open_folds, wait_for_preview
from tests.web.static_host import StaticHost

EVENING = {
    "title": "Gala – “Zoë”",
    "date": "2027-03-01",
    "pennies": 11,
    "seating_list": True,
    "table_size": 2,
}
NAMES = [
    "Ada",
    "Łukasz Żak",
    "Ольга",
    "ليلى",
    "प्रीति",
    "Maria-Josefa " + "de la Cruz y Fernández, " * 3 + "III",
]
SLICED = ("ja", "zh-Hans")


def made(page, sheet, names=(), **options):
    reply = ask(
        page, "sheet", sheet=sheet, guests=[{"name": name} for name in names], view={"pdf": True}, **options
    )
    return base64.b64decode(reply["base64"])


def assert_alike(one, other):
    for page, twin in zip(Pdf(one).pages, Pdf(other).pages, strict=True):
        assert squeezed(page.text) == squeezed(twin.text)
        assert difference(page.image(), twin.image()) < 0.001, page.text


def test_every_sheet_in_every_language_is_the_commands(maker_page, published):
    shop = default_shop()
    for number, locale in enumerate(["en", *SHIPPED]):
        forms = [form for sheet in shop.paper_sheets for form in published_variants(sheet, shop)]
        # Each language takes every form of one edition on one paper.
        for form in [
            f for f in forms if (f.edition == "giant", f.paper == "a4") == (number % 2, number // 2 % 2)
        ]:
            options = {key: getattr(form, key) for key in ("edition", "paper", "large_print", "fillable")}
            ours = made(maker_page, form.sheet, locale=locale, **options)
            theirs = (published / file_name_on(form, form.paper, locale)).read_bytes()
            if locale in SLICED:
                assert_alike(ours, theirs)
            else:
                assert ours == theirs, (form, locale)
        ours, theirs = (
            make("cards", names=NAMES, locale=locale, **EVENING)
            for make in (lambda *a, **k: made(maker_page, *a, **k), render)
        )
        if locale in SLICED:
            assert_alike(ours, theirs)
        else:
            assert ours == theirs, locale


def test_names_in_other_scripts_look_the_same(maker_page, host):
    names = ["王芳", "渡邊さくら", "김하늘", "直 骨 𠮷", "Dice 🎲", "น้ำผึ้ง ศรีสุวรรณรัตนโกสินทร์มหานครอมร"]
    host.sent.clear()
    for locale in ("en", "ja"):
        assert_alike(
            made(maker_page, "score-sheet", names, locale=locale),
            render("score-sheet", names=names, locale=locale),
        )
    assert not any("Ethiopic" in path for path, _ in host.sent)


def test_the_public_names_print_as_on_the_command(maker_page, no_system_fonts):
    rows = needs.shared_file("public-data", "names.tsv").read_text(encoding="utf-8").splitlines()
    names = [row.split("\t")[-1] for row in rows[1::3]]
    with pytest.warns(Warning):
        theirs = render("score-sheet", names=[*names, "\u0378"], blank_unprintable=True)
    assert_alike(made(maker_page, "score-sheet", [*names, "\u0378"], blank_unprintable=True), theirs)


def test_several_games_are_seated_as_on_the_command(maker_page):
    night = {
        "names": [f"Ada {letter}" for letter in "abcdefghijklmnopq"],
        "games": 4,
        "shuffle": True,
        "seed": 7,
    }
    assert made(maker_page, "cards", **night) == render("cards", **night)


def test_it_speaks_the_language_of_its_link(tab, host, expect):
    tab.goto(host.address + "?sheet=cards&locale=ar")
    tab.get_by_role("textbox", name="الأسماء").fill("Ada\nBo")
    expect(tab.locator("#print-roster h3")).to_contain_text("لاعبان")
    open_folds(tab)
    tab.get_by_label("أو بالكلمات").fill("2027-02-30")
    expect(tab.locator("#print-date-problem")).to_contain_text("هذا اليوم غير موجود")
    expect(tab.locator("html")).to_have_attribute("dir", "rtl")
    english = set(re.findall("[A-Za-z]{4,}", tab.locator("[data-view=print] > form").inner_text()))
    assert english - set(
        tab.locator("#print-locale").inner_text().replace("(", " ").replace(")", " ").split()
    ) <= {"Giant", "Espa", "Fran"}


def test_workbooks_are_read(maker_page, expect):
    for number, book in enumerate((xlsx, xls, ods)):
        choose_file(
            maker_page,
            "Choose a guest list",
            "list",
            book(Guests=[["Name"], [f"Zoë {number}"], ["Bo"], ["Cy"]]),
        )
        expect(maker_page.locator("main")).to_contain_text(f"Zoë {number}")


def test_a_struck_row_of_an_older_workbook_is_asked_about(maker_page, expect):
    choose_file(maker_page, "Choose a guest list", "list.xls", marked_xls("struck"))
    expect(maker_page.get_by_text("it is struck through")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "ar", "ja"])
def test_the_preview_is_a_picture_of_the_pdf(served_page, locale):
    for sheet in ("rules", "cards"):
        svg = ask(served_page, "sheet", sheet=sheet, locale=locale, edition="giant")["svg"]
        viewer = served_page.context.new_page()
        viewer.set_viewport_size({"width": 1224, "height": 1584})
        viewer.set_content(
            f"<style>svg {{ position: fixed; inset: 0; width: 100%; height: 100% }}</style>{svg}"
        )
        shown = Image.open(io.BytesIO(viewer.screenshot())).convert("RGB")
        printed = Pdf(render(sheet, locale=locale, edition="giant")).pages[0].image(144, "RGB")
        assert difference(shown.reduce(3), printed.reduce(3)) < 0.002


def test_it_carries_the_shop_and_nothing_private(tab, run, here, monkeypatch, published):
    monkeypatch.setattr("printables._shop.shop.TRANSLATIONS", here / "none")
    run("init", "--templates")
    Image.new("RGB", (400, 120), "green").save(here / "logo.jpg")
    settings = '# SECRET\n[links]\nvideo = "https://example.org/v"\n'
    settings += '[shop]\nname = "Zoë \\"Mill\\""\nlogo = "logo.jpg"'
    (here / "printables.toml").write_text(settings, encoding="utf-16")
    (here / "templates/prices.txt").write_text("SECRET")
    cards = here / "templates/cards.xml"
    cards.write_text(
        cards.read_text(encoding="utf-8").replace('"Score card"', '"Café card"'), encoding="utf-16"
    )
    assert run("build", "--all", "--maker").status == 0
    with StaticHost(here / "output") as host:
        tab.goto(host.address)
        names_box(tab).fill("Ada\nBo")
        wait_for_preview(tab)
        pdf = downloaded(tab, "Download the PDF")[1]
        told = json.loads(tab.locator("#publication").text_content())
    assert pdf == render("cards", names=["Ada", "Bo"], settings="printables.toml")
    assert "https://example.org/v" in addresses(Pdf(pdf).pages[0])
    assert [language["tag"] for language in told["choices"]["languages"]] == ["en"]
    packed = gzip.decompress((here / "output/make" / told["assets"]["shop"]["address"]).read_bytes())
    assert b"Caf\xc3\xa9 card" in packed
    assert b"SECRET" not in packed

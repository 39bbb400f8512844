"""What staff type or break, and the way on from each."""

import io
import shutil
import tomllib

import pytest
from PIL import Image

from printables import PrintablesError, render
from printables._pdf_check.rendering import page_image, thumbnail
from printables._publish import planning
from printables._publish.maker.packages import LIBRARIES
from printables._shop.shop import open_shop
from printables._support.web_addresses import scannable
from tests import needs
from tests.pdfs import Pdf, addresses
from tests.publish.staff import SMALL, Staff


def test_the_last_good_settings_are_ones_that_load_and_print(here):
    file, staff = here / "printables.toml", Staff()
    staff.save({"shop.name": "Oak and Ash"})
    good = file.read_text()
    for faulty in ('colour = "#204a8a"\n' + good, f'[captions]\nvideo = "{"Long words " * 18}"'):
        file.write_text(faulty)
        staff.save({"publish.papers": ["a4"]})
        file.write_text("paper = a4")
        assert staff.ask("shop/last-good-settings").status_code == 200
        assert file.read_text() == good


def test_a_name_that_is_too_long_is_told_its_length(here):
    assert "201 characters" in Staff().ask("shop/save", edits={"shop.name": "x" * 201}).text


@pytest.mark.parametrize(
    "first", ["https://a.example", "https://a.example/", "https://a-long-name.example/video?si=abc"]
)
def test_a_link_that_was_pasted_twice_is_refused(first):
    with pytest.raises(ValueError, match="twice"):
        scannable(f"{first}https://a.example/video")
    assert scannable(redirect := f"{first}?to=https://a.example/video") == redirect


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("10x15cm", "100x150mm"),
        ("A6", "105x148mm"),
        ("4 x 6", "4x6in"),
        ('3.5 x 5.5"', "3.5x5.5in"),
        ("105 by 148", "105x148mm"),
    ],
)
def test_a_size_is_understood_as_people_write_it(typed, size):
    assert render("insert", size=typed) == render("insert", size=size)


def test_a_size_that_could_be_in_two_units_is_asked_about():
    with pytest.raises(PrintablesError) as raised:
        render("insert", size="10 x 15")
    assert raised.value.choices == ("10x15in", "100x150mm")


def test_a_thumbnail_has_the_colours_of_its_sheet(here):
    Image.radial_gradient("L").convert("RGB").save(here / "logo.png")
    (here / "printables.toml").write_text('[shop]\naccent = "#204a8a"\nlogo = "logo.png"')
    pdf = render("score-sheet", settings=here / "printables.toml")
    small, true = Image.open(io.BytesIO(thumbnail(pdf))).convert("RGB"), page_image(pdf, 0, 96).reduce(2)
    for y in range(150, 400, 3):
        for x in (5, 100, 365):
            assert (
                max(abs(a - b) for a, b in zip(small.getpixel((x, y)), true.getpixel((x, y)), strict=True))
                <= 6
            )


def test_the_maker_is_not_published_without_node(run, here, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    status, _, err = run("build", "--all", "--maker")
    assert (status, "needs Node.js" in err, list(here.glob("output/*"))) == (1, True, [])


def test_each_library_that_the_maker_fetches_is_pinned_to_the_version_that_it_packs():
    required = tomllib.loads((needs.ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    fetched = [
        one for one in LIBRARIES if one.is_fetched and one.distribution != "uniseg"
    ]  # that one is the maker's alone
    assert [one.distribution for one in fetched if f"{one.distribution}=={one.version}" not in required] == []


def test_a_changed_link_has_just_the_sheets_made_again_that_hold_it(run, here, monkeypatch):
    def made_for(link):
        made.clear()
        (here / "printables.toml").write_text(settings.replace("https://example.org/old", link))
        assert run("build", "--all").status == 0
        return sorted(made)

    def run_here(work, jobs, progress):
        made.update(job.variants[0].sheet for job in jobs)
        return [work(job) for job in jobs]

    made, settings = set(), SMALL.replace('["cards"]', '["cards", "score-sheet"]').replace(', "de"', "")
    monkeypatch.setattr(planning, "run_jobs", run_here)
    assert made_for("https://example.org/a") == ["cards", "score-sheet"]
    assert [made_for(link) for link in ("https://example.org/b", "https://example.org/b", "")] == [
        ["cards"],
        [],
        ["cards"],
    ]
    made_for("https://example.org/c")
    assert "Watch the rules video" in Pdf(here / "output/penny-drop-cards.pdf").text
    assert run("build", "--all", "-o", "afresh").status == 0
    assert (here / "afresh/manifest.json").read_bytes() == (here / "output/manifest.json").read_bytes()


def test_a_shops_rewording_outlasts_ours_and_can_still_be_taken_back(run, here):
    (here / "translations").mkdir()
    (here / "translations/en.po").write_text('msgid "How to play"\nmsgstr "Our house way"\n')
    assert run("rules", "-o", "x.pdf").err == ""
    assert "Our house way" in Pdf(here / "x.pdf").text
    staff = Staff()
    assert "Our house way" in staff.ask("shop/open").text
    staff.save({"wording:Official rules": [""]})
    assert run("rules", "-o", "x.pdf").err == ""
    assert "Our house way" not in Pdf(here / "x.pdf").text


def test_headings_and_keys_are_read_in_any_case_and_keep_their_spelling(here):
    file, staff = here / "printables.toml", Staff()
    file.write_text('Format = 1\n[Links]\nVIDEO = "https://example.org/A"\n[Languages.ES]\nFooter = "Hola"\n')
    assert staff.ask("shop/history").json["broken"] is None
    assert "https://example.org/A" in addresses(Pdf(render("cards", settings=file)).pages[0])
    staff.save({"links.video": "https://example.org/B", "languages.es.footer": "Adios"})
    assert tomllib.loads(file.read_text()) == {
        "Format": 1,
        "Links": {"VIDEO": "https://example.org/B"},
        "Languages": {"ES": {"Footer": "Adios"}},
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('[links]\nvideo = "https://example.org/\nshop = ""\n', 2),
        ('# video = ""\n[captions]\nvideo = "Hi"\n[Links]\n\nvideo = 5\n', 6),
        ('paper = "a4"\n[linx]\nvideo = ""\n', 2),
        ('shop.name = "Oak"\nshop.colour = "#204a8a"\n', 2),
        ('[links]\nvideo = ""\n[Links]\nshop = ""\n', 0),
    ],
)
def test_a_broken_file_is_shown_with_its_line_and_mended_as_text(here, text, line):
    file, staff = here / "printables.toml", Staff()
    file.write_text(text)
    broken = staff.ask("shop/history").json["broken"]
    assert (broken["text"], [fault["line"] for fault in broken["faults"]]) == (text, [line])
    assert (
        staff.ask("shop/settings-text", text='paper = "a4"', checksum=broken["checksum"]).status_code == 200
    )
    assert staff.ask("shop/settings-text", text="", checksum=broken["checksum"]).status_code == 400
    assert file.read_text() == 'paper = "a4"'
    staff.ask("shop/restore", number=staff.versions()[0]["number"])
    assert file.read_text() == text


def test_the_one_paper_that_is_published_becomes_the_usual_one(here):
    Staff().save({"publish.papers": ["a4"]})
    assert round(Pdf(render("rules", settings=here / "printables.toml")).pages[0].size[0]) == 595


def test_the_trial_finds_what_publishing_would_refuse_in_another_language(here):
    (here / "printables.toml").write_text(SMALL)
    staff, edits = Staff(), {"languages.de.captions.video": "Lange Worte " * 15}
    assert staff.ask("shop/sheet", edits=edits).status_code == 200
    assert staff.ask("shop/trial").status_code == 200
    (problem,) = staff.ask("shop/trial", edits=edits).json["problems"]
    assert problem["option"] == "languages.de.captions.video"


@pytest.mark.parametrize(
    ("address", "folder"),
    [
        ("https://a.example/files/penny-drop-cards-a4-pt-BR.pdf?v=17", "https://a.example/files/"),
        ("https://a.example/files", "https://a.example/files/"),
        ("https://a.example/files/penny-drop-cards_9f3c2b1e-0a52-4c3e-9d55-1b2f0c6d7e88.pdf?v=17", None),
        ("https://a.example/files/penny-drop-cards-1.pdf", None),
        ("https://a.example/ugd/8a1f2c_0d3e.pdf", None),
        ("https://www.dropbox.com/scl/fi/x1/penny-drop-cards.pdf?rlkey=k&dl=0", None),
        ("https://drive.google.com/file/d/1AbC/view", None),
    ],
)
def test_the_address_of_a_renamed_upload_is_refused(here, address, folder):
    answer = Staff().ask("shop/save", edits={"publish.base_url": address})
    if folder:
        assert open_shop(here / "printables.toml").settings.text("publish.base_url") == folder
    else:
        assert "link to each file by hand" in answer.json["problems"][0]["text"]

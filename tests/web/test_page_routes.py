import base64
import re
import tomllib

import pytest

from printables._translation.page_messages import PAGES
from printables._web.actions.session import to_base64
from tests.catalogs import AIM, PLAYERS, catalog_text
from tests.pdfs import Pdf


def guests(count):
    return [{"name": f"Guest {number}"} for number in range(count)]


def pdf_text(reply):
    return Pdf(base64.b64decode(reply["base64"])).text


@pytest.fixture
def ask(client):
    return lambda route, **body: client.post(
        f"/_page/{route}", json=body, headers={"Origin": "http://localhost"}
    )


@pytest.mark.parametrize("page", [0, 1, 3, 9, 99])
@pytest.mark.parametrize(
    "form", [{"sheet": "cards"}, {"sheet": "score-sheet"}, {"sheet": "score-sheet", "large-print": True}]
)
def test_a_glimpse_is_that_page_of_the_whole_list(ask, form, page):
    body = {**form, "guests": guests(25), "seating-list": True, "title": "Gala"}
    glimpse, whole = (
        ask("sheet", **body, view={"page": page, "glimpse": quick}).json for quick in (True, False)
    )
    assert (glimpse["svg"], glimpse["page"]) == (whole["svg"], min(page, whole["pages"] - 1))
    assert page or "large-print" in form or "pages" not in glimpse


def test_a_picture_has_nobodys_text_in_it(ask):
    hostile = '"><b>Zq'
    svg = ask("sheet", sheet="cards", guests=[{"name": hostile}], title=hostile).json["svg"]
    assert set(re.findall(r"<(\w+)", svg)) <= {"svg", "defs", "path", "rect", "g", "use", "clipPath"}
    assert "Zq" not in svg


def test_an_abandoned_preview_stops(client):
    def status(checks_passed):
        answers = iter([False] * checks_passed)
        gone = {"waitress.client_disconnected": lambda: next(answers, True)}
        body = {"sheet": "cards", "guests": guests(40)}
        return client.post("/_page/sheet", json=body, environ_overrides=gone).status_code

    assert [status(0), status(3), status(1000)] == [409, 409, 200]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("guests", {"label": "x", "file": "not base64"}),
        ("guests", {"label": "x", "file": to_base64(b"PK\x03\x04")}),
        ("guests", {"label": "x", "file": to_base64(b"Ada"), "options": {"encoding": "\0"}}),
        ("guests", {"text": "x"}),
        ("sheet", {"sheet": "cards", "guests": [["Ada"]]}),
        ("sheet", {"sheet": "cards", "guests": [{"name": "Ada", "tables": ["1" * 5000]}]}),
        ("sheet", {"sheet": "cards", "guests": guests(20_001)}),
        ("sheet", {"sheet": "rules", "guests": guests(2), "view": {"glimpse": True}}),
        ("translation/start", {"tag": "../es"}),
        ("translation/open", {"label": "it.po", "po": "#" * 2_100_000}),
        ("translation/open", {"label": "it.po"}),
        ("translation/po", {"label": "it.po", "po": 'msgid "a"\nmsgstr ""', "edits": {"a": "b"}}),
        ("shop/sheet", {"edits": {"shop.logo": "logo.png"}}),
        ("shop/save", {"edits": {"folders.templates": "."}}),
        ("shop/save", {"edits": {"links.video": "no address"}}),
        ("shop/save", {"edits": {"publish.languages": ["../it.po"]}}),
        ("shop/save", {"edits": {"wording:" + PLAYERS: ["For {many}."]}}),
        ("shop/save", {"logo": to_base64(b"no picture")}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_refused(ask, here, route, body):
    answer = ask(route, **body)
    assert answer.status_code == 400
    assert answer.json["problems"][0]["text"]
    assert list(here.iterdir()) == []


def test_only_the_page_itself_may_write(client, here):
    for route in (
        "shop/save",
        "shop/restore",
        "shop/last-good-settings",
        "shop/add-translation",
        "publication/start",
    ):
        for headers in ({}, {"Origin": "https://example.org"}):
            assert client.post(f"/_page/{route}", json={}, headers=headers).status_code == 403
    assert list(here.iterdir()) == []


def test_a_faulty_message_is_reported_and_the_rest_previewed(ask):
    edits = {AIM: ["Svuota la mano."], PLAYERS: ["Da {fewest} a {molti}."]}
    reply = ask(
        "translation/sheet", po=catalog_text(), label="it.po", edits=edits, sheet="rules", view={"pdf": True}
    ).json
    assert [problem["message"] for problem in reply["problems"]] == [PLAYERS]
    assert "Svuota la mano." in pdf_text(reply)
    assert 0 < reply["fullness"] <= 1


def test_an_overfull_page_blames_the_long_message(ask):
    edits = {AIM: ["Parole e parole. " * 90]}
    reply = ask("translation/sheet", po=catalog_text(), label="it.po", edits=edits, sheet="rules").json
    general, own = reply["problems"]
    assert "does not fit" in general["text"]
    assert (own["message"], own["text"].split()[0]) == (AIM, "shorten")


def test_every_group_of_messages_has_a_preview(ask):
    opened = ask("translation/start", tag="es", copy=True).json
    for sheet in {sheet for message in opened["messages"] for sheet in message["sheets"]} - set(PAGES):
        reply = ask(
            "translation/sheet", po=opened["po"], label="es.po", sheet=sheet, sample=True, view={"pdf": True}
        ).json
        done, total = reply["coverage"][sheet]
        assert (reply["problems"], done) == ([], total)
        assert ("Ada" in pdf_text(reply)) == (sheet not in ("rules", "strategy", "insert"))


def test_a_download_is_named_after_its_language(ask):
    answer = ask("translation/po", po=catalog_text(), label='x"\r\nSet-Cookie: y.po')
    assert answer.json["name"] == "it.po"


@pytest.mark.parametrize(
    "saved",
    [
        "",
        'links.shop = "https://example.org/"  # ours\n',
        'links = { shop = "https://example.org/" }  # ours\n',
        '\ufeff# ours\r\n[captions]\r\nguide = "Old"\r\n[languages.es.links]\r\nshop = '
        '"https://example.org/es"',
    ],
)
def test_edits_fit_any_way_of_writing_the_settings(ask, here, saved):
    (here / "printables.toml").write_bytes(saved.encode())
    caption = 'A "quote"\n[shop] \\ ü'
    edits = {
        "links.video": "https://example.org/v",
        "captions.video": caption,
        "captions.guide": "",
        "paper": "a4",
    }
    assert ask("shop/save", edits=edits).status_code == 200
    text = (here / "printables.toml").read_text(encoding="utf-8")
    expected = tomllib.loads(saved.lstrip("\ufeff")) | {"captions": {"video": caption}, "paper": "a4"}
    expected["links"] = expected.get("links", {}) | {"video": "https://example.org/v"}
    assert tomllib.loads(text) == expected
    assert ("# ours" in text) == ("# ours" in saved)


def test_one_broken_translation_leaves_the_others_on_offer(client, here):
    (here / "printables.toml").touch()
    (here / "translations").mkdir()
    (here / "translations" / "it.po").write_text('msgid "unclosed\n')
    choices = client.post("/_page/choices", json={}).json
    assert "it.po, line 1" in choices["problems"][0]["place"]
    assert {"en", "es"} <= {language["tag"] for language in choices["languages"]}


def test_every_key_in_a_reply_is_in_camel_case(ask):
    def keys(value):
        if isinstance(value, list):
            return [key for item in value for key in keys(item)]
        if not isinstance(value, dict):
            return []
        inner = [
            item
            for key, item in value.items()
            if key not in ("coverage", "values", "proposal", "saved", "toDo")
        ]  # keyed by data
        return [*value, *keys(inner)]

    too_long = {"po": catalog_text(), "label": "it.po", "edits": {AIM: ["Parole e parole. " * 90]}}
    replies = [
        ask("choices"),
        ask("guests", label="x", text="Name,RSVP\nAda & Bo,yes"),
        ask("sheet", sheet="cards", guests=guests(5), games=2),
        ask("translation/start", tag="it"),
        ask("translation/check", **too_long),
        ask("translation/sheet", po=catalog_text(), label="it.po"),
        ask("shop/open"),
        ask("shop/sheet"),
        ask("publication/state"),
    ]
    found = set(keys([reply.json for reply in replies]))
    assert {"firstCells", "largePrint", "nameColumns"} <= found
    assert {key for key in found if not re.fullmatch("[a-z][a-zA-Z]*", key)} == set()


def test_a_key_in_a_draft_leaves_nothing_behind_for_the_next(ask):
    draft = ask("translation/start", tag="es", copy=True).json
    opened = {"po": draft["po"], "label": draft["label"]}

    def faulty(**more):
        return ask("translation/sheet", **opened, **more).json["faulty"]

    assert faulty() == []
    assert faulty(edits={"Set up": ["<b>Preparar"]}, reviewer="Ada") == ["Set up"]
    assert faulty() == []
    assert base64.b64decode(ask("translation/po", **opened).json["base64"]).decode() == draft["po"]


def test_a_sentence_added_to_a_template_is_offered_to_translators_at_once(ask, here):
    def sources():
        begun = ask("translation/start", tag="it").json
        opened = ask("translation/open", po=begun["po"], label="it.po", more_sheets=begun["otherSheets"]).json
        return {message["source"] for message in opened["messages"]}

    (here / "templates").mkdir()
    for sentence in ("Welcome", "Good luck"):
        template = f'<sheet><title>Sign</title><h1>{{{{ _("{sentence}") }}}}</h1></sheet>'
        (here / "templates/sign.xml").write_text(template)
        assert sources() & {"Welcome", "Good luck"} == {sentence}

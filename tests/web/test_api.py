import json

import pytest

from printables._support import limits
from tests.catalogs import write_catalog
from tests.pdfs import Pdf


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ({"sheet": "rules", "title": None}, "rules"),
        ({"sheet": "cards", "names": ["Ada", " Bo ", ""], "locale": "es"}, "cards Ada Bo --locale es"),
        ({"sheet": "strategy", "edition": "Giant", "paper": "A4"}, "strategy --edition giant --paper a4"),
        ({"sheet": "rules", "large_print": True}, "rules --large-print"),
        (
            {"sheet": "score-sheet", "names": [*"ABCD"], "table-size": 2, "seating_list": True},
            "score-sheet A B C D --table-size 2 --seating-list",
        ),
        (
            {"sheet": "cards", "title": "Fête", "date": "2027-01-31", "pennies": 11, "fillable": True},
            "cards --title Fête --date 2027-01-31 --pennies 11 --fillable",
        ),
    ],
)
def test_it_gives_the_commands_file(client, run, here, body, command):
    answer = client.post("/api/pdf", json=body)
    assert run(*command.split()).status == 0
    (written,) = here.rglob("*.pdf")
    assert (answer.mimetype, answer.data) == ("application/pdf", written.read_bytes())
    assert answer.headers["Content-Disposition"] == f"attachment; filename={written.name}"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, '"sheet": it is missing'),
        ({"sheet": "card"}, 'Did you mean "cards"?'),
        ({"sheet": ["cards"]}, "must be text"),
        ({"sheet": "cards", "tablesize": 3}, 'Did you mean "table-size"?'),
        ({"sheet": "cards", "table-size": 3, "table_size": 3}, "given twice"),
        ({"sheet": "cards", "table-size": "3"}, "a whole number"),
        ({"sheet": "cards", "table-size": True}, "a whole number"),
        ({"sheet": "cards", "table-size": 10**400}, "from 1 to 4"),
        ({"sheet": "cards", "pennies": 10.0}, "a whole number"),
        ({"sheet": "cards", "pennies": 0}, "--pennies: it cannot be"),
        ({"sheet": "cards", "fillable": "yes"}, "true or false"),
        ({"sheet": "cards", "names": "Ada"}, "a list"),
        ({"sheet": "cards", "names": ["Ada", 7]}, "each item is text"),
        ({"sheet": "cards", "names": ["Ad\ud800a"]}, "lone surrogate"),
        ({"sheet": "cards", "\udc00": 1}, "half of a character"),
        ({"sheet": "cards", "names": ["A" * 201]}, "200 characters"),
        ({"sheet": "cards", "names": ["Ada"] * 20_001}, "20,000 names"),
        ({"sheet": "cards", "title": "A" * 201}, "longer than 200"),
        ({"sheet": "cards", "date": "2027-02-30"}, "no day in the calendar"),
        ({"sheet": "cards", "paper": "legal"}, "a4, letter"),
        ({"sheet": "cards", "locale": "\0"}, "no translation"),
        ({"sheet": "rules", "names": ["Ada"]}, "--names: the rules sheet does not take"),
    ],
)
def test_bad_values_are_refused_with_a_reason(client, body, reason):
    answer = client.post("/api/pdf", data=json.dumps(body), content_type="application/json")
    assert answer.status_code == 400
    assert reason in answer.json["error"]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xff{",
        b"[" * 200_000,
        b'{"a":' * 50_000,
        b'{"pennies":%s}' % (b"9" * 9_000),
    ],
    ids=lambda data: repr(data[:12]),
)
def test_what_is_no_json_object_is_refused(client, data):
    answer = client.post("/api/pdf", data=data, content_type="application/json")
    assert answer.status_code == 400
    assert answer.json["error"].startswith("The request ")


def test_every_other_refusal_is_json_too(client):
    answers = {
        404: client.get("/nowhere"),
        405: client.get("/api/pdf"),
        413: client.post("/api/pdf", json={"sheet": " " * limits.GUEST_LIST_BYTES}),
        415: client.post("/api/pdf", data={"sheet": "rules"}),
    }
    for status, answer in answers.items():
        assert answer.status_code == status
        assert answer.json["error"]
    assert "POST" in answers[405].headers["Allow"]


def test_a_request_can_name_no_file(client, here):
    translation = write_catalog(here / "it.po")
    (here / "own.toml").write_text('paper = "a4"')
    for extra in (
        {"locale": str(translation)},
        {"locale": "it.po"},
        {"locale": "./it"},
        {"settings": "own.toml"},
        {"output": "made.pdf"},
        {"names": "own.toml"},
        {"sheet": "../templates/rules"},
        {"sheet": "parts/footer"},
    ):
        assert client.post("/api/pdf", json={"sheet": "cards", **extra}).status_code == 400, extra
    assert sorted(path.name for path in here.iterdir()) == ["it.po", "own.toml"]


def test_warnings_arrive_in_a_header(client):
    answer = client.post(
        "/api/pdf", json={"sheet": "cards", "names": ["山田", "山田", "Bo"], "table-size": 2}
    )
    header = answer.headers["X-Printables-Warnings"]
    repeated, alone = json.loads(header)
    assert header.isascii()
    assert '"山田" (2 times)' in repeated
    assert "will sit alone" in alone


def test_a_long_warning_is_cut_short_and_crowds_out_no_other(client):
    names = [f"Lost\ufffd {number}" for number in range(301)]
    body = {"sheet": "cards", "names": names, "table-size": 2, "blank-unprintable": True}
    header = client.post("/api/pdf", json=body).headers["X-Printables-Warnings"]
    assert len(header) <= 8_000
    assert "will sit alone" in header
    assert any(w.startswith("Left 301 lines blank") and w.endswith("…") for w in json.loads(header))


def test_names_and_titles_reach_no_header(client):
    text = 'Ada"\r\nSet-Cookie: x=1'
    answer = client.post("/api/pdf", json={"sheet": "cards", "names": [text], "title": text})
    assert "Set-Cookie: x=1" in Pdf(answer.data).text
    assert "Ada" not in str(answer.headers)


def test_settings_and_templates_are_read_for_each_request(client, here):
    def answer(sheet):
        return client.post("/api/pdf", json={"sheet": sheet})

    (here / "printables.toml").write_text('[shop]\nname = "Oak and Ash\n')
    assert "line 2" in answer("rules").json["error"]
    assert "line 2" in client.post("/_page/choices", json={}).json["problems"][0]["place"]
    (here / "printables.toml").write_text('[shop]\nname = "Oak and Ash"\n')
    assert "Oak and Ash" in Pdf(answer("rules").data).text
    (here / "templates").mkdir()
    for words in ("Before", "After"):
        (here / "templates" / "sign.xml").write_text(f"<sheet><title>Sign</title><h1>{words}</h1></sheet>")
        assert words in Pdf(answer("sign").data).text


def test_an_abandoned_request_stops(client):
    answers = iter([False] * 3)
    gone = {"waitress.client_disconnected": lambda: next(answers, True)}
    body = {"sheet": "cards", "names": [f"Guest {number}" for number in range(40)]}
    assert client.post("/api/pdf", json=body, environ_overrides=gone).status_code == 409

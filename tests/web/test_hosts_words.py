"""Whatever a host can be told comes with words that the maker has in every language."""

import pytest

from printables._web.actions.session import to_base64
from tests import needs
from tests.catalogs import MESSAGES

OF_THE_MAKER = {message.source for message in MESSAGES if "maker" in message.sheets}
OWN_LISTS = [
    b"%PDF-1.7\n\x00\x01",
    b"PK\x03\x04",
    b"<html>",
    b'Name,Note\nAda,"open\nBo,x\nCy,"y',
    b"Name\n",
    b"Ada " * 60,
    b"Ada Moss,Bo Chen\nCy Young,Dee Park",
    b"ada@example.org\nbo@example.org",
    "Zoë Müller\nBo Chen".encode("cp1252"),
    b"Name,RSVP,Partner,Guests,Table group\nAda,no,Al,1,x\nBo & Cy,,,2,x\nDee +1,maybe,,,y\n,yes,Ed,,",
]


def untranslated(problems):
    """A button with no label shows its value, or the label of its control."""
    labels = [choice for problem in problems for choice in problem.get("choices", ()) if choice["label"]]
    said = [
        *problems,
        *(choice for choice in labels if any(map(str.islower, choice["label"][:1] + choice["label"][-1:]))),
    ]
    return [
        one.get("text") or one["label"]
        for one in said
        if (one["phrase"] or {}).get("english") not in OF_THE_MAKER
    ]


def told_about(client, data):
    reply = client.post("/_page/guests", json={"label": "x", "file": to_base64(data)}).json
    entries = reply.get("entries", ())
    texts = [entry.get("reason") for entry in entries]
    texts += [entry["doubt"]["why"] for entry in entries if "doubt" in entry]
    texts += [choice["text"] for choice in reply.get("choices", ())]
    phrases = [*reply.get("notes", ()), *reply.get("doubts", ())]
    phrases += [column["doubt"] for column in reply.get("columns", ()) if column["doubt"]]
    texts += [phrase["english"] for phrase in phrases]
    said = [{"text": text, "phrase": {"english": text}} for text in texts if text]
    return [*reply.get("problems", ()), *said]


@pytest.mark.parametrize("data", OWN_LISTS, ids=lambda data: repr(data[:12]))
def test_about_a_list(client, data):
    told = told_about(client, data)
    assert (bool(told), untranslated(told)) == (True, [])


@pytest.mark.parametrize("folder", ["guest-lists", "sign-ups", "exports", "doubts", "rosters"])
def test_about_the_sample_lists(client, folder):
    paths = [path for path in (needs.LISTS / folder).iterdir() if path.suffix != ".json"]
    assert [text for path in paths for text in untranslated(told_about(client, path.read_bytes()))] == []


def at(table, count, **more):
    return [{"name": f"Guest {number}", "tables": [table], **more} for number in range(count)]


@pytest.mark.parametrize(
    "fields",
    [
        {"date": "2027-02-30"},
        {"title": "Gala \ufffd"},
        {"title": "\ufdfd" * 190},
        {"title": "W" * 201},
        {"table-size": 9},
        {"guests": [{"name": "Zo\ufffd"}]},
        {"guests": [{"name": "Zo\ufffd"}], "blank-unprintable": True},
        {"guests": at("\ufffd", 2)},
        {"guests": at("1", 6)},
        {"guests": at("1", 11), "sheet": "score-sheet"},
        {"guests": [*at("1", 4), {"name": "Late"}], "table-size": 3, "shuffle": True},
        {"guests": at(None, 5, together="x")},
        {"guests": at(None, 2), "seating-list": True},
        {"guests": at(None, 12), "seating-list": True, "sheet": "standings"},
        {"guests": [{"name": "Ada", "tables": ["1", "1", "1"]}], "games": 2},
    ],
    ids=lambda fields: str(fields)[:30],
)
def test_about_a_sheet(client, fields):
    reply = client.post("/_page/sheet", json={"sheet": "cards", **fields}).json
    told = reply.get("problems") or reply["warnings"]
    assert (bool(told), untranslated(told)) == (True, [])

"""Saving from the Shop view changes what was asked, and nothing else."""

import itertools
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from printables._shop.settings_text import with_changes
from printables._web.actions.session import to_base64
from tests.catalogs import AIM
from tests.publish.staff import Staff

WAYS_OF_WRITING = [
    'languages.es.paper = "a4"  # ours\nlinks.video = "https://example.org/v"\n',
    'languages = { es = { paper = "a4" } }  # ours\nlinks = { video = "https://example.org/v" }\n',
    'links.video = "https://example.org/v"\n[languages]\nes.paper = "a4"  # ours\nfr.footer = "x"\n[shop]',
    '[languages.es]\npaper = "a4"\n# ours\n[links]\nvideo = "https://example.org/v"\n[languages.es.links]\n',
    'languages.es = { paper = "a4" }\nlinks.video = "https://example.org/v"\npaper = "letter"  # ours',
]
CHANGES = {
    "languages.de.paper": "a4",
    "languages.es.links.video": "https://example.org/es",
    "languages.de.captions.video": 'A "b"',
    "languages.es.paper": None,
    "links.shop": "https://example.org/s",
    "publish.sheets": ["rules"],
    "paper": "a4",
}


def flat(table, heading=""):
    found = {}
    for key, value in table.items():
        found |= flat(value, f"{heading}{key}.") if isinstance(value, dict) else {heading + key: value}
    return found


@pytest.mark.parametrize("text", WAYS_OF_WRITING)
def test_any_two_changes_leave_the_rest_as_it_was(text):
    for pair in itertools.permutations(CHANGES.items(), 2):
        changed = with_changes(text, dict(pair), "x")
        wanted = {key: value for key, value in (flat(tomllib.loads(text)) | dict(pair)).items() if value}
        assert flat(tomllib.loads(changed)) == wanted
        assert "# ours" in changed or "languages.es.paper" in dict(pair)


def test_the_line_ends_stay(here):
    before = WAYS_OF_WRITING[0].replace("\n", "\r\n")
    (here / "printables.toml").write_bytes(before.encode())
    Staff().save({"languages.de.paper": "a4"})
    after = (here / "printables.toml").read_bytes().decode()
    assert set(before.splitlines(keepends=True)) < set(after.splitlines(keepends=True))
    assert after.count("\n") == after.count("\r\n")


def test_saves_at_once_are_all_kept(here):
    edits = [{f"captions.{name}": name} for name in ("video", "guide", "shop")]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda one: Staff().save(one), edits))
    assert len(tomllib.loads((here / "printables.toml").read_text(encoding="utf-8"))["captions"]) == 3


@pytest.mark.parametrize(
    "fields",
    [
        {"edits": {"shop.name": "W" * 150}},
        {"edits": {"links.guide": "https://example.org/" + "x" * 300}},
        {"edits": {"languages.de.footer": "Zo\ufffd"}},
        {"edits": {f"wording:{AIM}": ["Words and words. " * 90]}},
        {"logo": to_base64(b"\x89PNG")},
    ],
    ids=lambda fields: str(fields)[:40],
)
def test_what_the_page_shows_as_an_error_is_not_saved(here, fields):
    answer = Staff().ask("shop/save", **fields)
    assert (answer.status_code, list(here.iterdir())) == (400, [])
    assert not any(".po" in problem["text"] for problem in answer.json["problems"])


def test_a_fault_that_was_there_already_holds_up_no_other_change(here):
    (here / "printables.toml").write_text(f'shop.name = "{"W" * 150}"')
    Staff().save({"captions.video": "Watch"})
    assert "Watch" in (here / "printables.toml").read_text()

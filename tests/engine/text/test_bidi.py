import unicodedata
from pathlib import Path

import pytest

from printables._engine.text import bidi
from tests import needs

SAMPLES = {
    "L": "a",
    "R": "א",
    "AL": "ب",
    "EN": "1",
    "ES": "+",
    "ET": "$",
    "AN": "٣",
    "CS": ",",
    "ON": "!",
    "NSM": "\u0300",
    "BN": "\u00ad",
    "B": "\u2029",
    "S": "\t",
    "WS": " ",
    "PDF": "\u202c",
    "LRE": "\u202a",
    "RLE": "\u202b",
    "LRO": "\u202d",
    "RLO": "\u202e",
    "LRI": "\u2066",
    "RLI": "\u2067",
    "FSI": "\u2068",
    "PDI": "\u2069",
}


def unicode_rows(name):
    path = Path("/usr/share/unicode", name)
    if not path.exists():
        needs.missing("Unicode's test data (the unicode-data package) is not installed")
    rows = (line.partition("#")[0].strip() for line in path.read_text(encoding="utf-8").splitlines())
    return filter(None, rows)


def conforms(text, base, expected_levels, expected_order):
    if base is None:
        base = bidi.first_strong_level([unicodedata.bidirectional(c) for c in text])
    levels = bidi.paragraph_levels(text, base)
    kept = [index for index, level in enumerate(expected_levels) if level != "x"]
    order = [str(kept[index]) for index in bidi.visual_order([levels[index] for index in kept])]
    return order == expected_order and all(str(levels[index]) == expected_levels[index] for index in kept)


@pytest.mark.parametrize(
    ("text", "base", "shown"),
    [
        ("ab אב גד cd", 0, "ab דג בא cd"),
        ("אב 12 גד", 1, "דג 12 בא"),
        ("אב (cd) 5%", 1, "5% )cd( בא"),
        ("\u2068אב cd\u2069 1", 0, "\u2068cd בא\u2069 1"),
    ],
)
def test_reordering(text, base, shown):
    assert "".join(text[i] for i in bidi.visual_order(bidi.paragraph_levels(text, base))) == shown


@pytest.mark.thorough
def test_unicode_class_cases():
    cases, failures = 0, []
    for row in unicode_rows("BidiTest.txt"):
        if row.startswith("@Levels:"):
            levels = row.split()[1:]
        elif row.startswith("@Reorder:"):
            order = row.split()[1:]
        else:
            classes, bases = row.split(";")
            text = "".join(SAMPLES[name] for name in classes.split())
            for bit, base in ((1, None), (2, 0), (4, 1)):
                if int(bases) & bit:
                    cases += 1
                    if not conforms(text, base, levels, order):
                        failures.append((row, base))
    assert cases > 700_000
    assert failures[:5] == []


@pytest.mark.thorough
def test_unicode_character_cases():
    cases, failures = 0, []
    for row in unicode_rows("BidiCharacterTest.txt"):
        points, base, _, levels, order = row.split(";")
        text = "".join(chr(int(point, 16)) for point in points.split())
        cases += 1
        if not conforms(text, None if base == "2" else int(base), levels.split(), order.split()):
            failures.append(row)
    assert cases > 90_000
    assert failures[:5] == []


def test_every_unicode_bracket_finds_its_partner():
    rows = [[field.strip() for field in row.split(";")] for row in unicode_rows("BidiBrackets.txt")]
    pairs = {chr(int(one, 16)): chr(int(other, 16)) for one, other, kind in rows if kind == "o"}
    ours = {chr(point): bidi._closer_of(chr(point)) for point in range(0x10000)}
    assert {opener: closer for opener, closer in ours.items() if closer} == pairs

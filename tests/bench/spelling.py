"""How often a list that is not Unicode gets a question, and how often it is misread with none.

python -m tests.bench.spelling ../shared/public-data/names.tsv
"""

import random
import sys
from collections import Counter
from pathlib import Path

from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list

LISTS = 200
WESTERN = "fr de es pt it nl da no nb sv fi is ca gl"
LANGUAGES = {
    "cp1252": WESTERN,
    "mac-roman": WESTERN,
    "cp1250": "pl cs sk hu hr sl ro",
    "cp1251": "ru uk bg",
    "cp1254": "tr",
    "cp1257": "lt lv et",
}


def outcome(data, encoding):
    roster = read_guest_list(data, "guests.csv", Reading())
    right = read_guest_list(data, "guests.csv", Reading(encoding=encoding))
    names = [guest.name for guest in right.guests]
    for question in roster.questions:
        if question.topic == "encoding":
            is_offered = names in [answer.seated for answer in question.answers]
            return "asked" if is_offered else "asked, with no right answer"
    return "right" if [guest.name for guest in roster.guests] == names else "wrong"


def main(path):
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    plain = [name for _, name in rows if name.isascii() and len(name.split()) == 2]
    choosing = random.Random(3)
    for encoding, languages in LANGUAGES.items():
        own = [name for locale, name in rows if locale.partition("-")[0] in languages.split()]
        accented = [
            name for name in own if not name.isascii() and b"?" not in name.encode(encoding, "replace")
        ]
        outcomes = Counter()
        for _ in range(LISTS):
            names = choosing.sample(plain, 8) + choosing.sample(accented, choosing.randint(1, 3))
            choosing.shuffle(names)
            outcomes[outcome("\n".join(["Name", *names]).encode(encoding), encoding)] += 1
        print(encoding, dict(outcomes))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

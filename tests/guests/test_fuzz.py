"""Whatever the bytes, reading gives a sound list or a user's error.

Set PRINTABLES_FUZZ_SECONDS to go on with fresh seeds for that long, shared among the tests.
"""

import itertools
import os
import time

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from printables._guests.alphabet import alphabetical_order
from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list
from printables._guests.seating.night import Night, seat
from printables._support import limits
from printables._support.cache import Cache
from printables._support.problems import Kind, PrintablesError
from tests.guests.helpers import ods, offered, read, unzipped, with_answer, xls, xlsx, zipped

SECONDS = float(os.environ.get("PRINTABLES_FUZZ_SECONDS", "0"))
WORDS = (
    *("Name", "First name", "Last name", "Middle name", "Nome", "Player", "Buyer name", "Nickname", "Email"),
    *(
        "Table",
        "Table 1",
        "Table 2: Bo",
        "RSVP",
        "Refunded",
        "No",
        "yes",
        "declined",
        "Waiting list:",
        "Total",
    ),
    *("Ada", "Bo Chen", "Zoë", "Łucja", "王芳", "Jr.", "and Cy", "1", "2.", "3.0", "a)", "-", "•", "²", "٣"),
    *("", "", " ", '"', '"a,b"', "\0", "\u200b", "#N/A", "a@example.org", "Cy <c@example.org>", "sep=;"),
    *(
        "In:",
        "Out",
        "Bo - no",
        "❌ Cy",
        "Dee +1",
        "Al & Jo",
        "[18:03] Al: hi",
        "&eacute;",
        "'=x",
        "1.",
        "Game 1",
    ),
    *(
        "Partner",
        "Tickets",
        "Timestamp",
        "1/2/2026 10:00",
        "Status",
        "Gala RSVP",
        "Out: Al",
        "?",
        "✅",
        "出欠",
    ),
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le", "cp1252", "cp1250", "cp932", "utf-7")
MAPPED_OPTIONS = ("column", "rsvp", "tables", "seats", "plus-ones")
ROWS = [["Name", "Table", "RSVP"], ["Ada", 1, "yes"], ["Zoë", 2.5, "no"]]
XML_PIECES = (b"<", b'"', b"9999999999", b"-1", b"XFD", b"&a;", b"</row>", b"\xff", b"")

cells = st.sampled_from(WORDS) | st.sampled_from(WORDS[:9]) | st.text(max_size=4)
tables = st.lists(st.lists(cells, max_size=5), max_size=7)
columns = (
    st.none()
    | st.sampled_from(["1", "2", "B", "2+1", "1/2", "all", "lines", "split", "split:1", "A!", "B!2"])
    | cells
)
encodings = st.none() | st.none() | st.sampled_from(ENCODINGS) | st.text(max_size=5)
other_options = st.dictionaries(
    st.sampled_from(["rsvp", "tables", "seats", "plus_ones"]),
    st.sampled_from(["none", "2", "RSVP"]),
    max_size=2,
)


@st.composite
def texts(draw):
    separator = draw(st.sampled_from([",", ", ", ";", "\t", "|", "  ", "\n"]))
    text = draw(st.sampled_from(["\n", "\r\n", "\r", "\n\n"])).join(map(separator.join, draw(tables)))
    return text.encode(draw(st.just("utf-8") | st.sampled_from(ENCODINGS)), "replace")


@st.composite
def mutated(draw, originals):
    data = bytearray(draw(originals))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        piece = draw(st.binary(min_size=1, max_size=4) | st.sampled_from(XML_PIECES))
        data[start : start + draw(st.sampled_from([len(piece), len(piece), 0, 9]))] = piece
    return bytes(data)


@st.composite
def mutated_inside(draw, originals):
    parts = unzipped(draw(originals))
    name = draw(st.sampled_from([name for name in parts if "sheet" in name or "content" in name.lower()]))
    return zipped(parts | {name: draw(mutated(st.just(parts[name])))})


def workbook_of(first, second):
    def printable(rows):
        return [[cell if cell.isprintable() else None for cell in row] for row in rows]

    return ods(A=printable(first), B=printable(second))


archives = st.sampled_from([xlsx(A=ROWS), ods(A=ROWS)])
FILES = {
    "text": (texts(), 300),
    "damaged text": (mutated(texts()) | st.binary(max_size=60), 200),
    "workbooks": (st.builds(workbook_of, tables, tables), 10),
    "damaged workbooks": (mutated(archives | st.just(xls(A=ROWS))) | mutated_inside(archives), 25),
}


def check(data, column, encoding, **others):
    options = {"column": column or "", "encoding": encoding or "", **others}
    try:
        found = read(data, **options)
        (tables,) = seat(found.guests, Night(10), Cache(1), lambda _: None)
    except PrintablesError as error:
        assert error.option in ("names", "leave-out", "as-is", "encoding", *MAPPED_OPTIONS)
        if error.problems[0].kind is Kind.QUESTION:
            for answer in offered(str(error))[-3:]:
                read_guest_list(data, "guests", Reading(**with_answer(options, answer)))
        return
    names = [guest.name for guest in found.guests]
    assert names
    assert all(0 < len(name) <= limits.NAME_CHARACTERS and name == name.strip() for name in names)
    assert all(str(note).encode().endswith(b".") for note in found.notes)
    seated = [name for table in tables for name in table.names]
    assert sorted(seated, key=alphabetical_order("cs")) == sorted(names, key=alphabetical_order("cs"))


@pytest.mark.thorough
@pytest.mark.parametrize("kind", FILES)
def test_any_file_gives_a_list_or_a_users_error(kind):
    files, examples = FILES[kind]
    stop = time.monotonic() + SECONDS / len(FILES)
    for round_number in itertools.count():

        @seed(round_number)
        @settings(
            max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck)
        )
        @given(files, columns, encodings, other_options)
        def run(data, column, encoding, others):
            check(data, column, encoding, **others)
            if column or encoding or others:
                check(data, None, None)

        run()
        if time.monotonic() >= stop:
            break

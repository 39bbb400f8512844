"""The columns that were not used. One line names them all; a heading that says it matters gets a note."""

from collections.abc import Iterator, Sequence

from printables._guests.reading import cells
from printables._guests.reading.answers import Answer, answer_in
from printables._guests.reading.columns import Columns
from printables._guests.reading.grid import Row
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import Topic
from printables._guests.reading.words import WORDS, fold, terms_in
from printables._guests.roster import RosterEntry
from printables._support.phrasing import named, phrase, some, some_quoted
from printables._support.problems import Choice, Problem

_Said = list[tuple[str, str]]  # each seated guest's cell, if it has anything, with their name


def passed_over(
    columns: Columns, found: Sequence[tuple[Row, RosterEntry]], ours: set[int], asks_tables: bool
) -> Iterator[Problem]:
    """`ours` are the columns that the page wrote itself."""
    headed = columns.headed
    used = {*columns.roles, *columns.fallback, *columns.other_rsvps, *ours}
    if not asks_tables:  # the host has set these aside
        used.update(headed.about(Topic.TABLE, Topic.GAME))
    seated = [(row, entry.guest.name) for row, entry in found if entry.is_seated]
    people = []
    others = []
    for column in (column for column in headed.filled if column not in used):
        said = [(row.cell(column), name) for row, name in seated if row.cell(column)]
        if _holds_people(headed, column, said):
            people.append(column)
        elif said and (note := _own_note(columns, column, said, asks_tables)):
            yield note
        elif said:
            others.append(column)
    if people:
        yield _note(headed, people, "may be people", [_seat_them_too(columns, people)])
    if others:
        text = (
            f"Columns not used in {headed.grid.label}: {some([*map(headed.title_of, others)], len(others))}."
        )
        yield Problem(phrase("Columns not used: {names}", names=headed.name_of(others)).instead_of(text))


def _is_about_others(headed: HeadedGrid, column: int) -> bool:
    heading = headed.headings[column]
    return heading.topic in (Topic.COMPANION, Topic.COUNT) or bool(heading.certainty)


def _holds_people(headed: HeadedGrid, column: int, said: _Said) -> bool:
    """A partner's title or email is no partner."""
    is_a_detail = WORDS["other_heading"].intersection(terms_in(headed.heading(column)))
    if not _is_about_others(headed, column) or is_a_detail:
        return False
    sample = said[: cells.SAMPLE_ROWS]
    names = [text for text, own in sample if cells.could_be_name(text) and fold(text) not in fold(own)]
    return 2 * len([text for text in names if not text[0].isdigit()]) > len(sample)


def _own_note(columns: Columns, column: int, said: _Said, asks_tables: bool) -> Problem | None:
    headed = columns.headed
    topic = headed.headings[column].topic
    terms = set(terms_in(headed.heading(column)))
    spelling = headed.spelling(column)
    as_extras = Choice("plus-ones", spelling, "adds that many guests", phrase("That many more are coming"))
    counts = {text.lstrip("+").split(" ")[0] for text, _ in said} - {"0"}
    is_count = _is_about_others(headed, column) and any(
        count.isdecimal() and len(count) < 3 for count in counts
    )
    if is_count and (topic is not Topic.COUNT or counts != {"1"} or any(text == "0" for text, _ in said)):
        as_seats = Choice(
            "seats", spelling, "gives each guest that many seats", phrase("That many seats in all")
        )
        return _note(headed, [column], "may count people. Each row has one seat", [as_seats, as_extras])
    if topic is Topic.COMPANION and terms.isdisjoint(WORDS["other_heading"]):
        bringing = [name for text, name in said if answer_in(text) is Answer.YES]
        return (
            _note(headed, [column], f"says yes for {some_quoted(bringing)}", [as_extras])
            if bringing
            else None
        )
    if (
        asks_tables
        and not columns.tables
        and terms & (WORDS["table"] | WORDS["group"])
        and topic is not Topic.COUNT
    ):
        as_tables = Choice("tables", spelling, "seats guests by it", phrase("These are tables"))
        return _note(headed, [column], "may be tables", [as_tables])
    asks_who_comes = topic is Topic.GAME or terms & WORDS["coming"]
    if asks_who_comes and columns.rsvp is None and not columns.keeps_everyone:
        noes = [name for text, name in said if answer_in(text).is_no]
        as_rsvp = Choice("rsvp", spelling, "leaves them out", phrase("They are not coming"))
        return (
            _note(headed, [column], f"says no for {some_quoted(noes, 10)}", [as_rsvp], noes) if noes else None
        )
    return None


def _seat_them_too(columns: Columns, people: Sequence[int]) -> Choice:
    """A partner's first name and last name are one guest."""
    headed = columns.headed
    spelling = "/".join("+".join(str(column + 1) for column in group) for group in columns.names)
    for column in people:
        is_last_name = WORDS["last_name"].intersection(terms_in(headed.heading(column)))
        spelling += f"{'+' if is_last_name and column != people[0] else '/'}{column + 1}"
    return Choice("column", headed.grid.sheet_prefix + spelling, "seats them too", phrase("Seat them too"))


def _note(
    headed: HeadedGrid, columns: Sequence[int], which: str, ways: list[Choice], noes: Sequence[str] = ()
) -> Problem:
    title = headed.name_of(columns)
    short = phrase("Column {column} was not used. If it matters, say what it holds.", column=title)
    if noes:
        short = phrase(
            "Column {column} was not used. It says no for {names}.", column=title, names=named(noes)
        )
    text = f"Did not use {headed.describe(columns)} of {headed.grid.label}, which {which}."
    return Problem(short.instead_of(text), choices=ways)

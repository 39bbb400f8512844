"""The unused columns that might matter, each with the option that would use it."""

import re
from collections.abc import Iterator, Sequence

from printables._guests.reading import cells
from printables._guests.reading.answers import Answer, answer_in
from printables._guests.reading.columns import Columns
from printables._guests.reading.grid import Row
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import Topic
from printables._guests.reading.words import WORDS, fold, terms_in
from printables._guests.roster import RosterEntry
from printables._support.phrasing import Phrase, named, phrase, some_quoted
from printables._support.problems import Choice, Problem

_SMALL_COUNT = re.compile(r"\+?(?:1?\d|20)")
_NEVER_A_QUESTION = (Topic.COUNT, Topic.TABLE)


def passed_over(
    columns: Columns, found: Sequence[tuple[Row, RosterEntry]], ours: set[int], asks_tables: bool
) -> Iterator[Problem]:
    """`ours` are the columns that the page wrote itself."""
    headed = columns.headed
    used = {*columns.roles, *columns.fallback, *columns.other_rsvps, *ours}
    seated = [(row, entry.guest.name) for row, entry in found if entry.is_seated]
    people = []
    for column in (column for column in headed.filled if column not in used):
        said = [(row.cell(column), name) for row, name in seated if row.cell(column)]
        values, topic = [text for text, _ in said], headed.headings[column].topic
        opening = f"Did not use {headed.describe([column])} of {headed.grid.label}"
        spelling, terms = headed.spelling(column), terms_in(headed.heading(column))
        as_tables = Choice("tables", spelling, "seats guests by it", phrase("These are tables"))
        as_extras = Choice(
            "plus-ones", spelling, "adds that many guests", phrase("That many more are coming")
        )
        unused = _unused(headed, [column])
        if not values:
            continue
        if asks_tables and not columns.tables and _holds_tables(terms, values):
            yield Problem(unused.instead_of(f"{opening}, which may be tables."), choices=[as_tables])
        elif _holds_counts(headed, column, values):
            as_seats = Choice(
                "seats", spelling, "gives each guest that many seats", phrase("That many seats in all")
            )
            ways = [as_seats, as_extras, *([as_tables] if topic is Topic.UNKNOWN else [])]
            yield Problem(
                unused.instead_of(f"{opening}, which may count people. Each row has one seat."), choices=ways
            )
        elif topic is Topic.COMPANION and (
            bringing := [name for text, name in said if answer_in(text) is Answer.YES]
        ):
            yield Problem(
                unused.instead_of(f"{opening}, which says yes for {some_quoted(bringing)}."),
                choices=[as_extras],
            )
        elif _holds_people(headed, column, said):
            people.append(column)
        elif (
            topic not in _NEVER_A_QUESTION
            and not columns.keeps_everyone
            and (noes := _noes(said, len(seated)))
        ):
            as_rsvp = Choice("rsvp", spelling, "leaves them out", phrase("They are not coming"))
            short = phrase(
                "Column {column} was not used. It says no for {names}.",
                column=headed.name_of([column]),
                names=named(noes),
            )
            yield Problem(
                short.instead_of(f"{opening}, which says no for {some_quoted(noes, 10)}."), choices=[as_rsvp]
            )
    if people:
        # "Partner first name" and "Partner last name" are one guest.
        ends = [WORDS["last_name"].intersection(terms_in(headed.heading(column))) for column in people]
        others = "".join(f"{'+' if is_end and n else '/'}{people[n] + 1}" for n, is_end in enumerate(ends))
        own = "/".join("+".join(str(column + 1) for column in group) for group in columns.names)
        too = Choice(
            "column", headed.grid.sheet_prefix + own + others, "seats them too", phrase("Seat them too")
        )
        yield Problem(
            _unused(headed, people).instead_of(
                f"Did not use {headed.describe(people)} of {headed.grid.label}, which may be people."
            ),
            choices=[too],
        )


def _unused(headed: HeadedGrid, columns: Sequence[int]) -> Phrase:
    return phrase(
        "Column {column} was not used. If it matters, say what it holds.", column=headed.name_of(columns)
    )


def _holds_tables(terms: list[str], values: list[str]) -> bool:
    is_shared = len(set(values)) < len(values)
    says_so = WORDS["table"].intersection(terms) or (is_shared and WORDS["group"].intersection(terms))
    return bool(says_so) or all(map(cells.table_title, values[: cells.SAMPLE_ROWS]))


def _holds_counts(headed: HeadedGrid, column: int, values: list[str]) -> bool:
    heading = headed.headings[column]
    counts = [
        int(found[0])
        for text in values
        if (found := _SMALL_COUNT.match(text)) and not text[found.end() :][:1].strip()
    ]
    if 2 * len(counts) <= len(values):
        return False
    if (
        heading.topic is Topic.COMPANION
        or heading.certainty
        or (heading.topic is Topic.COUNT and 0 in counts)
    ):
        return any(counts)  # "Guests: 1" may well be one more
    is_numbering = (
        counts == sorted(set(counts)) and counts[-1] - counts[0] < len(headed.body) and counts[0] < 2
    )
    return max(counts) > 1 and (
        heading.topic is Topic.COUNT or (heading.topic is Topic.UNKNOWN and not is_numbering)
    )


def _holds_people(headed: HeadedGrid, column: int, said: list[tuple[str, str]]) -> bool:
    heading, sample = headed.headings[column], said[: cells.SAMPLE_ROWS]
    others = [text for text, name in sample if cells.could_be_name(text) and fold(text) not in fold(name)]
    if heading.topic is Topic.COMPANION or heading.certainty:
        return bool(others)
    full_names = {text for text in others if text.istitle() and 1 <= text.count(" ") <= 2}
    is_about_people = WORDS["person"].intersection(terms_in(headed.heading(column)))
    return heading.topic is Topic.UNKNOWN and bool(
        others if is_about_people else 4 * len(full_names) > 3 * len(sample)
    )


def _noes(said: list[tuple[str, str]], everyone: int) -> list[str]:
    """In a column of yes and no, the noes. In any other, only plain ones such as "Waitlist"."""
    distinct = list(dict.fromkeys(text for text, _ in said if len(text) < 60 and not cells.is_data(text)))
    answers = {text: answer_in(text) for text in distinct[: 10 * cells.SAMPLE_ROWS]}
    is_yes_or_no = 2 * sum(answers.get(text, Answer.OTHER) is not Answer.OTHER for text, _ in said) > len(
        said
    )
    noes = {
        text
        for text, answer in answers.items()
        if answer.is_no and (is_yes_or_no or fold(text) not in WORDS["no"])
    }
    names = [name for text, name in said if text in noes]
    return names if len(names) < everyone else []

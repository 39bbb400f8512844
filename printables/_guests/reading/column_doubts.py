"""The unused columns that could change who plays, or where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables._guests.questions import MOST_OFFERED
from printables._guests.reading import cells, other_columns
from printables._guests.reading.answers import Meaning, meaning_of
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import Topic, is_harmless
from printables._guests.reading.options import Reading
from printables._guests.reading.proposal import Proposal
from printables._guests.reading.words import WORDS, fold, terms_in
from printables._guests.roster import RosterEntry
from printables._support.phrasing import Phrase, phrase


class Way(NamedTuple):
    """A way to read the list that the host may choose."""

    options: dict[str, str]
    leave_out: tuple[str, ...] = ()
    label: str = ""


class ColumnDoubt(NamedTuple):
    columns: Sequence[int]
    why: Phrase
    ways: Sequence[Way]


class _Column:
    """What one column says of the guests who are seated, with the first guest of each row."""

    def __init__(self, headed: HeadedGrid, index: int, guests: Sequence[RosterEntry]) -> None:
        self.index = index
        self.spelling = headed.spelling(index)
        self.heading = headed.headings[index]
        self.terms = set(terms_in(headed.heading(index)))
        self.is_harmless = is_harmless(headed.heading(index))
        self.guests = guests
        self.values = [headed.grid.shared_cell(headed.grid.rows[guest.row], index) for guest in guests]
        self.distinct = set(self.values)


def doubtful_columns(
    proposal: Proposal, reading: Reading, seated: Sequence[RosterEntry]
) -> list[ColumnDoubt]:
    first_of_each_row: dict[int, RosterEntry] = {}
    for entry in seated:
        first_of_each_row.setdefault(entry.row, entry)
    guests = list(first_of_each_row.values())
    columns = [_Column(proposal.headed, index, guests) for index in proposal.unused_columns]
    doubts = []
    people = []
    for column in columns:
        if proposal.headed.header and (ways := list(_as_numbers(column, proposal, reading))):
            doubts.append(ColumnDoubt([column.index], phrase("It may say how many come, or where."), ways))
        elif _holds_other_people(column, proposal, reading):
            people.append(column)
        elif ways := list(_as_answers(column, proposal, reading)):
            doubts.append(ColumnDoubt([column.index], phrase("It may say who is coming."), ways))
        elif "suffix" in column.terms and any(column.distinct):
            ways = [Way({"column": _names_with(proposal, first=f"+{column.index + 1}")})]
            doubts.append(ColumnDoubt([column.index], phrase("It may be part of the names."), ways))
    if people:
        indexes = [column.index for column in people]
        ways = list(_as_people(people, proposal, reading))
        doubts.append(ColumnDoubt(indexes, phrase("It may hold more guests."), ways))
    return sorted(doubts, key=lambda doubt: doubt.columns[0])


def _as_answers(column: _Column, proposal: Proposal, reading: Reading) -> Iterator[Way]:
    """Yield the ways to use a column of yes and no, or one that is headed as a status."""
    is_headed_so = column.index in proposal.rival_answers
    if column.heading.topic is Topic.COMPANION:
        has_a_yes = any(meaning_of(text) is Meaning.YES for text in column.distinct)
        if has_a_yes and not reading.plus_ones:
            yield Way({"plus_ones": column.spelling})
        return
    if reading.rsvp or (column.is_harmless and not is_headed_so):
        return
    meanings = other_columns.meanings_in(proposal.headed, column.index, is_chosen=True)
    said = [text for text in column.values if text]
    is_mostly_answers = 2 * sum(meaning_of(text) is not Meaning.OTHER for text in said) > len(said)
    if is_headed_so:
        is_as_plain = column.heading.topic is proposal.headed.headings[proposal.mapping.answers or 0].topic
        could_matter = is_as_plain or any(meanings.get(text) is not Meaning.YES for text in column.distinct)
    else:
        could_matter = is_mostly_answers and len({meanings.get(text) for text in column.distinct}) > 1
    if not could_matter:
        return
    yield Way({"rsvp": column.spelling})
    yeses = tuple(sorted(text for text in column.distinct if meanings.get(text) is Meaning.YES))
    if proposal.mapping.answers is None:
        if not is_headed_so:
            yield Way({"rsvp": column.spelling}, yeses)  # a yes may mean "has dropped out"
        return
    # Only one column can be the answers, so those whom this one rules out as well are left out by name.
    for is_yes in (False,) if is_headed_so else (False, True):
        pairs = zip(column.guests, column.values, strict=True)
        names = tuple(guest.key for guest, text in pairs if (text in yeses) == is_yes)
        if 0 < len(names) <= MOST_OFFERED:
            yield Way({}, names)


def _as_numbers(column: _Column, proposal: Proposal, reading: Reading) -> Iterator[Way]:
    """Yield the ways to use a column that is headed as a count, or has small numbers that repeat."""
    said = [text for text in column.values if text]
    counts = [count for text in said if (count := other_columns.small_number_in(text)) is not None]
    if column.is_harmless or 2 * len(counts) <= len(said):
        return
    is_headed_so = column.heading.topic in (Topic.COMPANION, Topic.COUNT) or bool(column.heading.certainty)
    is_repeating = len(set(counts)) < len(counts) and len(column.distinct) > 1
    if not is_headed_so and not is_repeating:
        return
    has_tables = reading.tables or any(index is not None for index in proposal.mapping.tables)
    if not is_headed_so and not has_tables:
        yield Way({"tables": column.spelling})
    if not is_headed_so and not reading.rsvp and set(counts) <= {0, 1}:
        yield Way({"rsvp": column.spelling})
    if max(counts) > 1 and not reading.seats:
        yield Way({"seats": column.spelling})
    is_one_each = column.heading.topic is Topic.COUNT and set(counts) <= {0, 1} and "0" not in column.distinct
    if max(counts) > 0 and not is_one_each and not reading.plus_ones:
        yield Way({"plus_ones": column.spelling})


def _holds_other_people(column: _Column, proposal: Proposal, reading: Reading) -> bool:
    is_company = column.heading.topic in (Topic.COMPANION, Topic.COUNT)
    has_been_weighed = reading.column or proposal.rival_names  # as the column of names
    if column.is_harmless or (has_been_weighed and not is_company):
        return False
    pairs = list(zip(column.guests, column.values, strict=True))[: cells.SAMPLE_ROWS]
    others = [text for guest, text in pairs if _is_somebody_else(text, guest.written)]
    if is_company or column.heading.certainty:
        return bool(others)
    return column.heading.topic is Topic.UNKNOWN and cells.are_whole_names(others)


def _is_somebody_else(text: str, guest: str) -> bool:
    """Say whether a cell could be a name, and is no form of the guest's own or of their household's."""
    words, own = set(fold(text).split()) - WORDS["household"], set(fold(guest).split())
    return cells.could_be_name(text) and not text[0].isdigit() and not (words <= own or own < words)


def _as_people(columns: Sequence[_Column], proposal: Proposal, reading: Reading) -> Iterator[Way]:
    guests: list[str] = []
    for column in columns:
        number = str(column.index + 1)
        if guests and column.terms & WORDS["last_name"]:  # a partner's first and last names are one guest
            guests[-1] += f"+{number}"
        else:
            guests.append(number)
        if column.heading.topic is not Topic.COMPANION:
            yield Way({"column": proposal.headed.grid.sheet_prefix + number})
        elif not reading.plus_ones and any(meaning_of(text) is not Meaning.OTHER for text in column.distinct):
            yield Way({"plus_ones": column.spelling})
    yield Way({"column": _names_with(proposal, more=guests)})
    for guest in guests:
        yield Way({"column": _names_with(proposal, more=[guest])})


def _names_with(proposal: Proposal, first: str = "", more: Sequence[str] = ()) -> str:
    """Spell the columns of names as --column does, with an addition to the first guest, or more guests."""
    groups = ["+".join(str(column + 1) for column in group) for group in proposal.mapping.names]
    return proposal.headed.grid.sheet_prefix + "/".join([groups[0] + first, *groups[1:], *more])

"""The rows of a proposal that may be no guest, or more than one, and the answers that are not plain."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables._guests.reading import cells
from printables._guests.reading.answers import Meaning, meaning_of
from printables._guests.reading.grid import Row
from printables._guests.reading.headings import Certainty, classify
from printables._guests.reading.name_doubts import MAY_BE_A_HEADING, NOT_JUST_A_NAME, doubt_about
from printables._guests.reading.proposal import Proposal
from printables._guests.reading.words import lacks_its_accents
from printables._guests.roster import RosterEntry, Standing
from printables._support.phrasing import phrase, quote

_DEEPEST_EDGE = 3  # rows
_UNLIKE_THE_OTHERS = phrase("it lacks what the other rows have")
_MAY_BE_A_TOTAL = phrase("it may be a total, or a closing remark")


class Found(NamedTuple):
    text: str
    why: str = ""
    detail: str = ""
    proposal: Sequence[str] = ()


def doubtful_edges(proposal: Proposal, seated: Sequence[RosterEntry]) -> Iterator[Found]:
    """The first and last rows, where a title, a heading or a total would stand."""
    rows = proposal.headed.grid.rows
    indexes = list(dict.fromkeys(entry.row for entry in seated))
    reasons: dict[int, str] = {}
    if not proposal.is_lines:
        reasons |= dict.fromkeys(_unlike_the_others(proposal), _UNLIKE_THE_OTHERS)
    if len(indexes) > 1:
        for index in indexes[1:][-_DEEPEST_EDGE:]:
            text = rows[index].filled[0]
            is_a_sum = index == indexes[-1] and not proposal.is_lines and _adds_up_a_column(proposal)
            if (
                cells.is_total(text)
                or cells.is_total(" ".join(rows[index].filled))
                or cells.is_footer(text)
                or is_a_sum
            ):
                reasons[index] = _MAY_BE_A_TOTAL
        if indexes[0] == 0 and _may_be_a_heading(rows[0], proposal):
            reasons |= {at: MAY_BE_A_HEADING for at in indexes[:8] if rows[at].number == rows[0].number}
    for entry in seated:
        if entry.row in reasons and not rows[entry.row].is_certain and not entry.written.startswith("'"):
            yield Found(entry.written, reasons[entry.row])


def _may_be_a_heading(row: Row, proposal: Proposal) -> bool:
    grid, text = proposal.headed.grid, row.filled[0]
    if proposal.is_lines:
        is_a_known_word = classify(text).certainty is Certainty.NAME and not lacks_its_accents(text)
        is_the_only_line = grid.rows[-1].number == row.number
        return not (grid.is_typed or is_the_only_line) or cells.is_title(text) or is_a_known_word
    has_an_answer = proposal.meanings.get(row.cell(proposal.mapping.answers or 0)) in (
        Meaning.YES,
        Meaning.NO,
    )
    if has_an_answer or any(map(cells.is_address, row.filled)):
        return False
    is_from_a_spreadsheet = grid.separator == "\t" and not any(map(cells.is_data, row.filled))
    return not grid.is_typed or (is_from_a_spreadsheet and all(map(cells.could_be_name, row.filled)))


def _unlike_the_others(proposal: Proposal) -> Iterator[int]:
    mapping = proposal.mapping
    # A late guest has no table yet, and one who has not answered is asked about for that.
    optional = {
        *mapping.tables,
        *mapping.later_games,
        mapping.answers,
        mapping.together,
        mapping.apart,
        *(c for g in mapping.names[1:] for c in g),
    }
    passed_over = {*mapping.heading_rows, *mapping.skipped_rows, *mapping.nameless}
    rows = [(at, row) for at, row in enumerate(proposal.headed.grid.rows) if at not in passed_over]

    def marks(row: Row) -> set[tuple[int, bool]]:
        """Which columns it fills, and which of those with figures or an address."""
        filled = [(column, text) for column, text in enumerate(row.cells) if text and column not in optional]
        return {(c, False) for c, _ in filled} | {(c, True) for c, text in filled if cells.is_data(text)}

    half = cells.SAMPLE_ROWS // 2
    sample = [(at, marks(row)) for at, row in [*rows[:half], *rows[half:][-half:]]]
    for inwards in (sample, sample[::-1]):
        for depth in range(1, min(_DEEPEST_EDGE, len(inwards) // 2, len(inwards) - 2) + 1):
            others = inwards[depth:]
            others = others[:-1] if len(others) > 3 else others  # the far edge may be odd too
            common = set.intersection(*(own for _, own in others))
            if common - set.union(*(own for _, own in inwards[:depth])) and (depth == 1 or len(others) > 3):
                yield from (at for at, _ in inwards[:depth])


def _adds_up_a_column(proposal: Proposal) -> bool:
    rows = proposal.headed.body
    if not rows:
        return False
    last = rows[-1]
    for column in set(range(len(last.cells))) - proposal.roles.keys():
        numbers = [int(text) for row in rows if (text := row.cell(column)).isdecimal() and len(text) < 9]
        if (
            len(numbers) > 3
            and last.cell(column) == str(sum(numbers[:-1]))
            and numbers[-1] > max(numbers[:-1])
        ):
            return True
    return False


def doubtful_names(proposal: Proposal, seated: Sequence[RosterEntry]) -> Iterator[Found]:
    mapping, rows = proposal.mapping, proposal.headed.grid.rows
    names = {entry.written for entry in seated}
    has_one_comma = sum(name.count(",") == 1 for name in names)
    commas_are_usual = bool(proposal.headed.header) and 2 * has_one_comma > len(names) > 1
    main_names = {entry.row: entry for entry in reversed(seated)}
    for entry in seated:
        row, name = rows[entry.row], entry.written
        if row.doubt:
            yield Found(name, row.doubt)
        elif row.is_certain or name in mapping.respelt or name.rpartition(" +")[0] in names:
            continue
        elif doubt := doubt_about(name, commas_are_usual) if entry.row not in mapping.nameless else None:
            yield Found(name, doubt.why, proposal=doubt.proposal)
        elif entry is not main_names[entry.row] and meaning_of(name) is not Meaning.OTHER:
            yield Found(name, NOT_JUST_A_NAME)
        elif not proposal.is_lines or row.wrapped:
            yield from _doubtful_row(proposal, entry)


def _doubtful_row(proposal: Proposal, entry: RosterEntry) -> Iterator[Found]:
    mapping, headed = proposal.mapping, proposal.headed
    row, name = headed.grid.rows[entry.row], entry.written
    unclear = [row.cell(column) for column, clear in mapping.company.items() if row.cell(column) not in clear]
    if entry.row in mapping.nameless:
        yield Found(name, phrase("it has no name"))
    elif row.wrapped and (proposal.is_lines or any(c in row.wrapped for g in mapping.names for c in g)):
        yield Found(name, phrase("it is written in several parts"))
    elif headed.header and headed.grid.separator and _has_shifted(row, headed.header, headed.body):
        yield Found(name, phrase("its line has more cells than headings"), quote(", ".join(row.cells)))
    elif unclear:
        yield Found(name, phrase("the number of seats is unclear"), quote(unclear[0]))


def _has_shifted(row: Row, header: Row, body: Sequence[Row]) -> bool:
    """As when a name has a comma and no quotes. A last column that merely has no heading is no such case."""
    is_unheaded = len(body) > 1 and all(len(other.cells) > len(header.cells) for other in body[:3])
    return len(row.cells) > len(header.cells) and not is_unheaded


def doubtful_answers(proposal: Proposal, seated: Sequence[RosterEntry]) -> Iterator[Found]:
    if proposal.mapping.answers is not None:
        answers = dict.fromkeys(entry.answer for entry in seated)
        yield from (Found(text) for text in answers if proposal.meanings.get(text) is not Meaning.YES)


def changed_answers(entries: Sequence[RosterEntry]) -> Iterator[Found]:
    """Those who have said both yes and no, from one address."""
    by_person = defaultdict(list)
    for entry in entries:
        if entry.email and entry.written:
            by_person[entry.email.casefold(), entry.written.casefold()].append(entry)
    for own in by_person.values():
        if {entry.standing for entry in own} == {Standing.IN, Standing.OUT}:
            answers = " / ".join(quote(entry.answer) for entry in own)
            yield Found(own[0].written, phrase("the answers disagree"), answers)

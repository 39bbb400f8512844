"""The rows of a proposal that may not be one guest each."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from printables._guests.questions import comparable
from printables._guests.reading import cells
from printables._guests.reading.answers import Meaning, meaning_of, says_not_coming
from printables._guests.reading.grid import Row
from printables._guests.reading.headings import Certainty, classify
from printables._guests.reading.name_doubts import MAY_BE_A_HEADING, NOT_JUST_A_NAME, doubt_about
from printables._guests.reading.proposal import Proposal
from printables._guests.reading.row_shapes import UsualRow, is_nearly_all
from printables._guests.reading.words import WORDS, lacks_its_accents, terms_in
from printables._guests.roster import NOT_COMING, RosterEntry, RowDoubt, Standing
from printables._support.phrasing import phrase, quote

_LACKS_CELLS = RowDoubt(phrase("it lacks what the other rows have"))
_TOTAL = RowDoubt(phrase("it may be a total, or a closing remark"), is_unlikely=True)
_HEADING = RowDoubt(MAY_BE_A_HEADING)
_NO_NAME = RowDoubt(phrase("it has no name"), is_unlikely=True)
_REPEAT = phrase("the same name and e-mail are there twice")
_RUN = 3  # whole names, under one word that may be their title


def with_doubts(
    entries: Sequence[RosterEntry], proposal: Proposal, asked_columns: Collection[int]
) -> list[RosterEntry]:
    """Give each entry its doubt. Those left out are judged too, so that no answer moves a doubt."""
    guests = [entry for entry in entries if entry.written and entry.standing is not Standing.NO_GUEST]
    judge = _Judge(proposal, guests, asked_columns)
    repeats = _repeats(entries, proposal)
    return [
        entry._replace(doubt=doubt) if (doubt := judge.doubt_about(entry) or repeats.get(place)) else entry
        for place, entry in enumerate(entries)
    ]


class _Judge:
    def __init__(
        self, proposal: Proposal, guests: Sequence[RosterEntry], asked_columns: Collection[int]
    ) -> None:
        self._proposal = proposal
        self._rows = proposal.headed.grid.rows
        first_names: dict[int, str] = {}
        for entry in guests:
            first_names.setdefault(entry.row, entry.written)
        self._first_names = first_names
        self._names = {entry.written for entry in guests}
        with_one_comma = sum(name.count(",") == 1 for name in self._names)
        self._is_headed = bool(proposal.headed.header)
        self._commas_are_usual = self._is_headed and 2 * with_one_comma > len(self._names) > 1
        self._unlike = _unlike_the_others(proposal, first_names)
        mapping = proposal.mapping
        judged = {mapping.answers, *asked_columns, *(column for group in mapping.names for column in group)}
        others = [column for column in proposal.headed.filled if column not in judged]
        self._absences = _words_for_not_coming(proposal.headed.body, others)

    def doubt_about(self, entry: RosterEntry) -> RowDoubt | None:
        row = self._rows[entry.row]
        if entry.standing is Standing.NO_GUEST:
            return _NO_NAME if self._lacks_only_a_name(entry) else None
        if not entry.written:
            return None
        if row.doubt:
            return row.doubt
        if absence := self._absence_in(row):
            return RowDoubt(phrase("it may be marked as not coming"), quote(absence), is_unlikely=True)
        if row.is_certain or entry.written in self._proposal.mapping.respelt:
            return None
        return self._about_the_name(entry) or self._unlike.get(entry.row) or self._about_cells(row)

    def _absence_in(self, row: Row) -> str:
        return next((row.cell(c) for c, words in self._absences.items() if row.cell(c) in words), "")

    def _lacks_only_a_name(self, entry: RosterEntry) -> bool:
        mapping, row = self._proposal.mapping, self._rows[entry.row]
        has_said_no = mapping.answers is not None and row.cell(mapping.answers) in mapping.noes
        if entry.row in mapping.skipped_rows or has_said_no or not self._is_headed:
            return False
        texts = (text for text in row.filled if not cells.is_total(text))
        return any("@" in text or cells.could_be_name(text) for text in texts)

    def _about_the_name(self, entry: RosterEntry) -> RowDoubt | None:
        name = entry.written
        if name.rpartition(" +")[0] in self._names:
            return None
        if not cells.is_just_a_name(name) and (cells.is_total(name) or cells.is_footer(name)):
            return _TOTAL
        if name != self._first_names[entry.row] and meaning_of(name) is not Meaning.OTHER:
            return RowDoubt(NOT_JUST_A_NAME, is_unlikely=True)  # the "Y" in a column of companions
        return doubt_about(name, self._commas_are_usual, self._is_headed)

    def _about_cells(self, row: Row) -> RowDoubt | None:
        mapping, headed = self._proposal.mapping, self._proposal.headed
        is_name_wrapped = any(column in row.wrapped for group in mapping.names for column in group)
        if is_name_wrapped:
            return RowDoubt(phrase("it is written in several parts"))
        if self._proposal.is_lines:
            return None
        if headed.header and headed.grid.separator and _has_shifted(row, headed.header, headed.body):
            return RowDoubt(phrase("its line has more cells than headings"), quote(", ".join(row.cells)))
        for column, clear_values in mapping.company.items():
            if row.cell(column) not in clear_values:
                return RowDoubt(phrase("the number of seats is unclear"), quote(row.cell(column)))
        return None


def _words_for_not_coming(rows: Sequence[Row], columns: Sequence[int]) -> dict[int, set[str]]:
    found = {}
    for column in columns:
        texts = {row.cell(column) for row in rows}
        if words := {text for text in texts if not cells.is_data(text) and says_not_coming(text)}:
            found[column] = words
    return found


def _has_shifted(row: Row, header: Row, body: Sequence[Row]) -> bool:
    """Say whether a comma in a name has moved the cells. A last column with no heading is no such case."""
    is_unheaded = len(body) > 1 and all(len(other.cells) > len(header.cells) for other in body[:3])
    return len(row.cells) > len(header.cells) and not is_unheaded


def _unlike_the_others(proposal: Proposal, names: dict[int, str]) -> dict[int, RowDoubt]:
    """Find the rows that are unlike nearly all the others. `names` has the first guest of each row."""
    if len(names) < 2:
        return {}
    doubts = _odd_lines(proposal, names) if proposal.is_lines else _odd_rows(proposal, names)
    if 0 in names and _may_be_the_heading(proposal, names):
        rows = proposal.headed.grid.rows
        doubts |= {index: _HEADING for index in names if rows[index].number == rows[0].number}
    return doubts


def _odd_rows(proposal: Proposal, names: dict[int, str]) -> dict[int, RowDoubt]:
    mapping, rows = proposal.mapping, proposal.headed.grid.rows
    # A late guest has no table yet, and one who has not answered is asked about for that.
    optional = {*proposal.roles, *mapping.spare_names, *mapping.company}
    usual = UsualRow([rows[index] for index, name in names.items() if not cells.is_address(name)], optional)
    odd = [index for index in names if usual.is_unlike(rows[index])]
    first, *_, last = names
    if len(odd) > 1 and first not in odd:
        # One cell that several rows leave empty is only optional. Titles would begin at the top.
        odd = [index for index in odd if usual.lacks(rows[index]) > 1]
    doubts = dict.fromkeys(odd, _LACKS_CELLS)
    figures = rows[last].filled[1:]
    is_one_word = [index for index, name in names.items() if " " not in name] == [last]
    if cells.is_total(" ".join(rows[last].filled)):
        doubts[last] = _TOTAL
    elif is_one_word and len(names) > _RUN and figures and all(map(str.isdecimal, figures)):
        doubts[last] = _TOTAL._replace(is_unlikely=False)
    return doubts


def _odd_lines(proposal: Proposal, names: dict[int, str]) -> dict[int, RowDoubt]:
    """Find each single word that stands at the head of a run of whole names."""
    rows, indexes = proposal.headed.grid.rows, list(names)
    is_whole = [" " in name for name in names.values()]
    if not is_nearly_all(sum(is_whole), len(is_whole)):
        return {}
    doubts = {}
    for place, index in enumerate(indexes):
        is_set_apart = index > 0 and rows[index].number > rows[index - 1].number + 1
        length = _RUN - 1 if is_set_apart else _RUN
        heads_a_run = sum(is_whole[place + 1 : place + 1 + length]) == length
        # A name in a script with no capitals is often written as one word.
        has_capitals = names[index].lower() != names[index].upper()
        is_own_line = place + 1 < len(indexes) and rows[indexes[place + 1]].number > rows[index].number
        if not is_whole[place] and heads_a_run and is_own_line and (has_capitals or is_set_apart):
            doubts[index] = _HEADING
    return doubts


def _may_be_the_heading(proposal: Proposal, names: dict[int, str]) -> bool:
    grid, name = proposal.headed.grid, names[0]
    row = grid.rows[0]
    is_a_known_word = classify(name).certainty is Certainty.NAME and not lacks_its_accents(name)
    if proposal.is_lines and (cells.is_title(name) or is_a_known_word):
        return True
    has_an_answer = any(meaning_of(text) is not Meaning.OTHER for text in row.filled[1:])
    if has_an_answer or any(map(cells.is_data, row.filled)) or grid.rows[-1].number == row.number:
        return False
    is_pasted_cells = grid.separator == "\t" and all(map(cells.could_be_name, row.filled))
    is_from_a_spreadsheet = not grid.is_typed or is_pasted_cells
    has_single_words = any(" " not in row.cell(c) for group in proposal.mapping.names for c in group)
    return is_from_a_spreadsheet and has_single_words


def _repeats(entries: Sequence[RosterEntry], proposal: Proposal) -> dict[int, RowDoubt]:
    """Find the entries of anyone who is there twice with one e-mail address, by their places."""
    headed = proposal.headed
    terms = {term for column in headed.headings for term in terms_in(headed.heading(column))}
    is_by_ticket = not WORDS["ticket"].isdisjoint(terms)  # such a list has a buyer's name on each ticket
    places_by_person = defaultdict(list)
    for place, entry in enumerate(entries):
        if entry.email and entry.written:
            places_by_person[entry.email.casefold(), comparable(entry.written)].append(place)
    doubts: dict[int, RowDoubt] = {}
    for places in places_by_person.values():
        own = [entries[place] for place in places]
        if len({entry.reason == NOT_COMING for entry in own}) > 1:
            answers = " / ".join(quote(entry.answer) for entry in own)
            doubts |= dict.fromkeys(places, RowDoubt(phrase("the answers disagree"), answers))
        elif len(places) > 1 and not is_by_ticket:
            is_all_the_same = len({_all_that_it_seats(entry, proposal) for entry in own}) == 1
            # Where they differ, the last is likely to be a correction of the others.
            doubted = places[1:] if is_all_the_same else places[:-1]
            doubts |= dict.fromkeys(doubted, RowDoubt(_REPEAT, is_unlikely=is_all_the_same))
    return doubts


def _all_that_it_seats(entry: RosterEntry, proposal: Proposal) -> tuple[object, ...]:
    row = proposal.headed.grid.rows[entry.row]
    return entry.guest.table, entry.guest.later_tables, *map(row.cell, proposal.mapping.company)

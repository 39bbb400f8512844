"""All of the reader's judgement ends here: in a mapping, and in a question for each doubt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._guests.questions import Answer, Doubt, Question, comparable, counted_names
from printables._guests.reading.answers import Meaning
from printables._guests.reading.column_doubts import ColumnDoubt, Way, doubtful_columns
from printables._guests.reading.grid import Grid
from printables._guests.reading.mapping import apply
from printables._guests.reading.options import NONE, SPLIT, Reading
from printables._guests.reading.proposal import Proposal, propose
from printables._guests.reading.row_doubts import with_doubts
from printables._guests.roster import Guest, RosterEntry, Standing
from printables._support.phrasing import phrase, some_quoted
from printables._support.problems import PrintablesError

Seats = Callable[[Reading], Sequence[Guest]]  # whom the same file seats, when it is read that way


class Suggestion(NamedTuple):
    proposal: Proposal
    entries: list[RosterEntry]  # that its mapping gives
    questions: list[Question]


def suggest(grid: Grid, reading: Reading, seats: Seats) -> Suggestion:
    proposal = propose(grid, reading)
    entries = apply(proposal.headed.grid, proposal.mapping)
    if reading.as_is:
        return Suggestion(proposal, entries, [])
    seated = [entry for entry in entries if entry.standing is Standing.IN]
    column_doubts = doubtful_columns(proposal, reading, seated)
    asked_columns = [column for doubt in column_doubts for column in doubt.columns]
    if reading.rsvp.lower() == NONE:  # the host has said that no column leaves anybody out
        asked_columns = proposal.headed.filled
    entries = with_doubts(entries, proposal, asked_columns)
    asker = _Asker(proposal, entries, reading, seats)
    questions = [
        asker.about_names(),
        *map(asker.about_column, column_doubts),
        asker.about_answers(),
        asker.about_rows(),
    ]
    return Suggestion(proposal, entries, [question for question in questions if question])


def tried(
    ways: Iterable[Way], reading: Reading, seats: Seats, proposed: Sequence[Guest] = ()
) -> list[Answer]:
    """Read the list each way. Leave out a way that seats nobody, or does the same as another."""
    seen = {tuple(proposed), ()}
    answers = []
    for way in ways:
        leave_out = (*reading.leave_out, *way.leave_out)
        try:
            guests = tuple(seats(replace(reading, **way.options, leave_out=leave_out, as_is=True)))
        except PrintablesError:
            continue
        if guests not in seen:
            seen.add(guests)
            names = [guest.name for guest in guests]
            answers.append(
                Answer(way.options, names, _difference(proposed, guests), way.label, way.leave_out)
            )
    return answers


def _difference(proposed: Sequence[Guest], guests: Sequence[Guest]) -> str:
    before = Counter(guest.name for guest in proposed)
    after = Counter(guest.name for guest in guests)
    added, dropped = list((after - before).elements()), list((before - after).elements())
    if len(added) == len(guests):
        return f"seats {counted_names(added)}"
    changes = [f"adds {counted_names(added)}"] if added else []
    if dropped:
        changes.append(f"leaves out {counted_names(dropped)}")
    tables = list(dict.fromkeys(guest.table for guest in guests if guest.table))
    return "; ".join(changes) or f"seats them at the tables {some_quoted(tables, 3)}"


class _Asker:
    def __init__(
        self, proposal: Proposal, entries: list[RosterEntry], reading: Reading, seats: Seats
    ) -> None:
        self._proposal = proposal
        self._headed = proposal.headed
        self._entries = entries
        self._seated = [entry for entry in entries if entry.standing is Standing.IN]
        self._reading = reading
        self._seats = seats

    def about_names(self) -> Question | None:
        prefix = self._headed.grid.sheet_prefix
        ways = [Way({"column": prefix + value}) for value in self._proposal.rival_names]
        answers = tried(ways, self._reading, self._seats)
        text = phrase("Which of these are the guests?")
        return Question("names", text, answers, offers_as_is=False) if answers else None

    def about_column(self, doubt: ColumnDoubt) -> Question | None:
        answers = self._changes(doubt.ways)
        if not answers:
            return None
        name = self._headed.name_of(doubt.columns)
        text = doubt.why.instead_of(f"Column {name} is not used. {doubt.why} Use it?")
        return Question("column", text, answers, columns=doubt.columns)

    def about_answers(self) -> Question | None:
        column = self._proposal.mapping.answers
        names_by_answer = defaultdict(list)
        for entry in self._seated:
            is_likely_a_guest = not (entry.doubt and entry.doubt.is_unlikely)
            if is_likely_a_guest and self._proposal.meanings.get(entry.answer) is not Meaning.YES:
                names_by_answer[entry.answer].append(entry.guest.name)
        # Once the host has left out the other answers, the only one that is left is their yes.
        has_answered = any(
            entry.answer and comparable(entry.answer) in self._left_out for entry in self._entries
        )
        is_the_only_one_left = has_answered and len({entry.answer for entry in self._seated}) == 1
        if column is None or not names_by_answer or is_the_only_one_left:
            return None
        subject = f"{self._headed.name_of([column])} has" if self._headed.heading(column) else "There are"
        text = f"{subject} answers that are no plain yes or no. Who is not coming?"
        return Question("answers", text, doubts=[Doubt(*pair) for pair in names_by_answer.items()])

    def about_rows(self) -> Question | None:
        doubts = {doubt.text: doubt for doubt in self._doubtful_rows()}
        if not doubts:
            return None
        column = self._reading.column
        can_split = any(entry.doubt and entry.doubt.parts for entry in self._seated)
        split = self._headed.grid.sheet_prefix + (f"{SPLIT}:{column}" if column else SPLIT)
        answers = self._changes([Way({"column": split})]) if can_split and SPLIT not in column.lower() else []
        text = "Some rows may not be one guest each. Keep each as it stands, or leave it out?"
        return Question("rows", text, answers, list(doubts.values()))

    def _doubtful_rows(self) -> Iterator[Doubt]:
        names_by_key = defaultdict(list)
        for entry in self._seated:
            names_by_key[entry.key].append(entry.guest.name)
        for entry in self._entries:
            is_open = entry.standing is not Standing.OUT and comparable(entry.key) not in self._left_out
            if entry.doubt and is_open:
                why = ": ".join(filter(None, [entry.doubt.why, entry.doubt.detail]))
                yield Doubt(entry.key, names_by_key[entry.key], why)

    @property
    def _left_out(self) -> frozenset[str]:
        return self._proposal.mapping.left_out

    def _changes(self, ways: Iterable[Way]) -> list[Answer]:
        return tried(ways, self._reading, self._seats, self._seats(replace(self._reading, as_is=True)))

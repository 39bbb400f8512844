"""All of the reader's judgement ends here: in a mapping, and in a question for each kind of doubt."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printables._guests.questions import Answer, Doubt, Question, comparable
from printables._guests.reading import other_columns, row_doubts
from printables._guests.reading.answers import Meaning
from printables._guests.reading.grid import Grid
from printables._guests.reading.headings import Topic
from printables._guests.reading.mapping import apply, names_in
from printables._guests.reading.options import NONE, SPLIT, Reading
from printables._guests.reading.proposal import Proposal, propose
from printables._guests.reading.words import WORDS, terms_in
from printables._guests.roster import RosterEntry, Standing
from printables._support.phrasing import phrase
from printables._support.problems import PrintablesError

Seats = Callable[[Reading], list[str]]  # whom the same file seats, when it is read that way

_USES = {
    "guests": phrase("Seat them too"),
    "instead": phrase("These are the guests"),
    "suffix": phrase("Part of the name"),
    "seats": phrase("That many seats in all"),
    "plus_ones": phrase("That many more are coming"),
}


class Suggestion(NamedTuple):
    proposal: Proposal
    entries: list[RosterEntry]  # that its mapping gives
    questions: list[Question]


def suggest(grid: Grid, reading: Reading, seats: Seats) -> Suggestion:
    proposal = propose(grid, reading)
    entries = apply(proposal.headed.grid, proposal.mapping)
    questions = [] if reading.as_is else list(_Asker(proposal, entries, reading, seats).questions())
    return Suggestion(proposal, entries, questions)


def applied(ways: Iterable[tuple[dict[str, Any], str]], reading: Reading, seats: Seats) -> list[Answer]:
    """Each way is some options and a label. One that seats nobody, or the same as another, is left out."""
    answers: dict[tuple[str, ...], Answer] = {}
    for options, label in ways:
        try:
            seated = seats(replace(reading, **options, as_is=True))
        except PrintablesError:
            continue
        if seated:
            answers.setdefault(tuple(seated), Answer(options, seated, label))
    return list(answers.values())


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

    def questions(self) -> Iterator[Question]:
        """All else depends on the column of names, so that is asked alone."""
        prefix = self._headed.grid.sheet_prefix
        if answers := self._applied(({"column": prefix + way}, "") for way in self._proposal.rival_names):
            yield Question("names", phrase("Which of these are the guests?"), answers)
            return
        asked = [] if self._proposal.is_lines else [self._who_is_coming(), *self._unused_columns()]
        yield from filter(None, [*asked, *self._about_rows()])

    def _applied(self, ways: Iterable[tuple[dict[str, Any], str]]) -> list[Answer]:
        return applied(ways, self._reading, self._seats)

    def _free_columns(self) -> list[int]:
        mapping = self._proposal.mapping
        used = {*self._proposal.roles, *mapping.spare_names, *mapping.company}
        return [column for column in self._headed.filled if column not in used]

    def _who_is_coming(self) -> Question | None:
        headed, proposed = self._headed, self._proposal.mapping.answers
        if self._reading.rsvp:
            return None
        if proposed is None:
            rivals = [c for c in self._free_columns() if other_columns.may_say_who_comes(headed, c)]
        else:
            rivals = [column for column in self._proposal.rival_answers if self._disagrees(proposed, column)]
        if not rivals:
            return None
        columns = rivals if proposed is None else [proposed, *rivals]
        ways = [({"rsvp": headed.spelling(column)}, headed.name_of([column])) for column in columns[:8]]
        answers = self._applied([*ways, ({"rsvp": NONE}, phrase("Keep everyone"))])
        return Question("rsvp", phrase("Which column says who is coming?"), answers) if answers else None

    def _disagrees(self, proposed: int, rival: int) -> bool:
        headed = self._headed
        theirs = other_columns.meanings_in(headed, rival, is_chosen=False)
        pairs = {
            (self._proposal.meanings.get(row.cell(proposed)), theirs.get(row.cell(rival)))
            for row in headed.body
        }
        is_as_plain = headed.headings[rival].topic is headed.headings[proposed].topic
        says_no_alone = any(other is Meaning.NO and own is not Meaning.NO for own, other in pairs)
        return says_no_alone or (is_as_plain and (Meaning.NO, Meaning.YES) in pairs)

    def _unused_columns(self) -> Iterator[Question]:
        headed, mapping = self._headed, self._proposal.mapping
        seated_rows = {entry.row for entry in self._seated}
        rows = enumerate(headed.body, headed.first_row)
        names = [names_in(row, mapping)[0] if index in seated_rows else "" for index, row in rows]
        free = self._free_columns()
        if self._reading.column:  # the host has seen the other columns of names, and chosen
            free = [column for column in free if not other_columns.is_headed_as_names(headed, column)]
        uses = {column: list(other_columns.ways_to_use(headed, column, names)) for column in free}
        unsettled = {
            column: own
            for column, own in uses.items()
            if own and f"unused:{headed.heading(column)}" not in self._reading.settled
        }
        if not unsettled:
            return
        ways = [({}, phrase("Not used")), *self._ways_to_use(unsettled)]
        unchanged, *answers = self._applied(ways) or [Answer({}, [])]
        if answers:
            text = phrase(
                "{column} may hold more guests, or parts of names. Use it?", column=headed.name_of(unsettled)
            )
            keys = [f"unused:{headed.heading(column)}" for column in unsettled]
            yield Question("unused", text, [*answers, unchanged._replace(settles=keys)])

    def _ways_to_use(self, uses: dict[int, list[str]]) -> Iterator[tuple[dict[str, Any], str]]:
        headed = self._headed
        prefix = headed.grid.sheet_prefix
        first, *others = ("+".join(str(c + 1) for c in group) for group in self._proposal.mapping.names)
        people = ""
        for column, own in uses.items():
            if "guests" in own:  # a partner's first name and last name are one guest
                is_last_name = people and WORDS["last_name"].intersection(terms_in(headed.heading(column)))
                people += f"{'+' if is_last_name else '/'}{column + 1}"
            if "guests" in own and headed.headings[column].topic is Topic.NAME:
                yield {"column": f"{prefix}{column + 1}"}, _USES["instead"]
            if "suffix" in own:
                yield {"column": prefix + "/".join([f"{first}+{column + 1}", *others])}, _USES["suffix"]
            for option in ("seats", "plus_ones"):
                if option in own and not getattr(self._reading, option):
                    yield {option: headed.spelling(column)}, _USES[option]
        if people:
            yield {"column": prefix + "/".join([first, *others]) + people}, _USES["guests"]

    def _about_rows(self) -> Iterator[Question | None]:
        proposal, mapping = self._proposal, self._proposal.mapping
        written = [
            entry
            for entry in self._seated
            if entry.written and entry.written not in self._reading.corrections
        ]
        edges = list(row_doubts.doubtful_edges(proposal, written))
        at_an_edge = {found.text for found in edges}
        names = [
            found for found in row_doubts.doubtful_names(proposal, written) if found.text not in at_an_edge
        ]
        yield self._keep_or_leave("guest", phrase("Is each of these a guest?"), edges)
        text = phrase("These may not be one person’s name. Keep each as it stands, or leave it out?")
        if question := self._keep_or_leave("name", text, names):
            yield question._replace(answers=self._splitting(question))
        text = phrase("Some answers are no plain yes or no. Who is not coming?")
        if mapping.answers is not None and self._headed.heading(mapping.answers):
            column = self._headed.name_of([mapping.answers])
            text = phrase(
                "{column} has answers that are no plain yes or no. Who is not coming?", column=column
            )
        answers = list(row_doubts.doubtful_answers(proposal, self._seated))
        # Where everyone who is left has given the same answer, it can only be their yes.
        is_the_only_yes = len({entry.answer for entry in self._seated}) == 1
        yield self._keep_or_leave("answer", text, [] if is_the_only_yes else answers)
        text = phrase("These have answered both yes and no. Who is not coming?")
        yield self._keep_or_leave("changed", text, list(row_doubts.changed_answers(self._entries)))

    def _splitting(self, question: Question) -> list[Answer]:
        column = self._reading.column
        if not any(doubt.proposal for doubt in question.doubts) or column.lower().startswith(SPLIT):
            return []
        value = self._headed.grid.sheet_prefix + (f"{SPLIT}:{column}" if column else SPLIT)
        return self._applied([({"column": value}, phrase("Give each person a seat"))])

    def _keep_or_leave(self, topic: str, text: str, found: Sequence[row_doubts.Found]) -> Question | None:
        unsettled = {
            comparable(one.text): one for one in found if f"{topic}:{one.text}" not in self._reading.settled
        }
        if not unsettled:
            return None
        removed = defaultdict(list)
        host = ""
        for entry in self._seated:
            host = entry.written or host  # a plus-one goes with their guest
            said = [host] if self._proposal.mapping.answers is None else [host, entry.answer]
            for key in set(map(comparable, said)):
                removed[key].append(entry.guest.name)
        doubts = [
            Doubt(one.text, removed[key], one.why, one.detail, one.proposal) for key, one in unsettled.items()
        ]
        return Question(topic, text, doubts=doubts)

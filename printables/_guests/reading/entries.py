"""Step 3, from rows to the roster's entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from printables._guests.reading import cells, lines
from printables._guests.reading.answers import Answer, answer_in
from printables._guests.reading.columns import Columns, refuse_other_content
from printables._guests.reading.grid import Row
from printables._guests.reading.guards import unguarded
from printables._guests.reading.headings import Certainty, Topic, classify, may_be_a_guest
from printables._guests.reading.lines import Section, TypedLine
from printables._guests.reading.list_marks import starts_numbering, without_marks
from printables._guests.reading.options import NONE, WHOLE_LINES
from printables._guests.reading.repeats import without_earlier_answers
from printables._guests.roster import Guest, Reason, RosterEntry, Standing, too_many_names
from printables._support import limits
from printables._support.phrasing import phrase, quote
from printables._support.problems import Choice

KEEP_EVERYONE = Choice("rsvp", NONE, "keeps everyone", phrase("Keep everyone"))
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]+")
_MOST_IN_A_PARTY = 50
# Translators: Those in small letters say why a line of a guest list is left out, or is worth a look.
_NO_GUEST = phrase("no guest's name")
_NOT_COMING = phrase("marked as not coming")
_NO_CLEAR_YES = phrase("it is not marked with a clear yes")
_NO_ANSWER = phrase("no answer")
_STRUCK = Reason(phrase("it is struck through"))
_WRAPPED = Reason(phrase("its cell has several lines"))
_OVERLONG = Reason(phrase("its line has more cells than headings"))
_PRINT_ALL = phrase("Print them anyway")


def _whole(text: str) -> str:
    """The host must judge it, so it is never cut."""
    return quote(text, limits.CELL_CHARACTERS)


def _has_figures(row: Row) -> bool:
    return len(row.filled) > 1 and all(map(cells.is_data, row.filled[1:]))


def entries_in(columns: Columns) -> list[tuple[Row, RosterEntry]]:
    return without_earlier_answers(list(_Rows(columns).entries()), columns, KEEP_EVERYONE)


class _Rows:
    def __init__(self, columns: Columns) -> None:
        self._columns, self._headed, self._grid = columns, columns.headed, columns.headed.grid
        self._answer_in = cache(answer_in)  # a column repeats a few answers many times
        self._proposes = columns.is_plain_list and not columns.is_trusted
        first = min(self._headed.filled, default=0)
        self._rows = (
            _without_marks(self._headed.body, first)
            if columns.roles.get(first) == "column"
            else self._headed.body
        )
        texts = [row.cell(columns.names[0][0]) for row in self._rows]
        if self._proposes:
            refuse_other_content(self._grid, texts)
        self._just_names = set(filter(lines.is_just_a_name, texts))
        lone_cells = (row.filled[0] for row in self._rows if len(row.filled) == 1)
        self._sections = lines.sections_in([text for text in lone_cells if text not in self._just_names])
        is_one_column = columns.is_plain_list and not self._headed.header
        self._has_only_names = is_one_column and columns == Columns(self._headed, ((0,),))
        self._after_a_space = columns.is_plain_list and lines.ends_with_answers(texts)

    def entries(self) -> Iterator[tuple[Row, RosterEntry]]:
        headed = self._headed
        section = Section()
        seated = 0
        above = [row for row in headed.titles if row not in headed.guests_above or not self._names(row)[0]]
        if headed.header and self._proposes and classify(headed.header.filled[0]).certainty < Certainty.NAME:
            above.append(headed.header)
        yield from ((row, self._skipped(row)) for row in above)
        for row in (row for row in headed.guests_above if row not in above):
            why = Reason(phrase("it stands above the headings"))
            for name, at in zip(self._names(row), self._tables(row), strict=False):
                if name:
                    entry = self._entry(row, name, at, section)
                    yield (
                        row,
                        replace(entry, standing=Standing.UNSURE, reasons=(why,))
                        if entry.is_seated
                        else entry,
                    )
        headings = [heading.casefold() for heading in headed.header.filled] if headed.header else []
        first_guest = self._first_guest() if self._proposes else 0
        for index, row in enumerate(self._rows):
            if index > first_guest and not section.heading and self._is_just_a_name(row):
                yield row, RosterEntry(Guest(row.cells[0]), self._grid.place(row))
                continue
            filled, names = row.filled, self._names(row)
            if not filled or (len(filled) == len(headings) and [c.casefold() for c in filled] == headings):
                continue
            if len(filled) == 1 and filled[0] in self._sections:
                section = self._sections[filled[0]]
                if not (section.table or (section.answer and section.answer is not Answer.YES)):
                    yield row, self._skipped(row)
            elif index < first_guest or self._is_no_guest(row, names[0], index):
                yield row, self._skipped(row)
            elif any(names):
                for name, at in zip(names, self._tables(row), strict=False):
                    for entry in self._party(self._entry(row, name, at, section), row) if name else ():
                        seated += entry.is_seated
                        yield row, entry
            elif len(filled) > 1 or not filled[0].rstrip(".").isdecimal():  # a numbered row may be spare
                yield row, self._skipped(row, phrase("it has no name"))
            if seated > limits.NAMES:
                raise too_many_names(self._grid.label)

    def _is_just_a_name(self, row: Row) -> bool:
        """Most lines of a typed list are, and this spares them every other question."""
        is_bare = self._has_only_names and not row.wrapped and row.number not in self._grid.struck
        return is_bare and row.cell(0) in self._just_names

    def _skipped(self, row: Row, why: str = _NO_GUEST) -> RosterEntry:
        whole = Choice(
            "column", self._grid.sheet_prefix + WHOLE_LINES, "takes every line as a guest", _PRINT_ALL
        )
        reason = Reason(why, whole if self._proposes and not row.filled[0].endswith(":") else None)
        return RosterEntry(Guest(" ".join(row.filled)), self._grid.place(row), Standing.NO_GUEST, (reason,))

    def _first_guest(self) -> int:
        """The index of the line that a list's titles end at."""
        body = self._headed.body
        if start := starts_numbering([row.filled[0] for row in body]):
            return start
        top = (
            self._rows[0].filled[0]
            if len(body) > 1 and self._rows[0].filled and not self._headed.header
            else ""
        )
        is_heading = classify(top).topic is Topic.NOT_A_GUEST and top.lower().endswith((" name", " names"))
        is_long = len(top.split()) > 2 or top.lower().endswith("list")
        return int(is_heading or (cells.is_title(top) and (is_long or self._top_is_set_apart())))

    def _top_is_set_apart(self) -> bool:
        body, rows = self._headed.body, self._rows
        gaps = [below.number - above.number > 1 for above, below in pairwise(body[:9])]
        is_above_marks = rows[0] == body[0] and rows[1] != body[1]
        return is_above_marks or (gaps[0] and not all(gaps) and " " in rows[0].filled[0])

    def _is_no_guest(self, row: Row, name: str, index: int) -> bool:
        first, *rest = row.filled
        if first == name and name in self._just_names:
            return False
        if self._columns.is_trusted or unguarded(name) != name:
            return cells.is_spreadsheet_error(first)
        if not rest and (
            first.startswith(("# ", "## ", "// ", "https://")) or cells.is_spreadsheet_error(first)
        ):
            return True
        if (
            not rest
            and not self._columns.is_plain_list
            and row is self._grid.rows[0]
            and cells.is_title(first)
        ):
            return True
        is_tally = index == len(self._rows) - 1 > 0 and _has_figures(row) and not _has_figures(self._rows[-2])
        if is_tally and (classify(name).certainty or cells.is_total(name, beside_number=True)):
            return True  # a poll's "Nombre" or "Count"
        if self._columns.is_plain_list:
            return index > 0 and (cells.is_total(first) or cells.is_footer(first))
        if not cells.is_total(first, beside_number=any(map(cells.is_data, rest))):
            return not rest and cells.is_footer(first)
        # "Total" may be a guest's employer, and Suma a guest with a table number.
        if name.startswith(first):
            return cells.is_total(name) or (cells.is_total(first) and name[len(first) :].strip().isdecimal())
        return not cells.could_be_name(name) or cells.is_total(name)

    def _names(self, row: Row) -> list[str]:
        names = [self._joined(row, group) for group in self._columns.names]
        return names if any(names) else [self._joined(row, self._columns.fallback)]

    def _joined(self, row: Row, group: Sequence[int]) -> str:
        texts = (row.cell(column) for column in group)
        parts = [
            text for text in texts if text not in ("", "-", "–", "—") and not cells.is_spreadsheet_error(text)
        ]
        ends_with_family = len(group) == 2 and self._headed.headings[group[1]].topic is Topic.LAST_NAME
        is_reversed = ends_with_family and all(map(_EAST_ASIAN.fullmatch, parts))
        return "".join(parts[::-1]) if is_reversed else " ".join(parts)

    def _label(self, row: Row, column: int) -> str | None:
        text = self._grid.shared_cell(row, column)
        return cells.table_label(text) if unguarded(text) == text else unguarded(text)

    def _tables(self, row: Row) -> list[str | None]:
        """The table of each guest in a row. Lists side by side each have their own column of them."""
        groups, labels = self._columns.names, [self._label(row, column) for column in self._columns.tables]
        if not labels and len(groups) > 1:
            return [cells.table_title(self._headed.heading(group[0])) for group in groups]
        return labels if len(labels) == len(groups) else [next(filter(None, labels), None)] * len(groups)

    def _entry(self, row: Row, text: str, table: str | None, section: Section) -> RosterEntry:
        columns = self._columns
        line, doubts = self._line(row, text)
        guest = Guest(
            line.name,
            table or line.table or section.table,
            tuple(None if column is None else self._label(row, column) for column in columns.later_games),
            together=self._shared(row, columns.together),
            apart=self._shared(row, columns.apart),
        )
        answer, of_answer = (Answer.YES, []) if columns.keeps_everyone else self._answer(row, line, section)
        if answer.is_no:
            return RosterEntry(
                guest,
                self._grid.place(row),
                Standing.OUT,
                (Reason(_NOT_COMING.instead_of(f"marked as {answer}"), KEEP_EVERYONE),),
            )
        reasons = (*doubts, *of_answer)
        return RosterEntry(guest, self._grid.place(row), Standing.UNSURE if reasons else Standing.IN, reasons)

    def _shared(self, row: Row, column: int | None) -> str:
        return "" if column is None else self._grid.shared_cell(row, column)

    def _line(self, row: Row, text: str) -> tuple[TypedLine, list[Reason]]:
        if (literal := unguarded(text)) != text:
            return TypedLine(literal), []
        line = TypedLine(text)
        doubt = None
        header = self._headed.header
        if text not in self._just_names:
            line = lines.read_line(text, self._after_a_space)
            doubt = None if self._columns.is_trusted else lines.doubt_about(line.name)
        if doubt and self._grid.separator == "" and "," in line.name and len(doubt.proposal) > 1:
            doubt = doubt._replace(way_out=Choice("column", "all", "would split at the commas"))
        if not header and not self._columns.is_trusted and self._may_be_a_heading(row, text):
            heading = self._grid.sheet_prefix + text[:200]
            as_heading = Choice("column", heading, "takes it as a heading", phrase("It is a heading"))
            doubt = Reason(phrase("it may be a heading"), as_heading)
        doubts = [doubt] if doubt else []
        if row.number in self._grid.struck:
            doubts.append(_STRUCK)
        if row.wrapped and any(column in row.wrapped for group in self._columns.names for column in group):
            doubts.append(_WRAPPED)
        if header and self._grid.separator and len(row.cells) > len(header.cells):
            doubts.append(_OVERLONG)
        return line, doubts

    def _may_be_a_heading(self, row: Row, text: str) -> bool:
        if row is not self._rows[0] or len(self._rows) == 1:
            return text not in self._just_names and classify(text).certainty is Certainty.NAME
        if not self._columns.is_plain_list:  # a poll's title, above its link
            return len(row.filled) == 1 and self._rows[1].cell(0).startswith("https://")
        top = [other.filled[0] for other in self._rows[:3] if other.filled]
        return self._top_is_set_apart() or may_be_a_guest(top) or cells.is_title(text)

    def _answer(self, row: Row, line: TypedLine, section: Section) -> tuple[Answer, list[Reason]]:
        """Only the one column can leave a guest out, or where it is silent, a word beside the name."""
        columns, headed = self._columns, self._headed
        typed, remark = (line.answer, line.remark) if line.answer else (section.answer, section.heading)
        said = self._shared(row, columns.rsvp)
        noted = [Reason(_NO_CLEAR_YES, detail=_whole(remark))]
        doubts = noted if typed and typed is not Answer.YES else []
        if columns.rsvp is None or (typed and not said):
            return typed or Answer.YES, doubts
        answer = (
            Answer.DECLINED if columns.blank_is_no and not said else self._answer_under(columns.rsvp, said)
        )
        for other in columns.other_rsvps:
            text = self._grid.shared_cell(row, other)
            rival = self._answer_under(other, text)
            is_as_plain = headed.headings[other].topic is headed.headings[columns.rsvp].topic
            if (rival.is_no and not answer.is_no) or (answer.is_no and rival is Answer.YES and is_as_plain):
                instead = Choice("rsvp", headed.spelling(other), "follows that column instead")
                why = f"{headed.title_of(columns.rsvp)} and {headed.title_of(other)} disagree"
                why = phrase("the answers disagree").instead_of(why)
                return Answer.OTHER, [Reason(why, instead, f"{_whole(said)} / {_whole(text)}")]
        if answer is not Answer.YES:
            why = f"{headed.title_of(columns.rsvp)} is no clear yes"
            doubts = [Reason(_NO_CLEAR_YES.instead_of(why), detail=_whole(said) if said else _NO_ANSWER)]
        return answer, doubts

    def _answer_under(self, column: int, text: str) -> Answer:
        answer = self._answer_in(text)
        if self._headed.headings[column].topic is not Topic.NOT_COMING:
            return answer
        if answer is Answer.YES or (text[:1].isdigit() and text.strip("0.,")):  # a refund's amount or date
            heading = self._answer_in(self._headed.heading(column).rstrip("?"))
            return heading if heading.is_no else Answer.DECLINED
        return Answer.YES if not text.strip("0.,") or answer is Answer.DECLINED else answer

    def _party(self, entry: RosterEntry, row: Row) -> list[RosterEntry]:
        """The guest, and a seat for each who comes with them."""
        extras = 0
        for column, own in ((self._columns.seats, 1), (self._columns.plus_ones, 0)):
            if column is None or not (text := row.cell(column)) or not entry.is_seated:
                continue
            answer = self._answer_in(text)
            if re.fullmatch(r"\+?\d{1,2}", text) and own <= int(text) <= _MOST_IN_A_PARTY:
                extras += int(text) - own
            elif not own and (answer is Answer.YES or answer.is_no):
                extras += answer is Answer.YES
            else:
                fault = f"{self._headed.title_of(column)} is no number of seats"
                why = Reason(phrase("the number of seats is unclear").instead_of(fault), detail=_whole(text))
                entry = replace(entry, standing=Standing.UNSURE, reasons=(*entry.reasons, why))
        others = (
            replace(entry.guest, name=f"{entry.guest.name} +{n}", apart="") for n in range(1, extras + 1)
        )
        return [entry, *(RosterEntry(guest, entry.place) for guest in others)]


def _without_marks(rows: Sequence[Row], column: int) -> list[Row]:
    texts = without_marks([row.cell(column) for row in rows])
    return [
        row
        if text == row.cell(column)
        else replace(row, cells=(*row.cells[:column], text, *row.cells[column + 1 :]))
        for row, text in zip(rows, texts, strict=True)
    ]

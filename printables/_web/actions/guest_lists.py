"""Reading a guest list for the page, which shows the whole proposal for the host to correct."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from msgspec import field

from printables._guests.questions import Answer, Question, comparable
from printables._guests.reading.options import READING_OPTIONS, Reading
from printables._guests.roster import NOT_COMING, Roster, RosterEntry, RowDoubt, Standing
from printables._sheets.saved_options import options_from
from printables._support import limits
from printables._support.phrasing import Phrase, option_name
from printables._support.typed_text import tidy
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, phrase_reply

_FIRST_NAMES = 4
_LONGEST_CELL = 60


class ListFields(Fields):
    label: str
    text: str = ""
    file: bytes | None = None
    options: dict[str, str] = field(default_factory=dict)  # of the reading, by their names
    known: tuple[str, ...] = ()  # the names that are in the night already


def read_guests(_: Session, asked: ListFields) -> Reply:
    # Imported here, so that the maker shows its first blank sheet sooner.
    from printables._guests.reading.steps import read_guest_list, read_guest_text, require_guests

    label = tidy(asked.label[: limits.NAME_CHARACTERS])

    def read(reading: Reading) -> Roster:
        if asked.file is None:
            return read_guest_text(asked.text, label, reading)
        return read_guest_list(asked.file, label, reading)

    reading = Reading(**{keyword: asked.options.get(option_name(keyword), "") for keyword in READING_OPTIONS})  # type: ignore[arg-type]
    roster = read(reading)
    if "plus-ones" not in asked.options and (column := _likely_plus_ones(roster)):
        reading = replace(reading, plus_ones=column)
        roster = read(reading)
    if asked.file is not None and not roster.entries:
        require_guests([roster])
    saved = roster.saved_options
    names = [entry.guest.name for entry in roster.entries]
    return {
        "entries": [_entry(entry) for entry in roster.entries],
        "answers": _answers(roster),
        "columns": _columns(roster),
        "nameColumns": roster.name_columns,
        "choices": [_choice(question) for question in _choices(roster, reading, read)],
        "doubts": [phrase_reply(one.text) for one in roster.questions if one.topic == "list"],
        "notes": [phrase_reply(note.text) for note in roster.remarks if isinstance(note.text, Phrase)],
        "spellings": _spellings([*names, *asked.known[: 2 * limits.NAMES]]),
        "savedOptions": None if saved is None else options_from(saved),
    }


def _likely_plus_ones(roster: Roster) -> str:
    """Find a column that is likeliest to hold plus-ones. The review shows them, so it can propose them."""
    first_answers = [question.answers[0].options for question in roster.questions if question.answers]
    return next((options["plus_ones"] for options in first_answers if "plus_ones" in options), "")


def _entry(entry: RosterEntry) -> Reply:
    """Leave out what is empty, since the page stores the rest for each guest."""
    guest, doubt = entry.guest, entry.doubt
    tables = [guest.table, *guest.later_tables]
    facts = {
        "name": guest.name,
        "key": entry.key != guest.name and entry.key,
        "email": entry.email,
        "reason": str(entry.reason),
        "answer": entry.answer,
        "tables": tables if any(tables) else None,
        "together": guest.together,
        "apart": guest.apart,
        "cells": [text[:_LONGEST_CELL] for text in entry.other_cells],
        "isNoGuest": entry.standing is Standing.NO_GUEST,
        "isExtra": not entry.written and entry.standing is not Standing.NO_GUEST,
        "doubt": doubt and _doubt(doubt),
    }
    return {key: value for key, value in facts.items() if value}


def _doubt(doubt: RowDoubt) -> Reply:
    return {"why": doubt.why, "detail": doubt.detail, "parts": doubt.parts, "isUnlikely": doubt.is_unlikely}


def _answers(roster: Roster) -> list[Reply]:
    """List each value that the answers have."""
    asked = [question for question in roster.questions if question.topic == "answers"]
    in_doubt = {doubt.text for question in asked for doubt in question.doubts}
    likely = [entry for entry in roster.entries if not (entry.doubt and entry.doubt.is_unlikely)]
    are_noes = {entry.answer: entry.reason == NOT_COMING for entry in likely if entry.written}
    if not any(are_noes) and not in_doubt:
        return []
    return [{"text": text, "isNo": is_no, "isInDoubt": text in in_doubt} for text, is_no in are_noes.items()]


def _columns(roster: Roster) -> list[Reply]:
    doubts = {column: phrase_reply(one.text) for one in roster.questions for column in one.columns}
    return [
        {
            "heading": view.heading,
            "role": view.role,
            "firstCells": view.first_cells,
            "doubt": doubts.get(column),
        }
        for column, view in enumerate(roster.columns)
    ]


def _choices(roster: Roster, reading: Reading, read: Callable[[Reading], Roster]) -> Iterator[Question]:
    """Yield the choices of reading, those that the host has made too, so that they can be changed."""
    sheet = "".join(reading.column.rpartition("!")[:2])
    unchosen = {
        "encoding": replace(reading, encoding=""),
        "sheet": Reading(encoding=reading.encoding),
        "names": Reading(encoding=reading.encoding, column=sheet),
    }
    rosters = {reading: roster}
    for topic, without_choice in unchosen.items():
        other = without_choice if topic == "encoding" or reading.column else reading
        if other not in rosters:
            rosters[other] = read(other)
        yield from (question for question in rosters[other].questions if question.topic == topic)


def _choice(question: Question) -> Reply:
    return {"topic": question.topic, "text": question.text, "answers": list(map(_answer, question.answers))}


def _answer(answer: Answer) -> Reply:
    return {
        "options": answer.options,
        "label": answer.label,
        "count": len(answer.seated),
        "firstNames": answer.seated[:_FIRST_NAMES],
    }


def _spellings(names: Sequence[str]) -> list[tuple[str, str]]:
    """Pair each name with the first that is the same name, where that is spelt otherwise."""
    first: dict[str, str] = {}
    pairs = [
        (name, first.setdefault(comparable(tidy(name[: limits.CELL_CHARACTERS])), name)) for name in names
    ]
    return [(name, spelling) for name, spelling in pairs if name != spelling]

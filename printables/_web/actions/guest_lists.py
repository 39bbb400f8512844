"""Reading a guest list for the page, which asks its questions and then keeps its guests."""

from msgspec import field

from printables._guests.questions import Answer, Doubt, Question
from printables._guests.reading.options import READING_OPTIONS, Reading
from printables._guests.roster import RosterEntry
from printables._sheets.saved_options import options_from
from printables._support import limits
from printables._support.phrasing import option_name
from printables._support.typed_text import tidy
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, phrase_reply, problems_reply

_FIRST_NAMES = 4


class _Answers(Fields):
    options: dict[str, str] = field(default_factory=dict)  # by their names
    leave_out: tuple[str, ...] = ()
    settled: frozenset[str] = frozenset()
    corrections: dict[str, tuple[str, ...]] = field(default_factory=dict)
    as_is: bool = False


class ListFields(Fields):
    label: str
    text: str = ""
    file: bytes | None = None
    answers: _Answers = field(default_factory=_Answers)


def read_guests(_: Session, asked: ListFields) -> Reply:
    # Imported here, so that the maker shows its first blank sheet sooner.
    from printables._guests.reading.steps import read_guest_list, read_guest_text, require_guests

    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    reading = _reading(asked.answers)
    if asked.file is None:
        roster = read_guest_text(asked.text, label, reading)
    else:
        roster = read_guest_list(asked.file, label, reading)
        if not roster.entries and not roster.questions:
            require_guests([roster])
    saved = roster.saved_options
    return {
        "entries": [_entry(entry) for entry in roster.entries],
        "questions": [_question(question) for question in roster.questions],
        "notes": problems_reply(roster.remarks),
        "columns": [
            {"heading": view.heading, "role": view.role, "firstCells": view.first_cells}
            for view in roster.columns
        ],
        "nameColumns": roster.name_columns,
        "savedOptions": None if saved is None else options_from(saved),
    }


def _reading(answers: _Answers) -> Reading:
    options = {keyword: answers.options.get(option_name(keyword), "") for keyword in READING_OPTIONS}
    corrections = {
        text: tuple(filter(None, (tidy(name[: limits.CELL_CHARACTERS]) for name in names))) or (text,)
        for text, names in answers.corrections.items()
    }
    return Reading(
        **options,
        leave_out=answers.leave_out,
        as_is=answers.as_is,
        settled=answers.settled,
        corrections=corrections,
    )


def _entry(entry: RosterEntry) -> Reply:
    """Without what is empty, since the page stores it for each guest."""
    guest = entry.guest
    tables = [guest.table, *guest.later_tables]
    facts = {
        "name": guest.name,
        "email": entry.email,
        "reason": str(entry.reason),
        "tables": tables if any(tables) else None,
        "together": guest.together,
        "apart": guest.apart,
    }
    return {key: value for key, value in facts.items() if value}


def _question(question: Question) -> Reply:
    return {
        "topic": question.topic,
        "text": question.text,
        "phrase": phrase_reply(question.text),
        "answers": [_answer(answer) for answer in question.answers],
        "doubts": [_doubt(doubt) for doubt in question.doubts],
    }


def _answer(answer: Answer) -> Reply:
    return {
        "options": {option_name(keyword): value for keyword, value in answer.options.items()},
        "settles": answer.settles,
        "label": answer.label,
        "count": len(answer.seated),
        "firstNames": answer.seated[:_FIRST_NAMES],
    }


def _doubt(doubt: Doubt) -> Reply:
    return {
        "text": doubt.text,
        "why": doubt.why,
        "detail": doubt.detail,
        "proposal": doubt.proposal,
        "count": len(doubt.names),
        "firstNames": doubt.names[:_FIRST_NAMES],
    }

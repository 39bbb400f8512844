"""Reading a guest list for the page, which keeps the answer and lets the host edit it."""

from msgspec import field

from printables._guests.reading.options import READING_OPTIONS, Reading
from printables._guests.roster import RosterEntry, SavedNight
from printables._sheets.request import OPTIONS
from printables._support import limits
from printables._support.phrasing import option_name
from printables._support.typed_text import tidy
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, choice_reply, phrase_reply, problems_reply


class ListFields(Fields):
    label: str
    text: str = ""
    file: bytes | None = None
    reading: dict[str, str] = field(default_factory=dict)  # by the options' names


def read_guests(_: Session, asked: ListFields) -> Reply:
    # Imported here, so that the maker shows its first blank sheet sooner.
    from printables._guests.reading.steps import read_guest_list, read_guest_text, require_guests

    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    reading = Reading(**{keyword: asked.reading.get(option_name(keyword), "") for keyword in READING_OPTIONS})
    if asked.file is None:
        roster = read_guest_text(asked.text, label, reading)
    else:
        roster = read_guest_list(asked.file, label, reading)
    return {
        "entries": [_entry(entry) for entry in (roster.entries or require_guests(roster).entries)],
        "notes": problems_reply(roster.remarks),
        "columns": [
            {"heading": view.heading, "role": view.role, "firstCells": view.first_cells}
            for view in roster.columns
        ],
        "nameColumns": roster.name_columns,
        "saved": roster.saved and _saved(roster.saved),
    }


def _saved(saved: SavedNight) -> Reply:
    """As the page's controls hold the options, and as it answers about columns."""
    from printables._guests.reading.answers import Answer, answer_in

    options: dict[str, str | bool] = {}
    for name, text in saved.options.items():
        if name in OPTIONS and OPTIONS[name].kind is bool:
            options[name] = answer_in(text) is Answer.YES
        elif name in ("sheet", "locale", *OPTIONS) and text:
            options[name] = text
    return {
        "options": options,
        "reading": {wish: str(column + 1) for wish, column in saved.wish_columns.items()},
    }


def _entry(entry: RosterEntry) -> Reply:
    reasons = [
        {
            "text": why.text,
            "phrase": phrase_reply(why.text),
            "detail": why.detail,
            "detailPhrase": phrase_reply(why.detail),
            "proposal": why.proposal,
            "wayOut": why.way_out and choice_reply(why.way_out),
        }
        for why in entry.reasons
    ]
    guest = entry.guest
    wishes = {"tables": [guest.table, *guest.later_tables], "together": guest.together, "apart": guest.apart}
    return {
        "name": guest.name,
        **wishes,
        "place": entry.place,
        "standing": entry.standing,
        "reasons": reasons,
    }

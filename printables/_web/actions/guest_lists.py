"""Reading a guest list for the page, which keeps the answer and lets the host edit it."""

from msgspec import field

from printables._guests.options import Reading
from printables._guests.reading import read_guest_list, read_guest_text, require_guests
from printables._guests.roster import Entry
from printables._support import limits
from printables._support.typed_text import tidy
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, problems_reply


class ListFields(Fields):
    label: str
    text: str = ""
    file: bytes | None = None
    reading: Reading = field(default_factory=Reading)


def read_guests(_: Session, asked: ListFields) -> Reply:
    label = tidy(asked.label[: limits.NAME_CHARACTERS])
    if asked.file is None:
        roster = read_guest_text(asked.text, label, asked.reading)
    else:
        roster = read_guest_list(asked.file, label, asked.reading)
    return {
        "entries": [_entry(entry) for entry in (roster.entries or require_guests(roster).entries)],
        "notes": problems_reply(roster.remarks),
        "columns": [view._asdict() for view in roster.columns],
        "nameColumns": roster.name_columns,
    }


def _entry(entry: Entry) -> Reply:
    reasons = [{"text": why.text, "detail": why.detail, "proposal": why.proposal} for why in entry.reasons]
    guest = entry.guest
    wishes = {"tables": [guest.table, *guest.later_tables], "together": guest.together, "apart": guest.apart}
    return {
        "name": guest.name,
        **wishes,
        "place": entry.place,
        "standing": entry.standing,
        "reasons": reasons,
    }

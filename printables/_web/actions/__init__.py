"""What the page can ask for. Each action is a plain function from data to data, whatever carries it."""

from collections.abc import Callable
from typing import Any, get_type_hints

from printables._web.actions import guest_lists, printing, translating
from printables._web.actions.fields import read_fields
from printables._web.actions.session import Reply, Session

Action = Callable[[Session, Any], Reply]

# The maker has just these. The server adds those that are about files on disk.
VISITOR_ACTIONS: dict[str, Action] = {
    "guests": guest_lists.read_guests,
    "sheet": printing.preview,
    "seating": printing.saved_seating,
    "translation/languages": translating.languages,
    "translation/find": translating.find,
    "translation/check": translating.check_sheet,
    "translation/export": translating.export_workbook,
    "translation/import": translating.import_workbook,
    "translation/start": translating.start,
    "translation/open": translating.open_draft,
    "translation/po": translating.po_file,
    "translation/sheet": translating.preview,
}


def perform(action: Action, body: bytes | str, session: Session) -> Reply:
    """`body` is JSON. Raises PrintablesError for what the user can mend."""
    return action(session, read_fields(body, get_type_hints(action)["asked"]))

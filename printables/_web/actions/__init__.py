"""What the page can ask for. Each action is a plain function from data to data, whatever carries it."""

from collections.abc import Callable
from typing import Any, get_type_hints

from printables._web.actions import choices, previews, printing, shop, translating
from printables._web.actions.fields import read_fields
from printables._web.actions.session import Reply, Session

ACTIONS: dict[str, Callable[[Session, Any], Reply]] = {
    "stamp": choices.stamp,
    "choices": choices.choices,
    "picture": previews.turn_page,
    "guests": printing.read_guests,
    "sheet": printing.preview,
    "translation/start": translating.start,
    "translation/open": translating.open_draft,
    "translation/po": translating.po_file,
    "translation/sheet": translating.preview,
    "shop/cards": shop.preview,
    "shop/scan": shop.scan,
    "shop/settings": shop.settings_file,
    "shop/set": shop.zipped_set,
}


def perform(name: str, body: bytes | str, session: Session) -> Reply:
    """`body` is JSON. Raises PrintablesError for what the user can mend."""
    action = ACTIONS[name]
    return action(session, read_fields(body, get_type_hints(action)["asked"]))

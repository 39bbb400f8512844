"""How much of each sheet a catalog translates."""

from collections import Counter
from collections.abc import Collection, Sequence

from printables._game.facts import EDITIONS
from printables._translation.catalog import Catalog
from printables._translation.messages import Message


def untranslated(
    catalog: Catalog, messages: Sequence[Message], sheets: Collection[str] | None = None
) -> list[Message]:
    return [
        message
        for message in messages
        if (sheets is None or any(sheet in sheets for sheet in message.sheets))
        and catalog.finished(message.source, message.plural) is None
    ]


def coverage(catalog: Catalog, messages: Sequence[Message]) -> dict[str, tuple[int, int]]:
    """For each sheet, its messages that are translated and all its messages."""
    totals = Counter(sheet for message in messages for sheet in message.sheets)
    lacking = Counter(sheet for message in untranslated(catalog, messages) for sheet in message.sheets)
    return {sheet: (total - lacking[sheet], total) for sheet, total in totals.items()}


def to_do(
    catalog: Catalog, messages: Sequence[Message], sheet: str, faulty: Collection[str]
) -> dict[str, int]:
    """For each edition of a sheet, how many messages are still to write, review or mend."""
    waiting = [
        message
        for message in messages
        if sheet in message.sheets
        and (message.source in faulty or not catalog.finished(message.source, message.plural))
    ]
    return {edition: sum(message.edition in ("", edition) for message in waiting) for edition in EDITIONS}

"""How much of each sheet a catalog translates."""

from collections.abc import Collection, Sequence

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
    result = {}
    for sheet in dict.fromkeys(sheet for message in messages for sheet in message.sheets):
        total = sum(sheet in message.sheets for message in messages)
        result[sheet] = total - len(untranslated(catalog, messages, [sheet])), total
    return result

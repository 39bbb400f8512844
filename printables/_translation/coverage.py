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


def left_in_english(catalog: Catalog, messages: Sequence[Message], sheets: Collection[str]) -> list[Message]:
    """Fewer than are untranslated, where a translation that is only behind has something in their place."""
    return [
        message
        for message in untranslated(catalog, messages, sheets)
        if not catalog.stand_in(message.source)
        and (not catalog.is_behind or any(sheet in sheets for sheet in message.essential_on))
    ]


def coverage(catalog: Catalog, messages: Sequence[Message]) -> dict[str, tuple[int, int]]:
    """For each sheet, its messages that are translated and all its messages."""
    result = {}
    for sheet in dict.fromkeys(sheet for message in messages for sheet in message.sheets):
        total = sum(sheet in message.sheets for message in messages)
        result[sheet] = total - len(untranslated(catalog, messages, [sheet])), total
    return result

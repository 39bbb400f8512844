"""Messages and languages as the page's editor takes them."""

from collections.abc import Sequence

from printables._translation.catalog import Catalog, listed_counts
from printables._translation.messages import Message
from printables._translation.po import FUZZY, Entry
from printables._web.actions.session import Reply


def described(catalog: Catalog) -> Reply:
    language = catalog.language
    return {
        "tag": language.tag,
        "name": language.english_name,
        "direction": language.direction,
        "status": catalog.status,
        "isChecked": catalog.is_checked,
        "isModelTranslated": catalog.is_model_translated,
    }


def messages_reply(messages: Sequence[Message], catalog: Catalog) -> list[Reply]:
    """Describe the messages, with each Giant twin after its standard one."""
    position = {message.source: number for number, message in enumerate(messages)}
    in_order = sorted(
        messages,
        key=lambda m: (
            position.get(m.twin if m.edition == "giant" else "", position[m.source]),
            m.edition == "giant",
        ),
    )
    return [_message(message, catalog) for message in in_order]


def _message(message: Message, catalog: Catalog) -> Reply:
    entry = catalog.entries.get(message.source) or Entry(
        message.source, message.plural, forms=list(message.english)
    )
    return {
        "source": message.source,
        "english": entry.english,
        "sheets": message.sheets,
        "edition": message.edition,
        "twin": message.twin,
        "notes": message.notes[1:],  # the first only lists the sheets
        "comments": entry.comments,
        "forms": entry.forms,
        "fuzzy": FUZZY in entry.flags,
        "counts": [_caption(counts, message) for counts in catalog.counts_by_form]
        if message.plural
        else None,
    }


def _caption(counts: Sequence[int], message: Message) -> str:
    """List the numbers that take a plural form. A form that never prints gets none, and no box."""
    printed = [count for count in counts if count in (message.counts or counts)]
    if not printed:
        return ""
    later = [count for count in counts if printed[-1] < count < 100]
    if later and len(printed) == 1:  # or it would seem that this form may spell its number out
        return listed_counts([*printed, *later])
    return listed_counts(printed, most=7)

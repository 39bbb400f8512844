"""What is left to do in a translation, as the terminal lists it."""

from printables._support.phrasing import counted, quote
from printables._support.problems import Place, Problem
from printables._translation.catalog import Catalog
from printables._translation.coverage import untranslated
from printables._translation.earlier_wordings import wordings_of
from printables._translation.messages import Message
from printables._translation.po import FUZZY


def unfinished(catalog: Catalog, messages: list[Message]) -> list[Problem]:
    lines = []
    for message in untranslated(catalog, messages):
        entry = catalog.entries.get(message.source)
        if not message.templates:
            continue  # the web pages' messages are counted below
        if earlier := catalog.stand_in(message.source):
            place, state = f"line {earlier.line}", "reworded; its earlier translation prints meanwhile"
        elif entry is None:
            place, state = "not in the file", "run translate update"
        else:
            place = f"line {entry.line}"
            state = "fuzzy: review it, then remove that mark" if FUZZY in entry.flags else "empty"
        lines.append(f"\n  {place}: {quote(message.english[0], 50)} ({state})")
    summaries = (
        [f"{counted(len(lines), 'message')} still to translate or review:{''.join(lines)}"] if lines else []
    )
    if optional := sum(not message.templates for message in untranslated(catalog, messages)):
        summaries.append(
            f"{counted(optional, 'message')} of the web pages will be in English. No sheet waits for them."
        )
    return [Problem(summary, Place(catalog.label)) for summary in summaries]


def strays(catalog: Catalog, messages: list[Message]) -> list[Problem]:
    known = {wording for message in messages for wording in wordings_of(message.source)}
    return [
        Problem(
            f"no sheet has the English {quote(entry.source, 50)}. "
            f"Undo any change to that msgid, or run: printables translate update {catalog.label}",
            catalog.place(entry),
        )
        for entry in catalog.entries.values()
        if entry.source not in known
    ]

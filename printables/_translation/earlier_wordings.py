"""What a translation from before a rewording needs. It is worked out once, as the file is opened."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._support.files import resource
from printables._translation import phrases
from printables._translation.po import FUZZY, REWORDED, Entry
from printables._translation.po_writing import quoted

_REWORDINGS = tomllib.loads(resource("assets", "rewordings.toml").read_text(encoding="utf-8"))

# For each of our messages that has been reworded, its earlier English, the latest first.
EARLIER: dict[str, list[str]] = {pair["now"]: pair["was"] for pair in _REWORDINGS["reworded"]}
# A shop's copy of an earlier template asks for an earlier wording, which those before it stand in for.
_BEFORE = {was[n]: was[n + 1 :] for was in EARLIER.values() for n in range(len(was) - 1)} | EARLIER


class EarlierTranslations(NamedTuple):
    """Both are by the English that a template asks for."""

    stand_ins: Mapping[str, Entry]  # which print until the new wording is translated
    retired: Mapping[str, Entry]  # which a shop's copy of an earlier template may still ask for


def wordings_of(source: str) -> list[str]:
    return [source, *_BEFORE.get(source, ())]


def earlier_numbers(entry: Entry, source: str) -> dict[str, int]:
    """Return the values that an entry may have spelt out, if it translates an earlier wording of `source`."""
    return {} if entry.source == source else _REWORDINGS["numbers"]


def by_every_english(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Index entries by any English that a workbook may show for them. Today's wins, as do later entries."""
    earlier = {was: entry for entry in entries for was in EARLIER.get(entry.source, ())}
    return earlier | {english: entry for entry in entries for english in entry.english}


def every_note(entries: Sequence[Entry]) -> list[str]:
    """List the entries' notes to translators, and those that a workbook from an earlier release may show."""
    earlier = resource("assets", "earlier-notes.txt").read_text(encoding="utf-8").splitlines()
    return [*earlier, *(note for entry in entries for note in entry.notes)]


def earlier_translations(entries: Sequence[Entry]) -> EarlierTranslations:
    written = [entry for entry in entries if any(form.strip() for form in entry.forms)]
    live = {entry.source: entry for entry in written if not entry.obsolete}
    stand_ins = {source: entry for source, entry in live.items() if _is_reworded(entry)}
    for source in _BEFORE:
        if found := next(_under_earlier_wordings(source, live), None):
            stand_ins[source] = found
    return EarlierTranslations(stand_ins, {entry.source: entry for entry in written if entry.obsolete})


def _is_reworded(entry: Entry) -> bool:
    return {FUZZY, REWORDED} <= set(entry.flags)


def _under_earlier_wordings(source: str, live: Mapping[str, Entry]) -> Iterator[Entry]:
    """Yield translations of the earlier wordings, in their old entries or moved to a later one for review."""
    for entry in filter(None, map(live.get, wordings_of(source))):
        if FUZZY in entry.flags:
            yield from _as_it_was_written(entry, _BEFORE[source])
        is_sound = FUZZY not in entry.flags or _is_reworded(entry)
        if is_sound and entry.plural is None and (entry.source != source or FUZZY in entry.flags):
            yield entry


def _as_it_was_written(entry: Entry, wordings: Sequence[str]) -> Iterator[Entry]:
    """Yield the entry under its earlier English. Where a tool has dropped that, go by the placeholders."""
    for earlier in wordings:
        is_for_it = entry.previous == quoted("msgid", earlier) if entry.previous else _is_reworded(entry)
        allowed = phrases.placeholders(earlier)
        required = () if entry.previous else allowed
        text = entry.forms[0]
        if is_for_it and text.strip() and not any(phrases.faults(text, allowed, required)):
            yield replace(entry, source=earlier, plural=None, forms=entry.forms[:1])

"""Starting a catalog, and bringing one up to date with the templates."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from printables._support.problems import PrintablesError
from printables._translation import phrases
from printables._translation.catalog import (
    CHECKED_BY,
    SHEETS_HEADER,
    STATUS_HEADER,
    Catalog,
    listed_counts,
    usual_plural_forms,
)
from printables._translation.earlier_wordings import wordings_of
from printables._translation.language import Language, normal_tag
from printables._translation.messages import Message
from printables._translation.po import FUZZY, REWORDED, Entry, PoFile
from printables._translation.po_writing import quoted

_EARLIER_STATUS_HEADER = "X-Status-Before-Check"
_ALIKE = 0.7
_MOST_COMPARED = 1_000
_UNCHECKED_REMARKS = ("Model-translated", "Whoever checks it")  # at the head of our own files
_ADVICE = (
    "Type each translation between the quotes after msgstr, and leave msgid as it is.",
    "Keep every {placeholder} exactly as it is. <b>bold</b> and <i>italic</i> may move.",
    "A sheet prints in your language as soon as its own messages are done. Each says which sheets it is on.",
    "Check your work with: printables translate check THIS-FILE",
)


class Changes(NamedTuple):
    added: int
    to_review: int
    retired: int


def messages_for(catalog: Catalog, messages: Sequence[Message]) -> list[Message]:
    """Return the messages of its sheets, and any other that somebody has translated in it."""
    sheets = set(catalog.sheets)
    begun = {source for source, entry in catalog.entries.items() if any(entry.forms)}
    return [one for one in messages if not sheets or sheets.intersection(one.sheets) or one.source in begun]


def add_sheets(catalog: Catalog, sheets: Sequence[str]) -> None:
    if catalog.file and catalog.sheets:
        catalog.file.set_header(SHEETS_HEADER, ", ".join(dict.fromkeys([*catalog.sheets, *sheets])))


def new_file(language: Language, messages: Sequence[Message], sheets: Sequence[str] = ()) -> PoFile:
    head = Entry(comments=[f"Penny Drop in {language.english_name}.", *_ADVICE])
    file = PoFile(head, [])
    for name, value in {
        "Project-Id-Version": "Penny Drop Printables",
        "PO-Revision-Date": "YEAR-MO-DA HO:MI+ZONE",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": usual_plural_forms(language),
    }.items():
        file.set_header(name, value)
    if sheets:
        file.set_header(SHEETS_HEADER, ", ".join(sheets))
    return updated(Catalog(language, file), messages)[0]


def updated(catalog: Catalog, messages: Sequence[Message]) -> tuple[PoFile, Changes]:
    """Bring a file up to date. Each translation stays, is offered for review, or is kept at the end."""
    if catalog.file is None:
        raise PrintablesError(f"{catalog.language.tag} has no translation file to update.")
    predecessors = _Predecessors(catalog.file, messages)
    entries = []
    added = 0
    to_review = 0
    for message in messages_for(catalog, messages):
        old = predecessors.take(message)
        entry = _carried_over(old or Entry(message.source, message.plural), message, catalog)
        entries.append(entry)
        if old is None:
            added += 1
        elif FUZZY in entry.flags and FUZZY not in old.flags:
            to_review += 1
    left_over = predecessors.left_over()
    file = PoFile(replace(catalog.file.head), _with_retired(entries, left_over))
    if normal_tag(file.header("Language")) != catalog.language.tag:
        file.set_header("Language", catalog.language.tag.replace("-", "_"))
    file.set_header("Plural-Forms", catalog.plural_forms)
    return file, Changes(added, to_review, retired=sum(not entry.obsolete for entry in left_over))


class _Predecessors:
    """Finds the entry of a file that each message carries on from."""

    def __init__(self, file: PoFile, messages: Sequence[Message]) -> None:
        self._entries = file.entries
        self._taken: set[int] = set()  # by identity, since two entries may be alike
        # Retired entries come back when their English does; live ones win.
        by_precedence = sorted(file.entries, key=lambda entry: (not entry.obsolete, any(entry.forms)))
        self._by_source = {entry.source: entry for entry in by_precedence if entry.context is None}
        claimed = {wording for message in messages for wording in wordings_of(message.source)}
        unclaimed = [entry for entry in self._by_source.values() if entry.source not in claimed]
        self._orphans = [entry.source for entry in unclaimed if any(entry.forms)][:_MOST_COMPARED]

    def take(self, message: Message) -> Entry | None:
        old = self._under_a_wording(message) or self._most_alike(message)
        superseded = self._by_source.get(message.source)
        if old and superseded and superseded is not old:
            old.comments += [comment for comment in superseded.comments if comment not in old.comments]
        self._taken.update(id(entry) for entry in (old, superseded) if entry)
        return old

    def left_over(self) -> list[Entry]:
        """Return the entries that no message took, and that have somebody's work in them."""
        untaken = [entry for entry in self._entries if id(entry) not in self._taken]
        return [entry for entry in untaken if any(entry.forms) or entry.comments]

    def _under_a_wording(self, message: Message) -> Entry | None:
        found = [
            self._by_source[wording] for wording in wordings_of(message.source) if wording in self._by_source
        ]
        translated = [entry for entry in found if any(entry.forms)]
        return next(iter(translated or found), None)

    def _most_alike(self, message: Message) -> Entry | None:
        if not message.templates:
            return None
        near = get_close_matches(message.source, self._orphans, 1, _ALIKE)
        return self._by_source[near[0]] if near else None


def _with_retired(entries: Sequence[Entry], left_over: Sequence[Entry]) -> list[Entry]:
    kept = {entry.key: entry for entry in entries}
    for entry in left_over:
        if entry.key in kept:  # gettext allows no second entry with the same English, even a retired one
            kept[entry.key].comments += [*entry.comments, *map(_as_comment, entry.forms)]
        else:
            comments = list(entry.comments)
            kept[entry.key] = replace(entry, obsolete=True, notes=[], references=[], comments=comments)
    return list(kept.values())


def _as_comment(form: str) -> str:
    return f"Earlier: {' '.join(form.split())}"


def with_rewordings(
    english: Catalog, messages: Sequence[Message], wordings: Mapping[str, list[str]]
) -> PoFile:
    """Return the shop's en.po with these wordings. It has only the sentences that differ from ours."""
    file = english.file or new_file(english.language, [])
    if not english.file:
        file.head.comments = [
            "The shop's own English: msgid is the usual sentence, and msgstr is the shop's."
        ]
    entries = {entry.key: entry for entry in file.entries}
    in_use = {message.source for message in messages}
    for message in (message for message in messages if message.source in wordings):
        for earlier in set(wordings_of(message.source)) - in_use:
            entries.pop((None, earlier), None)  # it would stand in again, if this one is emptied
        old = entries.get((None, message.source))
        entry = Entry(message.source, message.plural, comments=old.comments if old else [])
        entry.settle(wordings[message.source])
        if any(entry.rewording):
            entries[entry.key] = entry
        else:
            entries.pop(entry.key, None)
    return PoFile(replace(file.head), list(entries.values()))


def based_on(
    parent: Catalog, language: Language, messages: Sequence[Message], sheets: Sequence[str] = ()
) -> PoFile:
    """Copy a translation, to correct it or to make a regional version from."""
    file = updated(parent, messages)[0]
    file.set_header("Language", language.tag.replace("-", "_"))
    if not sheets:
        return file
    wanted = {message.source for message in messages if set(sheets).intersection(message.sheets)}
    file.entries = [entry for entry in file.entries if entry.source in wanted]
    file.set_header(SHEETS_HEADER, ", ".join(sheets))
    return updated(Catalog(language, file), messages)[0]


def mark_as_checked(file: PoFile, reviewer: str) -> None:
    status = file.header(STATUS_HEADER)
    if status and not status.startswith(CHECKED_BY):
        file.set_header(_EARLIER_STATUS_HEADER, status)
    file.set_header(STATUS_HEADER, CHECKED_BY + reviewer)
    file.set_header("Last-Translator", reviewer)
    file.head.comments = [line for line in file.head.comments if not line.startswith(_UNCHECKED_REMARKS)]


def remove_checked_mark(file: PoFile) -> None:
    """Give the file the status that it had before it was marked, such as model-translated."""
    file.set_header(STATUS_HEADER, file.header(_EARLIER_STATUS_HEADER))
    file.set_header("Last-Translator", "")


def _carried_over(old: Entry, message: Message, catalog: Catalog) -> Entry:
    entry = Entry(message.source, message.plural, None, list(old.forms), list(old.comments), message.notes)
    entry.references = list(message.templates)
    entry.previous = old.previous
    is_same = old.our_english == entry.our_english
    if message.shop_english is not None:
        entry.shop_english = message.shop_english
    elif is_same:  # away from the shop's folder, the file keeps the English that the shop gave it
        entry.shop_english = old.shop_english
    is_still_reworded = is_same and FUZZY in old.flags
    entry.flags = [flag for flag in old.flags if flag != REWORDED or is_still_reworded]
    if is_same and entry.english != old.english and any(old.forms) and FUZZY not in old.flags:
        entry.flags = [FUZZY, REWORDED, *entry.flags]
        entry.previous = quoted("msgid", old.english[0])
    if (old.source, old.plural) != (message.source, message.plural) and any(old.forms):
        entry.flags = list(dict.fromkeys([FUZZY, *(flag for flag in old.flags if flag != REWORDED)]))
        entry.flags += [REWORDED] if catalog.stand_in(message.source) else []
        entry.previous = old.previous or quoted("msgid", old.source)
    if message.plural is None:
        entry.comments += [_as_comment(form) for form in entry.forms[1:] if form]
        entry.forms = entry.forms[:1] or [""]
    else:
        entry.forms += [""] * (len(catalog.counts_by_form) - len(entry.forms))
        for form, counts in enumerate(catalog.counts_by_form):
            entry.notes.append(
                f"Form {form} is for {listed_counts(counts)}{'' if counts else ', and may be empty'}."
            )
    entry.flags = [flag for flag in entry.flags if flag != "python-brace-format"]
    placeholders = phrases.placeholders("".join(entry.english))
    if placeholders and placeholders.isdisjoint(message.fixed):
        entry.flags.append("python-brace-format")  # so that Poedit checks the placeholders too
    return entry

"""Starting a catalog, and bringing one up to date with the templates."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from printables._support.problems import PrintablesError
from printables._translation.catalog import (
    CHECKED_BY,
    STATUS_HEADER,
    Catalog,
    listed_counts,
    usual_plural_forms,
)
from printables._translation.language import Language
from printables._translation.messages import Message
from printables._translation.po import FUZZY, REWORDED, Entry, PoFile, quoted
from printables._translation.rewordings import EARLIER

_ALIKE = 0.7
_MOST_COMPARED = 1_000
_ADVICE = (
    "Type each translation between the quotes after msgstr, and leave msgid as it is.",
    "Keep every {placeholder} exactly as it is. <b>bold</b> and <i>italic</i> may move.",
    "You can translate just one sheet: each message says which sheets it is on.",
    "Check your work with: printables translate check THIS-FILE",
)


class Changes(NamedTuple):
    added: int
    to_review: int
    retired: int


def new_file(language: Language, messages: Sequence[Message]) -> PoFile:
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
    return updated(Catalog(language, file), messages)[0]


def updated(catalog: Catalog, messages: Sequence[Message]) -> tuple[PoFile, Changes]:
    """No work is lost: a translation stays, or is offered for review, or is kept at the end of the file."""
    if catalog.file is None:
        raise PrintablesError(f"{catalog.language.tag} has no translation file to update.")
    # Retired entries come back when their English does; live ones win.
    by_precedence = sorted(catalog.file.entries, key=lambda entry: (not entry.obsolete, any(entry.forms)))
    known = {entry.source: entry for entry in by_precedence if entry.context is None}
    wanted = {message.source for message in messages}
    reworded = {earlier for source in wanted for earlier in EARLIER.get(source, ())}
    orphans = {
        source: entry
        for source, entry in known.items()
        if source not in wanted | reworded and any(entry.forms)
    }
    entries, reused, added, to_review = [], set(), 0, 0
    for message in messages:
        wordings = (message.source, *EARLIER.get(message.source, ()))
        found = [known[wording] for wording in wordings if wording in known]
        old = next((entry for entry in found if any(entry.forms)), next(iter(found), None))
        if (
            old is None
            and message.templates
            and (near := get_close_matches(message.source, list(orphans)[:_MOST_COMPARED], 1, _ALIKE))
        ):
            old = orphans[near[0]]
        entry = _carried_over(old or Entry(message.source, message.plural), message, catalog)
        added += old is None
        to_review += old is not None and FUZZY in entry.flags and FUZZY not in old.flags
        reused |= {id(old), id(known.get(message.source))}
        entries.append(entry)
    left = [
        entry
        for entry in catalog.file.entries
        if id(entry) not in reused and (any(entry.forms) or entry.comments)
    ]
    kept = {entry.key: entry for entry in entries}
    for entry in left:
        if entry.key in kept:  # gettext allows no second entry with the same English, even a retired one
            kept[entry.key].comments += [
                *entry.comments,
                *(f"Earlier: {' '.join(form.split())}" for form in entry.forms),
            ]
        else:
            kept[entry.key] = replace(
                entry, obsolete=True, notes=[], references=[], comments=list(entry.comments)
            )
    file = PoFile(replace(catalog.file.head), list(kept.values()))
    file.set_header("Language", catalog.file.header("Language") or catalog.language.tag.replace("-", "_"))
    file.set_header("Plural-Forms", catalog.plural_forms)
    return file, Changes(added, to_review, retired=sum(not entry.obsolete for entry in left))


def with_rewordings(
    english: Catalog, messages: Sequence[Message], wordings: Mapping[str, list[str]]
) -> PoFile:
    """A shop's en.po has only the sentences that differ from ours."""
    file = english.file or new_file(english.language, [])
    if not english.file:
        file.head.comments = [
            "The shop's own English: msgid is the usual sentence, and msgstr is the shop's."
        ]
    entries = {entry.key: entry for entry in file.entries}
    for message in (message for message in messages if message.source in wordings):
        old = entries.get((None, message.source))
        entry = Entry(message.source, message.plural, comments=old.comments if old else [])
        entry.settle(wordings[message.source])
        if any(entry.rewording):
            entries[entry.key] = entry
        else:
            entries.pop(entry.key, None)
    return PoFile(replace(file.head), list(entries.values()))


def based_on(parent: Catalog, language: Language, messages: Sequence[Message]) -> PoFile:
    """A copy to correct, or to make a regional version from."""
    file = updated(parent, messages)[0]
    file.set_header("Language", language.tag.replace("-", "_"))
    return file


def mark_as_checked(file: PoFile, reviewer: str) -> None:
    file.set_header(STATUS_HEADER, CHECKED_BY + reviewer)
    file.set_header("Last-Translator", reviewer)


def _carried_over(old: Entry, message: Message, catalog: Catalog) -> Entry:
    entry = Entry(message.source, message.plural, None, list(old.forms), list(old.comments), message.notes)
    entry.references, entry.flags, entry.previous = message.templates, list(old.flags), old.previous
    # Away from the shop's folder, the file keeps the English that the shop gave it.
    is_same = old.our_english == entry.our_english
    entry.shop_english = old.shop_english * is_same if message.shop_english is None else message.shop_english
    entry.flags = [flag for flag in entry.flags if flag != REWORDED or (is_same and FUZZY in old.flags)]
    if is_same and entry.english != old.english and any(old.forms) and FUZZY not in old.flags:
        entry.flags, entry.previous = [FUZZY, REWORDED, *entry.flags], quoted("msgid", old.english[0])
    if (old.source, old.plural) != (message.source, message.plural) and any(old.forms):
        entry.flags = list(dict.fromkeys([FUZZY, *old.flags]))
        entry.previous = old.previous or quoted("msgid", old.source)
    if message.plural is None:
        entry.comments += [f"Earlier: {' '.join(form.split())}" for form in entry.forms[1:] if form]
        entry.forms = entry.forms[:1] or [""]
    else:
        entry.forms += [""] * (len(catalog.counts_by_form) - len(entry.forms))
        for form, counts in enumerate(catalog.counts_by_form):
            entry.notes.append(
                f"Form {form} is for {listed_counts(counts)}{'' if counts else ', and may be empty'}."
            )
    entry.flags = [flag for flag in entry.flags if flag != "python-brace-format"]
    if "{" in message.source and not message.fixed and message.plural is None:
        entry.flags.append("python-brace-format")  # so that Poedit checks the placeholders too
    return entry

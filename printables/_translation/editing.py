"""Starting a catalog, and bringing one up to date with the templates."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from printables._support.problems import PrintablesError
from printables._translation.catalog import Catalog, usual_plural_forms
from printables._translation.language import Language
from printables._translation.messages import Message
from printables._translation.po import FUZZY, Entry, PoFile, quoted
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
        if old is None and (
            near := get_close_matches(message.source, list(orphans)[:_MOST_COMPARED], 1, _ALIKE)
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


def _carried_over(old: Entry, message: Message, catalog: Catalog) -> Entry:
    entry = Entry(message.source, message.plural, None, list(old.forms), list(old.comments), message.notes)
    entry.references, entry.flags, entry.previous = message.templates, list(old.flags), old.previous
    if (old.source, old.plural) != (message.source, message.plural) and any(old.forms):
        entry.flags = list(dict.fromkeys([FUZZY, *old.flags]))
        entry.previous = old.previous or quoted("msgid", old.source)
    if message.plural is None:
        entry.comments += [f"Earlier: {' '.join(form.split())}" for form in entry.forms[1:] if form]
        entry.forms = entry.forms[:1] or [""]
    else:
        entry.forms += [""] * (len(catalog.counts_by_form) - len(entry.forms))
        for form, counts in enumerate(catalog.counts_by_form):
            examples = ", ".join(map(str, counts[:4])) or "fractions"
            entry.notes.append(f"Form {form} is for {examples}{' and so on' if counts[4:] else ''}.")
    if "{" in message.source and "python-brace-format" not in entry.flags and message.plural is None:
        entry.flags.append("python-brace-format")  # so that Poedit checks the placeholders too
    return entry

"""The columns for keeping guests together or apart. One may name a group, or each guest's partner."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from printables._guests.questions import Question
from printables._guests.reading.guards import unguarded
from printables._guests.reading.proposal import Proposal
from printables._guests.roster import RosterEntry, Standing
from printables._support.phrasing import named, phrase, quote
from printables._support.problems import Problem, Warn

_ALIKE = 0.8
_MOST_MISSPELT = 200  # with more values that are nobody's name, the column is not one of partners


def with_groups(
    entries: list[RosterEntry], proposal: Proposal, note: Warn, ask: Callable[[Question], None]
) -> list[RosterEntry]:
    for keyword, column in (("together", proposal.mapping.together), ("apart", proposal.mapping.apart)):
        if column is None:
            continue
        groups = [unguarded(getattr(entry.guest, keyword)) for entry in entries]
        seated = [number for number, entry in enumerate(entries) if entry.standing is Standing.IN]
        partners, misspelt = _partners(entries, groups)
        if partners and 2 * len(partners) >= len({group.casefold() for group in groups if group}):
            strangers = [groups[n] for n in seated if groups[n] and groups[n].casefold() not in partners]
            if strangers:
                names = named(list(dict.fromkeys(strangers)))
                note(Problem(phrase("These partners were not found in the list: {names}", names=names)))
            for value in dict.fromkeys(groups[n] for n in seated if groups[n].casefold() in misspelt):
                ask(_is_it_them(value, entries[partners[value.casefold()]].guest.name))
            groups = _linked(groups, partners)
        entries = [_in_group(entry, keyword, group) for entry, group in zip(entries, groups, strict=True)]
        sizes = Counter(groups[number].casefold() for number in seated if groups[number])
        if max(sizes.values(), default=0) < 2:
            title = proposal.headed.name_of([column])
            note(Problem(phrase("Column {column} keeps nobody together or apart.", column=title)))
    return entries


def _is_it_them(written: str, name: str) -> Question:
    text = phrase(
        "Nobody is called {written}, so we take that for {name}. If that is wrong, correct the list.",
        written=quote(written),
        name=quote(name),
    )
    return Question("list", text)


def _partners(entries: Sequence[RosterEntry], groups: Sequence[str]) -> tuple[dict[str, int], set[str]]:
    """Find the values that name just one guest, with that guest's place. Also return the misspelt ones."""
    called = defaultdict(list)
    for number, entry in enumerate(entries):
        called[entry.guest.name.casefold()].append(number)
    values = {group.casefold() for group in groups if group}
    meant = {value: value for value in values.intersection(called)}
    strangers = values.difference(called)
    for value in strangers if len(strangers) <= _MOST_MISSPELT else ():
        candidates = [name for name in called if name[0] == value[0] or name[-3:] == value[-3:]]
        for name in get_close_matches(value, candidates, 1, _ALIKE):
            meant[value] = name
    partners = {}
    for value, name in meant.items():
        found = [n for n in called[name] if entries[n].standing is Standing.IN] or called[name][:1]
        if len(found) == 1:
            partners[value] = found[0]
    return partners, strangers.intersection(partners)


def _linked(groups: Sequence[str], partners: dict[str, int]) -> list[str]:
    """Give one value to all who name each other, or are named."""
    groups = list(groups)
    leads_to: dict[str, str] = {}

    def end_of(value: str) -> str:
        path = []
        while value.casefold() in leads_to:
            path.append(value.casefold())
            value = leads_to[value.casefold()]
        leads_to.update(dict.fromkeys(path, value))
        return value

    for value in filter(None, list(groups)):
        partner = partners.get(value.casefold())
        if partner is None:
            continue
        groups[partner] = groups[partner] or value
        own = end_of(value)
        theirs = end_of(groups[partner])
        if own.casefold() != theirs.casefold():
            leads_to[own.casefold()] = theirs
    return [end_of(value) for value in groups]


def _in_group(entry: RosterEntry, keyword: str, group: str) -> RosterEntry:
    guest = (
        replace(entry.guest, together=group) if keyword == "together" else replace(entry.guest, apart=group)
    )
    return entry._replace(guest=guest)

"""The columns for keeping guests together or apart. One may name a group, or each guest's partner."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from printables._guests.reading.guards import unguarded
from printables._guests.reading.proposal import Proposal
from printables._guests.roster import RosterEntry, Standing
from printables._support.phrasing import named, phrase
from printables._support.problems import Problem, Warn


def with_groups(entries: list[RosterEntry], proposal: Proposal, note: Warn) -> list[RosterEntry]:
    for wish, column in (("together", proposal.mapping.together), ("apart", proposal.mapping.apart)):
        if column is None:
            continue
        groups = [unguarded(getattr(entry.guest, wish)) for entry in entries]
        seated = [number for number, entry in enumerate(entries) if entry.standing is Standing.IN]
        partners = _partners(entries, groups)
        if partners and 2 * len(partners) >= len({group.casefold() for group in groups if group}):
            strangers = [groups[n] for n in seated if groups[n] and groups[n].casefold() not in partners]
            if strangers:
                names = named(list(dict.fromkeys(strangers)))
                note(Problem(phrase("These partners were not found in the list: {names}", names=names)))
            groups = _linked(groups, partners)
        entries = [_with_wish(entry, wish, group) for entry, group in zip(entries, groups, strict=True)]
        sizes = Counter(groups[number].casefold() for number in seated if groups[number])
        if max(sizes.values(), default=0) < 2:
            title = proposal.headed.name_of([column])
            note(Problem(phrase("Column {column} keeps nobody together or apart.", column=title)))
    return entries


def _partners(entries: Sequence[RosterEntry], groups: Sequence[str]) -> dict[str, int]:
    """The values that are the name of just one guest, with that guest's place in the list."""
    called = defaultdict(list)
    for number, entry in enumerate(entries):
        called[entry.guest.name.casefold()].append(number)
    values = {group.casefold() for group in groups if group}
    partners = {}
    for value in values.intersection(called):
        found = [n for n in called[value] if entries[n].standing is Standing.IN] or called[value][:1]
        if len(found) == 1:
            partners[value] = found[0]
    return partners


def _linked(groups: Sequence[str], partners: dict[str, int]) -> list[str]:
    """One value for all who name each other, or are named."""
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


def _with_wish(entry: RosterEntry, wish: str, group: str) -> RosterEntry:
    guest = replace(entry.guest, together=group) if wish == "together" else replace(entry.guest, apart=group)
    return entry._replace(guest=guest)

"""The columns for keeping guests together or apart. One may name a group, or each guest's partner."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from printables._guests.reading.columns import Columns
from printables._guests.roster import RosterEntry
from printables._support.phrasing import named, phrase, some_quoted
from printables._support.problems import Problem, Warn


def with_groups(entries: list[RosterEntry], columns: Columns, note: Warn) -> list[RosterEntry]:
    for wish, column in (("together", columns.together), ("apart", columns.apart)):
        if column is None:
            continue
        where = f"{columns.headed.title_of(column)} of {columns.headed.grid.label}"
        groups: list[str] = [getattr(entry.guest, wish) for entry in entries]
        partners = _partners(entries, groups)
        if 2 * len(partners) >= len({group.casefold() for group in groups if group}) and partners:
            strangers = [
                group
                for entry, group in zip(entries, groups, strict=True)
                if group and entry.is_seated and group.casefold() not in partners
            ]
            if strangers:
                strangers = list(dict.fromkeys(strangers))
                text = f"{where} names partners, but no one guest is called {some_quoted(strangers, 10)}."
                short = phrase("These partners were not found in the list: {names}", names=named(strangers))
                note(Problem(short.instead_of(text)))
            groups = _linked(groups, partners)
            entries = [_with_wish(entry, wish, group) for entry, group in zip(entries, groups, strict=True)]
        seated = Counter(
            group.casefold() for entry, group in zip(entries, groups, strict=True) if entry.is_seated
        )
        if not any(size > 1 for group, size in seated.items() if group):
            text = f"{where} keeps nobody {wish}: no two guests share a value there, or name each other."
            title = columns.headed.name_of([column])
            short = phrase("Column {column} keeps nobody together or apart.", column=title)
            note(Problem(short.instead_of(text)))
    return entries


def _partners(entries: Sequence[RosterEntry], groups: Sequence[str]) -> dict[str, int]:
    """The values that are the name of just one guest, with that guest's place in the list."""
    called = defaultdict(list)
    for number, entry in enumerate(entries):
        called[entry.guest.name.casefold()].append(number)
    values = {group.casefold() for group in groups if group}
    partners = {}
    for value in values.intersection(called):
        found = [number for number in called[value] if entries[number].is_seated] or called[value][:1]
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
    return replace(entry, guest=guest)

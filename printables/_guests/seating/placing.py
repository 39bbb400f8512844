"""A first table for each party in one game, with tables as even as the list and the wishes allow."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush, heapreplace

from printables._guests.seating.mixing import Party


class Room:
    """Tables are numbered from 0. The first `listed` are the list's own, and fill up before the others."""

    def __init__(self, parties: Sequence[Party], fixed: Sequence[int | None], count: int, most: int) -> None:
        self._parties, self._most = parties, most
        self._listed = len(set(fixed) - {None})
        self.tables, self.sizes = [0] * len(parties), [0] * count
        self._apart = defaultdict[int, set[int]](set)
        for party, table in enumerate(fixed):
            if table is not None:
                self._sit(party, table)

    def place(self, order: Sequence[int], tightly: bool) -> bool:
        """Whether all found room. Parties with a wish go first, and the rest fill the tables in order."""
        parties = self._parties
        single = Party()
        wishing = [party for party in order if parties[party] != single]
        wishing.sort(key=lambda party: (-parties[party].size, sorted(parties[party].apart)))
        if not self._place_wishing(wishing, -1 if tightly else 1):
            return False
        others = [party for party in order if parties[party] == single]
        for party, table in zip(others, sorted(self._free_seats(len(others))), strict=True):
            self._sit(party, table)
        return True

    def _place_wishing(self, order: Sequence[int], sign: int) -> bool:
        """Each takes the emptiest table that suits it, or with a negative sign the fullest."""
        queue, set_aside, last = [(sign * size, t) for t, size in enumerate(self.sizes)], list[int](), None
        heapify(queue)
        for number in order:
            party = self._parties[number]
            if party != last:  # a table that did not suit a party suits none like it
                for table in set_aside:
                    if self.sizes[table] < self._most:
                        heappush(queue, (sign * self.sizes[table], table))
                set_aside, last = [], party
            while queue and not self._suits(party, queue[0][1]):
                set_aside.append(heappop(queue)[1])
            if not queue:
                return False
            table = queue[0][1]
            self._sit(number, table)
            heapreplace(queue, (sign * self.sizes[table], table))
        return True

    def _suits(self, party: Party, table: int) -> bool:
        return self.sizes[table] + party.size <= self._most and party.apart.isdisjoint(self._apart[table])

    def _free_seats(self, wanted: int) -> Iterator[int]:
        queue = [(t >= self._listed, size, t) for t, size in enumerate(self.sizes) if size < self._most]
        heapify(queue)
        for _ in range(wanted):
            is_new, size, table = heappop(queue)
            yield table
            if size + 1 < self._most:
                heappush(queue, (is_new, size + 1, table))

    def _sit(self, party: int, table: int) -> None:
        self.tables[party] = table
        self.sizes[table] += self._parties[party].size
        if apart := self._parties[party].apart:
            self._apart[table] |= apart

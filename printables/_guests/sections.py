"""Lines such as "Table 2" or "Waiting list:", which say something of the names below them."""

import re
from collections.abc import Sequence

from printables._guests import cells
from printables._guests.attendance import absence
from printables._guests.roster import Roster
from printables._guests.vocabulary import NO, fold
from printables._support.phrasing import quote

_ADDRESS_AFTER_NAME = re.compile(r'"?(.+?)"? ?[<(][^\s@<>()]+@[^\s@<>()]+[>)]')
_REMARK_AFTER_NAME = re.compile(r"(.+?)(?: ?[(\[]([^()\[\]]+)[)\]]|(?: [-–—]|[,:]) (.+))")


def without_address(name: str) -> str:
    """Names copied from an email come as `Ada Moss <ada@example.org>`."""
    found = _ADDRESS_AFTER_NAME.fullmatch(name) if "@" in name and len(name) < 300 else None
    return found[1] if found else name


class Sections:
    def __init__(self, lone_cells: Sequence[str], roster: Roster) -> None:
        self._roster = roster
        # One "Table 1" alone is the title that Numbers gives everything.
        self._has_tables = len({cells.table_title(text) for text in lone_cells} - {None}) > 1
        self._table: str | None = None
        self._reason: str | None = None

    def starts_at(self, text: str, place: str) -> bool:
        table = cells.table_title(text)
        if text.endswith(":"):
            reason = absence(text) or ("declined" if fold(text) in NO else None)
        else:
            # A short word such as "Absent" may be what somebody is called.
            reason = absence(text) if len(text) > 7 else None
        is_comment = text.startswith(("# ", "## ", "// "))
        if not (table or reason or is_comment or text.endswith((":", "："))):
            return False
        if not (reason or (table and self._has_tables)):
            self._roster.skip(text, place)
        if table or reason or not is_comment:
            self._table, self._reason = table if self._has_tables else None, reason
        return True

    def add(self, name: str, place: str, table: str | None = None, reason: str | None = None) -> None:
        remarked = _REMARK_AFTER_NAME.fullmatch(name) if len(name) < 300 else None
        if remarked and (marked := absence(remarked[2] or remarked[3])):
            name, reason = remarked[1], marked
        elif remarked and not table and (table := cells.table_title(remarked[2] or remarked[3])):
            name = remarked[1]
        if reason := reason or self._reason:
            self._roster.leave_out(name, reason)
            return
        self._roster.add(name, place, table or self._table)
        if cells.is_data(name) or cells.has_contact_details(name):
            opening = f"Kept these in {self._roster.label}, though they may not be just names"
            self._roster.remark(opening, f"{quote(name)} ({place})")

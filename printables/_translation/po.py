"""A gettext PO file and its entries, with what the reader and the writer must spell alike."""

import re
from dataclasses import dataclass, field

UNESCAPED = {
    "n": "\n",
    "t": "\t",
    "r": "\r",
    '"': '"',
    "\\": "\\",
    "a": "\a",
    "b": "\b",
    "f": "\f",
    "v": "\v",
}
FUZZY = "fuzzy"
REWORDED = "reworded"  # beside fuzzy: only the English's wording has changed, so it prints meanwhile
# The file has this for that flag, since gettext's tools keep comments but drop flags that they do not know.
REWORDED_COMMENT = "The English was reworded. This translation prints until it is reviewed."
# Where a shop has its own English, that is the msgid, and ours follows this in the msgctxt.
IN_PLACE_OF = "In place of: "


@dataclass
class Entry:
    source: str = ""
    plural: str | None = None
    context: str | None = None
    forms: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # the translator's own
    notes: list[str] = field(default_factory=list)  # ours
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    previous: list[str] = field(default_factory=list)  # the English that a fuzzy entry was written for
    obsolete: bool = False
    line: int = 0  # of its first msgstr
    shop_english: tuple[str, ...] = ()  # what was translated, where that is not our `source` and `plural`

    @property
    def english(self) -> tuple[str, ...]:
        return self.shop_english or self.our_english

    @property
    def our_english(self) -> tuple[str, ...]:
        return (self.source,) if self.plural is None else (self.source, self.plural)

    @property
    def rewording(self) -> tuple[str, ...]:
        """Of an entry in a shop's en.po. Empty if it only repeats ours."""
        forms = tuple(form.strip() for form in self.forms)
        return () if forms == self.our_english else forms

    def settle(self, forms: list[str]) -> None:
        """Takes what a person has written or confirmed."""
        self.forms, self.previous = forms, []
        self.flags = [flag for flag in self.flags if flag not in (FUZZY, REWORDED)]

    def copy(self) -> "Entry":
        """One that shares no list with this."""
        twin = Entry(**vars(self))
        for name in ("forms", "comments", "notes", "references", "flags", "previous"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    @property
    def key(self) -> tuple[str | None, str]:
        return self.context, self.source


@dataclass
class PoFile:
    head: Entry
    entries: list[Entry]

    def copy(self) -> "PoFile":
        return PoFile(self.head.copy(), [entry.copy() for entry in self.entries])

    def header(self, name: str) -> str:
        found = self._header_line(name).search("".join(self.head.forms))
        return found[1].strip() if found else ""

    def set_header(self, name: str, value: str) -> None:
        text, line = "".join(self.head.forms), f"{name}: {value}"
        changed, count = self._header_line(name).subn(lambda _: line, text, count=1)
        self.head.forms = [changed if count else f"{text.rstrip()}\n{line}\n".lstrip()]

    @staticmethod
    def _header_line(name: str) -> re.Pattern[str]:
        return re.compile(rf"(?im)^[ \t]*{re.escape(name)}[ \t]*:(.*)$")

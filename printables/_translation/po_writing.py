"""Writing the gettext PO format."""

import re

from printables._translation.po import (
    FUZZY,
    IN_PLACE_OF,
    REWORDED,
    REWORDED_COMMENT,
    UNESCAPED,
    Entry,
    PoFile,
)

_ESCAPED = {ord(character): f"\\{letter}" for letter, character in UNESCAPED.items()}


def write_po(file: PoFile) -> bytes:
    """Always in UTF-8, and the header is made to say so."""
    file.set_header("Content-Type", "text/plain; charset=UTF-8")
    entries = [file.head, *sorted(file.entries, key=lambda entry: entry.obsolete)]
    return "\n".join(map(_written, entries)).encode("utf-8", "replace")


def quoted(keyword: str, text: str) -> list[str]:
    pieces = [f'"{piece.translate(_ESCAPED)}"' for piece in re.findall("[^\n]*\n|[^\n]+", text)] or ['""']
    return [f"{keyword} {pieces[0]}"] if len(pieces) == 1 else [f'{keyword} ""', *pieces]


def _written(entry: Entry) -> str:
    lines = [f"# {comment}".rstrip() for comment in entry.comments]
    lines += [f"# {REWORDED_COMMENT}"] if {FUZZY, REWORDED} <= set(entry.flags) else []
    flags = [flag for flag in dict.fromkeys(entry.flags) if flag != REWORDED]
    lines += [f"#. {note}" for note in entry.notes] + [f"#: {place}" for place in entry.references]
    lines += [f"#, {', '.join(flags)}"] if flags else []
    lines += [f"{'#~|' if entry.obsolete else '#|'} {line}" for line in entry.previous]
    context = IN_PLACE_OF + "\n".join(entry.our_english) if entry.shop_english else entry.context
    strings = quoted("msgctxt", context) if context is not None else []
    strings += quoted("msgid", entry.english[0])
    if entry.plural is None:
        strings += quoted("msgstr", "".join(entry.forms))
    else:
        strings += quoted("msgid_plural", entry.english[-1])
        strings += [
            line
            for index, form in enumerate(entry.forms or [""])
            for line in quoted(f"msgstr[{index}]", form)
        ]
    return "".join(
        f"{line}\n" for line in [*lines, *(f"#~ {line}" if entry.obsolete else line for line in strings)]
    )

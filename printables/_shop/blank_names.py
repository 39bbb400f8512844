"""Recognising the file name of a blank sheet, such as penny-drop-cards-a4-es.pdf."""

import re

from printables._engine.markup.sizes import SIZE
from printables._translation.language import normal_tag

_MARKS = re.compile(
    rf"(?P<giant>-giant)?(?:(?P<a4>-a4)|-(?P<size>{SIZE}))?(?P<large_print>-large-print)?"
    r"(?P<fillable>-fillable)?(?:-(?P<tag>[\w-]+))?\.pdf"
)


def marks_in(name: str, sheet: str) -> re.Match[str] | None:
    """Return what follows the sheet in a file's name, or None if we give no blank of that sheet this name."""
    start = f"penny-drop-{sheet}"
    marks = _MARKS.fullmatch(name, len(start)) if name.startswith(start) else None
    if marks and marks["tag"] and normal_tag(marks["tag"]) != marks["tag"]:
        return None
    return marks

"""Reading a TOML file, with errors that somebody who has never heard of TOML can act on."""

import re
import tomllib
from typing import Any

from printables._support.phrasing import quote
from printables._support.problems import Place, PrintablesError, Problem

FORMAT = 1
_DEEPEST_KEY = 50


def read_toml(text: str, label: str, in_any_case: bool = False) -> dict[str, Any]:
    """Return the file's tables, or refuse a `format` that we do not read."""
    text = with_plain_spaces(text)
    try:
        # The parser's time grows with the square of a dotted key's length.
        if re.search(rf"(?m)^(?![ \t]*#)(?:[^=.\n]*+\.){{{_DEEPEST_KEY}}}", text):
            raise RecursionError
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PrintablesError(_unreadable_line(error, text, label)) from None
    except (RecursionError, ValueError):
        raise PrintablesError(f"{label} has a value too long or too deeply nested. Remove it.") from None
    if in_any_case:
        tables = _in_small_letters(tables, label)
    version = tables.pop("format", FORMAT)
    if version not in (FORMAT, str(FORMAT)):
        raise PrintablesError(
            f"{label} says format = {quote(str(version))}, and this version reads format {FORMAT}. "
            "Install a newer Penny Drop Printables, or correct that line."
        )
    return tables


def line_of(key: str, text: str) -> int:
    """Find the line that sets a dotted key, or begins its heading. Return 0 if none does."""
    heading: list[str] = []
    for number, line in enumerate(text.lower().split("\n"), 1):
        written = re.split("[=#]", line)[0].strip()
        names = [name.strip("[]\"' ") for name in written.split(".")]
        if written.startswith("["):
            heading, names = names, []
        if written and ".".join([*heading, *names, ""]).startswith(f"{key.lower()}."):
            return number
    return 0


def _in_small_letters(table: dict[str, Any], label: str) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for name, value in table.items():
        if name.lower() in lowered:
            fault = f"{quote(name)} is there twice, with other capitals. Keep one."
            raise PrintablesError(Problem(fault, Place(label)))
        lowered[name.lower()] = _in_small_letters(value, label) if isinstance(value, dict) else value
    return lowered


def with_plain_spaces(text: str) -> str:
    """Replace the no-break spaces outside quotes, which come from web pages and word processors."""
    return re.sub("(?m)^[^\"'\n]+", lambda start: start[0].replace("\u00a0", " "), text)


def _unreadable_line(error: tomllib.TOMLDecodeError, text: str, label: str) -> Problem:
    lines = text.rstrip("\n").split("\n")
    position = re.search(r"at line (\d+)", str(error))  # before Python 3.14, only the message has it
    number = min(int(position[1]), len(lines)) if position else len(lines)
    line = lines[number - 1]
    if re.search("[“”‘’„]", line):  # TextEdit's doing
        remedy = 'It has curly quotes. Retype them as straight ones: "like this".'
    elif "\\" in line:  # a path pasted on Windows
        remedy = 'It has a backslash. Write paths with forward slashes, as in "C:/Shop/logo.png".'
    elif line.count('"') % 2:
        remedy = "One of its quotes is missing. A value has a straight quote at each end."
    else:
        remedy = 'A line is a [heading] or name = "value", with straight quotes, and none repeats another.'
    return Problem(f"cannot read {quote(line)}. {remedy}", Place(label, number))

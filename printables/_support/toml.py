"""Reading a TOML file, with errors that somebody who has never heard of TOML can act on."""

import re
import tomllib
from typing import Any

from printables._support.decoding import decode_text
from printables._support.problems import PrintablesError, quote

FORMAT = 1
_DEEPEST_KEY = 50

_CAUSES = (
    ("^[^=]*=\\s*[“”‘’„«]|[“”‘’»]\\s*$", 'It has curly quotes. Retype them as straight ones: "like this".'),
    (r"\\", 'It has a backslash. Write paths with forward slashes, as in "C:/Shop/logo.png".'),
    ('^[^"]*"[^"]*$', "A quote is not closed. End the value with a straight quote."),
    ("=\\s*[^\"'\\s]", 'Text needs straight quotes around it, as in name = "My shop".'),
)


def read_toml(data: bytes, label: str) -> dict[str, Any]:
    """The file's tables, once its `format` is known to be one that we read."""
    # A no-break space from a web page or a word processor is an ordinary space outside quotes.
    text = re.sub("(?m)^[^\"'\n]+", lambda start: start[0].replace("\u00a0", " "), decode_text(data, label))
    try:
        # The parser's time grows with the square of a dotted key's length.
        if re.search(rf"(?m)^(?![ \t]*#)(?:[^=.\n]*+\.){{{_DEEPEST_KEY}}}", text):
            raise RecursionError
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PrintablesError(_explain(str(error), text, label)) from None
    except (RecursionError, ValueError):
        raise PrintablesError(f"{label} has a value too long or too deeply nested. Remove it.") from None
    version = tables.pop("format", FORMAT)
    if version not in (FORMAT, str(FORMAT)):
        raise PrintablesError(
            f"{label} says format = {quote(str(version))}, and this version reads format {FORMAT}. "
            "Install a newer Penny Drop Printables, or correct that line."
        )
    return tables


def _explain(message: str, text: str, label: str) -> str:
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1][:500]
    if "overwrite" in message or "twice" in message:
        cause = "It repeats an earlier line. Keep one of the two."
    else:
        general = 'A line is either a [heading] or name = "value".'
        cause = next((cause for sign, cause in _CAUSES if re.search(sign, line)), general)
    return f"{label}, line {number}: cannot read {quote(line)}. {cause}"

"""Pieces that several messages share."""

from collections.abc import Sequence

from printables._support.problems import quote


def some(items: Sequence[str], most: int = 5) -> str:
    """The first few items as a list in a sentence, and how many more there are."""
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def some_quoted(texts: Sequence[str], most: int = 5) -> str:
    return some([*map(quote, texts[:most]), *texts[most:]], most)


def column_flag(value: str) -> str:
    """The flag as it has to be typed in a terminal."""
    if all(character.isalnum() or character in "+/" for character in value):
        return f"--column {value}"
    # Between double quotes, some shells take ! for a command.
    return f"--column '{value}'" if "!" in value and not value.endswith("!") else f'--column "{value}"'

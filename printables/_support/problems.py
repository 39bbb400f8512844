"""What the user is told when an input needs changing. Any other exception is a bug of ours."""

from collections.abc import Callable, Iterable, Sequence

Warn = Callable[[str], None]


class PrintablesError(Exception):
    """An input needs changing. The message names the place and the remedy."""

    def __init__(self, message: str, *, option: str | None = None, choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        # The flag at fault, without its dashes, and values for it that would settle the matter.
        self.option = option
        self.choices = tuple(choices)


class PrintablesWarning(UserWarning):
    """The PDF was made, but something in it deserves a look."""


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """The end of a message about a wrong name: the nearest valid one, then all of them."""
    from difflib import get_close_matches

    choices = sorted(valid)
    nearest = get_close_matches(wrong.lower()[:100], choices, n=1)
    guess = f'Did you mean "{nearest[0]}"? ' if nearest else ""
    return f"{guess}The choices are: {', '.join(choices) or 'none'}."


def quote(text: str, most: int = 60) -> str:
    """A user's text, on one line and short enough for a message."""
    flat = " ".join(text[: most * 4].split())
    shown = "".join(
        "?" if ord(c) < 32 or 127 <= ord(c) < 160 or "\ud800" <= c <= "\udfff" else c for c in flat
    )
    return f'"{shown}"' if len(shown) <= most else f'"{shown[: most - 1]}…"'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"

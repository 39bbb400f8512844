"""Pieces of the sentences that users read."""

from collections.abc import Iterable, Mapping, Sequence


def translatable(english: str) -> str:
    """Marks words that the page shows, for the translators' file. They must be one plain string."""
    return english


class Phrase(str):
    """A text that the maker can say in the host's language, from `english` and `values`."""

    english: str
    values: Mapping[str, object]
    is_for_english_too: bool = False

    def instead_of(self, fuller: str, even_in_english: bool = False) -> "Phrase":
        """Everywhere else, the text is `fuller`. An English maker has that too, unless told."""
        both = Phrase(fuller)
        both.english = self.english
        both.values = self.values
        both.is_for_english_too = even_in_english
        return both


def phrase(english: str, /, **values: object) -> Phrase:
    """Like `translatable`, with {placeholders}. Their values must be in no language: see `named`."""
    made = Phrase(english.format(**values))
    made.english = english
    made.values = values
    return made


def named(texts: Sequence[str], most: int = 10) -> str:
    """A list for a phrase."""
    return ", ".join([*map(quote, texts[:most]), *(["…"] if texts[most:] else [])])


def option_name(keyword: str) -> str:
    """As the command and the page spell it."""
    return keyword.replace("_", "-")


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


def some(items: Sequence[str], most: int = 5) -> str:
    """The first few items as a list in a sentence, and how many more there are."""
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def some_quoted(texts: Sequence[str], most: int = 5) -> str:
    return some([*map(quote, texts[:most]), *texts[most:]], most)

"""Which columns of a table hold the names, where the host has not said."""

from collections.abc import Sequence

from printables._guests.reading import cells
from printables._guests.reading.headed_grid import HeadedGrid
from printables._guests.reading.headings import NAME_PARTS, NAME_WORDS, Certainty, Topic
from printables._guests.reading.options import EVERY_CELL, WHOLE_LINES
from printables._guests.reading.words import WORDS, fold, terms_in
from printables._support import host_phrases
from printables._support.phrasing import named, phrase, quote, some_quoted
from printables._support.problems import Choice, Kind, PrintablesError, Problem, Warn

_ANOTHER_COLUMN = Choice("column", effect="chooses another")


def find_name_columns(headed: HeadedGrid, note: Warn) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The columns to join, and those to join in a row where these are empty."""
    with_names = [column for column in headed.filled if cells.holds_names(headed.body, column)]
    unheaded = [c for c in with_names if headed.headings[c].topic is Topic.UNKNOWN]
    about_names = {column: heading for column, heading in headed.headings.items() if heading.certainty}
    label = headed.grid.label
    if not about_names:
        likely = [column for column in unheaded if _is_varied(headed, column)]
        if len(likely) != 1:
            raise _question(headed, likely or with_names or headed.filled)
        note(_took(headed, likely))
        return (likely[0],), ()
    if headed.body and about_names.keys().isdisjoint(headed.filled) and not with_names:
        fault = f"There are no names in {label}. Add them in {headed.describe([min(about_names)])}."
        raise PrintablesError(host_phrases.NO_NAMES.instead_of(fault), option="names")
    # "Guests" may head a count, and "Name" a column that nobody filled in.
    usable = {
        column: heading
        for column, heading in about_names.items()
        if column in with_names or (column in headed.filled and heading.certainty is Certainty.NAME)
    }
    certainties = [heading.certainty for heading in usable.values() if heading.topic is not Topic.MIDDLE_NAME]
    if not certainties:
        raise _question(headed, with_names or headed.filled)
    certainty = max(certainties)
    surest = [column for column, heading in usable.items() if heading.certainty >= certainty]
    by_topic: dict[Topic, int] = {}
    for column in surest:
        first = by_topic.setdefault(usable[column].topic, column)
        if any(row.cell(column) not in ("", row.cell(first)) for row in headed.body):
            raise _question(headed, surest)
    if Topic.NAME not in by_topic:  # "Legal first name" is only a mention, but it completes "Last name"
        halves = (Topic.FIRST_NAME, Topic.LAST_NAME)
        mentioned = {heading.topic: column for column, heading in usable.items() if heading.topic in halves}
        by_topic = mentioned | by_topic
    columns, fallback = _assemble(by_topic, headed)
    if Topic.NAME in by_topic and (rivals := _rivals(headed, columns, fallback, with_names)):
        raise _question(headed, [*rivals, *columns])
    is_doubtful = (
        certainty is Certainty.MENTIONS_NAME
        or set(by_topic) == {Topic.LAST_NAME}
        or (certainty is Certainty.PERSON and unheaded)
    )
    if is_doubtful:
        note(_took(headed, columns))
    return columns, fallback


def _rivals(
    headed: HeadedGrid, chosen: Sequence[int], parts: Sequence[int], with_names: list[int]
) -> list[int]:
    """Other people's names beside a bare "Name", which in a shop's export is the product's."""
    terms = {column: set(terms_in(headed.heading(column))) for column in with_names}
    if len(chosen) > 1 or WORDS["person"].intersection(terms_in(headed.heading(chosen[0]))):
        return []
    buyers = [column for column, own in terms.items() if own & WORDS["buyer"] and own & NAME_WORDS]
    rivals = list(parts) or buyers
    rows = [
        row
        for row in headed.body[: cells.SAMPLE_ROWS]
        if rivals and row.cell(rivals[0]) and row.cell(chosen[0])
    ]
    differing = [
        row for row in rows if not any(fold(row.cell(c)) in fold(row.cell(chosen[0])) for c in rivals)
    ]
    return rivals if 2 * len(differing) > len(rows) else []


def _took(headed: HeadedGrid, columns: Sequence[int]) -> Problem:
    text = f"Took the names in {headed.grid.label} from {headed.describe(columns)}."
    short = phrase("The names were taken from column {column}.", column=headed.name_of(columns))
    return Problem(short.instead_of(text), choices=[_ANOTHER_COLUMN])


def _is_varied(headed: HeadedGrid, column: int) -> bool:
    """Whether a column could be names, unlike a meal choice or a few remarks in small letters."""
    values = cells.sample(headed.body, column)
    remarks = 2 * len(values) <= len(headed.body[: cells.SAMPLE_ROWS]) and all(map(str.islower, values))
    return not remarks and (len(values) < 8 or 3 * len(set(values)) > len(values))


def _assemble(by_topic: dict[Topic, int], headed: HeadedGrid) -> tuple[tuple[int, ...], tuple[int, ...]]:
    parts = dict(by_topic)
    whole = parts.pop(Topic.NAME, None)
    missing = [topic for topic in (Topic.FIRST_NAME, Topic.LAST_NAME) if topic not in parts]
    if whole is not None and len(missing) == 1:
        # Beside "Vorname", "Name" is the last name, unless it has the first name in it.
        other = parts[Topic.LAST_NAME if missing == [Topic.FIRST_NAME] else Topic.FIRST_NAME]
        pairs = [(fold(row.cell(other)), fold(row.cell(whole))) for row in headed.body[: cells.SAMPLE_ROWS]]
        repeats = [f" {part} " in f" {name} " for part, name in pairs if part and name]
        if 2 * sum(repeats) <= len(repeats):
            parts[missing[0]], whole = whole, None
    columns = tuple(parts[topic] for topic in NAME_PARTS if topic in parts)
    if columns and fold(headed.heading(columns[-1])) in WORDS["last_name_goes_first"]:
        columns = columns[::-1]
    return (columns, ()) if whole is None else ((whole,), columns)


def _question(headed: HeadedGrid, candidates: Sequence[int]) -> PrintablesError:
    """Each choice is shown by what it would make of one row."""
    grid, shown = headed.grid, candidates[:8]
    if not shown:
        fault = (
            f"There are no names in {grid.label}, only the headings {some_quoted(grid.rows[-1].filled)}. "
            "Add the guests below them."
        )
        return PrintablesError(host_phrases.NO_NAMES.instead_of(fault), option="names")
    row = max(headed.body[: cells.SAMPLE_ROWS], key=lambda row: sum(bool(row.cell(c)) for c in shown))
    texts = {str(column + 1): row.cell(column) for column in shown}
    ways = {number: quote(text, 30) for number, text in texts.items()}
    if len(shown) > 1:
        one, other, *_ = texts
        ways[f"{one}+{other}"] = quote(f"{texts[one]} {texts[other]}", 40)
        ways[f"{other}+{one}"] = quote(f"{texts[other]} {texts[one]}", 40)
        several = [text for text in texts.values() if text]
        ways["/".join(texts) if headed.header else EVERY_CELL] = phrase(
            "{names} as separate guests", names=named(several, 3)
        )
    if not headed.header and len(shown) == 2:  # each has a whole name, or else half of one
        sample = [text for column in shown for text in cells.sample(headed.body, column)]
        are_whole = all(" " in text for text in sample)
        for way in [f"{one}+{other}", f"{other}+{one}"] if are_whole else [other]:
            del ways[way]
    if not headed.header and grid.separator in (",", ";"):
        ways[WHOLE_LINES] = phrase(
            "{name} as one guest", name=quote(f"{grid.separator} ".join(row.filled), 40)
        )
    text = (
        f"Cannot tell which column of {grid.label} holds the guests' names. It has {headed.describe(shown)}."
    )
    choices = [Choice("column", grid.sheet_prefix + way, f"gives {what}", what) for way, what in ways.items()]
    question = phrase("Which of these is a guest’s name?").instead_of(text)
    return PrintablesError(Problem(question, option="column", choices=choices, kind=Kind.WHICH_COLUMN))

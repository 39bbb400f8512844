"""Which row, if any, holds the column headings."""

from collections.abc import Sequence

from printables._guests import cells
from printables._guests.grid import Row
from printables._guests.headings import Certainty, Role, classify
from printables._guests.vocabulary import HEADING_OR_NAME, NAME, fold

SEARCHED_ROWS = 30
SEARCHED_COLUMNS = 300


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row of headings. Titles may stand above it."""
    named = find_name_header(rows)
    return named if named is not None else _other_header(rows)


def find_name_header(rows: Sequence[Row]) -> int | None:
    best: tuple[int, int, Certainty] | None = None
    found = None
    for index in range(min(len(rows), SEARCHED_ROWS)):
        strength = _strength(rows, index)
        if strength and (best is None or strength > best):
            best, found = strength, index
    if found is not None and len(rows[found].filled) == 1:
        # "Guests" above "Buyer, Email" is a title.
        below = _other_header(rows[found + 1 :]) if best and best[2] < Certainty.NAME else None
        return found if below is None else None
    return found


def known_headings(row: Row) -> int:
    return sum(classify(cell).role is not Role.UNKNOWN for cell in row.filled[:SEARCHED_COLUMNS])


def is_plainly_header(row: Row) -> bool:
    headings = row.filled[:SEARCHED_COLUMNS]
    return known_headings(row) > 1 or any(
        classify(text).is_name and fold(text) not in HEADING_OR_NAME for text in headings
    )


def may_be_heading_or_guest(column: Sequence[str]) -> bool:
    """Whether the top of a one-column list is a word such as "Nome", with nothing to set it apart."""
    top, *others = column[:3]
    set_apart = top.endswith(":") or (top.isupper() and not any(map(str.isupper, others)))
    return fold(top) in HEADING_OR_NAME and not set_apart


def _strength(rows: Sequence[Row], index: int) -> tuple[int, int, Certainty] | None:
    row, below = rows[index], rows[index + 1 : index + 1 + cells.SAMPLE_ROWS]
    headings = [classify(cell) for cell in row.cells[:SEARCHED_COLUMNS]]
    certainty = max(heading.certainty for heading in headings)
    if not certainty:
        return None
    column = [heading.certainty for heading in headings].index(certainty)
    known = sum(heading.role is not Role.UNKNOWN for heading in headings)
    filled = row.filled
    strength = (known, len(filled), certainty)
    could_be_guest = may_be_heading_or_guest([other.cell(column) for other in (row, *below[:2])])
    if certainty is Certainty.NAME and not could_be_guest:
        # Further down a table, a cell that says "Name" is a form's placeholder.
        return None if index and any(map(cells.is_address, filled)) else strength
    if any(map(cells.is_data, filled)) or (below and not cells.holds_names(below, column) and known == 1):
        return None
    if len(filled) == 1:
        # "Nom Chen" only happens to have a word for "name" in it.
        terms = fold(filled[0]).split()
        could_be_guest |= certainty is Certainty.MENTIONS_NAME and len(terms) == 2 and terms[1] not in NAME
        return strength if index == 0 and not could_be_guest else None
    if known > 1 and not any(known_headings(above) > known for above in rows[:index]):
        return strength
    # "Ada, Guest" is a guest and her role when the word comes again, or a like row is above it.
    comes_again = any(other.cell(column) == row.cell(column) and other.cells != row.cells for other in below)
    return (
        None if comes_again or any(len(above.filled) >= len(filled) for above in rows[:index]) else strength
    )


def _other_header(rows: Sequence[Row]) -> int | None:
    """The first full row, if it has known headings or words above numbers."""
    top = rows[:SEARCHED_ROWS]
    widths = sorted(len(row.filled) for row in top)
    for index, row in enumerate(top):
        filled = row.filled
        if len(filled) < max(2, widths[len(widths) // 2]):
            continue
        below = rows[index + 1 : index + 1 + cells.SAMPLE_ROWS]
        if not below or any(map(cells.is_data, filled)):
            return None
        columns = [column for column, cell in enumerate(row.cells[:SEARCHED_COLUMNS]) if cell]
        return index if any(_heads(row.cell(c), cells.sample(below, c)) for c in columns) else None
    return None


def _heads(text: str, values: list[str]) -> bool:
    if not values or text in values or not (cells.could_be_name(text) or text == "#"):
        return False
    role, terms = classify(text).role, fold(text).split()
    if role is Role.UNKNOWN or any(map(str.isdigit, text)):
        return len(values) > 1 and all(map(cells.is_data, values))
    # "Host" or "late dinner date" may be a remark on the first guest, unless other things stand below it.
    plainly_heading = "name" in terms or (len(terms) == 1 and role is not Role.DECOY)
    return plainly_heading or not any(map(cells.could_be_name, values))

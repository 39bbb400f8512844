"""Which sheet of a workbook holds the guests."""

from collections.abc import Sequence
from dataclasses import replace

from printables._guests.reading import cells
from printables._guests.reading.grid import Grid, filled_columns
from printables._guests.reading.headed_grid import header_with
from printables._guests.reading.headings import find_name_header, known_headings
from printables._guests.reading.name_doubts import doubt_about
from printables._guests.reading.text_grid import text_grid
from printables._guests.reading.workbook import Worksheet
from printables._support.phrasing import quote, some_quoted
from printables._support.problems import Choice, Kind, PrintablesError, Problem


def likely_sheets(sheets: Sequence[Worksheet], label: str, column: str) -> tuple[list[Worksheet], str]:
    """Return the sheets that may be meant, and what is left of --column without a leading `Sheet!`."""
    for sheet in sorted(sheets, key=lambda sheet: -len(sheet.name)):
        for prefix in (f"{sheet.name}!", sheet.prefix):
            if column[: len(prefix)].casefold() == prefix.casefold():
                return [sheet], column[len(prefix) :].strip()
    shown = shown_sheets(sheets)
    if with_the_column := [sheet for sheet in shown if header_with(sheet.grid, column) is not None]:
        return with_the_column, column
    if named := [sheet for sheet in sheets if len(column) > 2 and column.casefold() == sheet.name.casefold()]:
        return named, ""
    if "!" in column:
        names = [sheet.name for sheet in sheets]
        wanted = column.partition("!")[0]
        text = f"There is no sheet {quote(wanted)} in {label}. It has {some_quoted(names, 10)}."
        choices = [Choice("column", sheet.prefix) for sheet in sheets]
        raise PrintablesError(Problem(text, option="column", choices=choices, kind=Kind.NO_SUCH_COLUMN))
    headed = [sheet for sheet in shown if find_name_header(sheet.grid.rows) is not None]
    unheaded = [sheet for sheet in shown if sheet not in headed and _holds_guests(sheet.grid)]
    return [*headed, *unheaded] or [sheet for sheet in shown if len(sheet.grid.rows) > 1] or shown, column


def _holds_guests(grid: Grid) -> bool:
    """Say whether a sheet with no heading is one column of names, or has a column of whole names."""
    columns = filled_columns(grid.rows[: cells.SAMPLE_ROWS])
    if len(columns) == 1:
        texts = cells.sample(grid.rows, columns[0])
        names = [text for text in texts if cells.could_be_name(text) and not doubt_about(text)]
        return 2 * len(names) > len(texts)
    return any(cells.are_whole_names(cells.sample(grid.rows, column)) for column in columns)


def shown_sheets(sheets: Sequence[Worksheet]) -> list[Worksheet]:
    return [sheet for sheet in sheets if not sheet.hidden and not _is_export_summary(sheet)] or list(sheets)


def other_sheets_remark(chosen: Worksheet, others: Sequence[Worksheet]) -> Problem:
    instead = Choice("column", others[0].prefix, "reads that one instead")
    return Problem(f"Only the workbook’s sheet {quote(chosen.name)} was read.", choices=[instead])


def _is_export_summary(sheet: Worksheet) -> bool:
    """Recognise the contents page that Numbers adds. In every language, it names both programs."""
    lines = (" ".join(row.filled).lower() for row in sheet.grid.rows[:5])
    return any("numbers" in line and "excel" in line for line in lines)


def split_if_pasted(grid: Grid) -> Grid:
    """Split whole lines in column A, as a CSV file has if it was opened with the wrong separator."""
    if any(len(row.cells) > 1 for row in grid.rows):
        return grid
    split = text_grid("\n".join(row.cells[0] for row in grid.rows), grid.label, is_typed=False)
    is_a_table = split.separator and known_headings(split.rows[0]) > 1
    return replace(split, sheet_prefix=grid.sheet_prefix) if is_a_table else grid

"""Which sheet of a workbook holds the guests."""

from collections.abc import Sequence
from dataclasses import replace

from printables._guests.reading.grid import Grid
from printables._guests.reading.headed_grid import header_with
from printables._guests.reading.headings import find_name_header, known_headings
from printables._guests.reading.text_grid import text_grid
from printables._guests.reading.workbook import Worksheet
from printables._support.phrasing import phrase, quote, some_quoted
from printables._support.problems import Choice, PrintablesError, Problem, Warn


def choose_sheet(sheets: Sequence[Worksheet], label: str, column: str, note: Warn) -> tuple[Grid, str]:
    """The sheet, and what is left of --column once a leading `Sheet!` is taken off."""
    if not sheets:
        return Grid(label, ()), column
    for sheet in sorted(sheets, key=lambda sheet: -len(sheet.name)):
        prefix = f"{sheet.name}!"
        if column[: len(prefix)].casefold() == prefix.casefold():
            return _split_if_pasted(sheet.grid), column[len(prefix) :].strip()
    shown = [sheet for sheet in sheets if not sheet.hidden and not _is_export_summary(sheet)] or list(sheets)
    likely = [sheet for sheet in shown if column and header_with(sheet.grid, column) is not None]
    if not likely:
        for sheet in sheets:
            if column and column.casefold() == sheet.name.casefold() and len(column) > 2:
                return _split_if_pasted(sheet.grid), ""
        if "!" in column:
            raise _which_sheet(f"There is no sheet {quote(column.partition('!')[0])} in {label}.", sheets)
        likely = [sheet for sheet in shown if find_name_header(sheet.grid.rows) is not None]
    likely = likely or [sheet for sheet in shown if len(sheet.grid.rows) > 1] or shown
    if len(likely) > 1:
        raise _which_sheet(f"More than one sheet in {label} could hold the guests.", shown, column)
    if others := [sheet.name for sheet in shown if sheet is not likely[0]]:
        # Translators: A button. {sheet} is a tab of a workbook.
        read_it = phrase("Read {sheet}", sheet=quote(others[0]))
        instead = Choice("column", f"{others[0]}!", "reads that one instead", read_it)
        short = phrase("Only the workbook’s sheet {sheet} was read.", sheet=quote(likely[0].name))
        text = f"Read the sheet {quote(likely[0].name)} of {label}, and not {some_quoted(others)}."
        note(Problem(short.instead_of(text), choices=[instead]))
    return _split_if_pasted(likely[0].grid), column


def _which_sheet(problem: str, sheets: Sequence[Worksheet], column: str = "") -> PrintablesError:
    choices = [Choice("column", f"{sheet.name}!{column}", label=sheet.name) for sheet in sheets]
    choices[0] = choices[0]._replace(effect="chooses the first")
    text = f"{problem} It has {some_quoted([sheet.name for sheet in sheets], 10)}."
    short = phrase("Which sheet of the workbook has the guests?")
    return PrintablesError(Problem(short.instead_of(text), option="column", choices=choices))


def _is_export_summary(sheet: Worksheet) -> bool:
    """The contents page that Numbers adds. In every language, its headings name both programs."""
    lines = (" ".join(row.filled).lower() for row in sheet.grid.rows[:5])
    return any("numbers" in line and "excel" in line for line in lines)


def _split_if_pasted(grid: Grid) -> Grid:
    """A CSV file that a spreadsheet opened with the wrong separator has whole lines in column A."""
    if any(len(row.cells) > 1 for row in grid.rows) or not set(grid.rows[0].cells[0]) & set(",;"):
        return grid
    lines = [""] * grid.rows[-1].number
    for row in grid.rows:
        lines[row.number - 1] = row.cells[0]
    top = text_grid(grid.rows[0].cells[0], grid.label).rows
    if not top or known_headings(top[0]) < 2:
        return grid
    return replace(grid, rows=text_grid("\n".join(lines), grid.label).rows)

"""A program that reads an .xls workbook on standard input and writes, as JSON, what calamine does not say.

Like `workbook_worker.py` it is a process of its own, since xlrd too trusts the counts in a file.
"""

import io
import json
import sys
from typing import Any

import xlrd
from xlrd.book import Book
from xlrd.sheet import Sheet


def answer(data: bytes) -> bytes:
    """Return each sheet's marks, or the kind of trouble."""
    try:
        workbook = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            ragged_rows=True,
            logfile=io.StringIO(),
            ignore_workbook_corruption=True,  # calamine has already read the cells, and judged the file
        )
        found: dict[str, Any] = {"sheets": {one.name: _marks(workbook, one) for one in workbook.sheets()}}
    except Exception as error:  # xlrd lets out whatever a damaged file causes
        found = {"trouble": "password" if "encrypted" in str(error) else "unreadable"}
    return json.dumps(found).encode()


def _marks(workbook: Book, sheet: Sheet) -> dict[str, Any]:
    """Read a sheet's marks. Rows count from 1, and columns from 0."""
    struck, errors = [], []
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                errors.append((row + 1, column, xlrd.error_text_from_code[int(cell.value)]))
            elif cell.value != "" and _is_struck(workbook, sheet, row, column):
                struck.append(row + 1)
    hidden = [row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden]
    return {"hidden": hidden, "struck": struck, "errors": errors}


def _is_struck(workbook: Book, sheet: Sheet, row: int, column: int) -> bool:
    """Say whether a cell, or a part of its text, is struck through."""
    cell_font = workbook.xf_list[sheet.cell_xf_index(row, column)].font_index
    part_fonts = [font for _, font in sheet.rich_text_runlist_map.get((row, column), ())]
    return any(workbook.font_list[font].struck_out for font in (cell_font, *part_fonts))


if __name__ == "__main__":
    sys.stdout.buffer.write(answer(sys.stdin.buffer.read()))

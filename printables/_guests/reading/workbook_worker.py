"""A program that reads a workbook on standard input and writes its cells as JSON.

It is a process of its own because calamine allocates every cell between a sheet's corners and
trusts the counts in a file: a damaged one can abort, panic or hang whatever process reads it.
It imports nothing of this package, so that it starts fast.
"""

import datetime
import io
import json
import sys
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_LARGEST_AREA = 5_000_000
_MOST_CHARACTERS = 40_000_000


class _Refusal(Exception):
    """Its arguments are the kind of trouble and what the message needs to know."""


def answer(data: bytes, most_rows: int, most_cells: int, longest_cell: int) -> bytes:
    found: dict[str, Any]
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        found = {"sheets": _sheets(workbook, most_rows, most_cells, longest_cell)}
    except _Refusal as refusal:
        found = {"trouble": refusal.args}
    except PasswordError:
        found = {"trouble": ["password"]}
    except MemoryError:
        found = {"trouble": ["memory"]}
    except ImportError:  # no fault of the file's
        raise
    except BaseException as error:  # A Rust panic is no Exception.
        found = {"trouble": ["memory" if "limit exceeded" in str(error) else "damaged"]}
    return json.dumps(found, ensure_ascii=False).encode()


def _leave_no_core_file() -> None:
    """After an abort, it would hold the guests' names."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _sheets(workbook: CalamineWorkbook, most_rows: int, most_cells: int, longest_cell: int) -> list[Any]:
    sheets = []
    cells = characters = 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_index(index)
        if sheet.start is None or sheet.end is None:
            continue
        if (sheet.end[0] + 1) * (sheet.end[1] + 1) > _LARGEST_AREA:
            raise _Refusal("far", *sheet.end)
        rows = []
        for number, values in enumerate(sheet.to_python(), sheet.start[0] + 1):
            while values and values[-1] == "":
                values.pop()
            if not values:
                continue
            row = [""] * sheet.start[1] + [_text(value)[: longest_cell + 1] for value in values]
            rows.append((number, row))
            cells += len(row)
            characters += sum(map(len, row))
            if len(rows) > most_rows:
                raise _Refusal("rows")
            if cells > most_cells or characters > _MOST_CHARACTERS:
                raise _Refusal("cells")
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(
            {"name": about.name, "hidden": hidden, "rows": rows, "merges": _merges(sheet, most_rows)}
        )
    return sheets


def _merges(sheet: CalamineSheet, most_rows: int) -> list[tuple[int, int, int]]:
    """Each cell that is merged with one above: its row number, its column, and that one's row number."""
    merges: list[tuple[int, int, int]] = []
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        last = min(bottom, top + most_rows - len(merges))
        merges += [(row + 1, column, top + 1) for row in range(top + 1, last + 1)]
    return merges


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ")
    return str(value)


if __name__ == "__main__":
    _leave_no_core_file()
    sys.stdout.buffer.write(answer(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))

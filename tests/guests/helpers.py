"""Guest lists built in memory, and short ways to read them."""

import io
import re
import shlex
import zipfile
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt

from printables._guests.reading.joining import read_each
from printables._guests.reading.options import Reading
from printables._guests.roster import Roster, Standing
from printables._support.problems import Kind, PrintablesError

Rows = Sequence[Sequence[object]]


def read(content: str | bytes, label="guests", **options) -> Roster:
    data = content.encode() if isinstance(content, str) else content
    (roster,) = read_each([(data, label)], Reading(**options))
    return roster


def left_out(content: str | bytes, **options) -> list[str]:
    return [e.guest.name for e in read(content, **options).entries if e.standing is not Standing.IN]


def names(content: str | bytes, **options) -> list[str]:
    return [guest.name for guest in read(content, **options).guests]


def seats(content: str | bytes, **options) -> list[tuple[str, str | None]]:
    return [(guest.name, guest.table) for guest in read(content, **options).guests]


def notes(content: str | bytes, **options) -> str:
    return " ".join(map(str, read(content, **options).notes))


def refusal(content: str | bytes, **options) -> PrintablesError:
    with pytest.raises(PrintablesError) as caught:
        read(content, **options)
    return caught.value


def question(content: str | bytes, **options) -> str:
    error = refusal(content, **options)
    assert {problem.kind for problem in error.problems} == {Kind.QUESTION}
    return str(error)


def offered(text: str) -> list[list[str]]:
    """Each answer's arguments, as a shell would take them from the printed question."""
    return [shlex.split(flags) for flags in re.findall(r"(?m)^  (--.*?) {2,}", text)]


def with_answer(options: dict, arguments: list[str]) -> dict:
    options, rest = dict(options), iter(arguments)
    for flag in rest:
        keyword = flag.removeprefix("--").replace("-", "_")
        if keyword == "leave_out":
            options[keyword] = tuple(sorted({*options.get(keyword, ()), next(rest)}))
        else:
            options[keyword] = keyword == "as_is" or next(rest)
    return options


def outcomes(content: str | bytes, depth=4, **options) -> list[list[str]]:
    """Every list of names that a chain of offered answers leads to. No answer may lead to an error."""
    found, waiting, seen = [], [(options, 0)], []
    while waiting:
        options, steps = waiting.pop(0)
        try:
            found.append(names(content, **options))
        except PrintablesError as error:
            if error.problems[0].kind is not Kind.QUESTION:
                raise
            for arguments in offered(str(error)) if steps < depth else ():
                if (following := with_answer(options, arguments)) not in seen:
                    seen.append(following)
                    waiting.append((following, steps + 1))
    return found


def saved(workbook: openpyxl.Workbook | xlwt.Workbook) -> bytes:
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def xlsx(**sheets: Rows) -> bytes:
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def xls(**sheets: Rows) -> bytes:
    workbook = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.add_sheet(name)
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(number, column, value)
    return saved(workbook)


def ods(**sheets: Rows) -> bytes:
    def row_xml(row: Sequence[object]) -> str:
        return f"<table:table-row>{''.join(map(ods_cell, row or [None]))}</table:table-row>"

    return ods_from_xml({name: "".join(map(row_xml, rows)) for name, rows in sheets.items()})


def ods_cell(value: object, repeat: int = 1) -> str:
    start = f'<table:table-cell table:number-columns-repeated="{repeat}"'
    if value is None:
        return f"{start}/>"
    if isinstance(value, str):
        return f'{start} office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
    return f'{start} office:value-type="float" office:value="{value}"/>'


def ods_from_xml(sheets: Mapping[str, str], prologue: str = "") -> bytes:
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    tables = "".join(
        f'<table:table table:name="{name}">{rows}</table:table>' for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"{prologue}<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def zipped(parts: Mapping[str, str | bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

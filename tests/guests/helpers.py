"""Guest lists built in memory, and short ways to read them."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt

from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list, require_guests
from printables._guests.roster import Roster, Standing
from printables._support.problems import PrintablesError

Rows = Sequence[Sequence[object]]


def read(content: str | bytes, **options: str) -> Roster:
    data = content.encode() if isinstance(content, str) else content
    return require_guests(read_guest_list(data, "guests", Reading(**options)))


def left_out(content: str | bytes, **options: str) -> list[tuple[str, str]]:
    entries = read(content, **options).entries
    return [(e.guest.name, e.reasons[0].text.split()[-1]) for e in entries if e.standing is Standing.OUT]


def unsure(content: str | bytes, **options: str) -> list[str]:
    return [e.guest.name for e in read(content, **options).entries if e.standing is Standing.UNSURE]


def names(content: str | bytes, **options: str) -> list[str]:
    return [guest.name for guest in read(content, **options).guests]


def seats(content: str | bytes, **options: str) -> list[tuple[str, str | None]]:
    return [(guest.name, guest.table) for guest in read(content, **options).guests]


def notes(content: str | bytes, **options: str) -> str:
    return " ".join(map(str, read(content, **options).notes))


def refusal(content: str | bytes, **options: str) -> PrintablesError:
    with pytest.raises(PrintablesError) as caught:
        read(content, **options)
    return caught.value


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

import struct

import openpyxl
import pytest
import xlwt

from printables._guests.reading.file_kinds import COMPOUND_FILE
from printables._support import limits
from tests.guests.helpers import names, ods_cell, ods_from_xml, refusal, saved, unzipped, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no names"),
        (b"\xef\xbb\xbf \r\n,,\r\n", "no names"),
        (b"Name,Email\n", "no names"),
        (b"Name,Age\n,9\n", "no names"),
        (b"%PDF-1.7\n", "not a plain text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a plain text file"),
        (bytes(range(256)), "not a plain text file"),
        (rb"{\rtf1\ansi Ada\par}", "Make Plain Text"),
        (b'[{"name": "Ada"}]', "JSON"),
        (b"<html><table><tr><td>Ada", "web page"),
        (b'<?xml version="1.0"?><Workbook/>', "XML"),
        (b"BEGIN:VCARD\nFN:Ada", "vCard"),
        (zipped({"word/document.xml": ""}), "Word"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "not a spreadsheet"),
        (zipped({"xl/workbook.bin": ""}), "binary workbook"),
        (zipped({"guests.csv": "Ada"}), "zip archive"),
        (COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (COMPOUND_FILE + "WordDocument".encode("utf-16-le"), "Word"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_list(content, cause):
    message = str(refusal(content))
    assert cause in message
    assert "guests" in message


@pytest.mark.thorough
def test_the_limits_themselves_are_allowed():
    assert len(names("\n".join(f"Guest {number}" for number in range(limits.NAMES)))) == limits.NAMES
    assert names("W" * 200) == ["W" * 200]


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        ("Ada\n", 20_001, "20,000 names"),
        ("Ada\n", 1_000_000, "20,000 names"),
        ("Ada,", 20_001, "20,000 names"),
        ("a,b,c,d,e,f,g,h,i,j," * 5 + "\n", 50_000, "far more"),
        ("W", 201, "200 characters"),
        ("W", 200_000, "200 characters"),
        ("\u0301\u0323", 100_000, "200 characters"),
        ("W", limits.GUEST_LIST_BYTES + 1, "20 MB"),
    ],
)
def test_text_over_a_limit(piece, times, cause):
    assert cause in str(refusal(piece * times))


def test_a_workbook_that_unpacks_huge_whatever_it_claims():
    parts = unzipped(xlsx(A=[["Ada"]]))
    parts[SHEET] += b" " * limits.UNPACKED_BYTES
    data = zipped(parts)
    assert "200 MB" in str(refusal(data))
    lying = data.replace(struct.pack("<I", len(parts[SHEET])), struct.pack("<I", 1000))
    assert "damaged" in str(refusal(lying))


@pytest.mark.parametrize("cell", ["XFD1048576", "A1048576", "ZZ99999"])
def test_a_far_off_cell_in_xlsx(cell):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "Ada"
    workbook.active[cell] = "x"
    assert "far-off" in str(refusal(saved(workbook)))


def test_a_far_off_cell_that_only_has_a_style_is_harmless():
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "Ada"
    workbook.active["XFD1048576"].number_format = "0.0"
    assert names(saved(workbook)) == ["Ada"]


def test_a_far_off_cell_in_xls():
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("A")
    sheet.write(0, 0, "Ada")
    sheet.write(65_535, 255, "x")
    assert "far-off" in str(refusal(saved(workbook)))


def repeated_row(cells: str, times: int) -> str:
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


@pytest.mark.parametrize(
    "rows",
    [
        repeated_row(ods_cell("x", 16_384), 1_048_576),
        repeated_row(ods_cell("x"), 4_000_000_000),
        repeated_row(ods_cell("x", 16_000), 5_000),
        repeated_row(ods_cell(None), 1_000_000) + repeated_row(ods_cell(None, 16_000) + ods_cell("x"), 1),
    ],
    ids=["both ways", "rows", "columns", "one far-off cell"],
)
def test_huge_repeats_in_ods(rows):
    assert "far-off" in str(refusal(ods_from_xml({"A": repeated_row(ods_cell("Ada"), 1) + rows})))


def test_the_empty_repeats_that_libreoffice_writes_are_harmless():
    rows = repeated_row(ods_cell("Ada") + ods_cell(None, 16_383), 1) + repeated_row(
        ods_cell(None, 16_384), 1_048_575
    )
    assert names(ods_from_xml({"A": rows})) == ["Ada"]


def test_xml_entities():
    entities = '<!DOCTYPE a [<!ENTITY b "ha"><!ENTITY c "&b;&b;&b;">]>'
    parts = unzipped(xlsx(A=[["Ada"]]))
    parts[SHEET] = entities.encode() + parts[SHEET]
    assert "entities" in str(refusal(zipped(parts)))
    assert "entities" in str(refusal(ods_from_xml({"A": ""}, prologue=entities)))

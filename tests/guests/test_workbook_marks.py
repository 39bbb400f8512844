"""A hidden row, a struck name and an error get a question, in whichever format the workbook was saved."""

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from printables._guests.reading import workbook as workbook_reader
from tests.guests.helpers import (
    names,
    ods,
    ods_cell,
    ods_from_xml,
    outcomes,
    question,
    refusal,
    saved,
    unzipped,
    xls,
    zipped,
)

OTHERS = ["Ada Moss", "Bo Chen"]
STRUCK = "Dee Fox (it is struck through)"
ODS_STYLES = (
    '<style:style style:name="line"><style:text-properties style:text-line-through-style="solid"/>'
    '</style:style><style:style style:name="heir" style:parent-style-name="line"/>'
    '<style:style style:name="span"><style:text-properties style:text-line-through-type="single"/>'
    "</style:style>"
    '<style:style style:name="bold" style:parent-style-name="line">'
    '<style:text-properties style:text-line-through-style="none"/></style:style>'
)


def marked_xlsx(mark):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    for name in ("Name", OTHERS[0], "#N/A" if mark == "error" else "Dee Fox", OTHERS[1]):
        sheet.append([name])
    sheet["A3"].font = openpyxl.styles.Font(strike=mark == "struck")
    sheet.row_dimensions[3].hidden = mark == "hidden"
    if mark in ("part struck", "part bold"):
        font = InlineFont(b=True, strike=mark == "part struck")
        sheet["A3"] = CellRichText("Dee ", TextBlock(font, "Fox"))
    return saved(workbook)


def marked_xls(mark):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("A")
    for number, name in ((0, "Name"), (1, OTHERS[0]), (3, OTHERS[1])):
        sheet.write(number, 0, name)
    sheet.write(1, 1, None, xlwt.easyxf("font: struck_out on"))  # empty, so nothing is seen struck
    sheet.row(2).hidden = mark == "hidden"
    if mark == "error":
        sheet.row(2).set_cell_error(0, "#N/A!")
    elif mark in ("part struck", "part bold"):
        font = xlwt.easyfont(f"bold on, struck_out {mark == 'part struck'}")
        sheet.write_rich_text(2, 0, ["Dee ", ("Fox", font)])
    else:
        sheet.write(2, 0, "Dee Fox", xlwt.easyxf(f"font: struck_out {mark == 'struck'}"))
    return saved(workbook)


def ods_row(name, style=""):
    cell = ods_cell(name)
    if style:
        cell = cell.replace(" office:", f' table:style-name="{style}" office:', 1)
    return f"<table:table-row>{cell}</table:table-row>"


def styled_ods(table, styles_part="content.xml"):
    parts = unzipped(ods_from_xml({"A": table}))
    space = 'xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"'
    styles = f"<style:styles {space}>{ODS_STYLES}</style:styles>".encode()
    if styles_part == "content.xml":
        styles = parts[styles_part].replace(b"<office:body>", styles + b"<office:body>")
    return zipped(parts | {styles_part: styles})


def marked_ods(mark):
    plain = ods_row("Dee Fox")
    row = {
        "struck": ods_row("Dee Fox", "line"),
        "hidden": plain.replace("-row>", '-row table:visibility="filter">', 1),
        "error": ods_row("#N/A").replace(" office:", ' table:value-type="error" office:'),
        "part struck": plain.replace("Fox", '<text:span text:style-name="span">Fox</text:span>'),
        "part bold": plain.replace("Fox", '<text:span text:style-name="bold">Fox</text:span>'),
    }[mark]
    return styled_ods(ods_row("Name") + ods_row(OTHERS[0]) + row + ods_row(OTHERS[1]))


each_format = pytest.mark.parametrize("build", [marked_xlsx, marked_xls, marked_ods])


@each_format
@pytest.mark.parametrize(
    ("mark", "shown"),
    [
        ("struck", STRUCK),
        ("part struck", STRUCK),
        ("hidden", "Dee Fox (its row is hidden)"),
        ("error", "an error, or no value"),
    ],
)
def test_a_marked_row_is_asked_about(build, mark, shown):
    data = build(mark)
    assert shown in question(data)
    assert OTHERS in outcomes(data)


@each_format
def test_other_styling_is_no_doubt(build):
    assert names(build("part bold")) == ["Ada Moss", "Dee Fox", "Bo Chen"]


def test_a_formula_with_no_value():
    workbook = openpyxl.Workbook()
    for name in ("Name", OTHERS[0], "=A2", OTHERS[1]):
        workbook.active.append([name])
    assert "an error, or no value" in question(saved(workbook))
    assert OTHERS in outcomes(saved(workbook))


def test_a_struck_part_among_the_shared_strings():
    """Excel keeps its text there, where openpyxl writes it in the cell."""
    parts = unzipped(marked_xlsx("part struck"))
    before, _, rest = parts["xl/worksheets/sheet1.xml"].partition(b'<c r="A3"')
    cell, _, after = rest.partition(b"</c>")
    runs = cell.partition(b"<is>")[2].removesuffix(b"</is>")
    parts["xl/worksheets/sheet1.xml"] = before + b'<c r="A3" t="s"><v>1</v></c>' + after
    parts["xl/sharedStrings.xml"] = (
        b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        b"<si><t>Unused</t></si><si>" + runs + b"</si></sst>"
    )
    assert STRUCK in question(zipped(parts))


def test_parts_named_with_backslashes():
    parts = unzipped(marked_xlsx("struck"))
    assert STRUCK in question(zipped({name.replace("/", "\\"): part for name, part in parts.items()}))


@pytest.mark.parametrize("styles_part", ["content.xml", "styles.xml"])
def test_a_line_that_a_cell_has_from_its_column_and_a_parent_style(styles_part):
    columns = (
        '<table:table-column table:number-columns-repeated="2"/>'
        '<table:table-column table:default-cell-style-name="heir"/>'
    )
    rows = ods_row("Name", "Default") + ods_row("Ada Moss", "Default") + ods_row("Dee Fox")
    rows = rows.replace("<table:table-row>", f"<table:table-row>{ods_cell(None, 2)}")
    asked = question(styled_ods(columns + rows, styles_part))
    assert (STRUCK in asked, "Ada Moss (it" in asked) == (True, False)


def test_a_no_that_is_merged_over_two_rows_of_an_ods_file_counts_for_both():
    merged = ods_cell("No").replace("table-cell ", 'table-cell table:number-rows-spanned="2" ', 1)
    rows = [
        ods_cell("Name") + ods_cell("RSVP"),
        ods_cell("Ada") + merged,
        ods_cell("Al") + "<table:covered-table-cell/>",
        ods_cell("Bo") + ods_cell("Yes"),
    ]
    assert names(
        ods_from_xml({"A": "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)})
    ) == ["Bo"]


def test_an_xls_file_whose_marks_cannot_be_read_is_asked_about(monkeypatch):
    run_worker = workbook_reader._run_worker

    def failing(name, *others):
        return {"trouble": "unreadable"} if name == "xls_marks_worker.py" else run_worker(name, *others)

    monkeypatch.setattr(workbook_reader, "_run_worker", failing)
    data = xls(A=[["Name"], ["Ada"], ["Bo"]])
    assert "cannot see whether any row is hidden" in question(data)
    assert outcomes(data) == [["Ada", "Bo"]]


def test_a_locked_xls_or_ods_file_is_called_locked():
    codepage, filepass = b"\x42\x00\x02\x00", b"\x2f\x00\x02\x00"  # two records' types and lengths
    locked_xls = xls(A=[["Name"], ["Ada"]]).replace(codepage, filepass, 1)
    parts = {"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>", "content.xml": b"\x93\x00"}
    for data in (locked_xls, zipped(unzipped(ods(A=[["Ada"]])) | parts)):
        assert "protected by a password" in str(refusal(data))

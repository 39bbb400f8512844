import datetime
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from tests.guests.helpers import names, notes, ods, read, refusal, saved, seats, xls, xlsx

each_format = pytest.mark.parametrize("build", [xlsx, xls, ods])


@each_format
def test_a_sheet_with_a_title_and_margins(build):
    rows = [[], [None, "Game night"], [], [None, "Name", "Table"], [None, " Zoë ", 3.0], [None, "Bo", "Oak"]]
    data = build(Empty=[], Guests=[*rows, [None, "Cy", 1000], [None, "Null", None]])
    assert seats(data) == [("Zoë", "3"), ("Bo", "Oak"), ("Cy", "1000"), ("Null", None)]
    assert names(data, column="B") == ["Zoë", "Bo", "Cy", "Null"]


@each_format
def test_two_lists_are_a_doubt(build):
    data = build(Friday=[["Name"], ["Ada"]], Sunday=[["Name", "Pet"], ["Bo", "Rex"]])
    assert {choice: names(data, column=choice) for choice in refusal(data).choices} == {
        "Friday!": ["Ada"],
        "Sunday!": ["Bo"],
        "all!": ["Ada", "Bo"],
    }
    assert names(data, column="sunday!B") == names(data, column="pet") == ["Rex"]
    assert "no sheet" in str(refusal(data, column="Monday!"))


def test_the_one_sheet_with_names_is_taken_with_a_note():
    data = xlsx(Budget=[["Item", "Price"], ["Dice", 4]], Guests=[["Name"], ["Ada"]])
    assert names(data) == ["Ada"]
    assert '"Budget!"' in notes(data)


def test_the_contents_page_from_numbers_is_passed_over():
    summary = [["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"], ["A", "Table 1", "A"]]
    assert seats(xlsx(Summary=summary, A=[["Table 1"], ["Name"], ["Ada"]])) == [("Ada", None)]


def test_hidden_sheets_merged_tables_and_dates():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    for row in (["Table", "Name", "Day"], [7, "Ada", datetime.datetime(2026, 1, 2, 3)], [None, "Bo"]):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    old = workbook.create_sheet("Old")
    old.append(["Name"])
    old.append(["Cy"])
    old.sheet_state = "hidden"
    assert seats(saved(workbook)) == [("Ada", "7"), ("Bo", "7")]


def test_tick_boxes():
    assert names(xlsx(A=[["Name", "Coming"], ["Ada", True], ["Bo", False]])) == ["Ada"]


def test_csv_lines_in_one_column():
    assert seats(xlsx(A=[["Name,Table"], ["Ada,1"], ["Bo,2"]])) == [("Ada", "1"), ("Bo", "2")]
    assert names(xlsx(A=[["Name"], ["Moss, Ada"], ["Chen, Bo"]])) == ["Moss, Ada", "Chen, Bo"]


@each_format
def test_an_empty_or_cut_off_workbook(build):
    assert "no names" in str(refusal(build(Guests=[])))
    assert "damaged" in str(refusal(build(Guests=[["Ada"]])[:300]))


def test_threads_do_not_share_anything():
    files = [xlsx(A=[["Name"], [f"Guest {number}"]]) for number in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert [found.guests[0].name for found in pool.map(read, files)] == [f"Guest {n}" for n in range(4)]

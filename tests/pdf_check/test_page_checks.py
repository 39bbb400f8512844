"""Each check of paper, ink, settings and tags, with a file that breaks it alone."""

import io

import pytest
from pypdf.generic import BooleanObject, TextStringObject

from tests.pdf_check.spoiling import Copy, ours, put

NAMES = tuple(f"Guest {number}" for number in range(40))
HIDE_CUT_LINE = "1 g 30 393 552 6 re f "


def dashed_line(y):
    return f"0 G 0.6 w [5 3] 0 d 40 {y} m 572 {y} l S"


@pytest.mark.parametrize("box", ["MediaBox", "CropBox"])
def test_page_size(box):
    copy = Copy()
    put(copy.page, **{box: [0, 0, 611, 792]})
    assert copy.only_fault.startswith("Page 1: The page is 611 x 792 pt")


@pytest.mark.parametrize(
    ("holder", "key", "wrong", "told"),
    [
        ("/ViewerPreferences", "PrintScaling", "/AppDefault", "print scaling"),
        ("/ViewerPreferences", "PickTrayByPDFSize", BooleanObject(False), "paper tray"),
        ("/ViewerPreferences", "Duplex", "/DuplexFlipLongEdge", "one-sided"),
        ("/MarkInfo", "Marked", BooleanObject(False), "not marked as tagged"),
        (None, "StructTreeRoot", {}, "no structure tree"),
        (None, "Lang", TextStringObject(" "), "language"),
    ],
)
def test_a_setting_that_is_wrong_or_absent(holder, key, wrong, told):
    copy = Copy()
    holder = copy.root[holder] if holder else copy.root
    put(holder, **{key: wrong})
    assert told in copy.only_fault
    del holder[f"/{key}"]
    assert told in copy.only_fault


def test_the_title_may_be_in_either_place():
    copy = Copy()
    copy.writer.metadata = None
    assert "Penny Drop" in copy.report.tags.title
    del copy.root["/Metadata"]
    assert "no title" in copy.only_fault


@pytest.mark.parametrize(
    ("side", "at_the_limit", "beyond"),
    [
        ("left", "36 300", "35 300"),
        ("right", "574 300", "575 300"),
        ("top", "300 754", "300 755"),
        ("bottom", "300 43.3", "300 42.2"),
    ],
)
def test_margins(side, at_the_limit, beyond):
    assert Copy().draw(f"0.9 g {at_the_limit} 2 2 re f").report.faults == ()
    assert Copy().draw(f"0.9 g {beyond} 2 2 re f").only_fault.startswith(f"Page 1: The {side} margin is")


def test_white_paint_is_not_ink():
    assert Copy().draw(before="1 g 0 0 612 792 re f").report.faults == ()


def test_ink():
    copy = Copy().draw("1 g 0 0 612 792 re f 0 g 100 100 306 132 re f")
    assert copy.only_warning.startswith("Page 1: Ink covers 8.3%")


def test_a_blank_page():
    copy = Copy()
    copy.writer.add_blank_page()
    assert copy.only_fault.startswith("Page 2: The page is blank.")


@pytest.mark.parametrize(("y", "told"), [(394, "(0.7 mm) below"), (405, "(3.2 mm) above")])
def test_a_cut_line_off_the_middle(y, told):
    assert f"{told} the middle" in Copy("cards").draw(HIDE_CUT_LINE + dashed_line(y)).only_fault


@pytest.mark.parametrize(
    ("mark", "told"), [("300 414 2 2", "0.25 in"), ("300 370 2 2", "0.33 in"), ("300 386 60 20", "0.01 in")]
)
def test_ink_near_or_on_the_cut_line(mark, told):
    assert (
        Copy("cards").draw(f"0 g {mark} re f").only_fault.startswith(f"Page 1: Something is printed {told}")
    )


def test_cards_without_a_cut_line():
    assert "no dashed cut line" in Copy("cards").draw(HIDE_CUT_LINE).only_fault


def test_a_picture_without_alternative_text():
    copy = Copy("cards", names=NAMES)
    figure = list(copy.elements("/Figure"))[7]
    del figure["/Alt"]
    assert copy.only_fault.startswith("Page 2: There is no alternative text for 1 picture.")
    put(figure, S="/Drawing")
    put(copy.root["/StructTreeRoot"], RoleMap={"/Drawing": "/Figure"})
    del figure["/Pg"]
    assert "no alternative text" in copy.only_fault


def test_a_picture_on_no_page():
    copy = Copy()
    next(copy.elements("/Document"))["/K"].append(copy.stream(b"", S="/Figure"))
    assert copy.only_fault.startswith("The file has 1 picture with no alternative text.")


def test_a_page_that_was_appended_without_its_tags():
    copy = Copy()
    copy.writer.append(io.BytesIO(ours("rules")))
    assert copy.only_fault.startswith("Page 2: Nothing on the page is tagged")


def test_pages_with_the_same_fault_share_a_line():
    copy = Copy("cards", names=NAMES)
    for page in (0, 1, 2, 4):
        copy.draw("0 g 10 300 2 2 re f", page=page)
    assert copy.only_fault.startswith("Pages 1-3, 5: The left margin is 0.14 in (3.5 mm)")


def test_a_pale_frame_is_warned_of(run, here):
    (here / "templates").mkdir()
    (here / "templates/styles.toml").write_text('[table]\nborder-color = "#fffbe6"')
    (here / "printables.toml").write_text("")
    run("score-sheet", "-o", "pale.pdf")
    assert "A frame or grid has a contrast of 1.0 to 1" in "".join(run("check", "pale.pdf")[1:])

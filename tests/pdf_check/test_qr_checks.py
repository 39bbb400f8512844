"""Each check of QR codes, with a file that breaks it alone."""

import pytest
import qrcode
from pypdf.generic import TextStringObject

from tests.pdf_check.spoiling import ADDRESS, MILLIMETRE, VIDEO, Copy, put

SMUDGE = "1 g 120 378 32 32 re f"  # spares the corner squares
EDGE = 12.5 * 0.7 * MILLIMETRE  # from the added code's middle


@pytest.mark.parametrize("turn", ["1 0 0 1", "0 1 -1 0", "0.866 0.5 -0.5 0.866"])
def test_a_sound_code_at_any_angle(turn):
    report = Copy().add_code(turn=turn).report
    (code,) = report.pages[0].qr_codes
    assert (report.faults, report.warnings) == ((), ())
    assert (code.address, code.link, code.module_mm) == (ADDRESS, ADDRESS, 0.7)
    assert (code.x_pt, code.y_pt) == pytest.approx((130, 392), abs=0.5)


@pytest.mark.parametrize(
    ("module", "faults", "warnings"), [(0.6, 0, 0), (0.58, 0, 1), (0.45, 0, 1), (0.43, 1, 0), (0.3, 1, 0)]
)
def test_module_size(module, faults, warnings):
    report = Copy().add_code(module).report
    assert (len(report.faults), len(report.warnings)) == (faults, warnings)
    assert all(f"squares of {module:.2f} mm" in told for told in report.faults + report.warnings)


@pytest.mark.parametrize(("across", "up"), [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1)])
def test_the_quiet_zone_on_every_side(across, up):
    def with_dot(modules):
        reach = EDGE + modules * 0.7 * MILLIMETRE + 1
        return Copy().add_code().draw(f"0 g {129 + across * reach} {399 + up * reach} 2 2 re f").report

    assert with_dot(4).faults == ()
    report = with_dot(3)
    assert ["(quiet zone)" in fault for fault in report.faults] == [True]
    assert report.pages[0].qr_codes[0].quiet_zone_modules == pytest.approx(3, abs=0.25)


def test_a_link_that_differs_from_its_code():
    copy = Copy("cards")
    put(copy.page["/Annots"][0], A={"/S": "/URI", "/URI": TextStringObject(ADDRESS)})
    assert f'"{VIDEO}" opens another address when clicked: "{ADDRESS}"' in copy.only_fault


def test_a_wrong_link_beside_the_right_one():
    assert "another address" in Copy().add_code().add_link(VIDEO, (100, 370, 160, 430)).only_fault


def test_a_code_without_a_link():
    assert "no clickable link" in Copy().add_code(link=None).only_fault


def test_a_faint_code():
    assert "too faint" in Copy().add_code(grey=0.5).only_fault


def test_weak_error_correction_warns():
    report = Copy().add_code(level=qrcode.ERROR_CORRECT_L).report
    assert report.faults == ()
    assert ["weakest error correction" in warning for warning in report.warnings] == [True]


@pytest.mark.parametrize(
    "spoil",
    [SMUDGE, "1 g 100 409 60 20 re f", "1 g 70 340 120 120 re f"],
    ids=["smudged", "two corners gone", "all gone"],
)
def test_a_code_that_does_not_scan(spoil):
    report = Copy().add_code().draw(spoil).report
    assert [(code.address, code.link) for code in report.pages[0].qr_codes] == [(None, ADDRESS)]
    (fault,) = report.faults
    assert fault.startswith("Page 1: The QR code 1.8 in from the left and 5.")
    assert "does not scan" in fault


def test_neighbours_that_do_not_scan_are_told_apart():
    copy = Copy("cards")
    links = [link.get_object()["/Rect"] for link in copy.page["/Annots"]]
    copy.draw("1 g " + "".join(f"{left + 24} {bottom + 5} 55 52 re f " for left, bottom, _, _ in links))
    assert ["does not scan" in fault for fault in copy.report.faults] == [True] * 6


def test_a_linked_line_of_text_is_not_taken_for_a_code():
    assert Copy().add_link(ADDRESS, (40, 45, 300, 57)).report.faults == ()


def test_codes_too_close_together():
    copy = Copy().add_code().add_code(x=130 + 2 * EDGE + 14 * MILLIMETRE)
    assert "are 14 mm apart" in copy.only_warning
    assert Copy().add_code().add_code(x=130 + 2 * EDGE + 15 * MILLIMETRE).report.warnings == ()


def test_a_code_with_more_squares_than_it_needs_is_only_measured():
    report = Copy().add_code(version=3).report
    assert (report.faults, report.warnings) == ((), ())

"""Damaged, locked and foreign files get a plain answer."""

import io
import logging
import random
import re

import pytest
from pypdf import PdfWriter
from pypdf.generic import NumberObject

from printables._pdf_check import opening
from printables._pdf_check.inspection import inspect_pdf
from tests.pdf_check.spoiling import Copy, ours, put


def only_fault(data):
    (fault,) = inspect_pdf(data, "odd.pdf").faults
    return fault


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a PDF"),
        (b"%PDF-1.7\nnothing\n%%EOF\n", "is damaged"),
    ],
)
def test_what_is_no_pdf(data, told):
    assert told in only_fault(data)


@pytest.mark.parametrize("kept", [100, 20_000, -10])
def test_a_download_that_broke_off(kept):
    assert "its end is missing" in only_fault(ours("cards")[:kept])


def test_a_changed_bit_in_any_compressed_part():
    data = ours("score-sheet")
    parts = list(re.finditer(rb"(?s)\nstream\n(.+?)endstream", data))
    assert len(parts) == data.count(b"/FlateDecode") > 10
    for part in parts[::3]:
        spoilt = bytearray(data)
        spoilt[sum(part.span(1)) // 2] ^= 4
        assert re.search("is damaged|has no pages", inspect_pdf(bytes(spoilt), "odd.pdf").faults[0])


def test_damage_that_the_readers_repair_is_a_fault_and_is_not_logged(caplog, capfd):
    caplog.set_level(logging.DEBUG)
    data = re.sub(rb"startxref\n\d+", b"startxref\n77", Copy().data)
    assert only_fault(data).startswith("The file is damaged.")
    assert [record for record in caplog.records if record.name.startswith("pypdf.")] == []
    assert capfd.readouterr() == ("", "")
    assert logging.getLogger("pypdf").propagate


@pytest.mark.thorough
def test_random_damage_never_raises(capfd):
    data, chance = Copy("cards").data, random.Random(0)
    words = [word.span() for word in re.finditer(rb"/[A-Z]\w+|\d+ 0 R", data)]
    for _ in range(15):
        spoilt = bytearray(data)
        for start, end in chance.sample(words, 12):
            spoilt[start:end] = chance.choice([b"[]", b"-1", b"()", b"/X"]).ljust(end - start)
        report = inspect_pdf(bytes(spoilt), "odd.pdf")
        assert report.faults  # twelve names or references are gone, so it cannot pass
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("password", "told"), [("secret", "needs a password"), ("", "without a password")])
def test_an_encrypted_file(password, told):
    copy = Copy()
    copy.writer.encrypt(password, "owner", algorithm="RC4-128")
    assert re.match(f"The file is encrypted.*{told}", only_fault(copy.data))


def test_a_cipher_that_pypdf_lacks():
    copy = Copy()
    copy.writer.encrypt("", "owner", algorithm="RC4-128")
    # Revisions 3 and 4 check the password alike, so the file can claim AES without a library that writes it.
    four, filters = NumberObject(4), {"/StdCF": {"/CFM": "/AESV2", "/Length": NumberObject(16)}}
    put(copy.writer._encrypt_entry, V=four, R=four, CF=filters, StmF="/StdCF", StrF="/StdCF")
    assert only_fault(copy.data).startswith("The file is encrypted. It opens without a password")


def test_no_pages():
    file = io.BytesIO()
    PdfWriter().write(file)
    assert "has no pages" in only_fault(file.getvalue())


@pytest.mark.parametrize("operators", ["/Loop Do", "/Absent Do", "BT Tj ET"])
def test_a_page_that_cannot_be_drawn(operators):
    copy = Copy().add_form("Loop", "/Loop Do /Loop Do").draw(operators)
    assert copy.only_fault.startswith("Page 1 is damaged.")


def test_tags_that_contain_themselves():
    copy = Copy()
    document = next(copy.elements("/Document"))
    document["/K"].append(document.indirect_reference)
    assert len(copy.report.pages) == 1


def test_a_turned_page_is_measured_as_it_is_shown():
    copy = Copy("cards")
    upright = copy.report.pages[0]
    copy.page.rotate(90)
    (turned,) = copy.report.pages
    assert (turned.width_pt, turned.height_pt, turned.paper) == (792, 612, None)
    assert turned.margins_pt.left == pytest.approx(upright.margins_pt.bottom, abs=0.3)
    assert [code.link == code.address for code in turned.qr_codes] == [True] * 6


def test_a_larger_unit_enlarges_everything():
    copy = Copy().draw(before="0.5 0 0 0.5 0 0 cm")
    put(copy.page, UserUnit=2, MediaBox=[0, 0, 306, 396])
    assert copy.report.faults == ()
    assert copy.report.pages == Copy().report.pages


def test_a_page_whose_corner_is_not_the_origin():
    copy = Copy().draw(before="1 0 0 1 -100 50 cm")
    put(copy.page, MediaBox=[-100, 50, 512, 842])
    assert copy.report.pages == Copy().report.pages


def test_attributes_inherited_from_the_page_tree():
    copy = Copy(paper="a4")
    expected = copy.report
    put(copy.root["/Pages"], MediaBox=copy.page.pop("/MediaBox"), Resources=copy.page.pop("/Resources"))
    assert copy.report == expected


@pytest.mark.parametrize("size", [(200_000, 200_000), (1_000_000, 2), (1, 1)])
def test_an_absurd_page_size(size):
    copy = Copy()
    put(copy.page, MediaBox=[0, 0, *size])
    report = copy.report
    assert (report.pages[0].width_pt, report.pages[0].height_pt) == size
    assert "not upright US Letter or A4" in report.faults[0]


def test_a_long_file_is_read_without_keeping_its_objects(monkeypatch):
    data = ours("cards", names=tuple(f"Guest {number}" for number in range(40)))
    expected, readers, kept = inspect_pdf(data, "long.pdf"), [], {}

    class Watched(opening.PdfReader):
        def __init__(self, file):
            super().__init__(file)
            readers.append(self)

    def note(share):
        kept[share] = len(readers[0].resolved_objects)

    monkeypatch.setattr(opening, "PdfReader", Watched)
    monkeypatch.setattr(opening, "_MOST_CACHED_OBJECTS", 600)
    assert inspect_pdf(data, "long.pdf", note) == expected
    assert max(kept.values()) < readers[0].trailer["/Size"] * 0.8
    assert list(kept) == sorted(kept)
    assert max(kept) == 1

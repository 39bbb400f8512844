"""Three other renderers draw what PDFium draws, and have nothing to complain of."""

import subprocess

import pytest
from PIL import Image, ImageFilter

from printables import render
from tests import needs
from tests.pdfs import Pdf, difference

pytestmark = pytest.mark.thorough

RENDERERS = {
    "pdftoppm": "-r 300 -gray -png -singlefile in.pdf out",
    "mutool": "draw -q -r 300 -c gray -o out.png in.pdf",
    "gs": (
        "-q -dBATCH -dNOPAUSE -dPDFSTOPONWARNING -dTextAlphaBits=4 -dGraphicsAlphaBits=4 -r300 "
        "-sDEVICE=pnggray -sOutputFile=out.png in.pdf"
    ),
}
SHEETS = [
    ("rules", "en"),
    ("score-sheet", "en"),
    ("cards", "en"),
    ("rules", "ar"),
    ("rules", "hi"),
    ("rules", "ja"),
]


def softened(image):
    """Renderers smooth edges differently; a missing or misplaced glyph still shows through this."""
    return image.convert("L").resize((850, 1100), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1))


@pytest.mark.parametrize(("sheet", "locale"), SHEETS)
@pytest.mark.parametrize("renderer", RENDERERS)
def test_the_same_look_with_no_warnings(here, renderer, sheet, locale):
    pdf = render(sheet, locale=locale)
    (here / "in.pdf").write_bytes(pdf)
    drawn = subprocess.run(
        [needs.program(renderer), *RENDERERS[renderer].split()], capture_output=True, text=True, check=True
    )
    # Debian's MuPDF says this of itself, whatever the file.
    assert (drawn.stdout + drawn.stderr).replace("warning: ICC support is not available\n", "") == ""
    with Image.open(here / "out.png") as theirs:
        assert difference(softened(theirs), softened(Pdf(pdf).pages[0].image(300))) < 0.0003

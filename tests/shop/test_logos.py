import io

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.pdfs import Pdf

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {}>{}</svg>'
BAR = '<rect x="100" y="140" width="160" height="20" fill="#246"/>'


def png(size, box, fill, ground=(0, 0, 0, 0), shape="rectangle"):
    image = Image.new("RGBA", size, ground)
    getattr(ImageDraw.Draw(image), shape)(box, fill)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def with_logo(run, here):
    def printed(data):
        (here / "logo").write_bytes(data if isinstance(data, bytes) else data.encode())
        (here / "printables.toml").write_text('shop.logo = "logo"')
        status, _, err = run("rules", "-o", "x.pdf")
        if status:
            return None, err
        red, _, blue = Pdf(here / "x.pdf").pages[0].image(72, "RGB").split()
        left, top, right, bottom = (
            ImageChops.subtract(blue, red).point(lambda b: b > 30).getbbox() or (0,) * 4
        )
        return pytest.approx((right - left, bottom - top), abs=1.5), err

    return printed


@pytest.mark.parametrize(
    "size", ['viewBox="0 0 400 300"', 'width="400" height="300"', 'width="106mm" height="3in"']
)
def test_an_svg_is_trimmed_and_a_wide_one_gets_its_room(with_logo, size):
    assert with_logo(SVG.format(size, BAR)) == ((170, 21), "")


@pytest.mark.parametrize("ground", [(0, 0, 0, 0), "white"])
def test_empty_margins_are_trimmed(with_logo, ground):
    assert with_logo(png((2000, 2000), (800, 800, 1199, 1199), "navy", ground)) == ((44, 44), "")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (png((120, 15), (0, 0, 120, 15), "navy"), "will look blurred: it prints at 51 dpi"),
        (png((600, 400), (0, 0, 600, 400), "#f4f0e8"), "too pale"),
        (png((600, 400), (50, 50, 550, 350), "#f4f0e8", shape="ellipse"), "too pale"),
        (SVG.format('viewBox="0 0 90 30"', '<text y="20">Mill</text>'), "prints in our fonts"),
    ],
    ids=["small", "off-white", "off-white shape", "lettering"],
)
def test_a_logo_that_will_print_poorly_warns(with_logo, data, words):
    size, warning = with_logo(data)
    assert size is not None
    assert words in warning


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('<image href="other.png" width="9" height="9"/>', "links to another file"),
        ('<image x:href=" other.png" width="9" height="9"/>', "links to another file"),
        ('<filter id="f"><feImage href="data:image/svg+xml,x"/></filter>', "links to another file"),
        ("<g>", "not a whole SVG"),
        ("", "all white"),
    ],
)
def test_an_svg_that_cannot_be_used(with_logo, content, words):
    size, error = with_logo(SVG.format('viewBox="0 0 9 9"', content))
    assert (size, words in error) == (None, True), error

import base64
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


@pytest.mark.thorough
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


BOX = 'viewBox="0 0 400 300"'
P3 = "color(display-p3 0.1 0.3 0.4)"


def bar(attributes):
    return BAR.replace('fill="#246"', attributes)


def embedded(data, kind="image"):
    address = f"data:{kind}/png;base64,{base64.b64encode(data).decode()}"
    return f'<image x="100" y="140" width="160" height="20" href="{address}"/>'


@pytest.mark.thorough
@pytest.mark.parametrize(
    "svg",
    [
        SVG.format(BOX, bar(f'fill="#246" style="fill:#246;fill:{P3};fill-opacity:1;"')),
        SVG.format(BOX, bar(f'fill="#246" style="fill:{P3}"')),
        SVG.format(BOX, f"<style>.a{{fill:#246;fill:{P3}}}</style>" + bar('class="a"')),
        '<?xml version="1.0" encoding="utf-16"?>' + SVG.format(BOX, BAR),
        ('<?xml version="1.0" encoding="utf-16"?>' + SVG.format(BOX, BAR)).encode("utf-16"),
        SVG.format(BOX, embedded(png((800, 100), (0, 0, 800, 100), "#246"), "img")),
        SVG.format(BOX, f'<switch><foreignObject requiredExtensions="ai"/><g>{BAR}</g></switch>'),
    ],
    ids=["Figma", "attribute", "style sheet", "says UTF-16", "is UTF-16", "img/png", "Illustrator"],
)
def test_an_svg_that_a_browser_draws_prints_in_its_colour(with_logo, svg):
    assert with_logo(svg) == ((170, 21), "")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("content", "words"),
    [
        (bar('style="fill:var(--brand)"'), "var()"),
        (bar('fill="oklch(60% 0.2 30)"'), "oklch()"),
        (bar(f'fill="{P3}"'), "color()"),
        (f"<g><foreignObject/></g>{BAR}", "angular gradient"),
        (f'<text y="40">🎲</text>{BAR}', '"🎲"'),
    ],
)
def test_what_cannot_be_drawn_is_refused(with_logo, content, words):
    size, warning = with_logo(SVG.format(BOX, content))
    assert size is None
    assert words in warning
    assert "as a PNG" in warning


@pytest.mark.thorough
def test_ten_drop_shadows_print(with_logo):
    shadow = '<filter id="f"><feDropShadow dx="1" dy="1" stdDeviation="1"/></filter>'
    discs = "".join(f'<circle cx="{20 + 6 * n}" cy="50" r="20" filter="url(#f)"/>' for n in range(10))
    size, warning = with_logo(SVG.format('viewBox="0 0 100 100"', shadow + discs))
    assert (size is not None, warning) == (True, "")


def test_an_endless_filter_is_refused(with_logo, monkeypatch):
    monkeypatch.setattr("printables._shop.svg_logo._SECONDS", 1)
    outline = '<filter id="f"><feMorphology operator="dilate" radius="9"/></filter>'
    size, error = with_logo(
        SVG.format('viewBox="0 0 100 100"', outline + '<circle r="90" filter="url(#f)"/>')
    )
    assert (size, "take too long to draw" in error) == (None, True)


@pytest.mark.thorough
def test_a_huge_embedded_picture_is_refused(with_logo):
    Image.new("1", (20_000, 20_000)).save(file := io.BytesIO(), "PNG")
    size, error = with_logo(SVG.format(BOX, embedded(file.getvalue())))
    assert (size, "as a PNG" in error) == (None, True)

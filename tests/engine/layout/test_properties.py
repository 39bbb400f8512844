"""Whatever a template holds, its boxes neither overlap nor leave the page; or it is refused."""

from functools import partial
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from printables._engine.layout.context import DoesNotFit, LayoutContext
from printables._engine.layout.frames import Frame, Slot, Text
from printables._engine.layout.pages import arrange, copies_per_page, on_pages
from printables._engine.markup.origins import OriginMarks
from printables._engine.markup.parse import parse_sheet
from printables._engine.markup.templates import Rendered
from printables._engine.text.shaping import Writing
from printables._game import pictures
from printables._sheets.composing import VOCABULARY
from printables._shop.shop import default_shop
from tests.pdfs import Box

SHOP = default_shop()
DRAW = partial(pictures.draw, accent=SHOP.settings.accent, with_chips=False)
WRITINGS = (Writing(), Writing("ar", "Arab", right_to_left=True), Writing("ja", "Jpan"))
WORDS = [
    "a",
    "roll",
    "Gesamtpunktzahl",
    "<b>pass</b>",
    "ليلى",
    "(2)",
    "น้ำผึ้ง",
    "प्रीति",
    "王芳、",
    "Ệ",
    "12",
    "ខ្ញុំ",
]

texts = st.lists(st.sampled_from(WORDS), min_size=1, max_size=25).map(" ".join)
classes = st.sampled_from(["", "grow", "aside", "panel", "aim", "even", "code", "write-in", "key"])


def wrapped(tag, content):
    return st.builds(lambda name, inner: f'<{tag} class="{name}">{inner}</{tag}>', classes, content)


def several(content, most=4):
    return st.lists(content, min_size=1, max_size=most).map("".join)


@st.composite
def tables(draw):
    columns = draw(st.integers(1, 4))
    rows = (
        f"<tr>{''.join(f'<{t}>{draw(texts)}</{t}>' for _ in range(columns))}</tr>" for t in ["th", "td", "td"]
    )
    return f"<table>{''.join(rows)}</table>"


leaves = st.one_of(
    wrapped("p", texts),
    wrapped("ol", several(wrapped("li", texts))),
    tables(),
    st.sampled_from(
        [
            '<die value="5">die</die>',
            '<odds count="2">odds</odds>',
            '<qr href="https://a.example">q</qr>',
            "<hr/>",
        ]
    ),
)
blocks = st.recursive(
    leaves, lambda inner: st.one_of(*(wrapped(t, several(inner, 3)) for t in ("row", "column"))), max_leaves=6
)


def boxes_in(frame, left, top, fills):
    for x, y, item in frame.items:
        item = fills[item] if isinstance(item, Slot) else item
        box = Box(left + x, top + y, left + x + item.width, top + y + item.height)
        if isinstance(item, Text) or (isinstance(item, Frame) and item.tag and item.tag.role == "Figure"):
            yield box
        elif isinstance(item, Frame):
            yield from boxes_in(item, box.left, box.top, fills)


def laid_out(body, layout, writing=WRITINGS[0]):
    rendered = Rendered("test", f'<sheet layout="{layout}"><title>t</title>{body}</sheet>', OriginMarks())
    sheet = parse_sheet(rendered, VOCABULARY, SHOP.styles(large_print=False, translated=False), 10_000)
    context = LayoutContext(writing, SHOP.fonts, SHOP.colours, DRAW)
    copies = [arrange(sheet, (612, 792), context).fill({}, {})] * copies_per_page(sheet)
    pages = on_pages(copies, sheet, (612, 792), context)
    return [
        [box for x, y, frame, fills, _ in page.copies for box in boxes_in(frame, x, y, fills)]
        for page in pages
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("layout", ["page", "two-up", "flow"])
@settings(max_examples=60)
@given(several(blocks, 5), st.sampled_from(WRITINGS))
def test_boxes_never_overlap_or_leave_the_page(layout, body, writing):
    try:
        pages = laid_out(body, layout, writing)
    except DoesNotFit:
        assume(False)
    for boxes in pages:
        assert all(Box(36, 36, 576, 748.8).holds(box) for box in boxes)
        for one, other in combinations(boxes, 2):
            across = min(one.right, other.right) - max(one.left, other.left)
            down = min(one.bottom, other.bottom) - max(one.top, other.top)
            assert min(across, down) < 0.02


@given(st.integers(1, 130))
@settings(max_examples=12)
def test_flowing_keeps_every_row_and_repeats_the_heads(rows):
    pages = laid_out(f"<table><tr><th>a</th></tr>{'<tr><td>roll</td></tr>' * rows}</table>", "flow")
    assert sum(map(len, pages)) == rows + len(pages)


def test_too_much_is_refused_not_spilled():
    with pytest.raises(DoesNotFit, match=r"needs 1\d\d% of the page"):
        laid_out("<p>roll</p>" * 50, "page")

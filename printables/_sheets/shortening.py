"""Finding, by trial, how short some texts must be for a sheet to fit."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from printables._engine.markup.elements import Element
from printables._engine.markup.origins import origin_of, traced
from printables._support.problems import Place

Lengths = dict[Place, int]

_ALLOWANCE = 12  # characters that any text may keep
_SEARCH_STEPS = 8
_MOST_SPARED = 16


class Passage(NamedTuple):
    text: str
    fair_length: int


def printed_texts(sheet: Element) -> dict[Place, str]:
    """What each origin puts on the page. Where it prints twice, its longest showing."""
    texts: dict[Place, str] = {}
    for paragraph in (element for element in sheet.walk() if element.is_text):
        own: dict[Place, str] = {}
        for piece in paragraph.text_pieces():
            if origin := origin_of(piece):
                own[origin] = own.get(origin, "") + piece
        texts |= {origin: text for origin, text in own.items() if len(text) > len(texts.get(origin, ""))}
    return texts


def lengths_that_fit(
    sheet: Element, suspects: Mapping[Place, Passage], fits: Callable[[Element], bool]
) -> Lengths:
    """Those that outgrew their fair length the most are cut first. Empty if no cutting would help."""

    def capped(ratio: float) -> Lengths:
        caps = {origin: int(fair * ratio) + _ALLOWANCE for origin, (_, fair) in suspects.items()}
        return {origin: cap for origin, cap in caps.items() if cap < len(suspects[origin].text)}

    def would_fit(lengths: Lengths) -> bool:
        return bool(lengths) and fits(_shortened(sheet, lengths))

    if not would_fit(capped(0)):
        return {}
    fitting, too_long = 0.0, min(max(len(text) / fair for text, fair in suspects.values()), 16)
    for _ in range(_SEARCH_STEPS):
        middle = (fitting + too_long) / 2
        fitting, too_long = (middle, too_long) if would_fit(capped(middle)) else (fitting, middle)
    lengths = capped(fitting)
    if len(lengths) <= _MOST_SPARED:  # spare the ones whose length makes no difference
        for origin in sorted(lengths, key=lambda origin: len(suspects[origin].text) - lengths[origin]):
            others = {other: length for other, length in lengths.items() if other != origin}
            lengths = others if would_fit(others) else lengths
    return lengths


def _shortened(element: Element, lengths: Lengths, used: Counter[Place] | None = None) -> Element:
    """`used` counts the characters of one paragraph."""
    used = Counter() if used is None or element.is_text else used
    children: list[Element | str] = []
    for child in element.children:
        if not isinstance(child, str):
            children.append(_shortened(child, lengths, used))
        elif (origin := origin_of(child)) in lengths and origin:
            children.append(traced(child[: max(lengths[origin] - used[origin], 0)], origin))
            used[origin] += len(child)
        else:
            children.append(child)
    return element.holding(*children)

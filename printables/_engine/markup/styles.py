"""Named styles: what `styles.toml` may say, and the style that each element ends up with."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, defstruct

from printables._engine.colours import INK, Colour
from printables._engine.print_standard import SMALLEST_TYPE
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, Problem, Problems
from printables._support.schema import remove_faults

LARGE_PRINT = "large-print"  # as if the whole sheet were inside an element of this name
_MOST_NAMES = 4  # in one heading


class Sides(NamedTuple):
    top: float = 0
    end: float = 0
    bottom: float = 0
    start: float = 0


@dataclass(frozen=True, slots=True)
class Style:
    # Handed down to children.
    font: str = "serif"
    size: float = 11
    min_size: float = SMALLEST_TYPE
    weight: int = 400
    italic: bool = False
    color: Colour = INK
    align: str = "start"
    leading: float = 1.25
    # The element's own.
    padding: Sides = field(default_factory=Sides)
    gap: float = 0
    width: float = 0
    min_width: float = 0
    height: float = 0
    grow: float = 0
    valign: str = "top"
    background: Colour | None = None
    border: Sides = field(default_factory=Sides)
    border_color: Colour = INK
    radius: float = 0
    grid: float = 0.5
    fit: bool = False
    one_line: bool = False
    max_lines: int = 0
    break_words: bool = False
    balance: bool = False
    spread: bool = False
    stack: bool = False
    keep_together: bool = False
    keep_with_next: bool = False
    last_copy_only: bool = False
    first_page_only: bool = False
    print_only: bool = False


_INHERITED = ("font", "size", "min_size", "weight", "italic", "color", "align", "leading")


_Size = Annotated[float, Meta(ge=SMALLEST_TYPE, le=200)]
_Length = Annotated[float, Meta(ge=0, le=800)]
_Edge = Annotated[float, Meta(ge=0, le=200)]
_SIDES = "one number up to 200, [top and bottom, sides] or [top, end, bottom, start]"
_Sides = Annotated[_Edge | list[_Edge], Meta(description=_SIDES)]
_COLOURS = ("color", "background", "border-color")

PROPERTIES: dict[str, Any] = {
    "font": Literal["serif", "sans"],
    "align": Literal["start", "center", "end"],
    "valign": Literal["top", "middle", "bottom", "baseline"],
    "weight": Annotated[float, Meta(ge=100, le=900)],
    "leading": Annotated[float, Meta(ge=0.8, le=3)],
    "grid": Annotated[float, Meta(ge=0.25, le=10)],
    "max-lines": Annotated[float, Meta(ge=0, le=100)],
    **dict.fromkeys(("size", "min-size", "translated-min-size"), _Size),
    **dict.fromkeys(("gap", "width", "min-width", "height", "grow", "radius"), _Length),
    **dict.fromkeys(("padding", "border"), _Sides),
    **dict.fromkeys(_COLOURS, str | int),
    **{flag.name.replace("_", "-"): bool for flag in fields(Style) if flag.type is bool},
}
_Properties: Any = defstruct(
    "Properties",
    [(key.replace("-", "_"), kind, None) for key, kind in PROPERTIES.items()],
    rename="kebab",
    forbid_unknown_fields=True,
)


# A style's name, after the names of what it must be inside: [insert.h2] is ("insert", "h2").
Selector = tuple[str, ...]
Styles = dict[Selector, dict[str, Any]]  # what one file says
Scope = frozenset[str]  # the names of what an element is inside


def read_styles(tables: dict[str, Any], label: str, colours: Mapping[str, Colour]) -> Styles:
    """Check a style file's tables, and report all of its faults at once."""
    styles: Styles = {}
    problems = Problems()

    def note(text: str, heading: str, key: str = "") -> None:
        problems.append(Problem(text, Place(label, part=f"[{heading}] {key}".strip())))

    by_heading = dict(_flattened(tables, ()))
    for fault in remove_faults(by_heading, dict[str, _Properties]):
        note(fault.text, *fault.path)
    for heading, table in by_heading.items():
        properties = styles[tuple(heading.split("."))] = {}
        for key, value in table.items():
            try:
                properties[key.replace("-", "_")] = _value(key, value, colours)
            except ValueError as error:
                note(f"it cannot be {quote(str(value))}. {error}", heading, key)
    problems.raise_any()
    return styles


def _flattened(tables: dict[str, Any], outer: Selector) -> Iterator[tuple[str, Any]]:
    for name, table in tables.items():
        selector = (*outer, name)
        if not isinstance(table, dict) or len(selector) == _MOST_NAMES:
            yield ".".join(selector), table
            continue
        inner = {key: value for key, value in table.items() if isinstance(value, dict)}
        yield ".".join(selector), {key: value for key, value in table.items() if key not in inner}
        yield from _flattened(inner, selector)


def _value(key: str, value: Any, colours: Mapping[str, Colour]) -> Any:
    # A pale accent will do only for a background.
    if (key, value) == ("color", "accent"):
        return colours["accent"].readable_on_white
    if (key, value) == ("border-color", "accent"):
        return colours["accent"].visible_on_white
    if key in _COLOURS:
        if colour := colours.get(str(value)) or Colour.from_hex(str(value)):
            return colour
        raise ValueError(f'{suggest(str(value), colours)} A colour such as "#a4501e" works too.')
    if PROPERTIES[key] is _Sides:
        lengths = value if isinstance(value, list) else [value]
        if len(lengths) not in (1, 2, 4):
            raise ValueError(f"Give {_SIDES}.")
        return Sides(*lengths * (4 // len(lengths)))
    return value


class StyleSheet:
    """Style files laid over each other, key by key, so an old copy never hides a newer built-in style."""

    def __init__(
        self, files: Iterable[Styles], *, large_print: bool = False, translated: bool = False
    ) -> None:
        merged: Styles = {}
        for styles in files:
            for selector, own in styles.items():
                properties = merged.setdefault(selector, {})
                properties.update(own)
                lower_floor = properties.pop("translated_min_size", None)
                if lower_floor and translated:
                    properties["min_size"] = lower_floor
        # The most particular heading comes last, and so wins.
        self._by_name: dict[str, list[tuple[Scope, dict[str, Any]]]] = {}
        for selector in sorted(merged, key=lambda names: (LARGE_PRINT in names, len(names))):
            self._by_name.setdefault(selector[-1], []).append((frozenset(selector[:-1]), merged[selector]))
        self._outer_names = frozenset(name for selector in merged for name in selector[:-1])
        self.top_scope: Scope = frozenset([LARGE_PRINT] if large_print else [])

    @property
    def names(self) -> Iterable[str]:
        return self._by_name.keys()

    def scope_inside(self, names: Iterable[str], scope: Scope) -> Scope:
        """Return the scope of the children of an element that has these style names."""
        return scope | self._outer_names.intersection(names)

    def style_named(self, name: str) -> Style:
        """Return one style by itself, outside any other."""
        return self.style_for([name], Style(), frozenset())

    def style_for(self, names: Iterable[str], parent: Style, scope: Scope) -> Style:
        properties = {name: getattr(parent, name) for name in _INHERITED}
        for name in names:
            for needed_scope, own in self._by_name.get(name, ()):
                if needed_scope <= scope:
                    properties.update(own)
        return Style(**properties)

"""Named styles: what `styles.toml` may say, and the style that each element ends up with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, defstruct

from printables._engine.colours import INK, Colour
from printables._engine.print_standard import SMALLEST_TYPE
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, Problem, Problems
from printables._support.schema import remove_faults
from printables._support.toml import read_toml

LARGE_PRINT = "large-print"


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
    height: float = 0
    grow: float = 0
    valign: str = "top"
    background: Colour | None = None
    border: Sides = field(default_factory=Sides)
    border_color: Colour = INK
    radius: float = 0
    fit: bool = False
    max_lines: int = 0
    break_words: bool = False
    hyphenate: bool = False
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
    "max-lines": Annotated[float, Meta(ge=0, le=100)],
    **dict.fromkeys(("size", "min-size", "translated-min-size"), _Size),
    **dict.fromkeys(("gap", "width", "height", "grow", "radius"), _Length),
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


class StyleSheet:
    """Style files laid over each other, key by key, so an old copy never hides a newer built-in style."""

    def __init__(
        self,
        files: Iterable[tuple[str, str]],
        colours: Mapping[str, Colour],
        *,
        large_print: bool = False,
        translated: bool = False,
    ) -> None:
        self._colours, self._translated, self._problems = colours, translated, Problems()
        self._styles: dict[str, dict[str, Any]] = {}
        enlarged: dict[str, dict[str, Any]] = {}
        for label, text in files:
            tables = read_toml(text, label)
            if isinstance(tables.get(LARGE_PRINT), dict):
                self._read(tables.pop(LARGE_PRINT), enlarged, label, f"{LARGE_PRINT}.")
            self._read(tables, self._styles, label, "")
        self._problems.raise_any()
        for name, properties in enlarged.items():
            self._styles.setdefault(name, {}).update(properties if large_print else {})

    @property
    def names(self) -> Iterable[str]:
        return self._styles.keys()

    def style_for(self, names: Iterable[str], parent: Style) -> Style:
        properties = {name: getattr(parent, name) for name in _INHERITED}
        for name in names:
            properties.update(self._styles.get(name, {}))
        return Style(**properties)

    def _read(
        self, tables: dict[str, Any], styles: dict[str, dict[str, Any]], label: str, prefix: str
    ) -> None:
        def note(text: str, name: str, key: str = "") -> None:
            self._problems.append(Problem(text, Place(label, part=f"[{prefix}{name}] {key}".strip())))

        for fault in remove_faults(tables, dict[str, _Properties]):
            note(fault.text, *fault.path)
        for name, table in tables.items():
            properties = {}
            for key, value in table.items():
                try:
                    properties[key.replace("-", "_")] = self._value(key, value)
                except ValueError as error:
                    note(f"it cannot be {quote(str(value))}. {error}", name, key)
            lower_floor = properties.pop("translated_min_size", None)
            if lower_floor and self._translated:
                properties["min_size"] = lower_floor
            styles.setdefault(name, {}).update(properties)

    def _value(self, key: str, value: Any) -> Any:
        if (key, value) == ("color", "accent"):  # a pale one will do for a rule, but not for text
            return self._colours["accent"].readable_on_white
        if key in _COLOURS:
            if colour := self._colours.get(str(value)) or Colour.from_hex(str(value)):
                return colour
            raise ValueError(f'{suggest(str(value), self._colours)} A colour such as "#a4501e" works too.')
        if PROPERTIES[key] is _Sides:
            lengths = value if isinstance(value, list) else [value]
            if len(lengths) not in (1, 2, 4):
                raise ValueError(f"Give {_SIDES}.")
            return Sides(*lengths * (4 // len(lengths)))
        return value

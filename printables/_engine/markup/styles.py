"""Named styles: what `styles.toml` may say, and the style that each element ends up with."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printables._engine.colours import INK, Colour
from printables._engine.print_standard import SMALLEST_TYPE
from printables._support.problems import PrintablesError, quote, suggest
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


_INHERITED = ("font", "size", "min_size", "weight", "italic", "color", "align", "leading")


def _number(least: float, most: float) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise ValueError(f"Give a number from {least:g} to {most:g}.")
        return value

    return read


def _one_of(*choices: str) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if value not in choices:
            raise ValueError(suggest(str(value), choices))
        return str(value)

    return read


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("Give true or false, without quotes.")
    return value


def _sides(value: Any) -> Sides:
    lengths = [_number(0, 200)(length) for length in (value if isinstance(value, list) else [value])]
    if len(lengths) not in (1, 2, 4):
        raise ValueError("Give one number, [top and bottom, sides] or [top, end, bottom, start].")
    return Sides(*lengths * (4 // len(lengths)))


def _readers(colours: Mapping[str, Colour]) -> dict[str, Callable[[Any], Any]]:
    def colour(value: Any) -> Colour:
        found = colours.get(str(value)) or Colour.from_hex(str(value))
        if found is None:
            raise ValueError(f'{suggest(str(value), colours)} A colour such as "#a4501e" works too.')
        return found

    flags = (
        "italic",
        "fit",
        "break-words",
        "hyphenate",
        "balance",
        "spread",
        "stack",
        "keep-together",
        "keep-with-next",
    )
    return {
        "font": _one_of("serif", "sans"),
        "align": _one_of("start", "center", "end"),
        "valign": _one_of("top", "middle", "bottom"),
        "weight": _number(100, 900),
        "leading": _number(0.8, 3),
        "max-lines": _number(0, 100),
        **dict.fromkeys(("size", "min-size", "translated-min-size"), _number(SMALLEST_TYPE, 200)),
        **dict.fromkeys(("gap", "width", "height", "grow", "radius"), _number(0, 800)),
        **dict.fromkeys(("padding", "border"), _sides),
        **dict.fromkeys(("color", "background", "border-color"), colour),
        **dict.fromkeys(flags, _flag),
    }


class StyleSheet:
    """Style files laid over each other, key by key, so an old copy never hides a newer built-in style."""

    def __init__(
        self,
        files: Iterable[tuple[str, bytes]],
        colours: Mapping[str, Colour],
        *,
        large_print: bool = False,
        translated: bool = False,
    ) -> None:
        self._readers = _readers(colours)
        self._translated = translated
        self._styles: dict[str, dict[str, Any]] = {}
        enlarged: dict[str, dict[str, Any]] = {}
        for label, data in files:
            tables = read_toml(data, label)
            self._read(tables.pop(LARGE_PRINT, {}), enlarged, f"{label}, [{LARGE_PRINT}.")
            self._read(tables, self._styles, f"{label}, [")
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

    def _read(self, tables: Any, styles: dict[str, dict[str, Any]], place: str) -> None:
        for name, table in tables.items() if isinstance(tables, dict) else [("", tables)]:
            if not isinstance(table, dict):
                raise PrintablesError(f"{place}{name}] must be a heading, with its properties below it.")
            properties = {}
            for key, value in table.items():
                if key not in self._readers:
                    raise PrintablesError(
                        f"{place}{name}]: {quote(key)} is not a style property. {suggest(key, self._readers)}"
                    )
                try:
                    properties[key.replace("-", "_")] = self._readers[key](value)
                except ValueError as error:
                    raise PrintablesError(
                        f"{place}{name}]: {key} cannot be {quote(str(value))}. {error}"
                    ) from None
            lower_floor = properties.pop("translated_min_size", None)
            if lower_floor and self._translated:
                properties["min_size"] = lower_floor
            styles.setdefault(name, {}).update(properties)

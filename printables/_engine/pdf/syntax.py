"""PDF's spelling of numbers, strings and colours."""

from collections.abc import Iterable

from printables._engine.colours import Colour


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def string(text: str) -> str:
    """In hexadecimal, so that nothing in the text can be read as syntax."""
    return f"<feff{utf16(text)}>"


def references(objects: Iterable[int]) -> str:
    return f"[{' '.join(f'{number} 0 R' for number in objects)}]"


def fill_colour(colour: Colour) -> str:
    """A grey takes black ink alone."""
    return f"{number(colour.red)} g" if colour.is_grey else f"{numbers(*colour)} rg"

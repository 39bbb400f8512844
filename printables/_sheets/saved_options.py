"""A night's options, as its saved seating holds them. The command and the page write and read the same."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printables._sheets.features import supported_features
from printables._sheets.request import OPTIONS, Request
from printables._shop.shop import Shop
from printables._support.problems import PrintablesError

TRANSLATION = "translation"  # the path from the seating to the file that --locale named
_YES = "yes"
_TRUE = (_YES, "true", "y", "1")  # a spreadsheet or its user may have changed it


def options_to_save(request: Request, locale: str, unused: Mapping[str, Any]) -> dict[str, str]:
    """List the night's options. `unused` are those that only its other sheets take."""
    options = {"sheet": request.sheet, "locale": locale}
    for option in OPTIONS.values():
        value = unused.get(option.name, request[option])
        if value != option.default:
            options[option.name] = _YES if value is True else str(value)
    return options


def options_from(saved: Mapping[str, str], folder: Path | None = None) -> dict[str, Any]:
    """Read the options of a seating in `folder`. A number that has become text is refused when it is used."""
    options: dict[str, Any] = {name: saved[name] for name in ("sheet", "locale") if saved.get(name)}
    if folder and saved.get(TRANSLATION):
        options[TRANSLATION] = folder / saved[TRANSLATION]
    for name, text in saved.items():
        if name in OPTIONS and text:
            kind = OPTIONS[name].kind
            is_a_number = kind is int and text.removeprefix("-").isdecimal()
            options[name] = text.lower() in _TRUE if kind is bool else int(text) if is_a_number else text
    return options


def saved_locale(saved: Mapping[str, Any]) -> str | None:
    """Return the saved night's translation file, if it was made with one, or else its language."""
    if TRANSLATION not in saved:
        return saved.get("locale")
    if saved[TRANSLATION].suffix.lower() != ".po" or not saved[TRANSLATION].is_file():
        fault = f"The saved night was made with {saved[TRANSLATION]}, which is not there. Put it back"
        raise PrintablesError(f"{fault}, or choose a language with --locale.", option="locale")
    return str(saved[TRANSLATION])


def with_saved_options(
    request: Request, given: Collection[str], saved: Mapping[str, Any], shop: Shop
) -> tuple[Request, dict[str, Any]]:
    """Apply the saved options, and return those that the sheet does not take. The `given` flags win."""
    options = [OPTIONS[name] for name in saved if name in OPTIONS and OPTIONS[name].keyword not in given]
    features = {"", *supported_features(request.sheet, shop)} if options else set()
    for option in options:
        if option.kind is int and not isinstance(saved[option.name], int):
            fault = f"The saved night's {option.name} is no whole number. Mend it, or delete that column."
            raise PrintablesError(fault, option="names")
    taken = {option.keyword: saved[option.name] for option in options if option.needs in features}
    taken.pop("shuffle", None)  # the saved seats are mixed already
    unused = {option.name: saved[option.name] for option in options if option.keyword not in taken}
    if "sheet" in saved:
        unused["sheet"] = saved["sheet"]
    return replace(request, **taken), unused

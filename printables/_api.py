"""The Python interface. It imports the engine only when called, so that `--help` stays quick."""

import datetime
import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Literal

from printables._support import limits
from printables._support.problems import PrintablesWarning


def render(
    sheet: str,
    *,
    names: Iterable[str] = (),
    locale: str | PathLike[str] = "en",
    edition: Literal["standard", "giant"] = "standard",
    paper: Literal["letter", "a4"] | None = None,
    settings: str | PathLike[str] | None = None,
    title: str = "",
    date: str | datetime.date = "",
    pennies: int | None = None,
    table_size: int | None = None,
    seating_list: bool = False,
    blank_unprintable: bool = False,
    fillable: bool = False,
    large_print: bool = False,
) -> bytes:
    """The PDF of "rules", "score-sheet", "cards", "strategy" or a shop's own sheet.

    The options are the command's, except that no settings file is read unless `settings` names one.
    Raises PrintablesError when an input needs changing, and warns with PrintablesWarning.
    """
    from printables._guests.reading import guests_from_names
    from printables._sheets import make_sheet
    from printables._sheets.request import Request
    from printables._shop.settings import default_settings, load_settings
    from printables._translation.catalog import find_catalog

    if isinstance(names, str):
        raise TypeError('names takes several names, as in ["Ada"], not one string')
    guest_list = guests_from_names(names)
    request = Request(
        sheet,
        edition=edition,
        paper=paper,
        large_print=large_print,
        fillable=fillable,
        guests=guest_list.guests,
        title=title,
        date=date if isinstance(date, str) else date.isoformat()[:10],
        pennies=pennies,
        table_size=table_size,
        seating_list=seating_list,
        blank_unprintable=blank_unprintable,
    )
    shop = default_settings() if settings is None else load_settings(Path(settings))
    catalog = find_catalog(
        locale if isinstance(locale, str) else Path(locale), shop.folders.get("translations")
    )
    notes = list(guest_list.notes)
    pdf = make_sheet(request, shop, catalog, notes.append).pdf
    _warn(notes)
    return pdf


def read_names(
    path: str | PathLike[str], *, column: str | None = None, encoding: str | None = None
) -> list[str]:
    """The names in a guest list, as `printables names` reads them. Its notes arrive as PrintablesWarning."""
    from printables._guests.reading import read_guest_list
    from printables._support.files import read_file

    data = read_file(Path(path), limits.GUEST_LIST_BYTES, "names")
    guest_list = read_guest_list(data, str(Path(path)), column=column, encoding=encoding)
    _warn(guest_list.notes)
    return [guest.name for guest in guest_list.guests]


def _warn(notes: Iterable[str]) -> None:
    for note in dict.fromkeys(notes):
        warnings.warn(note, PrintablesWarning, stacklevel=3)

"""The Python interface. It imports the engine only when called, so that `--help` stays quick."""

import datetime
import warnings
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from printables._game.facts import GAME
from printables._guests.reading.options import Reading
from printables._guests.roster import guests_named, shared_names
from printables._sheets.option import Option
from printables._sheets.request import OPTIONS, Request
from printables._support import limits
from printables._support.problems import PrintablesError, PrintablesWarning, Problem


def render(
    sheet: str,
    *,
    names: Iterable[str] = (),
    locale: str | PathLike[str] = "en",
    settings: str | PathLike[str] | None = None,
    paper: str | None = None,
    edition: str | None = "standard",
    large_print: bool | None = False,
    fillable: bool | None = False,
    title: str | None = "",
    date: str | datetime.date | None = "",
    pennies: int | None = None,
    games: int | None = None,
    rounds: int | None = GAME.rounds,
    table_size: int | None = None,
    shuffle: bool | None = False,
    seed: int | None = 0,
    seating_list: bool | None = False,
    blank_unprintable: bool | None = False,
    size: str | None = "",
) -> bytes:
    """The PDF of "rules", "score-sheet", "cards", "strategy", "standings", "insert" or a shop's own sheet.

    The options are the command's, except that no settings file is read unless `settings` names one.
    Raises PrintablesError when an input needs changing, and warns with PrintablesWarning.
    """
    arguments = dict(locals())
    from printables._sheets.building import make_sheet
    from printables._shop.shop import open_shop

    if isinstance(names, str):
        raise TypeError('names takes several names, as in ["Ada"], not one string')
    given = [option for option in OPTIONS.values() if arguments.get(option.keyword) is not None]
    options = {option.keyword: _checked(option, arguments[option.keyword]) for option in given}
    guests = guests_named(_checked_names(() if names is None else names))
    shop = open_shop(None if settings is None else Path(settings))
    catalog = shop.catalogs.find(Path(locale) if isinstance(locale, PathLike) else locale or "en")
    made = make_sheet(Request(sheet, guests=guests, **options), shop, catalog)
    _warn([*shared_names(guests), *made.layout.warnings])
    return made.pdf


def _checked(option: Option, value: object) -> Any:
    kind = option.kind
    if option.name == "date" and isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if kind is bool or isinstance(value, kind) or (kind is int and hasattr(value, "__index__")):
        return value
    if kind is int and isinstance(value, float) and value.is_integer():  # as from a spreadsheet
        return int(value)
    wanted = "a whole number, without quotes" if kind is int else "text"
    raise PrintablesError(f"{option.keyword}={value!r:.60} must be {wanted}.", option=option.name)


def _checked_names(names: Iterable[object]) -> Iterator[str]:
    for number, name in enumerate(names, 1):
        if not isinstance(name, str):
            raise PrintablesError(
                f"Name number {number} is {name!r:.60}, and not text. Leave it out.", option="names"
            )
        yield name


def read_names(
    path: str | PathLike[str],
    *,
    column: str | None = None,
    encoding: str | None = None,
    rsvp: str | None = None,
    seats: str | None = None,
    plus_ones: str | None = None,
    leave_out: str | Iterable[str] | None = (),
    as_is: bool | None = False,
) -> list[str]:
    """The names in a guest list, as `printables names` reads them.

    A question about the list is raised as PrintablesError. Its notes arrive as PrintablesWarning.
    """
    from printables._guests.reading.joining import read_each
    from printables._support.files import read_file

    data = read_file(Path(path), limits.GUEST_LIST_BYTES, "names")
    reading = Reading(
        column=column or "",
        encoding=encoding or "",
        rsvp=rsvp or "",
        seats=seats or "",
        plus_ones=plus_ones or "",
        leave_out=(leave_out,) if isinstance(leave_out, str) else tuple(leave_out or ()),
        as_is=bool(as_is),
    )
    (roster,) = read_each([(data, str(Path(path)))], reading)
    _warn([*roster.notes, *shared_names(roster.guests)])
    return [guest.name for guest in roster.guests]


def _warn(notes: Iterable[Problem]) -> None:
    for note in dict.fromkeys(notes):
        warnings.warn(str(note), PrintablesWarning, stacklevel=3)

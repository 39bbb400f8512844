"""The Python interface. It imports the engine only when called, so that `--help` stays quick."""

import datetime
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

from printables._game.facts import GAME
from printables._guests.reading.options import Reading
from printables._guests.roster import Guest, Roster, check_limits, guests_named, shared_names
from printables._sheets.option import Option
from printables._sheets.request import OPTIONS, Request
from printables._support import limits
from printables._support.problems import PrintablesError, PrintablesWarning, Problem
from printables._support.typed_text import tidy


def render(
    sheet: str,
    *,
    names: Iterable[str | Guest] | Mapping[Any, Iterable[str]] = (),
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
    with_rules: bool | None = False,
    blank_unprintable: bool | None = False,
    size: str | None = "",
) -> bytes:
    """Make the PDF of "rules", "score-sheet", "cards", "strategy", "standings", "insert" or a shop's own.

    `names` are names, guests from `read_guests`, or names under their tables, as in {"Oak": ["Ada"]}.
    The options are the command's, except that no settings file is read unless `settings` names one.
    Raises PrintablesError when an input needs changing, and warns with PrintablesWarning.
    """
    arguments = dict(locals())
    from printables._sheets.building import make_sheet
    from printables._shop.shop import open_shop

    given = [option for option in OPTIONS.values() if arguments.get(option.keyword) is not None]
    options = {option.keyword: _checked(option, arguments[option.keyword]) for option in given}
    guests = tuple(_guests(() if names is None else names))
    check_limits(guests, "the names given")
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


def _guests(names: Iterable[object]) -> Iterator[Guest]:
    if isinstance(names, str):
        raise TypeError('names takes several names, as in ["Ada"], not one string')
    if isinstance(names, Mapping):
        from printables._guests.reading.cells import table_label

        for table, own in names.items():
            label = None if table is None else table_label(tidy(str(table)[: limits.CELL_CHARACTERS]))
            yield from (replace(guest, table=label) for guest in _guests(own))
        return
    for number, name in enumerate(names, 1):
        if isinstance(name, Guest):
            yield name
        elif isinstance(name, str):
            yield from guests_named([name])
        else:
            fault = f"Name number {number} is {name!r:.60}, and not text. Leave it out."
            raise PrintablesError(fault, option="names")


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
    """Return the names in a guest list, as `printables names` reads them, without their tables."""
    roster = _read(**locals())
    notes = [*roster.notes, *shared_names(roster.guests)]
    if any(guest.table for guest in roster.guests):
        notes.append(
            Problem(f"{roster.label} has tables, which read_names leaves out. read_guests keeps them.")
        )
    _warn(notes)
    return [guest.name for guest in roster.guests]


def read_guests(
    file: str | PathLike[str] | BinaryIO,
    *,
    column: str | None = None,
    encoding: str | None = None,
    rsvp: str | None = None,
    seats: str | None = None,
    plus_ones: str | None = None,
    leave_out: str | Iterable[str] | None = (),
    as_is: bool | None = False,
) -> list[Guest]:
    """Return the guests in a list, each with a `name` and a `table`, for `render(names=…)`.

    A question about the list is raised as PrintablesError. Its notes arrive as PrintablesWarning.
    """
    options = dict(locals())
    roster = _read(options.pop("file"), **options)
    _warn(roster.notes)
    return list(roster.guests)


def _read(
    path: str | PathLike[str] | BinaryIO, leave_out: str | Iterable[str] | None, **options: Any
) -> Roster:
    from printables._guests.reading.joining import read_each
    from printables._support.files import read_file

    if isinstance(path, str | PathLike):
        data, label = read_file(Path(path), limits.GUEST_LIST_BYTES, "names"), str(Path(path))
    else:
        data = path.read(limits.GUEST_LIST_BYTES + 1)
        name = getattr(path, "filename", None) or getattr(path, "name", None)  # an upload has the first
        label = name if isinstance(name, str) else "the guest list"
    if not isinstance(data, bytes):
        raise TypeError('the file must be open for bytes, as with open(path, "rb")')
    texts = (leave_out,) if isinstance(leave_out, str) else tuple(leave_out or ())
    given = {keyword: value for keyword, value in options.items() if value}
    (roster,) = read_each([(data, label)], Reading(**given, leave_out=texts))
    return roster


def _warn(notes: Iterable[Problem]) -> None:
    for note in dict.fromkeys(notes):
        warnings.warn(str(note), PrintablesWarning, stacklevel=3)

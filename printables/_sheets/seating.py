"""Seating a request's guests for the sheet that it names."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from printables._engine.markup.elements import Element
from printables._game.facts import GAME, LARGEST_TABLE
from printables._guests.seating.night import Night, Seating, seat
from printables._sheets.composing import Composer, seats_in
from printables._sheets.request import Request
from printables._sheets.request_checks import request_problems
from printables._shop.shop import Shop
from printables._support.phrasing import Phrase, phrase
from printables._support.problems import Choice, Kind, PrintablesError, Problem, Problems, Warn
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH


def seat_guests(request: Request, sheet: Element, shop: Shop, warn: Warn) -> tuple[Seating, ...]:
    """Seat the guests. A sheet with no table on it, such as the standings, has to be told the tables."""
    capacity = len(seats_in(sheet)) or request.rows
    if not seats_in(sheet) and not request.has_known_tables:
        raise _which_tables()
    held_size = request.held_table_size
    is_held_smaller = held_size and held_size < capacity
    table_size = held_size if is_held_smaller and request.table_size is None else request.table_size
    night = Night(capacity, table_size, request.game_count, request.shuffle, request.seed)
    if request.listed_games > night.games and request.guests:
        warn(Problem(phrase("The list’s games after game {number} are left out.", number=night.games)))
    with _suggesting_a_larger_sheet(capacity):
        return seat(request.guests, night, shop.caches.mixes, warn)


def _which_tables() -> PrintablesError:
    text = phrase("This sheet does not know the tables. How many sit at one?")
    choices = [
        Choice("table-size", "4", "seats them as cards do"),
        Choice("table-size", str(GAME.most_players), "seats them as score sheets do"),
    ]
    fuller = f"{text} Or make the saved seating the list."
    return PrintablesError(
        Problem(text.instead_of(fuller, even_in_english=True), option="table-size", choices=choices)
    )


def seating_of(request: Request, shop: Shop, warn: Warn) -> tuple[Seating, ...]:
    Problems(request_problems(request)).raise_any()
    return seat_guests(request, Composer(request, shop, Catalog(ENGLISH)).sheet(), shop, warn)


@contextmanager
def _suggesting_a_larger_sheet(capacity: int) -> Iterator[None]:
    try:
        yield
    except PrintablesError as error:
        (problem,) = error.problems
        if problem.kind is not Kind.TABLE_TOO_LARGE or int(size := problem.values["largest"]) > LARGEST_TABLE:
            raise
        text = problem.text
        way = Choice("table-size", size, "adds rows", phrase("Make room for {number}", number=size))
        if capacity < GAME.most_players:
            text += f" Or print score sheets, which have room for up to {LARGEST_TABLE}."
            way = Choice("sheet", "score-sheet", label=phrase("Use the score sheet"))
        if isinstance(problem.text, Phrase):
            text = problem.text.instead_of(text)
        raise PrintablesError(replace(problem, text=text, choices=[way, *problem.choices])) from None

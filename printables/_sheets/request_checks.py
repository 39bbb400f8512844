"""What is wrong with a request on its face, whatever the shop and the template."""

from collections.abc import Iterator

from printables._engine.markup.sizes import SIZE_CHOICES, size_in_points, sizes_meant
from printables._guests.roster import too_long
from printables._sheets.option import Option
from printables._sheets.request import OPTIONS, Request
from printables._support import limits
from printables._support.phrasing import phrase, quote, suggest
from printables._support.problems import Choice, Problem


def request_problems(request: Request) -> Iterator[Problem]:
    for option in OPTIONS.values():
        value = request[option]
        if option.choices and value is not None and value not in option.choices:
            yield _not_a_choice(option, str(value))
        elif isinstance(value, str) and len(value) > limits.NAME_CHARACTERS:
            yield Problem(too_long(value), option.place)
    if len(sizes := sizes_meant(request.size)) > 1:
        ways = [
            Choice("size", size, f"is in {'inches' if 'in' in size else 'centimetres'}") for size in sizes
        ]
        yield Problem(
            f"is {quote(request.size)} in inches or in centimetres?", OPTIONS["size"].place, choices=ways
        )
    elif request.size and size_in_points(request.size) is None:
        yield Problem(f"it cannot be {quote(request.size)}. Give {SIZE_CHOICES}.", OPTIONS["size"].place)
    if not request.games and request.listed_games > limits.GAMES:
        fault = f"the list has {request.listed_games} games, and the limit is {limits.GAMES}."
        yield Problem(f"{fault} Choose how many to print.", OPTIONS["games"].place)
    try:
        _ = request.day
    except ValueError:
        yield _no_such_day()


def _not_a_choice(option: Option, value: str) -> Problem:
    valid = [str(choice) for choice in option.choices]
    fault = f"it cannot be {quote(value)}. {suggest(value, valid)}"
    return Problem(fault, option.place, choices=[Choice(option.name, one) for one in valid])


def _no_such_day() -> Problem:
    fault = phrase("That is no day in the calendar. Write year-month-day, as in 2027-01-31.")
    return Problem(fault, OPTIONS["date"].place)

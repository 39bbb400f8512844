"""Filling in a sheet's copies, with as few layouts as its template allows."""

from contextlib import suppress

from printables._engine.layout.context import Unprintable
from printables._engine.layout.pages import Arrangement, arrange, fits
from printables._engine.layout.sheet import Faults, Filled, Values
from printables._engine.markup.elements import Element
from printables._sheets import diagnosis
from printables._sheets.composing import Composer, lines_in, seats_in

_MOST_DROPPED_LINES = 6
_NUMBERS = ("numbered", "game-number", "page", "pages")
_SIGN = ("table", *_NUMBERS)


def with_lines_that_fit(composer: Composer) -> Element:
    """A sheet that lists guests gives up some of its lines, sooner than not fit. They go to the next page."""
    sheet = composer.sheet()
    lines = len(lines_in(sheet))
    if not lines or sheet.attributes.get("layout") == "flow":
        return sheet
    with suppress(Unprintable):  # layout reports that
        for dropped in range(min(_MOST_DROPPED_LINES, lines - 1) + 1):
            composer.dropped_lines = dropped
            shorter = composer.sheet() if dropped else sheet
            if fits(shorter, composer.paper, composer.context):
                return shorter
    composer.dropped_lines = 0
    return sheet


class Arrangements:
    """One for all the copies, unless the template asks who is seated: then one for each number of players."""

    def __init__(self, composer: Composer, plain_sheet: Element, has_tables: bool) -> None:
        self._composer, self._has_tables = composer, has_tables
        self._sheet = composer.sheet(has_tables) if has_tables else plain_sheet
        self._made: dict[int | None, tuple[Element, Arrangement]] = {}

    @property
    def tightest(self) -> Arrangement:
        return min((arranged for _, arranged in self._made.values()), key=lambda one: one.attempt.scale)

    def fill(self, seated: int, values: Values, faults: Faults, is_last: bool) -> Filled:
        composer = self._composer
        if (key := seated if composer.asks_who_is_seated else None) not in self._made:
            sheet = self._sheet if key is None else composer.sheet(self._has_tables, key)
            with diagnosis.explaining_faults(sheet, composer):
                self._made[key] = sheet, arrange(sheet, composer.paper, composer.context)
        sheet, arranged = self._made[key]
        with diagnosis.explaining_faults(sheet, composer):
            if key and len(missing := set(values).difference(seats_in(sheet), _SIGN)):
                raise sheet.error(f"it leaves out {min(missing)} at a table of {key}. Print every player.")
            filled = arranged.fill(values, faults, is_last)
            for value, fault in faults.items():
                is_around_it = isinstance(fault, Unprintable) and fault.origin
                if is_around_it or value in _NUMBERS or (value == "table" and values[value].isdigit()):
                    raise fault  # no name or label is to blame
            return filled

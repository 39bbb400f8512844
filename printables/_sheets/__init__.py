"""The only place that wires the stages together."""

from printables._sheets.building import Progress, Sheet, fullness_of, make_sheet, seats_in

__all__ = ["Progress", "Sheet", "fullness_of", "make_sheet", "seats_in"]

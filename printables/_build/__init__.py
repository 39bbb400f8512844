"""The only place that wires the stages together."""

from printables._build.sheet import Progress, Sheet, fullness_of, make_sheet, seats_in

__all__ = ["Progress", "Sheet", "fullness_of", "make_sheet", "seats_in"]

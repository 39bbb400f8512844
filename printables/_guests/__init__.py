"""Guests and their seating. Lists are read by `reading`, which a blank sheet need not import."""

from printables._guests.alphabet import alphabetical_order
from printables._guests.roster import Guest, GuestList, LeftOut
from printables._guests.seating import Table, seat

__all__ = [
    "Guest",
    "GuestList",
    "LeftOut",
    "Table",
    "alphabetical_order",
    "seat",
]

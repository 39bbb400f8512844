"""Guests and their seating. Lists are read by `reading`, which a blank sheet need not import."""

from printables._guests.alphabet import alphabetical_key
from printables._guests.roster import Guest, GuestList, LeftOut
from printables._guests.seating import Table, seat

__all__ = [
    "Guest",
    "GuestList",
    "LeftOut",
    "Table",
    "alphabetical_key",
    "seat",
]

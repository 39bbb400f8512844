"""Read a host's guest list, however it was saved, and seat the guests."""

from printables._guests.alphabet import alphabetical_key
from printables._guests.reading import guests_from_names, read_guest_list
from printables._guests.roster import Guest, GuestList, LeftOut
from printables._guests.seating import Table, seat

__all__ = [
    "Guest",
    "GuestList",
    "LeftOut",
    "Table",
    "alphabetical_key",
    "guests_from_names",
    "read_guest_list",
    "seat",
]

"""The carrier for `printables serve`: Flask, under waitress, on loopback."""

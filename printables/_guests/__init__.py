"""Guests and their seating. `reading` takes a list through its steps; a blank sheet need not import it."""

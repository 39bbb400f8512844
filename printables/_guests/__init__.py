"""Guests: reading lists of them, and seating them. What both need is here, above the two."""

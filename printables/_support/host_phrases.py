"""What the maker tells a host where several faults have one remedy."""

from printables._support.phrasing import phrase

NOT_A_LIST = phrase(
    "Names cannot be read from this file. Open it, copy the names and paste them into the box."
)
TOO_LARGE = phrase("This list is too large. Copy just the guests into a new file, or split it.")
NO_NAMES = phrase("There are no names to print in this list.")
PARTLY_ENGLISH = phrase("Part of this sheet is not translated yet, and prints in English.")

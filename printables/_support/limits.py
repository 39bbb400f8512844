"""The most that we accept of each input."""

MEGABYTE = 1024 * 1024

NAMES = 20_000
GAMES = 8
SEATS = 20_000  # names times games
NAME_CHARACTERS = 200
CELL_CHARACTERS = 1_000  # a longer cell is cut, since it is no name anyway
PARAGRAPH_CHARACTERS = 10_000  # more than any page holds
GUEST_LIST_BYTES = 20 * MEGABYTE
UNPACKED_BYTES = 200 * MEGABYTE
TEXT_FILE_BYTES = 2 * MEGABYTE  # a translation, a template or settings
LOGO_BYTES = 10 * MEGABYTE
LOGO_PIXELS = 50_000_000

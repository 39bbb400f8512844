"""The game's numbers. Templates see them as `game`."""

from typing import Final, NamedTuple


class Game(NamedTuple):
    fewest_players: int = 2
    most_players: int = 10
    pennies: int = 12
    other_pennies: tuple[int, int] = (10, 11)
    holes: int = 5  # those that hold a penny
    drop_hole: int = 6  # the one that lets it through; also the die's number of faces
    rounds: int = 5
    winner_score: int = 0
    year: int = 2015


GAME: Final = Game()
MANUFACTURER: Final = "Creative Crafthouse"
MANUFACTURER_SITE: Final = "creativecrafthouse.com"
EDITIONS: Final = ("standard", "giant")
MOST_ROUNDS: Final = 7  # that a card has room for
LARGEST_TABLE: Final = 12  # that a score sheet has room for; the rules set no limit
STARTING_PENNIES: Final = (*GAME.other_pennies, GAME.pennies)

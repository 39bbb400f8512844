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
MAKER: Final = "Creative Crafthouse"
STARTING_PENNIES: Final = (*GAME.other_pennies, GAME.pennies)

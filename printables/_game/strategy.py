"""The figures on the strategy sheet, worked out from the rules."""

from functools import cache
from typing import NamedTuple

from printables._game.facts import GAME

_FACES = GAME.drop_hole
_SETTLED = 1e-10
_WORKED_ROLLS = (2, GAME.drop_hole, 2)

Position = tuple[int, int, int]  # the hand of the player who must roll, the other hand, the holes filled


class BestPlay(NamedTuple):
    rolls_up_to: int  # holes filled, whatever the hands
    passes_from: int
    starter_wins: float


class Step(NamedTuple):
    roll: int
    hand: int  # after the roll
    filled: str  # the occupied holes before it, as a picture of the board takes them
    box: str  # likewise


def risk(filled: int) -> float:
    return filled / _FACES


def worked_turn() -> list[Step]:
    return _turn(_WORKED_ROLLS, set())


def teaching_turn() -> list[Step]:
    """One roll of each kind, for the rules."""
    return _turn((3, GAME.drop_hole, 4), {1, 4})


def _turn(rolls: tuple[int, ...], occupied: set[int]) -> list[Step]:
    hand = GAME.pennies
    box = "empty"
    steps = []
    for roll in rolls:
        is_take_back = roll in occupied
        hand += len(occupied) if is_take_back else -1
        steps.append(Step(roll, hand, " ".join(map(str, sorted(occupied))), box))
        if roll == GAME.drop_hole:
            box = "used"
        else:
            occupied = set() if is_take_back else occupied | {roll}
    return steps


@cache
def winning_chances() -> dict[Position, float]:
    """Value iteration for two players. Pieces never leave the box, so fewer in play are solved first."""
    wins: dict[Position, float] = {}

    def after_safe_roll(own: int, other: int, filled: int) -> float:
        return max(wins[own, other, filled], 1 - wins[other, own, filled]) if own else 1

    for in_play in range(2, 2 * GAME.pennies + 1):
        positions = [
            (own, in_play - own - filled, filled)
            for filled in range(GAME.holes, -1, -1)
            for own in range(1, in_play - filled)
        ]
        wins |= dict.fromkeys(positions, 0.5)
        change = 1.0
        while change > _SETTLED:
            change = 0
            for own, other, filled in positions:
                total = after_safe_roll(own - 1, other, filled) + filled * (1 - wins[other, own + filled, 0])
                if filled < GAME.holes:
                    total += (GAME.holes - filled) * after_safe_roll(own - 1, other, filled + 1)
                change = max(change, abs(total / _FACES - wins[own, other, filled]))
                wins[own, other, filled] = total / _FACES
    return wins


def gain_from_rolling(own: int, other: int, filled: int) -> float:
    wins = winning_chances()
    return wins[own, other, filled] - (1 - wins[other, own, filled])


@cache
def best_play() -> BestPlay:
    passes_from = min(position[2] for position in winning_chances() if gain_from_rolling(*position) < 0)
    return BestPlay(passes_from - 1, passes_from, winning_chances()[GAME.pennies, GAME.pennies, 0])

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


def risk(filled: int) -> float:
    return filled / _FACES


def worked_turn() -> list[Step]:
    hand, filled, steps = GAME.pennies, set[int](), []
    for roll in _WORKED_ROLLS:
        if roll in filled:
            hand, filled = hand + len(filled), set()
        else:
            hand, filled = hand - 1, filled | ({roll} - {GAME.drop_hole})
        steps.append(Step(roll, hand))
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

import pytest

from printables._game import strategy


@pytest.mark.parametrize(
    ("position", "wins"),
    [
        ((12, 12, 0), 0.546648),
        ((11, 11, 0), 0.550584),
        ((10, 10, 0), 0.555378),
        ((5, 3, 2), 0.371370),
        ((3, 8, 4), 0.601975),
    ],
)
def test_the_solved_game(position, wins):
    assert strategy.winning_chances()[position] == pytest.approx(wins, abs=1e-6)


def test_the_printed_advice_is_the_best_play_in_every_position():
    best, ties = strategy.best_play(), []
    for own, other, filled in strategy.winning_chances():
        gain = strategy.gain_from_rolling(own, other, filled)
        advised = filled <= best.rolls_up_to or (filled == best.passes_from and 1 in (own, other))
        if abs(gain) < 1e-8:
            ties.append((own, other, filled))
        else:
            assert (gain > 0) == advised, (own, other, filled)
    assert ties == [(1, 1, 3)]

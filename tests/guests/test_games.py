from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables._guests.reading.options import Reading
from printables._guests.reading.steps import read_guest_list
from printables._guests.roster import Guest
from printables._guests.saved_seating import night_csv
from printables._guests.seating import mixing
from printables._guests.seating.night import Night, meetings, seat
from printables._support.cache import Cache
from printables._support.problems import PrintablesError
from printables._support.typed_text import tidy


def crowd(count):
    return [Guest(f"G{number}") for number in range(count)]


def night(guests, size, games, **options):
    return seat(guests, Night(12, size, games, **options), Cache(1), lambda _: None)


def repeats(games):
    met = Counter(pair for game in games for table in game for pair in combinations(table.names, 2))
    return sum(times - 1 for times in met.values())


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr(mixing, "_PATIENCE", 5_000)


@pytest.mark.parametrize(
    ("players", "size", "games", "most"),
    [
        *((16, 4, 5, 1), (24, 4, 5, 1), (32, 4, 7, 1), (100, 4, 5, 1), (37, 4, 4, 1)),
        *((8, 4, 7, 3), (12, 4, 3, 2), (12, 4, 5, 2), (40, 10, 4, 2)),
    ],
)
def test_no_pair_meets_more_often_than_it_must(players, size, games, most):
    tables = [table for game in night(crowd(players), size, games) for table in game]
    assert max(Counter(pair for table in tables for pair in combinations(table.names, 2)).values()) == most


def test_the_pairs_that_meet_again_are_counted_once_and_couples_not_at_all():
    assert meetings(crowd(4), night(crowd(4), 4, 3)) == (6, 3)
    couple = [Guest("A", together="x"), Guest("B", together="x"), *crowd(2)]
    assert meetings(couple, night(couple, 4, 3)) == (5, 3)


def test_the_first_game_is_in_list_order_unless_shuffled_and_a_seed_repeats():
    assert night(crowd(20), 4, 3)[0] == night(crowd(20), 4, 1)[0]
    mixes = [night(crowd(20), 4, 1, shuffle=True, seed=seed) for seed in (0, 0, 1, -1)]
    assert mixes[0] == mixes[1]
    assert len({*mixes, night(crowd(20), 4, 1)}) == 4


@settings(max_examples=60)
@given(st.integers(1, 45), st.integers(1, 12), st.integers(1, 8), st.booleans(), st.integers(0, 9))
def test_everyone_has_one_seat_a_game_and_a_fair_share_of_small_tables(
    little_effort, players, size, games, shuffle, seed
):
    guests, small_turns = crowd(players), Counter()
    for game in night(guests, size, games, shuffle=shuffle, seed=seed):
        assert sorted(name for table in game for name in table.names) == sorted(g.name for g in guests)
        sizes = [len(table.names) for table in game]
        assert len(sizes) == -(-players // size)
        assert max(sizes) <= min(size, min(sizes) + 1)
        small_turns.update(name for table in game if len(table.names) < max(sizes) for name in table.names)
    turns = [small_turns[guest.name] for guest in guests]
    assert max(turns) - min(turns) <= 1


@settings(max_examples=150)
@given(
    st.lists(st.tuples(*[st.sampled_from([*"abcdefgh", *[""] * 14])] * 2), min_size=8, max_size=40),
    st.integers(3, 6),
    st.integers(1, 4),
)
def test_wishes_hold_in_every_game_or_the_group_is_named(little_effort, wishes, size, games):
    guests = [Guest(f"G{n}", together=together, apart=apart) for n, (together, apart) in enumerate(wishes)]
    try:
        seatings = night(guests, size, games)
    except PrintablesError as error:
        assert any(f'of "{group}" {error.option}' in str(error) for group in "abcdefgh")
        return
    for game in seatings:
        assert sorted(number for table in game for number in table.guests) == list(range(len(guests)))
        assert max(len(table.names) for table in game) <= size
        seats = [(table.label, guests[number]) for table in game for number in table.guests]
        for (here, one), (there, other) in combinations(seats, 2):
            assert here == there or not one.together or one.together != other.together
            assert here != there or not one.apart or one.apart != other.apart


def test_couples_and_threes_get_the_tables_that_they_need():
    couples = [Guest(f"G{n}", together=str(n // 2)) for n in range(10)]
    assert {tuple(sorted(len(t.names) for t in game)) for game in night(couples, 4, 3)} == {(2, 4, 4)}
    threes = [Guest(f"G{n}", together=str(n // 3)) for n in range(30)]
    assert len(night(threes, 4, 1)[0]) == 10


@pytest.mark.parametrize(
    ("guests", "words"),
    [
        ([Guest(f"G{n}", together="Moss") for n in range(5)], 'the 5 guests of "Moss" together'),
        ([*crowd(5), *(Guest(n, apart="Staff") for n in "ABC")], "everyone fits at 2 tables"),
        ([Guest(n, together="Moss", apart="Staff") for n in "AB"], 'must also stay with "Moss"'),
        ([Guest(n, n, together="Moss") for n in "AB"], "at different tables"),
        ([*crowd(6), *(Guest(n, "1", apart="Staff") for n in "AB")], "two of them at table 1"),
    ],
)
def test_a_wish_that_cannot_be_met(guests, words):
    with pytest.raises(PrintablesError, match=words):
        night(guests, 4, 2)


def test_later_games_use_the_tables_of_the_list():
    guests = [Guest(f"G{n}", ["Oak", "Elm", "Ash"][n // 3]) for n in range(9)]
    games = night(guests, None, 4)
    assert {tuple((t.label, len(t.names)) for t in game) for game in games} == {
        (("Oak", 3), ("Elm", 3), ("Ash", 3))
    }
    assert repeats(games) == 0


def test_too_many_seats_are_refused():
    with pytest.raises(PrintablesError, match="20,008 seats, and the limit is 20,000"):
        night(crowd(2501), 4, 8)


AWKWARD = [
    *("=1+1", "@Ada", "-Bo", "+1", "007", "1/2", "TRUE", "May 5", "'t Hart", "'=x", "Total", "Name", "No"),
    *("Bo (no)", "Moss, Ada", 'Ada "Ace" Moss', "1. Ada", "Table 2", "Out:", "Ada;Bo", "#N/A", "李雷", "-"),
]


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=12).map(tidy).filter(bool), min_size=1, max_size=12),
    st.integers(1, 3),
)
def test_a_saved_seating_reads_back_as_the_same_seats(little_effort, names, games):
    seatings = night([Guest(name) for name in names], 4, games, shuffle=True)
    data = night_csv(seatings, [], {})
    assert not any(line[:1] in b"=+-@" for line in data.splitlines())
    assert night(read_guest_list(data, "night.csv", Reading()).guests, 4, games) == seatings

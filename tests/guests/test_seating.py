import pytest

from printables._guests.alphabet import alphabetical_order
from printables._guests.roster import Guest
from printables._guests.seating.night import Night, seat
from printables._support.cache import Cache
from printables._support.problems import PrintablesError


def crowd(count: int, table: str | None = None) -> list[Guest]:
    return [Guest(f"{table or 'G'}-{number}", table) for number in range(count)]


def one_game(guests, capacity, table_size, warn):
    (tables,) = seat(guests, Night(capacity, table_size), Cache(1), warn)
    return tables


def seated(guests, capacity=10, table_size=None):
    warnings = []
    tables = one_game(guests, capacity, table_size, warnings.append)
    return {table.label: len(table.names) for table in tables}, " ".join(map(str, warnings))


def test_balanced_tables():
    assert seated(crowd(11)) == ({"1": 6, "2": 5}, "")
    assert seated(crowd(9), capacity=4) == ({"1": 3, "2": 3, "3": 3}, "")
    assert seated(crowd(1)) == ({"1": 1}, "")
    assert seated([]) == ({}, "")


@pytest.mark.parametrize("most", range(3, 11))
def test_everyone_sits_in_order_in_company_at_the_fewest_tables(most):
    for count in range(2, 60):
        tables = one_game(crowd(count), 10, most, pytest.fail)
        sizes = [len(table.names) for table in tables]
        assert [name for table in tables for name in table.names] == [guest.name for guest in crowd(count)]
        assert 2 <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
        assert (len(tables) - 1) * most < count


def test_sitting_alone_warns():
    assert seated(crowd(3), table_size=2) == (
        {"1": 2, "2": 1},
        'These will sit alone, at the table in brackets: "G-2" (2). '
        "--table-size changes how they are shared out.",
    )


@pytest.mark.parametrize("size", [-1, 0, 5])
def test_a_table_size_that_the_sheet_cannot_hold(size):
    with pytest.raises(PrintablesError, match="from 1 to 4") as caught:
        seated(crowd(3), capacity=4, table_size=size)
    assert (caught.value.option, caught.value.choices) == ("table-size", ("1", "2", "3", "4"))


def test_the_lists_tables_are_obeyed():
    guests = [
        Guest(name, table) for name, table in zip("ABCDEF", ["Oak", "10", "2", "oak", "2", "10"], strict=True)
    ]
    assert [(table.label, table.names) for table in one_game(guests, 4, None, pytest.fail)] == [
        ("2", ("C", "E")),
        ("10", ("B", "F")),
        ("Oak", ("A", "D")),
    ]


def test_a_listed_table_may_pass_the_table_size_but_not_the_sheet():
    sizes, warning = seated(crowd(5, "Oak"), table_size=4)
    assert sizes == {"Oak": 5}
    assert "--table-size: Table Oak keeps the 5 guests" in warning
    with pytest.raises(PrintablesError, match="Table Oak has 5 guests"):
        seated(crowd(5, "Oak"), capacity=4)


def test_latecomers_take_free_seats_before_a_new_table_opens():
    assert seated(crowd(3, "1") + crowd(3, "2") + crowd(3, "3") + crowd(2), 4)[0] == {"1": 4, "2": 4, "3": 3}
    sizes, warning = seated(crowd(2, "7") + crowd(7), capacity=4)
    assert sizes == {"7": 4, "8": 3, "9": 2}
    assert '"G-0" (7)' in warning
    assert 'alone, at the table in brackets: "G-2" (8)' in seated(crowd(2, "7") + crowd(3), capacity=4)[1]


def test_one_guest_with_no_table_joins_the_smallest():
    sizes, warning = seated(crowd(3, "1") + crowd(2, "2") + crowd(1))
    assert sizes == {"1": 3, "2": 3}
    assert '"G-0" (2)' in warning


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", "ada Æsa Al Đuro Dylan Emile Émile Fay Ilgaz ırmak Isa Łucja Luke Øle Otto Weiß Weist"),
        ("en", "Oakes O'Brien Ochs T2 T10"),
        ("es-MX", "Nuria Ñandú Olga"),
        ("pl", "Luke Łucja Zofia Źrebak Żaneta"),
        ("cs", "Cyril Čeněk Hugo Chára Ivan"),
        ("sv", "Zorn Åsa Ärla Örjan"),
        ("nb_NO", "Zorn Ærlig Øle Åse"),
        ("de", "Ärla Axel Zorn"),
        ("tr", "Hale Işık İlker Suat Şahin"),
        ("ru", "Ёлкин Ефим Иосиф Йозеф"),
        ("uk", "Гузь Ґава Ирина Іван Їжак Катя"),
        ("ja", "あい カイ きよ"),
    ],
)
def test_alphabetical_order(language, order):
    expected = order.split()
    backwards = expected[::-1]
    assert sorted(backwards, key=alphabetical_order(language)) == expected

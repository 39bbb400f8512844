import csv
import re
from itertools import pairwise

import pytest

import printables
from tests.pdfs import SHIPPED, Pdf, squeezed

FIRST_NAMES = "Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus"
NAMES = [f"{first} {last}" for first in FIRST_NAMES for last in ("Moss", "Chen", "Park")]


def rows_of(path):
    """Just the names and the seats."""
    rows = list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
    width = sum(not heading.startswith(("Option", "Keep")) for heading in rows[0])
    return [row[:width] for row in rows]


@pytest.fixture
def guests(here):
    (here / "guests.txt").write_text("\n".join(NAMES))
    return "--names", "guests.txt"


@pytest.mark.parametrize("sheet", ["cards", "score-sheet"])
@pytest.mark.parametrize(
    ("rounds", "words"), [(1, "After 1 round"), (3, "After 3 rounds"), (7, "After 7 rounds")]
)
def test_rounds_change_the_columns_the_key_and_the_totals(sheet, rounds, words):
    pdf = Pdf(printables.render(sheet, rounds=rounds, fillable=True))
    headings = (
        " ".join(f"Round {n + 1}" for n in range(rounds)) if rounds < 6 else "Round Total 1 2 3 4 5 6 7"
    )
    assert f"Player {headings} " in pdf.text
    assert re.search(rf"{words}\b", pdf.text)
    total = pdf.reader.get_fields()["sheet-1-total-1"].indirect_reference.get_object()
    assert total["/AA"]["/C"]["/JS"].count("-score-1-") == rounds


@pytest.mark.parametrize(("rounds", "words"), [(1, "1 rundzie"), (2, "2 rundach"), (5, "5 rundach")])
def test_polish_plurals(rounds, words):
    assert words in Pdf(printables.render("score-sheet", rounds=rounds, locale="pl")).text


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_twelve_players_and_seven_rounds_leave_room_for_a_pen(paper):
    (page,) = Pdf(
        printables.render("score-sheet", names=NAMES[:12], table_size=12, rounds=7, paper=paper)
    ).pages
    xs, _ = page.grid()
    assert min(right - left for left, right in pairwise(xs)) >= 0.6 * 72 - 0.5
    for name, cell in zip(NAMES[:12], page.name_cells(12), strict=True):
        assert "".join(letter.text for letter in page.letters_in(cell)) == squeezed(name)
        assert cell.bottom - cell.top >= 0.45 * 72 - 0.5


def test_each_games_sheets_are_labelled_in_order_and_match_the_saved_list_and_the_last_page(
    run, here, guests
):
    done = run(
        "score-sheet", *guests, "--games", 3, "--seating-list", "--save-seating", "s.csv", "-o", "a.pdf"
    )
    assert re.search(r"21 players at 3 tables, 3 games, 10 pages\)\. \d+ pairs meet twice", done.out)
    head, *rows = rows_of(here / "s.csv")
    assert (head, [row[0] for row in rows]) == (["Name", "Game 1", "Game 2", "Game 3"], NAMES)
    *sheets, lookup = Pdf(here / "a.pdf").pages
    for number, page in enumerate(sheets):
        game, table = number // 3 + 1, number % 3 + 1
        assert f"Game {game} Table {table}" in page.text
        assert [name for name in NAMES if name in page.text] == [r[0] for r in rows if r[game] == str(table)]
    assert all(" ".join(row) in lookup.text for row in rows)


def test_late_changes_move_nobody_else(run, here, guests):
    run("cards", *guests, "--games", 3, "--shuffle", "--save-seating", "s.csv", "-o", "first.pdf")
    run("cards", "--names", "s.csv", "-o", "again.pdf")
    assert (here / "again.pdf").read_bytes() == (here / "first.pdf").read_bytes()
    head, _dropout, *others = rows_of(here / "s.csv")
    (here / "s.csv").write_text("\n".join(map(",".join, [head, *others, ["Late One"], ["Late Two"]])))
    done = run("cards", "--names", "s.csv", "--save-seating", "s.csv")
    assert 'join the one in brackets: "Late One" (' in done.err
    *kept, one, two = rows_of(here / "s.csv")[1:]
    assert kept == others
    assert max(map(int, one[1:] + two[1:])) <= 6


def test_a_list_with_more_in_it_is_never_replaced_by_a_seating(run, here):
    (here / "list.csv").write_text(original := "Name,Email\nAda,a@example.org\nBo,b@example.org\n")
    assert "would be lost" in run("cards", "--names", "list.csv", "--save-seating", "list.csv").err
    assert "ends in .csv" in run("cards", "Ada", "Bo", "--save-seating", "list.xlsx").err
    assert [(path.name, path.read_text()) for path in here.iterdir()] == [("list.csv", original)]


def test_together_and_apart_come_from_columns(run, here):
    lines = [f"{name},{'ab'[n % 2] * (n < 4)},{'x' * (4 <= n < 9)}" for n, name in enumerate(NAMES)]
    (here / "l.csv").write_text("\n".join(["Name,Family,Crew", *lines]))
    run(
        "cards",
        "--names",
        "l.csv",
        "--together",
        "Family",
        "--apart",
        "Crew",
        "--games",
        3,
        "--save-seating",
        "s.csv",
    )
    tables = [row[1:] for row in rows_of(here / "s.csv")[1:]]
    assert (tables[0], tables[1]) == (tables[2], tables[3])
    assert all(len(set(game)) == 5 for game in zip(*tables[4:9], strict=True))


def test_a_table_too_large_says_which_sheet_has_room(run, here):
    (here / "l.csv").write_text("\n".join(["Name,Table", *(f"{name},1" for name in NAMES[:11])]))
    assert "print score sheets" in run("cards", "--names", "l.csv").err
    assert "--table-size 11 adds rows" in run("score-sheet", "--names", "l.csv").err


def test_the_standings_have_a_line_for_each_guest_and_add_up():
    pdf = Pdf(printables.render("standings", names=NAMES, games=3, fillable=True))
    assert re.findall("|".join(NAMES), pdf.text) == sorted(NAMES)
    for number, page in enumerate(pdf.pages, 1):
        assert "Player Game 1 Game 2 Game 3 Total Place" in page.text
        assert all(
            words in page.text
            for words in ("not an official rule", "not quite comparable", f"Page {number} of 2")
        )
    total = pdf.reader.get_fields()["sheet-2-total-1"].indirect_reference.get_object()
    assert '["sheet-2-game-1-1", "sheet-2-game-1-2", "sheet-2-game-1-3"]' in total["/AA"]["/C"]["/JS"]


def test_the_standings_name_a_guest_who_cannot_be_printed():
    with pytest.raises(printables.PrintablesError, match='"Zo\ufffd": U'):
        printables.render("standings", names=["Ada", "Zo\ufffd"])


@pytest.mark.parametrize("locale", ["en", *SHIPPED])
@pytest.mark.thorough
def test_the_fullest_forms_pass_the_print_check(run, here, locale):
    shared = "Ada", "Bo", "--locale", locale, "--paper", "a4", "--title", "Pub night", "--date", "2027-09-30"
    run("cards", *shared, "--rounds", 7, "--games", 2, "--pennies", 10, "-o", "a.pdf")
    run("score-sheet", *shared, "--rounds", 7, "--games", 2, "--table-size", 12, "-o", "b.pdf")
    run("standings", *shared, "--games", 8, "-o", "c.pdf")
    assert run("check", "a.pdf", "b.pdf", "c.pdf").status == 0


def test_an_older_copy_of_the_grid_refuses_other_rounds(run, here):
    run("init", "--templates")
    grid = here / "templates/parts/score-table.xml"
    grid.write_text(grid.read_text("utf-8").replace("rounds + 1", "game.rounds + 1"), "utf-8")
    assert "--rounds: the cards sheet does not take this" in run("cards", "--rounds", 3).err

import shutil

import pytest

from tests import needs


@pytest.fixture
def old_shop(here):
    shutil.copytree(needs.ROOT / "tests/promises/format-1/shop/templates", here / "templates")
    return here / "templates"


def test_untouched_old_copies_are_named_with_the_way_to_renew_them(run, old_shop):
    status, _, err = run("build")
    assert (status, err.count("copied from an earlier release")) == (0, 1)
    assert "cards.xml" in err
    shutil.rmtree(old_shop)
    run("init", "--templates")
    assert "earlier release" not in run("build").err


def test_a_copy_that_the_shop_has_changed_is_not_to_be_deleted(run, old_shop):
    with (old_shop / "cards.xml").open("a") as cards:
        cards.write("{# ours #}")
    err = run("cards").err
    assert ("rules.xml" in err, "cards.xml" in err) == (True, False)


def test_a_saved_night_is_not_blamed_on_an_option_that_nobody_gave(run, here, old_shop):
    (here / "night.csv").write_text("Name,Game 1,Game 2\nAda,1,1\nBo,1,1\n")
    status, _, err = run("cards", "--names", "night.csv")
    assert status == 1
    assert "The list has 2 games" in err
    assert "copies of the templates may be old" in err
    assert run("cards", "--names", "night.csv", "--games", "1").status == 0

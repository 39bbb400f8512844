import random

import pytest

from printables._guests.reading.joining import read_each
from printables._guests.reading.options import Reading
from tests.guests.helpers import names, notes, offered, outcomes, question, refusal

PLAIN = ["Ada Moss", "Bo Chen", "Cy Dunn", "Dee Fox", "Eli Grant", "Fay Hill", "Gus Ives", "Hana Jones"]
WESTERN = ["Inès Lefèvre", "Iñaki Muñoz", "Anaïs Roy", "Zoë Adams", "Søren Holm", "Pat O’Neil", "José García"]
TURKISH = ["Ayşe Yılmaz", "Çağla Öz", "İbrahim Şahin", "Oğuz Kılıç"]
# Read as Central European, this is just as likely.
DOUBTFUL = "Name,RSVP\nSøren,yes\nJosé,yes\nAda,no".encode("cp1252")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(
    "guests", [["Ada", "Zoë 🎲"], ["王一", "上田"], ["Иван", "Ольга"], ["ਸਿਮਰਨ", "ਅਮਰ"], ["Bo Chen"]]
)
def test_unicode_with_or_without_a_mark(guests, encoding, mark):
    data = (mark + "\r\n".join(guests)).encode(encoding)
    assert names(data) == guests
    assert notes(data) == ""


@pytest.mark.parametrize(
    ("encoding", "guests"),
    [
        ("cp1252", ["Jörg Weiß", "Renée", "O’Brien", "João", "Søren"]),
        ("cp1250", ["Łucja Żak", "Paweł Dąb", "Jiří Dvořák", "Šárka"]),
        ("cp1251", ["Иван Петров", "Ольга Смирнова"]),
        ("cp932", ["山田太郎", "佐藤さくら"]),
    ],
)
def test_an_older_encoding_is_recognised(encoding, guests):
    data = "\r\n".join(guests).encode(encoding)
    assert names(data) == guests


@pytest.mark.parametrize(("encoding", "name"), [("mac-roman", "Zoë"), ("cp1250", "Petrović")])
def test_a_tiny_list_leads_to_its_right_reading_and_the_host_can_choose_it(encoding, name):
    assert [name] in outcomes(name.encode(encoding))
    assert names(name.encode(encoding), encoding=encoding) == [name]


@pytest.mark.parametrize(
    ("encoding", "accented"), [("cp1252", WESTERN), ("mac-roman", WESTERN), ("cp1254", TURKISH)]
)
def test_a_list_gives_the_right_spelling_or_offers_it(encoding, accented):
    choosing = random.Random(1)
    for _ in range(20):
        guests = [*PLAIN, *choosing.sample(accented, choosing.randint(1, 3))]
        assert guests in outcomes("\n".join(guests).encode(encoding))


def test_the_question_shows_the_spellings_that_differ():
    asked = question(DOUBTFUL)
    assert offered(asked)[:2] == [["--encoding", "cp1252"], ["--encoding", "cp1250"]]
    assert ('gives "Søren"' in asked, 'gives "Sřren"' in asked) == (True, True)
    assert names(DOUBTFUL, as_is=True) == ["Søren", "José"]


def test_only_what_prints_is_asked_about():
    assert names(DOUBTFUL.replace(b"ren,yes", b"ren,no").replace(b"Jos\xe9", b"Jo")) == ["Jo"]
    assert 'gives "España"' in question("Name,Table\nAda,España\nBo,España".encode("cp1252"))


def test_the_answer_for_one_list_does_not_garble_another():
    rosters = read_each([(DOUBTFUL, "a.csv"), ("Zoë".encode(), "b.txt")], Reading(encoding="cp1252"))
    assert [guest.name for roster in rosters for guest in roster.guests] == ["Søren", "José", "Zoë"]


def test_a_mark_beats_the_flag():
    assert names("\ufeffZoë".encode(), encoding="cp1252") == ["Zoë"]


@pytest.mark.parametrize("encoding", ["klingon", "zip", "rot13", "idna", "a\0b", "\udcff"])
def test_an_unknown_encoding(encoding):
    assert "utf-8" in refusal("Ada", encoding=encoding).choices


def test_a_wrong_encoding_names_the_line():
    assert "line 2" in str(refusal("Ada\nZoë".encode("cp1252"), encoding="utf-8"))

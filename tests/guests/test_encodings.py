import pytest

from tests.guests.helpers import names, notes, refusal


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
def test_an_older_encoding_is_recognised_and_noted(encoding, guests):
    data = "\r\n".join(guests).encode(encoding)
    assert names(data) == guests
    assert encoding in notes(data)
    assert "--encoding" in notes(data)


@pytest.mark.parametrize(("encoding", "name"), [("mac-roman", "Zoë"), ("cp1250", "Petrović")])
def test_a_tiny_list_shows_its_right_reading_and_the_host_can_choose_it(encoding, name):
    assert f'"{name}"' in notes(name.encode(encoding))
    assert names(name.encode(encoding), encoding=encoding) == [name]


def test_a_mark_beats_the_flag():
    assert names("\ufeffZoë".encode(), encoding="cp1252") == ["Zoë"]


@pytest.mark.parametrize("encoding", ["klingon", "zip", "rot13", "idna", "a\0b", "\udcff"])
def test_an_unknown_encoding(encoding):
    assert "utf-8" in refusal("Ada", encoding=encoding).choices


def test_a_wrong_encoding_names_the_line():
    assert "line 2" in str(refusal("Ada\nZoë".encode("cp1252"), encoding="utf-8"))

import pytest

from tests.guests.helpers import names, notes, refusal


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(
    "guests", [["Ada", "Zoë 🎲"], ["王一", "上田"], ["Иван", "Ольга"], ["ਸਿਮਰਨ", "ਅਮਰ"], ["Bo"]]
)
def test_unicode_with_or_without_a_mark(guests, encoding, mark):
    data = (mark + "\r\n".join(guests)).encode(encoding)
    assert names(data) == guests
    assert notes(data) == ""


@pytest.mark.parametrize(
    ("encoding", "guests"),
    [
        ("cp1252", ["Jörg Weiß", "Renée", "O’Brien", "João", "Søren"]),
        ("cp1252", ["Zoë"]),
        ("mac-roman", ["Jörg Weiß", "Renée", "Émile"]),
        ("mac-roman", ["Zoë"]),
        ("cp1250", ["Łucja Żak", "Paweł Dąb"]),
        ("cp1250", ["Jiří Dvořák", "Šárka"]),
        ("cp850", ["Renée", "Jürgen"]),
    ],
)
def test_an_older_encoding_is_recognised_and_noted(encoding, guests):
    data = "\r\n".join(guests).encode(encoding)
    assert names(data) == guests
    assert encoding in notes(data)
    assert "--encoding" in notes(data)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1254", "Yılmaz"),
        ("cp1250", "Petrović"),
        ("cp1255", "נועה"),
        ("cp932", "山田太郎"),
        ("cp949", "김하늘"),
    ],
)
def test_a_doubt_shows_each_reading(encoding, name):
    error = refusal(name.encode(encoding))
    assert error.option == "encoding"
    assert encoding in error.choices
    assert name in str(error)
    assert names(name.encode(encoding), encoding=encoding) == [name]


def test_a_heading_settles_the_encoding():
    assert names("Имя\nИван".encode("cp1251")) == ["Иван"]


def test_lines_in_two_encodings():
    data = "Zoë\nŁucja\n".encode() + "Renée\n".encode("cp1252")
    assert names(data) == ["Zoë", "Łucja", "Renée"]
    assert "Part of" in notes(data)


def test_a_mark_beats_the_flag():
    assert names("\ufeffZoë".encode(), encoding="cp1252") == ["Zoë"]
    assert "utf-8, not cp1252" in notes("\ufeffZoë".encode(), encoding="cp1252")


@pytest.mark.parametrize("encoding", ["klingon", "zip", "rot13", "idna", "a\0b", "\udcff"])
def test_an_unknown_encoding(encoding):
    assert "utf-8" in refusal("Ada", encoding=encoding).choices


def test_a_wrong_encoding_names_the_line():
    assert "line 2" in str(refusal("Ada\nZoë".encode("cp1252"), encoding="utf-8"))


@pytest.mark.parametrize("name", ["ZoÃ«", "Zo\ufffd", "Wi?niewski"])
def test_letters_that_were_lost_earlier_are_noted(name):
    assert "garbled" in notes(f"Ada\n{name}")

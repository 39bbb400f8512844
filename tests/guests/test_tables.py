import pytest

from tests.guests.helpers import names, notes, outcomes, read, refusal, seats

BOTH = ["Ada Moss", "Bo Chen"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Age\nAda Moss,9\nBo Chen,41",
        "Name;Paid\nAda Moss;1,50\nBo Chen;2,00",
        "Name\tNote\nAda Moss\ta, b; c\nBo Chen\t",
        "| Name | Age |\n|---|---|\n| Ada Moss | 9 |\n| Bo Chen | 41 |",
        "Name        Age\nAda Moss    9\nBo Chen",
        "sep=;\nNo;Name\n1;Ada Moss\n2;Bo Chen",
        'Name, Note\n"Ada Moss" , "a, b"\nBo Chen, x',
        'Name,Note\nAda Moss,"two\nlines"\nBo Chen,',
        ",,\n,Name,\n,Ada Moss,\n,,\n,Bo Chen,",
        "Name,Age\nAda Moss,9\nNAME,AGE\nBo Chen,41",
        "Timestamp,What's your name? (required)\n1/2/2026,Ada Moss\n1/2/2026,Bo Chen",
        "Event name,Company name,Ticket name,Ticket holder name\nN,M,F,Ada Moss\nN,M,F,Bo Chen",
        "Buyer first name,Buyer last name,Attendee first name,Attendee last name\nX,Y,Ada,Moss\nX,Y,Bo,Chen",
        "Parent's name,Child's name\nX,Ada Moss\nY,Bo Chen",
        "name,first_name,last_name\nAda Moss,Ada,Moss\n,Bo,Chen",
        "Name,First name\nAda Moss,Ada\nBo Chen,Bo",
        "Name,Guests\nAda Moss,0\nBo Chen,0",
        "Company,Name\nTotal,Ada Moss\nMill,Bo Chen",
        "Name,Email\nAda Moss,name@example.org\nBo Chen,guest@example.org",
    ],
)
def test_an_ordinary_table_needs_no_note_but_its_unused_columns(text):
    assert names(text) == BOTH
    assert [note for note in read(text).notes if not note.text.startswith("Columns not used")] == []


@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("First Name", "Last Name"),
        ("firstName", "lastName"),
        ("First", "Last"),
        ("Name (First)", "Name (Last)"),
        ("Given name", "Family name"),
        ("Name", "Surname"),
        ("Vorname", "Nachname"),
        ("Vorname", "Name"),
        ("Prénom", "Nom"),
        ("Prénom du participant", "Nom de famille"),
        ("Nombre", "Apellidos"),
        ("Nome", "Cognome"),
        ("Nome", "Sobrenome"),
        ("Voornaam", "Achternaam"),
        ("Imię", "Nazwisko"),
        ("Jméno", "Příjmení"),
        ("Förnamn", "Efternamn"),
        ("Etunimi", "Sukunimi"),
        ("Prenume", "Nume"),
        ("Ad", "Soyad"),
        ("Имя", "Фамилия"),
        ("Όνομα", "Επώνυμο"),
    ],
)
def test_first_and_last_names_in_either_order(first, last):
    assert names(f"{first},{last}\nAda,Moss\nBo,Chen") == BOTH
    assert names(f"{last.upper()};{first.upper()}\nMoss;Ada\nChen;Bo") == BOTH


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Voornaam,Tussenvoegsel,Achternaam\nJan,van der,Berg", "Jan van der Berg"),
        ("Apellido paterno,Apellido materno,Nombre\nRuiz,Gil,Ana", "Ana Ruiz Gil"),
        ("Vezetéknév,Keresztnév\nNagy,Anna", "Nagy Anna"),
        ("First name,Last name\n芳,王", "王芳"),
        ("Nom et prénom;Âge\nMoss Ada;9", "Moss Ada"),
        ("First and last name,Age\nAda Moss,9", "Ada Moss"),
        ("First name,Last name\nNan,Null", "Nan Null"),
        ('Name,Table\n="Ada",1', "Ada"),
        ("'Name','Age'\n'Ada',9", "Ada"),
        ("Name,Age\n1. Ada,9", "Ada"),
        ("Legal first name,Last name\nAda,Moss", "Ada Moss"),
        ("Name,Table\nSuma,1", "Suma"),
    ],
)
def test_other_shapes_of_name(text, name):
    assert names(text) == [name]


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Guests,,\n,,\n#,PLAYER NAME,Phone\n1,Ada Moss,555\n2,Bo Chen,556", "Guests"),
        ("Name:,Friday\nDate:,2026-01-02\n\nName,Age\nAda Moss,9\nBo Chen,4", "Friday"),
        ("Ada Moss,a@example.org,yes\nBo Chen,b@example.org,yes", "not used: 2, 3"),
        ("Nome,Città\nAda Moss,Roma\nBo Chen,Bari", "Città"),
        ("Golfer,Age\nAda Moss,9\nBo Chen,41", "Age"),
        ("Name for the badge,Age\nAda Moss,9\nBo Chen,41", "Age"),
        ("Name,Nickname\nAda Moss,Ace\nBo Chen,B", "Nickname"),
    ],
)
def test_what_is_passed_over_is_named(text, noted):
    assert names(text) == BOTH
    assert noted in notes(text)


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("blue", ["Bo", "Dee"]),
        ("3", ["Bo", "Dee"]),
        ("c", ["Bo", "Dee"]),
        ("Red+Blue", ["Ada Bo", "Cy Dee"]),
        ("Blue, B", ["Bo Ada", "Dee Cy"]),
        ("Red/Blue", ["Ada", "Bo", "Cy", "Dee"]),
    ],
)
def test_choosing_columns(column, expected):
    assert names("Age,Red,Blue\n9,Ada,Bo\n8,Cy,Dee", column=column) == expected


@pytest.mark.parametrize("column", ["Green", "0", "9", "Z", "1+", "/"])
def test_a_wrong_column_lists_the_real_ones(column):
    error = refusal("Name,Age\nAda,9", column=column)
    assert 'column 2 "Age"' in str(error)
    assert (error.option, error.choices) == ("column", ("1", "2"))


@pytest.mark.parametrize("heading", ["Table", "Table #", "table_number", "Tisch-Nr.", "Número de mesa"])
def test_table_labels(heading):
    cells = ["Table 3", "3.0", "03", "#3", "1000", "Oak", "Tablet", "", "TBD"]
    text = f"Name,{heading}\n" + "\n".join(f"G{number},{cell}" for number, cell in enumerate(cells))
    assert [table for _, table in seats(text)] == ["3", "3", "3", "3", "1000", "Oak", "Tablet", None, None]


@pytest.mark.parametrize("text", ["Name,Table,Name,Table\nAda,1,Bo,2", "Table,Name,Table,Name\n1,Ada,2,Bo"])
def test_lists_side_by_side_keep_their_own_tables(text):
    (choice,) = [choice for choice in refusal(text).choices if "/" in choice]
    assert seats(text, column=choice) == [("Ada", "1"), ("Bo", "2")]


def test_an_unclosed_quote_does_not_swallow_guests():
    assert "line 2" in str(refusal('Name,Age\n"Ada,9\nBo,4\nCy,5'))


def test_the_host_can_point_to_the_headings():
    assert names("Red Lion\nHigh Street\nName\nBo Chen", column="Name") == ["Bo Chen"]
    assert ["Bo", "Dee"] in outcomes("Red,Blue\nAda,Bo\nCy,Dee", label="a.csv", column="2")


def test_numbered_surnames():
    assert names("Nombre,Apellido1,Apellido2\nAna,Ruiz,Paz\nEva,Gil,") == ["Ana Ruiz Paz", "Eva Gil"]


def test_a_column_of_surnames_first_is_no_doubt():
    assert names('Name,ID\n"Moss, Ada",1\n"Chen, Bo",2') == ["Moss, Ada", "Chen, Bo"]


def test_a_web_pages_codes_for_letters_in_an_export():
    assert names("First Name,Last Name\nRen&eacute;,O&#039;Tarrow") == ["René O'Tarrow"]


def test_tables_under_another_heading_and_tables_set_aside():
    assert seats("Name,Group\nIda,A\nRex,B", tables="Group") == [("Ida", "A"), ("Rex", "B")]
    assert seats("Name,Table\nIda,1", tables="none") == [("Ida", None)]

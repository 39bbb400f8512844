"""The words that guest lists use, in the major European languages and a few more."""

import re

from printables._guests.alphabet import without_accents

_LONGEST_HEADING = 200
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|['’][sS]\b")
_CONTRACTION = re.compile(r"['’](?=t\b)")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation: "Guest's_Prénom*" gives "guest prenom"."""
    text = text[:_LONGEST_HEADING]
    if not text.istitle() or "'" in text or "’" in text:  # spares most names the slow part
        text = _CONTRACTION.sub("", _WORD_JOINT.sub(" ", text))
    return " ".join(_WORD.findall(without_accents(text.casefold())))


def _terms(text: str) -> frozenset[str]:
    """Terms are parted by spaces; a hyphen stands for a space inside one."""
    return frozenset(map(fold, text.split()))


NAME = _terms("""
    name names fullname nom noms nombre nombres nome nomi nomes nominativo namen naam namn navn nimi nafn
    jméno meno név nume ime isim ad adı nama tên vārds vardas имя ім'я име όνομα שם الاسم اسم نام नाम ชื่อ
    姓名 名字 名前 お名前 氏名 이름 성명 фио піб ονοματεπώνυμο họ-tên playername guestname spielername
    teilnehmername gastname heißt heißen llamas appelez chiami
""")
FIRST_NAME = _terms("""
    first first-name firstname fname given given-name givenname forename forenames christian-name prénom
    prénoms vorname vornamen rufname voornaam roepnaam förnamn fornavn etunimi eesnimi imię imiona
    nombre-pila primer-nombre primeiro-nome nome-próprio křestní-jméno krstné-meno keresztnév utónév
    prenume 名
""")
MIDDLE_NAME = _terms("middle middle-name middlename tussenvoegsel tussenvoegsels segundo-nombre")
LAST_NAME = _terms("""
    last last-name lastname lname surname surnames family-name familyname second-name nom-famille nachname
    familienname zuname apellido apellidos primer-apellido apellido-paterno cognome cognomi sobrenome apelido
    último-nome cognom cognoms achternaam familienaam efternamn efternavn etternavn sukunimi perekonnanimi
    nazwisko příjmení priezvisko vezetéknév családnév nume-familie prezime priimek soyad soyadı soyisim
    apellido-1 last-initial uzvārds
    pavardė фамилия прізвище презиме επώνυμο επίθετο שם-משפחה 姓 성
""")
SECOND_LAST_NAME = _terms("segundo-apellido apellido-materno apellido-2")
# Hungarian puts the family name first.
LEADING_LAST_NAME = _terms("vezetéknév családnév")
NICKNAME = _terms("nickname alias spitzname surnom pseudo apodo soprannome bijnaam")
PERSON = _terms("""
    player players guest guests attendee attendees participant participants person people member members
    invitee invitees student students pupil child children kid kids registrant resident employee who holder
    joueur joueurs invité invités spieler spielerin gast gäste teilnehmer teilnehmerin teilnehmende jugador
    jugadores invitado invitados participante participantes asistente asistentes giocatore giocatori ospite
    ospiti invitato invitati partecipante partecipanti jogador jogadores convidado convidados speler spelers
    gasten deelnemer deelnemers spelare gäst gäster deltagare spiller spillere deltager deltaker pelaaja
    osallistuja gracz gracze gość goście uczestnik uczestnicy hráč hráči játékos vendég oyuncu игрок игроки
    гость гости участник участники
""")
# Words that change nothing in the heading of a name column.
FILLER = _terms("""
    what is your the of please enter full complete display and s required optional my in innen
    quel est votre ton vous comment de du d la le l et complet wie ist dein ihr sie des der und vollständiger
    voller cuál es tu su cómo te del y completo qual è il tuo come ti e o seu do da wat je uw en volledige
    och og ja i a és și ve и και teljes celé fullständigt fulde fullt koko và
""")
# Whose name a column holds when it is not the guest's.
DECOY = _terms("""
    buyer purchaser billing shipping payer cardholder order event ticket company organization organisation
    organizer organiser business employer team group table host venue product item file sheet worksheet user
    phonetic yomi prefix suffix maiden parent guardian emergency spouse partner school class club street city
    account game plus pet acheteur entreprise société événement billet équipe käufer firma veranstaltung
    comprador empresa evento entrada equipo acquirente azienda biglietto bedrijf evenement
""")
TABLE = _terms("""
    table tables tisch tischnummer tischnr mesa tavolo tavola tafel tafelnummer bord pöytä stół stolik stůl
    stôl asztal masa taula стол стіл τραπέζι שולחן طاولة テーブル 桌 桌号 테이블
""")
TABLE_FILLER = _terms("""
    no nr n num number numéro número nummer name id assignment assigned seating de di which at group or
""")
# Other headings, which help to tell a row of headings from a row of guests.
OTHER_HEADING = _terms("""
    email mail phone telephone mobile tel telefon teléfono telefono correo courriel address adresse age alter
    edad âge date datum fecha time timestamp id no nr number notes note comment comments paid quantity qty
    amount price score total diet dietary meal seat type role title country gender
""")

STATUS = _terms("status statut estado stato state approval статус durum stav tila állapot")
ATTENDANCE = _terms("""
    rsvp attending attend attendance coming come going playing joining response reply answer confirmed
    accepted zusage teilnahme kommt kommst antwort rückmeldung présence présent réponse viendrez asistencia
    asiste asistirá asistirás respuesta confirmado confirmación presenza partecipa risposta presença
    resposta aanwezig komt kommer deltar obecność účast
""")
# With one of these, the question is about something other than coming.
SIDE_QUESTION = _terms("""
    with bring bringing plus dinner lunch meal before previous last many number count date time by id email
    car marital member membership partner spouse friend payment how why
""")
ABSENT = {
    "declined": _terms("""
        declined decline declines rejected denied regrets not-attending not-going not-coming not-playing
        not-approved cant-attend cant-come cant-go cant-make cant-make-it cannot-attend cannot-come
        cannot-make cannot-make-it unable-to wont-attend wont-be will-not abgesagt absage abgelehnt
        nimmt-nicht-teil kommt-nicht refusé décliné absent ne-vient-pas ne-participe-pas rechazado declinado
        no-asiste no-asistirá ausente rifiutato assente non-partecipa recusado afgemeld afgewezen afwezig
        avböjt afbud odmowa odrzucony odmítnuto отказ
    """),
    "cancelled": _terms("""
        cancelled canceled cancellation withdrawn deleted voided transferred storniert annulé annulée
        cancelado cancelada anulado annullato geannuleerd avbokad anulowany zrušeno отменено
    """),
    "refunded": _terms("""
        refunded refund fully-refunded erstattet zurückerstattet remboursé remboursée reembolsado rimborsato
        terugbetaald återbetald zwrócony
    """),
    "waiting": _terms("""
        waiting waitlist waitlisted wait-list wait-listed waiting-list on-waitlist on-the-waitlist
        on-waiting-list on-the-waiting-list pending-approval awaiting-approval warteliste liste-d-attente
        en-attente lista-de-espera en-espera lista-d-attesa lista-di-attesa in-attesa wachtlijst väntelista
        venteliste lista-rezerwowa
    """),
}
YES = _terms("yes y true x 1 oui ja sí sim tak ano igen evet kyllä да так wahr vrai verdadero vero")
NO = _terms("no n false 0 non nein não nee nej nei nie ne nem hayır ei нет ні falsch faux falso sorry")
PRESENT = YES | _terms("""
    attending attended going coming confirmed approved accepted accepts registered checked paid complete
    completed active valid ok present booked free zugesagt bestätigt angemeldet confirmé inscrit confirmado
    confermato bevestigd aanwezig
""")
NO_REPLY = _terms("no-response no-reply no-answer no-rsvp no-idea sin-respuesta")

TOTAL = _terms("""
    total totals subtotal grand-total sum count headcount summe gesamt insgesamt gesamtergebnis totale totaal
    totalt summa yhteensä razem suma celkem összesen toplam итого всего 合計 合计 average
""")
# Totals that are names as well.
TOTAL_OR_NAME = _terms("sum count suma summa")
# Headings that are names as well: alone at the top of a list, they may be its first guest.
HEADING_OR_NAME = _terms("nome nomi nimi ime ad adı nama nume meno tên first last middle given kid child who")
TITLE = _terms("""
    list lists guestlist roster night party tournament evening club report export exported generated signup
    sign attendees guests players participants names liste gästeliste teilnehmerliste spieleabend soirée lista
    noche fiesta elenco lijst gastenlijst
""")

"""Reading the gettext PO format, with every comment kept.

Babel's reader passes over a byte-order mark, unclosed quotes and duplicates in silence, so this one is ours.
"""

import re

from printables._support.phrasing import quote
from printables._support.problems import Kind, Place, PrintablesError, Problem
from printables._support.text_files import decode
from printables._translation.po import IN_PLACE_OF, REWORDED, REWORDED_COMMENT, UNESCAPED, Entry, PoFile
from printables._translation.po_writing import quoted

_KEYWORD = re.compile(
    r'(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*([0-9]{1,2})\s*\])?(?=[\s"“”„]|$)\s*(.*)'
)
_FIRST_WORD = re.compile(r"\s*(msgctxt|msgid_plural|msgid|msgstr)")
_CHARSET = re.compile(rb"(?i)Content-Type:[^\r\n]{0,80}?charset=\s*(?!CHARSET)([\w.-]{1,40})")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*+)"\s*')
_ESCAPE = re.compile(r"((?:\\(?:[0-3][0-7]{2}|x[0-9a-fA-F]{2}))+)|\\(.)")
_MOST_PROBLEMS = 20
_CONFLICT = "#-#-#-#-#"
_PREVIOUS = re.compile(r'(msgctxt|msgid_plural|msgid)\s*((?:"(?:[^"\\]|\\.)*+"\s*)+)')


def read_po(data: bytes, label: str) -> PoFile:
    reader = _Reader()
    lines = _decode(data, label).split("\n")
    for number, line in enumerate(lines, 1):
        reader.read(number, line.strip())
        if len(reader.problems) >= _MOST_PROBLEMS:
            break
    reader.finish()
    if not reader.entries and not reader.has_begun:
        fault = f"{label} is not a translation file."
        raise PrintablesError(Problem(fault, option="locale", kind=Kind.NOT_A_TRANSLATION))
    if reader.problems:
        problems = sorted(reader.problems)
        raise PrintablesError(
            *(_problem(text + _whereabouts(lines, line), label, line) for line, text in problems)
        )
    head = next(
        (entry for entry in reader.entries if entry.key == (None, "") and not entry.obsolete), Entry()
    )
    return PoFile(head, [entry for entry in reader.entries if entry is not head])


def _whereabouts(lines: list[str], number: int) -> str:
    """A line's number is no help in Poedit, or on a phone."""
    line = lines[number - 1].strip() if number <= len(lines) else ""
    shown = f" The line is: {quote(line, 80)[1:-1]}" if line else ""
    english = _english_around(lines, number - 1)
    return f" It is in the message {quote(english)}.{shown}" if english else shown


def _english_around(lines: list[str], index: int) -> str:
    """Of the message that a line belongs to. Its own quotes may be the broken ones."""
    keywords = [(at, found[1]) for at, line in enumerate(lines) if (found := _FIRST_WORD.match(line))]
    last_keyword = next((word for at, word in reversed(keywords) if at <= index), "")
    is_before_it = last_keyword == "msgctxt"
    starts = [at for at, word in keywords if word == "msgid"]
    candidates = (
        [at for at in starts if at > index]
        if is_before_it
        else [at for at in reversed(starts) if at <= index]
    )
    if not candidates:
        return ""
    start = candidates[0]
    end = next((at for at, _ in keywords if at > start), start + 1)
    pieces = (line.strip().removeprefix("msgid").strip().strip('"“”„') for line in lines[start:end])
    return "".join(pieces)


def _problem(text: str, label: str, line: int) -> Problem:
    return Problem(text, Place(label, line, option="locale"))


def _decode(data: bytes, label: str) -> str:
    if data[:4] in (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde"):
        raise PrintablesError(f"{label} is a compiled .mo file. Use the .po file that it was made from.")
    if data.startswith(b"PK\x03\x04"):
        raise PrintablesError(
            f"{label} is a workbook, and not a .po file. Open the translation that it is from, "
            "and bring the reviewer's workbook back into that."
        )
    declared = _CHARSET.search(data)
    charset = declared[1].decode().upper() if declared else ""
    # An editor may save as Unicode and leave the header as it was. Windows says Latin-1 for its own superset.
    older = {"": [], "ISO-8859-1": ["cp1252"]}.get(charset, [charset])
    try:
        return decode(data, label, "utf-8" if charset == "UTF-8" else None, "locale", older).text
    except ValueError:
        fault = (
            f"we cannot read the charset {quote(charset)}. Save as UTF-8, with charset=UTF-8 in the header."
        )
        raise PrintablesError(_problem(fault, label, 0)) from None
    except PrintablesError as error:
        (problem,) = error.problems
        if not problem.place.line:
            raise
        where = _whereabouts(re.split("\r\n?|\n", data.decode(errors="replace")), problem.place.line)
        raise PrintablesError(_problem(problem.text + where, label, problem.place.line)) from None


class _Reader:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.problems: list[tuple[int, str]] = []
        self.has_begun = False
        self._first_lines: dict[tuple[str | None, str], int] = {}
        self._start_entry()

    def _start_entry(self) -> None:
        self._entry = Entry()
        self._strings: dict[str, list[str]] = {}
        self._keyword = ""
        self._source_line = 0
        self._has_broken_string = False

    def read(self, number: int, line: str) -> None:
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].strip()
        if line.startswith("#"):
            self._comment(line)
        elif keyword := _KEYWORD.fullmatch(line):
            self.has_begun = True
            self._begin(number, keyword[1], keyword[2])
            self._entry.obsolete = obsolete
            self._string(number, keyword[3])
        elif line and obsolete and not (self._keyword and line.startswith('"')):
            self._comment(f"# {line}")
        elif line and self._keyword:
            self._string(number, line)
        elif line:
            self.problems.append(
                (number, f"{quote(line)} belongs to no message. Remove it, or start it with #.")
            )

    def _comment(self, line: str) -> None:
        if self._keyword.startswith("msgstr"):
            self._end_entry()
        entry, text = self._entry, line[2:].strip()
        if text == REWORDED_COMMENT:
            entry.flags.append(REWORDED)
        elif line.startswith(("#,", "#=")):
            entry.flags += [flag.strip() for flag in text.split(",") if flag.strip()]
        elif (
            kept := {"#.": entry.notes, "#:": entry.references, "#|": entry.previous}.get(line[:2])
        ) is not None:
            kept.append(text)
        else:
            entry.comments.append(line[1:].removeprefix(" "))

    def _begin(self, number: int, word: str, index: str | None) -> None:
        if word in ("msgctxt", "msgid") and ("msgid" in self._strings or self._keyword.startswith("msgstr")):
            self._end_entry()
        forms = sum(keyword.startswith("msgstr") for keyword in self._strings)
        self._keyword = f"msgstr[{forms}]" if word == "msgstr" else word
        if word == "msgid":
            self._source_line = number
        elif word != "msgctxt" and "msgid" not in self._strings:
            self.problems.append((number, f"this {word} has no msgid before it. Put the English line back."))
        elif word == "msgstr" and (
            int(index or 0) != forms or (forms and "msgid_plural" not in self._strings)
        ):
            wanted = f"write msgstr[{forms}] here" if "msgid_plural" in self._strings else "keep one msgstr"
            self.problems.append((number, f"the translations of this message are out of order: {wanted}."))
        if word == "msgstr" and not forms:
            self._entry.line = number
        self._strings[self._keyword] = []

    def _string(self, number: int, text: str) -> None:
        position = 0
        while found := _STRING.match(text, position):
            try:
                self._strings[self._keyword].append(_ESCAPE.sub(_unescape, found[1]))
            except (KeyError, UnicodeDecodeError):
                self.problems.append((number, r"it has a stray backslash. To print one, write it twice: \\"))
            position = found.end()
        if not position or text[position : position + 1] not in ("", "#"):
            self._has_broken_string = True
            self.problems.append((number, _quoting_fault(text, closed=bool(position))))

    def _end_entry(self) -> None:
        entry, strings = self._entry, {keyword: "".join(parts) for keyword, parts in self._strings.items()}
        entry.source, entry.plural = strings.get("msgid", ""), strings.get("msgid_plural")
        entry.context = strings.get("msgctxt")
        entry.forms = [text for keyword, text in strings.items() if keyword.startswith("msgstr")]
        first = (
            self._source_line
            if entry.obsolete
            else self._first_lines.setdefault(entry.key, self._source_line)
        )
        if not entry.forms and not entry.obsolete:
            self.problems.append(
                (self._source_line or 1, 'this message has no msgstr. Add the line msgstr "" below it.')
            )
        elif first != self._source_line and not self._has_broken_string:
            self.problems.append(
                (
                    self._source_line,
                    f"{quote(entry.source)} is a duplicate of line {first}. Keep one of the two.",
                )
            )
        if entry.source and not entry.obsolete and any(_CONFLICT in form for form in entry.forms):
            text = f"it has several translations, merged with {_CONFLICT} between them. Keep just one."
            self.problems.append((entry.line, text))
        entry.previous = _unwrapped(entry.previous)
        if entry.context and entry.context.startswith(IN_PLACE_OF):
            source, _, plural = entry.context.removeprefix(IN_PLACE_OF).partition("\n")
            entry.shop_english, entry.source, entry.context = entry.our_english, source, None
            entry.plural = entry.plural and plural
        self.entries.append(entry)
        self._start_entry()

    def finish(self) -> None:
        if self._strings:
            self._end_entry()
        elif self.entries:  # remarks at the very end stay with the last message
            self.entries[-1].comments += self._entry.comments


def _unwrapped(previous: list[str]) -> list[str]:
    """The #| lines as we write them, however another tool has wrapped them."""
    lines = []
    for keyword, strings in _PREVIOUS.findall(" ".join(previous)):
        try:
            lines += quoted(keyword, _ESCAPE.sub(_unescape, "".join(_STRING.findall(strings))))
        except (KeyError, UnicodeDecodeError):
            return previous
    return lines or previous


def _unescape(escape: re.Match[str]) -> str:
    if not escape[1]:
        return UNESCAPED[escape[2]]
    codes = escape[1].split("\\")[1:]
    return bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes).decode()


def _quoting_fault(text: str, closed: bool) -> str:
    if closed:
        return r"there is text after the closing quote. Inside a translation, write a quote as \"."
    if text.startswith(("“", "”", "„")) or text.endswith(("“", "”")):
        return (
            "the quotes around the text are curly. Retype the first and the last as straight ones: "
            '"like this".'
        )
    if text.startswith('"'):
        return 'the quote is not closed. End the line with a straight quote: ".'
    return f'{quote(text)} needs straight quotes around it: "like this".'

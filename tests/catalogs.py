"""Translation files for tests."""

from pathlib import Path

from printables._shop.shop import default_shop
from printables._translation.editing import new_file
from printables._translation.language import language_for
from printables._translation.po_writing import write_po

AIM = "Be the first to run out of pennies."
PLAYERS = "Push your luck, but know when to stop. Best with {fewest} to {most} players."
MESSAGES = default_shop().messages


def catalog_text(tag="it", changes=None, sheets=None, translate=lambda english: english):
    """A catalog that repeats the English, but for `changes`."""
    file = new_file(language_for(tag), MESSAGES)
    for entry, message in zip(file.entries, MESSAGES, strict=True):
        if sheets is None or set(sheets) & set(message.sheets):
            text = (changes or {}).get(entry.source) or translate(entry.plural or entry.source)
            entry.forms = [text] * len(entry.forms)
    return write_po(file).decode()


def write_catalog(path="it.po", changes=None, **options):
    path = Path(path)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(catalog_text(path.stem, changes, **options).encode())
    return path


def line_of(text, path="it.po"):
    lines = Path(path).read_bytes().decode(errors="replace").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)

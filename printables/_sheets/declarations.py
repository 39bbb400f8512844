"""What a template says that it supports: `<sheet supports="names title">`."""

import re

from printables._sheets.request import FEATURES
from printables._shop.built_in import TEMPLATES
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem

# Read from the source, so that the command's help needs no template engine.
_DECLARATION = re.compile(r"""<sheet\b(?:[^>{]|\{[^}]*\})*?\ssupports=["']([^"']*)["']""")


def declared_features(label: str, text: str) -> frozenset[str] | None:
    """None for a template that does not say, as none from format 1 does."""
    if not (found := _DECLARATION.search(text)):
        return None
    for name in found[1].split():
        if name not in FEATURES:
            place = Place(label, text.count("\n", 0, found.start(1)) + 1, "<sheet>")
            raise PrintablesError(
                Problem(f"it cannot support {quote(name)}. {suggest(name, FEATURES)}", place)
            )
    return frozenset(found[1].split())


def built_in_features(sheet: str) -> frozenset[str]:
    return declared_features(sheet, (TEMPLATES / f"{sheet}.xml").read_text(encoding="utf-8")) or frozenset()

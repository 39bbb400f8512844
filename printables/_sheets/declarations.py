"""What a template says that it supports: `<sheet supports="names title">`."""

import re
from typing import NamedTuple

from printables._sheets.request import FEATURES, NAMES
from printables._shop.built_in import BUILT_IN_SHEETS, TEMPLATES
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem

# Read from the source, so that the command's help needs no template engine.
_DECLARATION = re.compile(r"""<sheet\b(?:[^>{]|\{[^}]*\})*?\ssupports=["']([^"']*)["']""")


# A template of format 1 does not say. It may be found to support these.
_IN_FORMAT_1 = frozenset({NAMES, "title", "date", "pennies", "fillable", "large-print"})


class Declaration(NamedTuple):
    allowed: frozenset[str]  # a host may ask for these, if they show
    promised: frozenset[str]  # these may be published too


def declaration_of(sheet: str, label: str, text: str) -> Declaration:
    if not (found := _DECLARATION.search(text)):
        ours = built_in_features(sheet) if sheet in BUILT_IN_SHEETS else frozenset()
        return Declaration(_IN_FORMAT_1, _IN_FORMAT_1 & ours)
    for name in found[1].split():
        if name not in FEATURES:
            place = Place(label, text.count("\n", 0, found.start(1)) + 1, "<sheet>")
            raise PrintablesError(
                Problem(f"it cannot support {quote(name)}. {suggest(name, FEATURES)}", place)
            )
    features = frozenset(found[1].split())
    return Declaration(features, features)


def built_in_features(sheet: str) -> frozenset[str]:
    found = _DECLARATION.search((TEMPLATES / f"{sheet}.xml").read_text(encoding="utf-8"))
    return frozenset(found[1].split() if found else ())

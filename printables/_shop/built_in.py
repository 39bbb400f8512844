"""What every shop starts with."""

from printables._support.files import resource

TEMPLATES = resource("templates")
TRANSLATIONS = resource("assets", "translations")

MAIN_SHEETS = ("rules", "score-sheet", "cards")
BUILT_IN_SHEETS = (*MAIN_SHEETS, "strategy", "standings", "insert")
WEB_SHEETS = ("rules", "strategy")  # published as web pages too
SEATING_LIST = "parts/seating-list.xml"

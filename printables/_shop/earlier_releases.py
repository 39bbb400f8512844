"""What a shop's files from earlier releases need. It is applied once, as they are read."""

from typing import Any

from printables._game.facts import MANUFACTURER_SITE
from printables._support.files import resource

# Laid under our styles, for a shop's copies of earlier templates.
EARLIER_STYLES = resource("assets", "earlier-styles.toml")

# Release 1's `init` wrote this into every settings file, so no shop that has it there chose it.
FORMER_GUIDE = f"https://www.{MANUFACTURER_SITE}/penny-drop-premium-version-fun-family-or-bar-game.html"


def without_unchosen_links(tables: dict[str, Any]) -> dict[str, Any]:
    links = tables.get("links")
    if isinstance(links, dict) and links.get("guide") == FORMER_GUIDE:
        del links["guide"]
    return tables

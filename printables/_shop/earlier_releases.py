"""What a shop's files from earlier releases need. It is applied once, as they are read."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any, NamedTuple

from printables._engine.colours import Colour
from printables._engine.markup.styles import LARGE_PRINT, Selector, Styles, read_styles
from printables._game.facts import MANUFACTURER_SITE
from printables._shop.links import DEFAULT_LINKS
from printables._support.files import resource

_EARLIER_STYLES = resource("assets", "earlier-styles.toml")

# Until 2.0, a shop always had both a name and an address, so its templates put a dot between them.
_NAME_BEFORE_ADDRESS = re.compile(r"\{\{ shop\.name \}\} · (?=(\{% endif %\})?\{\{ shop\.address \}\})")
_NAME_IF_SHOWN = '{% if shop.shows_name %}{{ shop.name }}{{ " · " if shop.address else "" }}{% endif %}'

# Release 1's `init` wrote this into every settings file, so no shop that has it there chose it.
FORMER_GUIDE = f"https://www.{MANUFACTURER_SITE}/penny-drop-premium-version-fun-family-or-bar-game.html"
USUAL_LINKS_EVER = frozenset({*DEFAULT_LINKS.values(), FORMER_GUIDE})


def is_named_by_file_name(name: str) -> bool:
    """Recognise a sheet with guests' names from release 1, which marked it only in its file's name."""
    return bool(re.search(r"penny-drop-.*-named\b", name))


def without_unchosen_links(tables: dict[str, Any]) -> dict[str, Any]:
    links = tables.get("links")
    if isinstance(links, dict) and links.get("guide") == FORMER_GUIDE:
        del links["guide"]
    return tables


def upgraded_template(text: str) -> str:
    """Rewrite the few phrases of an earlier template that would now print wrongly."""
    text = _NAME_BEFORE_ADDRESS.sub(_NAME_IF_SHOWN, text)
    text = text.replace('"shop-line" href="{{ links.shop }}"', '"shop-line" href="{{ shop.link }}"')
    # The insert told its parts that it was small. Only the insert says how many folds it has.
    return text.replace("on_small_card|default(false)", "on_small_card|default(folds is defined)")


def upgraded_styles(tables: dict[str, Any]) -> dict[str, Any]:
    """Drop `hyphenate`, since a word now breaks only at a soft hyphen."""
    enlarged = tables.get(LARGE_PRINT)
    for table in [*tables.values(), *(enlarged.values() if isinstance(enlarged, dict) else ())]:
        if isinstance(table, dict):
            table.pop("hyphenate", None)
    return tables


class RetiredStyles(NamedTuple):
    """The styles that our templates no longer use."""

    styles: Styles  # as we last had them, for a shop's copies of earlier templates
    successors: dict[Selector, list[Selector]]

    def successors_of(self, selector: Selector) -> list[Selector]:
        if selector in self.successors:
            return self.successors[selector]
        return [(*selector[:-1], *successor) for successor in self.successors.get(selector[-1:], [])]

    def carried_over(self, own: Styles) -> Styles:
        """Give the successors what a shop changed in these styles. An unchanged copy gives them nothing."""
        carried: Styles = {}
        for selector, properties in own.items():
            ours = self.styles.get(selector, {})
            changed = {key: value for key, value in properties.items() if value != ours.get(key)}
            for successor in self.successors_of(selector):
                carried.setdefault(successor, {}).update(changed)
        return carried


def retired_styles(colours: Mapping[str, Colour]) -> RetiredStyles:
    tables = tomllib.loads(_EARLIER_STYLES.read_text("utf-8"))
    successors = {
        tuple(retired.split(".")): [tuple(heading.split(".")) for heading in headings]
        for retired, headings in tables.pop("successors").items()
    }
    return RetiredStyles(read_styles(tables, str(_EARLIER_STYLES), colours), successors)

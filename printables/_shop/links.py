"""The three links that a shop has until it sets its own, and whose name goes with which address."""

from typing import NamedTuple
from urllib.parse import urlsplit

from printables._game.facts import MANUFACTURER, MANUFACTURER_SITE

# No address of the video or the guide is known. A search, like a home page, cannot be dead.
SEARCHES = {
    "video": "https://www.youtube.com/results?search_query=creative+crafthouse+penny+drop",
    "guide": f"https://www.google.com/search?q=site:{MANUFACTURER_SITE}+penny+drop+rules",
}
DEFAULT_LINKS = {**SEARCHES, "shop": f"https://www.{MANUFACTURER_SITE}/"}
LINKS = tuple(DEFAULT_LINKS)


class Signature(NamedTuple):
    """What stands at the foot of a sheet. Either part may be empty."""

    name: str
    link: str


def signature(name: str, link: str) -> Signature:
    """One firm's address never stands beside another's name. Of two that differ, ours gives way."""
    site = urlsplit(link).hostname or ""
    is_our_name = name.casefold().startswith(MANUFACTURER.casefold())
    is_our_link = f".{site}".endswith(f".{MANUFACTURER_SITE}")
    if is_our_link and not is_our_name:
        return Signature(name, "")
    if name == MANUFACTURER and link and not is_our_link:
        return Signature("", link)
    return Signature(name, link)

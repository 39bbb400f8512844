"""Web addresses: checking one that somebody typed, and making it safe for a QR code."""

import re
import unicodedata
from urllib.parse import quote as percent_encode
from urllib.parse import urlsplit, urlunsplit

import idna

from printables._support.phrasing import quote

_LONGEST_SHOWN = 42
_SECOND_ADDRESS = re.compile("(?i)(?<![=?])https?:/")  # after = or ?, it is where a redirect leads
_ARCHIVE = "https://web.archive.org/"  # its addresses end in the page's own
_HOST = re.compile(r"([a-z0-9_]([a-z0-9_-]*[a-z0-9])?\.)+[a-z0-9-]+\.?")


def scannable(address: str) -> str:
    """The address in plain ASCII, which every scanner reads alike. Raises ValueError, with the remedy."""
    faults = []
    if not re.match("(?i)https?://", address):
        faults.append("it must start with https://")
    if any(character.isspace() or not character.isprintable() for character in address):
        faults.append("it has a space or an invisible character in it")
    if re.search(r'[\\<>"“”]', address):
        faults.append("it has a backslash, a quote or an angle bracket in it")
    if _SECOND_ADDRESS.search(address, 1) and not address.lower().startswith(_ARCHIVE):
        faults.append("it has https:// twice")
    if not faults:
        try:
            return _encoded(address)
        except ValueError:
            faults.append("the site's name, after https://, is not valid")
    raise ValueError(
        f"{quote(address, 80)} is not a web address: {', and '.join(faults)}. "
        "Open the page in a browser and copy the address from there."
    )


def _encoded(address: str) -> str:
    parts = urlsplit(unicodedata.normalize("NFC", address))
    # Label by label, since idna refuses some that browsers take, such as one with an underscore.
    labels = idna.uts46_remap(parts.hostname or "", std3_rules=False).split(".")
    host = ".".join(label if label.isascii() else idna.alabel(label).decode() for label in labels)
    if not _HOST.fullmatch(host) or parts.username is not None:
        raise ValueError(host)
    site = f"{host}:{parts.port}" if parts.port else host
    path, query, fragment = (percent_encode(part, safe="%/?:@!$&'()*+,;=[]") for part in parts[2:])
    return urlunsplit((parts.scheme, site, path, query, fragment))


def shown(address: str) -> str:
    """The address as somebody would type it from a card."""
    parts = urlsplit(address)
    whole = (parts.netloc + parts.path).rstrip("/")
    return whole if len(whole) <= _LONGEST_SHOWN else parts.netloc

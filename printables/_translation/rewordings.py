"""A message keeps its identity when we reword its English, so its earlier translations still print."""

import tomllib

from printables._support.files import resource

_PAIRS = tomllib.loads(resource("assets", "rewordings.toml").read_text(encoding="utf-8"))["reworded"]

# For each message, its earlier wordings, the latest first.
EARLIER: dict[str, list[str]] = {pair["now"]: pair["was"] for pair in _PAIRS}

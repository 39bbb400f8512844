"""ICU, font files and processes, as an installed Python has them or as the maker does in a browser."""

import sys

if sys.platform == "emscripten":
    from printables._support.platform import browser as platform
else:
    from printables._support.platform import native as platform

__all__ = ["platform"]

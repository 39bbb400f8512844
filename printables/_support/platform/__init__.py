"""All that differs between an installed Python and the maker's, which runs in a browser."""

import sys

if sys.platform == "emscripten":
    from printables._support.platform import browser as platform
else:
    from printables._support.platform import native as platform

__all__ = ["platform"]

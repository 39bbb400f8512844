"""Print-exact rules, score sheets and cards for Penny Drop.

The names in `__all__` are the whole public interface. Everything that starts with an underscore may change.
"""

from printables._api import read_guests, read_names, render
from printables._support.problems import PrintablesError, PrintablesWarning
from printables._support.version import __version__

__all__ = ["PrintablesError", "PrintablesWarning", "__version__", "read_guests", "read_names", "render"]

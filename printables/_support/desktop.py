"""Handing a file or a folder to the desktop's own viewer."""

import os
import subprocess
import sys
from pathlib import Path

_PATIENCE = 3  # seconds; a viewer that is still running then has opened it


def open_for_viewing(path: Path) -> bool:
    """Whether a viewer took it."""
    try:
        if sys.platform == "win32":
            os.startfile(path.resolve())
            return True
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        viewer = subprocess.Popen(
            [opener, path.resolve()], stdout=quiet, stderr=quiet, start_new_session=True
        )
        return viewer.wait(_PATIENCE) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False

"""A file that staff double-click, which serves the page from the folder that it is in."""

import re
import shlex
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

from printables._support import limits
from printables._support.files import read_file, real_path
from printables._support.seals import EMPTY_SEAL, sealed

_NAME = "Open Penny Drop"
_FIRST_PORT = 8800
_PORTS = 1000


class Launcher(NamedTuple):
    path: Path
    content: bytes


def launcher_for(folder: Path) -> Launcher:
    """Make the folder's launcher. Its port never changes, since the browser keeps unsaved edits by port."""
    fresh = _launcher(folder, _FIRST_PORT + zlib.crc32(bytes(real_path(folder))) % _PORTS)
    earlier = read_file(fresh.path, limits.TEXT_FILE_BYTES) if fresh.path.exists() else b""
    port = re.search(rb"--port (\d{1,5})", earlier)
    return _launcher(folder, int(port[1])) if port else fresh


def _launcher(folder: Path, port: int) -> Launcher:
    arguments = f"-m printables serve --shop --port {port}"
    if sys.platform == "win32":
        python = sys.executable.replace("%", "%%")
        # pushd, unlike cd, also reaches a folder on the network.
        lines = [
            "@echo off",
            "chcp 65001 >nul",
            'pushd "%~dp0"',
            f'"{python}" {arguments} %*',
            "if errorlevel 1 pause",
            f"rem {EMPTY_SEAL}",
        ]
        return Launcher(folder / f"{_NAME}.cmd", sealed("".join(f"{line}\r\n" for line in lines).encode()))
    lines = [
        "#!/bin/sh",
        'cd "$(dirname "$0")" || exit',
        f'exec {shlex.quote(sys.executable)} {arguments} "$@"',
        f"# {EMPTY_SEAL}",
    ]
    suffix = ".command" if sys.platform == "darwin" else ".sh"
    return Launcher(folder / f"{_NAME}{suffix}", sealed("".join(f"{line}\n" for line in lines).encode()))

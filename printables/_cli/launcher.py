"""A file that staff double-click, which serves the page from the folder that it is in."""

import shlex
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

_NAME = "Open Penny Drop"
_FIRST_PORT, _PORTS = 8800, 1000


class Launcher(NamedTuple):
    path: Path
    content: bytes


def launcher_in(folder: Path) -> Launcher:
    # Always the same port for one folder, since the browser keeps unsaved edits by port.
    port = _FIRST_PORT + zlib.crc32(bytes(folder.resolve())) % _PORTS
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
        ]
        return Launcher(folder / f"{_NAME}.cmd", "".join(f"{line}\r\n" for line in lines).encode())
    lines = [
        "#!/bin/sh",
        'cd "$(dirname "$0")" || exit',
        f'exec {shlex.quote(sys.executable)} {arguments} "$@"',
    ]
    suffix = ".command" if sys.platform == "darwin" else ".sh"
    return Launcher(folder / f"{_NAME}{suffix}", "".join(f"{line}\n" for line in lines).encode())

"""A file that staff double-click, which serves the page from the folder that it is in."""

import re
import shlex
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

from printables._support import limits
from printables._support.checksum import sha256
from printables._support.files import read_file

_NAME = "Open Penny Drop"
_FIRST_PORT = 8800
_PORTS = 1000
_PYTHON = re.compile(rb"(?m)^.*(?= -m printables )")


class Launcher(NamedTuple):
    path: Path
    content: bytes


def launcher_files(folder: Path) -> dict[Path, bytes]:
    """The launcher comes first. An earlier one is copied, if more than its Python would change."""
    # Always the same port for one folder, since the browser keeps unsaved edits by port.
    fresh = _launcher(folder, _FIRST_PORT + zlib.crc32(bytes(folder.resolve())) % _PORTS)
    if not fresh.path.exists():
        return {fresh.path: fresh.content}
    earlier = read_file(fresh.path, limits.TEXT_FILE_BYTES)
    if port := re.search(rb"--port (\d{1,5})", earlier):
        fresh = _launcher(folder, int(port[1]))
    if _PYTHON.sub(b"", earlier) == _PYTHON.sub(b"", fresh.content):
        return {fresh.path: fresh.content}
    copy = fresh.path.with_name(f"{fresh.path.name}.{sha256(earlier)[:6]}.txt")
    return {fresh.path: fresh.content, copy: earlier}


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
        ]
        return Launcher(folder / f"{_NAME}.cmd", "".join(f"{line}\r\n" for line in lines).encode())
    lines = [
        "#!/bin/sh",
        'cd "$(dirname "$0")" || exit',
        f'exec {shlex.quote(sys.executable)} {arguments} "$@"',
    ]
    suffix = ".command" if sys.platform == "darwin" else ".sh"
    return Launcher(folder / f"{_NAME}{suffix}", "".join(f"{line}\n" for line in lines).encode())

"""What the maker needs that is not installed: WebAssembly wheels by pip, and Pyodide by npm."""

import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from printables._support.archives import Files, unzipped
from printables._support.checksum import sha256
from printables._support.problems import PrintablesError
from printables._support.store import stored

PYODIDE_VERSION = "314.0.8"
PYODIDE_CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}

_WHEEL_TAGS = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_PATIENCE = 300  # seconds


def wheel(name: str, version: str) -> Files:
    """Its contents. pip checks the download against the index's checksum."""
    return stored(f"{name}-{version}-for-pyodide-{PYODIDE_VERSION}", lambda: _download_wheel(name, version))


def pyodide() -> Files:
    return stored(f"pyodide-{PYODIDE_VERSION}", _download_pyodide)


def has_node() -> bool:
    return all(map(shutil.which, ("node", "npm")))


def node_program(name: str) -> str:
    """node or npm."""
    if (path := shutil.which(name)) is None:
        raise PrintablesError(
            "Publishing the maker needs Node.js, which fetches it and checks that it starts. Nothing was "
            "published. Install it from nodejs.org and start this program again, or leave the maker out.",
            option="maker",
        )
    return path


def run(*command: str | Path, folder: str) -> str | None:
    """None if it went well, or else what it said."""
    try:
        finished = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return type(error).__name__
    said = finished.stderr.decode(errors="replace").strip() or "nothing"
    return said if finished.returncode else None


def _download_wheel(name: str, version: str) -> Files:
    options = ("--quiet", "--disable-pip-version-check", "--retries=1", "--no-deps", "--only-binary=:all:")
    with tempfile.TemporaryDirectory() as folder:
        pip = (sys.executable, "-m", "pip", "download", *options, *_WHEEL_TAGS)
        if said := run(*pip, f"{name}=={version}", folder=folder):
            raise PrintablesError(_why_not_downloaded(name, version, said), option="maker")
        return unzipped(next(Path(folder).glob("*.whl")).read_bytes())


def _why_not_downloaded(name: str, version: str, said: str) -> str:
    opening = f"The maker needs {name} {version} for browsers"
    if "No module named pip" in said:
        return f"{opening}, and pip is missing. Install Penny Drop Printables again, which brings it."
    if offered := re.search(r"\(from versions: (?!none)(.+?)\)", said):
        return (
            f"{opening}, and that version has no wheel for them. The folder was left as it was. "
            f"Install {name}=={offered[1].split(', ')[-1]}, which has one, or publish without the maker."
        )
    return (
        f"{opening}, and pip could not download it. The folder was left as it was. "
        f"Check this computer's network connection. pip said: {said.splitlines()[-1]}"
    )


def _download_pyodide() -> Files:
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        wanted = f"pyodide@{PYODIDE_VERSION}"
        if said := run(
            node_program("npm"), "pack", "--ignore-scripts", "--fetch-retries=0", wanted, folder=folder
        ):
            raise PrintablesError(
                "The maker needs Pyodide, and npm could not download it. The folder was left as it was. "
                f"Check this computer's network connection. npm said: {said.splitlines()[0]}",
                option="maker",
            )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in PYODIDE_CHECKSUMS and (file := archive.extractfile(member)):
                    files[name] = file.read()
    if {name: sha256(data) for name, data in files.items()} != PYODIDE_CHECKSUMS:
        raise PrintablesError(
            f"What npm gave as {wanted} has the wrong checksums, so the folder was left as it was. "
            "Empty npm's cache, and try again.",
            option="maker",
        )
    return files

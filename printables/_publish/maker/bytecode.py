"""Compiling the maker's Python beforehand, which is otherwise most of a visitor's wait.

Only Pyodide's own Python writes bytecode for it, so this needs Node.js. It also shows that the maker starts.
"""

import tempfile
from pathlib import Path

from printables._publish.maker.fetching import PYODIDE_VERSION, node_program, run
from printables._support.archives import Files, unzipped, zipped
from printables._support.checksum import sha256
from printables._support.files import resource
from printables._support.problems import PrintablesError
from printables._support.store import stored

STANDARD_LIBRARY = "stdlib/"
PACKAGES = "site/"
_TEMPLATES = "templates/"

_PYTHON_FAILED = "The packed Python failed"  # as the script says it
_SCRIPT = "precompile.mjs"


def bytecode(pyodide: Files, packages: Files) -> Files:
    """For each module that the maker imports, and each of our templates, under the folders above."""
    inputs = sha256(zipped(packages) + zipped(_scripts()))[:16]
    return stored(f"bytecode-{PYODIDE_VERSION}-{inputs}", lambda: _compile(pyodide, packages))


def with_bytecode(sources: Files, compiled: Files, folder: str) -> Files:
    return dict(
        (f"{name}c", compiled[f"{folder}{name}c"]) if f"{folder}{name}c" in compiled else (name, data)
        for name, data in sources.items()
    )


def compiled_templates(compiled: Files) -> Files:
    """By their paths among the packages."""
    return {f"printables/{name}": data for name, data in compiled.items() if name.startswith(_TEMPLATES)}


def _scripts() -> Files:
    return {
        _SCRIPT: resource("assets", "maker", _SCRIPT).read_bytes(),
        "pyodide-lock.mjs": resource("assets", "web", "scripts", "carriers", "pyodide-lock.js").read_bytes(),
    }


def _compile(pyodide: Files, packages: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in {**pyodide, **_scripts(), "packages.zip": zipped(packages)}.items():
            Path(folder, name).write_bytes(data)
        said = run(node_program("node"), _SCRIPT, folder=folder)
        if said and _PYTHON_FAILED in said:
            raise PrintablesError(
                "The maker's Python does not start, so visitors could not use it. The folder was left as "
                "it was. Install Penny Drop Printables again, or publish without the maker. "
                f"Python said: {said.splitlines()[-1]}",
                option="maker",
            )
        if said:
            raise PrintablesError(
                "This Node.js cannot run the maker, so it was not checked. The folder was left as it was. "
                "Install a newer one from nodejs.org, or publish without the maker.",
                option="maker",
            )
        return unzipped(Path(folder, "bytecode.zip").read_bytes())

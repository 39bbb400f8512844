"""Our compiled templates, kept on disk between runs, since compiling is a quarter of a short one."""

import marshal
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

import jinja2

from printables._engine.markup import sandbox
from printables._support.checksum import sha256
from printables._support.platform import platform

PACKED_SUFFIX = ".compiled"  # the maker has no disk, so its copy of each template comes with its code


def stored_code(environment: sandbox.Sandbox, path: Path, label: str, text: str) -> CodeType:
    code: CodeType = marshal.loads(_marshalled(environment, path, label, text))
    return code


def _marshalled(environment: sandbox.Sandbox, path: Path, label: str, text: str) -> bytes:
    def compile_now() -> bytes:
        return marshal.dumps(environment.compile_metered(label, text))

    if not platform.keeps_files:
        packed = path.with_suffix(PACKED_SUFFIX)
        return packed.read_bytes() if packed.exists() else compile_now()
    from printables._support.store import stored_bytes

    name = sha256(_compiler() + f"{label}\n{text}".encode())[:24]
    return stored_bytes(f"templates/{name}", compile_now)


@cache
def _compiler() -> bytes:
    """All that the code depends on, besides its template."""
    return MAGIC_NUMBER + jinja2.__version__.encode() + Path(sandbox.__file__).read_bytes()

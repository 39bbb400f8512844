"""Our compiled templates, kept on disk between runs, since compiling is a quarter of a short one."""

import marshal
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

import jinja2

from printables._engine.markup import sandbox
from printables._support.content import sha256
from printables._support.platform import platform


def stored_code(environment: sandbox.Sandbox, label: str, text: str) -> CodeType:
    if not platform.keeps_files:
        return environment.compile_metered(label, text)
    from printables._support.store import stored_bytes

    name = sha256(_compiler() + f"{label}\n{text}".encode())[:24]
    data = stored_bytes(f"templates/{name}", lambda: marshal.dumps(environment.compile_metered(label, text)))
    code: CodeType = marshal.loads(data)
    return code


@cache
def _compiler() -> bytes:
    """All that the code depends on, besides its template."""
    return MAGIC_NUMBER + jinja2.__version__.encode() + Path(sandbox.__file__).read_bytes()

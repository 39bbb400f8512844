"""Compiling templates, which takes a sixth of a cold build. The built-in ones keep their bytecode on disk."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from types import CodeType

import jinja2

from printables._engine.markup import sandbox
from printables._engine.markup.sandbox import Sandbox, TemplateFault

BYTECODE_FOLDER = Path(__file__).with_name("__pycache__")
_MOST_IN_MEMORY = 64

_in_memory: dict[tuple[str, str], CodeType] = {}


def compiled(environment: Sandbox, label: str, text: str, is_built_in: bool) -> CodeType:
    if (code := _in_memory.get((label, text))) is None:
        if len(_in_memory) > _MOST_IN_MEMORY:
            _in_memory.clear()
        code = _in_memory[label, text] = (_through_disk if is_built_in else _compile)(
            environment, label, text
        )
    return code


def _compile(environment: Sandbox, label: str, text: str) -> CodeType:
    try:
        tree = environment.prepare(environment.parse(text, label, label), label)
    except TemplateFault as fault:
        raise jinja2.TemplateSyntaxError(fault.args[0], fault.args[1], label, label) from None
    return environment.compile(tree, label, label)


@cache
def _compiler_stamp() -> str:
    return f"{jinja2.__version__} {Path(sandbox.__file__).stat().st_mtime_ns} "


def _through_disk(environment: Sandbox, label: str, text: str) -> CodeType:
    """Like Python's own bytecode, it is only a shortcut: stale, damaged or unwritable, it is passed over."""
    store = jinja2.FileSystemBytecodeCache(str(BYTECODE_FOLDER), "template-%s.bytecode")
    checksum = store.get_source_checksum(_compiler_stamp() + text)
    bucket = jinja2.bccache.Bucket(environment, store.get_cache_key(label), checksum)
    with suppress(OSError, EOFError, ValueError, UnpicklingError):
        store.load_bytecode(bucket)
    if bucket.code is None:
        bucket.code = _compile(environment, label, text)
        with suppress(OSError):
            store.dump_bytecode(bucket)
    return bucket.code

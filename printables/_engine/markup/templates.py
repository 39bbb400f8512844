"""Finding templates, those that override the built-in ones first, and rendering them to markup."""

import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import BaseLoader, Environment, Template, TemplateNotFound, TemplateSyntaxError

from printables._engine.markup.compiled import stored_code
from printables._engine.markup.functions import BugInFunction, TemplateFault
from printables._engine.markup.origins import OriginMarks
from printables._engine.markup.sandbox import Sandbox
from printables._support import limits
from printables._support.cache import Cache
from printables._support.files import read_file, real_path
from printables._support.phrasing import quote, suggest
from printables._support.problems import Place, PrintablesError, Problem
from printables._support.text_files import decode

SUFFIX = ".xml"
STYLES = "styles.toml"


class Source(NamedTuple):
    label: str  # what messages call the file
    text: str


class Rendered(NamedTuple):
    label: str
    xml: str
    marks: OriginMarks


class Templates(BaseLoader):
    """Reads each file once, so a new one is needed to see an edit."""

    def __init__(
        self,
        built_in: Path,
        overrides: Path | None,
        compiled: Cache[Source, CodeType],
        upgrade: Callable[[str], str],
        encoding: str | None = None,
    ) -> None:
        self._upgrade = upgrade  # brings the text of an override from an earlier release up to date
        self._encoding = encoding  # of the overrides, where it is known
        self._built_in, self._compiled = built_in, compiled
        self._folders = [overrides, built_in] if overrides else [built_in]
        self._found: dict[str, list[Path]] = {}
        self._sources: dict[Path, Source] = {}

    def sheet_names(self) -> set[str]:
        paths = (path for folder in self._folders for path in folder.glob(f"*{SUFFIX}"))
        return {path.stem for path in paths if not path.name.startswith(".")}

    def style_files(self) -> tuple[Source, ...]:
        """Return the built-in file first, since later ones are laid over it."""
        return tuple(map(self._read, reversed(self._paths(STYLES))))

    def is_override(self, name: str) -> bool:
        return any(not path.is_relative_to(self._built_in) for path in self._paths(name))

    def override_texts(self) -> Iterator[str]:
        """Yield each overriding template that can be read. Building a sheet reports the others."""
        for name in filter(self.is_override, self._names()):
            with suppress(PrintablesError):
                yield self.source(name).text

    def _names(self) -> set[str]:
        return {
            path.relative_to(folder).as_posix()
            for folder in self._folders
            for path in folder.rglob(f"*{SUFFIX}")
        }

    def source(self, name: str) -> Source:
        if not (paths := self._paths(name)):
            raise TemplateNotFound(name)
        return self._read(paths[0])

    def render(
        self, name: str, names: Mapping[str, Any], filters: Mapping[str, Callable[..., Any]]
    ) -> Rendered:
        sandbox = Sandbox(names, filters)
        sandbox.loader = self
        with self.explaining_faults(name):
            return Rendered(self.source(name).label, sandbox.get_template(name).render(), sandbox.marks)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        assert isinstance(environment, Sandbox)
        source = self.source(name)
        path = self._paths(name)[0]
        # A shop's templates change often, and would fill the cache folder.
        is_ours = not self.is_override(name)
        compiler = partial(stored_code, environment, path) if is_ours else environment.compile_metered
        code = self._compiled.get(source, lambda: compiler(*source))
        return Template.from_code(environment, code, globals or {})

    @contextmanager
    def explaining_faults(self, label: str) -> Iterator[None]:
        """Report what goes wrong in a template as its own mistake, unless it is in one of our functions."""
        try:
            yield
        except PrintablesError:
            raise
        except BugInFunction as wrapped:
            raise wrapped.bug from None
        except TemplateSyntaxError as error:
            text = (
                f"{(error.message or '').rstrip('.')}. "
                "Check the straight quotes, and that each {{ and {% on that line is closed."
            )
            raise PrintablesError(Problem(text, Place(error.filename or label, error.lineno))) from None
        except Exception as error:
            labels = {source.label for source in self._sources.values()}
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in labels]
            place = Place(frames[-1].filename, frames[-1].lineno or 0) if frames else Place(label)
            raise PrintablesError(Problem(self._describe(error), place)) from None

    def _describe(self, error: Exception) -> str:
        if isinstance(error, TemplateNotFound):
            wanted = str(error.name)
            return (
                f"there is no {quote(wanted)} inside the template folders. {suggest(wanted, self._names())}"
            )
        if isinstance(error, RecursionError | MemoryError | SyntaxError):
            return "the template nests too deeply, or includes itself. Simplify it."
        if isinstance(error, TemplateFault):
            return str(error)
        return f"this line cannot be worked out ({str(error)[:200]}). Compare it with the built-in templates."

    def _paths(self, name: str) -> list[Path]:
        if name not in self._found:
            self._found[name] = self._find(name)
        return self._found[name]

    def _find(self, name: str) -> list[Path]:
        try:
            candidates = ((folder, folder / name) for folder in self._folders)
            return [
                path
                for folder, path in candidates
                # Only the overrides are distrusted: an installer may link our own files to its cache.
                if path.is_file()
                and ".." not in path.relative_to(folder).parts
                and (folder == self._built_in or real_path(path).is_relative_to(real_path(folder)))
            ]
        except (OSError, ValueError):
            return []

    def _read(self, path: Path) -> Source:
        if path not in self._sources:
            built_in = path.is_relative_to(self._built_in)
            label = f"built-in {path.relative_to(self._built_in).as_posix()}" if built_in else str(path)
            data = read_file(path, limits.TEXT_FILE_BYTES)
            decoded = decode(data, label, "utf-8" if built_in else self._encoding)
            self._sources[path] = Source(label, decoded.text if built_in else self._upgrade(decoded.text))
        return self._sources[path]

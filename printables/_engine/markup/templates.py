"""Finding templates, a shop's own first, and rendering them to markup."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, Template, TemplateNotFound, TemplateSyntaxError, UndefinedError

from printables._engine.markup.compiling import compiled
from printables._engine.markup.sandbox import Sandbox, TemplateFault
from printables._support import limits
from printables._support.decoding import decode_text
from printables._support.files import read_file, resource
from printables._support.problems import PrintablesError, quote, suggest

SUFFIX = ".xml"
SEATING_LIST = "parts/seating-list.xml"
BUILT_IN_SHEETS = ("rules", "score-sheet", "cards", "strategy")
STYLES = "styles.toml"


class Templates(BaseLoader):
    def __init__(self, shop_folder: Path | None = None) -> None:
        self._built_in = resource("templates")
        self._folders = [shop_folder, self._built_in] if shop_folder else [self._built_in]
        self._labels: set[str] = set()

    def sheet_names(self) -> list[str]:
        """Ours in their usual order, then the shop's own."""
        paths = (path for folder in self._folders for path in folder.glob(f"*{SUFFIX}"))
        found = {path.stem for path in paths if not path.name.startswith(".")}
        return [*BUILT_IN_SHEETS, *sorted(found.difference(BUILT_IN_SHEETS))]

    def style_files(self) -> list[tuple[str, bytes]]:
        """The built-in file first, since later ones are laid over it."""
        return [self._read(path) for path in reversed(self._paths(STYLES))]

    def source(self, name: str) -> tuple[str, str]:
        """The template's label for messages, and its text."""
        if not (paths := self._paths(name)):
            raise TemplateNotFound(name)
        label, data = self._read(paths[0])
        self._labels.add(label)
        return label, decode_text(data, label)

    def render(self, name: str, names: Mapping[str, Any], filters: Mapping[str, Callable[..., Any]]) -> str:
        sandbox = Sandbox(names, filters)
        sandbox.loader = self
        with self.explaining_faults(name, known_names=list(sandbox.globals)):
            return sandbox.get_template(name).render()

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        assert isinstance(environment, Sandbox)
        label, text = self.source(name)
        code = compiled(
            environment, label, text, is_built_in=self._paths(name)[0].is_relative_to(self._built_in)
        )
        return Template.from_code(environment, code, globals or {})

    @contextmanager
    def explaining_faults(self, name: str, known_names: list[str] | None = None) -> Iterator[None]:
        """Whatever goes wrong while a template runs is that template's mistake, at some line."""
        try:
            yield
        except PrintablesError:
            raise
        except TemplateSyntaxError as error:
            raise PrintablesError(
                f"{error.filename or name}, line {error.lineno}: {(error.message or '').rstrip('.')}. "
                "Check the straight quotes, and that each {{ and {% on that line is closed."
            ) from None
        except Exception as error:
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in self._labels]
            place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else name
            raise PrintablesError(f"{place}: {self._describe(error, known_names or [])}") from None

    def _describe(self, error: Exception, known_names: list[str]) -> str:
        if isinstance(error, TemplateNotFound):
            found = {p.relative_to(f).as_posix() for f in self._folders for p in f.rglob(f"*{SUFFIX}")}
            wanted = str(error.name)
            return f"there is no {quote(wanted)} inside the template folders. {suggest(wanted, found)}"
        if isinstance(error, UndefinedError) and (wrong := re.fullmatch("'(.*)' is undefined", str(error))):
            return f"there is no name {quote(wrong[1])}. {suggest(wrong[1], known_names)}"
        if isinstance(error, RecursionError | MemoryError | SyntaxError):
            return "the template nests too deeply, or includes itself. Simplify it."
        if isinstance(error, TemplateFault) or (
            isinstance(error, UndefinedError) and "choices" in str(error)
        ):
            return str(error)
        return f"this line cannot be worked out ({str(error)[:200]}). Compare it with the built-in templates."

    def _paths(self, name: str) -> list[Path]:
        try:
            candidates = ((folder, folder / name) for folder in self._folders)
            return [
                path
                for folder, path in candidates
                # Only a shop's folder is distrusted: an installer may link our own files to its cache.
                if path.is_file()
                and ".." not in path.relative_to(folder).parts
                and (folder == self._built_in or path.resolve().is_relative_to(folder.resolve()))
            ]
        except (OSError, ValueError):
            return []

    def _read(self, path: Path) -> tuple[str, bytes]:
        built_in = path.is_relative_to(self._built_in)
        label = f"built-in {path.relative_to(self._built_in).as_posix()}" if built_in else str(path)
        return label, read_file(path, limits.TEXT_FILE_BYTES)

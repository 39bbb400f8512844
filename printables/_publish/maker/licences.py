"""The licences of everything that the maker carries."""

import re
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from printables._engine.text.own_fonts import HAN_FONT, OTHER_FONTS
from printables._publish.maker.fetching import PYODIDE_VERSION, wheel
from printables._publish.maker.packages import LIBRARIES

_LICENCE_FILE = re.compile(r"(?i)(?:.*\.dist-info/(?:licenses/.*|licen[sc]e.*)|[^/]*/licen[sc]e)")
_PYODIDE = (
    "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at "
    "https://github.com/pyodide/pyodide. We only trim and compile its standard library. It includes "
    "Python, under the PSF licence (https://docs.python.org/3.14/license.html)."
)
_EMSCRIPTEN = (
    "Pyodide and the libraries below were compiled with Emscripten, and hold parts of it and of musl. "
    "Copyright (c) 2010-2014 Emscripten authors. Copyright (c) 2005-2020 Rich Felker, et al. Both are under "
    "the MIT licence, whose terms stand in full under openpyxl below. Their own files are at "
    "https://github.com/emscripten-core/emscripten."
)
# What a wheel holds without its notice: a title, where it is, and an installed file that has that notice.
_HELD = (
    ("HarfBuzz", "It is part of uharfbuzz.", "pypdfium2", "harfbuzz.txt"),
    ("Unicode", "Its data is part of Python, Babel, idna, uniseg and HarfBuzz.", "babel", "LICENSE.unicode"),
)


def licences() -> bytes:
    return "\n\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in _notices()
    ).encode()


def _notices() -> Iterator[tuple[str, str]]:
    yield f"Pyodide {PYODIDE_VERSION}", _PYODIDE
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("stdlib")).parent):
        if (folder / "LICENSE.txt").is_file():
            yield "Python", (folder / "LICENSE.txt").read_text(encoding="utf-8")
    yield "Emscripten", _EMSCRIPTEN
    for title, where, distribution, file_name in _HELD:
        notices = [path for path in metadata.files(distribution) or () if path.name == file_name]
        yield title, "\n\n".join([where, *(path.read_text("utf-8") for path in notices[:1])])
    fetched = {library.distribution: library.version for library in LIBRARIES if library.is_fetched}
    fonts = dict.fromkeys(font.package for font in (*OTHER_FONTS, HAN_FONT))
    for name in (*(library.distribution for library in LIBRARIES), *fonts):
        if name in fetched:
            files = {
                path: data
                for path, data in wheel(name, fetched[name]).items()
                if _LICENCE_FILE.fullmatch(path)
            }
        else:
            paths = (path for path in metadata.files(name) or () if _LICENCE_FILE.fullmatch(path.as_posix()))
            files = {path.as_posix(): path.read_binary() for path in paths}
        texts = dict.fromkeys(data.decode(errors="replace") for _, data in sorted(files.items()))
        yield f"{name} {fetched.get(name) or metadata.version(name)}", "\n\n".join(texts)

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


def licences() -> bytes:
    return "\n\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in _notices()
    ).encode()


def _notices() -> Iterator[tuple[str, str]]:
    yield f"Pyodide {PYODIDE_VERSION}", _PYODIDE
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("stdlib")).parent):
        if (folder / "LICENSE.txt").is_file():
            yield "Python", (folder / "LICENSE.txt").read_text(encoding="utf-8")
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

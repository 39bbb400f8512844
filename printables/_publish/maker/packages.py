"""The Python packages that the maker runs, cut down to what it uses."""

import pickle
import re
from collections import defaultdict
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from printables._publish.maker.fetching import wheel
from printables._support.archives import Files, unzipped
from printables._support.files import resource
from printables._support.store import stored

_UNISEG_VERSION = "0.10.1"  # stands in for ICU's line breaking
_OUR_UNUSED = (
    "_cli/*",
    "_publish/*",
    "_pdf_check/*",
    "_web/server/*",
    "*/native.py",
    "*/actions/shop*.py",
    "_shop/svg_*.py",
    "_engine/html/*",
    "*/actions/choices.py",
)

_UNUSED_STANDARD = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile cmd compileall configparser ctypes dbm doctest
    filecmp fileinput ftplib getopt imaplib mailbox modulefinder multiprocessing optparse pdb pickletools
    plistlib poplib profile pstats py_compile pyclbr pydoc rlcompleter sched shelve smtplib socketserver
    sqlite3 statistics symtable tabnanny tarfile timeit trace unittest wave wsgiref xmlrpc zipapp
"""
_NETWORKING = ("http/*", "logging/config.py", "logging/handlers.py", "urllib/r*.py")
# What `pdfgen.canvas` imports.
_REPORTLAB_LIB = ("__init__", "abag", "boxstuff", "colors", "logger", "pagesizes", "rl*", "units", "utils")


class Library(NamedTuple):
    distribution: str
    keep: tuple[str, ...]
    is_fetched: bool = False  # the installed copy is built for this computer
    is_late: bool = False  # the page starts without it

    @property
    def version(self) -> str:
        return _UNISEG_VERSION if self.distribution == "uniseg" else metadata.version(self.distribution)

    @property
    def package(self) -> str:
        return self.keep[0].partition("/")[0]


LIBRARIES = (
    Library("uharfbuzz", ("uharfbuzz/*.py", "uharfbuzz/*.so"), is_fetched=True),
    Library("msgspec", ("msgspec/*.py", "msgspec/*.so"), is_fetched=True),
    Library("uniseg", ("uniseg/[_a-c]*.py", "uniseg/d[be]*.py", "uniseg/[elu]*.py"), is_fetched=True),
    Library("jinja2", ("jinja2/*.py",)),
    Library("markupsafe", ("markupsafe/*.py",)),
    Library("idna", ("idna/*.py",)),
    Library("qrcode", ("qrcode/[!t]*.py",)),
    Library(
        "reportlab",
        (
            "reportlab/[_r]*.py",
            *(f"reportlab/lib/{name}.py" for name in _REPORTLAB_LIB),
            "reportlab/pdfgen/*.py",
            "reportlab/pdfbase/[_prt]*.py",
        ),
    ),
    Library("babel", ("babel/*.py", "babel/global.dat"), is_late=True),
    Library("openpyxl", ("openpyxl/*.py",), is_late=True),
    Library("et-xmlfile", ("et_xmlfile/*.py",), is_late=True),
    Library("xlrd", ("xlrd/*.py",), is_late=True),
    Library("chardet", ("chardet/*",), is_fetched=True, is_late=True),
    Library(
        "python-calamine", ("python_calamine/*.py", "python_calamine/*.so"), is_fetched=True, is_late=True
    ),
)


def library_files(library: Library) -> Files:
    if library.is_fetched:
        whole = wheel(library.distribution, library.version)
        return {name: data for name, data in sorted(whole.items()) if _matches(name, library.keep)}
    paths = {path.as_posix(): path for path in metadata.files(library.distribution) or ()}
    files = {name: path.read_binary() for name, path in sorted(paths.items()) if _matches(name, library.keep)}
    if library.distribution == "babel":
        files |= stored(f"babel-{library.version}-names-and-plurals", _names_and_plurals)
    return files


def our_files() -> Files:
    package, templates = Path(__file__).parents[2], resource("templates")
    sources = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    paths = {name: path for name, path in sources.items() if not _matches(name, _OUR_UNUSED)}
    paths |= {f"templates/{p.relative_to(templates).as_posix()}": p for p in templates.rglob("*.*")}
    paths |= {f"assets/{path.name}": path for path in resource("assets").glob("*.*")}
    return {f"printables/{name}": path.read_bytes() for name, path in sorted(paths.items())}


def standard_library(archive: bytes) -> Files:
    """Without Python's own tools for programmers, and what talks to a network."""
    files, unused = unzipped(archive), _UNUSED_STANDARD.split()
    return {
        name: data
        for name, data in files.items()
        if re.split("[/.]", name)[0] not in unused and not _matches(name, _NETWORKING)
    }


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _names_and_plurals() -> Files:
    """Of Babel's 30 MB of locales we read only these: what a language calls itself, and its plural rule."""
    import babel

    paths = sorted(Path(babel.__file__).with_name("locale-data").glob("*.dat"))
    subtags: defaultdict[str, set[str]] = defaultdict(set)
    for path in paths:
        subtags[path.stem.partition("_")[0]].update(path.stem.split("_"))
    files = {}
    for path in paths:
        whole, own = pickle.loads(path.read_bytes()), subtags[path.stem.partition("_")[0]]
        kept: dict[str, Any] = {key: whole[key] for key in ("plural_form",) if key in whole}
        for key in ("languages", "scripts", "territories", "variants"):
            names = whole.get(key, {})
            kept[key] = {code: name for code, name in names.items() if code in own or path.stem == "en"}
        files[f"babel/locale-data/{path.name}"] = pickle.dumps(kept, protocol=4)
    return files
